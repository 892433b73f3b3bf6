"""The sea routes with their symbols. They are faint until one can be sailed."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wk.model import decisions
from wk.model.board import Route
from wk.model.ids import Id, SpaceId
from wk.model.options import SailTo
from wk.model.terms import Hazard
from wk.rules.land import places
from wk.text.names import route_name
from wk.text.options import route_text
from wk.text.voice import Voice
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Html, h, join
from wk.web.table.map import chart
from wk.web.table.map.spacing import Spot
from wk.web.table.view import Position, View

SYMBOL = 22

Fields = tuple[Id, tuple[SpaceId, ...], tuple[Hazard, ...]]
"""A route as it is shown, in a form that can be a cache's key."""


class Charted(NamedTuple):
    markup: Html
    plaques: tuple[Spot, ...]


def symbols(view: Position, route: Route) -> tuple[Hazard, ...]:
    if view.table.uses_water:
        return route.symbols
    return tuple(one for one in route.symbols if one != Hazard.WATER)


def between(view: Position, start: str, end: str) -> Route | None:
    return next((one for one in places.routes_from(view.table, start) if end in one.ends), None)


def _fields(view: Position, route: Route) -> Fields:
    """The marker that blocks a route lies where its symbols would."""
    return route.id, route.ends, () if route.id in view.state.blocks else symbols(view, route)


def charted(view: Position) -> Charted:
    return _charted(view.voice, tuple(_fields(view, one) for one in places.routes(view.table)))


@lru_cache(maxsize=4)
def _charted(voice: Voice, shown: tuple[Fields, ...]) -> Charted:
    drawn = [_drawn(voice, fields) for fields in shown]
    markup = join(h("g.route", one.markup) for one in drawn)
    return Charted(markup, tuple(plaque for one in drawn for plaque in one.plaques))


def closed(view: Position) -> Iterator[Html]:
    for route in places.routes(view.table):
        if places.obstacle(view.table, route):
            yield h("path.closed-route", d=chart.curve(view.box, route))


def lit_routes(view: View, advised: str) -> Iterator[Html]:
    """The routes that can be sailed now, or the one being sailed."""
    decision, voyage = view.game.decision, view.game.scene.voyage
    if chosen := voyage or (isinstance(decision, decisions.Charter) and decision):
        yield h("g.route.sailed", _drawn(view.voice, _fields(view, chosen.route)).markup)
    for option in view.options(SailTo):
        drawn = _drawn(view.voice, _fields(view, option.route))
        x, y = chart.centre(view.box, option.target)
        port = h("circle.reach", cx=x, cy=y, r=36)
        style = "advised" * (option.id == advised)
        yield h(f"g.route.open.{style}", drawn.markup, port, data_for=option.id)


@lru_cache(maxsize=128)
def _drawn(voice: Voice, fields: Fields) -> Charted:
    route = Route(*fields)
    curve = chart.curve(voice.box, route)
    line = (
        h("title", f"{route_name(voice, route.ends)}: {route_text(voice, route)}"),
        h("path.reach", d=curve),
        h("path.course", d=curve),
    )
    if not route.symbols:
        return Charted(join(line), ())
    width = SYMBOL * len(route.symbols) + 14
    x, y = chart.label_point(voice.box, route)
    left = min(max(4, x - width / 2), chart.WIDTH - 4 - width)
    plaque = (
        h("rect.reach", x=left - 6, y=y - 29, width=width + 12, height=58),
        h("rect.plate", x=left, y=y - 15, width=width, height=30, rx=15),
        [
            stamp(ICONS[symbol], left + 7 + SYMBOL * (nth + 0.5), y, 20, f"of-{symbol}")
            for nth, symbol in enumerate(route.symbols)
        ],
    )
    return Charted(join((line, plaque)), (Spot(left + width / 2, y, 15, width / 2 - 15),))
