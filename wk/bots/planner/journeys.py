"""What each move and voyage on offer is worth: the turns that it saves, less its tolls."""

from collections.abc import Iterator
from math import inf

from wk.bots.planner import sailing, shopping
from wk.bots.planner.errands import FARE, weigh
from wk.bots.planner.mind import FINDS, RADIATION, Advice, Mind, Plan, Reason, best
from wk.model import decisions
from wk.model.amounts import Supplies
from wk.model.board import Path
from wk.model.options import MoveTo, SailTo
from wk.model.terms import Action
from wk.rules.adventure import plots
from wk.rules.knight import purse
from wk.rules.land import places

UNFINISHED = 0.45
"""Turns lost, on average, by a move that stops short of its port or goal."""
NO_WAY = 99
MOVES_WEIGHED = 6
"""Those that end nearest to the goal. Cities are weighed too."""
A_CARD = 0.3
"""What the card at the end of a move costs a healthy knight."""
SHELTER = 2
"""Of ending the turn in a city, to a knight who is badly hurt."""
ALREADY_COUNTED = 0.6
"""Of each danger on a path, as the way's length in turns includes its dangers."""


def plans(mind: Mind, decision: decisions.NextAction, other_action: float | None) -> Iterator[Plan]:
    """With `other_action`, the worth of the best one here, a move counts the turn's second too."""
    voyages, moves = decision.all_of(SailTo), decision.all_of(MoveTo)
    is_broke = bool(mind.errand.fares) and purse.wealth(mind.table, mind.knight) < FARE
    yield from _voyages(mind, voyages)
    if is_broke or not (voyages and mind.knight.space in mind.errand.way.by_sea):
        yield from _moves(mind, moves, other_action, is_broke=is_broke)


def _voyages(mind: Mind, options: list[SailTo]) -> Iterator[Plan]:
    way, here = mind.errand.way, mind.knight.space
    asked = mind.errand.asks_for(Action.VOYAGE)
    for option in options:
        is_on_the_way = way.next.get(here) == option.target
        if not (asked or (is_on_the_way and here in way.by_sea)):
            continue
        worth = mind.turn + 0.5 * asked - sailing.danger(mind, option.route)
        if asked:  # any route will do, so an easy or a useful one is best
            worth += 2 * is_on_the_way - 0.2 * len(option.route.symbols)
        yield Plan(worth, Advice(option, Reason.SAIL, mind.errand.place or option.target))


def _moves(
    mind: Mind, options: list[MoveTo], other_action: float | None, *, is_broke: bool
) -> Iterator[Plan]:
    """A knight who can't pay the fare leaves the city to scavenge."""
    table, errand = mind.table, mind.errand
    asked, before = errand.asks_for(Action.MOVE), _turns_left(mind, mind.knight.space)
    if not (asked or is_broke):
        nearest = sorted(options, key=lambda one: errand.way.from_(one.target))
        cities = [one for one in nearest[MOVES_WEIGHED:] if one.target in table.box.towns]
        options = nearest[:MOVES_WEIGHED] + cities
    for option in options:
        is_city = places.is_city(table, option.target)
        worth = mind.turn * (before - _turns_left(mind, option.target))
        worth -= min(_toll(mind, path) for path in option.ways)
        if not is_city:
            worth += 0.6 * asked - A_CARD - sailing.card_danger(mind)
        if is_broke:
            worth = 0.3 * worth + (0 if is_city else mind.turn)
        if other_action is not None:
            worth += max(other_action, on_arrival(mind, option.target))
        elif is_city and mind.health <= 3:
            worth += SHELTER
        reason = Reason.SUPPLIES if is_broke else Reason.DRIVE
        yield Plan(worth, Advice(option, reason, errand.place))


def _turns_left(mind: Mind, space: str) -> float:
    way = mind.errand.way
    turns = way.from_(space)
    if turns == inf:
        return NO_WAY if way.turns else 0
    return turns + UNFINISHED * (space in way.next and space not in way.by_sea)


def on_arrival(mind: Mind, space: str) -> float:
    """The worth of the best action that the knight could take on that space."""
    table, errand = mind.table, mind.errand
    worth = [0.0]
    if space == errand.place:
        visitor = mind.knight.as_if_at(space)
        offered = (one.action for one, obstacle in plots.actions(table, visitor) if not obstacle)
        worth += [weigh(table, visitor, one.bot) for one in offered if not one.free]
        worth.append(errand.advice.worth if errand.advice.by else 0)
    if not places.is_city(table, space):
        worth.append(FINDS * mind.value)
    elif Action.CITY not in table.state.turn.taken:
        worth.append(shopping.city_worth(mind)[0])
    if space in errand.way.by_sea and mind.knight.water >= errand.water - 1 and mind.health > 3:
        worth.append(mind.turn)
    return max(worth)


def _toll(mind: Mind, path: Path) -> float:
    harm = path.contamination + path.radiation
    toll = mind.wounds(harm) * (RADIATION if path.radiation else 1) + 0.5 * path.threats
    if path.fuel or path.water:
        toll += 0.75 * mind.losing(Supplies(fuel=path.fuel, water=path.water))
    return toll - ALREADY_COUNTED * (harm + 0.6 * path.threats)


def path(mind: Mind, decision: decisions.ChoosePath) -> Advice:
    return best(decision.options, lambda one: -_toll(mind, one.path), Reason.LEAST_LOSS)


def shift(mind: Mind, decision: decisions.ChooseSpace) -> Advice:
    here = mind.knight.space
    option = min(decision.options, key=lambda one: _turns_left(mind, one.target or here))
    return Advice(option, Reason.DRIVE if option.target else Reason.NOTHING_MORE, mind.errand.place)
