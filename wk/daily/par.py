"""A day's luck and its par, both of which are found by letting the planner play the deal."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from wk.bots.planner import Planner
from wk.daily import days
from wk.daily.deals import DailyDeal, deal_of
from wk.game import Game
from wk.rules.adventure.final_score import final_score
from wk.rules.core import luck
from wk.storage.daily import DAY_NOTE

PAR_NOTE = "par"
WINS_WANTED = 3
MOST_TRIALS = 20
SEEDS = 10**9


@dataclass(frozen=True)
class DailyCrossing:
    """A day's game. `par` is what the planner scores in this very game."""

    day: date
    seed: int
    par: int

    @property
    def deal(self) -> DailyDeal:
        return deal_of(self.day)

    def game(self) -> Game:
        game = self.deal.game(self.seed)
        game.notes |= {DAY_NOTE: self.day.isoformat(), PAR_NOTE: str(self.par)}
        return game


class Trial(NamedTuple):
    won: bool
    score: int
    seed: int


def score(game: Game) -> int:
    return final_score(game.table).total


def crossing(day: date | None = None) -> DailyCrossing:
    """The crossing of that day, or of today by UTC."""
    return next(filter(None, sounding(day or days.today())))


def sounding(day: date) -> Iterator[DailyCrossing | None]:
    """Work out a crossing in small steps: None after each of the planner's answers, and then it.

    Of the day's first three seeds that the planner wins, it takes the one with the middle score.
    So the game can be won, and its luck is seldom very good or very bad.
    """
    deal, trials = deal_of(day), list[Trial]()
    while wants_more(trials):
        seed = luck.number(day.toordinal(), len(trials)) % SEEDS
        game = deal.game(seed)
        planner = Planner(game, seed)
        while game.decision:
            game.choose(planner.decide(game.decision))
            yield None
        trials.append(Trial(game.outcome == "won", score(game), seed))
    chosen = typical(trials)
    yield DailyCrossing(day, chosen.seed, chosen.score)


def wants_more(trials: list[Trial]) -> bool:
    return len(trials) < MOST_TRIALS and sum(one.won for one in trials) < WINS_WANTED


def typical(trials: list[Trial]) -> Trial:
    """The win with the middle score or, failing any, the best loss."""
    ranked = sorted([one for one in trials if one.won] or [max(trials)])
    return ranked[len(ranked) // 2]
