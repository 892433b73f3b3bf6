"""What each decision asks, and why an option is barred."""

from dataclasses import replace
from typing import assert_never

from wk.game import Game
from wk.model import decisions
from wk.model.conditions import When
from wk.model.decisions import Decision
from wk.model.keywords import Stat
from wk.model.options import Barred, Claim, Option, Pick, TakePlotAction
from wk.rules.knight import abilities
from wk.text.conditions import condition_text
from wk.text.forms import to_space
from wk.text.names import amount, card_name, knight_name
from wk.text.settings import skill_names
from wk.text.voice import N_, Voice

REASONS = {
    "already-taken": N_("Already done this turn"),
    "no-actions-left": N_("No actions left"),
    "not-a-port": N_("Only from a port"),
    "route-blocked": N_("The route is blocked"),
    "port-closed": N_("The port is closed"),
    "not-a-city": N_("Only in a city"),
    "in-a-city": N_("Only outside Australia's cities"),
    "on-a-destination": N_("Overseas, there is nowhere to drive"),
    "no-ship": N_("No ship that you can pay for carries your vehicle"),
    "needs-both-actions": N_("Working a passage takes both actions"),
    "too-light": N_("Too light for your vehicle"),
    "cannot-pay": N_("You can't pay for this"),
    "no-effect": N_("It would do nothing now"),
    "water-refused": N_("Water isn't accepted here"),
    "pool-empty": N_("All 12 water markers are taken"),
    "claimed": N_("Already claimed"),
    "one-claim": N_("You have made your choice here"),
    "no-free-slot": N_("No free hand or slot: stow something first"),
    "too-few-points": N_("Too few Repair points"),
    "two-weapons": N_("At most two weapons"),
    "too-weak": N_("It would knock you out"),
    "forbidden": N_("A card forbids it"),
    "broken": N_("Broken"),
    "stowed": N_("In the cargo"),
    "not-aquatic": N_("Not Aquatic"),
    "no-ammo": N_("No Ammo"),
    "disabled": N_("This station is out of action"),
    "station-taken": N_("A rival stands there"),
    "no-shot": N_("Nothing to shoot with"),
    "no-strike": N_("Nothing to strike with"),
    "at-sea": N_("Not at sea"),
    "in-the-water": N_("Not in the water"),
    "wreck": N_("Your vehicle is a wreck"),
}


def question(voice: Voice, game: Game, decision: Decision) -> str:
    """What the decision asks. It is empty where the card on show says it all."""
    _ = voice._
    match decision:
        case decisions.DraftKnight():
            return _("Choose your knight")
        case decisions.DraftVehicle():
            return _("Take the usual kit, or choose a vehicle and pack for yourself")
        case decisions.DraftGear(left=left):
            return _("Choose starting gear ({left} to go)", left=left)
        case decisions.NextAction():
            return _("What next?")
        case decisions.ChoosePath():
            return _("Which way?")
        case decisions.ChooseSpace():
            return _("Choose a lit hex, or stay")
        case decisions.Charter(route=route):
            port = route.far_end(game.state.knights[decision.seat].space)
            return _("Charter a ship {to}", to=to_space(voice, port, game.state.setup.landscape))
        case decisions.Payment(owed=owed):
            return _("Hand over goods worth {owed}. No change is given.", owed=owed)
        case decisions.ArrangeGear(sailing=True):
            return _("Arrange your gear. It stays put until you land.")
        case decisions.ArrangeGear():
            return _("Arrange your gear")
        case decisions.Overflow():
            return _("The cargo is overflowing. Make room.")
        case decisions.KeepSeaDice():
            return _sea_reroll(voice, game, decision.seat)
        case decisions.ReadOn() | decisions.RefereeDecision():
            return ""
        case decisions.Dilemma(victim=int(seat)):
            return _(
                "You choose what happens to {knight}", knight=knight_name(voice, game.state, seat)
            )
        case decisions.Dilemma(proposer=int()):
            return _("The party decides. What is your vote?")
        case decisions.Dilemma():
            return _("What do you do?")
        case decisions.PlaceToken(left=left):
            line = N_("In the water, only what is Aquatic works. Place a token ({left} left).")
            return _(line, left=left)
        case decisions.StartTest(roll=roll):
            assert roll.skill
            return _(
                "Test {skill}, difficulty {n}",
                skill=skill_names(voice, [roll.skill])[0],
                n=roll.needed,
            )
        case decisions.KeepRoll():
            return _("Keep this roll?")
        case decisions.ChoosePush():
            return _("Which dice do you roll again?")
        case decisions.Parley():
            return _("Talk or fight?")
        case decisions.ChooseWeapons():
            return _("Choose your tactic")
        case decisions.BreakArmour(wounds=count):
            wounds = amount(voice, "wounds", count)
            return _("You are about to suffer {wounds}. Break armour?", wounds=wounds)
        case decisions.ChooseRewards():
            return _("Take your rewards")
        case decisions.ChooseFinds():
            return _("Take these finds?")
        case decisions.UseAbility():
            return _("Use this?")
        case decisions.GainResource(left=left):
            return _("Take a resource ({left} to go)", left=left)
        case decisions.LoseResource(left=left):
            return _("Give up a resource ({left} to go)", left=left)
        case decisions.LoseGear():
            return _("Give up a piece of gear")
        case decisions.BreakGear():
            return _("Choose gear to break")
        case decisions.MendGear():
            return _("Choose gear to mend")
        case decisions.CureInjury():
            return _("Choose an Injury to cure")
        case decisions.PatchShip():
            return _("Choose a ship to patch")
        case decisions.ChooseUpgrade():
            return _("Choose an upgrade")
        case decisions.ChooseTask():
            return _("Choose a task")
        case decisions.ClearRoute():
            return _("Choose a route to clear")
        case decisions.ChooseDeck():
            return _("Which deck does the gear come from?")
        case decisions.KeepOnTop():
            return _("This card is on top of its deck")
        case decisions.ChooseVisit(left=left):
            return _("Where in the city? Visits left: {left}", left=left)
        case decisions.Barter():
            return _("Fill your basket, then pay for it all")
        case decisions.FreeWater():
            return _("The Quack pours you 1 water, free")
        case decisions.AtTheQuack(bill=bill):
            return _("At the Quack. Your bill so far: {bill}", bill=bill)
        case decisions.AtTheGarage(bill=bill, points=points, lot=lot, lot_price=price):
            line = N_(
                "At the Garage. Your bill so far: {bill}. Repair points in hand: {points}. "
                "The next {lot} cost {price}"
            )
            return _(line, bill=bill, points=points, lot=lot, price=price)
        case decisions.AtTheCamp(points=int(points)):
            return _("At the camp. Repair points left: {points}", points=points)
        case decisions.AtTheCamp():
            return _("At the camp")
        case decisions.ProposeTrade(partner=seat):
            return _("Trade with {knight}", knight=knight_name(voice, game.state, seat))
        case decisions.Consent(partner=seat):
            return _("{knight} offers a trade", knight=knight_name(voice, game.state, seat))
        case decisions.Help(partner=seat, roll=roll):
            short, knight = roll.needed - roll.successes, knight_name(voice, game.state, seat)
            return _("{knight} falls short by {n}. Do you help?", knight=knight, n=short)
        case decisions.Join(partner=seat):
            knight = knight_name(voice, game.state, seat)
            return _("{knight} is in a fight. Do you join in?", knight=knight)
        case decisions.FillCache():
            return _("What do you leave here? The next knight to come by takes it.")
        case decisions.ChooseSeat():
            return _("Choose a knight")
        case decisions.Listen():
            return _("People are talking. Which rumour goes on the map?")
        case decisions.ChooseStation():
            return _("Choose a station")
        case decisions.ChooseScar():
            return _("This chapter has left its mark on you. Choose a scar")
        case decisions.ChooseKeepsake():
            return _("Choose the one keepsake that you carry on")
        case decisions.KeepUpgrade(left=left):
            return _("Choose an upgrade to keep ({left} to go)", left=left)
        case decisions.ChooseBuilding():
            return _("What does the party build at its home port?")
        case decisions.ChooseChapter():
            return _("Which chapter comes next?")
        case _:
            assert_never(decision)


def _sea_reroll(voice: Voice, game: Game, seat: int) -> str:
    found = abilities.in_force(game.table, game.state.knights[seat], Stat.SEA_REROLLS)
    cards = [card_name(voice, one.kind, one.id) for one, bonus in found if one.id and bonus.by > 0]
    if not cards:
        return voice._("Roll a sea die again?")
    return voice._("{cards}: you may roll a sea die again", cards=voice.join(cards))


def reason(voice: Voice, barred: Barred[Option]) -> str:
    match barred.option, barred.reason:
        case (Pick() | Claim()) as option, "condition" if option.choice.when:
            return requirement(voice, option.choice.when)
        case TakePlotAction(action=action), "needs" if action.needs:
            return requirement(voice, action.needs)
    return voice._(REASONS[barred.reason])


def requirement(voice: Voice, when: When) -> str:
    if when.unless and len(when.clauses) == 1:
        return voice._("Not if {condition}", condition=condition_text(voice, when.unless))
    if when.round and len(when.clauses) == 1:
        return voice._("Only from round {n}", n=when.round)
    if when.unless and when.unless.deed:
        # A deed has no denial of its own, and "it isn't true that" is clumsy on a button.
        rest, denied = replace(when, unless=None), condition_text(voice, when.unless)
        line = N_("Only if {condition}, and not if {denied}")
        return voice._(line, condition=condition_text(voice, rest), denied=denied)
    return voice._("Only if {condition}", condition=condition_text(voice, when))
