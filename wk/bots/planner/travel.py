"""How many turns it takes to get anywhere, by road and by sea, with the dangers counted as time."""

from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from wk.model.board import Land, Route
from wk.model.box import Box
from wk.model.state import Knight
from wk.model.terms import Hazard, Terrain
from wk.rules.core.table import Table
from wk.rules.knight import abilities
from wk.rules.land import movement, paths, places

DELAYS = {
    Hazard.RADIATION: 0.22,
    Hazard.CONTAMINATION: 0.18,
    Hazard.THREAT: 0.12,
    Hazard.SEA_DIE: 0.12,
    Hazard.WATER: 0.1,
    Hazard.HINDRANCE: 0.06,
}
VOYAGE = 1.3
"""A voyage counts as a turn, and a little more for its fare."""
BLOCKED = 6.0
"""A blocked route still shows which way to face when there is no other."""
UNFINISHED = 0.45
"""Turns lost, on average, by a move that stops short of its port or goal."""
NO_WAY = 99
FUEL_BURNT = 0.75
"""Points that Fuel adds to an average move."""


class Lane(NamedTuple):
    ends: tuple[str, ...]
    turns: float


class Means(NamedTuple):
    """All that a knight's journeys depend on."""

    land: Land
    costs: tuple[tuple[Terrain, int], ...]
    pace: float
    lanes: tuple[Lane, ...]


class Way(NamedTuple):
    """The quickest way from every space to one goal."""

    turns: dict[str, float]
    next: dict[str, str]
    by_sea: frozenset[str]
    """The spaces whose next step is a voyage."""

    def from_(self, space: str) -> float:
        return self.turns.get(space, inf)

    def turns_left(self, space: str) -> float:
        """As `from_`, but always finite, and counting the waste of stopping short of a port."""
        if space not in self.turns:
            return NO_WAY if self.turns else 0
        return self.turns[space] + UNFINISHED * (space in self.next and space not in self.by_sea)


def means_of(table: Table, knight: Knight) -> Means:
    """Sea hazard markers are left out: they seldom change a way, and each costs a new search."""
    state, routes = table.state, places.routes(table)
    lanes = _printed_lanes(table.box)
    if state.blocks or state.markers:
        lanes += tuple(map(_lane, routes[len(lanes) :]))
        closed = {route.ends for route in routes if places.obstacle(table, route)}
        if closed:
            lanes = tuple(Lane(ends, turns + BLOCKED * (ends in closed)) for ends, turns in lanes)
    costs = movement.entry_costs(table, knight)
    return Means(table.box.land, costs, abilities.speed(table, knight) + FUEL_BURNT, lanes)


@lru_cache(maxsize=8)
def _printed_lanes(box: Box) -> tuple[Lane, ...]:
    return tuple(map(_lane, box.routes.values()))


def _lane(route: Route) -> Lane:
    return Lane(route.ends, VOYAGE + sum(DELAYS[symbol] for symbol in route.symbols))


@lru_cache(maxsize=64)
def _steps_into(means: Means) -> dict[str, list[tuple[str, float, bool]]]:
    costs, steps = dict(means.costs), {}
    for space, one in means.land.hexes.items():
        danger = sum(DELAYS[symbol] for symbol in paths.symbols(means.land, space))
        turns = costs.get(one.terrain, inf) / means.pace + danger
        steps[space] = [(other, turns, False) for other in one.neighbours]
    for (one_end, other_end), turns in means.lanes:
        steps.setdefault(one_end, []).append((other_end, turns, True))
        steps.setdefault(other_end, []).append((one_end, turns, True))
    return steps


@lru_cache(maxsize=256)
def way_to(means: Means, goal: str) -> Way:
    steps, turns = _steps_into(means), {goal: 0.0}
    onward: dict[str, tuple[str, bool]] = {}
    waiting = [(0.0, goal)]
    while waiting:
        so_far, space = heappop(waiting)
        for before, cost, by_sea in steps.get(space, ()) if so_far == turns[space] else ():
            if so_far + cost < turns.get(before, inf):
                turns[before], onward[before] = so_far + cost, (space, by_sea)
                heappush(waiting, (so_far + cost, before))
    by_ship = frozenset(space for space, (_, by_sea) in onward.items() if by_sea)
    return Way(turns, {space: step for space, (step, _) in onward.items()}, by_ship)


def water_for(route: Route) -> float:
    """What a voyage is likely to cost: a quarter of the sea die's faces are water."""
    return route.count(Hazard.WATER) + 0.3 * route.count(Hazard.SEA_DIE)


class Needs(NamedTuple):
    water: float
    """What will be drunk before the next city."""
    fares: int
    """Voyages until the knight is back in Australia with the errand done."""


def needs(table: Table, way: Way, start: str) -> Needs:
    water, fares, space, restocked = 0.0, 0, start, False
    while step := way.next.get(space):
        if space in way.by_sea:
            fares += 1
            route = next(one for one in places.routes_from(table, space) if step in one.ends)
            water += 0 if restocked else water_for(route)
        elif not restocked:
            water += 0.25 * (table.box.land.hexes[step].terrain in paths.DRY)
        space, restocked = step, restocked or places.is_city(table, step)
    if places.is_destination(table, space):
        fares += 1
        home = min(map(water_for, places.routes_from(table, space)), default=0)
        water += 0 if restocked else home
    return Needs(water, fares)
