"""Arrows that show where pursuers go next."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise, starmap
from math import atan2, degrees, dist
from typing import NamedTuple

from wk.model.box import Box
from wk.model.state import Phase, State
from wk.odds import pursuit
from wk.odds.pursuit import NextMove
from wk.web.parts.markup import Html, h
from wk.web.table.map import chart, routes
from wk.web.table.map.chart import Point
from wk.web.table.map.names import Name
from wk.web.table.view import Position, View

HEAD = "M0 0L-19-11-15 0-19 11Z"
HEAD_LENGTH, NECK = 19, 13
"""The second is how far short of the tip the shaft stops."""
BOW = 0.12


class _Checkpoint(NamedTuple):
    """A state that never changes, which can therefore be a cache's key."""

    state: State

    def __hash__(self) -> int:
        return id(self.state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Checkpoint) and other.state is self.state


def courses(view: Position) -> dict[str, NextMove]:
    """The moves to come, as they stood before this action. A fight's clicks then cost nothing."""
    state = view.game.checkpoint.state if isinstance(view, View) else view.state
    if view.state.ending or state.phase not in (Phase.TURN_START, Phase.PAUSE):
        return {}
    foreseen = _courses(view.box, _Checkpoint(state)).items()
    return {name: one for name, one in foreseen if view.state.figures.get(name) == one.start}


@lru_cache(maxsize=1)
def _courses(box: Box, checkpoint: _Checkpoint) -> dict[str, NextMove]:
    return pursuit.courses(box, checkpoint.state)


def when(view: Position, course: NextMove) -> str:
    if course.rounds == 1:
        return view.voice._("as this round ends")
    return view.voice.ngettext("in {n} round", "in {n} rounds", course.rounds)


def captions(view: Position) -> Iterator[Name]:
    """An arrow that isn't for this round says how long there is."""
    for name, course in courses(view).items():
        if course.rounds > 1:
            points = _line(view, name, course.start, course.ends[0])
            yield Name(when(view, course), "due", 19, points[len(points) * 3 // 4])


def arrows(view: Position, room: Mapping[Point, float]) -> Iterator[Html]:
    """`room` has the radius of whatever stands on a point, which an arrow stops short of."""
    for name, course in courses(view).items():
        for end in course.ends:
            line = _line(view, name, course.start, end)
            ends = (room.get(chart.centre(view.box, one), 0) for one in (course.start, end))
            yield _arrow(line, *ends, is_sure=len(course.ends) == 1)


def _line(view: Position, figure: str, start: str, end: str) -> list[Point]:
    """Along the route for a figure that sails, or else in a slight bow."""
    if view.box.figures[figure].sails and (route := routes.between(view, start, end)):
        return chart.sailing(view.box, route, start)
    (x, y), (to_x, to_y) = chart.centre(view.box, start), chart.centre(view.box, end)
    east, south = to_x - x, to_y - y
    shares = (nth / chart.SMOOTH for nth in range(chart.SMOOTH + 1))
    swerves = ((share, 4 * BOW * share * (1 - share)) for share in shares)
    return [(x + east * on + south * off, y + south * on - east * off) for on, off in swerves]


def _arrow(line: list[Point], behind: float, ahead: float, *, is_sure: bool) -> Html:
    """Between neighbours there may be no room for the head, which then lies over its figure."""
    line = _shortened(line, ahead)
    behind = min(behind, sum(starmap(dist, pairwise(line))) - HEAD_LENGTH)
    line = _shortened(line[::-1], max(0, behind))[::-1]
    (x, y), (tip_x, tip_y) = line[-2:]
    turn = degrees(atan2(tip_y - y, tip_x - x))
    shaft = f"M{chart.line(_shortened(line, NECK))}"
    return h(
        f"g.arrow.{'' if is_sure else 'maybe'}",
        h("path.casing", d=shaft),
        h("path.shaft", d=shaft),
        h("path.head", d=HEAD, transform=f"translate({tip_x:.0f} {tip_y:.0f}) rotate({turn:.0f})"),
    )


def _shortened(line: list[Point], by: float) -> list[Point]:
    """The line without its last stretch of that length. Its first piece always stays."""
    for kept, (end, before) in enumerate(pairwise(reversed(line))):
        if (length := dist(end, before)) > by:
            share = by / length
            tip = end[0] + (before[0] - end[0]) * share, end[1] + (before[1] - end[1]) * share
            return [*line[: len(line) - kept - 1], tip]
        by -= length
    return line[:2]
