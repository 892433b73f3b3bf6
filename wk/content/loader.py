"""Loads content files into a box. Each file maps kinds of record to lists of them."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from wk.content import checks
from wk.content.faults import ContentError, Fault, Where
from wk.content.located import Node, read_file
from wk.content.reader import Reader
from wk.content.shelves import PARTS, Shelves
from wk.model.box import KINDS, Box, Records
from wk.model.cards import Card

FOLDER = Path(__file__).parent
CAMPAIGNS = "campaigns"
"""The folder whose records the browser fetches only when it needs them."""


def load_box(folder: Path = FOLDER, icons: Collection[str] | None = None) -> Box:
    """Load a folder, checking pictures against any `icons`. Raises ContentError on faults."""
    return _load(folder, icons)[0]


def load_apart(folder: Path = FOLDER, icons: Collection[str] | None = None) -> tuple[Box, Records]:
    """The box without the campaigns, and their records, which `Box.take_in` adds to it."""
    box, reader = _load(folder, icons)
    late: Records = {field: {} for field in KINDS.values()}
    core: dict[str, Any] = {field: {} for field in KINDS.values()}
    for kind, field in KINDS.items():
        for name, record in box.shelf(kind).items():
            (late if _is_of_a_campaign(reader.where(record)) else core)[field][name] = record
    return replace(box, **core), late


def _is_of_a_campaign(where: Where) -> bool:
    return Path(where.file).parts[2:3] == (CAMPAIGNS,)


def _named_from_outside(box: Box, reader: Reader) -> Iterator[Fault]:
    """Faults that would make a plain game need a campaign's records, or differ with them."""
    for kind, name, where in reader.references:
        record = box.shelf(kind).get(name) if kind in KINDS else None
        if record and _is_of_a_campaign(reader.where(record)) and not _is_of_a_campaign(where):
            yield Fault(where, f"the {kind} '{name}' is a campaign's, so only that can name it")
    for kind in KINDS.keys() - {"campaign", "figure"}:
        for card in (one for one in box.shelf(kind).values() if isinstance(one, Card)):
            if _is_of_a_campaign(where := reader.where(card)) and not card.campaign:
                yield Fault(where, f"the {kind} '{card.id}' needs its 'campaign'")


def _load(folder: Path, icons: Collection[str] | None) -> tuple[Box, Reader]:
    shelves = Shelves(Reader())
    # Draws depend on the order of records, and in the browser a campaign's arrive last.
    for path in sorted(
        folder.rglob("*.yaml"), key=lambda one: (one.is_relative_to(folder / CAMPAIGNS), one)
    ):
        try:
            shelves.add_file(read_file(path, path.relative_to(folder.parent.parent).as_posix()))
        except ContentError as error:
            shelves.reader.faults += error.faults
    for part in PARTS:
        if part not in shelves.parts and not shelves.reader.faults:
            shelves.refuse(Where(str(folder), 1), f"no file gives '{part}'")
    # With a whole file unread, each id that it gives would be called unknown.
    shelves.raise_faults()
    records: dict[str, Any] = {KINDS[kind]: found for kind, found in shelves.records.items()}
    box = Box(**shelves.parts, **records)
    shelves.check_ids(box, icons)
    shelves.raise_faults()
    shelves.check_play(box)
    shelves.reader.faults += checks.unreached(box, shelves.reader)
    shelves.reader.faults += _named_from_outside(box, shelves.reader)
    shelves.raise_faults()
    return box, shelves.reader


def extend_box(box: Box, content: Node, *, sketch: bool = False) -> Box:
    """A new box with more records, which replace any of the same kind and id."""
    shelves = Shelves(Reader(sketch=sketch))
    shelves.add_file(content)
    extended = shelves.laid_over(box)
    shelves.check(extended)
    shelves.raise_faults()
    return extended
