"""Which ships a knight can take, and at what price (V3-V5, V8, L33)."""

from wk.model import decisions, events
from wk.model.board import Route
from wk.model.keywords import Perk, Stat
from wk.model.options import Barred, TakeShip
from wk.model.state import ACTIONS_PER_TURN, CUTTER, PASSAGE, Knight, Ship
from wk.rules.core.table import Play, Table
from wk.rules.knight import payment, purse
from wk.rules.knight.abilities import bonus, has_perk
from wk.rules.land import places

OVERSIZE_SURCHARGE = 1


def offers(table: Table, knight: Knight) -> tuple[list[TakeShip], list[Barred[TakeShip]]]:
    """The ships that the knight can take, and those that are barred."""
    ships = table.state.harbour.moored
    vehicle = table.box.vehicles[knight.vehicle].weight
    any_ship = has_perk(table, knight, Perk.ANY_SHIP)
    fitting = [ship for ship in ships if any_ship or table.ship_card(ship).weight.carries(vehicle)]
    discount, means = bonus(table, knight, Stat.CHARTER_COST), purse.wealth(table, knight)

    options, barred = [], []
    for ship in ships:
        # A ship that fits but is too dear doesn't open this option (V4).
        oversize = ship.card == CUTTER and not fitting
        cost = max(0, table.ship_card(ship).cost + oversize * OVERSIZE_SURCHARGE + discount)
        option = TakeShip(ship.card, ship, cost, oversize)
        if ship not in fitting and not oversize:
            barred.append(Barred(option, "too-light", "V3"))
        elif cost > means and table.land_rules:
            barred.append(Barred(option, "cannot-pay", "V5"))
        else:
            options.append(option)
    if not options and table.land_rules and places.is_destination(table, knight.space):
        passage = TakeShip(PASSAGE, Ship(PASSAGE), 0)
        if table.state.turn.actions_left >= ACTIONS_PER_TURN:
            options.append(passage)
        else:
            barred.append(Barred(passage, "needs-both-actions", "L33"))
    return options, barred


def charter(table: Table, knight: Knight, route: Route) -> Play[None]:
    options, barred = offers(table, knight)
    offer = yield from table.put(knight.seat, decisions.Charter(options, route, barred=barred))
    yield from board(table, knight, offer)


def board(table: Table, knight: Knight, offer: TakeShip) -> Play[None]:
    """Pay for a ship. The knight holds it until the round ends, and nobody else can (V8)."""
    ship = offer.ship
    rule = "L33" if ship.card == PASSAGE else "V4" if offer.oversize else "V3"
    table.note(knight, events.Chartered(ship.card, offer.cost), rule)
    yield from payment.pay(table, knight, offer.cost, "V5")
    if ship.card != PASSAGE:
        table.state.harbour.take(ship)
    knight.ship = ship
