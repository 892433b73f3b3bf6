"""Finding the ways across Australia (L4, L5, W8)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import le
from typing import Any, NamedTuple

from wk.model.board import Land
from wk.model.terms import Hazard, Terrain

DRY = (Terrain.HIGHWAY, Terrain.DESERT, Terrain.CRATER)
DRY_HEXES_FOR_WATER = 2


class Path(NamedTuple):
    hexes: tuple[str, ...]
    """Those entered."""
    fuel: int
    water: int
    radiation: int
    contamination: int
    threats: int


Toll = tuple[int, int, int, int, int]
"""Points, dry hexes, radiation, contamination and threats."""
Trail = tuple[tuple[str, ...], Toll]
"""The hexes of a way, the start among them, and what it takes."""


class Drive(NamedTuple):
    """All that decides where a move can go."""

    land: Land
    start: str
    costs: tuple[tuple[Terrain, int], ...]
    """Terrain that has no cost is impassable."""
    speed: int
    fuel: int
    water: int
    """The price of a dry way."""


class Survey:
    """The ways of one move. They are found when first asked for, as most never are."""

    def __init__(self, drive: Drive) -> None:
        self._drive = drive
        self._trails: dict[str, list[Trail]] = {}
        self._paths: dict[str, list[Path]] = {}

    def paths_to(self, goal: str) -> list[Path]:
        """Whoever asks for a second hex is likely to want them all, and one search finds those."""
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
    """A crater gives 1 radiation on top of what is printed (L4)."""
    entered = land.hexes[space]
    return entered.hazards + (Hazard.RADIATION,) * (entered.terrain == Terrain.CRATER)


@lru_cache(maxsize=32)
def _tolls(land: Land, costs: tuple[tuple[Terrain, int], ...]) -> dict[str, dict[str, Toll]]:
    """From each hex, what it takes to enter each passable neighbour."""
    cost_of, hazards = dict(costs), (Hazard.RADIATION, Hazard.CONTAMINATION, Hazard.THREAT)
    tolls: dict[str, Any] = {
        space: (cost_of[one.terrain], one.terrain in DRY, *map(symbols(land, space).count, hazards))
        for space, one in land.hexes.items()
        if one.terrain in cost_of
    }
    return {
        space: {other: tolls[other] for other in one.neighbours if other in tolls}
        for space, one in land.hexes.items()
    }


@lru_cache(maxsize=2048)
def _points_from(
    land: Land, costs: tuple[tuple[Terrain, int], ...], start: str, most: int
) -> dict[str, int]:
    """The fewest points to each hex that takes at most so many, nearest first."""
    tolls, found = _tolls(land, costs), {}
    rings: list[list[str]] = [[start], *([] for _ in range(most))]
    for points, ring in enumerate(rings):
        for space in ring:
            if space not in found:
                found[space] = points
                for other, toll in tolls[space].items():
                    if points + toll[0] <= most:
                        rings[points + toll[0]].append(other)
    return found


def reach(drive: Drive) -> list[str]:
    """One passable hex is always in reach (L5)."""
    land, start, costs, speed, fuel, _ = drive
    far = _points_from(land, costs, start, speed + fuel)
    return [space for space in {**_tolls(land, costs)[start], **far} if space != start]


def _search(drive: Drive, goal: str) -> dict[str, list[Trail]]:
    """The trails to each hex in reach, or with a `goal` only to that one."""
    land, start, costs, speed, fuel, _ = drive
    tolls, most = _tolls(land, costs), speed + fuel
    # A way costs the same in both directions, but for the hexes at its two ends.
    back = _points_from(land, costs, goal, most) if goal else {}
    last = dict(costs)[land.hexes[goal].terrain] if goal else 0
    trails: list[Trail] = [((start,), (0, 0, 0, 0, 0))]
    best: dict[str, list[Toll]] = {start: [trails[0][1]]}
    found: dict[str, list[Trail]] = {}
    for hexes, (points, dry, radiation, contamination, threats) in trails:
        for space, toll in tolls[hexes[-1]].items() if hexes[-1] != goal else ():
            to_go = back.get(space, most) + last if goal else toll[0]
            if points + to_go > most and not (points == 0 and goal in ("", space)):
                continue
            longer = (
                points + toll[0],
                min(DRY_HEXES_FOR_WATER, dry + toll[1]),
                radiation + toll[2],
                contamination + toll[3],
                threats + toll[4],
            )
            known = best.setdefault(space, [])
            if not _is_beaten(longer, known):
                known.append(longer)
                trails.append(((*hexes, space), longer))
                found.setdefault(space, []).append(trails[-1])
    return {goal: found[goal]} if goal else found


def _worth_taking(drive: Drive, trails: list[Trail]) -> list[Path]:
    paths = [
        Path(
            hexes[1:],
            max(0, points - drive.speed) if len(hexes) > 2 else 0,
            drive.water if dry == DRY_HEXES_FOR_WATER else 0,
            *harm,
        )
        for hexes, (points, dry, *harm) in trails
    ]
    kept: list[Path] = []
    for path in sorted(paths, key=lambda path: (sum(path[1:]), len(path.hexes))):
        if not _is_beaten(path[1:], [other[1:] for other in kept]):
            kept.append(path)
    return kept


def _is_beaten(toll: Toll, others: list[Toll]) -> bool:
    return any(all(map(le, other, toll)) for other in others) if others else False
