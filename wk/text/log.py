"""The log: events joined into sentences that say who did what, and why."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import add
from typing import NamedTuple, TypeVar, assert_never

from wk.model import events
from wk.model.events import Event
from wk.model.haul import Haul
from wk.model.state import State
from wk.text import tracks
from wk.text.forms import at_space
from wk.text.names import card_name, knight_name
from wk.text.passages import sentence, stopped
from wk.text.predicates import (
    Act,
    Opening,
    Predicate,
    choosing,
    counting,
    names_within,
    predicate,
    using,
    with_subject,
    with_total,
)
from wk.text.statements import Stated, new_on_the_map, own_words, statement
from wk.text.voice import Voice

E = TypeVar("E", bound=Event)

MOST_VERBS = 4
_BOOK_KEEPING = events.NoEffect | events.ShipReturned | events.Arranged
_ACTS = Act | events.AbilityUsed | events.Chose
_CHOICES = events.Chose | events.PlotActionTaken
_ADDED_UP = (
    events.Repaired | events.Damaged | events.Healed | events.Harmed | events.Prevented
    | events.ThreatsDrawn | events.TokensGained
)  # fmt: skip
_GAINING = events.Gained | events.GearGained | events.TokensGained | events.TrackMoved
_COSTS = events.Paid | events.Harmed | events.Damaged
_BRIEF = events.Hindered | events.Patched
"""The statements that are short enough to share a line with the ability behind them."""
_UNSTATED = (
    Act
    | events.AbilityUsed
    | events.TrackMoved
    | events.Because
    | events.RefereeEvent
    | events.UnknownEvent
)


class LogEntry(NamedTuple):
    """A line of the log, and the events that it tells."""

    text: str
    events: Sequence[Event]

    @property
    def event(self) -> Event:
        """The event that leads the line."""
        return self.events[0]

    @property
    def rule(self) -> str:
        return next((one.rule for one in self.events if one.rule), "")


def entries(voice: Voice, state: State, journal: Iterable[Event]) -> Iterator[LogEntry]:
    """The lines that tell these events, without the book-keeping."""
    for run in runs(voice, journal):
        if text := told(voice, state, run):
            yield LogEntry(text, run)


def describe(voice: Voice, state: State, event: Event) -> str:
    """One event by itself. It is empty for a change to a track that its content leaves untold."""
    return told(voice, state, [event])


def runs(voice: Voice, journal: Iterable[Event]) -> Iterator[list[Event]]:
    """The events that are worth telling, in runs that make a line each."""
    run: list[Event] = []
    for event in journal:
        if _is_book_keeping(voice, event):
            continue
        if run and not _carries_on(voice, run, event):
            yield run
            run = []
        run.append(event)
    if run:
        yield run


def told(voice: Voice, state: State, run: Sequence[Event]) -> str:
    try:
        return _told(voice, state, run)
    except LookupError:
        # An old save's journal may name what this version no longer has.
        return voice._("Something happened that this version can't describe.")


def summed_up(journal: Iterable[E]) -> Iterator[E | events.TrackMoved]:
    """The same events, with each run of changes to tracks told as one change to each track."""
    totals: dict[object, events.TrackMoved] = {}
    for event in journal:
        if isinstance(event, events.TrackMoved):
            key = event.seat, event.track, event.space
            totals[key] = replace(event, by=event.by + (totals[key].by if key in totals else 0))
        else:
            yield from (one for one in totals.values() if one.by)
            yield event
            totals = {}
    yield from (one for one in totals.values() if one.by)


def _is_book_keeping(voice: Voice, event: Event) -> bool:
    match event:
        case events.FigureRemoved(card=card) if card in voice.box.figures:
            return not own_words(voice, event)
        case events.Voted():
            return event.n == event.of
    return isinstance(event, _BOOK_KEEPING)


def _is_an_act(voice: Voice, event: Event) -> bool:
    """Whether the event is told as something that its knight does."""
    if isinstance(event, events.TrackMoved):
        return event.track in voice.box.tracks and voice.box.tracks[event.track].held
    return isinstance(event, _ACTS) and event.seat is not None


def _is_plain_placing(voice: Voice, event: Event) -> bool:
    if isinstance(event, events.FigurePut):
        return event.card in voice.box.figures and not own_words(voice, event)
    return isinstance(event, events.MarkerPlaced)


def _carries_on(voice: Voice, run: list[Event], event: Event) -> bool:
    """Whether the event belongs in the same line as the run."""
    match run[0], event:
        case events.Because() as cause, events.Because():
            return cause == event
        case events.Because(seat=seat), events.TrackMoved():
            return seat == event.seat
        case events.Hindered(), events.Hindered():
            return True
        case events.Breached(ship=ship), events.Breached():
            return ship == event.ship
        case events.TrackMoved() as first, events.TrackMoved() if not _is_an_act(voice, first):
            return not _is_an_act(voice, event)
        case _, events.AbilityUsed() | events.Chose():
            return False
        case events.AbilityUsed(), _:
            is_brief = _is_an_act(voice, event) or isinstance(event, _BRIEF)
            return bool(event.by_ability) and is_brief and not isinstance(event, Opening)
        case events.Upgraded(), _:
            return False
        case first, events.Attacked() | events.Rammed() if not isinstance(first, Opening):
            return False
        case first, _ if _is_plain_placing(voice, first):
            return _is_plain_placing(voice, event)
    return _is_a_sequel(voice, run, event)


def _is_a_sequel(voice: Voice, run: list[Event], event: Event) -> bool:
    """Whether the run's knight goes on to do this, and the sentence has room for it."""
    first = run[0]
    if isinstance(event, Opening) or not (_is_an_act(voice, first) and _is_an_act(voice, event)):
        return False
    verbs = {isinstance(one, _GAINING) or one.kind for one in (*run, event)}
    return (first.seat, first.by_ability) == (event.seat, event.by_ability) and len(
        verbs
    ) <= MOST_VERBS


def _told(voice: Voice, state: State, run: Sequence[Event]) -> str:
    first, last = run[0], run[-1]
    match first:
        case events.Because():
            cause, changes = card_name(voice, "cause", first.cause), _changes(voice, state, run)
            return sentence(f"{cause}: {changes}" if changes else cause)
        case events.AbilityUsed():
            return _by_ability(voice, state, first, run[1:])
        case _ if _is_an_act(voice, first):
            return stopped(_doings(voice, state, run))
        case events.TrackMoved():
            return sentence(_changes(voice, state, run))
        case events.FigurePut() | events.MarkerPlaced() if run[1:]:
            placed = [one for one in run if isinstance(one, events.FigurePut | events.MarkerPlaced)]
            return new_on_the_map(voice, state, placed)
    if isinstance(last, events.Breached):
        last = replace(last, n=_total(run))
    if isinstance(last, Stated):
        return statement(voice, state, last)
    if isinstance(last, _UNSTATED):
        raise LookupError(last.kind)
    assert_never(last)


def _doings(
    voice: Voice, state: State, run: Sequence[Event], subject: str = "", *first: Predicate
) -> str:
    """A sentence for what one knight does in the run. It may have another `subject`."""
    acts = [*first]
    for event in _added_up(summed_up(run)):
        if isinstance(event, events.TrackMoved):
            acts.append(counting(voice, state, event, willing=isinstance(run[0], _CHOICES)))
        elif isinstance(event, events.Chose):
            acts.append(choosing(voice, names_within(voice.box, event.record)[event.choice]))
        elif isinstance(event, Act):
            acts.append(predicate(voice, state, event, run[0]))
    return with_subject(voice, subject or knight_name(voice, state, run[0].seat or 0), acts)


def _added_up(run: Iterable[Event]) -> Iterator[Event]:
    """The same events, with neighbours that differ only in how much told as one."""

    def likeness(event: Event) -> object:
        if isinstance(event, events.Gained):
            return event.kind
        return replace(event, n=0) if isinstance(event, _ADDED_UP) else object()

    for _, alike in groupby(run, likeness):
        first, *others = alike
        if isinstance(first, _ADDED_UP):
            first = replace(first, n=_total([first, *others]))
        for other in others:
            if isinstance(first, events.Gained) and isinstance(other, events.Gained):
                both = map(add, vars(first.goods).values(), vars(other.goods).values())
                first = replace(first, goods=Haul(*both))
        yield first


def _total(alike: Iterable[Event]) -> int:
    return sum(one.data["n"] for one in alike)


def _by_ability(
    voice: Voice, state: State, used: events.AbilityUsed, results: Sequence[Event]
) -> str:
    """The card that an ability is on, with what it cost and did."""
    own = [one for one in results if one.seat == used.seat and not isinstance(one, _BRIEF)]
    others = [one for one in results if not any(one is each for each in own)]
    rest = [told(voice, state, run) for run in runs(voice, others)]
    knight = knight_name(voice, state, used.seat or 0)
    card = card_name(voice, used.shelf, used.card)
    is_a_gain = not all(isinstance(one, _COSTS) for one in own)
    if used.shelf not in ("knight", "upgrade", "gear"):
        said = [stopped(_doings(voice, state, own))] if own else []
        if said or rest:
            results_told = " ".join(said + rest)
            return results_told if card in results_told else f"{card}: {results_told}"
        return voice._("An ability takes effect: {card}.", card=card)
    if used.shelf != "gear" and is_a_gain and card != knight:
        lead = _doings(voice, state, own, f"{knight} ({card})")
    elif any(isinstance(one, events.UsedUp) for one in own):
        lead = _doings(voice, state, own)
    else:
        lead = _doings(voice, state, own, knight, using(voice, used, is_named=card == knight))
    return " ".join([stopped(lead), *rest])


def _changes(voice: Voice, state: State, run: Iterable[Event]) -> str:
    """The run's changes to tracks, as clauses."""
    clauses: list[str] = []
    moved = summed_up(one for one in run if isinstance(one, events.TrackMoved))
    for holder, alike in groupby(moved, lambda one: _holder(voice, state, one)):
        if holder:
            acts = [counting(voice, state, one, willing=False) for one in alike]
            clauses.append(with_subject(voice, holder, acts))
        else:
            clauses += filter(None, (_change(voice, state, one) for one in alike))
    return voice.join(clauses)


def _holder(voice: Voice, state: State, event: events.TrackMoved) -> str:
    """Who gains or loses the track's things. Nobody does if it has clauses of its own."""
    track = voice.box.tracks[event.track]
    if track.held:
        return knight_name(voice, state, event.seat or 0)
    return voice._("the party") if tracks.is_counted(track) else ""


def _change(voice: Voice, state: State, event: events.TrackMoved) -> str:
    clause = tracks.change(voice, voice.box.tracks[event.track], event.by)
    if clause and event.space:
        return f"{clause} {at_space(voice, event.space, state.setup.landscape)}"
    return clause and with_total(voice, clause, event)
