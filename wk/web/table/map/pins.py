"""A pin: anything that stands on the map in play, drawn round its own middle."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from wk.web.parts.controls import Attributes
from wk.web.parts.icons import stamp
from wk.web.parts.markup import Attribute, Content, Html, h, join
from wk.web.table.map import chart
from wk.web.table.map.chart import Point
from wk.web.table.map.spacing import Spot, Want
from wk.web.table.view import Position


class Face(NamedTuple):
    markup: Html
    radius: float
    arm: float = 0


class Pin(NamedTuple):
    style: str
    face: Face
    want: Want
    attributes: Attributes
    space: str = ""

    def drawn(self, at: Point, answers: Mapping[str, str]) -> Html:
        """`answers` has the option that leads to each space. A click there takes it."""
        attributes = self.attributes
        if self.space in answers:
            attributes = {"id": attributes.get("id"), "data_for": answers[self.space]}
        where = f"translate: {at[0]:.0f}px {at[1]:.0f}px"
        return h(f"g.pin.{self.style}", self.face.markup, style=where, **attributes)


def on(view: Position, space: str, style: str, face: Face, **attributes: Attribute) -> Pin:
    """A pin that leaves a town's disc in sight. Elsewhere any but a bar may take the middle."""
    may_cover = not face.arm and space not in view.box.towns
    return Pin(style, face, _want(view, space, face, may_cover), attributes, space)


def over(view: Position, space: str, style: str, face: Face, **attributes: Attribute) -> Pin:
    """A pin that matters more than a town's disc: a knight or a threat."""
    return Pin(style, face, _want(view, space, face, may_cover=True), attributes, space)


def at(point: Point, style: str, face: Face, **attributes: Attribute) -> Pin:
    """A pin at sea."""
    return Pin(style, face, Want(Spot(*point, face.radius, face.arm), may_cover=True), attributes)


def _want(view: Position, space: str, face: Face, may_cover: bool) -> Want:
    spot = Spot(*chart.centre(view.box, space), face.radius, face.arm)
    return Want(spot, may_cover, chart.seaward(view.box, space))


def shaped(title: str, marks: Content, radius: float, arm: float = 0, corner: float = 0) -> Face:
    """A disc or a bar with marks on it, or with a `corner` a tile that fits within the disc."""
    half = radius * 0.84 if corner else radius
    body = h(
        "rect.body",
        x=-half - arm,
        y=-half,
        width=2 * (half + arm),
        height=2 * half,
        rx=corner or radius,
    )
    return Face(join((title and h("title", title), body, marks)), radius, arm)


@lru_cache(maxsize=256)
def disc(title: str, picture: str, radius: float) -> Face:
    return shaped(title, stamp(picture, 0, 0, 1.4 * radius), radius)


@lru_cache(maxsize=64)
def tile(title: str, picture: str) -> Face:
    return shaped(title, stamp(picture, 0, 0, 23), 17, corner=7)
