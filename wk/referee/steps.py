"""The referee's order of play. It keeps whose turn it is, and counts no actions."""

from wk.model import events
from wk.model.amounts import Loot
from wk.model.haul import Haul
from wk.model.options import Barred, Claim, Option, Plain, RefereeEntry, SailTo
from wk.model.state import Knight, Phase, Turn
from wk.model.terms import Resource
from wk.referee import corrections
from wk.referee import decisions as own
from wk.referee.outcomes import take_outcome
from wk.referee.pieces import Printed
from wk.referee.table import RefereeTable
from wk.rules.core import decks
from wk.rules.core.table import GameOver, Interrupted, Play, Table
from wk.rules.knight import cargo, harm, loot, water
from wk.rules.land import barter, city, movement, paths, places
from wk.rules.play import setup
from wk.rules.sea import destinations, ships, voyage

END_ROUND: Option = RefereeEntry("end-round")


def step(table: RefereeTable) -> Play[None]:
    if table.state.phase == Phase.OPENING:
        yield from _set_up(table)
    else:
        yield from _play_out(table, _pause(table))
        table.clear_scene()
        yield from _play_out(table, table.judge_harm())
    decks.clear_table(table)
    for knight in table.state.knights:
        knight.wounds = knight.radiation = knight.damage = 0  # their markers are on the table


def _play_out(table: Table, play: Play[None]) -> Play[None]:
    try:
        yield from play
    except Interrupted:
        pass
    except GameOver:
        table.state.ending = ""  # the printed adventure says when the game ends


def _set_up(table: Table) -> Play[None]:
    yield from setup.set_up_board(table)
    for knight in table.knights:
        cargo.take(table, knight, Resource.WATER, setup.STARTING_WATER)
    yield from ships.stock_quay(table)
    yield from table.put(0, own.Ready([Plain.CONTINUE]))
    _start_round(table)


def _start_round(table: Table) -> None:
    table.state.round += 1
    table.note(None, events.RoundBegan(table.state.round))
    _give_turn(table, 0)


def _give_turn(table: Table, first_seat: int) -> None:
    state = table.state
    if knight := next((one for one in table.knights if one.seat >= first_seat), None):
        state.turn, state.phase = Turn(knight.seat), Phase.PAUSE
        table.note(knight, events.TurnBegan())
    else:
        state.phase = Phase.ROUND_END


def _pause(table: Table) -> Play[None]:
    state = table.state
    knight = state.knights[state.turn.seat]
    is_round_over = state.phase == Phase.ROUND_END
    options, barred = ([END_ROUND], []) if is_round_over else _turn(table, knight)
    options += [RefereeEntry(f"card:{one.seat}") for one in table.knights]
    options += corrections.offers(table)
    decision = (own.RoundEnd if is_round_over else own.KnightsTurn)(options, barred=barred)
    match answer := (yield from table.put(knight.seat, decision)):
        case Plain.END_TURN:
            _give_turn(table, knight.seat + 1)
        case SailTo(route=route):
            yield from voyage.sail(table, knight, route)
        case Claim(choice=choice):
            yield from destinations.claim(table, knight, choice)
        case _:
            yield from _take_entry(table, knight, answer)


def _take_entry(table: Table, knight: Knight, answer: Option) -> Play[None]:
    match answer.verb:
        case "end-round":
            ships.return_ships(table)
            _start_round(table)
        case "card":
            yield from take_outcome(table, table.state.knights[int(answer.target)], Printed.OTHER)
        case "correct":
            yield from corrections.correct(table, answer.target)
        case "wash-ashore":
            yield from voyage.wash_ashore(table, knight)
        case "come-round":
            yield from harm.come_round(table, knight, "")
            yield from destinations.glance(table, knight, "P4")
        case "go":
            knight.space = answer.target
            table.note(knight, events.Went(knight.space))
        case "dry-move":
            owed = movement.water_for(table, knight, paths.DRY_HEXES_FOR_WATER)
            yield from water.spend_water(table, knight, owed, "W8")
        case "market":
            yield from loot.gain(table, knight, Loot(water=barter.MARKET_WATER_PER_VALUE), "W4")
        case "quack":
            yield from city.free_water(table, knight)
        case "find-water":
            yield from loot.gain(table, knight, Loot(water=1), "W1")
        case "drink":
            water.drink(table, knight)
        case "give":
            other = table.state.knights[int(answer.target)]
            cargo.give_up(table, knight, Resource.WATER, 1)
            cargo.take(table, other, Resource.WATER, 1)
            table.note(knight, events.Traded(Haul(water=1), to=other.seat))


def _turn(table: Table, knight: Knight) -> tuple[list[Option], list[Barred[Option]]]:
    if knight.is_lost and knight.lost_in_round < table.state.round:
        return [RefereeEntry("wash-ashore")], []
    if knight.is_lost or knight.eliminated or knight.voyage_token:
        return [Plain.END_TURN], []
    if knight.unconscious:
        return [RefereeEntry("come-round"), Plain.END_TURN], []
    claims, unclaimable = destinations.choices(table, knight)
    options: list[Option] = [*claims]
    barred: list[Barred[Option]] = [*unclaimable]
    routes = voyage.voyages(table, knight)
    if knight.ship:  # only after a correction
        barred.append(Barred(Plain.VOYAGE, "holds-a-ship", "V8"))
    elif isinstance(routes, Barred):
        barred.append(routes)
    else:
        options += routes
    return [*options, *_land_matters(table, knight), Plain.END_TURN], barred


def _land_matters(table: Table, knight: Knight) -> list[Option]:
    options: list[Option] = []
    moves = places.in_australia(table, knight.space)  # a destination has no move action (P2)
    if moves:
        elsewhere = [one for one in table.box.land.hexes if one != knight.space]
        options += [RefereeEntry(f"go:{one}") for one in elsewhere]
    if not table.uses_water:
        return options
    in_city = places.is_city(table, knight.space)
    possible = {
        "dry-move": moves,
        "market": in_city,
        "quack": in_city,
        "find-water": True,
        "drink": water.can_drink(knight),
    }
    options += [RefereeEntry(name) for name, is_possible in possible.items() if is_possible]
    if knight.water:
        options += [RefereeEntry(f"give:{one.seat}") for one in places.companions(table, knight)]
    return options
