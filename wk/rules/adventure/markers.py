"""Markers that stay on spaces and routes."""

from collections.abc import Collection

from wk.model import decisions, events
from wk.model.cards import Marker
from wk.model.effects import AddHazard, PlaceMarker, RemoveMarker
from wk.model.keywords import Bare
from wk.model.options import Unblock
from wk.model.plots import BlockRoute, UnblockRoute
from wk.model.state import Knight
from wk.rules.adventure.figures import space_meant
from wk.rules.core.conditions import clause
from wk.rules.core.effects import effect
from wk.rules.core.table import Play, Table
from wk.rules.land import places

SEA_HAZARD_MARKERS = 15


def _is_left(table: Table, marker: Marker) -> bool:
    state = table.state
    in_use = [*(one for here in state.markers.values() for one in here), *state.blocks.values()]
    return in_use.count(marker.id) < marker.copies


@effect(PlaceMarker)
def _place(table: Table, knight: Knight, placed: PlaceMarker) -> None:
    marker, on_map = table.box.markers[placed.place_marker], table.state.markers
    space = space_meant(table, knight, placed.at)
    if marker.port and not places.can_be_a_new_port(table, space):
        return
    if space and _is_left(table, marker) and marker.id not in on_map.get(space, ()):
        on_map.setdefault(space, []).append(marker.id)
        table.note(knight, events.MarkerPlaced(marker.id, space))


@effect(RemoveMarker)
def _remove(table: Table, knight: Knight, removed: RemoveMarker) -> None:
    remove(table, knight, removed.remove_marker, space_meant(table, knight, removed.at))


def remove(table: Table, knight: Knight, marker: str, space: str) -> None:
    here = table.state.markers.get(space, [])
    if marker in here:
        here.remove(marker)
        if not here:
            del table.state.markers[space]
        table.note(knight, events.MarkerRemoved(marker, space))


@effect(BlockRoute)
def _block(table: Table, knight: Knight, block: BlockRoute) -> Play[None]:
    marker, blocks = table.box.markers[block.block_route], table.state.blocks
    routes = places.routes_from(table, space_meant(table, knight, block.at))
    unblocked = {str(route.id): route for route in routes if route.id not in blocks}
    if unblocked and _is_left(table, marker):
        route = unblocked[(yield from table.chance("route", list(unblocked)))]
        blocks[route.id] = marker.id
        table.note(None, events.RouteBlocked(marker.id, list(route.ends)))


@effect(UnblockRoute)
def _unblock(table: Table, knight: Knight, unblock: UnblockRoute) -> Play[None]:
    blocks = table.state.blocks
    options = [
        Unblock(route.id, route)
        for route in places.routes_from(table, space_meant(table, knight, unblock.at))
        if blocks.get(route.id) == unblock.unblock_route
    ]
    if options:
        route = (yield from table.ask(knight, decisions.ClearRoute(options))).route
        del blocks[route.id]
        table.note(None, events.RouteOpened(list(route.ends)))


@clause("blocked_by")
def _is_blocked_by(table: Table, knight: Knight, markers: Collection[str]) -> bool:
    blocks = table.state.blocks
    routes = places.routes_from(table, knight.space) if blocks else ()
    return any(blocks.get(route.id, "") in markers for route in routes)


@effect(AddHazard)
def _add_hazard(table: Table, knight: Knight, added: AddHazard) -> None:
    voyage, on_map = table.scene.voyage, table.state.sea_hazards
    if voyage and sum(map(len, on_map.values())) < SEA_HAZARD_MARKERS:
        on_map.setdefault(voyage.route.id, []).append(added.add_hazard)
        table.note(knight, events.HazardAdded(added.add_hazard, list(voyage.route.ends)))


@effect(Bare.CLEAR_HAZARDS)
def _clear_hazards(table: Table, knight: Knight) -> None:
    voyage = table.scene.voyage
    if voyage and table.state.sea_hazards.pop(voyage.route.id, None):
        table.note(knight, events.HazardsCleared(list(voyage.route.ends)))
