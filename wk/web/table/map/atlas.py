"""The map as a stack of layers, so that a change to one leaves the others unpainted."""

from wk.web.adventure import epilogue, figures
from wk.web.parts.markup import Content, Html, h
from wk.web.table.map import board, chart, driving, pawns, pieces, quay, routes, trips
from wk.web.table.view import Position, View

LAYERS = (
    *("printed", "routes", "quay", "decks", "lit", "trips"),
    *("ports", "pieces", "figures", "names", "pawns"),
)
"""The layers' element ids, from the bottom up."""


def layers(view: Position) -> dict[str, Html]:
    lit: Content = None
    if isinstance(view, View):
        lit = routes.lit_routes(view), driving.lit_hexes(view), trips.offered(view)
    courses, ports = routes.routes(view)
    return {
        "printed": board.board(view.voice),
        "routes": layer(courses),
        "quay": layer(quay.quay(view)),
        "decks": layer(quay.decks(view)),
        "pieces": layer(pieces.pieces(view)),
        "lit": layer(lit, h("path.trail.previewed")),
        "trips": layer(trips.trips(view)),
        "ports": layer(ports),
        "figures": layer(epilogue.trails(view), figures.figures(view)),
        "names": layer(trips.names(view)),
        "pawns": layer(pawns.pawns(view)),
    }


def layer(*content: Content) -> Html:
    return h("svg.layer", content, viewBox=chart.VIEW_BOX)
