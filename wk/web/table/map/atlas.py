"""The map as a stack of layers, so that a change to one leaves the others unpainted."""

from wk.web.adventure import epilogue, figures
from wk.web.parts.markup import Content, Html, h
from wk.web.table.map import board, chart, driving, pawns, pieces, quay, routes
from wk.web.table.view import Position, View

LAYERS = ("printed", "routes", "quay", "decks", "lit", "ports", "pieces", "figures", "pawns")
"""The layers' element ids, from the bottom up."""


def layers(view: Position) -> dict[str, Html]:
    lit = (routes.lit_routes(view), driving.lit_hexes(view)) if isinstance(view, View) else None
    courses, ports = routes.routes(view)
    return {
        "printed": board.board(view.voice),
        "routes": layer(courses),
        "quay": layer(quay.quay(view)),
        "decks": layer(quay.decks(view)),
        "pieces": layer(pieces.pieces(view)),
        "lit": layer(lit, h("path.trail.previewed")),
        "ports": layer(ports),
        "figures": layer(epilogue.trails(view), figures.figures(view)),
        "pawns": layer(pawns.pawns(view)),
    }


def layer(*content: Content) -> Html:
    return h("svg.layer", content, viewBox=chart.VIEW_BOX)
