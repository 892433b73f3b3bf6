"""Finding the ways across Australia (L4, L5, W8)."""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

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


class _Trail(NamedTuple):
    hexes: tuple[str, ...]
    points: int
    dry: int
    radiation: int
    contamination: int
    threats: int


def symbols(land: Land, space: str) -> tuple[Hazard, ...]:
    """A crater gives 1 radiation on top of what is printed (L4)."""
    entered = land.hexes[space]
    return entered.hazards + (Hazard.RADIATION,) * (entered.terrain == Terrain.CRATER)


@lru_cache(maxsize=2048)
def reach(
    land: Land,
    start: str,
    costs: tuple[tuple[Terrain, int], ...],
    speed: int,
    fuel: int,
    water: int,
) -> dict[str, list[Path]]:
    """For each hex in reach, every way there that no other beats on all counts, cheapest first.

    Terrain that has no cost is impassable. `water` is the price of a dry way.
    """
    cost_of = dict(costs)
    origin = _Trail((), 0, 0, 0, 0, 0)
    best = {start: [origin]}
    waiting = deque([origin])
    while waiting:
        trail = waiting.popleft()
        for space in land.hexes[trail.hexes[-1] if trail.hexes else start].neighbours:
            cost = cost_of.get(land.hexes[space].terrain)
            # One passable hex is always in reach (L5).
            if cost is None or (trail.hexes and trail.points + cost > speed + fuel):
                continue
            longer = _extend(land, trail, space, cost)
            known = best.setdefault(space, [])
            if not any(_is_no_worse(other, longer) for other in known):
                known.append(longer)
                waiting.append(longer)
    del best[start]
    return {space: _worth_taking(trails, speed, water) for space, trails in best.items()}


def _extend(land: Land, trail: _Trail, space: str, cost: int) -> _Trail:
    met = symbols(land, space)
    return _Trail(
        (*trail.hexes, space),
        trail.points + cost,
        min(DRY_HEXES_FOR_WATER, trail.dry + (land.hexes[space].terrain in DRY)),
        trail.radiation + met.count(Hazard.RADIATION),
        trail.contamination + met.count(Hazard.CONTAMINATION),
        trail.threats + met.count(Hazard.THREAT),
    )


def _worth_taking(trails: list[_Trail], speed: int, water: int) -> list[Path]:
    paths = [
        Path(
            trail.hexes,
            max(0, trail.points - speed) if len(trail.hexes) > 1 else 0,
            water if trail.dry == DRY_HEXES_FOR_WATER else 0,
            trail.radiation,
            trail.contamination,
            trail.threats,
        )
        for trail in trails
    ]
    kept: list[Path] = []
    for path in sorted(paths, key=lambda path: (sum(path[1:]), len(path.hexes))):
        if not any(_is_no_worse(other, path) for other in kept):
            kept.append(path)
    return kept


def _is_no_worse(one: _Trail | Path, other: _Trail | Path) -> bool:
    return all(mine <= theirs for mine, theirs in zip(one[1:], other[1:], strict=True))
