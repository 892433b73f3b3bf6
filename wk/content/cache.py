"""Keeps what is slow to make, the box or a part of the site, until its inputs change."""

import contextlib
import hashlib
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


def fingerprint(inputs: dict[str, bytes]) -> bytes:
    digest = hashlib.sha256()
    for name, data in sorted(inputs.items()):
        digest.update(f"{name}\0{len(data)}\0".encode() + data)
    return digest.digest()


@dataclass(frozen=True)
class BuildCache:
    """A file per part: the fingerprint of its inputs, then the part.

    An entry is read whole and replaced in one step, so concurrent builds need no lock.
    """

    folder: Path

    def get(self, name: str, inputs: dict[str, bytes], make: Callable[[], bytes]) -> bytes:
        key = fingerprint(inputs)
        entry = self.folder / f"{name}.cached"
        with contextlib.suppress(OSError):
            stored = entry.read_bytes()
            if stored.startswith(key):
                return stored.removeprefix(key)
        part = make()
        draft = self.folder / f"{uuid.uuid4().hex}.draft"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(key + part)
            draft.replace(entry)
        except OSError:  # A read-only checkout, or Windows while another process reads the entry.
            with contextlib.suppress(OSError):
                draft.unlink()
        return part
