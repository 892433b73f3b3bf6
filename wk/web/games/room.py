"""What can be done to saved games: open, rename, delete, bring back, export and import."""

import json
import re
from contextlib import suppress

from wk import late, saves
from wk.game import Game
from wk.saves import BadSave, file, stored
from wk.saves.document import MAX_GAME_NAME
from wk.saves.formats import Document
from wk.saves.json_text import MAX_BYTES, parse
from wk.storage import backups, keys, merging
from wk.storage.saved_games import Binned, by_campaign
from wk.storage.store import texts_in
from wk.text.voice import N_
from wk.web import labels, notices
from wk.web.games import arrivals, listing
from wk.web.notices import Notice, NoticeButton
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom
from wk.web.tab import Tab

JSON = "application/json"
BAD_FILE = N_("That file can't be opened: {cause}.")
LIST = "games.list"


class Room(BaseRoom):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._earlier: Game | None = None
        """The last link or file to arrive, if it was older than this device's game."""

    def command(self, verb: str, argument: str) -> None:
        tab = self.tab
        match verb:
            case "open" | "edit":
                tab.dialog, tab.notice = (LIST, argument), None
                self._look_in_at_tables()
            case "bin":
                tab.dialog, tab.notice = ("games.bin", argument), None
            case "load" | "earlier":
                tab.open_saved(argument, earlier=verb == "earlier")
            case "rename":
                self._rename(**json.loads(argument))
            case "delete":
                self._delete(argument)
            case "restore":
                for slot in argument.split():
                    self._restore(slot)
            case "swap":
                self._swap(argument)
            case "split":
                self._split(argument)
            case "rewind" if self._earlier:
                self._rewind(self._earlier)
            case "empty":
                for entry in tab.saved.entries():
                    if entry.binned:
                        tab.saved.erase(entry.slot)
                tab.dialog = LIST, ""
            case "export" if tab.game:
                self._export(tab.game, tab.open_slot, failed_answer=argument)
            case "file" if len(chapters := self._with_chapters(argument)) > 1:
                text = backups.of_game(tab.saved, *chapters)
                tab.offer_file("waste-knights-campaign.json", text, JSON)
            case "file":
                self._export_saved(argument)
            case "backup":
                self._back_up(argument)

    def dialog(self, name: str, argument: str) -> Content:
        tab, entries = self.tab, self.tab.saved.entries()
        if name == "bin":
            return listing.the_bin(tab.voice, entries, is_emptying=bool(argument))
        links = texts_in(tab.store.read(keys.WAITING_LINKS))
        tables = tab.list_tables() if tab.list_tables else []
        return listing.listing(tab.voice, tables, entries, links, tab.open_slot, renaming=argument)

    def _look_in_at_tables(self) -> None:
        if self.tab.saved.count_tables():
            self.tab.postponed = "online.look-in", ""
        elif any(getattr(one.label, "campaign", None) for one in self.tab.saved.entries()):
            self.tab.postponed = "campaign.names", ""  # entering that room brings them

    def _with_chapters(self, slot: str) -> list[str]:
        """The slot and, if it has a campaign's latest chapter, those of the earlier ones."""
        groups = by_campaign(one for one in self.tab.saved.entries() if not one.binned)
        return [one.slot for group in groups if group[0].slot == slot for one in group] or [slot]

    def receive(self, verb: str, name: str, data: bytes) -> None:
        tab = self.tab
        try:
            save = parse(data)
            if stored.is_backup(save):
                self._restore_backup(save)
            else:
                self.take_in(file.opened(save, tab.boxes.for_save), by_link=False)
        except ValueError as error:
            tab.notice = notices.refusal(tab.voice, BAD_FILE, error)

    def take_in(self, game: Game, *, by_link: bool) -> None:
        """Open a game that has come by link or file."""
        tab = self.tab
        # A file that the player has picked is the version that they want to see.
        merged = merging.merge(tab.saved, game, wins=None if by_link else True)
        if tab.open_saved(merged.slot) and tab.game:
            self._earlier = game if merged.arrival == merging.Arrival.EARLIER else None
            told = arrivals.told(tab.voice, merged, game, tab.game, by_link=by_link)
            tab.notice = notices.joined(tab.notice, told, self._referees_welcome(game))

    def _referees_welcome(self, game: Game) -> Notice | None:
        if not game.mode:
            return None
        from wk.web.referee.room import Room as Referee  # late, as most games never need it

        return Referee.of(self.tab).welcome(game)

    def _rename(self, slot: str, name: str) -> None:
        tab = self.tab
        with suppress(BadSave):  # it went while its name was typed, as the list will show
            tab.saved.rename(slot, name.strip()[:MAX_GAME_NAME])
        if slot == tab.open_slot:
            tab.catch_up()
        tab.dialog, tab.notice = (LIST, ""), None

    def _delete(self, slot: str) -> None:
        tab, voice = self.tab, self.tab.voice
        label = tab.saved.entry(slot).label
        name = labels.title(voice, label) if isinstance(label, stored.SaveSummary) else "?"
        slots = self._with_chapters(slot)
        for one in slots:
            tab.saved.slot(one).move(Binned.DELETED)
        if tab.open_slot in slots:
            tab.close_game()
        undo = NoticeButton(voice._("Undo"), "games.restore", " ".join(slots))
        tab.tell(voice._("Moved to the bin: {name}.", name=name), undo)

    def _restore(self, slot: str) -> None:
        """Take a game out of the bin. If another version is in play, keep both."""
        if self._version_in_play(slot) in (None, slot):
            self.tab.saved.slot(slot).move(None)
            self.tab.dialog, self.tab.notice = (LIST, ""), None
        else:
            self._split(slot)

    def _version_in_play(self, slot: str) -> str | None:
        label = self.tab.saved.entry(slot).label
        return self.tab.saved.in_play(label.id) if isinstance(label, stored.SaveSummary) else None

    def _swap(self, stray: str) -> None:
        """Play the stray, and put the version that was in play in the bin."""
        tab, other = self.tab, self._version_in_play(stray)
        if tab.open_saved(stray):
            tab.saved.slot(stray).move(None)
            if other and other != stray:
                tab.saved.slot(other).move(Binned.STRAY)
                self._say_swapped(other)

    def _rewind(self, earlier: Game) -> None:
        tab, self._earlier = self.tab, None
        merged = merging.put_in_play(tab.saved, earlier)
        if tab.open_saved(merged.slot) and merged.stray:
            self._say_swapped(merged.stray)

    def _say_swapped(self, stray: str) -> None:
        voice = self.tab.voice
        undo = NoticeButton(voice._("Undo"), "games.swap", stray)
        self.tab.tell(voice._("The version that you had is kept in the bin."), undo)

    def _split(self, stray: str) -> None:
        tab = self.tab
        try:
            merging.split_off(tab.saved, stray)
        except ValueError as error:
            tab.notice = notices.refusal(tab.voice, notices.UNOPENED, error)
        else:
            tab.dialog, tab.notice = (LIST, ""), None

    def _export(self, game: Game, slot: str, failed_answer: str = "") -> None:
        words = re.findall(r"\w+", game.name or game.state.setup.adventure)
        name = "-".join(["waste-knights", *words, f"round-{game.state.round}"]).lower()
        text = saves.dumps(game, failed_answer)
        if len(text) > MAX_BYTES:
            text = backups.of_game(self.tab.saved, slot)  # packed, and so short enough to read
        self.tab.offer_file(f"{name}.json", text, JSON)

    def _export_saved(self, slot: str) -> None:
        tab, session = self.tab, self.tab.session
        try:
            if session and slot == tab.open_slot and not session.slot.changed_elsewhere():
                self._export(session.game, slot)
            else:
                self._export(tab.saved.slot(slot).load(), slot)
        except ValueError:
            self._back_up(slot)

    def _back_up(self, slot: str) -> None:
        tab = self.tab
        text = backups.of_game(tab.saved, slot) if slot else backups.of_everything(tab.store)
        tab.offer_file("waste-knights-backup.json", text, JSON)

    def _restore_backup(self, save: Document) -> None:
        tab, voice = self.tab, self.tab.voice
        late.need(*late.FOR_GAMES)  # first, as the games are taken in one by one
        added, known, set_aside, packs, bad_days = backups.restore(save, tab.store, tab.saved)
        tab.catch_up()
        tab.saved.store_waiting()
        line = N_("Games added from the file: {added}. Already here: {known}.")
        text = voice._(line, added=added, known=known)
        if set_aside:
            line = N_("Other versions of your games, put in the bin: {n}.")
            text += " " + voice._(line, n=set_aside)
        if packs:
            text += " " + voice._("Packs added: {n}.", n=packs)
        if bad_days:
            line = N_("Daily crossings left out: {n}. The first because {cause}.")
            text += " " + voice._(line, n=len(bad_days), cause=notices.cause_of(voice, bad_days[0]))
        full = voice._("Storage is full or blocked, so some last only until you close the page.")
        tab.dialog = LIST, ""
        tab.notice = notices.joined(
            Notice(text, is_warning=False), Notice(full) if tab.saved.unstored() else None
        )
        tab.links_may_open = True
        self._look_in_at_tables()
