"""Effects on an adventure's own pieces: figures, routes, tasks, goals, rumours and finales."""

from dataclasses import dataclass

from wk.model.conditions import When
from wk.model.ids import (
    EncounterId,
    FigureId,
    FinaleId,
    Id,
    MarkerId,
    ShipId,
    Signed,
    StationId,
    TaskId,
    TrackId,
)

ANY_STATION = "any"


@dataclass
class PutFigure:
    put_figure: FigureId
    on: When | None = None


@dataclass
class MoveFigure:
    move_figure: FigureId
    towards: When
    steps: int = 1


@dataclass
class RemoveFigure:
    remove_figure: FigureId


@dataclass
class GoTo:
    go_to: When


@dataclass
class BlockRoute:
    block_route: MarkerId
    at: FigureId | None = None


@dataclass
class UnblockRoute:
    unblock_route: MarkerId
    at: FigureId | None = None


@dataclass
class Launch:
    launch: ShipId


@dataclass
class Deal:
    deal: Id
    offer: int = 1


@dataclass
class Complete:
    complete: TaskId


@dataclass
class DropTask:
    drop_task: TaskId


@dataclass
class RaiseGoal:
    raise_goal: TrackId
    by: Signed


@dataclass
class Hear:
    hear: EncounterId


@dataclass
class Enter:
    enter: FinaleId


@dataclass
class Disable:
    disable: StationId


@dataclass
class Restore:
    restore: StationId


PlotEffect = (
    PutFigure
    | MoveFigure
    | RemoveFigure
    | GoTo
    | BlockRoute
    | UnblockRoute
    | Launch
    | Deal
    | Complete
    | DropTask
    | RaiseGoal
    | Hear
    | Enter
    | Disable
    | Restore
)
