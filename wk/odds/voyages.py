"""What a route's symbols could do to a knight on a given ship (V9, V10, B2, W10)."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache, partial
from math import comb
from typing import NamedTuple

from wk.game import Game
from wk.model import decisions, events
from wk.model.board import Route
from wk.model.box import Box
from wk.model.decisions import Decision
from wk.model.ids import Id
from wk.model.keywords import Moment, Stat
from wk.model.options import Option, TakeShip
from wk.model.scene import Scene, Voyage
from wk.model.state import PASSAGE
from wk.model.stories import Story
from wk.model.terms import Hazard, SeaResult, Text
from wk.odds.effort import MOST_REROLLS, Effort, Unreckonable, effort_for
from wk.odds.rehearsal import Rehearsal, for_an_option
from wk.rules.core import triggers
from wk.rules.core.table import Play
from wk.rules.knight import abilities, harm, payment, purse
from wk.rules.sea import ships, voyage
from wk.rules.sea.charter import offers


class CharterOdds(NamedTuple):
    dice: int
    rerolls: int
    water: tuple[int, int] | None
    """The least and the most that is owed; None in a game without water."""
    sinks: Fraction
    dehydrates: Fraction
    """That more water is owed than the knight holds. Both are for the dice as first rolled."""
    sinks_at_best: Fraction
    dehydrates_at_best: Fraction
    """Each of these two is with all the rerolls spent on avoiding that one thing."""
    purse: int
    """The barter value left after the suggested payment."""
    fare_back: int | None
    """The cheapest ship that would fit next round, if the quay stays as it is."""

    @property
    def way_back(self) -> bool:
        return self.fare_back is not None and self.fare_back <= self.purse


class Toll(NamedTuple):
    """What one face of the sea die, or a whole throw, comes to."""

    breaches: int = 0
    water: int = 0


TOLLS = {
    SeaResult.BREACH: Toll(breaches=1),
    SeaResult.TWO_BREACHES: Toll(breaches=2),
    SeaResult.WATER: Toll(water=1),
}
STEPS_PER_TOLL = 3


@for_an_option
def charter(game: Game, decision: Decision, option: Option) -> CharterOdds | None:
    """For a ship that can be chartered. The sea card and the threat tokens are yet to come."""
    if not (isinstance(decision, decisions.Charter) and isinstance(option, TakeShip)):
        return None
    route = decision.route
    trial = Rehearsal(game.table, decision.seat, effort_for(game), _untold(game.box))
    _board(trial, option)
    means, fare_back = purse.wealth(trial.table, trial.knight), _fare_back(trial.branch(), route)
    ways = trial.every_way(partial(_cast_off, route))
    each = [_crossing(at_sea, route) for at_sea, _ in ways]
    water = [owed for one in each for owed in one.water]
    sinks, dehydrates, sinks_at_best, dehydrates_at_best = (
        sum((share * risk for (_, share), risk in zip(ways, risks, strict=True)), Fraction())
        for risks in zip(*(one.risks for one in each), strict=True)
    )
    return CharterOdds(
        max(one.dice for one in each),
        max(one.rerolls for one in each),
        (min(water), max(water)) if game.table.uses_water else None,
        sinks,
        dehydrates,
        sinks_at_best,
        dehydrates_at_best,
        means,
        fare_back,
    )


@lru_cache(maxsize=4)
def _untold(box: Box) -> Box:
    """A story that is yet to be told is a secret, so it is left out as the sea card is."""
    return replace(box, stories=defaultdict(lambda: Story(Id(""), Text(""))))


class Crossing(NamedTuple):
    dice: int
    rerolls: int
    water: set[int]
    risks: list[Fraction]
    """In the order of `CharterOdds`."""


def _crossing(trial: Rehearsal, route: Route) -> Crossing:
    """What the route's dice do to a knight who has cast off."""
    table, knight = trial.table, trial.knight
    count = 0 if trial.cut_short else voyage.dice_to_roll(table, knight, route)
    awake = count and not knight.unconscious
    rerolls = max(0, abilities.bonus(table, knight, Stat.SEA_REROLLS)) if awake else 0
    spent = trial.befallen(events.WaterSpent)
    missed = sum(one.missing for one in spent)
    owed_already = missed + sum(one.n for one in spent)

    @cache
    def breached(breaches: int) -> Rehearsal:
        after = trial.branch()
        after.play(ships.breach(after.table, after.knight, breaches))
        return after

    @cache
    def sinks(toll: Toll) -> bool:
        return bool(breached(toll.breaches).befallen(events.Sunk))

    @cache
    def owed(toll: Toll) -> int:
        after = breached(toll.breaches)
        assert after.table.scene.voyage
        after.table.scene.voyage.rolled_water = toll.water
        return voyage.water_owed(after.table, after.knight, after.table.scene.voyage)

    def dehydrates(toll: Toll) -> bool:
        after = breached(toll.breaches).knight
        short = table.uses_water and not after.eliminated and owed(toll) > after.water
        return short or missed > 0

    die = tuple(Counter(TOLLS.get(one, Toll()) for one in table.box.numbers.sea_die).items())
    tolls = _tolls(die, count, trial.effort)
    trial.effort.spend(STEPS_PER_TOLL * len(tolls))
    mishaps: list[Callable[[Toll], bool]] = [sinks, dehydrates]
    as_rolled = [
        Fraction(sum(ways for toll, ways in tolls.items() if befalls(toll)), tolls.total())
        for befalls in mishaps
    ]
    at_best = [
        _risk(befalls, die, count, rerolls, trial.effort) if rerolls and 0 < risk < 1 else risk
        for befalls, risk in zip(mishaps, as_rolled, strict=True)
    ]
    water = {owed_already + owed(toll) for toll in tolls}
    return Crossing(count, rerolls, water, as_rolled + at_best)


def _board(trial: Rehearsal, offer: TakeShip) -> None:
    table, knight = trial.table, trial.knight
    trial.play(payment.pay(table, knight, offer.cost, "V5"))
    if offer.ship.card != PASSAGE:
        table.state.harbour.take(offer.ship)
    knight.ship = copy(offer.ship)


def _cast_off(route: Route, trial: Rehearsal) -> Play[None]:
    """Everything before the dice: it may knock the knight out, who then can't reroll (V12)."""
    table, knight = trial.table, trial.knight
    assert knight.ship
    table.scene.voyage = Voyage(route, knight.space, table.ship_card(knight.ship))
    table.scene.gear_locked, table.scene.waiting_threats = True, []
    knight.bound_for, knight.space = route.far_end(knight.space), ""
    yield from triggers.fire(table, knight, Moment.VOYAGE_START)
    yield from harm.irradiate(table, knight, route.count(Hazard.RADIATION))
    yield from harm.contaminate(table, knight, route.count(Hazard.CONTAMINATION))


def _fare_back(trial: Rehearsal, route: Route) -> int | None:
    table, knight = trial.table, trial.knight
    table.scene, knight.space = Scene(), route.far_end(knight.space)
    if knight.ship and knight.ship.card == PASSAGE:
        knight.ship = None
    ships.return_ships(table)
    affordable, barred = offers(table, knight)
    fitting = affordable + [one.option for one in barred if one.reason == "cannot-pay"]
    return min((one.cost for one in fitting if one.target != PASSAGE), default=None)


SeaDie = tuple[tuple[Toll, int], ...]
"""Each toll, and how many sides show it."""
Throw = tuple[int, ...]
"""How many dice show each of those tolls."""


def _total(die: SeaDie, throw: Throw) -> Toll:
    breaches = water = 0
    for (toll, _), dice in zip(die, throw, strict=True):
        breaches, water = breaches + toll.breaches * dice, water + toll.water * dice
    return Toll(breaches, water)


def _throws(die: SeaDie, count: int) -> Iterator[tuple[Throw, int]]:
    """Each throw, whatever the order of its dice, and in how many ways it comes up."""
    (_, sides), others = die[0], die[1:]
    if not others:
        yield (count,), sides**count
        return
    for dice in range(count + 1):
        these = comb(count, dice) * sides**dice
        yield from (((dice, *rest), these * ways) for rest, ways in _throws(others, count - dice))


@lru_cache(maxsize=8)
def _tolls(die: SeaDie, count: int, effort: Effort) -> Counter[Toll]:
    effort.spend(comb(count + len(die) - 1, count) * len(die))
    tolls: Counter[Toll] = Counter()
    for throw, ways in _throws(die, count):
        tolls[_total(die, throw)] += ways
    return tolls


def _risk(
    befalls: Callable[[Toll], bool], die: SeaDie, count: int, left: int, effort: Effort
) -> Fraction:
    """The chance of a mishap, when each of the rerolls that are left is spent on avoiding it."""
    if left > MOST_REROLLS:
        raise Unreckonable

    @cache
    def ways(throw: Throw, rerolls: int) -> int:
        effort.spend(len(die))
        if not befalls(_total(die, throw)):
            return 0
        if not rerolls:
            return 1
        effort.spend(len(die) ** 2)
        return min(
            sum(
                sides * ways(_turned(throw, old, new), rerolls - 1)
                for new, (_, sides) in enumerate(die)
            )
            for old, dice in enumerate(throw)
            if dice
        )

    total = sum(n * ways(throw, left) for throw, n in _throws(die, count))
    return Fraction(total, sum(sides for _, sides in die) ** (count + left))


def _turned(throw: Throw, old: int, new: int) -> Throw:
    return tuple(dice - (at == old) + (at == new) for at, dice in enumerate(throw))
