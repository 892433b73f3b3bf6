"""What a route's symbols could do to a knight on a given ship (V9, V10, B2, W10)."""

from collections import Counter
from collections.abc import Callable
from copy import copy
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from wk.game import Game
from wk.model.board import Route
from wk.model.decisions import Decision, Option
from wk.model.keywords import Moment, Stat
from wk.model.scene import Scene, Voyage
from wk.model.state import CUTTER, PASSAGE
from wk.model.terms import Hazard, SeaResult
from wk.odds.rehearsal import Rehearsal, for_an_option
from wk.rules import abilities, harm, payment, purse, ships, triggers, voyage
from wk.rules.charter import Offer, offers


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


@for_an_option
def charter(game: Game, decision: Decision, option: Option) -> CharterOdds | None:
    """For a ship that can be chartered. The sea card and the threat tokens are yet to come."""
    if not isinstance(option.subject, Offer):
        return None
    route: Route = decision.about["route"]
    trial = Rehearsal(game.table, decision.seat)
    table, knight = trial.table, trial.knight
    _board(trial, option.subject)
    means, fare_back = purse.wealth(table, knight), _fare_back(trial.branch(), route)
    _cast_off(trial, route)
    count = 0 if trial.cut_short else voyage.dice_to_roll(table, knight, route)
    awake = count and not knight.unconscious
    rerolls = max(0, abilities.bonus(table, knight, Stat.SEA_REROLLS)) if awake else 0

    @cache
    def breached(breaches: int) -> Rehearsal:
        after = trial.branch()
        after.play(ships.breach(after.table, after.knight, breaches))
        return after

    @cache
    def sinks(toll: Toll) -> bool:
        return any(event.kind == "sunk" for event in breached(toll.breaches).table.journal)

    @cache
    def owed(toll: Toll) -> int:
        after = breached(toll.breaches)
        assert after.table.scene.voyage
        after.table.scene.voyage.rolled_water = toll.water
        return voyage.water_owed(after.table, after.knight, after.table.scene.voyage)

    def dehydrates(toll: Toll) -> bool:
        alive = not breached(toll.breaches).knight.eliminated
        return table.uses_water and alive and owed(toll) > knight.water

    die = Counter(TOLLS.get(result, Toll()) for result in game.box.numbers.sea_die)
    water = [owed(_total(throw)) for throw in _throws(die, count)]
    as_rolled = _risk(sinks, die, count, 0), _risk(dehydrates, die, count, 0)
    return CharterOdds(
        count,
        rerolls,
        (min(water), max(water)) if table.uses_water else None,
        *as_rolled,
        _risk(sinks, die, count, rerolls) if rerolls else as_rolled[0],
        _risk(dehydrates, die, count, rerolls) if rerolls else as_rolled[1],
        means,
        fare_back,
    )


def _board(trial: Rehearsal, offer: Offer) -> None:
    table, knight = trial.table, trial.knight
    trial.play(payment.pay(table, knight, offer.cost, "V5"))
    harbour = table.state.harbour
    harbour.quay = [None if ship == offer.ship else ship for ship in harbour.quay]
    harbour.cutters -= offer.ship.card == CUTTER
    knight.ship = copy(offer.ship)


def _cast_off(trial: Rehearsal, route: Route) -> None:
    """Everything before the dice: it may knock the knight out, who then can't reroll (V12)."""
    table, knight = trial.table, trial.knight
    assert knight.ship
    table.scene.voyage = Voyage(route, knight.space, table.ship_card(knight.ship))
    table.scene.gear_locked, table.scene.waiting_threats = True, []
    knight.bound_for, knight.space = route.far_end(knight.space), ""
    trial.play(triggers.fire(table, knight, Moment.VOYAGE_START))
    trial.play(harm.irradiate(table, knight, route.count(Hazard.RADIATION)))
    trial.play(harm.contaminate(table, knight, route.count(Hazard.CONTAMINATION)))


def _fare_back(trial: Rehearsal, route: Route) -> int | None:
    table, knight = trial.table, trial.knight
    table.scene, knight.space = Scene(), route.far_end(knight.space)
    if knight.ship and knight.ship.card == PASSAGE:
        knight.ship = None
    ships.return_ships(table)
    affordable, barred = offers(table, knight)
    fitting = affordable + [one.option for one in barred if one.reason == "cannot-pay"]
    return min((one.subject.cost for one in fitting if one.target != PASSAGE), default=None)


Throw = tuple[Toll, ...]


def _total(throw: Throw) -> Toll:
    return Toll(sum(toll.breaches for toll in throw), sum(toll.water for toll in throw))


def _throws(die: Counter[Toll], count: int) -> Counter[Throw]:
    """In how many ways each throw comes up, whatever the order of its dice."""
    throws: Counter[Throw] = Counter({(): 1})
    for _ in range(count):
        before, throws = throws, Counter()
        for throw, ways in before.items():
            for toll, sides in die.items():
                throws[tuple(sorted((*throw, toll)))] += ways * sides
    return throws


def _risk(befalls: Callable[[Toll], bool], die: Counter[Toll], count: int, left: int) -> Fraction:
    """The chance of a mishap, when each of the rerolls that are left is spent on avoiding it."""
    sides = die.total()

    @cache
    def ways(throw: Throw, rerolls: int) -> int:
        if not befalls(_total(throw)):
            return 0
        others = {throw[:at] + throw[at + 1 :] for at in range(count)} if rerolls else set()
        return min(
            (
                sum(n * ways(tuple(sorted((*rest, toll))), rerolls - 1) for toll, n in die.items())
                for rest in others
            ),
            default=1,
        )

    total = sum(n * ways(throw, left) for throw, n in _throws(die, count).items())
    return Fraction(total, sides ** (count + left))
