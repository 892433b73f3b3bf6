"""A bot that plays at random."""

from functools import lru_cache
from operator import itemgetter

from wk.model.decisions import Decision, Option
from wk.rules import luck

_ID = itemgetter(0)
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
        self._count += 1
        lot = luck.number(self._seed, self._count)
        verbs = list(map(_verb, map(_ID, options)))
        kinds = list(dict.fromkeys(verbs))
        lot, kind = divmod(lot, len(kinds))
        place = -1
        for _ in range(1 + lot % verbs.count(kinds[kind])):
            place = verbs.index(kinds[kind], place + 1)
        return options[place]


@lru_cache(maxsize=1024)
def _verb(option: str) -> str:
    return Option(option).verb
