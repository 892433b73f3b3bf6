"""The packs that this browser keeps: a list of them, and each one's text."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from wk.model.box import Box
from wk.packs import in_use
from wk.saves.stored import PACK_PREFIX
from wk.storage.keys import PACKS
from wk.storage.store import Store


@dataclass(frozen=True)
class Kept:
    """A stored pack's entry in the list."""

    name: str
    digest: str
    file: str
    chosen: bool = False
    """New games use it."""
    played: bool = False
    """A game has used it."""
    earlier: bool = False
    """Another version of it has been added since."""


class Library:
    """The stored packs. Their list is read each time, as another tab may have changed it."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def is_stored(self) -> bool:
        return not any(name.startswith((PACKS, PACK_PREFIX)) for name in self._store.waiting)

    def all(self) -> list[Kept]:
        """The listed packs, less any whose text never got into storage."""
        listed = _listed(self._store.read(PACKS))
        keys = self._store.names() if listed else []
        return [one for one in listed if PACK_PREFIX + one.digest in keys]

    def find(self, digest: str) -> Kept | None:
        return next((one for one in self.all() if one.digest == digest), None)

    def text(self, digest: str) -> str:
        text = self._store.read(PACK_PREFIX + digest)
        return text if isinstance(text, str) else ""

    def add(self, new: Kept, text: str) -> None:
        others = [one for one in self.all() if one.digest != new.digest]
        same = self.find(new.digest)
        self._store.write(PACK_PREFIX + new.digest, text)
        self._list([*others, replace(new, played=new.played or bool(same and same.played))])

    def take_in(self, index: object, texts: Mapping[str, str]) -> int:
        """Add a backup's packs, and count them. They don't change a choice made on this device."""
        own = {one.digest for one in self.all()}
        new = [one for one in _listed(index) if one.digest in texts.keys() - own]
        for one in new:
            self.add(replace(one, chosen=False) if own else one, texts[one.digest])
        return len(new)

    def mark(self, digest: str, **marks: Any) -> None:
        self._list([replace(one, **marks) if one.digest == digest else one for one in self.all()])

    def note_played(self, box: Box) -> None:
        for _, digest in in_use(box):
            self.mark(digest, played=True)

    def remove(self, digest: str) -> None:
        self._store.remove(PACK_PREFIX + digest)
        self._list(self.all())

    def _list(self, packs: list[Kept]) -> None:
        self._store.write(PACKS, [asdict(one) for one in packs])


def _listed(rows: object) -> list[Kept]:
    """The sound entries of a stored list of packs."""
    listed = []
    for row in rows if isinstance(rows, list) else []:
        match row:
            case {"name": str(name), "digest": str(digest), "file": str(file), **marks}:
                flags = (marks.get(mark) is True for mark in ("chosen", "played", "earlier"))
                listed.append(Kept(name, digest, file, *flags))
    return listed
