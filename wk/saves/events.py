"""Turning a stored event back into its type."""

from contextlib import suppress
from typing import Any, get_args

from wk.model.events import Event, OfGoods, UnknownEvent
from wk.model.haul import Haul
from wk.saves.causes import BadSave
from wk.saves.plain import from_plain

TYPES: dict[str, type[Event]] = {
    one.kind: one for one in get_args(Event) if one is not UnknownEvent
}


def read_event(kind: str, seat: int | None, rule: str, data: dict[str, Any]) -> Event:
    """Read a stored event. One that makes no sense is kept as it is, so the game still opens."""
    event: Event = UnknownEvent(kind, data)
    if sort := TYPES.get(kind):
        with suppress(BadSave):
            fields = _gathered(data) if issubclass(sort, OfGoods) else data
            event = from_plain(fields, sort, ("events",))
    event.seat, event.rule = seat, rule
    return event


def _gathered(data: dict[str, Any]) -> dict[str, Any]:
    """Gather a haul's fields under `goods`, as a save spreads them among the event's own."""
    goods = {name: data[name] for name in data.keys() & vars(Haul())}
    return {name: one for name, one in data.items() if name not in goods} | {"goods": goods}
