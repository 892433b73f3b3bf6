"""Loads the built-in content from its YAML, and in a checkout caches it until that changes."""

import pickle
from pathlib import Path

from wk.content.cache import BuildCache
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
    cache = BuildCache(root / "build" / "cache")
    box: Box = pickle.loads(cache.get("content", inputs, lambda: pickle.dumps(_parse(root))))
    return box


def _parse(root: Path) -> Box:
    from wk.content.loader import load_box  # late: cattrs is slow to import

    return load_box(root / "wk" / "content")
