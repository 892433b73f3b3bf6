"""What to do with a turn: the free things first, then the best pair of actions."""

from collections.abc import Iterator

from wk.bots.planner import belongings, challenges, journeys, outlook, shopping
from wk.bots.planner.errands import FARE, weigh
from wk.bots.planner.mind import FINDS, Advice, Mind, Plan, Reason, best
from wk.model import decisions
from wk.model.adventures import PlotAction
from wk.model.amounts import Supplies
from wk.model.effects import Trigger
from wk.model.keywords import Moment
from wk.model.options import Claim, Plain, SailTo, TakePlotAction, Use
from wk.model.terms import Action
from wk.rules.core.conditions import holds
from wk.rules.knight import purse, sources

MOMENTS = {Action.CAMP: Moment.CAMP, Action.CITY: Moment.CITY, Action.EXPLORE: Moment.EXPLORE}


def turn(mind: Mind, decision: decisions.NextAction) -> Advice:
    if free := next(_free_actions(mind, decision), None):
        return free
    rest = Plan(0, Advice(decision.options[-1], Reason.NOTHING_MORE))
    local = sorted([rest, *_local_actions(mind, decision)], key=lambda plan: -plan.worth)
    here, has_two = local[0], decision.actions_left > 1
    ways = journeys.plans(mind, decision, here.worth if has_two else None)
    journey = max(ways, key=lambda plan: plan.worth, default=rest)
    if not has_two:
        return max(here, journey, key=lambda plan: plan.worth).advice
    if isinstance(journey.advice.option, SailTo):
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


def _is_better_after(mind: Mind, journey: Plan, here: Plan) -> bool:
    """Whether the turn's other action is better taken where the move ends."""
    if here.worth <= 0:
        return True
    can_wait = here.advice.option is Plain.CAMP and mind.health > 4
    return can_wait or journeys.on_arrival(mind, journey.advice.option.target) > here.worth


def _rest_first(mind: Mind, local: list[Plan]) -> Plan:
    """Before a plot action, if the second action would be spent on resting or shopping anyway."""
    first, second = local[0], local[min(1, len(local) - 1)]
    is_plot = isinstance(first.advice.option, TakePlotAction)
    return second if is_plot and mind.health <= 3 and second.advice.reason is Reason.HEAL else first


def _free_actions(mind: Mind, decision: decisions.NextAction) -> Iterator[Advice]:
    if Plain.DRINK in decision.options:
        yield Advice(Plain.DRINK, Reason.THIRST)
    if Plain.ARRANGE in decision.options and belongings.is_badly_dressed(mind):
        yield Advice(Plain.ARRANGE, Reason.GEAR)
    free = [one for one in decision.all_of(TakePlotAction) if one.action.free]
    if wanted := [one for one in free if _plot_worth(mind, one.action) > 0]:
        yield best(wanted, lambda one: _plot_worth(mind, one.action), Reason.GOAL)
    for option in decision.all_of(Use):
        if challenges.of_an_ability(mind, option.ability) > 0.2:
            yield Advice(option, Reason.GAIN)
    claims = decision.all_of(Claim)
    if claims and _dares_a_story(mind, decision):
        yield best(claims, lambda one: bool(one.choice.when), Reason.STORY)


def _dares_a_story(mind: Mind, decision: decisions.NextAction) -> bool:
    """It may end the turn or worse, so the plot comes first, and a knight in a hurry passes."""
    if _triggered(mind, Moment.CLAIM) > 1 or (mind.table.adventure.scoring and mind.health >= 5):
        return mind.health >= 3
    has_work = any(_plot_worth(mind, one.action) > 3 for one in decision.all_of(TakePlotAction))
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


def _local_actions(mind: Mind, decision: decisions.NextAction) -> Iterator[Plan]:
    for option in decision.options:
        match option:
            case TakePlotAction(action=plot) if not plot.free:
                yield Plan(_plot_worth(mind, plot), Advice(option, Reason.GOAL))
                continue
            case Plain.CITY:
                worth, reason = shopping.city_worth(mind)
            case Plain.CAMP:
                worth, reason = shopping.camp_worth(mind)
            case Plain.EXPLORE:
                worth, reason = _explore_worth(mind), Reason.SUPPLIES
            case _:
                continue
        action = Action(option.verb)
        asked = mind.errand.asks_for(action)
        worth += asked + _triggered(mind, MOMENTS[action])
        yield Plan(worth, Advice(option, Reason.GOAL if asked else reason))


def _explore_worth(mind: Mind) -> float:
    price = mind.losing(Supplies(water=1)) if mind.table.uses_water else 0
    return (
        FINDS * mind.value
        + 0.5 * (mind.knight.water < mind.errand.water)
        - mind.knight.explored_here * price
        - 0.15 * mind.wounds(1)
    )
