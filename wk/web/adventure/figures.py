"""An adventure's pieces on the map: figures, blocked routes and the tracks kept by place."""

from collections.abc import Iterator
from math import copysign

from wk.model.options import MoveTo
from wk.model.scene import CardRef
from wk.rules.land import places
from wk.text.names import card_name
from wk.web.parts.controls import inspect
from wk.web.parts.icons import stamp
from wk.web.parts.markup import Content, Html, h
from wk.web.table.map import board, chart
from wk.web.table.view import Position, View

SHIELD = "M0-23L20-12V12L0 23L-20 12V-12Z"
APART = 30
BADGE = 27


def figures(view: Position) -> Content:
    return _blocks(view), h("g.inert", _local_tracks(view)), _figures(view)


def _figures(view: Position) -> Iterator[Html]:
    """The adventure's figures, each beside its space's middle, which is left for the knights."""
    seen: list[str] = []
    for name, space in view.state.figures.items():
        figure, (x, y) = view.box.figures[name], chart.centre(view.box, space)
        right, down = _aside(view, space)
        x, y = x + right + copysign(APART, right) * seen.count(space), y + down
        seen.append(space)
        in_reach = bool(view.options(MoveTo))
        yield h(
            f"g.plot-figure.{'hostile' if figure.hostile else ''}.{'inert' if in_reach else ''}",
            h("title", view.voice.text(figure.name)),
            h("path", d=SHIELD),
            stamp(figure.icon, 0, 0, 29),
            figure.number > 0
            and (h("circle", cx=17, cy=17, r=11), h("text", figure.number, x=17, y=22)),
            id=f"figure-{name}" if isinstance(view, View) else None,
            style=f"translate: {x:.0f}px {y:.0f}px",
            **inspect(CardRef("figure", name)),
        )


def _aside(view: Position, space: str) -> chart.Point:
    """A point on the space that is clear of its name."""
    if space in view.box.destinations:
        return 50, 18
    if space in board.NAME_OFFSETS:
        return -copysign(30, board.NAME_OFFSETS[space][0]), 12
    is_named = any(one.landmark == space for one in view.box.landmarks.values())
    return (34, 4) if is_named or space in view.table.adventure.landmarks else (17, 12)


def _blocks(view: Position) -> Iterator[Html]:
    """The marker on each blocked route, drawn across the route's symbols."""
    for route in places.routes(view.table):
        if not places.obstacle(view.table, route):
            continue
        yield h("path.closed-route.inert", d=chart.curve(view.box, route))
        if marker := view.state.blocks.get(route.id):
            x, y = chart.label_point(view.box, route)
            x = min(max(x, 26), chart.WIDTH - 26)
            yield h(
                "g.route-block",
                h("title", card_name(view.voice, "marker", marker)),
                h("circle", cx=x, cy=y, r=23),
                stamp(view.box.markers[marker].icon, x, y, 34),
                **inspect(CardRef("marker", marker)),
            )


def local_counts(view: Position) -> dict[str, list[tuple[str, int | None, int]]]:
    """By space: each track kept there, the seat that holds it if one does, and its count."""
    found: dict[str, list[tuple[str, int | None, int]]] = {}
    holders = [(None, view.state.tracks), *((one.seat, one.tracks) for one in view.state.knights)]
    for seat, counts in holders:
        for key, count in counts.items():
            track, _, space = key.partition("@")
            if space and count and not view.box.tracks[track].hidden:
                found.setdefault(space, []).append((track, seat, count))
    return found


def _local_tracks(view: Position) -> Iterator[Html]:
    for space, counts in local_counts(view).items():
        x, y = chart.centre(view.box, space)
        y += 78 if space in view.box.destinations else 42
        for nth, (track, seat, count) in enumerate(counts):
            left = x + (nth - len(counts) / 2) * (BADGE + 17)
            sheet = None if seat is None else view.box.knights[view.state.knights[seat].sheet]
            yield h(
                f"g.place-count.seat-{seat}",
                h("rect", x=left, y=y - 12, width=BADGE + 15, height=24, rx=12),
                stamp((sheet or view.box.tracks[track]).icon, left + 13, y, 18),
                h("text", count, x=left + 31, y=y + 6),
            )
