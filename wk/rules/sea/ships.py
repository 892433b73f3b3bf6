"""The quay, breaches, sinking and being Lost (S6, S7, V15, V16, B1-B4)."""

from collections.abc import Iterable
from functools import partial

from wk.model import decisions, events
from wk.model.keywords import Bare, Harm, Moment, Verb
from wk.model.options import Patch
from wk.model.plots import Launch
from wk.model.state import CUTTER, PASSAGE, QUAY_PLACES, Knight, Ship
from wk.model.terms import Weight
from wk.rules.campaign import record
from wk.rules.core import triggers
from wk.rules.core.conditions import clause
from wk.rules.core.effects import effect
from wk.rules.core.table import Interrupted, Play, Table
from wk.rules.knight import harm, repairs


def stock_quay(table: Table) -> Play[None]:
    """Put out a ship for each knight (S6), with a Heavy one for each Heavy vehicle (S7)."""
    box, harbour = table.box, table.state.harbour
    ships = []
    for _ in range(min(len(table.knights), harbour.cutters)):
        card = yield from _turn_over(table)
        ships.append(card)

    def is_heavy(card: str) -> bool:
        return box.ships[card].weight == Weight.HEAVY

    needed = sum(box.vehicles[knight.vehicle].weight == Weight.HEAVY for knight in table.knights)
    not_needed = []
    while sum(map(is_heavy, ships)) < needed and harbour.cutters:
        card = yield from _turn_over(table)
        if is_heavy(card):
            place = max(place for place, ship in enumerate(ships) if not is_heavy(ship))
            ships[place], card = card, ships[place]
        not_needed.append(card)
    harbour.unturned = sorted(harbour.unturned + not_needed)
    harbour.cutters += len(not_needed)
    harbour.quay[: len(ships)] = [Ship(card) for card in ships]
    table.note(None, events.QuayStocked(ships), "S6")


def _turn_over(table: Table) -> Play[str]:
    harbour = table.state.harbour
    card = yield from table.chance("ship", harbour.unturned)
    harbour.unturned.remove(card)
    harbour.cutters -= 1
    return card


def can_add_a_ship(table: Table) -> bool:
    """Whether the deck has an unbreached card (B1), and the quay a place for it (V15)."""
    harbour = table.state.harbour
    unbreached = harbour.cutters - bool(harbour.cutter_breaches)
    return unbreached > 0 and len(named_ships_afloat(table)) < QUAY_PLACES


@effect(Bare.NEW_SHIP)
def _new_ship(table: Table, _: Knight) -> Play[None]:
    harbour = table.state.harbour
    if can_add_a_ship(table):
        card = yield from _turn_over(table)
        harbour.quay[harbour.quay.index(None)] = Ship(card)
        table.note(None, events.ShipAdded(card))


@effect(Launch)
def _launch(table: Table, _: Knight, launch: Launch) -> None:
    """Put a named ship on the quay, which gains a place if the ships afloat need one."""
    harbour, afloat = table.state.harbour, named_ships_afloat(table)
    if launch.launch in afloat:
        return
    if launch.launch in harbour.sunk:
        harbour.sunk.remove(launch.launch)
    if len(afloat) == len(harbour.quay):
        harbour.quay.append(None)
    harbour.quay[harbour.quay.index(None)] = Ship(launch.launch)
    table.note(None, events.ShipAdded(launch.launch))


def named_ships_afloat(table: Table) -> list[str]:
    ships = [*table.state.harbour.quay, *(knight.ship for knight in table.state.knights)]
    return [ship.card for ship in ships if ship and ship.card not in (CUTTER, PASSAGE)]


@clause("afloat")
def _is_afloat(table: Table, _: Knight, ships: Iterable[str]) -> bool:
    return any(ship in named_ships_afloat(table) for ship in ships)


def return_ships(table: Table) -> None:
    """Return held ships in turn order, to the leftmost free place (V15) or the deck (V16)."""
    harbour = table.state.harbour
    for knight in table.state.knights:
        if knight.is_lost:
            continue
        ship, knight.ship, knight.voyage_token = knight.ship, None, False
        if ship is None:
            continue
        if ship.card == CUTTER:
            harbour.cutters += 1
            harbour.cutter_breaches = ship.breaches
        else:
            harbour.quay[harbour.quay.index(None)] = ship
        rule = "V16" if ship.card == CUTTER else "V15"
        table.note(knight, events.ShipReturned(ship.card, ship.breaches), rule)


@effect(Verb.BREACH)
def breach(table: Table, knight: Knight, amount: int) -> Play[None]:
    ship = knight.ship
    if ship is None or amount <= 0:
        return
    amount = yield from triggers.prevent(table, knight, Harm.BREACH, amount)
    if not _breach_sinks(table, ship, amount, knight):
        return
    knight.ship = None
    repairs.wreck(table, knight)
    if knight.unconscious:
        yield from harm.eliminate(table, knight, "B3")
    yield from become_lost(table, knight, "B2")


@effect(Verb.BREACH_QUAY)
def _breach_quay(table: Table, _: Knight, amount: int) -> None:
    for ship in table.state.harbour.moored:
        breach_moored(table, ship, amount)


def breach_moored(table: Table, ship: Ship, amount: int) -> None:
    """Breach a ship that nobody holds (B1). If it sinks, its place isn't refilled (B2)."""
    harbour = table.state.harbour
    if _breach_sinks(table, ship, amount, None):
        harbour.take(ship)
    elif ship.card == CUTTER:
        harbour.cutter_breaches = ship.breaches


def _breach_sinks(table: Table, ship: Ship, amount: int, knight: Knight | None) -> bool:
    if amount <= 0:
        return False
    hull = table.ship_card(ship).hull
    amount = min(amount, max(1, hull - ship.breaches))
    ship.breaches = min(hull, ship.breaches + amount)
    table.note(knight, events.Breached(ship.card, n=amount, total=ship.breaches, hull=hull), "B1")
    if ship.breaches < hull:
        return False
    table.note(knight, events.Sunk(ship.card), "B2")
    table.display.unread = True
    if ship.card != PASSAGE:
        table.state.harbour.sunk.append(ship.card)
        record.note_wreck(table, ship.card, knight)
    return True


@effect(Verb.PATCH)
def _patch(table: Table, knight: Knight, amount: int) -> Play[None]:
    harbour = table.state.harbour
    ships = [knight.ship] if knight.ship else harbour.moored
    if options := [Patch(one.card, one) for one in ships if one.breaches]:
        ship = (yield from table.ask(knight, decisions.PatchShip(options))).ship
        amount = min(amount, ship.breaches)
        ship.breaches -= amount
        if ship.card == CUTTER and not knight.ship:
            harbour.cutter_breaches = ship.breaches
        table.note(knight, events.Patched(ship.card, amount), "B1")


@effect(Bare.LOST)
def become_lost(table: Table, knight: Knight, rule: str = "B4") -> Play[None]:
    """Make the knight Lost, which ends the turn. On land they will return to this space (B6)."""
    if table.scene.downfalls is not None:
        table.scene.downfalls.append(partial(become_lost, table, knight, rule))
        return
    if knight.is_lost or not (yield from triggers.prevent(table, knight, Harm.LOST, 1)):
        return
    knight.bound_for, knight.space = knight.space or knight.bound_for, ""
    knight.lost_in_round = max(1, table.state.round)
    knight.explored_here = False
    if knight.ship and knight.ship.card == PASSAGE:
        knight.ship = None
    table.note(knight, events.BecameLost(), rule)
    table.display.unread = True
    yield from triggers.fire(table, knight, Moment.LOST)
    raise Interrupted
