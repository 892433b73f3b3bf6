"""Routes each click, form and file to the session or the room that it is meant for."""

from importlib import import_module

from wk.late import NotFetched
from wk.packs import PACK_SUFFIX
from wk.storage import keys
from wk.text.languages import languages
from wk.web.backlog import Backlog
from wk.web.rooms import BaseRoom
from wk.web.tab import Tab

ROOMS = (
    *("bot", "campaign", "chronicle", "daily", "games", "learn", "online", "packs"),
    *("referee", "replay", "setup", "share", "table"),
)
"""Each is the class `Room` in `wk/web/<room>/room.py`, and is imported when it is first needed."""


class App:
    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self.backlog = Backlog(tab)
        self.room("learn")  # its captain's log follows every game
        if slot := tab.saved.last_open():
            self.backlog.attempt(lambda: self._resume(slot))
        self._after_input()

    def _resume(self, slot: str) -> None:
        try:
            with self.tab.saved.trying(slot):
                self.tab.open_saved(slot)
        except NotFetched:
            self.tab.saved.mark_open(slot)  # the game isn't at fault, so a reload tries it again
            raise

    def fetched(self) -> None:
        """The parts that the backlog asked for have arrived."""
        self.backlog.arrived()
        self._after_input()

    def room(self, name: str) -> BaseRoom:
        """The room of that name. An unknown name gives a room that does nothing."""
        kind = import_module(f"wk.web.{name}.room").Room if name in ROOMS else BaseRoom
        return kind.of(self.tab)

    def answer(self, option: str, step: int) -> None:
        if played := self.tab.session or self.tab.online:
            self.backlog.attempt(lambda: played.answer(option, step))
        self._after_input()

    def command(self, name: str, argument: str) -> None:
        """A command named `room.verb` goes to that room, and a bare verb is the tab's own."""
        self.backlog.attempt(lambda: self._command(name, argument))
        self._after_input()

    def _command(self, name: str, argument: str) -> None:
        tab = self.tab
        room, _, verb = name.rpartition(".")
        match verb:
            case _ if room == "online":
                if not tab.list_tables:
                    raise NotFetched("online")
                self.room(room).command(verb, argument)
            case _ if tab.online and tab.online.takes(name, argument):
                pass
            case _ if room:
                self.room(room).command(verb, argument)
            case "menu" | "credits":
                tab.dialog = verb, argument
            case "close":
                tab.dialog = None
            case "dismiss":
                tab.notice = None
            case "title":
                tab.show("title")
            case "resume":
                tab.show_game()
            case "undo" if tab.session:
                tab.session.undo()
            case "by-hand" if session := tab.session:
                session.answer(argument, session.game.step, by_hand=True)
            case "put-back" if tab.session:
                tab.session.put_back(argument)
            case "language" if argument in languages():
                tab.language, tab.notice = argument, None
                tab.store.put({keys.LANGUAGE: argument})
            case "retry":
                self.backlog.retry()
            case "store":
                pass  # storage may have space now, which is tried after every input

    def receive(self, to: str, name: str, data: bytes) -> None:
        """Hand a picked or dropped file to the `room.verb` that takes it."""
        if to == "games.import" and PACK_SUFFIX.search(name):
            to = "packs.add"
        room, _, verb = to.partition(".")
        self.backlog.attempt(lambda: self.room(room).receive(verb, name, data))
        self._after_input()

    def _after_input(self) -> None:
        tab = self.tab
        if tab.links_may_open:
            tab.links_may_open = False
            if tab.store.read(keys.WAITING_LINKS):
                self.backlog.attempt(lambda: self._command("share.waiting", ""))
        if postponed := tab.postponed:
            tab.postponed = None
            self.backlog.attempt(lambda: self._command(*postponed))
        tab.store_waiting()
