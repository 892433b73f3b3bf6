"""The arithmetic of a route's sea dice: what they can cost, and how rerolls lower a risk."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple

from wk.model.terms import SeaResult
from wk.odds.effort import MOST_REROLLS, Effort, Unreckonable
from wk.rules.sea.sea_dice import BREACHES, FACES

Throw = tuple[int, ...]
"""For each toll that the die has, how many dice show it."""


class SeaToll(NamedTuple):
    """The breaches and water that one face of the sea die, or a whole throw, comes to."""

    breaches: int = 0
    water: int = 0


class SeaDice:
    """Some sea dice that are thrown together."""

    def __init__(self, symbols: Sequence[SeaResult], count: int, effort: Effort) -> None:
        self._count, self._effort = count, effort
        self._faces: dict[SeaToll, list[str]] = {}
        # Hindrances come last, so that the samples are free of them.
        for face in sorted(FACES, key=lambda one: symbols[int(one) - 1] == SeaResult.HINDRANCE):
            symbol = symbols[int(face) - 1]
            toll = SeaToll(BREACHES.get(symbol, 0), int(symbol == SeaResult.WATER))
            self._faces.setdefault(toll, []).append(face)
        self._sides = [len(faces) for faces in self._faces.values()]

        effort.spend(comb(count + len(self._sides) - 1, count) * len(self._sides))
        self._ways: Counter[SeaToll] = Counter()
        self.samples: dict[SeaToll, tuple[str, ...]] = {}
        """For each toll, the faces of one throw that comes to it."""
        for throw, ways in _throws(self._sides, count):
            toll = self._toll(throw)
            self._ways[toll] += ways
            if toll not in self.samples:
                shown = zip(self._faces.values(), throw, strict=True)
                self.samples[toll] = tuple(faces[0] for faces, dice in shown for _ in range(dice))

    def _toll(self, throw: Throw) -> SeaToll:
        breaches = water = 0
        for toll, dice in zip(self._faces, throw, strict=True):
            breaches, water = breaches + toll.breaches * dice, water + toll.water * dice
        return SeaToll(breaches, water)

    def risk(self, tolls: set[SeaToll], rerolls: int) -> Fraction:
        """The chance to end with one of these tolls, if every reroll is spent on avoiding them."""
        as_rolled = Fraction(sum(self._ways[toll] for toll in tolls), self._ways.total())
        if not rerolls or as_rolled in (0, 1):
            return as_rolled
        if rerolls > MOST_REROLLS:
            raise Unreckonable

        @cache
        def ways(throw: Throw, left: int) -> int:
            self._effort.spend(len(throw))
            if self._toll(throw) not in tolls:
                return 0
            if not left:
                return 1
            self._effort.spend(len(throw) ** 2)
            return min(
                sum(
                    sides * ways(_turned(throw, old, new), left - 1)
                    for new, sides in enumerate(self._sides)
                )
                for old, dice in enumerate(throw)
                if dice
            )

        total = sum(n * ways(throw, rerolls) for throw, n in _throws(self._sides, self._count))
        return Fraction(total, len(FACES) ** (self._count + rerolls))


def _throws(sides: Sequence[int], count: int) -> Iterator[tuple[Throw, int]]:
    """Each throw, whatever the order of its dice, and in how many ways it comes up."""
    if len(sides) == 1:
        yield (count,), sides[0] ** count
        return
    for dice in range(count + 1):
        these = comb(count, dice) * sides[0] ** dice
        for rest, ways in _throws(sides[1:], count - dice):
            yield (dice, *rest), these * ways


def _turned(throw: Throw, old: int, new: int) -> Throw:
    """The throw after one die has been rerolled from one toll to another."""
    return tuple(dice - (at == old) + (at == new) for at, dice in enumerate(throw))
