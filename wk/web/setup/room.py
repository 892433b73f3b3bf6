"""Starting a game: at once, or from the form."""

import json

from wk.game import Game
from wk.rules.play.settings import InvalidSetup
from wk.web.app import App
from wk.web.learn.room import Room as LearnRoom
from wk.web.notices import Notice
from wk.web.packs.room import packs
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom
from wk.web.setup import form
from wk.web.setup.choices import SWITCHES, Choices, read_seed

KEPT = "setup"
UNHURRIED = {"time": "ample"}
"""A quick start is often a first game."""


class Room(BaseRoom):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        kept = app.store.read(KEPT)
        last_time = kept if isinstance(kept, dict) else {}
        self._fields = {"water": "on"} | {
            name: value for name, value in last_time.items() if isinstance(value, str)
        }
        self._fields["seed"] = app.preset_seed

    def command(self, verb: str, argument: str) -> None:
        try:
            match verb:
                case "open":
                    self.app.show("setup")
                case "change":
                    self._note(json.loads(argument))
                case "start":
                    self._note(json.loads(argument))
                    self._start()
                case "quick":
                    seed, box = self._seed(self.app.preset_seed), packs(self.app).chosen_box()
                    self.app.play(Game(seed=seed, quick=True, options=UNHURRIED, box=box))
        except InvalidSetup as error:
            self.app.notice = Notice(str(error))

    def regions(self) -> dict[str, Content]:
        choices = self._choices()
        self.app.use_box(choices.box)
        drawn = form.form(self.app.voice, choices, packs(self.app).setup_fields())
        return {"app": form.SKELETON, "setup": drawn}

    def _choices(self) -> Choices:
        return Choices(packs(self.app).chosen_box(), self._fields)

    def _note(self, fields: dict[str, str]) -> None:
        """A browser sends nothing for a switch that is off, or for one that is disabled."""
        before = self._choices()
        off = {name: "" for name in SWITCHES if name != "water" or not before.adventure.needs_water}
        self._fields |= off | fields

    def _start(self) -> None:
        app, choices = self.app, self._choices()
        learn = app.room("learn")
        assert isinstance(learn, LearnRoom)
        seen = learn.seen_destinations() if choices.is_on("unseen") else []
        app.play(choices.game(self._seed(self._fields["seed"]), seen))
        app.store.write(KEPT, self._fields | {"seed": ""})

    def _seed(self, typed: str) -> int:
        return read_seed(self.app.voice, typed, self.app.random_seed())
