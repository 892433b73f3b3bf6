"""The map as a stack of layers, so that a change to one leaves the others unpainted."""

from collections.abc import Iterator

from wk.model.events import Event
from wk.model.options import MoveTo, SailTo
from wk.web.adventure import epilogue, figures
from wk.web.learn import guide
from wk.web.parts.markup import Content, Html, h
from wk.web.table.map import (
    arrows,
    board,
    chart,
    goals,
    pawns,
    pieces,
    quay,
    reach,
    recap,
    routes,
    spacing,
    trips,
)
from wk.web.table.map.chart import Point
from wk.web.table.map.goals import Rank
from wk.web.table.map.pins import Pin
from wk.web.table.view import Position, View

LAYERS = ("printed", "routes", "quay", "lit", "tracks", "ports", "pins", "names", "pawns")
"""The layers' element ids, from the bottom up."""


def layers(view: Position) -> dict[str, Html]:
    lit: Content = None
    if isinstance(view, View):
        advised = guide.advised(view.game)
        lit = [one(view, advised) for one in (routes.lit_routes, reach.lit_hexes, trips.offered)]
    charted, ranks, lately = routes.charted(view), goals.ranks(view), recap.unseen(view)
    answers = {one.target: one.id for one in (*view.options(SailTo), *view.options(MoveTo))}
    knights = [*pawns.pawns(view), *pawns.tag(view)]
    names = [*pawns.lost(view), *arrows.captions(view), *trips.names(view)]
    others = _pins(view, ranks, lately)
    if legacy := view.state.legacy:
        from wk.web.campaign import port  # late: it is fetched with the campaign

        others += port.lasting(view, legacy)

    # Knights have the first pick of the room, then names, which must stay close to be read.
    wants = [one.want for one in knights] + [spacing.Want(one.spot, False) for one in names]
    wants += [one.want for one in others]
    printed = *board.kept_clear(view.voice), *charted.plaques, quay.CORNER
    points = iter(spacing.arrange(printed, tuple(wants)))
    standing = [(one, next(points)) for one in knights]
    lettered = [one.drawn(next(points)) for one in names]
    lying = [(one, next(points)) for one in others]
    room = {spot[:2]: spot.radius for spot in printed} | {
        at: one.face.radius for one, at in (*standing, *lying)
    }

    return {
        "printed": board.board(view.voice),
        "routes": layer(charted.markup, routes.closed(view)),
        "quay": layer(quay.quay(view)),
        "lit": layer(lit, h("path.trail.previewed")),
        "tracks": layer(
            [pieces.beacon(view.box, space) for space, rank in ranks.items() if rank is Rank.MAIN],
            epilogue.trails(view),
            recap.trails(view, lately),
            h("path.stems", d="".join(_stems([*standing, *lying]))),
        ),
        "ports": ports(view),
        "pins": layer(
            h("g", pieces.destination_cards(view, answers)),
            _by_kind(lying, answers),
            h("g", arrows.arrows(view, room)),
        ),
        "names": layer(lettered),
        "pawns": layer(one.drawn(at, {}) for one, at in sorted(standing, key=_id)),
    }


def ports(view: Position) -> Html:
    return layer(board.places(view.voice))


def _pins(view: Position, ranks: dict[str, Rank], lately: list[Event]) -> list[Pin]:
    """All but the knights, in the order of their claims to the middle of a space."""
    unmarked = dict(ranks)
    found = [*figures.figures(view, unmarked)]
    found += [pieces.goal(view, space, rank) for space, rank in unmarked.items()]
    found += [*pieces.markers(view), *trips.rumours(view), *trips.caches(view)]
    occupied = {one.space for one in found} | {one.space for one in view.state.knights}
    found += [*trips.landmarks(view, occupied), *figures.counts(view), *pieces.claims(view)]
    return found + [
        pawns.pin(view, knight, "befallen", face)
        for knight, face in recap.marks(view, lately)
        if not knight.eliminated
    ]


def _by_kind(placed: list[tuple[Pin, Point]], answers: dict[str, str]) -> Iterator[Html]:
    """A group for each kind, so that the page patches a new pin in without shifting the others."""
    kinds: dict[str, list[Html]] = {}
    for pin, at in placed:
        kinds.setdefault(pin.style.partition(".")[0], []).append(pin.drawn(at, answers))
    return (h("g", pins, id=f"pins-{kind}") for kind, pins in sorted(kinds.items()))


def _stems(placed: list[tuple[Pin, Point]]) -> Iterator[str]:
    """A line from each pin that stands aside to the point that it belongs to."""
    for pin, at in placed:
        if at != pin.want.spot[:2]:
            yield f"M{chart.line([pin.want.spot[:2], at])}"


def _id(placed: tuple[Pin, Point]) -> str:
    """Pawns keep their order on the page, whoever's turn it is."""
    return str(placed[0].attributes.get("id"))


def layer(*content: Content) -> Html:
    return h("svg.layer", content, viewBox=chart.VIEW_BOX)
