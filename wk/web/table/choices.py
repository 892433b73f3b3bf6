"""The pending decision: its question and options, and the buttons that stay at the foot."""

from collections.abc import Iterator

from wk.model.decisions import Barred, Decision, Option
from wk.model.terms import Resource
from wk.text import prompts
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, Html, h
from wk.web.table import advice, buttons, charter, counter
from wk.web.table.view import View

MAIN = ("continue", "roll", "suggested", "propose", "agree")
AT_THE_FOOT = (*MAIN, "done", "cancel", "decline", "stay", "refuse")
TILES = ("explore", "camp", "city", "arrange", "trade", "drink", "dice", "reroll", "move", "voyage")
SAID_ONCE = ("no-actions-left", "one-claim")
"""Reasons that bar many options at a stroke."""


def choices(view: View, decision: Decision) -> Content:
    question = prompts.question(view.voice, view.game, decision)
    if decision.kind == "turn":
        return _turn(view, decision, question)
    heading = question and h("h2", question)
    if decision.kind == "ship":
        return heading, charter.ships(view, decision)
    notes = _advice(view, decision)
    if decision.kind == "arrange":
        return heading, counter.belongings(view, decision, notes)
    options = [
        one for one in decision.options if one.id not in AT_THE_FOOT and not _is_hex(view, one)
    ]
    return heading, _grid(view, options, list(decision.barred), notes)


def foot(view: View, decision: Decision) -> Content:
    notes, about = _advice(view, decision), decision.about
    options = [option for option in decision.options if option.id in AT_THE_FOOT]
    settles = about.get("bill") or about.get("sailing") or len(decision.options) == 1
    drawn = [
        buttons.offered(view, one, "main" if one.id in MAIN or settles else "", notes.get(one.id))
        for one in options
    ]
    return counter.tally(view, decision), bool(drawn) and h("div.closing", drawn)


def _is_hex(view: View, option: Option) -> bool:
    """These have a list of their own."""
    return option.verb == "move" and option.target in view.box.land.hexes


def _advice(view: View, decision: Decision) -> dict[str, Html]:
    idea = decision.seat < len(view.state.knights) and advice.advise(view.game.table, decision)
    if not idea:
        return {}
    return {
        idea.option: h(
            "span.advice", h("b", view.voice._("Suggested")), " ", view.voice._(idea.why)
        )
    }


def _is_tile(option: Option) -> bool:
    return option.verb in TILES or option.target in tuple(Resource)


def _grid(
    view: View, options: list[Option], barred: list[Barred], notes: dict[str, Html] | None = None
) -> Html | None:
    def style(option: Option) -> str:
        return "compact" if _is_tile(option) else ""

    drawn = [buttons.offered(view, one, style(one), (notes or {}).get(one.id)) for one in options]
    drawn += [
        buttons.refused(view, one, style(one.option))
        for one in barred
        if one.reason not in SAID_ONCE
    ]
    drawn += [
        buttons.refusal(one, buttons.reason(view, one))
        for one in {one.reason: one for one in barred if one.reason in SAID_ONCE}.values()
    ]
    return h("div.options", drawn) if drawn else None


def _turn(view: View, decision: Decision, question: str) -> Iterator[Content]:
    voice, left = view.voice, decision.about["actions"]
    actions = h(
        "small.actions",
        [h("i")] * left,
        voice.ngettext("{n} action left", "{n} actions left", left),
    )
    (end_turn,) = view.options("end-turn")
    yield h(
        "div.turn-bar",
        h("h2", question, " ", actions),
        buttons.offered(view, end_turn, "" if left else "main"),
    )
    deeds = [one for one in decision.options if one.verb not in ("voyage", "move", "end-turn")]
    blocked = [one for one in decision.barred if one.option.verb == "voyage" and one.option.target]
    barred = [one for one in decision.barred if one not in blocked]
    yield _grid(view, sorted(deeds, key=_is_tile), barred)
    if view.options("voyage") or blocked:
        yield h("h3.group", icon("voyage"), voice._("Sail"), h("small", voice._("Ends your turn")))
        yield _grid(view, view.options("voyage"), blocked)
