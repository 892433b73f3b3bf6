"""The chronicle's map: each knight's way by land and sea, with the turning points numbered."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wk.model.state import Knight
from wk.web.adventure import epilogue
from wk.web.chronicle.gathering import TurningPoint
from wk.web.parts.markup import Content, Html, h
from wk.web.table.map import board, chart, routes, spacing
from wk.web.table.map.chart import Point
from wk.web.table.map.spacing import Spot, Want
from wk.web.table.view import Position

MARGIN = 110
NARROWEST = 560
PIN = 0.027
"""A number's radius, as a share of the width that is shown."""


class Window(NamedTuple):
    """The part of the board that is shown. It has the board's own proportions."""

    left: float
    top: float
    width: float

    @property
    def height(self) -> float:
        return self.width * chart.HEIGHT / chart.WIDTH


def route_map(view: Position, points: list[TurningPoint]) -> Html:
    window = _window(view, points)
    zoom = chart.WIDTH / window.width
    layers = (
        board.board(view.voice),
        h(
            "svg.layer",
            epilogue.trails(view),
            board.places(view.voice),
            numbers(view, points, window.width),
            viewBox=chart.VIEW_BOX,
        ),
    )
    left, top = 100 * window.left / window.width, 100 * window.top / window.height
    place = f"width:{100 * zoom:.1f}%;left:{-left:.1f}%;top:{-top:.1f}%"
    ways = (f"{view.name(one.seat)}: {epilogue.stops(view, one)}" for one in view.state.knights)
    return h("div.route-map", h("div", layers, style=place), role="img", aria_label="; ".join(ways))


def numbers(view: Position, points: list[TurningPoint], width: float) -> Content:
    """A pin for each turning point, beside its place and clear of the names."""
    radius = round(PIN * width)
    placed = [(one, at) for one in points if (at := _point(view, one.moment.where))]
    wants = tuple(Want(Spot(*at, radius), may_cover=False, lean=-1) for _, at in placed)
    stands = spacing.arrange(board.kept_clear(view.voice), wants)
    stems, pins = [], []
    for (point, at), (x, y) in zip(placed, stands, strict=True):
        stems += [
            h("path", d=f"M{chart.line([at, (x, y)])}"),
            h("circle", cx=at[0], cy=at[1], r=radius / 5),
        ]
        number = h("text", point.number, x=x, y=y + 0.48 * radius, font_size=1.3 * radius)
        pins.append(h(f"g.numbered.{seat_of(point)}", h("circle", cx=x, cy=y, r=radius), number))
    return h("g.numbered-stems", stems), pins


def seat_of(point: TurningPoint) -> str:
    """The class that gives a turning point its knight's colour."""
    seat = point.moment.event.seat
    return "" if seat is None else f"seat-{seat}"


def _point(view: Position, where: tuple[str, ...]) -> Point | None:
    box = view.box
    if not where or not all(one in box.land.hexes or one in box.destinations for one in where):
        return None
    if route := where[1:] and routes.between(view, *where):
        return chart.sailing(box, route, where[0], 0.5)[-1]
    return chart.centre(box, where[0])


def _window(view: Position, points: list[TurningPoint]) -> Window:
    """As close as shows the whole journey."""
    seen = [at for knight in view.state.knights for at in _way(view, knight)]
    seen += filter(None, (_point(view, one.moment.where) for one in points))
    if not seen:
        return Window(0, 0, chart.WIDTH)
    (west, east), (north, south) = ((min(axis), max(axis)) for axis in zip(*seen, strict=True))
    across = max(
        east - west + 2.6 * MARGIN, (south - north + 2 * MARGIN) * chart.WIDTH / chart.HEIGHT
    )
    size = Window(0, 0, min(chart.WIDTH, max(NARROWEST, across)))
    return size._replace(
        left=min(max(0, (west + east - size.width) / 2), chart.WIDTH - size.width),
        top=min(max(0, (north + south - size.height) / 2), chart.HEIGHT - size.height),
    )


def _way(view: Position, knight: Knight) -> Iterator[Point]:
    yield from (chart.centre(view.box, space) for space in knight.trail)
    for start, end in pairwise(knight.trail):
        if start != end and (route := routes.between(view, start, end)):
            yield from chart.sailing(view.box, route, start)
