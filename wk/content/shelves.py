"""Collects the records of content files by kind, along with their faults."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from wk.content import checks
from wk.content.faults import MAX_FAULTS, ContentError, Fault, Where
from wk.content.land import LandPicture, lay_out
from wk.content.located import Entries, Mapping, Node, Word
from wk.content.reader import Reader
from wk.content.shapes import RECORDS
from wk.content.words import folded, keyed
from wk.model.box import KINDS, Box, Numbers

PARTS = ("numbers", "land")


class Shelves:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.records: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
        self.parts: dict[str, Any] = {}
        self._part_keys: dict[str, Word] = {}
        self._spoilt: dict[str, str] = {}
        """The kind of each unreadable record, by id, so that naming one isn't a second fault."""

    def refuse(self, where: Where, cause: str) -> None:
        self.reader.faults.append(Fault(where, cause))

    def raise_faults(self) -> None:
        if self.reader.faults:
            raise ContentError(self.reader.faults)

    def laid_over(self, box: Box) -> Box:
        """A new box with these records, which replace any of the same kind and id."""
        merged: dict[str, Any] = {
            KINDS[kind]: box.shelf(kind) | found for kind, found in self.records.items()
        }
        return replace(box, **self.parts, **merged)

    def check(self, box: Box) -> None:
        """Note the faults that show only once the records are in a box."""
        self.check_ids(box, None)
        self.check_play(box)

    def check_ids(self, box: Box, icons: Collection[str] | None) -> None:
        references = [one for one in self.reader.references if one.id not in self._spoilt]
        # So that "did you mean" can name them too. An adventure's parts would be looked into.
        unread: dict[str, Any] = {
            KINDS[kind]: box.shelf(kind)
            | {id: None for id, its in self._spoilt.items() if its == kind}
            for kind in {*self._spoilt.values()} & {*KINDS} - {"adventure", "chapter", "campaign"}
        }
        self._note(checks.unknown_ids(replace(box, **unread), references, icons))

    def check_play(self, box: Box) -> None:
        records = [record for found in self.records.values() for record in found.values()]
        # A check that follows an id already refused is passed over.
        passed_over = (KeyError,) if self.reader.faults else ()
        for record in (*records, self.parts.get("numbers")):
            with suppress(*passed_over):
                self._note(checks.unplayable(box, [record], self.reader))

    def _note(self, faults: Iterable[Fault]) -> None:
        self.reader.faults += islice(faults, MAX_FAULTS + 1)

    def add_file(self, content: Node) -> None:
        for kind, node in self.sections(content).items():
            self.add_section(kind, node)

    def sections(self, content: Node, right: str = "gear:") -> dict[Word, Any]:
        if not isinstance(content, Mapping):
            self.refuse(content.where, f"expected kinds of record, as in '{right}'")
            return {}
        try:
            return keyed(content)
        except ContentError as error:
            self.reader.faults += error.faults
            return {}

    def add_section(self, kind: Word, node: Node, others: Iterable[str] = PARTS) -> None:
        if kind in PARTS and (first := self._part_keys.setdefault(kind, kind)) is not kind:
            file, line = first.where
            self.refuse(kind.where, f"'{kind}' is repeated from {file}:{line}")
        elif kind == "numbers":
            if numbers := self.reader.read(node, Numbers):
                self.parts["numbers"] = numbers
        elif kind == "land":
            self._add_land(node)
        elif kind not in KINDS:
            self.refuse(kind.where, self.reader.unknown("kind", kind, [*KINDS, *others]))
            self._spoil(kind, node if isinstance(node, Entries) else [node])
        elif isinstance(node, Entries):
            for entry in node:
                self._add_record(kind, entry)
        elif node != "":  # a heading whose records are all commented out
            self.refuse(kind.where, f"'{kind}' takes a list: start each record as in '- id: an-id'")
            self._spoil(kind, [node])

    def _add_land(self, node: Node) -> None:
        if picture := self.reader.read(node, LandPicture):
            try:
                self.parts["land"] = lay_out(picture)
            except ValueError as error:
                self.refuse(node.where, str(error))

    def _add_record(self, kind: Word, entry: Node) -> None:
        record: Any = self.reader.read(entry, RECORDS[kind])
        if record is None:
            self._spoil(kind, [entry])
            return
        first = self.records[kind].setdefault(record.id, record)
        if first is not record:
            file, line = self.reader.where(first)
            self.refuse(entry.where, f"the {kind} id '{record.id}' is repeated from {file}:{line}")

    def _spoil(self, kind: str, entries: Iterable[Node]) -> None:
        for entry in entries:
            if isinstance(entry, Mapping):
                given = (value for key, value in entry.items() if folded(key) == "id")
                self._spoilt |= {folded(value): kind for value in given if isinstance(value, Word)}
