"""Where the replay stands, and what its buttons do."""

import json

from wk.game import Game
from wk.saves import links
from wk.web import notices
from wk.web.parts.markup import Content
from wk.web.replay import viewer
from wk.web.replay.reel import Reel
from wk.web.rooms import BaseRoom
from wk.web.tab import Tab


class Room(BaseRoom):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self.reel: Reel | None = None
        self.index = 0
        self.is_playing = False
        self._sheet: int | None = None
        self._came_from = "title"
        self._box_before = tab.box

    def command(self, verb: str, argument: str) -> None:
        tab = self.tab
        if verb == "open" and (game := self._game_in(argument)):
            self._load(game)
        elif verb == "recent" and tab.game:
            reel = self._load(tab.game)
            self.index = reel.before_last_events(len(links.since_last_turn(tab.game)))
            self.is_playing = self.index < reel.last
        elif verb == "leave":
            self.reel = None
            tab.box = self._box_before
            if self._came_from == "title":
                tab.show("title")
            else:
                tab.show_game()
        elif verb == "sheet":
            self._sheet = int(argument)
        elif self.reel:
            self._wind(self.reel, verb, argument)

    def regions(self) -> dict[str, Content]:
        assert self.reel
        return viewer.regions(self.tab.voice, self.reel, self.index, self._sheet, self.is_playing)

    def _game_in(self, slot: str) -> Game | None:
        tab = self.tab
        if slot in ("", tab.open_slot):
            tab.catch_up()
            return tab.game
        try:
            return tab.saved.slot(slot).load()
        except ValueError as error:
            tab.notice = notices.refusal(tab.voice, notices.UNOPENED, error)
            return None

    def _load(self, game: Game) -> Reel:
        self.reel, self.index, self.is_playing, self._sheet = Reel(game), 0, False, None
        if self.tab.screen != "replay":
            self._came_from, self._box_before = self.tab.screen, self.tab.box
        self.tab.box = game.box
        self.tab.show("replay")
        return self.reel

    def _wind(self, reel: Reel, verb: str, argument: str) -> None:
        index = self.index
        match verb:
            case "next" | "tick":
                index += 1
            case "previous":
                index -= 1
            case "next-round":
                index = reel.round_after(index)
            case "previous-round":
                index = reel.round_before(index)
            case "seek":
                index = int(json.loads(argument)["stop"])
            case "play" if index == reel.last:
                index = 0
        self.index = min(max(index, 0), reel.last)
        self.is_playing = verb in ("play", "tick") and self.index < reel.last
