"""A pack that has been read."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from functools import cached_property
from typing import Any

from wk.content import checks, shipped_box
from wk.content.faults import ContentError, Fault, Where
from wk.content.reader import NOWHERE
from wk.content.shapes import default_of
from wk.content.shelves import Shelves
from wk.model.box import KINDS, Box
from wk.model.terms import Text
from wk.packs import PackRef

DIGEST_LENGTH = 16


@dataclass
class Header:
    name: str = ""
    author: str = ""
    about: str = ""


@dataclass(eq=False)
class Pack:
    file: str
    text: str
    shelves: Shelves
    header: Header = field(default_factory=Header)
    removed: dict[str, list[str]] = field(default_factory=dict)
    removed_at: Where = NOWHERE
    numbers: dict[str, Any] = field(default_factory=dict)
    numbers_at: Where = NOWHERE
    digest: str = ""
    warnings: list[Fault] = field(default_factory=list)
    reopened: bool = False
    """It was accepted before, so faults that it has by itself don't stop its games."""

    @property
    def ref(self) -> PackRef:
        return PackRef(self.header.name, self.digest)

    def records(self) -> Iterator[tuple[str, Any]]:
        """Every record in the pack, with its kind."""
        for kind, shelf in self.shelves.records.items():
            yield from ((kind, record) for record in shelf.values())

    def replacing(self) -> list[tuple[str, Any]]:
        """The records that take the place of built-in ones."""
        return [(kind, one) for kind, one in self.records() if one.id in shipped_box().shelf(kind)]

    @property
    def summary(self) -> str:
        counts = {kind: len(shelf) for kind, shelf in self.shelves.records.items()}
        counts |= {"numbers": len(self.numbers), "removed": sum(map(len, self.removed.values()))}
        told = ", ".join(f"{kind} {count}" for kind, count in counts.items() if count)
        replaced = ", ".join(record.id for _, record in self.replacing())
        return f"a sound pack, {self.digest}: {told}" + (replaced and f"; it replaces {replaced}")

    @cached_property
    def notes(self) -> list[Fault]:
        """Warnings of things that don't stop play, but may not be what the author meant."""
        found = [*self.warnings, *self._unreached()]
        return [Fault(where, f"note: {cause}") for where, cause in ContentError(found).listed]

    def _unreached(self) -> Iterator[Fault]:
        """Find the new records that nothing leads to."""
        # The search is slow, and no built-in card names a new record, so those are left out.
        plain, reader = shipped_box(), self.shelves.reader
        replacing = self.replacing()
        if all(kind != "story" for kind, _ in replacing):
            emptied: dict[str, Any] = {shelf: {} for shelf in KINDS.values() if shelf != "stories"}
            plain = replace(plain, **emptied)
        named_already = {reader.where(one) for _, one in replacing}
        for fault in checks.unreached(self.shelves.laid_over(plain), reader):
            if fault.where not in (NOWHERE, *named_already):
                yield fault

    def laid_over(self, box: Box) -> Box:
        changed: dict[str, Any] = {
            KINDS[kind]: {name: one for name, one in box.shelf(kind).items() if name not in names}
            for kind, names in self.removed.items()
        }
        if self.numbers:
            reader = self.shelves.reader
            changed["numbers"] = reader.amended(box.numbers, self.numbers, self.numbers_at)
        return self.shelves.laid_over(replace(box, **changed))

    def fingerprint(self) -> str:
        """Hash what the pack means, so that comments, layout and encoding don't count."""
        ordered = {kind: [*shelf.values()] for kind, shelf in self.shelves.records.items() if shelf}
        removed = {kind: sorted(names) for kind, names in self.removed.items()}
        meaning = json.dumps([ordered, self.numbers, removed], sort_keys=True, default=_given)
        return hashlib.sha256(meaning.encode()).hexdigest()[:DIGEST_LENGTH]


def _given(record: object) -> Mapping[str, object]:
    """A record's fields without defaults, so that adding a field changes no digest."""
    if isinstance(record, Text):  # the digests in saves count a missing Polish text as the English
        return {"pl": record.en} | record.by_language | record.forms
    assert is_dataclass(record)
    values = ((one, getattr(record, one.name)) for one in fields(record))
    return {one.name: value for one, value in values if value != default_of(one)}
