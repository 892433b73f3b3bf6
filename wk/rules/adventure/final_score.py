"""A finished game's score (L50).

It reads only the state, so a game that came by link without its history scores the same.
"""

from enum import Enum, auto
from typing import NamedTuple

from wk.model.terms import Difficulty, Text
from wk.rules.adventure import scores
from wk.rules.core.table import Table


class Merit(Enum):
    """What a party scores for in any adventure."""

    VICTORY = auto()
    SPARE_ROUNDS = auto()
    TASKS = auto()
    DESTINATIONS = auto()
    STORIES = auto()
    ENCOUNTERS = auto()
    XP = auto()
    INJURIES = auto()
    ELIMINATED = auto()


VICTORY_POINTS = {
    Difficulty.VERY_EASY: 30,
    Difficulty.EASY: 40,
    Difficulty.NORMAL: 50,
    Difficulty.HARD: 65,
    Difficulty.VERY_HARD: 80,
}


class ScoreLine(NamedTuple):
    merit: Merit | Text
    """A text is the name of a line of the adventure's own scoring."""
    points: int
    times: int = 1
    """How many times the merit was earned. The points are those of them all."""


class FinalScore(NamedTuple):
    lines: tuple[ScoreLine, ...]
    """Only those that gave or cost something."""
    seat: int | None = None
    """The rival whose score it is. A party shares one."""

    @property
    def total(self) -> int:
        return sum(line.points for line in self.lines)


def final_score(table: Table, seat: int | None = None) -> FinalScore:
    """The party's score or, in a competitive game, that seat's: the leader's if none is given."""
    ranked, scoring = scores.standings(table), table.adventure.scoring
    if is_contest := table.variant.competitive:
        ranked = [one for one in ranked if seat in (None, one.knight.seat)][:1]
    own = [
        ScoreLine(line.name, sum(one.lines[nth] for one in ranked))
        for nth, line in enumerate(scoring)
    ]
    lines = own if is_contest else [*_merits(table), *own]
    gains_first = sorted((one for one in lines if one.points), key=lambda one: one.points < 0)
    return FinalScore(tuple(gains_first), ranked[0].knight.seat if is_contest else None)


def _merits(table: Table) -> list[ScoreLine]:
    state = table.state
    is_won = bool(state.winners)
    met_before = state.setup.legacy.met if state.setup.legacy else ()
    earned = (
        (Merit.VICTORY, int(is_won), VICTORY_POINTS[state.setup.difficulty]),
        (Merit.SPARE_ROUNDS, max(0, state.time_left - 1) if is_won else 0, 5),
        (Merit.TASKS, len(state.tasks_done), 5),
        (Merit.DESTINATIONS, len(state.revealed), 5),
        (Merit.STORIES, sum(map(len, state.claims.values())), 3),
        (Merit.ENCOUNTERS, len(set(state.encounters_met).difference(met_before)), 2),
        (Merit.XP, sum(knight.xp for knight in state.knights), 1),
        (Merit.INJURIES, sum(knight.injury_count for knight in table.knights), -3),
        (Merit.ELIMINATED, len(state.knights) - len(table.knights), -15),
    )
    return [ScoreLine(merit, times * each, times) for merit, times, each in earned]
