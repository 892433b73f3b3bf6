"""Where hostile figures go next, found by playing the ends of rounds on a copy of the table."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from wk.model import events
from wk.model.box import Box
from wk.model.cards import AbilityCard
from wk.model.effects import Trigger
from wk.model.plots import MoveFigure, PutFigure
from wk.model.state import Knight, Phase, Setup, State
from wk.model.walk import walk
from wk.odds.effort import STEPS_PER_DECISION, Effort, Unreckonable
from wk.odds.rehearsal import Outcome, Rehearsal
from wk.rules.core.table import Handful, Play, Table
from wk.rules.core.triggers import ROUND_MOMENTS
from wk.rules.play import rounds

HORIZON = 3
"""How many rounds ahead a move is looked for."""


class NextMove(NamedTuple):
    """A figure's next move, if the knights stay as they are."""

    start: str
    ends: tuple[str, ...]
    """Where it may stop: several places, if chance picks among ways that are as short."""
    rounds: int
    """1 if it comes when this round ends."""


def courses(box: Box, state: State) -> dict[str, NextMove]:
    """By id, the moves of hostile figures at the next end of a round that has any."""
    table = Table(box, state)
    moved = _moved_between_rounds(box, state.setup, tuple(state.tasks))
    watched = {one for one in state.figures if one in moved and box.figures[one].hostile}
    return _Forecast(table, watched).run() if watched and table.knights else {}


@lru_cache(maxsize=16)
def _moved_between_rounds(box: Box, setup: Setup, tasks: tuple[str, ...]) -> set[str]:
    """The figures that are worth a forecast, which spares most games the cost of one."""
    plots: list[AbilityCard] = [box.adventures[setup.adventure], *(box.tasks[one] for one in tasks)]
    if legacy := setup.legacy:
        plots += [box.campaigns[legacy.campaign], box.chapters[legacy.chapter]]
    abilities = [one for plot in plots for one in plot.abilities if isinstance(one, Trigger)]
    effects = [one.do for one in abilities if one.on in ROUND_MOMENTS]
    return {str(one.move_figure) for one in walk(effects, MoveFigure)} | {
        str(one.put_figure) for one in walk(effects, PutFigure)
    }


class _Forecast(Rehearsal):
    def __init__(self, original: Table, watched: set[str]) -> None:
        super().__init__(original, original.knights[0].seat, Effort(STEPS_PER_DECISION))
        self.state.blows.clear()
        self._watched, self._starts, self._round = watched, original.state.figures, 0
        self._found: dict[str, NextMove] = {}
        self._drew_lots = False

    def run(self) -> dict[str, NextMove]:
        try:
            while self._round < HORIZON and not (self._found or self.state.ending):
                self._round += 1
                self.state.phase = Phase.ROUND_END
                while self.state.phase in (Phase.ROUND_END, Phase.ROUND_START):
                    self.play(rounds.step(self), self._any_luck)
        except Unreckonable:
            pass  # whatever follows a fight or a choice hangs on it
        return {name: one for name, one in self._found.items() if one.ends != (one.start,)}

    def _any_luck(self, handful: Handful) -> Outcome:
        if self.scene.fight:
            raise Unreckonable
        return tuple(faces[0] for faces in handful.dice)

    def walk(self, figure: str, steps: int, onward: Callable[[str], list[str]]) -> Play[None]:
        if steps and figure in self._watched:
            so_far = self._found.get(figure)
            ends = so_far.ends if so_far else (self._starts[figure],)
            for _ in range(steps):
                ends = tuple(sorted({end for here in ends for end in onward(here) or [here]}))
            self._found[figure] = NextMove(self._starts[figure], ends, self._round)
        return super().walk(figure, steps, onward)

    def space_by_lot(self, spaces: list[str]) -> Play[str]:
        self._drew_lots = len(spaces) > 1
        return super().space_by_lot(spaces)

    def note(self, knight: Knight | None, event: events.Event, rule: str = "") -> None:
        """A figure is followed until it is lifted. To be put in a known place is a move too."""
        super().note(knight, event, rule)
        match event:
            case events.FigurePut(card=figure, space=space) if figure in self._watched:
                if not self._drew_lots:
                    jump = NextMove(self._starts[figure], (space,), self._round)
                    self._found.setdefault(figure, jump)
                self._watched.remove(figure)
            case events.FigureRemoved(card=figure):
                self._watched.discard(figure)
