"""The bar over the table: the goal, the time left, undo, the references and the menu."""

from functools import lru_cache

from wk.web.adventure import progress
from wk.web.parts.controls import button
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, Html, h
from wk.web.table.view import View


def banner(view: View, *, can_undo: bool, may_answer: bool) -> Content:
    voice, state, adventure = view.voice, view.state, view.table.adventure
    return (
        h("h1", "Waste Knights ", h("small", voice.text((view.table.chapter or adventure).name))),
        h("p.objective", not state.ending and (icon("goal"), h("span", progress.goal(view)))),
        h(
            "p.standing",
            _clock(view),
            h("span.scores", progress.headline(view)),
        ),
        h(
            "nav",
            _tool("undo", "undo", voice._("Undo"), disabled=not can_undo),
            _tool("hint", "bot.hint", voice._("Hint"), disabled=not may_answer),
            bool(state.legacy) and _tool("campaign", "campaign.story", voice._("Campaign")),
            _tool("cards", "learn.cards", voice._("Cards")),
            _tool("help", "learn.rules", voice._("Rules")),
            _tool("menu", "menu", voice._("Menu")),
        ),
    )


def _clock(view: View) -> Html | None:
    """Both counts of the rounds, as an adventure's rules may give a deadline in either."""
    voice, state, finale = view.voice, view.state, view.table.finale
    if view.is_homecoming or (finale and not finale.timed):
        return None
    now, left = max(1, state.round), state.time_left
    words = voice.ngettext("{n} round left", "{n} rounds left", left)
    return h(
        "span.clock",
        icon("time"),
        h("b", voice._("Last round") if left == 1 else words),
        left > 0 and h("small", voice._("Round {n} of {total}", n=now, total=now + left - 1)),
    )


@lru_cache(maxsize=256)
def _tool(idea: str, name: str, label: str, *, disabled: bool = False) -> Html:
    face = icon(idea), h("span", label)
    return button("tool", face, name, disabled=disabled)
