"""What to do with a turn: the free things first, then the best pair of actions."""

from collections.abc import Iterator

from wk.bots.planner import belongings, challenges, finales, journeys, outlook, party, shopping
from wk.bots.planner.errands import FARE, weigh
from wk.bots.planner.mind import FINDS, Mind
from wk.bots.planner.worth import NOTHING, Candidate, Reason, Worth, ranked, total
from wk.model import decisions
from wk.model.adventures import PlotAction
from wk.model.amounts import Supplies
from wk.model.keywords import Moment
from wk.model.options import Claim, Plain, Radio, SailTo, TakePlotAction, Use
from wk.model.terms import Action
from wk.rules.core.conditions import holds
from wk.rules.knight import purse, sources

REST = Candidate(Plain.END_TURN)


def turn(mind: Mind, decision: decisions.NextAction) -> list[Candidate]:
    """The chosen plan, then the one that it takes the place of, and then any others."""
    if free := next(_free_actions(mind, decision), None):
        return [free]
    if mind.knight.in_finale:
        return finales.turn(mind, decision, _plot_worth)
    local = ranked([REST, *_local_actions(mind, decision)])
    if decision.actions_left < 2:
        return ranked([*local, *journeys.plans(mind, decision, None)])
    here, second = [*local, REST][:2]
    journey, *_ = *ranked(journeys.plans(mind, decision, here.worth)), REST
    if isinstance(journey.option, SailTo):
        # A voyage ends the turn, so it comes second, unless it may need both actions (L33).
        is_poor = purse.wealth(mind.table, mind.knight) < FARE
        may_need_both = is_poor or not mind.table.state.harbour.cutters
        if here is REST or (may_need_both and journey.worth.total > here.worth.total + 1):
            return ranked([*local, journey])
    elif second.worth < journey.worth and _is_better_after(mind, journey, here):
        return [journey, second, *local]
    is_weak = isinstance(here.option, TakePlotAction) and mind.health <= 3
    if is_weak and second.worth[Reason.HEALTH] > second.worth.total / 2 > 0:
        return [*local[1:], here]  # both will be done this turn, and healing first is safer
    return ranked([*local, journey]) if journey.worth < here.worth else local


def _is_better_after(mind: Mind, journey: Candidate, here: Candidate) -> bool:
    """Whether the turn's other action is better taken where the move ends."""
    if Action.MOVE in mind.table.state.turn.again and here.worth < journey.worth:
        return True  # to leave room for the second move
    can_wait = here is REST or (here.option is Plain.CAMP and mind.health > 4)
    return can_wait or journeys.on_arrival(mind, journey.option.target) > here.worth.total


def _free_actions(mind: Mind, decision: decisions.NextAction) -> Iterator[Candidate]:
    if Plain.DRINK in decision.options:
        yield shopping.DRINK
    if Plain.ARRANGE in decision.options and belongings.is_badly_dressed(mind):
        yield Candidate(Plain.ARRANGE, Reason.GEAR.of(1))
    free = [one for one in decision.all_of(TakePlotAction) if one.action.free]
    plots = ranked(Candidate(one, _plot_worth(mind, one.action)) for one in free)
    yield from (plan for plan in plots if plan.worth.total > 0)
    uses = (Candidate(one, challenges.of_an_ability(mind, one)) for one in decision.all_of(Use))
    yield from (plan for plan in uses if plan.worth.total > 0.2)
    if (claims := decision.all_of(Claim)) and _dares_a_story(mind, decision):
        yield Candidate(max(claims, key=lambda one: bool(one.choice.when)), Reason.STORY.of(1))
    if Plain.CACHE in decision.options and (spare := party.spare_for_a_cache(mind, mind.knight)):
        yield Candidate(Plain.CACHE, spare.worth)


def _dares_a_story(mind: Mind, decision: decisions.NextAction) -> bool:
    """It may end the turn or worse, so the plot comes first, and a knight in a hurry passes."""
    is_fit = mind.health >= 4
    if _triggered(mind, Moment.CLAIM).total > 1 or (mind.table.adventure.scoring and is_fit):
        return mind.health >= 3
    plots = decision.all_of(TakePlotAction)
    has_work = any(_plot_worth(mind, one.action).total > 3 for one in plots)
    is_pressed = mind.errand.hurried and mind.table.state.time_left <= 2
    return is_fit and not (has_work or is_pressed)


def _triggered(mind: Mind, moment: Moment) -> Worth:
    """What the knight's abilities would bring at that moment."""
    return total(
        max(NOTHING, challenges.of_an_ability(mind, Use("", source, trigger)))
        for source, trigger in sources.working(mind.table, mind.knight, moment)
        if holds(mind.table, mind.knight, trigger.when)
    )


def _plot_worth(mind: Mind, action: PlotAction) -> Worth:
    note = weigh(mind.table, mind.knight, action.bot)
    if not note:
        return NOTHING
    prize, cost = outlook.noted(mind, note, action.do), mind.paying(action.cost)
    # A note allows for a usual price, so only part of it counts again. The last weapon is no part.
    cost = 0.3 * cost + Reason.WEAPON.of(cost[Reason.WEAPON])
    return max(0.3 * prize, outlook.unseen(mind, action.do, prize)) + cost


def _local_actions(mind: Mind, decision: decisions.NextAction) -> Iterator[Candidate]:
    for option in decision.options:
        match option:
            case TakePlotAction(action=plot) if not plot.free:
                yield Candidate(option, _plot_worth(mind, plot))
                continue
            case Radio(partner=partner):
                yield Candidate(option, party.of_a_call(mind, partner))
                continue
            case Plain.CITY:
                worth = shopping.city_worth(mind)
                worth += Reason.WATER.of(3 * worth[Reason.WATER] * mind.errand.relaxed)
            case Plain.CAMP:
                worth = shopping.camp_worth(mind)
            case Plain.EXPLORE:
                worth = _explore_worth(mind)
            case _:
                continue
        asked = Reason.PLOT.of(mind.errand.asks_for(Action(option.verb)))
        yield Candidate(option, worth + asked + _triggered(mind, Moment(option.verb)))


def _explore_worth(mind: Mind) -> Worth:
    finds = Reason.FINDS.of(FINDS * mind.value + 0.5 * (mind.knight.water < mind.errand.water))
    water = mind.losing(Supplies(water=mind.knight.explored_here))
    return finds + water + 0.15 * mind.wounds(1)
