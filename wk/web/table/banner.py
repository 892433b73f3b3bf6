"""The bar over the table: the goal, the time left, undo, the references and the menu."""

from functools import lru_cache

from wk.web.parts.controls import command
from wk.web.parts.icons import icon, picture, pips
from wk.web.parts.markup import Content, Html, h
from wk.web.table.view import View


def banner(view: View) -> Content:
    voice, state, adventure = view.voice, view.state, view.table.adventure
    rounds = state.time_left + max(0, state.round - 1)
    left = voice.ngettext("{n} round left", "{n} rounds left", state.time_left)
    if state.time_left == 1:
        left = voice._("Last round")
    goal = voice.text(view.objective.text if view.objective else adventure.premise)
    progress = [
        h(
            "span.progress",
            picture(track.icon),
            h("span", f"{voice.text(track.name)}: "),
            h("b", f"{state.tracks.get(track.id, 0)}/{track.goal_for(len(state.setup.players))}"),
        )
        for track in (view.box.tracks[name] for name in adventure.tracks)
        if track.goal and not track.held
    ]
    clock = pips(rounds, ("spent", rounds - state.time_left), name=voice._("Time"))
    return (
        h("h1", "Waste Knights ", h("small", voice.text(adventure.name))),
        h("p.objective", not state.ending and (icon("goal"), h("span", goal))),
        h("p.standing", h("span.clock", icon("time"), h("b", left), clock), progress[:1]),
        h(
            "nav",
            _tool("undo", "undo", voice._("Undo"), disabled=not view.game.can_undo),
            _tool("cards", "learn.cards", voice._("Cards")),
            _tool("help", "learn.rules", voice._("Rules")),
            _tool("menu", "menu", voice._("Menu")),
        ),
    )


@lru_cache(maxsize=16)
def _tool(idea: str, name: str, label: str, *, disabled: bool = False) -> Html:
    face = icon(idea), h("span", label)
    return h("button.tool", face, type="button", disabled=disabled, **command(name))
