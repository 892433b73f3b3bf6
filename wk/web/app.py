"""The page's own state: the open game, the screen on show, and where each click goes."""

import traceback
from collections.abc import Callable, Sequence
from functools import lru_cache

from wk import saves
from wk.game import Game, IllegalAnswer
from wk.model.box import Box
from wk.model.events import Event
from wk.model.terms import LANGUAGES
from wk.packs import PACK_SUFFIX, PackRef
from wk.saves.document import new_id
from wk.text.voice import Voice
from wk.web import notices, rooms
from wk.web.files import Download
from wk.web.notices import Action, Notice
from wk.web.packs.room import packs
from wk.web.saved_games import SavedGames, Slot
from wk.web.store import Store

WAITING_LINKS = "links"

SHORTHANDS = {
    "quick": "setup.quick",
    "export": "games.export",
    "import": "games.import",
    "share": "share.open",
    "help": "learn.rules",
    "cards": "learn.cards",
    "inspect": "learn.inspect",
}

_voice = lru_cache(maxsize=4)(Voice)


class App:
    def __init__(
        self, box: Box, store: Store, language: str, seed: str, random_seed: Callable[[], int]
    ) -> None:
        self.box, self.store, self.language = box, store, language
        self.preset_seed, self.random_seed = seed, random_seed
        self.address = ""
        """Of the site, for links to begin with."""
        self.saved = SavedGames(store)
        self.game: Game | None = None
        self.slot = self.saved.slot()
        """Where the open game is saved."""
        self.screen = "title"
        """Or the name of a room, such as "table"."""
        self.dialog: tuple[str, str] | None = None
        self.notice: Notice | None = None
        self.download: Download | None = None
        """A file for the browser to download; whoever starts that clears it."""
        self.linked_id = ""
        """Of the game that came by link, which the address bar keeps up with."""
        self.unopened_link = ""
        """One that can't be opened yet, which the address bar holds meanwhile."""
        self._plain_box = box
        self._rooms: dict[str, rooms.BaseRoom] = {}
        self._warned_in_round: int | None = None
        if name := self.saved.last_open():
            # Unmarked meanwhile, so that a game which brings the page down isn't tried again.
            self.saved.mark_open(None)
            self.open_saved(name)
            self.saved.mark_open(name)
        self.try_waiting_links()

    @property
    def shown_game(self) -> Game | None:
        """The open game, if its own screen is on show."""
        return self.game if self.screen == self._home() else None

    @property
    def voice(self) -> Voice:
        """A referee's box has blank pieces, so that room keeps a voice of its own."""
        game = self.shown_game
        return self.voice_of(game.box if game and not game.mode else self.box)

    def voice_of(self, box: Box) -> Voice:
        return _voice(box, self.language)

    def room(self, name: str) -> rooms.BaseRoom:
        """The room of that name, made on first use."""
        if name not in self._rooms:
            self._rooms[name] = rooms.build(name, self) or rooms.BaseRoom(self)
        return self._rooms[name]

    def tell(self, text: str, *actions: Action) -> None:
        self.notice = Notice(text, actions, is_warning=False)

    def offer_file(self, name: str, data: str | bytes, media_type: str) -> None:
        self.download = Download(name, data.encode() if isinstance(data, str) else data, media_type)

    def use_box(self, box: Box) -> None:
        """Speak of this box wherever no game is on show."""
        self.box = box

    def box_with(self, named: Sequence[PackRef]) -> Box:
        """The box that a save or a link was made with."""
        return packs(self).box_for(named) if named else self._plain_box

    def history(self) -> list[Event]:
        """Every event of the open game. Its cost grows with the game, so ask only on demand."""
        return saves.whole_journal(self.game) if self.game else []

    def answer(self, option: str, step: int) -> None:
        if self.game is None or self.caught_up():
            return
        try:
            self.game.choose(option, step)
        except IllegalAnswer:
            return  # a click on a button that has just gone
        except Exception:
            traceback.print_exc()
            self.notice = notices.rule_failed(self.voice, option)
            return
        self.changed()

    def command(self, name: str, argument: str) -> None:
        room, _, verb = SHORTHANDS.get(name, name).rpartition(".")
        match verb:
            case _ if room:
                self.room(room).command(verb, argument)
            case "menu" | "credits":
                self.dialog = verb, argument
            case "close":
                self.dialog = None
            case "dismiss":
                self.notice = None
            case "title":
                self.show("title")
            case "resume":
                self.show(self._home())
            case "undo" if self.game and not self.caught_up() and self.game.can_undo:
                self.game.undo()
                self.changed()
            case "language" if argument in LANGUAGES:
                self.language, self.notice = argument, None
                self.store.put_language(argument)
        self._store_waiting()  # all that "store" does

    def receive(self, to: str, name: str, data: bytes) -> None:
        """A file that was picked or dropped."""
        if to == "import" and PACK_SUFFIX.search(name):
            to = "packs.add"
        room, _, verb = SHORTHANDS.get(to, to).partition(".")
        self.room(room).receive(verb, name, data)
        self._store_waiting()

    def try_waiting_links(self) -> None:
        """At the start, as the game may have been updated, and whenever a pack has come."""
        if self.store.read(WAITING_LINKS):
            self.command("share.waiting", "")

    def fragment(self) -> str:
        """What the address bar should hold, so that another browser can be handed the game."""
        if self.unopened_link or not (self.game and self.game.id == self.linked_id):
            return self.unopened_link
        from wk.saves import links

        link = links.game_link(self.game, self.address)
        return link.removeprefix(self.address) if links.is_readable(link) else ""

    def show(self, screen: str) -> None:
        self.screen, self.dialog, self.notice = screen, None, None

    def play(self, game: Game) -> None:
        """Open a game that is new to this browser. It gets a slot of its own."""
        game.id = game.id or new_id()
        self._open(game, self.saved.slot())
        self.changed()

    def open_saved(self, name: str, *, earlier: bool = False) -> bool:
        if self.game and name == self.slot.name and not (earlier or self.slot.changed_elsewhere()):
            self.show(self._home())
            return True
        slot = self.saved.slot(name)
        try:
            game = slot.load(self.box_with, earlier=earlier)
        except Exception as error:
            keep = notices.save_to_file(self.voice, "games.backup", name)
            self.notice = notices.refusal(self.voice, notices.UNOPENED, error, keep)
            return False
        self._open(game, slot)
        self.notice = notices.after_loading(
            self.voice, replayed=game.replayed, fell_back=slot.fell_back
        )
        self._tell_rooms(game)
        return True

    def close_game(self) -> None:
        if self.shown_game:
            self.screen = "title"
        self.game, self.slot = None, self.saved.slot()

    def changed(self) -> None:
        """Save the open game, after anything that has moved it on or back."""
        assert self.game
        if self.notice != notices.storage_failed(self.voice):
            self.notice = None
        if self.slot.binned:
            self.slot.move(None)
            self.tell(self.voice._("This game was deleted in another tab. It is out of the bin."))
        self.unopened_link = ""
        self.slot.save(self.game)
        self.saved.mark_open(self.slot.name)
        self._tell_rooms(self.game)
        self._store_waiting()

    def caught_up(self) -> bool:
        """If another tab has played on, show that game instead of overwriting it."""
        if self.game is None:
            return False
        was_behind, name = self.slot.is_behind, self.slot.name
        self.saved.store_waiting()
        if not self.slot.is_in_play:
            name = self.saved.in_play(self.game.id) or name
        if name == self.slot.name and not self.slot.changed_elsewhere():
            return False
        if not self.open_saved(name):
            self.close_game()
        self.notice = self.notice or notices.caught_up(self.voice, set_aside=was_behind)
        return True

    def _store_waiting(self) -> None:
        """Warns once a round while the open game can't be stored."""
        self.saved.store_waiting()
        if not (self.game and self.slot.is_behind):
            self._warned_in_round = None
            if self.notice and self.notice == notices.storage_failed(self.voice):
                self.notice = None
        elif self._warned_in_round != self.game.state.round:
            self._warned_in_round = self.game.state.round
            warning = notices.storage_failed(self.voice)
            self.notice = notices.joined(warning, None if self.notice == warning else self.notice)

    def _open(self, game: Game, slot: Slot) -> None:
        self.game, self.slot, self._warned_in_round = game, slot, None
        self.unopened_link = ""
        self.saved.mark_open(slot.name)
        self.show(self._home())

    def _home(self) -> str:
        return "title" if self.game is None else self.game.mode or "table"

    def _tell_rooms(self, game: Game) -> None:
        self.room("learn")  # its captain's log follows every game
        for room in list(self._rooms.values()):
            room.notice_game(game)
