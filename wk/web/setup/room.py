"""Starting a game: at once, or from the form."""

import json

from wk.game import Game
from wk.rules.play.settings import InvalidSetup
from wk.storage import keys
from wk.web.learn.room import Room as Learn
from wk.web.notices import Notice
from wk.web.packs.room import Room as Packs
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom
from wk.web.setup import form
from wk.web.setup.choices import SWITCHES, Choices, read_seed
from wk.web.tab import Tab

UNHURRIED = {"time": "ample"}
"""A quick start is often a first game."""


class Room(BaseRoom):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        kept = tab.store.read(keys.SETUP)
        last_time = kept if isinstance(kept, dict) else {}
        self._fields = {"water": "on"} | {
            name: value for name, value in last_time.items() if isinstance(value, str)
        }
        self._fields["seed"] = tab.preset_seed
        self._is_for_friends = False

    def command(self, verb: str, argument: str) -> None:
        try:
            match verb:
                case "open" | "friends":
                    self._is_for_friends = verb == "friends"
                    self.tab.show("setup")
                case "change":
                    self._note(json.loads(argument))
                case "start":
                    self.tab.play(self.game_from(json.loads(argument)))
                case "quick":
                    self.tab.play(self.quick_game(1))
        except InvalidSetup as error:
            self.tab.notice = Notice(str(error))

    def regions(self) -> dict[str, Content]:
        choices = self._choices()
        self.tab.box = choices.box
        drawn = form.form(
            self.tab.voice, choices, Packs.of(self.tab).setup_fields(), self.tab.relays
        )
        return {"app": form.SKELETON, "setup": drawn}

    def _choices(self) -> Choices:
        return Choices(
            Packs.of(self.tab).chosen_box(), self._fields, is_online=self._is_for_friends
        )

    def _note(self, fields: dict[str, str]) -> None:
        """A browser sends nothing for a switch that is off, or for one that is disabled."""
        before = self._choices()
        off = {name: "" for name in SWITCHES if name != "water" or not before.adventure.needs_water}
        self._fields |= off | fields

    def quick_game(self, knights: int) -> Game:
        seed, box = self._seed(self.tab.preset_seed), Packs.of(self.tab).chosen_box()
        return Game(players=knights, seed=seed, quick=True, options=UNHURRIED, box=box)

    def game_from(self, fields: dict[str, str]) -> Game:
        """The game that the form describes. The form is then kept for next time."""
        self._note(fields)
        tab, choices = self.tab, self._choices()
        seen = Learn.of(tab).seen_destinations() if choices.is_on("unseen") else []
        game = choices.game(self._seed(self._fields["seed"]), seen)
        tab.store.write(keys.SETUP, self._fields | {"seed": ""})
        return game

    def _seed(self, typed: str) -> int:
        return read_seed(self.tab.voice, typed, self.tab.random_seed())
