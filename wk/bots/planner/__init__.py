"""A bot that plays to win. docs/bots.md describes how it thinks.

It sees what a player sees: the position and the cards face up. It never reads the seed, a card
that is face down or a story that hasn't been told.
"""

from typing import assert_never

from wk.bots.planner import belongings, challenges, draft, journeys, sailing, shopping, turns
from wk.bots.planner.errands import Errand, choose_errand
from wk.bots.planner.mind import Advice, Mind, Reason, best
from wk.game import Game
from wk.model import decisions
from wk.model.decisions import Decision
from wk.model.options import Option, Plain

__all__ = ["Advice", "Planner", "Reason"]


class Planner:
    """Its own seed only varies the draft."""

    def __init__(self, game: Game, seed: int = 0) -> None:
        self._game, self._seed = game, seed
        self._errands: dict[int, Errand] = {}

    def decide(self, decision: Decision) -> Option:
        return self.advise(decision).option

    def advise(self, decision: Decision) -> Advice:
        """An option of the game's pending decision, and why."""
        if len(decision.options) == 1:
            return Advice(decision.options[0], Reason.ONLY_WAY)
        table = self._game.table
        if isinstance(decision, decisions.DraftKnight | decisions.DraftVehicle):
            return draft.advise(decision, self._seed)
        knight = table.state.knights[decision.seat]
        if isinstance(decision, decisions.DraftGear):
            return _think(Mind(table, knight, Errand()), decision)
        is_a_move = isinstance(decision, decisions.NextAction | decisions.ChooseSpace)
        if is_a_move or decision.seat not in self._errands:
            self._errands[decision.seat] = choose_errand(table, knight)
        return _think(Mind(table, knight, self._errands[decision.seat]), decision)


def _think(mind: Mind, decision: Decision) -> Advice:
    match decision:
        case decisions.DraftKnight() | decisions.DraftVehicle() | decisions.RefereeDecision():
            raise ValueError(f"{decision} isn't a knight's to think about")
        case decisions.DraftGear():
            return belongings.starting_gear(mind, decision)
        case decisions.ReadOn() | decisions.StartTest():
            return Advice(decision.options[0], Reason.ONLY_WAY)
        case decisions.NextAction():
            return turns.turn(mind, decision)
        case decisions.ChoosePath():
            return journeys.path(mind, decision)
        case decisions.ChooseSpace():
            return journeys.shift(mind, decision)
        case decisions.Charter():
            return sailing.ship(mind, decision)
        case decisions.KeepSeaDice():
            return sailing.sea_dice(mind, decision)
        case decisions.ClearRoute():
            return sailing.unblock(mind, decision)
        case decisions.PatchShip():
            return best(decision.options, lambda one: one.ship.breaches, Reason.SHIP)
        case decisions.Dilemma():
            return challenges.choose(mind, decision)
        case decisions.KeepRoll():
            return challenges.keep_roll(mind, decision)
        case decisions.ChoosePush():
            return challenges.push(mind, decision)
        case decisions.Parley():
            return challenges.parley(mind, decision)
        case decisions.ChooseWeapons():
            return challenges.wield(mind, decision)
        case decisions.BreakArmour():
            return challenges.armour(mind, decision)
        case decisions.PlaceToken():
            return challenges.token(mind, decision)
        case decisions.UseAbility():
            return challenges.use_ability(mind, decision)
        case decisions.KeepOnTop():
            return challenges.peek(mind, decision)
        case decisions.ChooseTask():
            return challenges.task(mind, decision)
        case decisions.ArrangeGear():
            return belongings.arrange(mind, decision)
        case decisions.Overflow():
            return belongings.overflow(mind, decision)
        case decisions.LoseResource() | decisions.LoseGear() | decisions.BreakGear():
            return belongings.give_up(mind, decision.options)
        case decisions.Payment():
            return belongings.pay(mind, decision)
        case decisions.GainResource():
            return belongings.gain(mind, decision)
        case decisions.ChooseRewards():
            return best(decision.options, lambda one: mind.gaining(one.loot), Reason.GAIN)
        case decisions.ChooseFinds():
            return belongings.finds(mind, decision)
        case decisions.MendGear():
            return belongings.mend(mind, decision)
        case decisions.ChooseUpgrade():
            return belongings.upgrade(mind, decision)
        case decisions.CureInjury():
            return belongings.cure(mind, decision)
        case decisions.ChooseDeck():
            return belongings.gear_deck(mind)
        case decisions.ProposeTrade():
            return Advice(Plain.CANCEL, Reason.NOTHING_MORE)
        case decisions.Consent():
            return belongings.consent(mind, decision)
        case decisions.ChooseVisit():
            return shopping.city(mind, decision)
        case decisions.Barter():
            return shopping.barter(mind, decision)
        case decisions.AtTheQuack() | decisions.AtTheGarage() | decisions.AtTheCamp():
            return shopping.care(mind, decision)
        case decisions.FreeWater():
            return Advice(Plain.DRINK, Reason.THIRST)
        case _:
            assert_never(decision)
