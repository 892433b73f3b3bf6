"""The knights on the board, each with the way it has just come, for the page to animate."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from wk.model import events
from wk.model.board import Route
from wk.model.state import Knight
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Attribute, h, join
from wk.web.table.map import chart, pins, routes
from wk.web.table.map.chart import Point
from wk.web.table.map.names import Name
from wk.web.table.map.pins import Face, Pin
from wk.web.table.view import Position, View

RADIUS, ACTIVE_RADIUS = 21, 27
HULL = "M-23 9H23Q17 25 0 25Q-17 25-23 9Z"
LONGEST_VOYAGE = 200
"""How many events back the start of a voyage is looked for."""


def pawns(view: Position) -> Iterator[Pin]:
    """The knight whose turn it is comes first, and so stands in the middle of its space."""
    for knight in sorted(view.table.knights, key=lambda one: one is not view.active):
        is_active = knight is view.active
        face = _face(
            view.name(knight.seat),
            ICONS["unconscious"] if knight.unconscious else view.box.knights[knight.sheet].icon,
            ACTIVE_RADIUS if is_active else RADIUS,
            is_afloat=not (knight.space or knight.is_lost),
        )
        journey = list(_journey(view, knight)) if isinstance(view, View) else []
        yield pin(
            view,
            knight,
            f"pawn.{'active' * is_active}",
            face,
            id=f"pawn-{knight.seat}" if isinstance(view, View) else None,
            data_journey=chart.line(journey) or None,
        )


@lru_cache(maxsize=32)
def _face(name: str, picture: str, radius: int, *, is_afloat: bool) -> Face:
    hull = is_afloat and h("path.hull", d=HULL, transform=f"scale({radius / 25:.2f})")
    disc = pins.shaped(name, (stamp(picture, 0, 0, 1.4 * radius), hull), radius)
    halo = radius == ACTIVE_RADIUS and h("circle.halo", r=radius + 7)
    return Face(join((halo, disc.markup)), radius)


def lost(view: Position) -> Iterator[Name]:
    """The name of the place where Lost knights wait, while there are any."""
    if any(one.is_lost for one in view.table.knights):
        yield Name(view.voice._("Lost").upper(), "town", 20, chart.LOST_SPACE)


def pin(view: Position, knight: Knight, style: str, face: Face, **attributes: Attribute) -> Pin:
    """A pin wherever the knight is: on a space, on the way across the sea, or Lost."""
    style, point = f"{style}.seat-{knight.seat}", chart.LOST_SPACE
    if knight.space:
        return pins.over(view, knight.space, style, face, **attributes)
    if isinstance(view, View) and (voyage := view.game.scene.voyage) and not knight.is_lost:
        point = chart.crossing(view.box, voyage.route, voyage.home)[-1]
    return pins.at(point, style, face, **attributes)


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
                return routes.between(view, home, bound_for)
    return None
