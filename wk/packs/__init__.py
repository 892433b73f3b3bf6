"""Content packs: a player's own cards, as one YAML file each. See docs/packs.md.

This module holds only what a save needs, so importing it doesn't load PyYAML or cattrs.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from wk.model.box import Box

MAX_BYTES = 500_000
MAX_PACKS = 8
MAX_NAME = 80
PACK_SUFFIX = re.compile(r"(\.ya?ml)+(\.txt)?$", re.IGNORECASE)
"""Notepad adds `.txt` to the name that it is given."""


class PackRef(NamedTuple):
    """How a save or a link names a pack."""

    name: str
    digest: str


class MissingPack(ValueError):
    """A game needs a pack that isn't here, or is here in another version."""


@dataclass(eq=False, kw_only=True)
class PackedBox(Box):
    packs: tuple[PackRef, ...]


def in_use(box: Box) -> tuple[PackRef, ...]:
    """The packs that this box was made with."""
    return box.packs if isinstance(box, PackedBox) else ()
