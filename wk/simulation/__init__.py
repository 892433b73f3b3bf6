"""Many games, played by bots."""

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import replace
from itertools import islice
from time import perf_counter

from wk.model.box import Box
from wk.model.state import Setup
from wk.rules.core import luck
from wk.rules.play import settings
from wk.simulation import campaigns, measures
from wk.simulation.playing import Audit, Plan, Result, box_with, play, start

__all__ = ["Audit", "Plan", "Result", "Tally", "box_with", "play", "play_all", "start"]

BATCH = 8


def every_count(setup: Setup, box: Box) -> list[Setup]:
    """The set-up at each number of knights that the adventure and its options allow."""
    adventure = box.adventures[setup.adventure]
    set_by_hand = [
        value
        for option in settings.options_of(box, adventure)
        for value in option.values
        if f"{option.id}:{value.id}" in setup.options
    ]
    return [
        replace(setup, players=("",) * count)
        for count in range(adventure.fewest_knights, adventure.most_knights + 1)
        if all(settings.suits(value, count) for value in set_by_hand)
    ]


def with_any_options(setup: Setup, box: Box) -> Setup:
    """The set-up with each unset option drawn by the seed."""
    chosen = list(setup.options)
    for nth, option in enumerate(settings.options_of(box, box.adventures[setup.adventure])):
        names = [
            f"{option.id}:{value.id}"
            for value in option.values
            if settings.suits(value, len(setup.players))
        ]
        if not set(names) & set(chosen):
            chosen.append(names[luck.number(~setup.seed, nth) % len(names)])
    return replace(setup, options=tuple(sorted(chosen)))


def play_all(plans: Iterable[Plan], jobs: int) -> Iterator[Result]:
    """Play the games, and give their results in the order of the plans."""
    if jobs == 1:
        yield from map(_play_whole, plans)
        return
    unplayed = iter(plans)
    waiting: deque[Future[list[Result]]] = deque()
    with ProcessPoolExecutor(jobs) as pool:
        while batch := list(islice(unplayed, BATCH)):
            waiting.append(pool.submit(_play_batch, batch))
            if len(waiting) > 4 * jobs:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()


def _play_batch(plans: list[Plan]) -> list[Result]:
    return [_play_whole(plan) for plan in plans]


def _play_whole(plan: Plan) -> Result:
    return campaigns.play_campaign(plan) if plan.setup.legacy else play(plan)


class Totals:
    def __init__(self) -> None:
        self._counts = {"games": 0, "won": 0, "lost": 0, "errors": 0, "decisions": 0}
        self._digest = hashlib.sha256()
        self._chapters: list[campaigns.Trial] = []
        self._campaigns: list[tuple[str, bool]] = []
        self._began = perf_counter()

    def add(self, result: Result) -> None:
        self._counts["games"] += 1
        self._counts["errors" if result.error else result.outcome] += 1
        self._counts["decisions"] += result.decisions
        self._digest.update(result.digest.encode())
        self._chapters += campaigns.trials(result.chapters)
        if result.chapters and not result.error:
            self._campaigns.append((str(len(result.setup.players)), result.outcome == "won"))

    def breakdowns(self) -> dict[str, dict[str, measures.Share]]:
        """The campaigns won by the number of knights, and the chapters won by each breakdown."""
        if not self._chapters:
            return {}
        found = {name: campaigns.wins_by(self._chapters, name) for name in campaigns.BREAKDOWNS}
        return {"knights": dict(sorted(measures.shares(self._campaigns).items())), **found}

    def summary(self) -> dict[str, int | float | str]:
        seconds = round(perf_counter() - self._began, 3)
        return {**self._counts, "seconds": seconds, "digest": self._digest.hexdigest()}
