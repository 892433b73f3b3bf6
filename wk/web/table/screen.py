"""The table as a whole: its skeleton, and what each of its regions holds."""

from wk.text.voice import Voice
from wk.web.parts.controls import command
from wk.web.parts.markup import Content, Html, h
from wk.web.table import banner, board, logbook, pieces, sheets, stage
from wk.web.table.view import View

ON_THE_MAP = ("turn", "path", "shift")


def skeleton(voice: Voice) -> Html:
    zoom = [
        h("button", sign, type="button", aria_label=name, title=name, data_scale=factor)
        for sign, name, factor in (("+", voice._("Zoom in"), 1.4), ("−", voice._("Zoom out"), 0.7))
    ]
    whole_log = h("button.link", voice._("Whole log"), type="button", **command("log"))
    layers = h("div", id="printed", data_replace=True), h("div", id="pieces")
    return h(
        "main.table",
        h("header", id="banner"),
        h("div", id="guide"),
        h("section", id="stage", tabindex=-1, aria_label=voice._("The decision")),
        h("section.map", h("div", h("div", layers, id="board"), id="viewport"), h("div.zoom", zoom)),
        h(
            "aside",
            h("div", id="sheets"),
            h("section.log", h("h2", voice._("Log"), whole_log), h("div", id="log", tabindex=0)),
        ),
        id="table",
    )


def regions(view: View, open_sheet: int | None = None) -> dict[str, Content]:
    """By element id. The skeleton's `guide` is left for the tutorial to fill."""
    return {
        "printed": board.board(view.voice),
        "banner": banner.banner(view),
        "pieces": pieces.pieces(view),
        "sheets": sheets.sheets(view, open_sheet),
        "stage": stage.stage(view),
        "log": logbook.entries(view),
    }


def focus(view: View) -> str:
    """What needs the room just now, for the body's `data-focus`."""
    kind = view.game.decision.kind if view.game.decision else ""
    return "draft" if kind.startswith("draft") else "map" if kind in ON_THE_MAP else "stage"
