"""The voyage action, from route to arrival (V1-V13), and the way back from Lost (B4-B7)."""

from wk.model import events
from wk.model.board import Route
from wk.model.keywords import Bare, Moment, Perk, Stat
from wk.model.options import Barred, Plain, SailTo
from wk.model.scene import Scene, Voyage
from wk.model.state import PASSAGE, Knight
from wk.model.terms import Hazard, SeaResult
from wk.rules.adventure.ending import check_goals
from wk.rules.challenge import aquatic, challenges, threats
from wk.rules.core import triggers
from wk.rules.core.effects import effect
from wk.rules.core.table import Interrupted, Play, Table
from wk.rules.knight import cargo, harm
from wk.rules.knight.abilities import bonus, has_perk
from wk.rules.knight.water import spend_water
from wk.rules.land import places
from wk.rules.sea import charter, destinations, sea_dice

WATER_WHILE_LOST = 1
NOT_A_PORT = Barred(Plain.VOYAGE, "not-a-port", "V1")


def voyages(table: Table, knight: Knight) -> list[SailTo] | Barred[Plain]:
    """The routes from this port, or why there is no voyage (V1, V2, V5)."""
    routes = places.routes_from(table, knight.space)
    if not routes:
        return NOT_A_PORT
    if has_perk(table, knight, Perk.NO_VOYAGE):
        return Barred(Plain.VOYAGE, "forbidden", "V1")
    if barred := _lack_of_ships(table, knight):
        return barred
    return [_option(knight, route) for route in routes if not places.obstacle(table, route)]


def _lack_of_ships(table: Table, knight: Knight) -> Barred[Plain] | None:
    ships, refused = charter.offers(table, knight)
    if ships:
        return None
    if refused and refused[-1].option.target == PASSAGE:
        return Barred(Plain.VOYAGE, refused[-1].reason, refused[-1].rule)
    return Barred(Plain.VOYAGE, "no-ship", "V5")


def closed_routes(table: Table, knight: Knight) -> list[Barred[SailTo]]:
    return [
        Barred(_option(knight, route), obstacle, "V1")
        for route in places.routes_from(table, knight.space)
        if (obstacle := places.obstacle(table, route))
    ]


def _option(knight: Knight, route: Route) -> SailTo:
    return SailTo(route.far_end(knight.space), route)


def sail(table: Table, knight: Knight, route: Route) -> Play[None]:
    yield from charter.charter(table, knight, route)
    yield from cargo.arrange(table, knight, sailing=True)  # V6
    yield from cast_off(table, knight, route)
    yield from at_sea(table, knight, meet_symbols(table, knight))
    yield from at_sea(table, knight, _meet_card(table, knight))
    yield from _arrive(table, knight)


def at_sea(table: Table, knight: Knight, stage: Play[None]) -> Play[None]:
    """Play a stage of the voyage. A knight who is Lost in it still owes the water (B4)."""
    voyage = table.scene.voyage
    assert voyage
    try:
        yield from stage
    except Interrupted:
        if knight.is_lost:
            yield from _pay_water(table, knight, voyage)
        raise


def cast_off(table: Table, knight: Knight, route: Route) -> Play[None]:
    """Leave port on the chartered ship, and play the abilities that act as a voyage starts."""
    assert knight.ship
    scene, ship = table.scene, table.ship_card(knight.ship)
    scene.voyage = Voyage(route, knight.space, ship)
    scene.gear_locked = table.display.unread = True
    scene.waiting_threats = []
    knight.bound_for, knight.space = route.far_end(knight.space), ""
    knight.explored_here = False
    table.note(knight, events.Sailed([scene.voyage.home, knight.bound_for], ship.id), "V2")
    aquatic.gain_tokens(table, knight, ship.aquatic_tokens)
    yield from at_sea(table, knight, triggers.fire(table, knight, Moment.VOYAGE_START))


def meet_symbols(table: Table, knight: Knight) -> Play[None]:
    """Resolve the route's symbols in order (V9). A knight who falls unconscious sails on (V12)."""
    voyage = table.scene.voyage
    assert voyage
    route = voyage.route
    yield from harm.irradiate(table, knight, route.count(Hazard.RADIATION))
    yield from harm.contaminate(table, knight, route.count(Hazard.CONTAMINATION))
    yield from threats.draw_threats(table, knight, route.count(Hazard.THREAT))
    rolled = yield from sea_dice.roll_symbols(table, knight, dice_to_roll(table, knight, route))
    voyage.rolled_water = rolled[SeaResult.WATER]
    yield from sea_dice.resolve_all_but_water(table, knight, rolled)
    yield from _pay_water(table, knight, voyage)
    hindrances = route.count(Hazard.HINDRANCE) + bonus(table, knight, Stat.HINDRANCES)
    sea_dice.hinder(table, knight, hindrances)
    table.display.unread = True


def _meet_card(table: Table, knight: Knight) -> Play[None]:
    yield from table.read(knight)
    yield from triggers.fire(table, knight, Moment.SEA_CARD)
    yield from challenges.draw_and_face(table, knight)


def dice_to_roll(table: Table, knight: Knight, route: Route) -> int:
    return max(0, route.count(Hazard.SEA_DIE) + bonus(table, knight, Stat.SEA_DICE))


def water_owed(table: Table, knight: Knight, voyage: Voyage) -> int:
    """Water that a voyage costs; a fast ship never gives any back (V10)."""
    symbols = voyage.route.count(Hazard.WATER) + voyage.rolled_water
    return max(0, symbols + voyage.ship.speed + bonus(table, knight, Stat.VOYAGE_WATER))


def _pay_water(table: Table, knight: Knight, voyage: Voyage) -> Play[None]:
    if not voyage.water_paid:
        voyage.water_paid = True
        yield from spend_water(table, knight, water_owed(table, knight, voyage), "V10")


@effect(Bare.TURN_BACK)
def _turn_back(table: Table, knight: Knight) -> None:
    if voyage := table.scene.voyage:
        knight.bound_for = voyage.home
        table.note(knight, events.TurnedBack(voyage.home))


def _arrive(table: Table, knight: Knight) -> Play[None]:
    """Land and take the voyage token, which ends the turn. Then Glance (V13)."""
    knight.reach(knight.bound_for)
    knight.bound_for, knight.voyage_token = "", True
    table.note(knight, events.Arrived(knight.space), "V13")
    if knight.ship and knight.ship.card == PASSAGE:
        knight.ship = None
    yield from triggers.fire(table, knight, Moment.ARRIVAL)
    table.scene, table.display.speaker = Scene(table.scene.card), None
    yield from check_goals(table)
    yield from destinations.glance(table, knight)


def wash_ashore(table: Table, knight: Knight) -> Play[None]:
    """Play a Lost knight's whole turn (B6). An unconscious one first comes round for free (B7)."""
    if knight.unconscious:
        yield from harm.come_round(table, knight, "B7")
    table.note(knight, events.Drifted(), "B6")
    table.display.unread = True
    yield from spend_water(table, knight, WATER_WHILE_LOST, "B6")
    knight.lost_in_round = 0
    yield from _arrive(table, knight)
