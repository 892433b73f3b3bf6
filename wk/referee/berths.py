"""Moving ships by hand, so that no card is made or lost."""

from bisect import insort
from collections.abc import Iterator
from functools import partial

from wk.model.state import CUTTER, QUAY_PLACES, Harbour, Knight, Ship
from wk.referee.dials import NONE, Dial, counter
from wk.rules.core.table import Table
from wk.rules.sea import ships

SUNK = "sunk"

Berth = Knight | int
"""Who holds a ship, or its place on the quay."""


def ship_dials(table: Table, berth: Berth) -> Iterator[Dial]:
    ship = _at(table, berth)
    if ship:
        afloat = table.ship_card(ship).hull - 1
        yield counter("breaches", ship.breaches, 0, afloat, partial(setattr, ship, "breaches"))
    settings = [NONE, *_to_be_had(table, berth), *[SUNK] * bool(ship)]
    yield Dial("ship", ship.card if ship else NONE, settings, partial(_bring, table, berth))


def deck_dials(table: Table) -> Iterator[Dial]:
    harbour, afloat = table.state.harbour, table.box.numbers.cutter.hull - 1
    if harbour.cutters:
        set_breaches = partial(setattr, harbour, "cutter_breaches")
        yield counter("breaches", harbour.cutter_breaches, 0, afloat, set_breaches)
    sunk = harbour.sunk.count(CUTTER)
    yield counter("sunk-cutters", sunk, 0, sunk + harbour.cutters, partial(_sink_cutters, harbour))


def _sink_cutters(harbour: Harbour, count: int) -> None:
    harbour.cutters += harbour.sunk.count(CUTTER) - count
    harbour.cutter_breaches = 0
    harbour.sunk = [card for card in harbour.sunk if card != CUTTER] + [CUTTER] * count


def _to_be_had(table: Table, berth: Berth) -> Iterator[str]:
    harbour, here = table.state.harbour, _at(table, berth)
    if isinstance(berth, Knight) and (harbour.cutters or (here and here.card == CUTTER)):
        yield CUTTER
    # Every ship afloat needs a place on the quay when the round ends (V15).
    fits = len(ships.named_ships_afloat(table)) < QUAY_PLACES or (here and here.card != CUTTER)
    for card in table.box.ships:
        in_reach = card in harbour.sunk or harbour.cutters
        if _berth_of(table, card) is not None or (fits and in_reach):
            yield card


def _bring(table: Table, berth: Berth, card: str) -> None:
    """Put a ship in a berth. The one that was there swaps places with it, or goes to the deck."""
    harbour, leaving = table.state.harbour, _at(table, berth)
    other = None if card == CUTTER else _berth_of(table, card)
    coming = _from_the_box(harbour, card) if other is None else _at(table, other)
    _put(table, berth, coming)
    if other is not None:
        swaps = leaving and (leaving.card != CUTTER or isinstance(other, Knight))
        _put(table, other, leaving if swaps else None)
        leaving = None if swaps else leaving
    if leaving and card == SUNK:
        harbour.sunk.append(leaving.card)
    elif leaving:
        harbour.cutters += 1
        if leaving.card == CUTTER:
            harbour.cutter_breaches = leaving.breaches
        else:
            insort(harbour.unturned, leaving.card)


def _from_the_box(harbour: Harbour, card: str) -> Ship | None:
    if card in (NONE, SUNK):
        return None
    if card != CUTTER and card in harbour.sunk:
        harbour.sunk.remove(card)
        return Ship(card)
    ship = Ship(card, harbour.cutter_breaches if card == CUTTER else 0)
    harbour.cutters -= 1
    if card == CUTTER or not harbour.cutters:
        harbour.cutter_breaches = 0
    if card != CUTTER:
        harbour.unturned.remove(card)
    return ship


def _berth_of(table: Table, card: str) -> Berth | None:
    berths: list[Berth] = [*range(QUAY_PLACES), *table.state.knights]
    return next((one for one in berths if (ship := _at(table, one)) and ship.card == card), None)


def _at(table: Table, berth: Berth) -> Ship | None:
    return berth.ship if isinstance(berth, Knight) else table.state.harbour.quay[berth]


def _put(table: Table, berth: Berth, ship: Ship | None) -> None:
    if isinstance(berth, Knight):
        berth.ship = ship
    else:
        table.state.harbour.quay[berth] = ship
