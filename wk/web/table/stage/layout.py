"""How the table lays itself out for each kind of decision."""

from enum import Enum, auto
from typing import assert_never

from wk.model import decisions as d
from wk.model.options import Claim
from wk.session import shows_landed_blows
from wk.web.table.view import View


class Layout(Enum):
    DRAFT = auto()
    MAP = auto()
    """The answer is a place, so a small screen shows the map."""
    COUNTER = auto()
    """Its buttons are clicked several times running, so nothing above them may come and go."""
    STAGE = auto()


def layout(decision: d.Decision) -> Layout:
    # fmt: off
    match decision:
        case d.DraftKnight() | d.DraftVehicle() | d.DraftGear():
            return Layout.DRAFT
        case d.NextAction() | d.ChoosePath() | d.ChooseSpace() | d.Listen():
            return Layout.MAP
        case d.Barter() | d.ProposeTrade() | d.Payment() | d.ArrangeGear() | d.FillCache():
            return Layout.COUNTER
        case (
            d.Charter() | d.Overflow() | d.KeepSeaDice() | d.ReadOn() | d.Dilemma()
            | d.PlaceToken() | d.StartTest() | d.KeepRoll() | d.ChoosePush() | d.Parley()
            | d.ChooseWeapons() | d.BreakArmour() | d.ChooseRewards() | d.ChooseFinds()
            | d.UseAbility() | d.GainResource() | d.LoseResource() | d.LoseGear() | d.BreakGear()
            | d.MendGear() | d.CureInjury() | d.PatchShip() | d.ChooseUpgrade() | d.ChooseTask()
            | d.ClearRoute() | d.ChooseDeck() | d.KeepOnTop() | d.ChooseVisit() | d.FreeWater()
            | d.AtTheQuack() | d.AtTheGarage() | d.AtTheCamp() | d.Consent() | d.RefereeDecision()
            | d.Help() | d.Join() | d.ChooseSeat() | d.ChooseStation()
        ):
            return Layout.STAGE
        case _:
            assert_never(decision)
    # fmt: on


def focus(view: View) -> str:
    """The body's `data-focus`: what gets the space on a small screen."""
    decision = view.game.decision
    is_at_the_board = isinstance(decision, d.NextAction | d.ChooseStation)
    if view.at_the_finale and (is_at_the_board or shows_landed_blows(view.game)):
        return "finale"
    match decision and layout(decision):
        case None:
            return "ending"
        case Layout.DRAFT:
            return "draft"
        case Layout.MAP if decision and not decision.all_of(Claim):
            return "map"
    return "stage"
