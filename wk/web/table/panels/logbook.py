"""The log. A line that a rule is behind links to it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, groupby, islice

from wk.model.events import Event, TrackMoved
from wk.model.state import State
from wk.text.log import describe, summed_up
from wk.text.voice import Voice
from wk.web.parts.controls import rule
from wk.web.parts.markup import Html, h
from wk.web.table.view import View

RECENT = 20


def lines(voice: Voice, state: State, events: Iterable[Event]) -> Html:
    return h("ol.entries", [_line(voice, state, event) for event in summed_up(events)])


def _line(voice: Voice, state: State, event: Event, serial: int | None = None) -> Html:
    """One line of the log. With a `serial`, the page can tell that it has only moved up."""
    tabindex, key = (None, None) if serial is None else (-1, f"line-{serial}")
    words: str = describe(voice, state, event)
    if event.rule:
        link = h("small", event.rule)
        words = h("button", words, " ", link, type="button", tabindex=tabindex, **rule(event.rule))
    return h(f"li.event-{event.kind}.seat-{event.seat}", words, id=key)


def _latest_first(journal: Sequence[Event]) -> Iterator[list[Event]]:
    """Each event by itself, but a run of changes to tracks together, as it is told as one."""
    for _, run in groupby(reversed(journal), lambda one: isinstance(one, TrackMoved) or id(one)):
        yield [*run][::-1]


class RecentLines:
    """The log's tail, each line worded once. Its links are left out of the tab order."""

    def __init__(self) -> None:
        self._voice: Voice | None = None
        self._serials = count()
        self._known: dict[int, tuple[Event, list[Html]]] = {}

    def draw(self, view: View) -> Html:
        known = self._known if view.voice is self._voice else {}
        self._voice = view.voice
        self._known = {}
        for run in [*islice(_latest_first(view.game.journal), RECENT)][::-1]:
            # Holding the event keeps its id from being reused.
            self._known[id(run[-1])] = known.get(id(run[-1])) or (
                run[-1],
                [_line(view.voice, view.state, one, next(self._serials)) for one in summed_up(run)],
            )
        return h("ol.entries", [drawn for _, drawn in self._known.values()])
