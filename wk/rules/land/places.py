"""What kind of place a space is, and who is there."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from wk.model.board import Route
from wk.model.box import Box
from wk.model.ids import Id, SpaceId
from wk.model.scene import Origin
from wk.model.state import Knight
from wk.model.terms import Hazard, Terrain
from wk.rules.core.table import Table

CITIES_LINKED_TO_A_NEW_PORT = 2


def in_australia(table: Table, space: str) -> bool:
    """Whether the space is a hex of the land map (P7)."""
    return space in table.box.land.hexes


def can_wander(table: Table, knight: Knight) -> bool:
    """Whether an effect can move the knight overland. Nobody drives out of a finale (L46)."""
    return in_australia(table, knight.space) and not knight.in_finale


def is_destination(table: Table, space: str) -> bool:
    return space in table.box.destinations


def is_coast(table: Table, space: str) -> bool:
    """Whether the space is a destination, or on the land map's outer edge (P7)."""
    if in_australia(table, space):
        return table.box.land.hexes[space].is_coast
    return is_destination(table, space)


def is_city(table: Table, space: str) -> bool:
    """Whether the space is a city. Three of the destinations are cities too (P1)."""
    if space in table.box.destinations:
        return table.box.destinations[space].city
    return space in table.box.towns


def is_open_port(table: Table, space: str) -> bool:
    return not all(obstacle(table, route) for route in routes_from(table, space))


def terrain(table: Table, space: str) -> Terrain | None:
    """The space's terrain; None at sea. Project X takes its terrain from its card (P2)."""
    if on_land := table.box.land.hexes.get(space):
        return on_land.terrain
    if not is_destination(table, space):
        return None
    card = table.box.destination_cards.get(table.state.revealed.get(space, ""))
    return (card and card.terrain) or table.box.destinations[space].terrain


def can_deal(knight: Knight, other: Knight) -> bool:
    """Whether things can pass between two knights: not with a voyage token (V14), or Lost (B5)."""
    return not (knight.voyage_token or knight.is_lost or other.voyage_token or other.is_lost)


def reached(table: Table, knight: Knight, origin: Origin) -> list[Knight]:
    """The knights whom an effect on everyone reaches. A knight's own card obeys `can_deal`."""
    return [
        other
        for other in table.knights
        if origin is not Origin.KNIGHT or other is knight or can_deal(knight, other)
    ]


def others(table: Table, knight: Knight) -> list[Knight]:
    """The other knights that this one can deal with, wherever they are."""
    return [one for one in table.knights if one.seat != knight.seat and can_deal(knight, one)]


def companions(table: Table, knight: Knight) -> list[Knight]:
    """The other knights on the space that this one can deal with."""
    return [one for one in others(table, knight) if knight.space and one.space == knight.space]


def routes(table: Table) -> Sequence[Route]:
    """Every route in play, with its sea hazard markers among its symbols."""
    return chart(table).routes


def routes_by_port(table: Table) -> Mapping[str, Sequence[Route]]:
    return chart(table).by_port


def routes_from(table: Table, space: str) -> Sequence[Route]:
    """The routes that end at this space, which make it a port (V1, V2)."""
    return chart(table).by_port.get(space, ())


@dataclass(eq=False)
class Chart:
    """The routes in play. It compares by identity, so that searches over it can be cached."""

    routes: Sequence[Route]
    by_port: Mapping[str, Sequence[Route]]


def chart(table: Table) -> Chart:
    state, markers = table.state, table.box.markers
    if not (state.markers or state.sea_hazards):
        return _lay_out(table.box, (), ())
    ports = [
        (space, one) for space, here in state.markers.items() for one in here if markers[one].port
    ]
    hazards = [(route, tuple(added)) for route, added in state.sea_hazards.items()]
    return _lay_out(table.box, tuple(ports), tuple(hazards))


@lru_cache(maxsize=64)
def _lay_out(
    box: Box,
    ports: tuple[tuple[str, str], ...],
    hazards: tuple[tuple[str, tuple[Hazard, ...]], ...],
) -> Chart:
    added = dict(hazards)
    every = [
        Route(one.id, one.ends, one.symbols + added[one.id]) if one.id in added else one
        for one in (*box.routes.values(), *_routes_of_new_ports(box, ports))
    ]
    by_port: dict[str, list[Route]] = {}
    for route in every:
        for end in route.ends:
            by_port.setdefault(end, []).append(route)
    return Chart(every, by_port)


def obstacle(table: Table, route: Route) -> str:
    """Why a route can't be sailed, if a marker blocks it or closes one of its ports (V1)."""
    state = table.state
    if route.id in state.blocks:
        return "route-blocked"
    at_its_ends = (marker for end in route.ends for marker in state.markers.get(end, ()))
    return "port-closed" if any(table.box.markers[one].closes_port for one in at_its_ends) else ""


def can_be_a_new_port(table: Table, space: str) -> bool:
    return in_australia(table, space) and is_coast(table, space) and not is_city(table, space)


def _routes_of_new_ports(box: Box, ports: tuple[tuple[str, str], ...]) -> Iterator[Route]:
    hexes = box.land.hexes
    cities = [one for one in hexes.values() if one.terrain == Terrain.CITY]
    for space, marker in dict(ports).items():
        for city in sorted(cities, key=hexes[space].distance)[:CITIES_LINKED_TO_A_NEW_PORT]:
            ends = SpaceId(space), SpaceId(city.id)
            yield Route(Id(f"{space}-{city.id}"), ends, box.markers[marker].port)
