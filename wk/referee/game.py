"""A `Game` that plays the referee's steps, on blank pieces."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wk.game import Checkpoint, Game
from wk.model.state import Deck, Knight, Phase, Setup, State
from wk.model.terms import Difficulty, Pile, Weight
from wk.referee import steps
from wk.referee.pieces import ADVENTURE, blank_box, sheet_id
from wk.referee.table import RefereeTable
from wk.referee.values import Values
from wk.rules.core.table import Play
from wk.rules.play.settings import InvalidSetup, check_setup


class Seat(NamedTuple):
    name: str = ""
    vehicle: Weight = Weight.MEDIUM
    space: str = "sydney"


class RefereeGame(Game):
    """A game on the players' own table. It never ends, and every answer can be undone."""

    mode = "referee"
    table: RefereeTable

    def __init__(
        self,
        seats: Sequence[Seat],
        values: Values | None = None,
        *,
        difficulty: Difficulty = Difficulty.NORMAL,
        water: bool = True,
        seed: int = 0,
    ) -> None:
        box, names = blank_box(), tuple(seat.name for seat in seats)
        setup = Setup(ADVENTURE, names, difficulty, water, seed, relaxed_undo=True)
        check_setup(box, setup)
        state = State(replace(setup, options=(values or Values()).lines), Phase.OPENING)
        state.decks = {pile: Deck() for pile in Pile}
        for number, (_, vehicle, space) in enumerate(seats):
            if space not in box.land.hexes and space not in box.destinations:
                raise InvalidSetup(f"unknown starting place '{space[:40]}'")
            state.knights.append(Knight(number, sheet_id(number), vehicle.value, space))
        self._open(box, Checkpoint(state, 0, 0, []), [], None)

    @property
    def values(self) -> Values:
        """The owner's printed values. They are in the set-up, so a save or a link carries them."""
        return Values.read(self.state.setup.options)

    def revalue(self, values: Values) -> bool:
        """Play the step in hand again on other values. False if some answers no longer apply."""
        *earlier, last = self._history
        state = last.state.copy()
        state.setup = replace(state.setup, options=values.lines)
        for kept in range(len(last.moves), -1, -1):
            self._history.clear()
            self._history.extend(earlier)
            if self._restore(last._replace(state=state, moves=last.moves[:kept])):
                break
        return kept == len(last.moves)

    def undo(self) -> None:
        """Take back an answer, but keep any values that were entered since."""
        values = self.values
        super().undo()
        if self.values != values:
            self.revalue(values)

    def _next_step(self) -> Play[None]:
        self.box = blank_box(self.state.setup.options)
        self.table = RefereeTable(self.box, self.state, self.journal)
        return steps.step(self.table)
