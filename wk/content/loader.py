"""Loads content files into a box. Each file maps kinds of record to lists of them."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from wk.content import checks
from wk.content.faults import ContentError, Where
from wk.content.located import Node, read_file
from wk.content.reader import Reader
from wk.content.shelves import PARTS, Shelves
from wk.model.box import KINDS, Box

FOLDER = Path(__file__).parent


def load_box(folder: Path = FOLDER, icons: Collection[str] | None = None) -> Box:
    """Load a folder, checking pictures against any `icons`. Raises ContentError on faults."""
    shelves = Shelves(Reader())
    for path in sorted(folder.rglob("*.yaml")):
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
    shelves.raise_faults()
    return box


def extend_box(box: Box, content: Node, *, sketch: bool = False) -> Box:
    """A new box with more records, which replace any of the same kind and id."""
    shelves = Shelves(Reader(sketch=sketch))
    shelves.add_file(content)
    extended = shelves.laid_over(box)
    shelves.check(extended)
    shelves.raise_faults()
    return extended
