"""Keeps the slow parts of a build until their inputs change."""

import contextlib
import hashlib
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from wk.site.files import Files


def fingerprint(inputs: Files) -> bytes:
    digest = hashlib.sha256()
    for name, data in sorted(inputs.items()):
        digest.update(f"{name}\0{len(data)}\0".encode() + data)
    return digest.digest()


@dataclass(frozen=True)
class Cache:
    """A file per part: the fingerprint of its inputs, then the part.

    An entry is read whole and replaced in one step, so concurrent builds need no lock.
    """

    folder: Path

    def get(self, name: str, inputs: Files, make: Callable[[], bytes]) -> bytes:
        key = fingerprint(inputs)
        entry = self.folder / f"{name}.cached"
        with contextlib.suppress(OSError):
            stored = entry.read_bytes()
            if stored.startswith(key):
                return stored.removeprefix(key)
        part = make()
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f"{uuid.uuid4().hex}.draft"
        draft.write_bytes(key + part)
        try:
            draft.replace(entry)
        except PermissionError:  # Windows, while another build reads the entry.
            draft.unlink()
        return part
