"""A bot that plays at random."""

from itertools import compress, islice
from sys import intern

from wk.model.decisions import Decision, Option, option_id
from wk.rules import luck

_MOST_VERBS_KEPT = 2048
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
        verbs = list(map(_VERBS.__getitem__, map(option_id, options)))
        kinds = list(dict.fromkeys(verbs))
        lot, kind = divmod(luck.number(self._seed, self._count), len(kinds))
        verb = kinds[kind]
        if nth := lot % verbs.count(verb):
            return next(islice(compress(options, map(verb.__eq__, verbs)), nth, None))
        return options[verbs.index(verb)]


class _Verbs(dict[str, str]):
    """By option id. Looking one up is several times quicker than cutting it out."""

    def __missing__(self, option: str) -> str:
        if len(self) > _MOST_VERBS_KEPT:
            self.clear()
        return self.setdefault(option, intern(Option(option).verb))


_VERBS = _Verbs()
