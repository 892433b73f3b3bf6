"""The bar over the table: the goal, the time left, undo, the references and the menu."""

from functools import lru_cache

from wk import clicks
from wk.web.adventure import progress
from wk.web.parts.controls import button
from wk.web.parts.icons import icon, pips
from wk.web.parts.markup import Content, Html, h
from wk.web.table.view import View


def banner(view: View) -> Content:
    voice, state, adventure = view.voice, view.state, view.table.adventure
    rounds = state.time_left + max(0, state.round - 1)
    left = voice.ngettext("{n} round left", "{n} rounds left", state.time_left)
    if state.time_left == 1:
        left = voice._("Last round")
    clock = pips(rounds, ("spent", rounds - state.time_left), name=voice._("Time"))
    return (
        h("h1", "Waste Knights ", h("small", voice.text(adventure.name))),
        h("p.objective", not state.ending and (icon("goal"), h("span", progress.goal(view)))),
        h(
            "p.standing",
            h("span.clock", icon("time"), h("b", left), clock),
            h("span.scores", progress.headline(view)),
        ),
        h(
            "nav",
            _tool("undo", "undo", voice._("Undo"), disabled=not clicks.can_undo(view.game)),
            _tool("hint", "bot.hint", voice._("Hint"), disabled=view.game.decision is None),
            _tool("cards", "learn.cards", voice._("Cards")),
            _tool("help", "learn.rules", voice._("Rules")),
            _tool("menu", "menu", voice._("Menu")),
        ),
    )


@lru_cache(maxsize=256)
def _tool(idea: str, name: str, label: str, *, disabled: bool = False) -> Html:
    face = icon(idea), h("span", label)
    return button("tool", face, name, disabled=disabled)
