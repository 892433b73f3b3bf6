"""Routes each click, form and file to the session or the room that it is meant for."""

from importlib import import_module

from wk.packs import PACK_SUFFIX
from wk.storage import keys
from wk.text.languages import languages
from wk.web import notices
from wk.web.rooms import BaseRoom
from wk.web.tab import Tab

ROOMS = ("bot", "games", "learn", "online", "packs", "referee", "replay", "setup", "share", "table")
"""Each is the class `Room` in `wk/web/<room>/room.py`, and is imported when it is first needed."""


class App:
    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self.room("learn")  # its captain's log follows every game
        if slot := tab.saved.last_open():
            with tab.saved.trying(slot):
                tab.open_saved(slot)
        self._after_input()

    def room(self, name: str) -> BaseRoom:
        """The room of that name. An unknown name gives a room that does nothing."""
        kind = import_module(f"wk.web.{name}.room").Room if name in ROOMS else BaseRoom
        return kind.of(self.tab)

    def answer(self, option: str, step: int) -> None:
        if played := self.tab.session or self.tab.online:
            played.answer(option, step)
        self._after_input()

    def command(self, name: str, argument: str) -> None:
        """A command named `room.verb` goes to that room, and a bare verb is the tab's own."""
        tab = self.tab
        room, _, verb = name.rpartition(".")
        match verb:
            case _ if room == "online":
                tab.postponed = name, argument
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
            case "no-online":
                tab.postponed, tab.notice = None, notices.no_online_code(tab.voice)
            case "store":
                pass  # storage may have space now, which is tried after every input
        self._after_input()

    def receive(self, to: str, name: str, data: bytes) -> None:
        """Hand a picked or dropped file to the `room.verb` that takes it."""
        if to == "games.import" and PACK_SUFFIX.search(name):
            to = "packs.add"
        room, _, verb = to.partition(".")
        self.room(room).receive(verb, name, data)
        self._after_input()

    def _after_input(self) -> None:
        tab = self.tab
        if tab.links_may_open:
            tab.links_may_open = False
            if tab.store.read(keys.WAITING_LINKS):
                self.room("share").command("waiting", "")
        if tab.postponed and tab.list_tables:
            (name, argument), tab.postponed = tab.postponed, None
            self.room("online").command(name.removeprefix("online."), argument)
        tab.store_waiting()
