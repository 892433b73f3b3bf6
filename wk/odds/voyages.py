"""What a route's symbols could do to a knight on a given ship (V9, V10, B2, W10)."""

from collections import defaultdict
from copy import copy
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from wk.game import Game
from wk.model import decisions, events
from wk.model.board import Route
from wk.model.box import Box
from wk.model.decisions import Decision
from wk.model.ids import Id
from wk.model.options import Option, TakeShip
from wk.model.scene import Scene
from wk.model.state import PASSAGE, Deck, Goods
from wk.model.stories import Story
from wk.model.terms import Pile, Text
from wk.odds.effort import effort_for, for_an_option
from wk.odds.rehearsal import Luck, Mark, Outcome, Rehearsal
from wk.odds.tolls import SeaDice, SeaToll
from wk.rules.core.table import Handful
from wk.rules.knight import payment, purse
from wk.rules.sea import sea_dice, ships, voyage
from wk.rules.sea.charter import board, offers


class CharterOdds(NamedTuple):
    dice: int
    rerolls: int
    water: tuple[int, int] | None
    """The least and the most that is owed; None in a game without water."""
    sinks: Fraction
    dehydrates: Fraction
    """The chance to owe more water than is held. Like `sinks`, it counts no rerolls."""
    sinks_at_best: Fraction
    dehydrates_at_best: Fraction
    """Each of these two chances assumes that all the rerolls are spent on lowering it."""
    purse: int
    """The barter value left after paying."""
    fare_back: int | None
    """The price of the cheapest ship that would fit next round, if the quay stays as it is."""

    @property
    def way_back(self) -> bool:
        return self.fare_back is not None and self.fare_back <= self.purse


class Passing(NamedTuple):
    """How the route's symbols went for one throw."""

    sinks: bool
    dehydrates: bool
    water: int


class Crossing(NamedTuple):
    """The odds of the route's symbols for a knight who has cast off."""

    dice: int
    rerolls: int
    water: set[int]
    risks: list[Fraction]
    """The four chances of `CharterOdds`, in its order."""


@for_an_option
def charter(
    game: Game, decision: Decision, option: Option, paying: tuple[Goods, ...] = ()
) -> CharterOdds | None:
    """The odds of sailing the chosen route on this ship, as far as the sea card."""
    if not (isinstance(decision, decisions.Charter) and isinstance(option, TakeShip)):
        return None
    route = decision.route
    trial = Rehearsal(game.table, decision.seat, effort_for(game), without_secrets(game.box))
    trial.state.decks[Pile.THREAT] = Deck()
    for goods in trial.own(paying):
        payment.hand_over(trial, trial.knight, goods)
    _board(trial, replace(option, cost=0) if paying else option)
    aboard = trial.mark()
    means, fare_back = purse.wealth(trial, trial.knight), _fare_back(trial, route)
    each = [
        (_crossing(trial), share)
        for share in trial.every_way(aboard, lambda: voyage.cast_off(trial, trial.knight, route))
    ]
    water = [owed for one, _ in each for owed in one.water]
    sinks, dehydrates, sinks_at_best, dehydrates_at_best = (
        sum((share * one.risks[nth] for one, share in each), Fraction()) for nth in range(4)
    )
    return CharterOdds(
        max(one.dice for one, _ in each),
        max(one.rerolls for one, _ in each),
        (min(water), max(water)) if game.table.uses_water else None,
        sinks,
        dehydrates,
        sinks_at_best,
        dehydrates_at_best,
        means,
        fare_back,
    )


@lru_cache(maxsize=4)
def without_secrets(box: Box) -> Box:
    """The box with its stories and Dehydration cards blank, as the player hasn't read them."""
    stories: dict[str, Story] = defaultdict(lambda: Story(Id(""), Text("")))
    dehydration = {name: replace(card, severe=()) for name, card in box.dehydration.items()}
    return replace(box, stories=stories, dehydration=dehydration)


def _board(trial: Rehearsal, offer: TakeShip) -> None:
    trial.play(board(trial, trial.knight, replace(offer, ship=copy(offer.ship))))


def _fare_back(trial: Rehearsal, route: Route) -> int | None:
    """The price of the cheapest ship that would fit at the route's far end next round."""
    knight = trial.knight
    trial.scene, knight.space = Scene(), route.far_end(knight.space)
    if knight.ship and knight.ship.card == PASSAGE:
        knight.ship = None
    ships.return_ships(trial)
    affordable, barred = offers(trial, knight)
    fitting = affordable + [one.option for one in barred if one.reason == "cannot-pay"]
    return min((one.cost for one in fitting if one.target != PASSAGE), default=None)


_sea_dice = lru_cache(maxsize=8)(SeaDice)
"""The ships of one decision mostly throw the same number of dice."""


def _crossing(trial: Rehearsal) -> Crossing:
    """Play the route's symbols until they ask for dice, and then once for each toll."""
    at_sea, count, rerolls = trial.mark(), 0, 0
    try:
        _pass_symbols(trial, at_sea, ())
    except Luck as luck:
        count, rerolls = len(luck.handful.dice), sea_dice.rerolls(trial, trial.knight)

    dice = _sea_dice(trial.box.numbers.sea_die, count, trial.effort)
    passings: dict[SeaToll, Passing] = {}
    for toll, faces in sorted(dice.samples.items()):
        fewer = passings.get(SeaToll(toll.breaches - 1, toll.water))
        # A ship that has sunk can take no further harm from one more breach.
        passings[toll] = fewer if fewer and fewer.sinks else _pass_symbols(trial, at_sea, faces)

    mishaps = [
        {toll for toll, one in passings.items() if one.sinks},
        {toll for toll, one in passings.items() if one.dehydrates},
    ]
    risks = [dice.risk(tolls, left) for left in (0, rerolls) for tolls in mishaps]
    return Crossing(count, rerolls, {one.water for one in passings.values()}, risks)


def _pass_symbols(trial: Rehearsal, start: Mark, faces: Outcome) -> Passing:
    """Play the route's symbols with one throw of its dice. Any other luck raises `Luck`."""
    trial.go_to(start)
    knight, trip, unthrown = trial.knight, trial.scene.voyage, [faces] if faces else []
    assert trip

    def luck(handful: Handful) -> Outcome:
        if not unthrown or handful.source != "sea-die":
            raise Luck(handful)
        return unthrown.pop()

    if not trial.cut_short:
        trial.play(voyage.at_sea(trial, knight, voyage.meet_symbols(trial, knight)), luck)
    spent = trial.befallen(events.WaterSpent)
    unpaid = 0 if trip.water_paid else voyage.water_owed(trial, knight, trip)
    return Passing(
        sinks=bool(trial.befallen(events.Sunk)),
        dehydrates=any(one.missing for one in spent),
        water=unpaid + sum(one.n + one.missing for one in spent),
    )
