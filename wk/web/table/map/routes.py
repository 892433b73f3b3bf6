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
from wk.web.table.map import board, chart, spacing
from wk.web.table.map.spacing import Spot, Want
from wk.web.table.view import Position, View

SYMBOL = 22

Fields = tuple[Id, tuple[SpaceId, ...], tuple[Hazard, ...]]
"""A route as it is shown, in a form that can be a cache's key."""


class Charted(NamedTuple):
    drawn: dict[str, Html]
    """By id, each route's line and symbols."""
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
    routes = [Route(*fields) for fields in shown]
    wants = {one.id: _plaque(voice, one) for one in routes if one.symbols}
    # The routes of a new port go where no room was left for them.
    points = spacing.arrange(board.kept_clear(voice), tuple(wants.values()))
    plaques = {
        name: want.spot._replace(x=x, y=y)
        for (name, want), (x, y) in zip(wants.items(), points, strict=True)
    }
    drawn = {str(one.id): _drawn(voice, one, plaques.get(one.id)) for one in routes}
    return Charted(drawn, join(h("g.route", one) for one in drawn.values()), (*plaques.values(),))


def _plaque(voice: Voice, route: Route) -> Want:
    half = SYMBOL * len(route.symbols) / 2 + 7
    x, y = chart.label_point(voice.box, route)
    return Want(Spot(min(max(half + 4, x), chart.WIDTH - 4 - half), y, 15, half - 15), True)


def closed(view: Position) -> Iterator[Html]:
    for route in places.routes(view.table):
        if places.obstacle(view.table, route):
            yield h("path.closed-route", d=chart.curve(view.box, route))


def lit_routes(view: View, advised: str) -> Iterator[Html]:
    """The routes that can be sailed now, or the one being sailed."""
    decision, voyage = view.game.decision, view.game.scene.voyage
    drawn = charted(view).drawn
    if chosen := voyage or (isinstance(decision, decisions.Charter) and decision):
        yield h("g.route.sailed", drawn.get(chosen.route.id))
    for option in view.options(SailTo):
        x, y = chart.centre(view.box, option.target)
        port = h("circle.reach", cx=x, cy=y, r=36)
        style = "advised" * (option.id == advised)
        yield h(f"g.route.open.{style}", drawn[option.route.id], port, data_for=option.id)


def _drawn(voice: Voice, route: Route, plaque: Spot | None) -> Html:
    curve = chart.curve(voice.box, route)
    title = h("title", f"{route_name(voice, route.ends)}: {route_text(voice, route)}")
    line = title, h("path.reach", d=curve), h("path.course", d=curve)
    if plaque is None:
        return join(line)
    x, y, radius, arm = plaque
    left, width = x - arm - radius, 2 * (arm + radius)
    plate = (
        h("rect.reach", x=left - 6, y=y - 29, width=width + 12, height=58),
        h("rect.plate", x=left, y=y - radius, width=width, height=2 * radius, rx=radius),
    )
    stamps = [
        stamp(ICONS[symbol], left + 7 + SYMBOL * (nth + 0.5), y, 20, f"of-{symbol}")
        for nth, symbol in enumerate(route.symbols)
    ]
    return join((line, plate, stamps))
