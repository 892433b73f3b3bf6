"""The ways between a finale's stations."""

from functools import lru_cache
from itertools import combinations

from wk.web.parts.markup import Html, h
from wk.web.table.map.chart import line

Cell = tuple[int, ...]
"""A column and a row, each counted from 1."""

SIZE = 100


@lru_cache(maxsize=8)
def ground(cells: tuple[Cell, ...]) -> Html:
    middles = [((column - 0.5) * SIZE, (row - 0.5) * SIZE) for column, row in cells]
    columns, rows = (max(axis) for axis in zip(*cells, strict=True))
    walks = "".join(
        f"M{line([one, other])}"
        for one, other in combinations(middles, 2)
        if abs(one[0] - other[0]) + abs(one[1] - other[1]) == SIZE
    )
    return h(
        "svg.ground",
        h("path.lanes", d=walks),
        h("path.walks", d=walks),
        viewBox=f"0 0 {columns * SIZE} {rows * SIZE}",
        preserveAspectRatio="none",
    )
