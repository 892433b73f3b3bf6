"""A game as a row of positions to stop at. They come from its history, and no step is played."""

from typing import NamedTuple

from wk.game import Game
from wk.model.events import Event, RoundBegan
from wk.model.state import Phase, State
from wk.saves import BadSave
from wk.saves.history import history_of
from wk.saves.patches import PlainState
from wk.saves.plain import from_plain, to_plain
from wk.saves.soundness import unplayable


class Stop(NamedTuple):
    position: PlainState
    events: list[Event]
    """What happened since the stop before."""


class Reel:
    def __init__(self, game: Game) -> None:
        self.box = game.box
        self.stops = _stops(game)
        self.rounds = [
            index
            for index, stop in enumerate(self.stops)
            if any(isinstance(event, RoundBegan) for event in stop.events)
        ]
        """The stops at which a round begins."""

    @property
    def last(self) -> int:
        return len(self.stops) - 1

    def state(self, index: int) -> State | None:
        """The position at a stop; None if it names something that this version no longer has."""
        try:
            state: State = from_plain(self.stops[index].position, State, ("state",))
        except BadSave:
            return None
        return None if next(unplayable(self.box, state), None) else state

    def round_before(self, index: int) -> int:
        return max((stop for stop in self.rounds if stop < index), default=0)

    def round_after(self, index: int) -> int:
        return next((stop for stop in self.rounds if stop > index), self.last)

    def before_last_events(self, count: int) -> int:
        index = self.last
        while index and count > 0:
            count -= len(self.stops[index].events)
            index -= 1
        return index


def _stops(game: Game) -> list[Stop]:
    """The replay's stops: one for each step in which something happened."""
    under_way = game.journal[game.checkpoint.events :]
    stops = [Stop(to_plain(game.state), under_way)] * bool(under_way)
    try:
        for position, frame in history_of(game).positions():
            if frame and frame.events:
                stops.append(Stop(position, frame.events))
            elif not (frame and frame.back is not None) and position["phase"] != Phase.BOARD:
                stops.append(Stop(position, []))
    except (BadSave, KeyError):
        pass  # what lies before a damaged frame can't be reached
    return stops[::-1] or [Stop(to_plain(game.state), [])]
