"""Whole games played by bots."""

import hashlib
import traceback
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from itertools import product
from time import perf_counter
from typing import NamedTuple

from wk import saves
from wk.bots import BOTS
from wk.bots.audit import Auditor, Violation
from wk.content import shipped_box
from wk.game import Game
from wk.model.state import Setup
from wk.model.terms import Difficulty

MAX_DECISIONS = 20_000
"""Far more than any game needs, so a game that passes it is taken never to end."""


@dataclass(frozen=True)
class Plan:
    setup: Setup
    bot: str = "random"
    audit: bool = False
    keep_save: bool = False


class Result(NamedTuple):
    seed: int
    outcome: str
    """ "won", "lost" or "error"."""
    decisions: int
    digest: str
    error: str
    save: str


def every_mode(setup: Setup) -> list[Setup]:
    """The adventure at each player count and difficulty, with water and without."""
    adventure = shipped_box().adventures[setup.adventure]
    seats = range(adventure.fewest_knights, adventure.most_knights + 1)
    waters = (True,) if adventure.needs_water else (True, False)
    return [
        replace(setup, players=("",) * count, difficulty=difficulty, water=water)
        for difficulty, water, count in product(Difficulty, waters, seats)
    ]


def start(setup: Setup) -> Game:
    return Game(
        setup.adventure,
        setup.players,
        seed=setup.seed,
        difficulty=setup.difficulty,
        water=setup.water,
        quick=setup.quick,
    )


def play(plan: Plan) -> Result:
    game = start(plan.setup)
    bot = BOTS[plan.bot](game, plan.setup.seed)
    decisions, error = 0, ""
    try:
        auditor = Auditor(game) if plan.audit else None
        while game.decision:
            if game.step > MAX_DECISIONS:
                raise Violation(f"the game hasn't ended after {MAX_DECISIONS} decisions")
            if auditor:
                auditor.check()
            decisions += len(game.decision.options) > 1
            game.choose(bot.decide(game.decision))
    except Exception:
        error = traceback.format_exc()
    digest = hashlib.sha256(saves.canonical(game.state).encode()).hexdigest()
    save = saves.dumps(game) if plan.keep_save else ""
    outcome = "error" if error else str(game.outcome)
    return Result(plan.setup.seed, outcome, decisions, digest, error, save)


def play_all(plans: Iterable[Plan], jobs: int) -> Iterator[Result]:
    """In the order of the plans, however many processes play them."""
    if jobs == 1:
        yield from map(play, plans)
        return
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(play, plans, chunksize=8)


class Tally:
    def __init__(self) -> None:
        self._counts = {"games": 0, "won": 0, "lost": 0, "errors": 0, "decisions": 0}
        self._digest = hashlib.sha256()
        self._began = perf_counter()

    def add(self, result: Result) -> None:
        self._counts["games"] += 1
        self._counts["errors" if result.error else result.outcome] += 1
        self._counts["decisions"] += result.decisions
        self._digest.update(result.digest.encode())

    def summary(self) -> dict[str, int | float | str]:
        seconds = round(perf_counter() - self._began, 3)
        return {**self._counts, "seconds": seconds, "digest": self._digest.hexdigest()}
