"""The box as a checkout has it: parsed from its YAML once for each change."""

import pickle
from dataclasses import is_dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

from wk.content.cache import Cache
from wk.model.box import Box

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ("wk/content/**/*.yaml", "wk/content/*.py", "wk/model/**/*.py")


def cached_box(root: Path = ROOT) -> Box:
    if not (root / "pyscript.toml").is_file():  # installed, so not ours to write in
        return _parse(root)
    inputs = {
        path.relative_to(root).as_posix(): path.read_bytes()
        for pattern in SOURCES
        for path in root.glob(pattern)
    }
    cache = Cache(root / "build" / "cache")
    box: Box = pickle.loads(cache.get("content", inputs, lambda: _pickled(_parse(root))))
    return box


class _FieldByField(pickle.Pickler):
    """Pickle would fill each record's `__dict__`, and Python 3.11 reads such records slowly."""

    def reducer_override(self, value: Any) -> Any:
        if is_dataclass(type(value)):
            return object.__new__, (type(value),), (None, vars(value))
        return NotImplemented


def _pickled(box: Box) -> bytes:
    file = BytesIO()
    _FieldByField(file).dump(box)
    return file.getvalue()


def _parse(root: Path) -> Box:
    from wk.content.loader import load_box  # late: cattrs is slow to import

    return load_box(root / "wk" / "content")
