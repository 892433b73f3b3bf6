"""The stage: whose decision it is, what lies before them, what just happened and the options."""

from collections.abc import Iterator

from wk.model import decisions, events
from wk.model.decisions import Decision
from wk.text import prompts
from wk.text.log import describe, summed_up
from wk.text.names import card_name
from wk.web.adventure import epilogue
from wk.web.bot import seats
from wk.web.parts import cards
from wk.web.parts.controls import button
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h
from wk.web.table.map import driving
from wk.web.table.panels import sheets
from wk.web.table.stage import choices, party, scene
from wk.web.table.stage.layout import Layout, layout
from wk.web.table.view import View

SCROLLING = ("voyage", "card", "rolls", "news", "choices", "ways", "barred")
"""The regions between `who` and `foot`, from the top."""
NEWS_SHOWN = 12
SHOWN_ELSEWHERE = (
    *(events.CardDrawn, events.BossMet, events.Encountered, events.Glanced, events.Claimed),
    *(events.PlotActionTaken, events.Drafted, events.QuayStocked, events.Ended, events.TurnBegan),
    *(events.RoundBegan, events.Sailed, events.Chartered, events.Arranged, events.NoEffect),
    *(events.BlowAimed, events.FinaleBegan, events.FinaleJoined),
    events.IntentShown,
)
MAP_KEEPING = (
    *(events.FigurePut, events.FigureMoved, events.FigureRemoved, events.MarkerPlaced),
    *(events.MarkerRemoved, events.ShipReturned, events.RumourFaded),
)
"""What the map and the log show, and would only interrupt a story or a finale."""


def regions(view: View) -> dict[str, Content]:
    decision = view.game.decision
    if decision is None:
        return dict.fromkeys(("who", *SCROLLING)) | _ending(view)
    return {
        "who": _who(view, decision),
        "voyage": scene.voyage(view),
        "card": scene.card(view, decision),
        "rolls": scene.rolls(view),
        "news": layout(decision) is not Layout.COUNTER and _news(view),
        "choices": choices.choices(view, decision),
        "ways": driving.listed(view),
        "barred": choices.ruled_out(view, decision),
        "foot": choices.foot(view, decision),
    }


def _at_a_glance(view: View, *face: Content) -> Html:
    """The knight's summary, and the button that opens the sheets and log on a small screen."""
    name = view.voice._("Knights and log")
    drawer = h("button.drawer", icon("sheets"), type="button", aria_label=name, data_drawer=True)
    return h("div.at-a-glance", face, drawer)


def _who(view: View, decision: Decision) -> Html:
    voice, seat = view.voice, decision.seat
    knight = view.knight(seat)
    picked = decision.sheet if isinstance(decision, decisions.DraftVehicle) else ""
    sheet = view.box.knights.get(knight.sheet if knight else picked)
    where = sheets.status(view, knight) if knight else voice.text(sheet.name) if sheet else ""
    where = party.role(view, decision) or where
    return h(
        f"div.who.seat-{seat}",
        sheet is not None and h("span.medallion", picture(sheet.icon)),
        h("h2", h("b", view.name(seat)), " ", h("small", where)),
        knight is not None and _at_a_glance(view, h("span.vitals", sheets.vitals(view, knight))),
        id=f"who-{seat}",
    )


def _news(view: View) -> Html | None:
    is_apart = view.game.display.passages or view.at_the_finale
    left_out = SHOWN_ELSEWHERE + MAP_KEEPING if is_apart else SHOWN_ELSEWHERE
    fresh = [one for one in summed_up(view.news) if not isinstance(one, left_out)]
    lines = [
        h(f"li.event-{one.kind}", describe(view.voice, view.state, one))
        for one in fresh[-NEWS_SHOWN:]
    ]
    return h("ul.news", lines) if lines else None


def announcement(view: View) -> Iterator[Html]:
    """The news and question for screen readers. Each event's kind also cues sound and motion."""
    voice, decision = view.voice, view.game.decision
    for event in summed_up(view.news):
        yield h("p", describe(voice, view.state, event), data_event=event.kind)
    if decision is None:
        return
    if isinstance(decision, decisions.ReadOn | decisions.Dilemma) and view.game.display.passages:
        yield h("p", voice.text(view.game.display.passages[-1]))
    if isinstance(decision, decisions.KeepRoll):
        roll = decision.roll
        yield h("p", voice._("Successes: {n} of {needed}", n=roll.successes, needed=roll.needed))
    if question := prompts.question(voice, view.game, decision):
        yield h("p", f"{view.name(decision.seat)}: {question}")


def _ending(view: View) -> dict[str, Content]:
    voice, state = view.voice, view.state
    ending = view.box.endings[state.ending]
    rounds = voice.ngettext("after {n} round", "after {n} rounds", state.round)
    title = card_name(voice, "adventure", state.setup.adventure)
    result = seats.result(view.game) or view.game.outcome
    story = h(
        f"article.card.kind-ending.{result}",
        cards.heading(view.table.adventure.icon, voice.text(ending.name), title),
        h("div.card-body", cards.passage(voice.text(ending.text))),
    )
    onward = (
        button("option", h("span.words", voice._("Watch the replay")), "replay.open"),
        button("option.main", h("span.words", voice._("Play again")), "setup.open"),
    )
    return {
        "who": h(
            f"div.who.{result}",
            h("h2", epilogue.verdict(view), " ", h("small", rounds)),
            _at_a_glance(view),
        ),
        "card": story,
        "news": _news(view),
        "choices": epilogue.epilogue(view),
        "foot": h("div.closing", onward),
    }
