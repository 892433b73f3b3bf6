"""The adviser: a bot that plays to win and says why. docs/bots.md describes how it thinks.

It sees what a player sees, and remembers nothing, so a position always gets the same advice.
"""

from collections.abc import Iterable
from typing import assert_never
from weakref import WeakKeyDictionary

from wk.bots.planner import (
    belongings,
    cards,
    challenges,
    fights,
    finales,
    foresight,
    growth,
    homecoming,
    journeys,
    outlook,
    party,
    payments,
    sailing,
    shopping,
    turns,
)
from wk.bots.planner.errands import weigh
from wk.bots.planner.mind import Mind
from wk.bots.planner.worth import Advice, Candidate, Reason, explained, ranked
from wk.game import Game
from wk.model import decisions as d
from wk.model.decisions import Decision
from wk.model.options import MoveTo, Option, Plain, SailTo, TakeShip, Use
from wk.model.state import Goods
from wk.rules.core import luck

__all__ = ["Advice", "Candidate", "Planner", "Reason", "advice", "fare"]

_DRAFT_STREAM = 1 << 41
"""Far from the part of the seed's numbers that the game's own rolls use."""
_LATEST: WeakKeyDictionary[Game, tuple[Decision, Advice]] = WeakKeyDictionary()


def advice(game: Game) -> Advice:
    """The advice for the pending decision, worked out once for all who show or follow it."""
    decision = game.decision
    assert decision
    if game not in _LATEST or _LATEST[game][0] is not decision:
        _LATEST[game] = decision, Planner(game, game.state.setup.seed).advise(decision)
    return _LATEST[game][1]


def fare(game: Game, ship: TakeShip) -> tuple[Goods, ...]:
    """What it will advise paying with, if this ship is chartered."""
    assert game.decision
    return payments.baskets(game, game.state.knights[game.decision.seat], ship.cost)[0].basket


class Planner:
    """Its own seed only varies the draft."""

    def __init__(self, game: Game, seed: int = 0) -> None:
        self._game, self._seed = game, seed

    def decide(self, decision: Decision) -> Option:
        return self.advise(decision).option

    def advise(self, decision: Decision) -> Advice:
        """An option of the game's pending decision, and the reason for it."""
        if len(decision.options) == 1:
            return Advice(decision.options[0], Reason.ONLY_WAY)
        if isinstance(decision, d.DraftKnight | d.DraftVehicle):
            return Advice(self._by_lot(decision), Reason.DRAFT)
        if self._game.state.ending:
            return homecoming.advise(self._game, decision, self._seed)
        mind = Mind(self._game, self._game.state.knights[decision.seat])
        # A turn and a visit to a city each pick two things, and put them in an order of their own.
        in_order = list if isinstance(decision, d.NextAction | d.ChooseVisit) else ranked
        plans = in_order(_plans(mind, decision))
        best, others = plans[0], [*(plan.option for plan in plans), *decision.options]
        if rescue := foresight.rescue(self._game, decision, best, others):
            return rescue
        told = explained(*plans[:2])
        is_a_journey = isinstance(best.option, MoveTo | SailTo) and best.worth[Reason.WAY] > 0
        return told._replace(place=mind.errand.place) if is_a_journey else told

    def _by_lot(self, decision: d.DraftKnight | d.DraftVehicle) -> Option:
        """Knights and vehicles are picked by lot, so that simulated games try them all."""
        options, is_vehicle = decision.options, isinstance(decision, d.DraftVehicle)
        lot = luck.number(self._seed, _DRAFT_STREAM + 2 * decision.seat + is_vehicle)
        takes_the_usual_kit = is_vehicle and lot & 1
        return options[0 if takes_the_usual_kit else (lot >> 1) % len(options)]


def _plans(mind: Mind, decision: Decision) -> Iterable[Candidate]:
    table, knight, box = mind.table, mind.knight, mind.table.box
    match decision:
        case d.DraftKnight() | d.DraftVehicle() | d.RefereeDecision() | d.ReadOn() | d.StartTest():
            raise ValueError(f"{decision} has nothing to weigh")
        case (
            d.ChooseScar()
            | d.ChooseKeepsake()
            | d.KeepUpgrade()
            | d.ChooseBuilding()
            | d.ChooseChapter()
        ):
            raise ValueError(f"{decision} belongs to a homecoming")
        case d.NextAction():
            return turns.turn(mind, decision)
        case d.ChooseVisit():
            return shopping.city(mind, decision)
        case d.DraftGear():
            return belongings.starting_gear(mind, decision)
        case d.ChoosePath():
            return (Candidate(one, journeys.toll(mind, one.path)) for one in decision.options)
        case d.ChooseSpace():
            here = knight.space
            return (
                Candidate(one, outlook.progress(mind, one.target or here))
                for one in decision.options
            )
        case d.Charter():
            return (
                Candidate(one, sailing.passage(mind, decision.route, one))
                for one in decision.options
            )
        case d.KeepSeaDice():
            return sailing.sea_dice(mind, decision)
        case d.ClearRoute():
            return (Candidate(one, sailing.opening(mind, one.route)) for one in decision.options)
        case d.PatchShip():
            return (Candidate(one, Reason.SHIP.of(one.ship.breaches)) for one in decision.options)
        case d.Dilemma():
            return challenges.choose(mind, decision)
        case d.KeepRoll():
            return challenges.keep_roll(mind, decision)
        case d.ChoosePush():
            return challenges.push(mind, decision)
        case d.Parley():
            return challenges.parley(mind, decision)
        case d.ChooseWeapons():
            return fights.tactic(mind, decision)
        case d.BreakArmour():
            return challenges.armour(mind, decision)
        case d.PlaceToken():
            return challenges.token(mind, decision)
        case d.UseAbility(harm=harm):
            (use,) = decision.all_of(Use)
            return Candidate(use, challenges.of_an_ability(mind, use, harm)), Candidate(
                Plain.DECLINE
            )
        case d.KeepOnTop():
            return challenges.peek(mind, decision)
        case d.ChooseTask():
            notes = {one: box.tasks[one.target].bot for one in decision.options}
            return (
                Candidate(one, Reason.PLOT.of(weigh(table, knight, notes[one]))) for one in notes
            )
        case d.ArrangeGear():
            return belongings.arrange(mind, decision)
        case d.Overflow():
            return belongings.overflow(mind, decision)
        case d.LoseResource() | d.LoseGear():
            return (
                Candidate(one, belongings.giving_up(mind, [one.goods])) for one in decision.options
            )
        case d.BreakGear() | d.MendGear():
            return (
                Candidate(one, belongings.breaking_or_mending(mind, one.item))
                for one in decision.options
            )
        case d.Payment():
            return payments.pay(mind, decision)
        case d.GainResource():
            return (Candidate(one, mind.one_more(one.resource)) for one in decision.options)
        case d.ChooseRewards():
            return (Candidate(one, mind.gaining(one.loot)) for one in decision.options)
        case d.ChooseFinds():
            return belongings.finds(mind, decision)
        case d.ChooseUpgrade():
            return growth.upgrades(mind, decision)
        case d.CureInjury():
            return (
                Candidate(one, -cards.of_a_card(box, box.injuries[one.target]))
                for one in decision.options
            )
        case d.ChooseDeck():
            return belongings.gear_deck(mind)
        case d.ProposeTrade():
            return [Candidate(Plain.CANCEL, Reason.NO_TRADES.of(1))]
        case d.Consent():
            return belongings.consent(mind, decision)
        case d.Barter():
            return shopping.barter(mind, decision)
        case d.AtTheQuack() | d.AtTheGarage() | d.AtTheCamp():
            return shopping.care(mind, decision)
        case d.FreeWater():
            return [shopping.DRINK]
        case d.Help():
            return party.help_out(mind, decision)
        case d.Join():
            return party.join(mind, decision)
        case d.FillCache():
            return party.fill_cache(mind, decision)
        case d.ChooseSeat():
            return party.choose_seat(mind, decision)
        case d.Listen():
            return party.listen(mind, decision)
        case d.ChooseStation():
            return finales.choose_station(mind, decision)
        case _:
            assert_never(decision)
