"""Where things lie on the board, in the units of its SVG."""

from collections.abc import Iterable
from functools import lru_cache
from math import atan2, cos, hypot, radians, sin, sqrt
from typing import NamedTuple

from wk.model.board import Route
from wk.model.box import Box

Point = tuple[float, float]

WIDTH, HEIGHT = 1200, 1000
VIEW_BOX = f"0 0 {WIDTH} {HEIGHT}"

# An equirectangular chart, true to scale near Australia's middle.
_PER_DEGREE = 23.0
_SQUEEZE = 0.9
_WEST, _NORTH = 107.2, -4.0

# The grid that puts the six cities nearest to the middles of their hexes.
HEX_WIDTH = 2.5 * _PER_DEGREE
HEX_RADIUS = HEX_WIDTH / sqrt(3)
_GRID_ORIGIN = 110.3, -10.3


class Inset(NamedTuple):
    """A real coast, drawn nearer and smaller than it is."""

    longitude: float
    latitude: float
    scale: float


DESTINATIONS: dict[str, Point] = {
    "tasmania": (858, 925),
    "trash-city": (85, 205),
    "new-zealand": (1112, 830),
    "solomon-islands": (1092, 165),
    "new-guinea": (770, 70),
    "project-x": (105, 890),
}
INSETS = {
    "tasmania": Inset(146.6, -42.0, 1.5),
    "new-zealand": Inset(173.2, -41.0, 0.62),
    "solomon-islands": Inset(159.6, -8.9, 1.25),
    "new-guinea": Inset(141.5, -5.6, 0.56),
}
LOST_SPACE: Point = (985, 50)
SMOOTH = 16
"""How many straight pieces pass for a curve."""


class Bend(NamedTuple):
    """A route's two control points, and how far along it its symbols stand."""

    first: Point
    second: Point
    label_at: float = 0.5


COURSES = {
    "sydney-melbourne": Bend((975, 750), (905, 820), 0.38),
    "melbourne-adelaide": Bend((745, 885), (600, 825), 0.56),
    "adelaide-perth": Bend((570, 830), (90, 860), 0.45),
    "perth-darwin": Bend((-10, 480), (150, 160), 0.54),
    "darwin-cairns": Bend((560, 120), (860, 105), 0.42),
    "cairns-sydney": Bend((950, 310), (1090, 580), 0.42),
    "melbourne-tasmania": Bend((772, 850), (795, 895), 0.52),
    "adelaide-tasmania": Bend((520, 810), (630, 970), 0.66),
    "sydney-new-zealand": Bend((985, 705), (1060, 725), 0.58),
    "melbourne-new-zealand": Bend((860, 875), (980, 895), 0.62),
    "cairns-solomon-islands": Bend((860, 240), (950, 200), 0.58),
    "sydney-solomon-islands": Bend((1140, 650), (1150, 380), 0.52),
    "cairns-new-guinea": Bend((880, 225), (895, 115), 0.58),
    "darwin-new-guinea": Bend((490, 100), (610, 55), 0.52),
    "perth-trash-city": Bend((10, 610), (35, 380), 0.72),
    "darwin-trash-city": Bend((400, 140), (220, 135), 0.5),
    "perth-project-x": Bend((85, 680), (80, 780), 0.62),
    "adelaide-project-x": Bend((560, 870), (330, 935), 0.6),
}


def project(longitude: float, latitude: float) -> Point:
    return (longitude - _WEST) * _SQUEEZE * _PER_DEGREE, (_NORTH - latitude) * _PER_DEGREE


def project_inset(place: str, longitude: float, latitude: float) -> Point:
    inset, (x, y) = INSETS[place], DESTINATIONS[place]
    point, middle = project(longitude, latitude), project(inset.longitude, inset.latitude)
    return x + (point[0] - middle[0]) * inset.scale, y + (point[1] - middle[1]) * inset.scale


@lru_cache(maxsize=256)
def centre(box: Box, space: str) -> Point:
    if space in DESTINATIONS:
        return DESTINATIONS[space]
    one, (x, y) = box.land.hexes[space], project(*_GRID_ORIGIN)
    return x + HEX_WIDTH * (one.column + one.row % 2 / 2), y + 1.5 * HEX_RADIUS * one.row


@lru_cache(maxsize=256)
def seaward(box: Box, space: str) -> float:
    """The bearing that leads away from a coast hex's neighbours. Elsewhere it is north-east."""
    one = box.land.hexes.get(space)
    if not (one and one.is_coast):
        return radians(-60)
    (x, y), around = centre(box, space), [centre(box, other) for other in one.neighbours]
    return atan2(sum(y - other[1] for other in around), sum(x - other[0] for other in around))


def corners(middle: Point) -> list[Point]:
    angles = (radians(30 + 60 * corner) for corner in range(6))
    return [(middle[0] + HEX_RADIUS * cos(a), middle[1] + HEX_RADIUS * sin(a)) for a in angles]


@lru_cache(maxsize=256)
def hexagon(middle: Point) -> str:
    """A hexagon's corners, as an SVG polygon's `points`."""
    return line(corners(middle))


def through(box: Box, spaces: Iterable[str]) -> str:
    """A line through the middles of spaces, as an SVG path's `d`."""
    return "M" + " ".join([_written(box, one) for one in spaces])


@lru_cache(maxsize=256)
def _written(box: Box, space: str) -> str:
    return line([centre(box, space)])


def line(points: list[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _course(box: Box, route: Route) -> tuple[Point, Bend, Point]:
    start, end = (centre(box, port) for port in route.ends)
    if route.id in COURSES:
        return start, COURSES[route.id], end
    return start, Bend(_out_to_sea(start), _out_to_sea(end)), end


def _out_to_sea(port: Point) -> Point:
    """A point off a new port for its routes to bend through, away from the continent."""
    middle = project(134, -25.5)
    east, south = port[0] - middle[0], port[1] - middle[1]
    stretch = 130 / hypot(east, south)
    return port[0] + east * stretch, port[1] + south * stretch


def curve(box: Box, route: Route) -> str:
    """A route's line, as an SVG path's `d`."""
    start, course, end = _course(box, route)
    return f"M{line([start])} C{line([course.first, course.second, end])}"


def label_point(box: Box, route: Route) -> Point:
    start, course, end = _course(box, route)
    points = start, course.first, course.second, end
    if route.id in COURSES:
        return _along(points, course.label_at)
    taken = [centre(box, space) for space in (*box.land.hexes, *box.destinations)]
    taken += [label_point(box, other) for other in box.routes.values() if other.id in COURSES]
    # Plaques are wide and low, so space to the side counts for less.
    return max(
        (_along(points, tenth / 10) for tenth in range(2, 9)),
        key=lambda at: min(hypot((at[0] - x) / 2, at[1] - y) for x, y in taken),
    )


def sailing(box: Box, route: Route, port: str, share: float = 1) -> list[Point]:
    """Points along a route, from a port to that share of the way across."""
    start, course, end = _course(box, route)
    points = start, course.first, course.second, end
    points = points if port == route.ends[0] else points[::-1]
    return [_along(points, share * nth / SMOOTH) for nth in range(SMOOTH + 1)]


def crossing(box: Box, route: Route, port: str) -> list[Point]:
    """Points along a route, from a port to where the ship lies while its voyage is played."""
    label_at = _course(box, route)[1].label_at
    midway = label_at / 2 + (0.08 if label_at > 0.5 else 0.42)
    return sailing(box, route, port, midway if port == route.ends[0] else 1 - midway)


def _along(points: tuple[Point, ...], t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    x, y = (sum(w * p[axis] for w, p in zip(weights, points, strict=True)) for axis in (0, 1))
    return x, y
