"""Turning a stored event back into its type."""

from contextlib import suppress
from typing import Any, get_args

from wk.model.events import Bundle, Event, OfGoods, UnknownEvent
from wk.saves.causes import BadSave
from wk.saves.plain import from_plain

TYPES: dict[str, type[Event]] = {
    one.kind: one for one in get_args(Event) if one is not UnknownEvent
}


def read_event(kind: str, seat: int | None, rule: str, data: dict[str, Any]) -> Event:
    """An event that makes no sense is kept as it is: a gap in the log is no reason to refuse."""
    event: Event = UnknownEvent(kind, data)
    if sort := TYPES.get(kind):
        with suppress(BadSave):
            event = from_plain(
                _gathered(data) if issubclass(sort, OfGoods) else data, sort, ("events",)
            )
    event.seat, event.rule = seat, rule
    return event


def _gathered(data: dict[str, Any]) -> dict[str, Any]:
    """A save spreads a bundle's fields among the event's own."""
    goods = {name: data[name] for name in data.keys() & vars(Bundle())}
    return {name: one for name, one in data.items() if name not in goods} | {"goods": goods}
