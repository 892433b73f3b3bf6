"""What to do with a turn: the free things first, then the best pair of actions."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from wk.bots.planner import belongings, challenges, outlook, sailing, shopping
from wk.bots.planner.errands import FARE, weigh
from wk.bots.planner.mind import RADIATION, Advice, Mind, Reason, Thought, best, named
from wk.model.adventures import PlotAction
from wk.model.amounts import Supplies
from wk.model.decisions import Decision
from wk.model.effects import Trigger
from wk.model.keywords import Moment
from wk.model.terms import Action
from wk.rules import places, plots, purse, sources
from wk.rules.conditions import holds
from wk.rules.paths import Path

UNFINISHED = 0.45
"""Turns lost, on average, by a move that stops short of its port or goal."""
FINDS = 1.6
MOVES_WEIGHED = 6
MOMENTS = {Action.CAMP: Moment.CAMP, Action.CITY: Moment.CITY, Action.EXPLORE: Moment.EXPLORE}


class _Plan(NamedTuple):
    worth: float
    advice: Advice


def _turn(mind: Mind, decision: Decision) -> Advice:
    if free := next(_free_actions(mind, decision), None):
        return free
    rest = _Plan(0, Advice(decision.options[-1], Reason.NOTHING_MORE))
    local = sorted([rest, *_local_actions(mind, decision)], key=lambda plan: -plan.worth)
    here, has_two = local[0], decision.about["actions"] > 1
    journeys = [*_voyages(mind, decision), *_moves(mind, decision, here.worth if has_two else None)]
    journey = max(journeys, key=lambda plan: plan.worth, default=rest)
    if not has_two:
        return max(here, journey, key=lambda plan: plan.worth).advice
    if journey.advice.option.verb == "voyage":
        must_work = (
            purse.wealth(mind.table, mind.knight) < FARE or not mind.table.state.harbour.cutters
        )
        if here is rest or (must_work and journey.worth > here.worth + 1):
            return journey.advice if journey.worth > 0 else rest.advice
    elif journey.worth > sum(plan.worth for plan in local[:2]) and _is_better_after(
        mind, journey, here
    ):
        return journey.advice
    return _rest_first(mind, local).advice


def _is_better_after(mind: Mind, journey: _Plan, here: _Plan) -> bool:
    """Whether the turn's other action is better taken where the move ends."""
    if here.worth <= 0:
        return True
    can_wait = here.advice.option.verb == "camp" and mind.health > 4
    return can_wait or _on_arrival(mind, journey.advice.option.target) > here.worth


def _rest_first(mind: Mind, local: list[_Plan]) -> _Plan:
    """Before a plot action, if the second action would be spent on resting or shopping anyway."""
    first, second = local[0], local[min(1, len(local) - 1)]
    is_plot = first.advice.option.verb == "plot"
    return second if is_plot and mind.health <= 3 and second.advice.reason is Reason.HEAL else first


def _free_actions(mind: Mind, decision: Decision) -> Iterator[Advice]:
    if drink := named(decision, "drink"):
        yield Advice(drink, Reason.THIRST)
    if (arrange := named(decision, "arrange")) and belongings.is_badly_dressed(mind):
        yield Advice(arrange, Reason.GEAR)
    free = [one for one in decision.options if one.verb == "plot" and one.subject.free]
    if wanted := [one for one in free if _plot_worth(mind, one.subject) > 0]:
        yield best(wanted, lambda one: _plot_worth(mind, one.subject), Reason.GOAL)
    for option in decision.options:
        if option.verb == "use" and challenges.of_an_ability(mind, option.subject[1]) > 0.2:
            yield Advice(option, Reason.GAIN)
    claims = [one for one in decision.options if one.verb == "claim"]
    if claims and _dares_a_story(mind, decision):
        yield best(claims, lambda one: bool(one.subject.when), Reason.STORY)


def _dares_a_story(mind: Mind, decision: Decision) -> bool:
    """It may end the turn or worse, so the plot comes first, and a knight in a hurry passes."""
    if _triggered(mind, Moment.CLAIM) > 1 or (mind.table.adventure.scoring and mind.health >= 5):
        return mind.health >= 3
    has_work = any(
        one.verb == "plot" and _plot_worth(mind, one.subject) > 3 for one in decision.options
    )
    return (
        not has_work
        and not mind.errand.hurried
        and mind.health >= 5
        and mind.table.state.time_left > 4
    )


def _triggered(mind: Mind, moment: Moment) -> float:
    found: list[Trigger] = [one for _, one in sources.working(mind.table, mind.knight, moment)]
    ready = (one for one in found if holds(mind.table, mind.knight, one.when))
    return sum(max(0, challenges.of_an_ability(mind, one)) for one in ready)


def _plot_worth(mind: Mind, action: PlotAction) -> float:
    worth = weigh(mind.table, mind.knight, action.bot)
    if not worth:
        return 0
    # Its worth is net of a usual price, so only part of the cost counts again.
    return max(0.3 * worth, outlook.unseen(mind, action.do, worth)) - 0.3 * mind.paying(action.cost)


def _asked_for(mind: Mind, action: Action) -> float:
    return max((worth for wanted, worth in mind.errand.deeds if wanted == action), default=0)


def _local_actions(mind: Mind, decision: Decision) -> Iterator[_Plan]:
    for option in decision.options:
        match option.verb:
            case "plot" if not option.subject.free:
                yield _Plan(_plot_worth(mind, option.subject), Advice(option, Reason.GOAL))
                continue
            case "city":
                worth, reason = shopping.city_worth(mind)
            case "camp":
                worth, reason = shopping.camp_worth(mind)
            case "explore":
                worth, reason = _explore_worth(mind, again=option.subject), Reason.SUPPLIES
            case _:
                continue
        action = Action(option.verb)
        asked = _asked_for(mind, action)
        worth += asked + _triggered(mind, MOMENTS[action])
        yield _Plan(worth, Advice(option, Reason.GOAL if asked else reason))


def _explore_worth(mind: Mind, *, again: bool) -> float:
    price = mind.losing(Supplies(water=1)) if mind.table.uses_water else mind.wounds(1)
    return (
        FINDS * mind.value
        + 0.5 * (mind.knight.water < mind.errand.water)
        - again * price
        - 0.15 * mind.wounds(1)
    )


def _voyages(mind: Mind, decision: Decision) -> Iterator[_Plan]:
    way, here = mind.errand.way, mind.knight.space
    asked = _asked_for(mind, Action.VOYAGE)
    for option in decision.options:
        if option.verb == "voyage" and (
            asked or (here in way.by_sea and way.next[here] == option.target)
        ):
            worth = mind.turn + 0.5 * asked - sailing.danger(mind, option.subject)
            worth -= 0.2 * len(option.subject.symbols) * bool(asked)
            worth += 2 * (way.next.get(here) == option.target) * bool(asked)
            yield _Plan(worth, Advice(option, Reason.SAIL, mind.errand.place or option.target))


def _moves(mind: Mind, decision: Decision, other_action: float | None) -> Iterator[_Plan]:
    """With `other_action`, the worth of the best one here, the turn's second action is counted."""
    options = [one for one in decision.options if one.verb == "move"]
    if not options:
        return
    table, way, start = mind.table, mind.errand.way, mind.knight.space
    is_broke = mind.errand.fares and purse.wealth(table, mind.knight) < FARE
    if (
        start in way.by_sea
        and not is_broke
        and any(one.verb == "voyage" for one in decision.options)
    ):
        return
    asked, card = _asked_for(mind, Action.MOVE), 0.3 + sailing.card_danger(mind)
    before = _turns_left(mind, start)
    if not (asked or is_broke):
        nearest = sorted(options, key=lambda one: way.from_(one.target))
        options = nearest[:MOVES_WEIGHED] + [
            one for one in nearest[MOVES_WEIGHED:] if one.target in table.box.towns
        ]
    for option in options:
        is_city = places.is_city(table, option.target)
        worth = mind.turn * (before - _turns_left(mind, option.target)) - _toll(
            mind, _best_path(mind, option.subject)
        )
        worth += 0 if is_city else 0.6 * asked - card
        if is_broke:
            worth = 0.3 * worth + (0 if is_city else mind.turn)
        if other_action is not None:
            worth += max(other_action, _on_arrival(mind, option.target))
        elif is_city and mind.health <= 3:
            worth += 2
        yield _Plan(
            worth, Advice(option, Reason.SUPPLIES if is_broke else Reason.DRIVE, mind.errand.place)
        )


def _turns_left(mind: Mind, space: str) -> float:
    way = mind.errand.way
    turns = way.from_(space)
    if turns == inf:
        return 99 if way.turns else 0
    return turns + UNFINISHED * (space in way.next and space not in way.by_sea)


def _on_arrival(mind: Mind, space: str) -> float:
    """The best action that the knight could take on that space."""
    table, errand = mind.table, mind.errand
    is_city = places.is_city(table, space)
    worth = [0.0]
    if space == errand.place:
        visitor = mind.knight.as_if_at(space)
        offered = (one.subject for one, obstacle in plots.actions(table, visitor) if not obstacle)
        worth += [weigh(table, visitor, one.bot) for one in offered if not one.free]
        worth.append(errand.advice.worth if errand.advice.by else 0)
    if is_city and Action.CITY not in table.state.turn.taken:
        worth.append(shopping.city_worth(mind)[0])
    if not is_city:
        worth.append(FINDS * mind.value)
    if space in errand.way.by_sea and mind.knight.water >= errand.water - 1 and mind.health > 3:
        worth.append(mind.turn)
    return max(worth)


def _toll(mind: Mind, path: Path) -> float:
    harm = mind.wounds(path.contamination + path.radiation) * (RADIATION if path.radiation else 1)
    supplies = (
        mind.losing(Supplies(fuel=path.fuel, water=path.water)) if path.fuel or path.water else 0
    )
    return (
        harm
        + 0.75 * supplies
        + 0.5 * path.threats
        - _DELAY_COUNTED * (path.contamination + path.radiation + 0.6 * path.threats)
    )


_DELAY_COUNTED = 0.6
"""The way's own length already counts its dangers."""


def _best_path(mind: Mind, ways: Sequence[Path]) -> Path:
    return ways[0] if len(ways) == 1 else min(ways, key=lambda path: _toll(mind, path))


def _path(mind: Mind, decision: Decision) -> Advice:
    return best(decision.options, lambda one: -_toll(mind, one.subject), Reason.LEAST_LOSS)


def _shift(mind: Mind, decision: Decision) -> Advice:
    option = min(
        decision.options, key=lambda one: _turns_left(mind, one.target or mind.knight.space)
    )
    return Advice(option, Reason.DRIVE if option.target else Reason.NOTHING_MORE, mind.errand.place)


THOUGHTS: dict[str, Thought] = {"turn": _turn, "path": _path, "shift": _shift}
