"""The owner's values as a content pack, to keep, or to play the full game with."""

from typing import Any

from wk.content import shipped_box
from wk.content.faults import ContentError
from wk.model.cards import ShipCard
from wk.model.state import CUTTER
from wk.packs.reading import read_pack, with_packs
from wk.packs.writing import pack_text
from wk.referee.pieces import blank_box
from wk.referee.values import (
    BadValue,
    ShipValues,
    Values,
    die_line,
    ends_of,
    ports,
    printed_ships,
    route_line,
    ship_line,
)


def as_pack(values: Values, name: str) -> str:
    """The values that the owner entered, as a pack. Its ships lose our abilities for them."""
    ours, box = shipped_box(), blank_box(values.lines)
    numbers: dict[str, Any] = {"sea-die": values.sea_die} if values.sea_die else {}
    if CUTTER in values.ships:
        numbers["cutter"] = _record(box.numbers.cutter)
    removed = [route for route in ours.routes if route not in box.routes]
    sections = {
        "pack": {"name": name},
        "remove": removed and {"route": removed},
        "numbers": numbers,
        "ship": [_record(card) for card in box.ships.values() if card.id in values.ships],
        "route": [
            {"id": route.id, "ends": route.ends, "symbols": route.symbols}
            for route in box.routes.values()
            if ends_of(route.ends) in values.routes
        ],
    }
    return pack_text({key: section for key, section in sections.items() if section})


def _record(card: ShipCard) -> dict[str, Any]:
    printed = {key.replace("_", "-"): one for key, one in ShipValues.of(card)._asdict().items()}
    return {"id": card.id, "name": card.name.by_language, "icon": card.icon, **printed}


def from_pack(data: bytes, file: str) -> Values:
    """What a pack says of the printed ships, of routes between ports and of the sea die."""
    try:
        pack = read_pack(data, file)
    except ContentError as error:
        raise BadValue(str(error)) from None
    box, given = with_packs([pack]), pack.shelves.records
    ships = [given["ship"][card.id] for card in printed_ships() if card.id in given["ship"]]
    ships += [box.numbers.cutter] * ("cutter" in pack.numbers)
    lines = [ship_line(card.id, *ShipValues.of(card)) for card in ships]
    for route in pack.removed.get("route", ()):
        one, other = shipped_box().routes[route].ends
        lines.append(route_line(one, other, None))
    for route in given["route"].values():
        if set(route.ends) <= set(ports()):
            lines.append(route_line(route.ends[0], route.ends[1], route.symbols))
    lines += [die_line(box.numbers.sea_die)] * ("sea_die" in pack.numbers)
    return Values.read(lines)
