"""Loads content files into a box. Each file maps kinds of record to lists of them."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args, get_type_hints

from wk.content import checks
from wk.content.faults import ContentError, Fault, Where, unknown
from wk.content.land import LandPicture, lay_out
from wk.content.located import Entries, Mapping, Node, Word, read_file
from wk.content.reader import Reader
from wk.model.box import KINDS, Box, Numbers

FOLDER = Path(__file__).parent
PARTS = ("numbers", "land")
_RECORDS = {kind: get_args(get_type_hints(Box)[field])[1] for kind, field in KINDS.items()}


def load_box(folder: Path = FOLDER, icons: Collection[str] | None = None) -> Box:
    """Raises ContentError with every fault found. Pictures are checked if `icons` names them."""
    shelves = _Shelves(Reader())
    for path in sorted(folder.rglob("*.yaml")):
        try:
            shelves.add_file(read_file(path, path.relative_to(folder.parent.parent).as_posix()))
        except ContentError as error:
            shelves.reader.faults += error.faults
    for part in PARTS:
        if part not in shelves.parts and not shelves.reader.faults:
            shelves.refuse(Where(str(folder), 1), f"no file gives '{part}'")
    shelves.raise_faults()
    records: dict[str, Any] = {KINDS[kind]: found for kind, found in shelves.records.items()}
    box = Box(**shelves.parts, **records)
    shelves.check(box, icons, checks.unreached(box, shelves.reader))
    return box


def extend_box(box: Box, content: Node, *, sketch: bool = False) -> Box:
    """A new box with more records, which replace any of the same kind and id."""
    shelves = _Shelves(Reader(sketch=sketch))
    shelves.add_file(content)
    shelves.raise_faults()
    merged: dict[str, Any] = {
        KINDS[kind]: box.shelf(kind) | found for kind, found in shelves.records.items()
    }
    extended = replace(box, **shelves.parts, **merged)
    shelves.check(extended, None, ())
    return extended


class _Shelves:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.records: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
        self.parts: dict[str, Any] = {}
        self._part_keys: dict[str, Word] = {}

    def refuse(self, where: Where, cause: str) -> None:
        self.reader.faults.append(Fault(where, cause))

    def raise_faults(self) -> None:
        if self.reader.faults:
            raise ContentError(self.reader.faults)

    def check(self, box: Box, icons: Collection[str] | None, more: Iterable[Fault]) -> None:
        self.reader.faults += checks.unknown_ids(box, self.reader.references, icons)
        self.raise_faults()
        for records in self.records.values():
            self.reader.faults += checks.unplayable(box, records.values(), self.reader)
        self.reader.faults += checks.unplayable(box, [self.parts.get("numbers")], self.reader)
        self.reader.faults += more
        self.raise_faults()

    def add_file(self, content: Node) -> None:
        if not isinstance(content, Mapping):
            self.refuse(content.where, "expected kinds of record, as in 'gear:'")
            return
        for kind, node in content.items():
            if kind in PARTS and (first := self._part_keys.setdefault(kind, kind)) is not kind:
                file, line = first.where
                self.refuse(kind.where, f"'{kind}' is repeated from {file}:{line}")
            elif kind == "numbers":
                self.parts["numbers"] = self.reader.read(node, Numbers)
            elif kind == "land":
                self._add_land(node)
            elif kind not in KINDS:
                self.refuse(kind.where, unknown("kind", kind, [*KINDS, *PARTS]))
            elif not isinstance(node, Entries):
                self.refuse(kind.where, f"'{kind}' takes a list, each record starting with '-'")
            else:
                for entry in node:
                    self._add_record(kind, entry)

    def _add_land(self, node: Node) -> None:
        if picture := self.reader.read(node, LandPicture):
            try:
                self.parts["land"] = lay_out(picture)
            except ValueError as error:
                self.refuse(node.where, str(error))

    def _add_record(self, kind: Word, entry: Node) -> None:
        record = self.reader.read(entry, _RECORDS[kind])
        if record is None:
            return
        first = self.records[kind].setdefault(record.id, record)
        if first is not record:
            file, line = self.reader.where(first)
            self.refuse(entry.where, f"the {kind} id '{record.id}' is repeated from {file}:{line}")
