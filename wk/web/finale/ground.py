"""The ground under a finale's stations: the ways between them, and afloat a deck round them."""

from functools import lru_cache
from itertools import combinations

from wk.web.parts.markup import Html, h
from wk.web.table.map.chart import Point, line

Cell = tuple[int, ...]
"""A column and a row, each counted from 1."""

SIZE = 100
CORNERS = ((-46, -22), (-24, -46), (24, -46), (46, -22), (46, 22), (24, 46), (-24, 46), (-46, 22))
"""The floor that one station needs, round its middle."""


@lru_cache(maxsize=8)
def ground(cells: tuple[Cell, ...], *, afloat: bool) -> Html:
    middles = [((column - 0.5) * SIZE, (row - 0.5) * SIZE) for column, row in cells]
    columns, rows = (max(axis) for axis in zip(*cells, strict=True))
    walks = "".join(
        f"M{line([one, other])}"
        for one, other in combinations(middles, 2)
        if abs(one[0] - other[0]) + abs(one[1] - other[1]) == SIZE
    )
    return h(
        "svg.ground",
        _deck(middles) if afloat else h("path.lanes", d=walks),
        h("path.walks", d=walks),
        viewBox=f"0 0 {columns * SIZE} {rows * SIZE}",
        preserveAspectRatio="none",
    )


def _deck(middles: list[Point]) -> list[Html]:
    outline = line(_hull([(x + dx, y + dy) for x, y in middles for dx, dy in CORNERS]))
    boards = h("path", d="M0 0h96M0 9h96M20 0v9M68 9v9")
    return [
        h("pattern", boards, id="floorboards", width=96, height=18, patternUnits="userSpaceOnUse"),
        *(h(f"polygon.{part}", points=outline) for part in ("wash", "rim", "floor", "boards")),
    ]


def _hull(points: list[Point]) -> list[Point]:
    """The corners of the smallest convex shape round the points (Andrew's monotone chain)."""

    def half(ordered: list[Point]) -> list[Point]:
        kept: list[Point] = []
        for point in ordered:
            while len(kept) > 1 and not _turns_left(kept[-2], kept[-1], point):
                kept.pop()
            kept.append(point)
        return kept[:-1]

    return half(sorted(points)) + half(sorted(points, reverse=True))


def _turns_left(a: Point, b: Point, c: Point) -> bool:
    return (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])
