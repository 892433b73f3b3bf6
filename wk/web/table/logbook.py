"""The log."""

from wk.text.log import describe
from wk.web.parts.markup import Html, h
from wk.web.table.view import View

RECENT = 40


def entries(view: View, most: int | None = RECENT) -> Html:
    journal, state = view.game.journal, view.game.state
    first = 0 if most is None else max(0, len(journal) - most)
    return h(
        "ol.entries",
        [
            h(
                f"li.event-{event.kind}.seat-{event.seat}",
                describe(view.voice, state, event),
                id=None if most is None else f"event-{nth}",
            )
            for nth, event in enumerate(journal[first:], first)
        ],
    )
