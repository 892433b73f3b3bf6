"""The hexes that a knight can drive to, lit on the map."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist

from wk.model.board import Path
from wk.model.box import Box
from wk.model.options import MoveTo, TakePath
from wk.web.parts.markup import Html, h
from wk.web.table.map import chart
from wk.web.table.view import View

WAY_STYLES = 4
CAN = "v-8l-1-2 2-1 1 2h5v9z"


def moves(view: View) -> list[MoveTo]:
    return [option for option in view.options(MoveTo) if option.target in view.box.land.hexes]


def start(view: View) -> str:
    assert view.game.decision
    return view.state.knights[view.game.decision.seat].space


def lit_hexes(view: View, advised: str) -> Iterator[Html]:
    """A click on a hex presses its button in the list, through `data-for`."""
    box = view.box
    if offered := moves(view):
        here = start(view)
        lit = {one.target for one in offered} | ({here} & box.land.hexes.keys())
        yield h("path.in-reach", d="".join(_hexagon(box, one) for one in sorted(lit)))
        edges = (
            edge for one in sorted(lit) for other, edge in _edges(box, one) if other not in lit
        )
        yield h("path.reach-edge", d="".join(edges))
        yield h("path.cans", d="".join(_cans(box, one) for one in offered))
        for option in offered:
            yield _step(box, here, option.target, tuple(option.ways), option.id == advised)
    for nth, way in enumerate(view.options(TakePath)):
        trail, nudge = chart.through(box, (start(view), *way.path.hexes)), 8 * nth - 4
        lines = h("path.reach", d=trail), h("path.trail", d=trail)
        shift = f"translate({nudge} {nudge})"
        yield h(f"g.way.way-{nth % WAY_STYLES}", lines, data_for=way.id, transform=shift)


def _hexagon(box: Box, space: str) -> str:
    return f"M{chart.hexagon(chart.centre(box, space))}Z"


@lru_cache(maxsize=256)
def _edges(box: Box, space: str) -> list[tuple[str | None, str]]:
    """Each side of a hex, after the neighbour that lies across it."""
    corners, sides = chart.corners(chart.centre(box, space)), []
    around = {one: chart.centre(box, one) for one in box.land.hexes[space].neighbours}
    for ends in zip(corners, [*corners[1:], corners[0]], strict=True):
        across = (
            one
            for one, middle in around.items()
            if all(dist(middle, end) < chart.HEX_RADIUS + 1 for end in ends)
        )
        sides.append((next(across, None), f"M{chart.line(list(ends))}"))
    return sides


@lru_cache(maxsize=512)
def _step(box: Box, here: str, space: str, ways: tuple[Path, ...], is_advised: bool) -> Html:
    return h(
        f"polygon.step.{'advised' * is_advised}",
        points=chart.hexagon(chart.centre(box, space)),
        data_for=f"move:{space}",
        data_trail="".join(chart.through(box, (here, *way.hexes)) for way in ways),
    )


def _cans(box: Box, move: MoveTo) -> str:
    """A can for each Fuel that the cheapest way burns. One path is quicker than many pictures."""
    fuel = min((way.fuel for way in move.ways), default=0)
    x, y = chart.centre(box, move.target)
    return "".join(f"M{x + 9 * (nth - fuel / 2) + 1:.0f},{y + 24:.0f}{CAN}" for nth in range(fuel))
