"""The referee's screen: the step in hand, what is kept, and the one next thing to tap."""

from collections.abc import Callable

from wk.referee.dials import Dial
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, Html, h
from wk.web.referee import board, chance, outcome, turn, voyage, widgets, words
from wk.web.referee.reminders import reminders
from wk.web.referee.view import View
from wk.web.referee.widgets import Sheet, answer, button, cite, group

SKELETON = h(
    "main.rf-screen",
    h("header.rf-bar", id="referee-bar"),
    h("div.rf-pages", id="referee-page", tabindex=-1, data_refocus=True),
    h(
        "footer.rf-foot",
        h("div", id="referee-news", aria_live="polite"),
        h("div", id="referee-onward"),
    ),
)


def regions(view: View) -> dict[str, Content]:
    voice, sheet = view.voice, SHEETS[view.decision.kind](view)
    stage = h(
        "section.rf-stage",
        voyage.progress(view),
        voyage.aboard(view),
        h("div.rf-label", h("h2", sheet.heading), cite(voice, sheet.rule)),
        sheet.body,
        aria_label=voice._("The decision"),
        tabindex=0,
    )
    news = widgets.news(view, view.news), reminders(view)
    return {
        "app": SKELETON,
        "referee-bar": _bar(view),
        "referee-page": h("div.rf-page", stage, board.board(view), id=_page_id(view)),
        "referee-news": None if sheet.tells_news else news,
        "referee-onward": sheet.onward,
    }


def _page_id(view: View) -> str:
    """A page with a new id is a new element, and so starts scrolled to its top."""
    asked = view.decision
    return f"referee-{view.state.round}-{asked.seat}-{asked.kind}-{asked.about.get('printed', '')}"


def _bar(view: View) -> Content:
    voice, state, knight = view.voice, view.state, view.knight
    impersonal = not state.round or view.decision.kind in ("round-end", "correct")
    now = voice._("Round {n}", n=state.round) if state.round else voice._("Set-up")
    who = h("h1", voice._("Sea referee") if impersonal else view.name(knight.seat))
    water = state.setup.water and not impersonal and _water(view)
    return (
        h(f"div.rf-who.{'' if impersonal else f'rf-knight.seat-{knight.seat}'}", h("p", now), who),
        water,
        _tool(icon("undo"), voice._("Undo"), "undo", enabled=view.game.can_undo),
        _tool(icon("menu"), voice._("Menu"), "menu"),
    )


def _water(view: View) -> Html:
    voice, knight = view.voice, view.knight
    thirst = [icon("dehydration")] * (bool(knight.dehydration) + knight.severe)
    told = voice._("Severe Dehydration") if knight.severe else voice._("Dehydration")
    return h(
        "p.rf-canteen",
        bool(thirst) and h("span.is-dehydration", thirst, role="img", aria_label=told, title=told),
        icon("water"),
        h("span.unseen", voice._("Water"), ": "),
        knight.water,
    )


def _tool(symbol: Html, label: str, name: str, *, enabled: bool = True) -> Html:
    return button("rf-tool", [symbol, label], name, disabled=not enabled)


def _corrections(view: View) -> Sheet:
    voice, about = view.voice, view.decision.about
    told = voice._("No rule is applied here. Each change is logged, and Undo takes it back.")
    body = h("p.small-print", told), [_dial(view, dial) for dial in about["dials"]]
    subject = words.subject_name(voice, view.state, about["subject"])
    heading = f"{voice._('Correct by hand:')} {subject}"
    return Sheet(heading, "", body, widgets.onward(view, "done", voice._("Done")))


def _dial(view: View, dial: Dial) -> Content:
    name = words.dial_name(view.voice, dial.name)
    if dial.counts:
        down, up = (f"set:{dial.name}:{int(dial.now) + by}" for by in (-1, 1))
        return widgets.stepper(view, name, dial.now, down, up)

    def chip(setting: str) -> Content:
        label = words.setting_name(view.voice, view.state, dial.name, setting)
        chosen = h("span.rf-button.rf-chosen", label, aria_current="true")
        return answer(view, f"set:{dial.name}:{setting}", label) or chosen

    return group(view.voice, name, "", [chip(one) for one in dial.settings], style="rf-chips")


SHEETS: dict[str, Callable[[View], Sheet]] = {
    "ready": turn.ready,
    "turn": turn.turn,
    "free-water": turn.free_water,
    "round-end": turn.round_end,
    "ship": voyage.ship,
    "cast-off": voyage.cast_off,
    "chance": chance.chance,
    "harm": voyage.results,
    "read": voyage.results,
    "outcome": outcome.outcome,
    "correct": _corrections,
}
