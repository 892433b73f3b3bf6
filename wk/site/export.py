"""Writes the site to a folder, touching no file that an earlier build didn't write."""

import contextlib
import json
import os
from collections.abc import Iterable
from pathlib import Path

from wk.site.errors import SiteError
from wk.site.files import Files, write_tree

RECORD = "wk-site.json"


def export(site: Files, folder: Path) -> None:
    try:
        _export(site, folder.resolve())
    except OSError as error:
        raise SiteError(f"can't write to {error.filename or folder}: {error.strerror}") from error


def _export(site: Files, folder: Path) -> None:
    earlier = _earlier_build(folder)
    for name in sorted({RECORD, *site, *earlier}):
        path = folder / name
        if path.resolve() != path or not path.is_relative_to(folder):
            raise SiteError(f"{path} is a link, or lies outside the build; nothing was written")
        if name not in {RECORD, *earlier} and os.path.lexists(path):
            raise SiteError(f"{path} isn't from an earlier build; move it away and build again")

    # Recorded first, so that a build that is cut short can be run again.
    _record(folder, {*site, *earlier})
    for name in earlier - site.keys():
        _remove(folder, name)
    write_tree(site, folder)
    _record(folder, site)


def _earlier_build(folder: Path) -> set[str]:
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise SiteError(f"{folder} is a file, not a folder")
    if not any(folder.iterdir()):
        return set()
    with contextlib.suppress(FileNotFoundError, ValueError):
        match json.loads((folder / RECORD).read_bytes()):
            case {"files": list(names)} if all(isinstance(name, str) for name in names):
                return set(names)
    raise SiteError(f"{folder} isn't empty and isn't an earlier build; name a new or empty folder")


def _record(folder: Path, names: Iterable[str]) -> None:
    write_tree({RECORD: json.dumps({"files": sorted(names)}, indent=1).encode()}, folder)


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink(missing_ok=True)
    with contextlib.suppress(OSError):  # Stops at the first folder that isn't empty.
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
