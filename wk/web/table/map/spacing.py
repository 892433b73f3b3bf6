"""Finds room on the map for each pin and name, so that none covers another."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import count, tee
from math import copysign, cos, hypot, sin, tau
from typing import NamedTuple

from wk.web.table.map import chart
from wk.web.table.map.chart import Point

GAP = 1
FIRST_RING, NEXT_RING = 15, 8
"""How far from its point the edge of a pin first lies, and how much further at each try."""
BAR_TURNS = tuple(tau * eighths / 8 for eighths in (2, 6, 0, 4, 1, 3, 7, 5))
"""A bar is tried under its point, over it, at its sides and then at its corners."""
DISC_TURNS = tuple(tau * nth / 12 for nth in sorted(range(-5, 7), key=abs))
NARROW, WIDE = frozenset("IijlłtfrJ .,'’-"), frozenset("MWmw")


class Spot(NamedTuple):
    """The room that something takes: a disc, or a bar with round ends."""

    x: float
    y: float
    radius: float
    arm: float = 0
    """How much further a bar reaches to each side than a disc would."""

    def is_clear_of(self, others: Iterable["Spot"]) -> bool:
        x, y, radius, arm = self
        for other_x, other_y, other_radius, other_arm in others:
            down, least = y - other_y, radius + other_radius + GAP
            if -least < down < least:
                across = abs(x - other_x) - arm - other_arm
                if across <= 0 or hypot(across, down) < least:
                    return False
        return True


class Want(NamedTuple):
    """Something that belongs to a point."""

    spot: Spot
    may_cover: bool
    """Whether it may stand on the point itself, and on a town's disc there."""
    lean: float = 0
    """The bearing on which a disc is first tried, if it has to stand aside."""


@lru_cache(maxsize=128)
def lettering(text: str, at: Point, size: float) -> Spot:
    """The room for a name. The page draws it at just this width, whatever the font."""
    ems = sum(
        0.28 if one in NARROW else 0.72 if one in WIDE else 0.56 if one.isupper() else 0.48
        for one in text
    )
    return Spot(*at, size / 2, round(size * ems / 2))


@lru_cache(maxsize=8)
def arrange(printed: tuple[Spot, ...], wants: tuple[Want, ...]) -> list[Point]:
    """A place for each want. The first to ask for a point stands on it, and the rest go round."""
    clear = _clear_of(printed)
    found: dict[int, Spot] = {}
    for nth, want in enumerate(wants):
        if next(clear(want)) == want.spot and want.spot.is_clear_of(found.values()):
            found[nth] = want.spot
    for nth, want in enumerate(wants):
        if nth not in found:
            found[nth] = next(one for one in clear(want) if one.is_clear_of(found.values()))
    return [found[nth][:2] for nth in range(len(wants))]


@lru_cache(maxsize=4)
def _clear_of(printed: tuple[Spot, ...]) -> Callable[[Want], Iterator[Spot]]:
    """A want's places that the print leaves free, best first. Each is worked out only once."""

    def places(want: Want) -> Iterator[Spot]:
        spot = want.spot
        others = (one for one in printed if one[:2] != spot[:2])
        if want.may_cover and _is_on_the_board(spot) and spot.is_clear_of(others):
            yield spot
        yield from (one for one in _round_about(spot, want.lean) if one.is_clear_of(printed))

    unread = lru_cache(maxsize=256)(lambda want: tee(places(want), 1)[0])
    return lambda want: tee(unread(want), 2)[1]


def _round_about(spot: Spot, lean: float) -> Iterator[Spot]:
    """Places ever further from a point."""
    x, y, radius, arm = spot
    turns = BAR_TURNS if arm else [lean + one for one in DISC_TURNS]
    bearings = [(round(cos(one), 3), sin(one)) for one in turns]
    for far in count(radius + FIRST_RING, NEXT_RING):
        for east, south in bearings:
            aside = copysign(arm, east) if east else 0
            place = Spot(round(x + east * far + aside), round(y + south * far), radius, arm)
            # A pack can crowd the board until there is only room off it.
            if _is_on_the_board(place) or far > chart.WIDTH:
                yield place


def _is_on_the_board(spot: Spot) -> bool:
    x, y, radius, arm = spot
    return radius + arm <= x <= chart.WIDTH - radius - arm and radius <= y <= chart.HEIGHT - radius
