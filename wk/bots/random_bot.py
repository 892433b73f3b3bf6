"""A bot that plays at random."""

from collections.abc import Sequence
from typing import TypeVar

from wk.model.decisions import Decision, Option
from wk.rules import luck

T = TypeVar("T")

_OWN_STREAM = 1 << 40
"""Far from the part of the seed's numbers that the game's own rolls use."""


class RandomBot:
    """Picks a kind of option, then one of that kind, so that 40 hexes don't drown out 3 routes."""

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed
        self._count = _OWN_STREAM

    def decide(self, decision: Decision) -> Option:
        options = decision.options
        if len(options) == 1:
            return options[0]
        verbs = [option.id.partition(":")[0] for option in options]
        verb = self._pick(list(dict.fromkeys(verbs)))
        if verbs.count(verb) == 1:
            return options[verbs.index(verb)]
        return self._pick(
            [option for option, own in zip(options, verbs, strict=True) if own == verb]
        )

    def _pick(self, among: Sequence[T]) -> T:
        self._count += 1
        return among[luck.number(self._seed, self._count) % len(among)]
