"""The page's own state, and what each click does to it."""

import json
import traceback
from collections.abc import Callable
from typing import NamedTuple

from wk import saves
from wk.game import Game, IllegalAnswer
from wk.model.box import Box
from wk.model.terms import LANGUAGES
from wk.rules.settings import InvalidSetup
from wk.text.voice import Voice
from wk.web import rooms, title
from wk.web.files import Download
from wk.web.learn import gallery
from wk.web.shelf import Shelf

DIALOGS = ("menu", "help", "credits", "cards", "log", "inspect")


class Notice(NamedTuple):
    text: str
    file: str = ""
    """A save that the notice offers as a download."""


class App:
    def __init__(
        self, box: Box, shelf: Shelf, language: str, seed: str, random_seed: Callable[[], int]
    ) -> None:
        self.voice = Voice(box, language)
        self.preset_seed = seed
        self.game: Game | None = None
        self.dialog: tuple[str, str] | None = None
        self.notice: Notice | None = None
        self.open_sheet: int | None = None
        self.download: Download | None = None
        """A file for the browser to download; whoever starts that clears it."""
        self.gallery = gallery.Gallery()
        self.met = shelf.met()
        self.box, self.shelf, self.random_seed = box, shelf, random_seed
        self._rooms: dict[str, rooms.BaseRoom] = {}
        self._load_stored()
        self.screen = self._home()
        """ "title", "table", or the name of a room."""
        self._tell_rooms()

    def room(self, name: str) -> rooms.BaseRoom:
        """The room of that name, made on first use."""
        if name not in self._rooms:
            self._rooms[name] = rooms.build(name, self) or rooms.BaseRoom(self)
        return self._rooms[name]

    def tell(self, text: str) -> None:
        self.notice = Notice(text)

    def offer_file(self, name: str, data: str | bytes, media_type: str) -> None:
        self.download = Download(name, data.encode() if isinstance(data, str) else data, media_type)

    def use_box(self, box: Box) -> None:
        """Speak of this box, and start new games with it."""
        self.box, self.voice = box, Voice(box, self.voice.language)

    def receive(self, to: str, name: str, data: bytes) -> None:
        room, _, verb = to.rpartition(".")
        if room:
            self.room(room).receive(verb, name, data)
        else:
            self._import(data.decode(errors="replace"))

    def _home(self) -> str:
        if self.game is None:
            return "title"
        return self.game.mode or "table"

    def _tell_rooms(self) -> None:
        if self.game:
            self.room("learn")  # its captain's log follows every game
            for room in list(self._rooms.values()):
                room.notice_game(self.game)

    @property
    def has_previous(self) -> bool:
        return self.shelf.previous() is not None

    def answer(self, option: str, step: int) -> None:
        if self.game is None or self._caught_up():
            return
        try:
            self.game.choose(option, step)
        except IllegalAnswer:
            return  # a click on a button that has just gone
        except Exception:
            traceback.print_exc()
            text = self.voice._(
                "A rule went wrong, so that answer was taken back. "
                "The file below lets us see it happen."
            )
            self.notice = Notice(f"{text} ({option})", saves.dumps(self.game))
            return
        self.changed()

    def command(self, name: str, argument: str) -> None:
        room, _, verb = name.rpartition(".")
        match name:
            case _ if room:
                self.room(room).command(verb, argument)
            case _ if name in DIALOGS:
                self.dialog = name, argument
            case "close":
                self.dialog = None
            case "dismiss":
                self.notice = None
            case "title" | "resume":
                self.screen, self.dialog = "title" if name == "title" else self._home(), None
            case "quick" | "start":
                self._start(json.loads(argument) if argument else None)
            case "undo" if self.game and not self._caught_up() and self.game.can_undo:
                self.game.undo()
                self.changed()
            case "sheet":
                self.open_sheet = int(argument)
            case "language" if argument in LANGUAGES:
                self.voice = Voice(self.box, argument)
                self.shelf.put_language(argument)
            case "search":
                self.gallery.search(**json.loads(argument))
            case "more":
                self.gallery.shown += gallery.PAGE
            case "export" if self.game:
                self.offer_file("waste-knights.json", saves.dumps(self.game), "application/json")
            case "download" if self.notice:
                self.offer_file("waste-knights.json", self.notice.file, "application/json")
            case "previous":
                self._import(self.shelf.previous() or "")
            case "import":
                self._import(argument)

    def _start(self, form: dict[str, str] | None) -> None:
        try:
            typed = self.preset_seed if form is None else form["seed"]
            seed = title.read_seed(self.voice, typed, self.random_seed())
            if form is None:
                self.play(Game(seed=seed, quick=True, box=self.box))
            else:
                self.play(title.game_from_form(self.box, form, seed))
        except InvalidSetup as error:
            self.notice = Notice(str(error))

    def _import(self, text: str) -> None:
        if game := self._open(text, offer=False):
            notice = self.notice
            self.play(game)
            self.notice = self.notice or notice

    def play(self, game: Game) -> None:
        """Open a game that has just been made. It is saved from now on."""
        if self.game and not self.game.outcome:
            self.shelf.put_previous(saves.dumps(self.game))
        self.game, self.dialog = game, None
        self.screen = self._home()
        self.changed()

    def changed(self) -> None:
        """Save the open game, after anything that has moved it on or back."""
        assert self.game
        self.notice = self.open_sheet = None
        save = saves.dumps(self.game)
        if not self.shelf.put_game(save):
            text = self.voice._(
                "This browser won't store the game: its storage is full or blocked. "
                "You can play on, and save to a file before you leave."
            )
            self.notice = Notice(text, save)
        if not self.met.issuperset(stories := set(gallery.stories_met(self.game.journal))):
            self.met |= stories
            self.shelf.put_met(self.met)
        self._tell_rooms()

    def _load_stored(self) -> None:
        if (text := self.shelf.take_game()) is not None:
            self.game = self._open(text, offer=True)
            if self.game is None:
                self.shelf.set_aside(text)

    def _open(self, text: str, *, offer: bool) -> Game | None:
        self.notice = None
        try:
            game = saves.loads(text, self.box)
        except saves.BadSave as error:
            told = self.voice._("That game can't be opened: {cause}.", cause=error)
            self.notice, self.dialog = Notice(told, text if offer else ""), None
            return None
        if not game.replayed:
            self.notice = Notice(
                self.voice._(
                    "The game has changed since this was saved, "
                    "so it resumes from the start of the last action."
                )
            )
        return game

    def _caught_up(self) -> bool:
        """If another tab has played on, show that game instead of overwriting it."""
        if not self.shelf.changed_elsewhere():
            return False
        self._load_stored()
        self.screen = self._home()
        self.notice = self.notice or Notice(
            self.voice._("The game went on in another tab. This one has caught up.")
        )
        return True
