"""What kind of place a space is, and who is there."""

from wk.model.board import Route
from wk.model.ids import Id, SpaceId
from wk.model.state import Knight
from wk.model.terms import Terrain
from wk.rules.table import Table

CITIES_LINKED_TO_A_NEW_PORT = 2


def in_australia(table: Table, space: str) -> bool:
    """On a hex of the land map (P7)."""
    return space in table.box.land.hexes


def is_destination(table: Table, space: str) -> bool:
    return space in table.box.destinations


def is_coast(table: Table, space: str) -> bool:
    """The destinations and the land map's outer edge (P7)."""
    if in_australia(table, space):
        return table.box.land.hexes[space].is_coast
    return is_destination(table, space)


def is_city(table: Table, space: str) -> bool:
    """Three of the destinations are cities too (P1)."""
    if is_destination(table, space):
        return table.box.destinations[space].city
    return terrain(table, space) == Terrain.CITY


def terrain(table: Table, space: str) -> Terrain | None:
    """Project X takes its terrain from its card (P2). The sea has none."""
    if in_australia(table, space):
        return table.box.land.hexes[space].terrain
    if not is_destination(table, space):
        return None
    card = table.box.destination_cards.get(table.state.revealed.get(space, ""))
    return (card and card.terrain) or table.box.destinations[space].terrain


def companions(table: Table, knight: Knight) -> list[Knight]:
    """The other knights that this one can interact with (V14, B5)."""
    if not knight.space or knight.voyage_token:
        return []
    return [
        other
        for other in table.knights
        if other is not knight and other.space == knight.space and not other.voyage_token
    ]


def routes(table: Table) -> list[Route]:
    """Every route in play, with its sea hazard markers among its symbols."""
    hazards = table.state.sea_hazards
    return [
        Route(route.id, route.ends, (*route.symbols, *hazards[route.id]))
        if route.id in hazards
        else route
        for route in (*table.box.routes.values(), *_routes_of_new_ports(table))
    ]


def routes_from(table: Table, space: str) -> list[Route]:
    """A port is a space where a route ends (V1, V2)."""
    return [route for route in routes(table) if space in route.ends]


def obstacle(table: Table, route: Route) -> str:
    """Why a route can't be sailed, if a marker blocks it or closes one of its ports (V1)."""
    state = table.state
    if route.id in state.blocks:
        return "route-blocked"
    markers = (table.box.markers[one] for end in route.ends for one in state.markers.get(end, ()))
    return "port-closed" if any(marker.closes_port for marker in markers) else ""


def can_be_a_new_port(table: Table, space: str) -> bool:
    return in_australia(table, space) and is_coast(table, space) and not is_city(table, space)


def _routes_of_new_ports(table: Table) -> list[Route]:
    hexes = table.box.land.hexes
    opened = []
    for space, markers in table.state.markers.items():
        symbols = max((table.box.markers[marker].port for marker in markers), key=len, default=())
        if symbols:
            cities = [one for one in hexes.values() if one.terrain == Terrain.CITY]
            opened += [
                Route(Id(f"{space}-{city.id}"), (SpaceId(space), SpaceId(city.id)), symbols)
                for city in sorted(cities, key=hexes[space].distance)[:CITIES_LINKED_TO_A_NEW_PORT]
            ]
    return opened
