"""An adventure's figures, and how they get about."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from wk.model import events
from wk.model.adventures import Figure
from wk.model.board import Land
from wk.model.conditions import When
from wk.model.plots import MoveFigure, PutFigure, RemoveFigure
from wk.model.state import Knight
from wk.model.terms import Terrain
from wk.rules.adventure.ending import check_goals
from wk.rules.core.conditions import clause, holds, spaces_where
from wk.rules.core.effects import effect
from wk.rules.core.table import Play, Table
from wk.rules.land import places


def space_meant(table: Table, knight: Knight, figure: str | None) -> str:
    """The figure's space, if an effect names one, or else the knight's; empty if there is none."""
    return table.state.figures.get(figure, "") if figure else knight.space


@dataclass(eq=False)
class _Ground:
    """Where a figure can go."""

    steps: Mapping[str, Sequence[str]]
    """Each space's neighbours, whatever their terrain."""
    open: Container[str]


def _ground(table: Table, figure: Figure) -> _Ground:
    return _sea(places.chart(table)) if figure.sails else _land(table.box.land, figure.terrain)


@lru_cache(maxsize=64)
def _sea(chart: places.Chart) -> _Ground:
    steps = {port: [one.far_end(port) for one in routes] for port, routes in chart.by_port.items()}
    return _Ground(steps, steps)


@lru_cache(maxsize=16)
def _land(land: Land, terrains: tuple[Terrain, ...]) -> _Ground:
    crossed = terrains or {*Terrain} - {Terrain.CRATER}
    return _Ground(
        {space: one.neighbours for space, one in land.hexes.items()},
        {space for space, one in land.hexes.items() if one.terrain in crossed},
    )


@lru_cache(maxsize=256)
def _distances(ground: _Ground, goals: tuple[str, ...]) -> dict[str, int]:
    """The steps from each space to the nearest goal. A way may start or end on a closed space."""
    found, edge = dict.fromkeys(goals, 0), list(goals)
    for space in edge:
        for other in ground.steps.get(space, ()):
            if other not in found:
                found[other] = found[space] + 1
                if other in ground.open:
                    edge.append(other)
    return found


@effect(PutFigure)
def _put(table: Table, knight: Knight, put: PutFigure) -> Play[None]:
    spaces = spaces_where(table, knight, put.on) if put.on else [knight.space]
    if any(spaces):
        space = table.state.figures[put.put_figure] = yield from table.space_by_lot(spaces)
        table.note(None, events.FigurePut(put.put_figure, space))
        yield from check_goals(table)


@effect(MoveFigure)
def _move(table: Table, knight: Knight, move: MoveFigure) -> Play[None]:
    """Move a figure towards its goal. It stops beside one that it can't enter."""
    figure, on_board = table.box.figures[move.move_figure], table.state.figures
    if figure.id not in on_board:
        return
    ground, start = _ground(table, figure), on_board[figure.id]
    distances = _distances(ground, tuple(spaces_where(table, knight, move.towards)))

    def nearer(here: str) -> list[str]:
        return [
            one
            for one in ground.steps[here]
            if distances.get(one) == distances[here] - 1 and one in ground.open
        ]

    yield from table.walk(figure.id, min(move.steps, distances.get(start, 0)), nearer)
    if on_board[figure.id] != start:
        table.note(None, events.FigureMoved(figure.id, on_board[figure.id]))
        yield from check_goals(table)


@effect(RemoveFigure)
def _remove(table: Table, _: Knight, removed: RemoveFigure) -> Play[None]:
    if table.state.figures.pop(removed.remove_figure, None):
        table.note(None, events.FigureRemoved(removed.remove_figure))
        yield from check_goals(table)


@clause("figure")
def _is_here(table: Table, knight: Knight, figures: Iterable[str]) -> bool:
    return knight.space in map(table.state.figures.get, figures)


@clause("near")
def _is_near(table: Table, knight: Knight, figures: Iterable[str]) -> bool:
    for one in figures:
        if space := table.state.figures.get(one):
            ground = _ground(table, table.box.figures[one])
            if knight.space == space or knight.space in ground.steps.get(space, ()):
                return True
    return False


@clause("figure_at")
def _is_at(table: Table, knight: Knight, wanted: Mapping[str, When]) -> bool:
    on_board = table.state.figures
    for one, when in wanted.items():
        if not (one in on_board and holds(table, knight.as_if_at(on_board[one]), when)):
            return False
    return True
