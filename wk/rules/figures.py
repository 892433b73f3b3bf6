"""An adventure's figures, and how they get about."""

from collections.abc import Callable, Iterable, Mapping

from wk.model.adventures import Figure
from wk.model.conditions import When
from wk.model.plots import MoveFigure, PutFigure, RemoveFigure
from wk.model.state import Knight
from wk.model.terms import Terrain
from wk.rules import places
from wk.rules.conditions import clause, holds, spaces_where
from wk.rules.effects import effect
from wk.rules.ending import check_goals
from wk.rules.table import Play, Table


def space_meant(table: Table, knight: Knight, figure: str | None) -> str:
    """The figure's space, if an effect names one, or else the knight's; empty if there is none."""
    return table.state.figures.get(figure, "") if figure else knight.space


def _steps(table: Table, figure: Figure) -> Callable[[str], Iterable[str]]:
    """The spaces one step from a space, whatever their terrain."""
    if figure.sails:
        return lambda port: [route.far_end(port) for route in places.routes_from(table, port)]
    hexes = table.box.land.hexes
    return lambda space: hexes[space].neighbours if space in hexes else ()


def _can_enter(table: Table, figure: Figure, space: str) -> bool:
    terrain = places.terrain(table, space)
    return figure.sails or (
        terrain in figure.terrain if figure.terrain else terrain != Terrain.CRATER
    )


def _distances(table: Table, figure: Figure, goals: list[str]) -> dict[str, int]:
    """From each space to the nearest goal, as far out as the figure stands."""
    steps, start = _steps(table, figure), table.state.figures[figure.id]
    found = dict.fromkeys(goals, 0)
    edge = goals
    while edge and start not in found:
        distance = found[edge[0]] + 1
        around = dict.fromkeys(one for space in edge for one in steps(space) if one not in found)
        edge = [one for one in around if one == start or _can_enter(table, figure, one)]
        found |= dict.fromkeys(edge, distance)
    return found


def _by_lot(table: Table, spaces: list[str]) -> Play[str]:
    return spaces[0] if len(spaces) == 1 else (yield from table.chance("space", spaces))


@effect(PutFigure)
def _put(table: Table, knight: Knight, put: PutFigure) -> Play[None]:
    spaces = spaces_where(table, knight, put.on) if put.on else [knight.space]
    if any(spaces):
        space = table.state.figures[put.put_figure] = yield from _by_lot(table, spaces)
        table.note("figure-put", None, card=put.put_figure, space=space)
        yield from check_goals(table)


@effect(MoveFigure)
def _move(table: Table, knight: Knight, move: MoveFigure) -> Play[None]:
    """It stops beside a goal that it can't enter."""
    figure, on_board = table.box.figures[move.move_figure], table.state.figures
    if figure.id not in on_board:
        return
    distances = _distances(table, figure, spaces_where(table, knight, move.towards))
    start, steps = on_board[figure.id], _steps(table, figure)
    for _ in range(min(move.steps, distances.get(start, 0))):
        here = on_board[figure.id]
        nearer = [
            one
            for one in steps(here)
            if distances.get(one) == distances[here] - 1 and _can_enter(table, figure, one)
        ]
        if nearer:
            on_board[figure.id] = yield from _by_lot(table, nearer)
    if on_board[figure.id] != start:
        table.note("figure-moved", None, card=figure.id, space=on_board[figure.id])
        yield from check_goals(table)


@effect(RemoveFigure)
def _remove(table: Table, _: Knight, removed: RemoveFigure) -> Play[None]:
    if table.state.figures.pop(removed.remove_figure, None):
        table.note("figure-removed", None, card=removed.remove_figure)
        yield from check_goals(table)


@clause("figure")
def _is_here(table: Table, knight: Knight, figures: Iterable[str]) -> bool:
    return any(table.state.figures.get(one) == knight.space for one in figures)


@clause("near")
def _is_near(table: Table, knight: Knight, figures: Iterable[str]) -> bool:
    return any(
        knight.space == space or knight.space in _steps(table, table.box.figures[one])(space)
        for one in figures
        if (space := table.state.figures.get(one))
    )


@clause("figure_at")
def _is_at(table: Table, knight: Knight, wanted: Mapping[str, When]) -> bool:
    on_board = table.state.figures
    return all(
        one in on_board and holds(table, knight.as_if_at(on_board[one]), when)
        for one, when in wanted.items()
    )
