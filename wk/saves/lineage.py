"""Compares two copies of one game, and fills the gaps in one's history from the other."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from wk.game import Checkpoint, Game
from wk.model.events import Event
from wk.model.state import Phase, State
from wk.saves import document
from wk.saves.causes import BadSave
from wk.saves.file import canonical
from wk.saves.history import Frame, begin_history, events_of, history_of
from wk.saves.patches import PlainState, difference
from wk.saves.plain import from_plain, to_plain


def parting(one: Game, other: Game) -> int | None:
    """The first step at which they are known to have been answered differently."""
    start = max(_first_picked(one), _first_picked(other))
    ours, theirs = (game.picks[start - _first_picked(game) :] for game in (one, other))
    pairs = enumerate(zip(ours, theirs, strict=False), start)
    return next((step for step, (our, their) in pairs if our != their), None)


def leads_to(earlier: Game, later: Game) -> bool:
    """Whether `later` is `earlier`, as it stands or played on."""
    if earlier.step > later.step or parting(earlier, later) is not None:
        return False
    if earlier.step == later.step:
        return _standing(earlier) == _standing(later)
    if _first_picked(earlier) == _first_picked(later) == 0:
        return True
    return _frames_up_to(history_of(earlier).position, later) is not None


def with_past(game: Game, other: Game | None = None) -> Game:
    """The game with all the history that its picks and another copy can give it."""
    oldest, recent = _traced(game)
    if oldest["phase"] == Phase.BOARD:
        return game
    frames = history_of(game).frames()
    untraced = events_of(frames[: len(frames) - len(recent)])
    picks = _earlier_picks(game, other) + game.picks
    for source in _sources(game, other, picks):
        past = _frames_up_to(oldest, source)
        if past and len(events_of(past)) >= len(untraced):
            # A replay that has come all the way knows the news that a short link left out.
            return _retold(game, past + recent, picks, source if source.step == game.step else game)
    if other and _has_a_gap(other, game):
        return _retold(game, _bridged(other, untraced, oldest) + recent, game.picks, game)
    return game


def taken_back(game: Game, answers: int, step: int = 0, ago: int = 0) -> Game | None:
    """A separate game as this one was so many answers ago, or None if that isn't known.

    A game that has been loaded lacks its earlier checkpoints. The one to start from is then sought
    in its history, `ago` checkpoints back, and taken to be at `step`.
    """
    wanted = game.step - answers
    start = next((one for one in reversed(game.checkpoints) if one.step <= wanted), None)
    with suppress(Exception):
        if start is None:
            position, _ = next(islice(history_of(game).positions(), ago, None))
            start = Checkpoint(from_plain(position, State, ()), step, 0, [])
        if _first_picked(game) <= start.step <= wanted:
            picks = game.picks[start.step - game.step : -answers]
            return _played(game, Checkpoint(start.state, start.step, 0, []), [], picks)
    return None


def _has_a_gap(earlier: Game, later: Game) -> bool:
    """Whether the earlier game's history ends before the later one's begins."""
    return (
        earlier.step < later.step
        and parting(earlier, later) is None
        and _frames_up_to(_traced(earlier)[0], later) is None
        and _frames_up_to(_traced(later)[0], earlier) is None
    )


def _first_picked(game: Game) -> int:
    return game.step - len(game.picks)


def _standing(game: Game) -> str:
    return canonical([_in_play(history_of(game).position), game.checkpoint.moves])


def _in_play(position: PlainState) -> PlainState:
    """The position without its set-up, since changing a referee's values there is no move."""
    return position | {"setup": None}


def _traced(game: Game) -> tuple[PlainState, list[Frame]]:
    """The oldest position that is known, and the frames since."""
    history = history_of(game)
    steps: list[tuple[PlainState, Frame | None]] = []
    with suppress(BadSave):
        steps.extend(history.positions())  # it keeps those that came before a damaged frame
    return steps[-1][0], [frame for _, frame in reversed(steps[:-1]) if frame]


def _frames_up_to(wanted: PlainState, game: Game) -> list[Frame] | None:
    """The game's frames up to that position, or None if it isn't known to have been there."""
    history = history_of(game)
    with suppress(BadSave):
        for since, (position, _) in enumerate(history.positions()):
            if _in_play(position) == _in_play(wanted):
                frames = history.frames()
                return frames[: len(frames) - since]
    return None


def _earlier_picks(game: Game, other: Game | None) -> list[int]:
    """The picks that a short link left out, if the other copy has them."""
    if other is None or not _first_picked(other) <= _first_picked(game) <= other.step:
        return []
    return other.picks[: _first_picked(game) - _first_picked(other)]


def _sources(game: Game, other: Game | None, picks: list[int]) -> Iterator[Game]:
    """Games that may hold the missing history: the other copy, then replays of the picks."""
    starts: list[tuple[Checkpoint, list[Frame]]] = []
    if other:
        yield other
        start = Checkpoint(other.checkpoint.state, other.checkpoint.step, 0, [])
        starts.append((start, history_of(other).frames()))
    if not game.mode:
        starts.append((Checkpoint(State(game.state.setup), 0, 0, []), []))
    for start, before in starts:
        if 0 < (count := game.step - start.step) <= len(picks):
            yield _played(game, start, before, picks[-count:])


def _played(like: Game, start: Checkpoint, before: list[Frame], picks: list[int]) -> Game:
    """Replay the picks from `start`. If the rules have changed, they lead somewhere else."""
    game = type(like).resume(start, box=like.box)
    game.keep_every_checkpoint()
    begin_history(game, before)
    with suppress(Exception):
        for pick in picks:
            assert game.decision
            game.choose(game.decision.options[pick])
    return game


def _bridged(earlier: Game, events: list[Event], position: PlainState) -> list[Frame]:
    """The earlier game's frames, and one more that leaps the gap to `position`."""
    history = history_of(earlier)
    frames = history.frames()
    known = [event.row for event in events_of(frames)]
    told = [event.row for event in events]
    twice = max(n for n in range(len(told) + 1) if not n or known[-n:] == told[:n])
    return [*frames, Frame(events[twice:], difference(position, history.position))]


def _retold(game: Game, frames: list[Frame], picks: list[int], witness: Game) -> Game:
    """The game with these frames and picks, and with as many events as news as `witness`."""
    news = witness.checkpoint.events - witness.checkpoint.news_from
    whole = document.read(to_plain(document.write(game, frames) | {"news": news}), game.box)
    whole.picks, whole.replayed = picks, game.replayed
    return whole
