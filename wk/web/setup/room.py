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

    def command(self, verb: str, argument: str) -> None:
        try:
            match verb:
                case "open":
                    self.tab.show("setup")
                case "change":
                    self._note(json.loads(argument))
                case "start":
                    self._note(json.loads(argument))
                    self._start()
                case "quick":
                    seed, box = self._seed(self.tab.preset_seed), Packs.of(self.tab).chosen_box()
                    self.tab.play(Game(seed=seed, quick=True, options=UNHURRIED, box=box))
        except InvalidSetup as error:
            self.tab.notice = Notice(str(error))

    def regions(self) -> dict[str, Content]:
        choices = self._choices()
        self.tab.box = choices.box
        drawn = form.form(self.tab.voice, choices, Packs.of(self.tab).setup_fields())
        return {"app": form.SKELETON, "setup": drawn}

    def _choices(self) -> Choices:
        return Choices(Packs.of(self.tab).chosen_box(), self._fields)

    def _note(self, fields: dict[str, str]) -> None:
        """A browser sends nothing for a switch that is off, or for one that is disabled."""
        before = self._choices()
        off = {name: "" for name in SWITCHES if name != "water" or not before.adventure.needs_water}
        self._fields |= off | fields

    def _start(self) -> None:
        tab, choices = self.tab, self._choices()
        seen = Learn.of(tab).seen_destinations() if choices.is_on("unseen") else []
        tab.play(choices.game(self._seed(self._fields["seed"]), seen))
        tab.store.write(keys.SETUP, self._fields | {"seed": ""})

    def _seed(self, typed: str) -> int:
        return read_seed(self.tab.voice, typed, self.tab.random_seed())
