"""The log. A line that a rule is behind links to it."""

from collections.abc import Sequence
from itertools import count

from wk.model.events import Event, RoundBegan, TurnBegan
from wk.model.state import State
from wk.text.log import LogEntry, describe, entries, runs, told
from wk.text.voice import Voice
from wk.web.parts.controls import rule
from wk.web.parts.markup import Html, h
from wk.web.table.view import View

RECENT = 20


def lines(voice: Voice, state: State, events: Sequence[Event]) -> Html:
    """The events' lines. A step of a replay may have nothing but book-keeping, which then shows."""
    said = [*entries(voice, state, events)]
    said = said or [LogEntry(describe(voice, state, one), [one]) for one in events]
    return h("ol.entries", [_line(entry) for entry in said])


def _line(entry: LogEntry, serial: int | None = None) -> Html:
    """One line of the log. With a `serial`, the page can tell that it has only moved up."""
    tabindex, key = (None, None) if serial is None else (-1, f"line-{serial}")
    words = entry.text
    if entry.rule:
        link = h("small", entry.rule)
        words = h("button", words, " ", link, type="button", tabindex=tabindex, **rule(entry.rule))
    return h(f"li.event-{entry.event.kind}.seat-{entry.event.seat}", words, id=key)


def _tail(journal: Sequence[Event]) -> Sequence[Event]:
    """Enough events for the recent lines, from a heading on, so that no line is cut in two."""
    for start in range(len(journal) - 3 * RECENT, 0, -1):
        if isinstance(journal[start], RoundBegan | TurnBegan):
            return journal[start:]
    return journal


class RecentLines:
    """The log's tail, each line worded once. Its links are left out of the tab order."""

    def __init__(self) -> None:
        self._voice: Voice | None = None
        self._serials = count()
        self._known: dict[tuple[int, int], tuple[list[Event], Html | None]] = {}

    def draw(self, view: View) -> Html:
        known = self._known if view.voice is self._voice else {}
        self._voice, self._known = view.voice, {}
        for run in [*runs(view.voice, _tail(view.game.journal))][-RECENT:]:
            # Holding the events keeps their ids from being reused.
            key = id(run[0]), id(run[-1])
            self._known[key] = known.get(key) or (run, self._drawn(view, run))
        return h("ol.entries", [drawn for _, drawn in self._known.values()])

    def _drawn(self, view: View, run: list[Event]) -> Html | None:
        text = told(view.voice, view.state, run)
        return _line(LogEntry(text, run), next(self._serials)) if text else None
