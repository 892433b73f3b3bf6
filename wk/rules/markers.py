"""Markers that stay on spaces and routes."""

from wk.model.effects import AddHazard, PlaceMarker, RemoveMarker
from wk.model.keywords import Bare
from wk.model.state import Knight
from wk.rules import places
from wk.rules.effects import effect
from wk.rules.table import Table

SEA_HAZARD_MARKERS = 15


@effect(PlaceMarker)
def _place(table: Table, knight: Knight, placed: PlaceMarker) -> None:
    marker, on_map = table.box.markers[placed.place_marker], table.state.markers
    in_use = sum(markers.count(marker.id) for markers in on_map.values())
    if marker.port and not places.can_be_a_new_port(table, knight.space):
        return
    if knight.space and in_use < marker.copies and marker.id not in on_map.get(knight.space, ()):
        on_map.setdefault(knight.space, []).append(marker.id)
        table.note("marker-placed", knight, card=marker.id, space=knight.space)


@effect(RemoveMarker)
def _remove(table: Table, knight: Knight, removed: RemoveMarker) -> None:
    remove(table, knight, removed.remove_marker)


def remove(table: Table, knight: Knight, marker: str) -> None:
    here = table.state.markers.get(knight.space, [])
    if marker in here:
        here.remove(marker)
        if not here:
            del table.state.markers[knight.space]
        table.note("marker-removed", knight, card=marker, space=knight.space)


@effect(AddHazard)
def _add_hazard(table: Table, knight: Knight, added: AddHazard) -> None:
    voyage, on_map = table.scene.voyage, table.state.sea_hazards
    if voyage and sum(map(len, on_map.values())) < SEA_HAZARD_MARKERS:
        on_map.setdefault(voyage.route.id, []).append(added.add_hazard)
        ends = list(voyage.route.ends)
        table.note("hazard-added", knight, hazard=added.add_hazard.value, ends=ends)


@effect(Bare.CLEAR_HAZARDS)
def _clear_hazards(table: Table, knight: Knight) -> None:
    voyage = table.scene.voyage
    if voyage and table.state.sea_hazards.pop(voyage.route.id, None):
        table.note("hazards-cleared", knight, ends=list(voyage.route.ends))
