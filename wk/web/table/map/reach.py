"""The hexes that a knight can drive to, lit on the map."""

from collections.abc import Iterator
from functools import lru_cache
from math import atan2, tau

from wk.model.board import Path
from wk.model.box import Box
from wk.model.options import MoveTo, TakePath
from wk.web.parts.markup import Html, h
from wk.web.table.map import chart
from wk.web.table.view import View

WAY_STYLES = 4
CAN = "v-8l-1-2 2-1 1 2h5v9z"


Ways = tuple[Path, ...]


@lru_cache(maxsize=1)
def ways(view: View) -> dict[str, Ways]:
    """By hex in reach, the ways that are worth taking. An effect's move has none."""
    hexes = view.box.land.hexes
    return {one.target: tuple(one.ways) for one in view.options(MoveTo) if one.target in hexes}


def start(view: View) -> str:
    assert view.game.decision
    return view.state.knights[view.game.decision.seat].space


def lit_hexes(view: View, advised: str) -> Iterator[Html]:
    """A click on a hex presses its button in the list, through `data-for`."""
    box = view.box
    if offered := ways(view):
        here = start(view)
        lit = dict.fromkeys(one for one in (here, *offered) if one in box.land.hexes)
        yield h("path.in-reach", d="".join(_hexagon(box, one) for one in lit))
        edges = (edge for one in lit for other, edge in _edges(box, one) if other not in lit)
        yield h("path.reach-edge", d="".join(edges))
        fuel = {space: min([one.fuel for one in paths] or [0]) for space, paths in offered.items()}
        yield h("path.cans", d="".join(_cans(box, space, n) for space, n in fuel.items() if n))
        for space, paths in offered.items():
            yield _step(box, here, space, paths, f"move:{space}" == advised)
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
    x, y = middle = chart.centre(box, space)
    corners, across = chart.corners(middle), {}
    for other in box.land.hexes[space].neighbours:
        to_x, to_y = chart.centre(box, other)
        across[round(6 * atan2(to_y - y, to_x - x) / tau) % 6] = other
    return [(across.get(n), f"M{chart.line([corners[n - 1], corners[n]])}") for n in range(6)]


@lru_cache(maxsize=512)
def _step(box: Box, here: str, space: str, paths: Ways, is_advised: bool) -> Html:
    return h(
        f"polygon.step.{'advised' * is_advised}",
        points=chart.hexagon(chart.centre(box, space)),
        data_for=f"move:{space}",
        data_trail="".join(chart.through(box, (here, *way.hexes)) for way in paths),
    )


@lru_cache(maxsize=512)
def _cans(box: Box, space: str, fuel: int) -> str:
    """A can for each Fuel that the cheapest way burns. One path is quicker than many pictures."""
    x, y = chart.centre(box, space)
    return "".join(f"M{x + 9 * (nth - fuel / 2) + 1:.0f},{y + 24:.0f}{CAN}" for nth in range(fuel))
