"""The knights on the board, each with the way it has just come, for the page to animate."""

from collections.abc import Iterator
from itertools import islice

from wk.model import events
from wk.model.board import Route
from wk.model.state import Knight
from wk.rules.land import places
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Html, h
from wk.web.table.map import chart
from wk.web.table.map.chart import Point
from wk.web.table.view import Position, View

APART = 27
PIN = "M0 4L-13-14A20 20 0 1 1 13-14Z"
HULL = "M-32-10H34Q27 9 15 10H-19Q-29 6-32-10Z"
LONGEST_VOYAGE = 200
"""How many events back the start of a voyage is looked for."""


def pawns(view: Position) -> Iterator[Html]:
    knights = view.table.knights
    points = [_standing(view, knight) for knight in knights]
    for nth in sorted(range(len(knights)), key=lambda nth: knights[nth] is view.active):
        knight, (x, y) = knights[nth], points[nth]
        x += (points[:nth].count((x, y)) - (points.count((x, y)) - 1) / 2) * APART
        picture = (
            ICONS["unconscious"] if knight.unconscious else view.box.knights[knight.sheet].icon
        )
        afloat = not (knight.space or knight.is_lost)
        journey = list(_journey(view, knight)) if isinstance(view, View) else []
        yield h(
            f"g.pawn.seat-{knight.seat}.{'active' if knight is view.active else ''}",
            h("title", view.name(knight.seat)),
            h("ellipse.footing", cy=9 if afloat else 4, rx=38 if afloat else 14, ry=6),
            h("g.standee", h("path.pin", d=PIN), stamp(picture, 0, -29, 29)),
            afloat and h("path.hull", d=HULL),
            id=f"pawn-{knight.seat}" if isinstance(view, View) else None,
            style=f"translate: {x:.0f}px {y:.0f}px",
            data_journey=chart.line(journey) or None,
        )


def _standing(view: Position, knight: Knight) -> Point:
    if knight.space:
        return chart.centre(view.box, knight.space)
    if isinstance(view, View) and (voyage := view.game.scene.voyage) and not knight.is_lost:
        return chart.crossing(view.box, voyage.route, voyage.home)[-1]
    return chart.LOST_SPACE


def _journey(view: View, knight: Knight) -> Iterator[Point]:
    adrift = False
    for event in (one for one in view.news if one.seat == knight.seat):
        match event:
            case events.Drifted():
                adrift = True
            case events.Drove(path=driven):
                stop = driven.index(knight.space) if knight.space in driven else len(driven)
                yield from (chart.centre(view.box, space) for space in driven[:stop])
            case events.Sailed(ends=[home, _]) if route := _last_route(view, knight):
                yield from chart.crossing(view.box, route, home)
            case events.Arrived(space=port) if not adrift and (route := _last_route(view, knight)):
                yield from reversed(chart.crossing(view.box, route, port))


def _last_route(view: View, knight: Knight) -> Route | None:
    for event in islice(reversed(view.game.journal), LONGEST_VOYAGE):
        match event:
            case events.Sailed(ends=[home, bound_for]) if event.seat == knight.seat:
                routes = places.routes_from(view.table, home)
                return next((one for one in routes if bound_for in one.ends), None)
    return None
