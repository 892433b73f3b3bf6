"""The pending decision: its question and options, and the buttons that stay at the foot."""

from collections.abc import Iterator, Sequence

from wk.model.decisions import Barred, Decision, Option
from wk.model.terms import Resource
from wk.text import prompts
from wk.text.options import label
from wk.web.parts.icons import MOST_PIPS, icon
from wk.web.parts.markup import Content, Html, h
from wk.web.table.stage import buttons, charter, counter
from wk.web.table.view import View

MAIN = ("continue", "roll", "accept", "suggested", "propose", "agree")
AT_THE_FOOT = (*MAIN, "done", "cancel", "decline", "stay", "refuse")
TILES = (
    *("explore", "camp", "city", "arrange", "trade", "drink", "move", "voyage"),
    *("dice", "reroll", "give", "ask"),
)
SAID_ONCE = ("no-actions-left", "one-claim")
"""Reasons that bar many options at a stroke."""


def choices(view: View, decision: Decision) -> Content:
    if _fits_the_foot(decision):
        return None
    question = prompts.question(view.voice, view.game, decision)
    heading = question and h("h2", question)
    options = [one for one in decision.options if one.id not in AT_THE_FOOT]
    match decision.kind:
        case "turn":
            return _turn(view, decision, question)
        case "ship":
            return heading, charter.ships(view, decision)
        case "arrange":
            return heading, counter.belongings(view, decision)
        case "trade":
            return (
                heading,
                _grid(view, view.options("give")),
                h("hr"),
                _grid(view, view.options("ask")),
            )
    listed_apart = [one for one in view.options("move") if one.target in view.box.land.hexes]
    return heading, _grid(
        view, [one for one in options if one not in listed_apart], decision.barred
    )


def ruled_out(view: View, decision: Decision) -> Content:
    """On a turn, what is barred comes after all that can be done."""
    if decision.kind != "turn" or not decision.barred:
        return None
    return h("h3.group", view.voice._("Ruled out")), _grid(view, [], decision.barred)


def foot(view: View, decision: Decision) -> Iterator[Content]:
    voice, about = view.voice, decision.about
    if _fits_the_foot(decision) and (question := prompts.question(voice, view.game, decision)):
        yield h("h2", question)
    yield counter.tally(view, decision)
    if view.advice:
        option = decision.options[decision.ids.index(view.advice.option)]
        what = f"{voice._('Suggested')}: {label(voice, view.game, decision, option).title}"
        yield h("p.advice", h("b", what), " ", voice._(view.advice.why))
    settles = about.get("bill") or about.get("sailing") or len(decision.options) == 1
    if drawn := [
        buttons.offered(view, one, "main" if one.id in MAIN or settles else "")
        for one in decision.options
        if one.id in AT_THE_FOOT
    ]:
        yield h("div.closing", drawn)


def _fits_the_foot(decision: Decision) -> bool:
    """Then its question stands there too, however long the card above."""
    plain = not decision.barred and decision.kind != "arrange"
    return plain and all(option.id in AT_THE_FOOT for option in decision.options)


def _is_tile(option: Option) -> bool:
    return option.verb in TILES or option.target in tuple(Resource)


def _grid(view: View, options: Sequence[Option], barred: Sequence[Barred] = ()) -> Html | None:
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


def _turn(view: View, decision: Decision, question: str) -> Iterator[Content]:
    voice, left = view.voice, decision.about["actions"]
    actions = h(
        "small.actions",
        [h("i")] * min(left, MOST_PIPS),
        voice.ngettext("{n} action left", "{n} actions left", left),
    )
    (end_turn,) = view.options("end-turn")
    yield h(
        "div.turn-bar",
        h("h2", question, " ", actions),
        buttons.offered(view, end_turn, "" if left else "main"),
    )
    deeds = [one for one in decision.options if one.verb not in ("voyage", "move", "end-turn")]
    yield _grid(view, sorted(deeds, key=lambda one: (one.verb == "use", _is_tile(one))))
    if voyages := view.options("voyage"):
        yield h("h3.group", icon("voyage"), voice._("Sail"), h("small", voice._("Ends your turn")))
        yield _grid(view, sorted(voyages, key=lambda one: one.target not in view.goals))
