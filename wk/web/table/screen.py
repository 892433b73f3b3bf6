"""The table's skeleton: an empty element for each region."""

from functools import lru_cache

from wk.text.voice import Voice
from wk.web.parts import listening
from wk.web.parts.controls import button
from wk.web.parts.icons import icon
from wk.web.parts.markup import Attribute, Content, Html, h
from wk.web.table.map import atlas, chart
from wk.web.table.stage import stage

REPLACED = ("printed", "lit", "ports", "ways", "announcer")
"""Regions that change wholesale, and are quicker to rewrite than to patch."""


@lru_cache(maxsize=2)
def skeleton(voice: Voice) -> Html:
    return h(
        "main.table",
        h("header", id="banner"),
        _stage(voice),
        _map(voice),
        _side(voice),
        _region("spotlight", aria_hidden="true"),
        _region("announcer", "unseen", role="status"),
        id="table",
    )


def _stage(voice: Voice) -> Html:
    tools = _region("switch"), listening.sound_button(voice)
    return h(
        "section",
        h("div.stage-head", _region("who"), h("div.stage-tools", tools)),
        h("div", map(_region, stage.VISTA), id="vista"),
        h("div.scroller", map(_region, ("recap", *stage.TALE)), id="tale", tabindex=0),
        h(
            "div",
            _region("guide"),
            h("div.scroller", map(_region, stage.ANSWERS), id="answers", tabindex=0),
            _region("bot"),
            _region("foot"),
            id="hand",
            tabindex=-1,
        ),
        id="stage",
        aria_label=voice._("The decision"),
    )


def _region(name: str, style: str = "", **attributes: Attribute) -> Html:
    return h(f"div.{style}", id=name, data_replace=name in REPLACED, **attributes)


def _map(voice: Voice) -> Html:
    """The map's frame. To a screen reader it is one picture, as its options are also listed."""
    layers = [_region(name, f"{name}-layer") for name in atlas.LAYERS]
    name = voice._("The board")
    board = h("div.board", layers, id="board", role="img", aria_label=name, data_width=chart.WIDTH)
    return h(
        "div.map",
        h("div", board, id="viewport"),
        _region("finale"),
        h(
            "div.map-tools",
            _tool("+", voice._("Zoom in"), data_zoom=1.5),
            _tool("−", voice._("Zoom out"), data_zoom=1 / 1.5),
            _tool(icon("chart"), voice._("The whole map, or your knight"), data_zoom=0),
        ),
        h(
            "div",
            h("div", aria_hidden="true"),
            h("button.option.main", voice._("Go"), type="button"),
            id="preview",
            hidden=True,
        ),
    )


def _tool(face: Content, name: str, **attributes: Attribute) -> Html:
    return h("button", face, type="button", aria_label=name, title=name, **attributes)


def _side(voice: Voice) -> Html:
    name = voice._("Knights and log")
    close = h("button.close", "✕", type="button", aria_label=voice._("Close"), data_drawer=True)
    whole_log = button("link", voice._("Whole log"), "table.log")
    return h(
        "section",
        h("div.side-head", h("h2", name), close),
        h("div.papers", map(_region, ("progress", "sheets", "checklists"))),
        h(
            "div.log",
            h("div.log-head", h("h2", voice._("Log")), whole_log),
            _region("log", tabindex=0),
        ),
        id="side",
        aria_label=name,
    )
