"""The pending decision: its question and options, and the buttons that stay at the foot."""

from collections.abc import Iterator, Sequence

from wk.model import decisions
from wk.model.decisions import Decision
from wk.model.keywords import Stat
from wk.model.options import (
    AskFor,
    Barred,
    BuyGear,
    Give,
    MoveTo,
    Option,
    Plain,
    Radio,
    Reroll,
    RerollSeaDie,
    SailTo,
    SwapForWater,
    TradeWith,
    Use,
)
from wk.model.terms import Resource
from wk.text import prompts
from wk.text.names import term
from wk.text.voice import Voice
from wk.web.market import charter, stall
from wk.web.parts import builds
from wk.web.parts.icons import MOST_PIPS, icon
from wk.web.parts.markup import Content, Html, h
from wk.web.table.panels import sheets
from wk.web.table.stage import buttons, counter, fight
from wk.web.table.view import View

MAIN = {Plain.CONTINUE, Plain.ROLL, Plain.ACCEPT, Plain.SUGGESTED, Plain.PROPOSE, Plain.AGREE}
AT_THE_FOOT = MAIN | {Plain.DONE, Plain.CANCEL, Plain.DECLINE, Plain.STAY, Plain.REFUSE}
TILES = {
    Plain.EXPLORE,
    Plain.CAMP,
    Plain.CITY,
    Plain.ARRANGE,
    Plain.CACHE,
    Plain.DRINK,
    Plain.MOVE,
    Plain.VOYAGE,
}
TILED = (TradeWith, Radio, MoveTo, SailTo, Reroll, RerollSeaDie, Give, AskFor)
SAID_ONCE = ("no-actions-left", "one-claim")
"""Reasons that bar many options at once, and so are shown only once."""


def choices(view: View, decision: Decision) -> Content:
    if _fits_the_foot(decision):
        return None
    question = prompts.question(view.voice, view.game, decision)
    heading = question and h("h2.goes-without-saying" if _is_obvious(decision) else "h2", question)
    options = [one for one in decision.options if one not in AT_THE_FOOT]
    match decision:
        case decisions.NextAction():
            return _turn(view, decision, question)
        case decisions.Charter():
            return charter.ships(view, decision)
        case decisions.Barter():
            return stall.wares(view, decision)
        case decisions.ChooseWeapons():
            return fight.tactics(view, decision, question)
        case decisions.ArrangeGear():
            return heading, counter.belongings(view, decision)
        case decisions.ChooseUpgrade():
            knight = view.state.knights[decision.seat]
            ladders = builds.ladders(view.voice, knight.sheet, tuple(knight.upgrades), named=True)
            return heading, grid(view, options), ladders
        case decisions.AtTheGarage():
            return heading, _garage(view, options, decision)
        case decisions.ProposeTrade():
            return (
                heading,
                grid(view, view.options(Give)),
                h("hr"),
                grid(view, view.options(AskFor)),
            )
    listed_apart = [one for one in view.options(MoveTo) if one.target in view.box.land.hexes]
    return heading, grid(view, [one for one in options if one not in listed_apart], decision.barred)


def _is_obvious(decision: Decision) -> bool:
    """Whether the options make the question plain, so that a phone can spare its line."""
    if isinstance(decision, decisions.Dilemma):
        return decision.victim is decision.proposer is None
    return isinstance(decision, decisions.ArrangeGear) and not decision.sailing


def _garage(
    view: View, options: Sequence[Option], garage: decisions.AtTheGarage
) -> Iterator[Content]:
    """Repairs first, then the fittings for sale."""
    wares = [one for one in options if isinstance(one, BuyGear)]
    too_dear = [one for one in garage.barred if isinstance(one.option, BuyGear)]
    jobs = [one for one in options if one not in wares]
    yield grid(view, jobs, [one for one in garage.barred if one not in too_dear])
    if wares or too_dear:
        knight, voice = view.state.knights[garage.seat], view.voice
        mounts = h("small", f"{term(voice, Stat.MOUNTS)}: {sheets.mounts(view, knight)}")
        yield h("h3.group", icon("mounts"), voice._("Fittings"), mounts)
        yield grid(view, wares, too_dear)


def partners(view: View, decision: Decision) -> Content:
    """On a turn, what can be done with the other knights comes after the ways."""
    options = [one for one in decision.options if isinstance(one, TradeWith | Radio)]
    if not (options and isinstance(decision, decisions.NextAction)):
        return None
    return h("h3.group", icon("trade"), view.voice._("Other knights")), grid(view, options)


def ruled_out(view: View, decision: Decision) -> Content:
    """On a turn, what is barred comes after all that can be done."""
    if not isinstance(decision, decisions.NextAction) or not decision.barred:
        return None
    return h("h3.group", view.voice._("Ruled out")), grid(view, [], decision.barred)


def foot(view: View, decision: Decision) -> Iterator[Content]:
    voice = view.voice
    if _fits_the_foot(decision) and (question := prompts.question(voice, view.game, decision)):
        yield h("h2", question)
    yield counter.tally(view, decision)
    if advice := view.advice:
        from wk.web.bot.reasons import what, why  # late, as it imports the planner

        choice = h("b", f"{voice._('Suggested')}: {what(voice, view.game, advice)}"), " "
        yield h("p.advice", not advice.basket and choice, why(voice, view.game, advice))
    if isinstance(decision, decisions.Barter):
        yield stall.till(view, decision)
        return
    settles = _settles(decision)
    if drawn := [
        buttons.offered(view, one, "main" if one in MAIN or settles else "")
        for one in decision.options
        if one in AT_THE_FOOT
    ]:
        yield h("div.closing", drawn)


def _settles(decision: Decision) -> bool:
    """Whether the button at the foot is what the player came to press."""
    match decision:
        case decisions.AtTheQuack() | decisions.AtTheGarage() if decision.bill:
            return True
        case decisions.ArrangeGear(sailing=True):
            return True
        case decisions.FillCache(left=left) if left:
            return True
    return len(decision.options) == 1


def _fits_the_foot(decision: Decision) -> bool:
    """Whether all its options stand at the foot. Its question then stands there too."""
    plain = not decision.barred and not isinstance(
        decision, decisions.ArrangeGear | decisions.Barter
    )
    return plain and all(option in AT_THE_FOOT for option in decision.options)


def _is_tile(option: Option) -> bool:
    is_one_resource = option.target in tuple(Resource) and not isinstance(option, SwapForWater)
    return option in TILES or isinstance(option, TILED) or is_one_resource


def grid(
    view: View, options: Sequence[Option], barred: Sequence[Barred[Option]] = ()
) -> Html | None:
    drawn = [buttons.offered(view, one, "compact" if _is_tile(one) else "") for one in options]
    drawn += [
        buttons.refused(view, one, "compact" if _is_tile(one.option) and len(barred) > 1 else "")
        for one in barred
        if one.reason not in SAID_ONCE
    ]
    drawn += [
        buttons.refusal(one, h("span.words", buttons.reason(view, one)))
        for one in {one.reason: one for one in barred if one.reason in SAID_ONCE}.values()
    ]
    return h("div.options", drawn) if drawn else None


def actions_left(voice: Voice, left: int) -> Html:
    words = voice.ngettext("{n} action left", "{n} actions left", left)
    return h("small.actions", [h("i")] * min(left, MOST_PIPS), words)


def _turn(view: View, decision: decisions.NextAction, question: str) -> Iterator[Content]:
    voice, left = view.voice, decision.actions_left
    yield h(
        "div.turn-bar",
        h("h2", question, " ", actions_left(voice, left)),
        buttons.offered(view, Plain.END_TURN, "" if left else "main"),
    )
    deeds = [
        one
        for one in decision.options
        if not (isinstance(one, SailTo | MoveTo | TradeWith | Radio) or one is Plain.END_TURN)
    ]
    yield grid(
        view,
        sorted(deeds, key=lambda one: (one is Plain.CACHE, isinstance(one, Use), _is_tile(one))),
    )
    if voyages := view.options(SailTo):
        yield h("h3.group", icon("voyage"), voice._("Sail"), h("small", voice._("Ends your turn")))
        yield grid(view, sorted(voyages, key=lambda one: one.target not in view.goals))
