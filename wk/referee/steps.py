"""The referee's order of play. It keeps whose turn it is, and counts no actions."""

from wk.model.amounts import Loot
from wk.model.decisions import Barred, Option
from wk.model.scene import Scene
from wk.model.state import Knight, Phase, Turn
from wk.model.terms import Resource
from wk.referee import corrections
from wk.referee.outcomes import take_outcome
from wk.referee.pieces import Printed
from wk.referee.table import RefereeTable
from wk.rules.core import decks
from wk.rules.core.table import CONTINUE, GameOver, Interrupted, Play, Table
from wk.rules.knight import cargo, harm, loot, water
from wk.rules.land import barter, city, movement, paths, places
from wk.rules.play import setup
from wk.rules.sea import destinations, ships, voyage

END_TURN = Option("end-turn")
END_ROUND = Option("end-round")


def step(table: RefereeTable) -> Play[None]:
    if table.state.phase == Phase.OPENING:
        yield from _set_up(table)
    else:
        yield from _play_out(table, _pause(table))
        table.scene = Scene()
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
    yield from table.put(0, "ready", [CONTINUE])
    _start_round(table)


def _start_round(table: Table) -> None:
    table.state.round += 1
    table.note("round", None, n=table.state.round)
    _give_turn(table, 0)


def _give_turn(table: Table, first_seat: int) -> None:
    state = table.state
    if knight := next((one for one in table.knights if one.seat >= first_seat), None):
        state.turn, state.phase = Turn(knight.seat), Phase.PAUSE
        table.note("turn", knight)
    else:
        state.phase = Phase.ROUND_END


def _pause(table: Table) -> Play[None]:
    state = table.state
    knight = state.knights[state.turn.seat]
    kind = "round-end" if state.phase == Phase.ROUND_END else "turn"
    options, barred = _turn(table, knight) if kind == "turn" else ([END_ROUND], [])
    options += [Option(f"card:{one.seat}", one) for one in table.knights]
    options += corrections.offers(table)
    answer = yield from table.put(knight.seat, kind, options, barred)
    match answer.verb:
        case "end-turn":
            _give_turn(table, knight.seat + 1)
        case "end-round":
            ships.return_ships(table)
            _start_round(table)
        case "card":
            yield from take_outcome(table, answer.subject, Printed.OTHER)
        case "correct":
            yield from corrections.correct(table, answer.target)
        case "voyage":
            yield from voyage.sail(table, knight, answer.subject)
        case "wash-ashore":
            yield from voyage.wash_ashore(table, knight)
        case "come-round":
            yield from harm.come_round(table, knight, "")
            yield from destinations.glance(table, knight, "P4")
        case "claim":
            yield from destinations.claim(table, knight, answer.subject)
        case _:
            yield from _on_land(table, knight, answer)


def _turn(table: Table, knight: Knight) -> tuple[list[Option], list[Barred]]:
    if knight.is_lost and knight.lost_in_round < table.state.round:
        return [Option("wash-ashore")], []
    if knight.is_lost or knight.eliminated or knight.voyage_token:
        return [END_TURN], []
    if knight.unconscious:
        return [Option("come-round"), END_TURN], []
    options, barred = destinations.choices(table, knight)
    routes = voyage.voyages(table, knight)
    if knight.ship:  # only after a correction
        barred.append(Barred(Option("voyage"), "holds-a-ship", "V8"))
    elif isinstance(routes, Barred):
        barred.append(routes)
    else:
        options += routes
    return [*options, *_land_matters(table, knight), END_TURN], barred


def _land_matters(table: Table, knight: Knight) -> list[Option]:
    options = []
    moves = places.in_australia(table, knight.space)  # a destination has no move action (P2)
    if moves:
        options += [Option(f"go:{one}") for one in table.box.land.hexes if one != knight.space]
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
    options += [Option(name) for name, is_possible in possible.items() if is_possible]
    if knight.water:
        options += [Option(f"give:{one.seat}", one) for one in places.companions(table, knight)]
    return options


def _on_land(table: Table, knight: Knight, answer: Option) -> Play[None]:
    match answer.verb:
        case "go":
            knight.space = answer.target
            table.note("went", knight, space=knight.space)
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
            cargo.give_up(table, knight, Resource.WATER, 1)
            cargo.take(table, answer.subject, Resource.WATER, 1)
            table.note("traded", knight, to=answer.subject.seat, water=1)
