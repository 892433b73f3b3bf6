"""What has happened in a game, step by step, kept so that saving costs the same however long it is.

Each step leaves a frame. Frames lead backwards from the present position, so losing the oldest,
or leaving them out of a link, harms none of the rest.
"""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from wk.game import UNDO_DEPTH, Checkpoint, Game
from wk.model.events import Event
from wk.saves import packing
from wk.saves.causes import N_, BadSave, Place
from wk.saves.events import read_event
from wk.saves.json_text import MAX_BYTES, MAX_DEPTH
from wk.saves.patches import Patch, PlainState, applied, difference
from wk.saves.plain import expect, to_plain

PAGE_EVENTS = 200
"""Events in a page. Longer pages pack smaller, but each answer repacks the unfinished one."""
MISSHAPEN = N_("{place} isn't in the right shape")


class Frame(NamedTuple):
    events: list[Event]
    back: Patch | None
    """Turns the position after these events into the one before; None if that isn't known."""


class History:
    """A game's frames: the newest in `tail`, and older ones packed into `pages`."""

    def __init__(self, start: Checkpoint, tail: list[Frame], seats: int) -> None:
        self.tail = tail
        self.pages: list[str] = []
        self.pages_stored = 0
        self.position: PlainState = to_plain(start.state)
        """The position at the last checkpoint."""
        self._seats = seats
        self._marks = deque([start], maxlen=UNDO_DEPTH)
        """The latest checkpoints that have been recorded. A frame lies between each two."""

    def follow(self, game: Game) -> None:
        """Forget the steps that were undone, and record the ones that are new."""
        if game.checkpoint.state is self._marks[-1].state:
            return
        known = {id(mark.state) for mark in self._marks}
        new: list[Checkpoint] = []
        # If the game has run far ahead, only the oldest mark is sure not to have been undone.
        shared = self._marks[0]
        for checkpoint in reversed(game.checkpoints):
            if id(checkpoint.state) in known:
                shared = checkpoint
                break
            new.append(checkpoint)
        self._go_back_to(shared)
        for before, after in pairwise([shared, *reversed(new)]):
            position = to_plain(after.state)
            events = game.journal[before.events : after.events]
            self.tail.append(Frame(events, difference(position, self.position)))
            self._marks.append(after)
            self.position = position

    def _go_back_to(self, checkpoint: Checkpoint) -> None:
        while self._marks[-1].state is not checkpoint.state:
            self._marks.pop()
            if not self.tail:
                self.tail = self.page(len(self.pages) - 1)
                self.pages.pop()
                self.pages_stored = min(self.pages_stored, len(self.pages))
            self.position = applied(self.tail.pop().back or [], self.position)

    def turn_pages(self) -> None:
        """Pack as much of the tail as fills whole pages."""
        start = events = 0
        for end, frame in enumerate(self.tail, 1):
            events += len(frame.events) or 1
            if events >= PAGE_EVENTS:
                self.pages.append(packing.pack({"history": written(self.tail[start:end])}))
                start, events = end, 0
        del self.tail[:start]

    def page(self, number: int) -> list[Frame]:
        return read_frames(unpack_page(self.pages[number]), self._seats)

    def backwards(self) -> Iterator[Frame]:
        yield from reversed(self.tail)
        for number in reversed(range(len(self.pages))):
            yield from reversed(self.page(number))

    def frames(self) -> list[Frame]:
        return list(self.backwards())[::-1]

    def positions(self) -> Iterator[tuple[PlainState, Frame | None]]:
        """Every known position, newest first, each with the frame that led to it."""
        position = self.position
        for frame in self.backwards():
            yield position, frame
            if frame.back is None:
                return
            position = applied(frame.back, position)
        yield position, None


_histories: WeakKeyDictionary[Game, History] = WeakKeyDictionary()


def history_of(game: Game) -> History:
    """The game's history, brought up to date. None is kept until this is first called."""
    if game not in _histories:
        earlier = game.journal[: game.checkpoints[0].events]
        begin_history(game, [Frame(earlier, None)] if earlier else [])
    history = _histories[game]
    history.follow(game)
    return history


def begin_history(game: Game, frames: list[Frame]) -> History:
    """Start the game's history with the frames that lead up to its first checkpoint."""
    _histories[game] = History(game.checkpoints[0], frames, len(game.state.setup.players))
    return _histories[game]


def whole_journal(game: Game) -> list[Event]:
    """Every event. A resumed game's own `journal` may hold only the recent ones."""
    return events_of(history_of(game).frames()) + game.journal[game.checkpoint.events :]


def events_of(frames: list[Frame]) -> list[Event]:
    return [event for frame in frames for event in frame.events]


def written(frames: list[Frame]) -> list[dict[str, Any]]:
    return [{"events": [one.row for one in frame.events], "back": frame.back} for frame in frames]


def unpack_page(text: str | None) -> list[Any]:
    """A page's frames. A lost or damaged page gives a gap, so that the game still opens."""
    try:
        return list(expect(packing.unpack(text or "", MAX_BYTES).get("history"), list, ()))
    except BadSave:
        return written([Frame([], None)])


def read_frames(data: object, seats: int) -> list[Frame]:
    frames = []
    for index, frame in enumerate(expect(data, list, ("history",))):
        place = ("history", index)
        rows = expect(expect(frame, dict, place).get("events"), list, (*place, "events"))
        events = [_event(row, seats, (*place, "events", nth)) for nth, row in enumerate(rows)]
        back = frame.get("back")
        if back is not None and not all(map(_is_edit, expect(back, list, (*place, "back")))):
            raise BadSave(MISSHAPEN, (*place, "back"))
        frames.append(Frame(events, back))
    return frames


def _event(row: object, seats: int, place: Place) -> Event:
    match row:
        case [str(kind), None | int() as seat, str(rule), dict(data)] if 0 <= (seat or 0) < seats:
            return read_event(kind, seat, rule, data)
    raise BadSave(MISSHAPEN, place)


def _is_edit(edit: object) -> bool:
    match edit:
        case [list(place), _] | [list(place), int(), int(), list()]:
            return 0 < len(place) < MAX_DEPTH
    return False
