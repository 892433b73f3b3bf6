"""A knight's turn: two actions, with a pause before, between and after them (L3)."""

from collections.abc import Callable, Sequence

from wk.model import decisions, events
from wk.model.decisions import TurnOption
from wk.model.effects import Again
from wk.model.keywords import Bare, Moment
from wk.model.options import (
    Barred,
    Claim,
    Guard,
    MoveTo,
    Plain,
    Radio,
    RestoreStation,
    SailTo,
    TakePlotAction,
    TradeWith,
    Use,
)
from wk.model.state import Knight
from wk.model.terms import Action
from wk.rules.adventure import finales, plots
from wk.rules.core import triggers
from wk.rules.core.effects import effect
from wk.rules.core.table import Play, Table
from wk.rules.knight import cargo, harm, trade, water
from wk.rules.land import camp, city, explore, movement, quests, side_trips
from wk.rules.party import caches, radio
from wk.rules.sea import destinations, voyage

ACTIONS: dict[Plain, Callable[[Table, Knight], Sequence[TurnOption] | Barred[Plain]]] = {
    Plain.VOYAGE: voyage.voyages,
    Plain.CITY: city.visits,
    Plain.EXPLORE: explore.explorations,
    Plain.CAMP: lambda _table, _knight: [Plain.CAMP],
    Plain.MOVE: movement.moves,
}
_ACTION_VERBS = frozenset(Action)
NONE_LEFT = [Barred(action, "no-actions-left", "L3") for action in ACTIONS]


def start_turn(table: Table, knight: Knight) -> Play[None]:
    turn = table.state.turn
    if knight.eliminated or knight.lost_in_round == table.state.round:
        return
    table.note(knight, events.TurnBegan(), "L3")
    if knight.is_lost:
        yield from voyage.wash_ashore(table, knight)
        return
    if knight.unconscious:
        turn.actions_left -= 1
        yield from harm.come_round(table, knight, "L25")
        yield from destinations.glance(table, knight, "P4")
    yield from radio.follow(table, knight)
    yield from triggers.fire(table, knight, Moment.TURN_START)
    yield from quests.follow(table, knight)


def is_turn_over(table: Table, knight: Knight) -> bool:
    """Whether the turn has ended, as it does on a knock-out (L24), being Lost (B4) or arrival."""
    out = knight.unconscious or knight.eliminated or knight.lost_in_round > 0
    return out or knight.voyage_token or table.state.turn.over


def pause(table: Table, knight: Knight) -> Play[None]:
    """Offer everything that the knight can do now, and do one of those things."""
    turn = table.state.turn
    if caches.is_left_for(table, knight):
        caches.pick_up(table, knight)
        return
    if not knight.in_finale and (scene := side_trips.found_by(table, knight)):
        yield from side_trips.visit(table, knight, scene)
        return
    # Put even if only its end is left: else the click meant for that would end the next turn.
    answer = yield from table.put(knight.seat, _next_action(table, knight))
    turn.done_this_pause.append(answer.id)
    is_free_plot = isinstance(answer, TakePlotAction) and answer.action.free
    if answer.verb in _ACTION_VERBS and not is_free_plot:
        _spend_action(table, answer)
    yield from _carry_out(table, knight, answer)


def _carry_out(table: Table, knight: Knight, answer: TurnOption) -> Play[None]:
    turn = table.state.turn
    match answer:
        case MoveTo(ways=ways):
            yield from movement.drive(table, knight, ways)
        case SailTo(route=route):
            yield from voyage.sail(table, knight, route)
        case Plain.EXPLORE:
            yield from explore.explore(table, knight)
        case Plain.CAMP:
            yield from camp.camp(table, knight)
        case Plain.CITY:
            yield from city.visit_city(table, knight)
        case TakePlotAction(action=action):
            if action.free:
                turn.taken.append(answer.id)
            yield from plots.take(table, knight, action)
        case Claim(choice=choice):
            yield from destinations.claim(table, knight, choice)
        case Plain.DRINK:
            water.drink(table, knight)
        case Use():
            yield from triggers.use(table, knight, answer)
        case Plain.ARRANGE:
            yield from cargo.arrange(table, knight)
        case TradeWith(partner=partner):
            yield from trade.trade(table, knight, partner)
        case Radio(partner=partner):
            radio.call(table, knight, partner)
        case Plain.CACHE:
            yield from caches.leave(table, knight)
        case Guard(target=station):
            turn.actions_left, turn.over = 0, True
            finales.guard(table, knight, station)
        case RestoreStation(target=station):
            turn.actions_left, knight.station = turn.actions_left - 1, station
            finales.restore(table, knight, station)
        case _:
            turn.over = True


def _next_action(table: Table, knight: Knight) -> decisions.NextAction:
    claims, unclaimable = ([], []) if knight.in_finale else destinations.choices(table, knight)
    options: list[TurnOption] = [*claims]
    barred: list[Barred[TurnOption]] = [*unclaimable]
    _add_plots(table, knight, options, barred)
    if not knight.in_finale:
        _add_actions(table, knight, options, barred)
    elif table.state.turn.actions_left:
        moves, ruled_out = finales.moves(table, knight)
        options += moves
        barred += ruled_out
    options += [*_free_actions(table, knight), Plain.END_TURN]
    return decisions.NextAction(options, table.state.turn.actions_left, barred=barred)


def _add_plots(
    table: Table, knight: Knight, options: list[TurnOption], barred: list[Barred[TurnOption]]
) -> None:
    turn = table.state.turn
    for option, obstacle in plots.actions(table, knight):
        is_free = option.action.free
        if not (is_free or turn.actions_left):
            barred.append(Barred(option, "no-actions-left", "L3"))
        elif option.id in turn.taken:
            barred += [] if is_free else [Barred(option, "already-taken", "L3")]
        elif obstacle:
            barred.append(Barred(option, obstacle, "L3"))
        else:
            options.append(option)


def _add_actions(
    table: Table, knight: Knight, options: list[TurnOption], barred: list[Barred[TurnOption]]
) -> None:
    turn = table.state.turn
    if not turn.actions_left:
        barred += NONE_LEFT
        return
    for action, ways_to_take in ACTIONS.items():
        if action.id in turn.taken:
            barred.append(Barred(action, "already-taken", "L3"))
        elif isinstance(ways := ways_to_take(table, knight), Barred):
            barred.append(ways)
        else:
            options += ways
            if action is Plain.VOYAGE:
                barred += voyage.closed_routes(table, knight)
    options += radio.calls(table, knight)


def _free_actions(table: Table, knight: Knight) -> list[TurnOption]:
    done = table.state.turn.done_this_pause
    options: list[TurnOption] = [Plain.DRINK] if water.can_drink(knight) else []
    options += triggers.usable(table, knight, Moment.PAUSE)
    options += trade.partners(table, knight, done)
    if knight.gear and Plain.ARRANGE.id not in done:
        options.append(Plain.ARRANGE)
    if Plain.CACHE.id not in done and caches.can_leave(table, knight):
        options.append(Plain.CACHE)
    return options


def _spend_action(table: Table, answer: TurnOption) -> None:
    turn, action = table.state.turn, Action(answer.verb)
    table.scene.action = action
    if action in turn.again:
        turn.again.remove(action)
    else:
        turn.taken.append(answer.id if action is Action.PLOT else answer.verb)
    turn.done_this_pause = []
    if action is not Action.VOYAGE:
        turn.actions_left -= 1  # a voyage ends the turn, and a passage needs both actions (L33)


@effect(Again, gain=True)
def _again(table: Table, knight: Knight, again: Again) -> None:
    turn = table.state.turn
    if turn.seat == knight.seat:
        turn.actions_left += 1
        others = [taken for taken in turn.taken if taken.partition(":")[0] != again.again]
        if others == turn.taken:
            turn.again.append(again.again.value)
        turn.taken = others
        table.note(knight, events.ActionGained(again.again))


@effect(Bare.END_TURN)
def _lose_actions(table: Table, knight: Knight) -> None:
    turn = table.state.turn
    if turn.seat == knight.seat and turn.actions_left and not table.scene.voyage:
        turn.actions_left = 0
        table.note(knight, events.ActionsLost())
