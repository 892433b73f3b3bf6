"""What can be done to saved games: open, rename, delete, bring back, export and import."""

import json
import re
from contextlib import suppress

from wk import saves
from wk.game import Game
from wk.saves import BadSave, file, stored
from wk.saves.document import MAX_GAME_NAME, new_id
from wk.saves.formats import Document
from wk.saves.json_text import MAX_BYTES, parse
from wk.text.voice import N_
from wk.web import labels, notices
from wk.web.app import WAITING_LINKS, App
from wk.web.games import arrivals, backups, listing, merging
from wk.web.notices import Action, Notice
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom
from wk.web.saved_games import Binned
from wk.web.store import texts_in

JSON = "application/json"
BAD_FILE = N_("That file can't be opened: {cause}.")
LIST = "games.list"


def games(app: App) -> "Room":
    room = app.room("games")
    assert isinstance(room, Room)
    return room


class Room(BaseRoom):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._earlier: Game | None = None
        """The last copy to arrive, if the game had gone on since."""

    def command(self, verb: str, argument: str) -> None:
        app = self.app
        match verb:
            case "open" | "edit":
                app.dialog, app.notice = (LIST, argument), None
            case "bin":
                app.dialog, app.notice = ("games.bin", argument), None
            case "load" | "earlier":
                app.open_saved(argument, earlier=verb == "earlier")
            case "rename":
                self._rename(**json.loads(argument))
            case "delete":
                self._delete(argument)
            case "restore":
                self._restore(argument)
            case "swap":
                self._swap(argument)
            case "split":
                self._split(argument)
            case "rewind" if self._earlier:
                self._rewind(self._earlier)
            case "empty":
                for entry in app.saved.entries():
                    if entry.binned:
                        app.saved.erase(entry.slot)
                app.dialog = LIST, ""
            case "export" if app.game:
                self._export(app.game, app.slot.name, failed_answer=argument)
            case "file":
                self._export_saved(argument)
            case "backup":
                self._back_up(argument)

    def dialog(self, name: str, argument: str) -> Content:
        app, entries = self.app, self.app.saved.entries()
        if name == "bin":
            return listing.the_bin(app.voice, entries, is_emptying=bool(argument))
        links = texts_in(app.store.read(WAITING_LINKS))
        is_open = app.slot.name if app.game else ""
        return listing.listing(app.voice, entries, links, is_open, renaming=argument)

    def receive(self, verb: str, name: str, data: bytes) -> None:
        app = self.app
        try:
            save = parse(data)
            if stored.is_backup(save):
                self._restore_backup(save)
            else:
                self.take_in(file.opened(save, app.box_with), by_link=False)
        except ValueError as error:
            app.notice = notices.refusal(app.voice, BAD_FILE, error)

    def take_in(self, game: Game, *, by_link: bool) -> None:
        """Open a game that has come from outside."""
        app = self.app
        # A file that the player has picked is the version that they want to see.
        merged = merging.merge(app.saved, game, app.box_with, wins=None if by_link else True)
        if app.open_saved(merged.slot) and app.game:
            self._earlier = game if merged.arrival == merging.Arrival.EARLIER else None
            told = arrivals.told(app.voice, merged, game, app.game, by_link=by_link)
            welcome = app.room(game.mode).welcome(game) if game.mode else None
            app.notice = notices.joined(app.notice, told, welcome)

    def _rename(self, slot: str, name: str) -> None:
        app, name = self.app, name.strip()[:MAX_GAME_NAME]
        if slot == app.slot.name:
            app.caught_up()
        if slot == app.slot.name and app.game:
            app.game.name = name
            app.slot.save(app.game)
        else:
            with suppress(BadSave):  # it went while its name was typed, as the list will show
                app.saved.rename(slot, name)
        app.dialog, app.notice = (LIST, ""), None

    def _delete(self, slot: str) -> None:
        app, voice = self.app, self.app.voice
        label = app.saved.entry(slot).label
        name = labels.title(voice, label) if isinstance(label, stored.Label) else "?"
        app.saved.slot(slot).move(Binned.DELETED)
        if slot == app.slot.name:
            app.close_game()
        undo = Action(voice._("Undo"), "games.restore", slot)
        app.tell(voice._("Moved to the bin: {name}.", name=name), undo)

    def _restore(self, slot: str) -> None:
        """If another version has taken its place meanwhile, it comes back as a game of its own."""
        if self._version_in_play(slot) in (None, slot):
            self.app.saved.slot(slot).move(None)
            self.app.dialog, self.app.notice = (LIST, ""), None
        else:
            self._split(slot)

    def _version_in_play(self, slot: str) -> str | None:
        label = self.app.saved.entry(slot).label
        return self.app.saved.in_play(label.id) if isinstance(label, stored.Label) else None

    def _swap(self, stray: str) -> None:
        """The stray and the version in play change places."""
        app, other = self.app, self._version_in_play(stray)
        if app.open_saved(stray):
            app.slot.move(None)
            if other and other != stray:
                app.saved.slot(other).move(Binned.STRAY)
                self._say_swapped(other)

    def _rewind(self, earlier: Game) -> None:
        app, self._earlier = self.app, None
        merged = merging.put_in_play(app.saved, earlier, app.box_with)
        if app.open_saved(merged.slot) and merged.stray:
            self._say_swapped(merged.stray)

    def _say_swapped(self, stray: str) -> None:
        voice = self.app.voice
        undo = Action(voice._("Undo"), "games.swap", stray)
        self.app.tell(voice._("The version that you had is kept in the bin."), undo)

    def _split(self, stray: str) -> None:
        """The stray becomes a game of its own."""
        app, slot = self.app, self.app.saved.slot(stray)
        try:
            game = slot.load(app.box_with)
        except ValueError as error:
            app.notice = notices.refusal(app.voice, notices.UNOPENED, error)
            return
        game.id = new_id()
        slot.save(game)
        slot.move(None)
        app.dialog, app.notice = (LIST, ""), None

    def _export(self, game: Game, slot: str, failed_answer: str = "") -> None:
        words = re.findall(r"\w+", game.name or game.state.setup.adventure)
        name = "-".join(["waste-knights", *words, f"round-{game.state.round}"]).lower()
        text = saves.dumps(game, failed_answer)
        if len(text) > MAX_BYTES:
            text = backups.of_game(self.app.store, slot)  # packed, and so short enough to read
        self.app.offer_file(f"{name}.json", text, JSON)

    def _export_saved(self, slot: str) -> None:
        app = self.app
        try:
            is_open = slot == app.slot.name and not app.slot.changed_elsewhere()
            self._export((is_open and app.game) or app.saved.slot(slot).load(app.box_with), slot)
        except ValueError:
            self._back_up(slot)

    def _back_up(self, slot: str) -> None:
        store = self.app.store
        text = backups.of_game(store, slot) if slot else backups.of_everything(store)
        self.app.offer_file("waste-knights-backup.json", text, JSON)

    def _restore_backup(self, save: Document) -> None:
        app, voice = self.app, self.app.voice
        added, known, set_aside, packs = backups.restore(app, save)
        app.caught_up()
        app.saved.store_waiting()
        line = N_("Games added from the file: {added}. Already here: {known}.")
        text = voice._(line, added=added, known=known)
        if set_aside:
            line = N_("Other versions of your games, put in the bin: {n}.")
            text += " " + voice._(line, n=set_aside)
        if packs:
            text += " " + voice._("Packs added: {n}.", n=packs)
        full = voice._("Storage is full or blocked, so some last only until you close the page.")
        app.dialog = LIST, ""
        app.notice = notices.joined(
            Notice(text, is_warning=False), Notice(full) if app.saved.unstored() else None
        )
        app.try_waiting_links()
