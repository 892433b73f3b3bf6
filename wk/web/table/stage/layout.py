"""How the table lays itself out for each kind of decision."""

from enum import StrEnum, auto
from typing import assert_never

from wk.model import decisions as d
from wk.model.options import Claim
from wk.session import people, shows_landed_blows
from wk.web.table.view import View


class Layout(StrEnum):
    """The body's `data-layout`."""

    MAP = auto()
    """The answer is a place, so the map has the middle, and the stage is a column beside it."""
    FINALE = auto()
    """The same, with a finale's board for the map."""
    STORY = auto()
    """A picture over what is told and the options."""
    FIGHT = auto()
    """The same, with tactics that are laid out like a hand of cards."""
    REWARD = auto()
    """A few whole cards to pick from, beside the picture."""
    COUNTER = auto()
    """A long list beside the picture. It is clicked many times running, so it must stay put."""
    DRAFT = auto()
    ENDING = auto()

    @property
    def is_scene(self) -> bool:
        """Whether the stage covers the map."""
        return self not in (Layout.MAP, Layout.FINALE)


def of_decision(decision: d.Decision) -> Layout:
    # fmt: off
    match decision:
        case d.DraftKnight() | d.DraftVehicle() | d.DraftGear():
            return Layout.DRAFT
        case d.NextAction() | d.ChoosePath() | d.ChooseSpace() | d.Listen():
            return Layout.MAP
        case (
            d.Barter() | d.ProposeTrade() | d.Payment() | d.ArrangeGear() | d.FillCache()
            | d.Charter() | d.Overflow() | d.AtTheGarage()
        ):
            return Layout.COUNTER
        case d.ChooseWeapons():
            return Layout.FIGHT
        case (
            d.ChooseUpgrade() | d.ChooseScar() | d.ChooseKeepsake() | d.KeepUpgrade()
            | d.ChooseBuilding() | d.ChooseChapter()
        ):
            return Layout.REWARD
        case (
            d.KeepSeaDice() | d.ReadOn() | d.Dilemma() | d.PlaceToken() | d.StartTest()
            | d.KeepRoll() | d.ChoosePush() | d.Parley() | d.BreakArmour() | d.ChooseRewards()
            | d.ChooseFinds() | d.UseAbility() | d.GainResource() | d.LoseResource() | d.LoseGear()
            | d.BreakGear() | d.MendGear() | d.CureInjury() | d.PatchShip() | d.ChooseTask()
            | d.ClearRoute() | d.ChooseDeck() | d.KeepOnTop() | d.ChooseVisit() | d.FreeWater()
            | d.AtTheQuack() | d.AtTheCamp() | d.Consent() | d.RefereeDecision() | d.Help()
            | d.Join() | d.ChooseSeat() | d.ChooseStation()
        ):
            return Layout.STORY
        case _:
            assert_never(decision)
    # fmt: on


def wanted(view: View) -> Layout:
    """The layout that suits what is going on."""
    game, decision = view.game, view.game.decision
    if decision is None:
        return Layout.ENDING
    layout = of_decision(decision)
    if layout is Layout.DRAFT or view.is_homecoming:
        return layout
    is_the_bots = decision.seat in game.bots and people(game) and not view.display.in_story
    is_at_the_board = isinstance(decision, d.NextAction | d.ChooseStation)
    if is_the_bots or (view.at_the_finale and (is_at_the_board or shows_landed_blows(game))):
        return board(view)
    if isinstance(decision, d.NextAction) and (view.scene.card or view.options(Claim)):
        return Layout.STORY
    if isinstance(decision, d.Listen) and view.display.passages:
        return Layout.STORY
    return layout


def board(view: View) -> Layout:
    """The layout that a player gets by asking for the map."""
    return Layout.FINALE if view.at_the_finale else Layout.MAP
