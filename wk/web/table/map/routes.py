"""The sea routes with their symbols, and the ports at their ends."""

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
from wk.web.table.map import board, chart
from wk.web.table.view import Position, View

SYMBOL = 27

Fields = tuple[Id, tuple[SpaceId, ...], tuple[Hazard, ...]]
"""A route as it is shown, in a form that can be a cache's key."""


class Drawn(NamedTuple):
    course: Html
    """The line, and the areas that a pointer can rest on."""
    halo: Html
    plaque: Html


def symbols(view: Position, route: Route) -> tuple[Hazard, ...]:
    if view.table.uses_water:
        return route.symbols
    return tuple(one for one in route.symbols if one != Hazard.WATER)


def _fields(view: Position, route: Route) -> Fields:
    return route.id, route.ends, symbols(view, route)


def routes(view: Position) -> tuple[Html, Html]:
    """Two layers: the routes' lines, under what is lit, and their symbols and ports, over it."""
    shown = tuple(_fields(view, route) for route in places.routes(view.table))
    return _all_drawn(view.voice, shown)


@lru_cache(maxsize=4)
def _all_drawn(voice: Voice, shown: tuple[Fields, ...]) -> tuple[Html, Html]:
    drawn = [_drawn(voice, fields) for fields in shown]
    over = [one.plaque for one in drawn], board.places(voice)
    return join(h("g.route", one.course) for one in drawn), join(over)


def lit_routes(view: View) -> Iterator[Html]:
    """The routes that can be sailed now, or the one being sailed."""
    decision, voyage = view.game.decision, view.game.scene.voyage
    if chosen := voyage or (isinstance(decision, decisions.Charter) and decision):
        yield h("g.route.sailed", _drawn(view.voice, _fields(view, chosen.route))[:2])
    for option in view.options(SailTo):
        drawn = _drawn(view.voice, _fields(view, option.route))
        x, y = chart.centre(view.box, option.target)
        port = h("circle.reach", cx=x, cy=y, r=36)
        yield h("g.route.open", drawn.course, drawn.halo, port, data_for=option.id)


@lru_cache(maxsize=128)
def _drawn(voice: Voice, fields: Fields) -> Drawn:
    route = Route(*fields)
    curve = chart.curve(voice.box, route)
    width = SYMBOL * len(route.symbols) + 14
    x, y = chart.label_point(voice.box, route)
    left = min(max(4, x - width / 2), chart.WIDTH - 4 - width)
    ends = route_name(voice, route.ends)
    course = (
        h("title", f"{ends}: {route_text(voice, route)}"),
        h("path.reach", d=curve),
        h("path.course", d=curve),
        h("rect.reach", x=left - 6, y=y - 29, width=width + 12, height=58),
    )
    stamps = [
        stamp(ICONS[symbol], left + 7 + SYMBOL * (nth + 0.5), y, 24, f"of-{symbol}")
        for nth, symbol in enumerate(route.symbols)
    ]
    plate = h("rect.plate", x=left, y=y - 17, width=width, height=34, rx=7)
    return Drawn(join(course), plate, h("g.plaque", plate, stamps))
