"""Exact odds for the pending decision's options, as fractions. docs/odds.md says what they count.

Each function gives None for an option that it has nothing to say about, and changes nothing.
"""

from typing import assert_never

from wk.game import Game
from wk.model import decisions as d
from wk.model.options import Option
from wk.odds.fights import FightOdds, weapons
from wk.odds.rolls import RollOdds, test
from wk.odds.voyages import CharterOdds, charter

__all__ = ["CharterOdds", "FightOdds", "RollOdds", "charter", "of_option", "test", "weapons"]


def of_option(game: Game, option: Option) -> CharterOdds | FightOdds | RollOdds | None:
    """The odds of an option of the pending decision, of whichever kind it has."""
    # fmt: off
    match game.decision:
        case d.Charter():
            return charter(game, option)
        case d.ChooseWeapons():
            return weapons(game, option)
        case d.StartTest() | d.Parley() | d.Dilemma() | d.KeepRoll() | d.ChoosePush():
            return test(game, option)
        case d.NextAction() | d.Help():
            return test(game, option) if option.verb in ("plot", "help") else None
        case (
            d.DraftKnight() | d.DraftVehicle() | d.DraftGear() | d.ChoosePath()
            | d.ChooseSpace() | d.Payment() | d.ArrangeGear() | d.Overflow() | d.KeepSeaDice()
            | d.ReadOn() | d.PlaceToken() | d.BreakArmour() | d.ChooseRewards() | d.ChooseFinds()
            | d.UseAbility() | d.GainResource() | d.LoseResource() | d.LoseGear() | d.BreakGear()
            | d.MendGear() | d.CureInjury() | d.PatchShip() | d.ChooseUpgrade() | d.ChooseTask()
            | d.ClearRoute() | d.ChooseDeck() | d.KeepOnTop() | d.ChooseVisit() | d.Barter()
            | d.FreeWater() | d.AtTheQuack() | d.AtTheGarage() | d.AtTheCamp() | d.ProposeTrade()
            | d.Join() | d.FillCache() | d.ChooseSeat() | d.Listen() | d.ChooseStation()
            | d.ChooseScar() | d.ChooseKeepsake() | d.KeepUpgrade() | d.ChooseBuilding()
            | d.ChooseChapter()
            | d.Consent() | d.RefereeDecision() | None
        ):
            return None
        case unhandled:
            assert_never(unhandled)
    # fmt: on
