"""Finding the ways across Australia (L4, L5, W8)."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from operator import add, itemgetter, le
from typing import Any, NamedTuple

from wk.model.board import Land, Path
from wk.model.terms import Hazard, Terrain

DRY = (Terrain.HIGHWAY, Terrain.DESERT, Terrain.CRATER)
DRY_HEXES_FOR_WATER = 2


Costs = tuple[tuple[Terrain, int], ...]
"""The points that it takes to enter each terrain. One that isn't listed is impassable."""


class Toll(NamedTuple):
    """What a way takes from the knight, summed over its hexes."""

    points: int = 0
    dry_hexes: int = 0
    """Counted only as far as they make a difference (W8)."""
    radiation: int = 0
    contamination: int = 0
    threats: int = 0

    def plus(self, step: "Toll") -> "Toll":
        points, dry_hexes, *harm = map(add, self, step)
        return Toll(points, min(dry_hexes, DRY_HEXES_FOR_WATER), *harm)

    def is_no_worse_than(self, other: "Toll") -> bool:
        return all(map(le, self, other))


Trail = tuple[tuple[str, ...], Toll]
"""The hexes of a way, the start among them, and what it takes."""


class Drive(NamedTuple):
    """All that decides where a move can go."""

    land: Land
    start: str
    costs: Costs
    speed: int
    fuel: int
    water: int
    """The water that a way through dry hexes costs."""


class Survey:
    """The ways of one move. They are found when first asked for, as most never are."""

    def __init__(self, drive: Drive) -> None:
        self._drive = drive
        self._trails: dict[str, list[Trail]] = {}
        self._paths: dict[str, list[Path]] = {}

    def paths_to(self, goal: str) -> list[Path]:
        """The ways to one hex. When a second hex is asked for, one search finds them all."""
        if goal not in self._paths:
            if goal not in self._trails:
                self._trails = _search(self._drive, "" if self._paths else goal)
            self._paths[goal] = _worth_taking(self._drive, self._trails.pop(goal))
        return self._paths[goal]


class Ways(Sequence[Path]):
    """Every way to one hex that no other beats on all counts, cheapest first."""

    __slots__ = ("_goal", "_survey")

    def __init__(self, survey: Survey, goal: str) -> None:
        self._survey, self._goal = survey, goal

    def _paths(self) -> list[Path]:
        return self._survey.paths_to(self._goal)

    def __getitem__(self, index: Any) -> Any:
        return self._paths()[index]

    def __iter__(self) -> Iterator[Path]:
        return iter(self._paths())

    def __len__(self) -> int:
        return len(self._paths())


def symbols(land: Land, space: str) -> tuple[Hazard, ...]:
    """The hazards met on entering a hex. A crater adds 1 radiation to those printed (L4)."""
    entered = land.hexes[space]
    return entered.hazards + (Hazard.RADIATION,) * (entered.terrain == Terrain.CRATER)


@lru_cache(maxsize=32)
def tolls_from(land: Land, costs: Costs) -> dict[str, list[tuple[str, Toll]]]:
    """From each hex, each passable neighbour, with the toll to enter it."""
    cost_of, hazards = dict(costs), (Hazard.RADIATION, Hazard.CONTAMINATION, Hazard.THREAT)
    entries = {}
    for space, one in land.hexes.items():
        if points := cost_of.get(one.terrain):
            harm = map(symbols(land, space).count, hazards)
            entries[space] = space, Toll(points, one.terrain in DRY, *harm)
    return {
        space: [entries[other] for other in one.neighbours if other in entries]
        for space, one in land.hexes.items()
    }


@lru_cache(maxsize=2048)
def _points_from(land: Land, costs: Costs, start: str) -> dict[str, int]:
    """The fewest points to each hex, nearest first."""
    tolls, found = tolls_from(land, costs), {}
    rings, seen = {0: [start]}, {start}
    while rings:
        for space in rings.pop(points := min(rings)):
            found[space] = points
            for other, toll in tolls[space]:
                if other not in seen:  # a hex costs the same from any side, so first is cheapest
                    seen.add(other)
                    rings.setdefault(points + toll.points, []).append(other)
    return found


def reach(drive: Drive) -> list[str]:
    """The hexes that this move can reach. A passable neighbour is always among them (L5)."""
    land, start, costs, speed, fuel, _ = drive
    points = _points_from(land, costs, start)
    far = islice(points, 1, bisect(list(points.values()), speed + fuel))
    return list(dict.fromkeys(chain(map(itemgetter(0), tolls_from(land, costs)[start]), far)))


def _search(drive: Drive, goal: str) -> dict[str, list[Trail]]:
    """The trails to each hex in reach, or with a `goal` only to that one."""
    land, start, costs, speed, fuel, _ = drive
    tolls, most = tolls_from(land, costs), speed + fuel
    # A way costs the same in both directions, but for the hexes at its two ends.
    back = _points_from(land, costs, goal) if goal else {}
    last = dict(costs)[land.hexes[goal].terrain] if goal else 0
    trails: list[Trail] = [((start,), Toll())]
    best: dict[str, list[Toll]] = {start: [Toll()]}
    found: dict[str, list[Trail]] = {}
    for hexes, taken in trails:
        left, is_first_step = most - last - taken.points, len(hexes) == 1
        for space, toll in tolls[hexes[-1]] if hexes[-1] != goal else ():
            is_always_in_reach = is_first_step and goal in ("", space)
            if back.get(space, toll.points) > left and not is_always_in_reach:
                continue
            longer, known = taken.plus(toll), best.setdefault(space, [])
            if not any(other.is_no_worse_than(longer) for other in known):
                known.append(longer)
                trails.append(((*hexes, space), longer))
                found.setdefault(space, []).append(trails[-1])
    return {goal: found[goal]} if goal else found


def _worth_taking(drive: Drive, trails: list[Trail]) -> list[Path]:
    paths = []
    for hexes, toll in trails:
        points, dry, *harm = toll
        fuel = max(0, points - drive.speed) if len(hexes) > 2 else 0
        paths.append(Path(hexes[1:], fuel, drive.water * (dry == DRY_HEXES_FOR_WATER), *harm))
    kept: list[Path] = []
    for path in sorted(paths, key=lambda path: (sum(path[1:]), len(path.hexes))):
        if not (kept and any(all(map(le, other[1:], path[1:])) for other in kept)):
            kept.append(path)
    return kept
