"""A knight's turn: two actions, with a pause before, between and after them (L3)."""

from collections.abc import Callable

from wk.model.decisions import Barred, Option
from wk.model.effects import Again
from wk.model.keywords import Bare, Moment
from wk.model.state import Knight
from wk.model.terms import Action
from wk.rules.adventure import plots
from wk.rules.core import triggers
from wk.rules.core.effects import effect
from wk.rules.core.table import Play, Table
from wk.rules.knight import cargo, harm, trade, water
from wk.rules.land import camp, city, explore, movement
from wk.rules.sea import destinations, voyage

END_TURN, ARRANGE, DRINK, CAMP = map(Option, ("end-turn", "arrange", "drink", "camp"))
ACTIONS: dict[str, Callable[[Table, Knight], list[Option] | Barred]] = {
    "voyage": voyage.voyages,
    "city": city.visits,
    "explore": explore.explorations,
    "camp": lambda _table, _knight: [CAMP],
    "move": movement.moves,
}
NONE_LEFT = [Barred(Option(action), "no-actions-left", "L3") for action in ACTIONS]
TAKEN = {action: Barred(Option(action), "already-taken", "L3") for action in ACTIONS}
_ACTION_NAMED = {action.value: action for action in Action}


def start_turn(table: Table, knight: Knight) -> Play[None]:
    turn = table.state.turn
    if knight.eliminated or knight.lost_in_round == table.state.round:
        return
    table.note("turn", knight, "L3")
    if knight.is_lost:
        yield from voyage.wash_ashore(table, knight)
        return
    if knight.unconscious:
        turn.actions_left -= 1
        yield from harm.come_round(table, knight, "L25")
        yield from destinations.glance(table, knight, "P4")
    yield from triggers.fire(table, knight, Moment.TURN_START)


def is_turn_over(table: Table, knight: Knight) -> bool:
    """Falling unconscious (L24), becoming Lost (B4) and arriving (V13) each end it."""
    out = knight.unconscious or knight.eliminated or knight.lost_in_round > 0
    return out or knight.voyage_token or table.state.turn.over


def pause(table: Table, knight: Knight) -> Play[None]:
    """Offer everything that the knight can do now, and do one of those things."""
    turn = table.state.turn
    options, barred = _choices(table, knight)
    # Put even if only its end is left: else the click meant for that would end the next turn.
    answer = yield from table.put(knight.seat, "turn", options, barred, actions=turn.actions_left)
    turn.done_this_pause.append(answer.id)
    match answer.verb:
        case "end-turn":
            turn.over = True
        case "claim":
            yield from destinations.claim(table, knight, answer.subject)
        case "plot" if answer.subject.free:
            turn.taken.append(answer.id)
            yield from plots.take(table, knight, answer.subject)
        case "drink":
            water.drink(table, knight)
        case "use":
            yield from triggers.use(table, knight, *answer.subject)
        case "arrange":
            yield from cargo.arrange(table, knight)
        case "trade":
            yield from trade.trade(table, knight, answer.subject)
        case _:
            yield from _act(table, knight, answer)


def _choices(table: Table, knight: Knight) -> tuple[list[Option], list[Barred]]:
    options, barred = destinations.choices(table, knight)
    _add_plots(table, knight, options, barred)
    _add_actions(table, knight, options, barred)
    options += _free_actions(table, knight)
    options.append(END_TURN)
    return options, barred


def _add_plots(table: Table, knight: Knight, options: list[Option], barred: list[Barred]) -> None:
    turn = table.state.turn
    for option, obstacle in plots.actions(table, knight):
        is_free = option.subject.free
        if not (is_free or turn.actions_left):
            barred.append(Barred(option, "no-actions-left", "L3"))
        elif option.id in turn.taken:
            barred += [] if is_free else [Barred(option, "already-taken", "L3")]
        elif obstacle:
            barred.append(Barred(option, obstacle, "L3"))
        else:
            options.append(option)


def _add_actions(table: Table, knight: Knight, options: list[Option], barred: list[Barred]) -> None:
    turn = table.state.turn
    if not turn.actions_left:
        barred += NONE_LEFT
        return
    for action, ways_to_take in ACTIONS.items():
        if action in turn.taken:
            barred.append(TAKEN[action])
        elif isinstance(ways := ways_to_take(table, knight), Barred):
            barred.append(ways)
        else:
            options += ways
            if action == "voyage":
                barred += voyage.closed_routes(table, knight)


def _free_actions(table: Table, knight: Knight) -> list[Option]:
    done = table.state.turn.done_this_pause
    options = [DRINK] if water.can_drink(knight) else []
    options += triggers.usable(table, knight, Moment.PAUSE)
    options += trade.partners(table, knight, done)
    if knight.gear and "arrange" not in done:
        options.append(ARRANGE)
    return options


def _act(table: Table, knight: Knight, answer: Option) -> Play[None]:
    turn, action = table.state.turn, answer.verb
    table.scene.action = _ACTION_NAMED[action]
    if action in turn.again:
        turn.again.remove(action)
    else:
        turn.taken.append(answer.id if action == "plot" else action)
    turn.done_this_pause = []
    if action != "voyage":
        turn.actions_left -= 1  # a voyage ends the turn, and a passage needs both actions (L33)
    match action:
        case "move":
            return movement.drive(table, knight, answer.subject)
        case "voyage":
            return voyage.sail(table, knight, answer.subject)
        case "explore":
            return explore.explore(table, knight)
        case "camp":
            return camp.camp(table, knight)
        case "city":
            return city.visit_city(table, knight)
        case _:
            return plots.take(table, knight, answer.subject)


@effect(Again, gain=True)
def _again(table: Table, knight: Knight, again: Again) -> None:
    turn = table.state.turn
    if turn.seat == knight.seat:
        turn.actions_left += 1
        others = [taken for taken in turn.taken if Option(taken).verb != again.again]
        if others == turn.taken:
            turn.again.append(again.again.value)
        turn.taken = others
        table.note("again", knight, action=again.again.value)


@effect(Bare.END_TURN)
def _lose_actions(table: Table, knight: Knight) -> None:
    turn = table.state.turn
    if turn.seat == knight.seat and turn.actions_left and not table.scene.voyage:
        turn.actions_left = 0
        table.note("actions-lost", knight)
