"""The bar over the table: the goal, the time left, undo and the menu."""

from wk.web.parts.controls import command
from wk.web.parts.icons import icon, picture, pips
from wk.web.parts.markup import Attribute, Content, Html, h
from wk.web.table.view import View


def banner(view: View) -> Content:
    voice, state, adventure = view.voice, view.game.state, view.table.adventure
    rounds = state.time_left + max(0, state.round - 1)
    left = voice.ngettext("{n} round left", "{n} rounds left", state.time_left)
    if state.time_left == 1:
        left = voice._("Last round")
    goal = voice.text(view.objective.text if view.objective else adventure.premise)
    progress = [
        h(
            "span.progress",
            picture(track.icon),
            f"{voice.text(track.name)}: ",
            h("b", f"{state.tracks.get(track.id, 0)}/{track.goal_for(len(state.setup.players))}"),
        )
        for track in (view.game.box.tracks[name] for name in adventure.tracks)
        if track.goal and not track.held
    ]
    clock = pips(rounds, ("spent", rounds - state.time_left), name=voice._("Time"))
    return (
        h("h1", "Waste Knights", h("small", voice.text(adventure.name))),
        h("p.objective", icon("goal"), h("span", goal)),
        h("p.standing", progress, h("span.clock", icon("time"), h("b", left), clock)),
        h(
            "nav",
            _tool("undo", voice._("Undo"), disabled=not view.game.can_undo),
            _tool("cards", voice._("Cards")),
            _tool("help", voice._("How to play")),
            _tool("menu", voice._("Menu")),
        ),
    )


def _tool(name: str, label: str, disabled: Attribute = False) -> Html:
    words = h("span", label)
    return h(
        "button.tool",
        icon(name),
        words,
        type="button",
        title=label,
        disabled=disabled,
        **command(name),
    )
