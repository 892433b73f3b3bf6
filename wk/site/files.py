"""A set of files held in memory, and its forms on disk."""

import base64
import hashlib
import io
import zipfile
from pathlib import Path

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


def read_tree(folder: Path, prefix: str = "") -> Files:
    """Every file under a folder, without hidden files and Python's caches."""
    files = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and not any(p.startswith(".") or p == "__pycache__" for p in name.parts):
            files[prefix + name.as_posix()] = path.read_bytes()
    return files


def write_tree(files: Files, folder: Path) -> None:
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def integrity(data: bytes) -> str:
    """A hash in the form that browsers check."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def zipped(files: Files) -> bytes:
    """An archive with no dates in it, so that equal files give equal bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {item.filename: archive.read(item) for item in archive.filelist if not item.is_dir()}
