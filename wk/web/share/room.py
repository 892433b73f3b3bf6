"""Links going out and coming in."""

import json

from wk.game import Game
from wk.packs import MissingPack
from wk.saves import links
from wk.saves.document import id_of
from wk.saves.stored import Label
from wk.text.voice import N_
from wk.web import notices
from wk.web.app import WAITING_LINKS
from wk.web.games.room import games
from wk.web.notices import Action, Notice
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom
from wk.web.share import offers
from wk.web.store import texts_in

BAD_LINK = N_("That link can't be opened: {cause}.")
CHALLENGE = "challenge"
"""The note that tells which challenge a game was started from."""


class Room(BaseRoom):
    def command(self, verb: str, argument: str) -> None:
        app = self.app
        match verb:
            case "open" if app.game:
                app.caught_up()
                app.slot.note_sent(app.game.step)
                app.dialog = "share.links", ""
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
                app.unopened_link = ""
                undo = Action(app.voice._("Undo"), "share.link", argument)
                app.tell(app.voice._("The link has been deleted."), undo)
            case "failed":
                line = N_("This browser couldn't pass the link on ({error}). Copy it by hand.")
                file = notices.save_to_file(app.voice)
                app.notice = Notice(app.voice._(line, error=argument[:120]), (file,))

    def dialog(self, name: str, argument: str) -> Content:
        app = self.app
        return offers.dialog(app.voice, app.game, app.address) if app.game else None

    def _open(self, link: str, *, afresh: bool = False) -> None:
        app = self.app
        try:
            opened = links.open_link(link, app.box_with)
        except links.Garbled as error:
            app.notice = notices.refusal(app.voice, BAD_LINK, error)
        except ValueError as error:
            self._keep(link, error)
        else:
            self._take(link, opened, afresh=afresh)

    def _take(self, link: str, opened: links.Opened, *, afresh: bool = False) -> None:
        app = self.app
        self._set_waiting(link, waits=False)
        if opened.is_challenge:
            self._take_challenge(link, opened.game, afresh=afresh)
        else:
            games(app).take_in(opened.game, by_link=True)
        app.linked_id, app.unopened_link = app.game.id if app.game else "", ""

    def _open_after_reload(self, link: str) -> None:
        """The address holds the page's own link, which is news only if storage has failed."""
        app = self.app
        try:
            game = links.open_link(link, app.box_with).game
        except ValueError:
            self._open(link)
            return
        labels = [entry.label for entry in app.saved.copies_of(game.id)]
        if any(isinstance(label, Label) and label.step >= game.step for label in labels):
            app.linked_id = game.id
        else:
            self._open(link)

    def _take_challenge(self, link: str, game: Game, *, afresh: bool) -> None:
        app, voice = self.app, self.app.voice
        game.notes[CHALLENGE] = id_of(game)
        if not afresh and (slot := self._begun(game)) and app.open_saved(slot):
            again = Action(voice._("Start it again"), "share.again", link)
            app.tell(voice._("You have begun this challenge already. Here is your game."), again)
            return
        app.play(game)
        text = voice._("A challenge: this game has the same settings and seed as its sender's.")
        app.notice = notices.joined(app.notice, Notice(text, is_warning=False))

    def _begun(self, challenge: Game) -> str | None:
        """The slot of an unfinished game that was started from the same challenge."""
        app, seed = self.app, challenge.state.setup.seed
        for slot, label, binned, _ in app.saved.entries():
            if isinstance(label, Label) and label.seed == seed and not (binned or label.outcome):
                try:
                    notes = app.saved.slot(slot).load(app.box_with).notes
                except ValueError:
                    continue
                if notes.get(CHALLENGE) == challenge.notes[CHALLENGE]:
                    return slot
        return None

    def _keep(self, link: str, error: ValueError) -> None:
        """The link is as it was written, so a pack or an update may yet open it."""
        app, voice = self.app, self.app.voice
        self._set_waiting(link, waits=True)
        app.unopened_link = links.fragment_of(link)
        if isinstance(error, MissingPack):
            text = voice._("The link is kept under Saved games, and opens once the pack is added.")
            kept = Notice(text, (Action(voice._("Packs"), "packs.open"),))
        else:
            kept = Notice(
                voice._("The link is kept under Saved games, and is tried again after an update.")
            )
        app.notice = notices.joined(notices.refusal(voice, BAD_LINK, error), kept)

    def _try_waiting(self) -> None:
        for link in texts_in(self.app.store.read(WAITING_LINKS)):
            # Off the list meanwhile, so that one which brings the page down isn't tried again.
            self._set_waiting(link, waits=False)
            try:
                self._take(link, links.open_link(link, self.app.box_with))
            except Exception:
                self._set_waiting(link, waits=True)

    def _set_waiting(self, link: str, *, waits: bool) -> None:
        app, fragment = self.app, links.fragment_of(link)
        before = texts_in(app.store.read(WAITING_LINKS))
        after = [one for one in before if one != fragment] + [fragment] * waits
        if not after:
            app.store.forget(WAITING_LINKS)
        elif after != before:
            app.store.write(WAITING_LINKS, after)
