"""The arithmetic of a handful of dice. It counts ways in whole numbers and divides once."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import prod

from wk.model.terms import BOTCH
from wk.rules.dice import DICE_PUSHED

SIDES = 6

Faces = tuple[str, ...]
"""A die, as what its six sides show."""
Thrown = tuple[tuple[Faces, str], ...]
"""Dice and what each shows, sorted, so that like throws are reckoned once."""


def successes(face: str) -> int:
    return 0 if face == BOTCH else int(face)


@lru_cache(maxsize=256)
def totals(dice: tuple[Faces, ...]) -> dict[int, int]:
    """In how many ways the dice give each number of successes."""
    if not dice:
        return {0: 1}
    ways: Counter[int] = Counter()
    for total, count in totals(dice[1:]).items():
        for face in dice[0]:
            ways[total + successes(face)] += count
    return ways


def chance(
    needed: int,
    unthrown: Iterable[Faces],
    kept: Iterable[tuple[Faces, str]] = (),
    rerolls: int = 0,
    push: bool = False,
) -> Fraction:
    """Of reaching `needed` once the dice are thrown, with the best use of rerolls and a push."""
    dice = tuple(sorted(unthrown))
    ways = _ways(needed, dice, tuple(sorted(kept)), rerolls, push)
    return Fraction(ways, SIDES ** len(dice) * _scale(rerolls, push))


def _scale(rerolls: int, push: bool) -> int:
    """Certainty, when every die that could yet be rerolled is counted as if it will be."""
    return prod([SIDES] * (rerolls + DICE_PUSHED * push))


@lru_cache(maxsize=16384)
def _ways(needed: int, unthrown: tuple[Faces, ...], kept: Thrown, rerolls: int, push: bool) -> int:
    short = needed - sum(successes(face) for _, face in kept)
    if short <= 0:
        return prod([SIDES] * len(unthrown)) * _scale(rerolls, push)
    if not (rerolls or push):
        return sum(ways for total, ways in totals(unthrown).items() if total >= short)
    if unthrown:
        die, rest = unthrown[0], unthrown[1:]
        return sum(
            die.count(face) * _ways(needed, rest, _with(kept, die, face), rerolls, push)
            for face in dict.fromkeys(die)
        )
    return max(_remedies(needed, kept, rerolls, push), default=0)


def _remedies(needed: int, kept: Thrown, rerolls: int, push: bool) -> Iterator[int]:
    """The ways to pass after each reroll (L15) or push (L18) that could help."""
    improvable = [(die, face) for die, face in kept if successes(face) < _most(die)]
    for one in dict.fromkeys(improvable) if rerolls else ():
        yield _ways(needed, (one[0],), _without(kept, [one]), rerolls - 1, push)
    pushable = [one for one in improvable if one[1] != BOTCH] if push else []
    for size in range(1, DICE_PUSHED + 1):
        for handful in dict.fromkeys(combinations(pushable, size)):
            dice, rest = tuple(die for die, _ in handful), _without(kept, handful)
            yield _ways(needed, dice, rest, rerolls, False) * SIDES ** (DICE_PUSHED - size)


@lru_cache(maxsize=16)
def _most(die: Faces) -> int:
    return max(map(successes, die))


def _with(kept: Thrown, die: Faces, face: str) -> Thrown:
    return tuple(sorted((*kept, (die, face))))


def _without(kept: Thrown, taken: Iterable[tuple[Faces, str]]) -> Thrown:
    rest = list(kept)
    for one in taken:
        rest.remove(one)
    return tuple(rest)
