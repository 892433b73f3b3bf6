"""The pictures that a pack may use: those of the built-in cards, as the site ships no others."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from wk.content import shipped_box
from wk.content.faults import Fault
from wk.content.reader import ANY_PICTURE
from wk.model.box import KINDS, Box
from wk.model.walk import walk
from wk.packs.pack import Pack


@cache
def pictures() -> frozenset[str]:
    return pictures_in(shipped_box())


def pictures_in(box: Box) -> frozenset[str]:
    records = [record for kind in KINDS for record in box.shelf(kind).values()]
    records += [box.numbers.cutter, box.numbers.passage]
    return frozenset(record.icon for record in records if hasattr(record, "icon"))


def stand_in(pack: Pack) -> Iterator[Fault]:
    """Give a shipped picture to each record without one, and warn of those that named another."""
    reader = pack.shelves.reader
    for kind, name, where in reader.references:
        if kind == "icon" and name != ANY_PICTURE and name not in pictures():
            cause = reader.unknown("icon", name, pictures())
            yield Fault(where, f"another picture stands in for an {cause}")
    for kind, record in [*pack.records(), *(("ship", one) for one in pack.numbers.values())]:
        part: Any
        for part in walk(record, object):
            if hasattr(part, "icon") and part.icon not in pictures():
                part.icon = _usual(kind, record)


def _usual(kind: str, record: Any) -> str:
    """The picture of the card that it replaces, or else of the first card of its kind."""
    box = shipped_box()
    shelf = box.shelf(kind)
    model = shelf.get(getattr(record, "id", "")) or next(iter(shelf.values()), None)
    return str(getattr(model, "icon", box.numbers.cutter.icon))
