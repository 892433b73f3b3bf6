"""Offering a game as a link, and opening the links that arrive."""

import json

from wk.game import Game
from wk.late import NotFetched
from wk.packs import MissingPack
from wk.saves import links
from wk.saves.document import id_of
from wk.saves.stored import SaveSummary
from wk.storage import keys
from wk.storage.store import texts_in
from wk.text.voice import N_
from wk.web import notices
from wk.web.games.room import Room as Games
from wk.web.notices import Notice, NoticeButton
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom
from wk.web.share import offers

BAD_LINK = N_("That link can't be opened: {cause}.")
CHALLENGE = "challenge"
"""The key of the note that says which challenge a game was started from."""


class Room(BaseRoom):
    def command(self, verb: str, argument: str) -> None:
        tab = self.tab
        match verb:
            case "open":
                tab.catch_up()
                if tab.session:
                    tab.session.slot.note_sent(tab.session.game.step)
                    tab.dialog = "share.links", ""
            case "link" | "again":
                self._open(argument, afresh=verb == "again")
            case "pasted":
                self._open(json.loads(argument)["link"])
            case "reloaded":
                self._open_after_reload(argument)
            case "waiting":
                self._try_waiting()
            case "forget":
                self._set_waiting(argument, waits=False)
                tab.unopened_link = ""
                undo = NoticeButton(tab.voice._("Undo"), "share.link", argument)
                tab.tell(tab.voice._("The link has been deleted."), undo)
            case "failed":
                line = N_("This browser couldn't pass the link on ({error}). Copy it by hand.")
                file = notices.save_to_file(tab.voice)
                tab.notice = Notice(tab.voice._(line, error=argument[:120]), (file,))

    def dialog(self, name: str, argument: str) -> Content:
        tab = self.tab
        return offers.dialog(tab.voice, tab.game, tab.address, tab.relays) if tab.game else None

    def _open(self, link: str, *, afresh: bool = False) -> None:
        tab = self.tab
        if links.fragment_of(link).startswith("#table="):
            tab.postponed = "online.link", link
            return
        if links.fragment_of(link).startswith("#daily"):
            tab.postponed = "daily.link", link
            return
        try:
            opened = links.open_link(link, tab.boxes.for_save)
        except links.Garbled as error:
            tab.notice = notices.refusal(tab.voice, BAD_LINK, error)
        except ValueError as error:
            self._keep(link, error)
        else:
            self._take(link, opened, afresh=afresh)

    def _take(self, link: str, opened: links.Opened, *, afresh: bool = False) -> None:
        tab = self.tab
        self._set_waiting(link, waits=False)
        if opened.is_challenge:
            self._take_challenge(link, opened.game, afresh=afresh)
        else:
            Games.of(tab).take_in(opened.game, by_link=True)
        tab.linked_id, tab.unopened_link = tab.game.id if tab.game else "", ""

    def _open_after_reload(self, link: str) -> None:
        """Open the page's own link from the address, but only if storage is behind it."""
        tab = self.tab
        try:
            game = links.open_link(link, tab.boxes.for_save).game
        except ValueError:
            self._open(link)
            return
        labels = [entry.label for entry in tab.saved.copies_of(game.id)]
        if any(isinstance(label, SaveSummary) and label.step >= game.step for label in labels):
            tab.linked_id = game.id
        else:
            self._open(link)

    def _take_challenge(self, link: str, game: Game, *, afresh: bool) -> None:
        tab, voice = self.tab, self.tab.voice
        game.notes[CHALLENGE] = id_of(game)
        if not afresh and (slot := self._begun(game)) and tab.open_saved(slot):
            again = NoticeButton(voice._("Start it again"), "share.again", link)
            tab.tell(voice._("You have begun this challenge already. Here is your game."), again)
            return
        tab.play(game)
        text = voice._("A challenge: this game has the same settings and seed as its sender's.")
        tab.notice = notices.joined(tab.notice, Notice(text, is_warning=False))

    def _begun(self, challenge: Game) -> str | None:
        """The slot of an unfinished game that was started from the same challenge."""
        for slot, game in self.tab.saved.in_play_with_seed(challenge.state.setup.seed):
            if not game.outcome and game.notes.get(CHALLENGE) == challenge.notes[CHALLENGE]:
                return slot.name
        return None

    def _keep(self, link: str, error: ValueError) -> None:
        """Keep an undamaged link that can't be opened, as a pack or an update may yet open it."""
        tab, voice = self.tab, self.tab.voice
        self._set_waiting(link, waits=True)
        tab.unopened_link = links.fragment_of(link)
        if isinstance(error, MissingPack):
            text = voice._("The link is kept under Saved games, and opens once the pack is added.")
            kept = Notice(text, (NoticeButton(voice._("Packs"), "packs.open"),))
        else:
            kept = Notice(
                voice._("The link is kept under Saved games, and is tried again after an update.")
            )
        tab.notice = notices.joined(notices.refusal(voice, BAD_LINK, error), kept)

    def _try_waiting(self) -> None:
        for link in texts_in(self.tab.store.read(keys.WAITING_LINKS)):
            # Off the list meanwhile, so that one which brings the page down isn't tried again.
            self._set_waiting(link, waits=False)
            try:
                self._take(link, links.open_link(link, self.tab.boxes.for_save))
            except NotFetched:
                self._set_waiting(link, waits=True)
                raise
            except Exception:
                self._set_waiting(link, waits=True)

    def _set_waiting(self, link: str, *, waits: bool) -> None:
        tab, fragment = self.tab, links.fragment_of(link)
        before = texts_in(tab.store.read(keys.WAITING_LINKS))
        after = [one for one in before if one != fragment] + [fragment] * waits
        if not after:
            tab.store.remove(keys.WAITING_LINKS)
        elif after != before:
            tab.store.write(keys.WAITING_LINKS, after)
