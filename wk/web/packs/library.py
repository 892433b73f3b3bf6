"""The packs that this browser keeps: a list of them, and each one's text."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from wk.web.shelf import Shelf

INDEX = "packs"


@dataclass(frozen=True)
class Kept:
    name: str
    digest: str
    file: str
    chosen: bool = False
    played: bool = False
    """A game has used it, so a new version must not push it out."""
    earlier: bool = False


class Library:
    """Reads the list anew each time, as another tab may have changed it."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._unstored: dict[str, Any] = {}
        """What storage refused. It serves until the page is closed."""

    @property
    def is_stored(self) -> bool:
        return not self._unstored

    def all(self) -> list[Kept]:
        rows = self._read(INDEX)
        return [one for row in (rows if isinstance(rows, list) else []) if (one := _kept(row))]

    def find(self, digest: str) -> Kept | None:
        return next((one for one in self.all() if one.digest == digest), None)

    def text(self, digest: str) -> str:
        text = self._read(f"pack.{digest}")
        return text if isinstance(text, str) else ""

    def add(self, new: Kept, text: str) -> None:
        """Any other pack of that name becomes an earlier version."""
        others = [
            replace(one, chosen=False, earlier=True) if one.name == new.name else one
            for one in self.all()
            if one.digest != new.digest
        ]
        same = self.find(new.digest)
        self._write(f"pack.{new.digest}", text)
        self._list([*others, replace(new, played=new.played or bool(same and same.played))])

    def mark(self, digest: str, **marks: Any) -> None:
        self._list([replace(one, **marks) if one.digest == digest else one for one in self.all()])

    def remove(self, digest: str) -> None:
        self._unstored.pop(f"pack.{digest}", None)
        self._shelf.forget(f"pack.{digest}")
        self._list([one for one in self.all() if one.digest != digest])

    def _list(self, packs: list[Kept]) -> None:
        self._write(INDEX, [asdict(one) for one in packs])

    def _read(self, key: str) -> Any:
        return self._unstored[key] if key in self._unstored else self._shelf.read(key)

    def _write(self, key: str, value: object) -> None:
        self._unstored.pop(key, None)
        if not self._shelf.write(key, value):
            self._unstored[key] = value


def _kept(row: object) -> Kept | None:
    match row:
        case {"name": str(name), "digest": str(digest), "file": str(file), **marks}:
            flags = (marks.get(mark) is True for mark in ("chosen", "played", "earlier"))
            return Kept(name, digest, file, *flags)
    return None
