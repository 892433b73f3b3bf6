"""A sound next step in First Crossing, simple enough for a newcomer to see why."""

from collections.abc import Callable
from fractions import Fraction
from heapq import heappop, heappush

from wk import odds
from wk.game import Game
from wk.model import decisions
from wk.model.board import Path, Route
from wk.model.decisions import Decision
from wk.model.options import MoveTo, Option, SailTo, TakeShip
from wk.model.state import Knight
from wk.odds.effort import for_an_option
from wk.rules.core.conditions import holds
from wk.rules.core.table import Table
from wk.rules.knight import abilities, purse
from wk.rules.land import movement, places
from wk.web.table.stage.advice import FARES_KEPT, WATER_FOR_A_TRIP, advise

LOW_HEALTH = 3
DAYS_AT_SEA = 6
"""What a voyage counts for, in points of driving, before its symbols."""
PLAIN = ("suggested", "continue", "roll", "take", "drink", "decline", "accept", "parley")


@for_an_option
def advice(game: Game, decision: Decision, _: Option) -> Option | None:
    if decision.seat >= len(game.state.knights):
        return None
    knight = game.state.knights[decision.seat]
    wanted = [*_wishes(game, decision, knight), *PLAIN]
    offered = {option.id: option for option in decision.options}
    return next((offered[one] for one in wanted if one in offered), decision.options[0])


def _wishes(game: Game, decision: Decision, knight: Knight) -> list[str]:
    """Option ids, the best first. Those that aren't on offer are passed over."""

    def best(worth: Callable[[Option], Fraction | int]) -> list[str]:
        return [max(decision.options, key=worth).id]

    table = game.table
    if suggestion := advise(table, decision):  # the table shows this one too
        return [suggestion.option]
    is_sound = abilities.health_left(table, knight) > LOW_HEALTH
    match decision:
        case decisions.NextAction():
            return _turn(table, decision, knight)
        case decisions.ChoosePath():
            return [min(decision.options, key=lambda option: _toll(option.path)).id]
        case decisions.ChooseVisit():
            market = ["visit:market"] if _would_buy_water(table, knight) else []
            return [*market, "visit:quack", *(["visit:garage"] if knight.damage else []), "done"]
        case decisions.AtTheQuack():
            return ["drink", *([] if decision.treatment_price else ["heal"]), "done"]
        case decisions.AtTheGarage():
            return [*(["repair"] if decision.points else []), "done"]
        case decisions.Charter():
            return [min(decision.options, key=lambda option: _risk(game, option)).id]
        case decisions.KeepRoll():
            rerolls = [one for one in decision.ids if one.startswith("reroll:")]
            push = odds.test(game, "push")
            return rerolls + (["push"] if is_sound and push and push.best else [])
        case decisions.Dilemma():
            return best(lambda option: _promise(game, option))
        case decisions.ChooseWeapons():
            return best(lambda option: _prospect(game, option))
    return []


def _would_buy_water(table: Table, knight: Knight) -> bool:
    thirsty = table.uses_water and knight.water < WATER_FOR_A_TRIP and table.state.water_pool > 0
    return thirsty and purse.wealth(table, knight) > FARES_KEPT * table.box.numbers.cutter.cost


def _risk(game: Game, ship: TakeShip) -> Fraction:
    chances = odds.charter(game, ship)
    if chances is None:
        return Fraction(ship.cost + 30)
    most_water = chances.water[1] if chances.water else 0
    cost: int = ship.cost + most_water + 3 * (not chances.way_back)
    return cost + 30 * chances.sinks + 5 * chances.dehydrates


def _promise(game: Game, choice: Option) -> Fraction:
    """A choice with no test is taken to be middling."""
    chances = odds.test(game, choice)
    return chances.best if chances else Fraction(1, 2)


def _prospect(game: Game, weapons: Option) -> Fraction:
    chances = odds.weapons(game, weapons)
    return chances.defeats if chances else Fraction(1, 2)


def _toll(path: Path) -> int:
    return path.fuel + path.water + 2 * (path.radiation + path.contamination + path.threats)


def _turn(table: Table, decision: Decision, knight: Knight) -> list[str]:
    options = decision.options
    wishes = ["drink", *(one.id for one in options if one.verb in ("plot", "claim"))]
    far = _distances(table, knight)
    here = far.get(knight.space, 0)
    routes = [one for one in decision.all_of(SailTo) if one.target in far]
    route = min(routes, key=lambda one: far[one.target] + _crossing(one.route), default=None)
    is_port = any(
        far.get(one.far_end(knight.space), here) + _crossing(one) <= here
        for one in places.routes_from(table, knight.space)
    )
    is_weak = abilities.health_left(table, knight) <= LOW_HEALTH

    if is_weak or (is_port and table.uses_water and knight.water < WATER_FOR_A_TRIP):
        wishes.append("city")
    if is_weak:
        wishes.append("camp")
    if route and is_port:
        wishes.append(route.id)
    moves = [one for one in decision.all_of(MoveTo) if far.get(one.target, here) < here]
    if moves and not is_port:
        wishes.append(
            min(moves, key=lambda one: 2 * far[one.target] + min(map(_toll, one.ways))).id
        )
    return [*wishes, "camp" if knight.wounds or knight.damage else "explore", "end-turn"]


def _crossing(route: Route) -> int:
    return DAYS_AT_SEA + 2 * len(route.symbols)


def _distances(table: Table, knight: Knight) -> dict[str, int]:
    """From each space to the nearest that the objective marks, by road and sea."""
    objective = next(one for one in table.adventure.objectives if holds(table, knight, one.when))
    hexes, visitor = table.box.land.hexes, knight.copy()
    costs = dict(movement.entry_costs(table, knight))
    waiting: list[tuple[int, str]] = []
    for visitor.space in (*hexes, *table.box.destinations) if objective.places else ():
        if holds(table, visitor, objective.places):
            heappush(waiting, (0, visitor.space))
    far: dict[str, int] = {}
    routes = places.routes(table)
    while waiting:
        points, space = heappop(waiting)
        if space in far:
            continue
        far[space] = points
        for route in routes:
            if space in route.ends:
                heappush(waiting, (points + _crossing(route), route.far_end(space)))
        if space in hexes and hexes[space].terrain in costs:
            for neighbour in hexes[space].neighbours:
                heappush(waiting, (points + costs[hexes[space].terrain], neighbour))
    return far
