"""An adventure's figures, and how they get about."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial

from wk.model.adventures import Figure
from wk.model.board import Land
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


def _steps(table: Table, figure: Figure, space: str) -> Sequence[str]:
    """The spaces one step from a space, whatever their terrain."""
    if figure.sails:
        return [route.far_end(space) for route in places.routes_from(table, space)]
    return _neighbours(table.box.land, space)


def _neighbours(land: Land, space: str) -> Sequence[str]:
    return land.hexes[space].neighbours if space in land.hexes else ()


def _can_cross(land: Land, terrains: tuple[Terrain, ...], space: str) -> bool:
    terrain = land.hexes[space].terrain
    return terrain in terrains if terrains else terrain != Terrain.CRATER


def _distances(
    goals: Sequence[str], steps: Callable[[str], Iterable[str]], is_open: Callable[[str], bool]
) -> dict[str, int]:
    """From each space to the nearest goal. A way may start or end on a closed space."""
    found, edge = dict.fromkeys(goals, 0), list(goals)
    for space in edge:
        for other in steps(space):
            if other not in found:
                found[other] = found[space] + 1
                if is_open(other):
                    edge.append(other)
    return found


@lru_cache(maxsize=256)
def _overland(land: Land, terrains: tuple[Terrain, ...], goals: tuple[str, ...]) -> dict[str, int]:
    return _distances(goals, partial(_neighbours, land), partial(_can_cross, land, terrains))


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
    land, start = table.box.land, on_board[figure.id]
    goals = tuple(spaces_where(table, knight, move.towards))
    if figure.sails:
        distances = _distances(goals, partial(_steps, table, figure), bool)
    else:
        distances = _overland(land, figure.terrain, goals)
    for _ in range(min(move.steps, distances.get(start, 0))):
        here = on_board[figure.id]
        nearer = [
            one
            for one in _steps(table, figure, here)
            if distances.get(one) == distances[here] - 1
            and (figure.sails or _can_cross(land, figure.terrain, one))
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
    return knight.space in map(table.state.figures.get, figures)


@clause("near")
def _is_near(table: Table, knight: Knight, figures: Iterable[str]) -> bool:
    return any(
        knight.space == space or knight.space in _steps(table, table.box.figures[one], space)
        for one in figures
        if (space := table.state.figures.get(one))
    )


@clause("figure_at")
def _is_at(table: Table, knight: Knight, wanted: Mapping[str, When]) -> bool:
    on_board = table.state.figures
    for one, when in wanted.items():
        if not (one in on_board and holds(table, knight.as_if_at(on_board[one]), when)):
            return False
    return True
