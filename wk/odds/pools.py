"""The totals that a pool of dice can show."""

from collections import Counter
from functools import lru_cache

from wk.model.scene import successes

Faces = tuple[str, ...]
"""A die, as what its sides show. A pack may give it any number of them."""


@lru_cache(maxsize=256)
def totals(dice: tuple[Faces, ...]) -> dict[int, int]:
    """In how many ways the dice give each number of successes."""
    ways = Counter({0: 1})
    for die in reversed(dice):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in die:
                ways[total + successes(face)] += count
    return ways
