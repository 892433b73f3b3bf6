"""What each move and voyage on offer is worth: the turns that it saves, less its tolls."""

from collections.abc import Iterator

from wk.bots.planner import outlook, sailing, shopping
from wk.bots.planner.errands import FARE, weigh
from wk.bots.planner.mind import FINDS, RADIATION, Mind
from wk.bots.planner.worth import Candidate, Reason, Worth
from wk.model import decisions
from wk.model.amounts import Supplies
from wk.model.board import Path
from wk.model.options import MoveTo, SailTo
from wk.model.terms import Action
from wk.rules.adventure import plots
from wk.rules.knight import purse
from wk.rules.land import movement, places, side_trips

MOVES_WEIGHED = 6
"""Only this many moves are weighed, those nearest to the goal, and any to a city or a side trip."""
A_CARD = 0.3
"""What a move's card costs a healthy knight."""
SHELTER = 2
"""What ending the turn in a city is worth to a knight who is badly hurt."""
SIDE_TRIP = 0.45
"""The share of a side trip's promise that is counted on."""
ALREADY_COUNTED = 0.6
"""The part of each danger on a path that the way's length in turns already includes."""


def plans(
    mind: Mind, decision: decisions.NextAction, best_here: Worth | None
) -> Iterator[Candidate]:
    """Given `best_here`, a move also counts by how much the next action is better at its end."""
    voyages, moves = decision.all_of(SailTo), decision.all_of(MoveTo)
    is_broke = bool(mind.errand.fares) and purse.wealth(mind.table, mind.knight) < FARE
    yield from _voyages(mind, voyages)
    if is_broke or not (voyages and mind.knight.space in mind.errand.way.by_sea):
        yield from _moves(mind, moves, best_here, is_broke=is_broke)


def _voyages(mind: Mind, options: list[SailTo]) -> Iterator[Candidate]:
    way, here = mind.errand.way, mind.knight.space
    asked = mind.errand.asks_for(Action.VOYAGE)
    for option in options:
        is_on_the_way = way.next.get(here) == option.target
        if asked:  # any route will do, so an easy or a useful one is best
            worth = Reason.PLOT.of(mind.turn + 0.5 * asked) + Reason.WAY.of(2 * is_on_the_way)
            worth += Reason.TROUBLE.of(-0.2 * len(option.route.symbols))
        elif is_on_the_way and here in way.by_sea:
            worth = Reason.WAY.of(mind.turn)
        else:
            continue
        yield Candidate(option, worth + sailing.danger(mind, option.route))


def _moves(
    mind: Mind, options: list[MoveTo], best_here: Worth | None, *, is_broke: bool
) -> Iterator[Candidate]:
    """A knight who can't pay the fare leaves the city to scavenge."""
    table, errand = mind.table, mind.errand
    asked = errand.asks_for(Action.MOVE)
    trips = _side_trips(mind)
    if not (asked or is_broke):
        nearest = sorted(options, key=lambda one: errand.way.from_(one.target))
        stops = {*table.box.towns, *trips}
        further = [one for one in nearest[MOVES_WEIGHED:] if one.target in stops]
        options = nearest[:MOVES_WEIGHED] + further
    for option in options:
        is_city = places.is_city(table, option.target)
        worth = outlook.progress(mind, option.target)
        worth += max(toll(mind, path) + _already_counted(path) for path in option.ways)
        worth += Reason.SIDE_TRIP.of(trips.get(option.target, 0))
        if not is_city or all(movement.outskirts(table, mind.knight, way) for way in option.ways):
            worth += Reason.PLOT.of(0.6 * asked) + Reason.TROUBLE.of(-A_CARD)
            worth += 0.8 * sailing.fright(mind, 1)
        if is_broke:
            worth = 0.3 * worth + Reason.FINDS.of(0 if is_city else mind.turn)
        if best_here:
            worth += Reason.ARRIVAL.of(max(0, on_arrival(mind, option.target) - best_here.total))
        elif is_city and mind.health <= 3:
            worth += Reason.ARRIVAL.of(SHELTER)
        yield Candidate(option, worth)


def _side_trips(mind: Mind) -> dict[str, float]:
    """By space, what a rumour or landmark there promises. It counts for less as the game ends."""
    table = mind.table
    share = SIDE_TRIP * (mind.health > 3) * min(1, table.state.time_left / 6)
    return {
        space: share * weigh(table, mind.knight, table.box.encounters[scene].bot)
        for scene, space in side_trips.waiting(table, mind.knight).items()
    }


def on_arrival(mind: Mind, space: str) -> float:
    """The worth of the best action that the knight could take on that space."""
    table, errand = mind.table, mind.errand
    worth = [0.0]
    if space == errand.place:
        visitor = mind.knight.as_if_at(space)
        offered = (one.action for one, obstacle in plots.actions(table, visitor) if not obstacle)
        worth += [weigh(table, visitor, one.bot) for one in offered if not one.free]
        worth.append(errand.note.worth if errand.note.by else 0)
    if not places.is_city(table, space):
        worth.append(FINDS * mind.value)
    elif Action.CITY not in table.state.turn.taken:
        worth.append(shopping.city_worth(mind).total)
    if space in errand.way.by_sea and mind.knight.water >= errand.water - 1 and mind.health > 3:
        worth.append(mind.turn)
    return max(worth)


def toll(mind: Mind, path: Path) -> Worth:
    harm = mind.wounds(path.contamination + path.radiation)
    worth = (RADIATION if path.radiation else 1) * harm + Reason.TROUBLE.of(-0.5 * path.threats)
    if path.fuel or path.water:
        worth += 0.75 * mind.losing(Supplies(fuel=path.fuel, water=path.water))
    return worth


def _already_counted(path: Path) -> Worth:
    dangers = path.contamination + path.radiation + 0.6 * path.threats
    return Reason.WAY.of(ALREADY_COUNTED * dangers)
