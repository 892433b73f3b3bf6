"""The stage: a picture, what is told under it, and the options."""

from collections.abc import Iterator

from wk import clicks
from wk.model import decisions, events
from wk.text import prompts
from wk.text.log import entries
from wk.web.parts import dice
from wk.web.parts.markup import Content, Html, h
from wk.web.table.map import driving
from wk.web.table.stage import choices, duel, ending, layout, moments, tale, vista, voyage, who
from wk.web.table.stage.layout import Layout
from wk.web.table.view import View

VISTA = ("picture", "voyage", "duel", "rolls")
TALE = ("card", "news")
ANSWERS = ("choices", "ways", "partners", "barred")
"""The regions of each part of the stage, from the top."""


def regions(view: View, shown: Layout) -> dict[str, Content]:
    decision, scene = view.game.decision, view.scene
    thrown = [*_rolls(view)]
    is_staged = shown.is_scene or scene.battle or scene.voyage or thrown
    drawn: dict[str, Content] = {
        "picture": vista.picture(view) if is_staged else None,
        "voyage": voyage.course(view),
        "duel": duel.duel(view),
        "rolls": (voyage.throw(view), thrown),
        "spotlight": moments.spotlight(view),
    }
    if decision is None:
        return dict.fromkeys(ANSWERS) | drawn | {"news": tale.news(view)} | ending.regions(view)
    is_quiet = layout.of_decision(decision) is Layout.DRAFT
    return drawn | {
        "who": who.who(view, decision),
        "card": not is_quiet and tale.card(view, decision),
        "news": not is_quiet and tale.news(view),
        "choices": choices.choices(view, decision),
        "ways": driving.listed(view),
        "partners": choices.partners(view, decision),
        "barred": choices.ruled_out(view, decision),
        "foot": choices.foot(view, decision),
    }


def _rolls(view: View) -> Iterator[Html]:
    scene = view.scene
    just_tested = any(isinstance(one, events.Tested) for one in view.news)
    if scene.card or scene.battle or scene.roll or just_tested:
        for nth, roll in enumerate(view.display.rolls):
            if not duel.is_a_blow(view, roll):
                yield dice.roll(view.voice, roll, nth)


def announcement(view: View) -> Iterator[Html]:
    """The news and question for screen readers. Each event's kind also cues sound and motion."""
    voice, decision = view.voice, view.game.decision
    for entry in entries(voice, view.state, view.news):
        yield h("p", entry.text, data_events=" ".join(one.kind for one in entry.events))
    if decision is None:
        return
    yield from (h("p", voice.text(one)) for one in clicks.sight(view.game).unread)
    if isinstance(decision, decisions.KeepRoll):
        roll = decision.roll
        yield h("p", voice._("Successes: {n} of {needed}", n=roll.successes, needed=roll.needed))
    if question := prompts.question(voice, view.game, decision):
        yield h("p", f"{view.name(decision.seat)}: {question}")
