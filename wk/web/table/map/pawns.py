"""The knights on the board, each with the way it has just come, for the page to animate."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from wk.model import events
from wk.model.board import Route
from wk.model.box import Box
from wk.model.state import Knight
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Attribute, h
from wk.web.scenes import compose
from wk.web.table.map import chart, pins, routes, spacing
from wk.web.table.map.chart import Point
from wk.web.table.map.names import Name
from wk.web.table.map.pins import Face, Pin
from wk.web.table.view import Position, View

TAG = 19
HULL = "M-23 9H23Q17 25 0 25Q-17 25-23 9Z"
LONGEST_VOYAGE = 200
"""How many events back the start of a voyage is looked for."""


def pawns(view: Position) -> Iterator[Pin]:
    """Your knight comes first, and so stands in the middle of its space, by its tag."""
    first = view.you, view.active
    for knight in sorted(view.table.knights, key=lambda one: [one is not each for each in first]):
        is_active = knight is view.active
        face = _face(
            view.box,
            knight.sheet,
            view.name(knight.seat),
            is_active=is_active,
            is_afloat=not (knight.space or knight.is_lost),
            is_down=knight.unconscious,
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
def _face(
    box: Box, sheet: str, name: str, *, is_active: bool, is_afloat: bool, is_down: bool
) -> Face:
    """A portrait in a ring of the seat's colour. A knight with no portrait wears its emblem."""
    radius, inner = (28, 22) if is_active else (22, 18)
    portrait = None if is_down else compose.portrait_address(box.knights[sheet])
    emblem = ICONS["unconscious"] if is_down else box.knights[sheet].icon
    marks = (
        h("image", href=portrait, x=-inner, y=-inner, width=2 * inner, height=2 * inner)
        if portrait
        else stamp(emblem, 0, 0, 1.7 * inner),
        is_afloat and h("path.hull", d=HULL, transform=f"scale({radius / 25:.2f})"),
        is_active and h("circle.halo", r=radius + 6),
    )
    return pins.shaped(name, marks, radius)


def tag(view: Position) -> Iterator[Pin]:
    """A word beside the pawn of the knight whom the page speaks to."""
    if isinstance(view, View) and view.you and not (view.you.eliminated or view.state.ending):
        yield pin(view, view.you, "you", _worded(view.voice._("You")))


@lru_cache(maxsize=2)
def _worded(word: str) -> Face:
    half = spacing.lettering(word.upper(), (0, 0), TAG).arm
    text = h("text", word.upper(), y=7, font_size=TAG)
    return pins.shaped("", text, 13, max(1, half - 4))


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
