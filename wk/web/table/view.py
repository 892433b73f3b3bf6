"""What every part of the page is drawn from."""

from dataclasses import dataclass
from functools import cached_property

from wk.game import Game
from wk.model.adventures import Objective
from wk.model.decisions import Option
from wk.model.state import Knight
from wk.rules.conditions import holds
from wk.rules.table import Table
from wk.text.log import knight_name
from wk.text.voice import Voice


@dataclass
class View:
    game: Game
    voice: Voice

    @cached_property
    def table(self) -> Table:
        """The position with nothing in force, for the numbers on the sheets."""
        return Table(self.game.box, self.game.state)

    @cached_property
    def active(self) -> Knight | None:
        """The knight whose turn it is, once drafted."""
        state = self.game.state
        return state.knights[state.turn.seat] if state.turn.seat < len(state.knights) else None

    @cached_property
    def objective(self) -> Objective | None:
        objectives, knight = self.table.adventure.objectives, self.active
        if knight is None or self.game.outcome:
            return None
        return next((one for one in objectives if holds(self.table, knight, one.when)), None)

    def name(self, seat: int) -> str:
        return knight_name(self.voice, self.game.state, seat)

    def options(self, verb: str) -> list[Option]:
        decision = self.game.decision
        return [option for option in decision.options if option.verb == verb] if decision else []
