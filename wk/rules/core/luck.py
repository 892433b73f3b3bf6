"""The seeded generator behind every roll and draw.

It is SplitMix64, read at a counter, so that its whole state is two numbers and a seed gives the
same game on every Python and in the browser.
"""

from wk.model.decisions import Chance

_MASK = (1 << 64) - 1
_GOLDEN = 0x9E3779B97F4A7C15


def number(seed: int, count: int) -> int:
    """The seed's `count`th random number, of 64 bits."""
    mixed = (seed + (count + 1) * _GOLDEN) & _MASK
    mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
    return mixed ^ (mixed >> 31)


def outcome(chance: Chance, seed: int, count: int) -> str:
    return chance.outcomes[number(seed, count) % len(chance.outcomes)]
