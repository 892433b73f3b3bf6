"""A bot that plays at random."""

from wk.model.decisions import Decision
from wk.model.options import Option
from wk.rules.core import luck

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
        kinds: dict[str, list[Option]] = {}
        verb = ""
        for option in options:
            if option.verb != verb:
                kind = kinds.setdefault(verb := option.verb, [])
            kind.append(option)
        lot, nth = divmod(luck.number(self._seed, self._count), len(kinds))
        kind = [*kinds.values()][nth]
        return kind[lot % len(kind)]
