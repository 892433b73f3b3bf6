"""Puts the site together from a source tree."""

import pickle
from pathlib import Path

from wk.content.cache import Cache
from wk.site.art import sprite
from wk.site.files import Files, read_tree
from wk.site.fonts import font_files
from wk.site.game import compile_game, pickle_box
from wk.site.library import compile_library
from wk.site.licences import licences
from wk.site.node import shrink_svg
from wk.site.offline import with_worker
from wk.site.page import with_downloads, with_one_stylesheet
from wk.site.schema import schema_file
from wk.site.vendor import vendor_files

LIBRARY_INPUTS = (
    "npm",
    "wk/site/library.py",
    "wk/site/in_pyodide.",
    "wk/site/node.py",
    "wk/site/unbundle.py",
)
BOX_INPUTS = ("npm", "wk/model/", "wk/content/", "wk/site/game.py")


def assemble(root: Path, node_modules: Path, cache: Cache) -> Files:
    """The whole site. `root` must be the tree that `wk` was imported from."""
    lock = (root / "package-lock.json").read_bytes()
    site = {
        **with_one_stylesheet(read_tree(root / "static", "static/")),
        **vendor_files(node_modules),
        **font_files(node_modules),
        **_compiled_parts(read_tree(root / "wk", "wk/"), node_modules, cache),
        "pyscript.toml": (root / "pyscript.toml").read_bytes(),
        "manifest.webmanifest": (root / "manifest.webmanifest").read_bytes(),
        "pack.schema.json": schema_file(),
        "licences.txt": licences(lock, node_modules),
    }
    site["index.html"] = with_downloads((root / "index.html").read_bytes(), site)
    return with_worker(site, node_modules)


def _compiled_parts(package: Files, node_modules: Path, cache: Cache) -> Files:
    # npm's record of what is installed, which can lag behind the lock file.
    inputs = package | {"npm": (node_modules / ".package-lock.json").read_bytes()}

    def only(prefixes: tuple[str, ...]) -> Files:
        return {name: data for name, data in inputs.items() if name.startswith(prefixes)}

    box = cache.get("box", only(BOX_INPUTS), lambda: pickle_box(node_modules))
    library = cache.get("library", only(LIBRARY_INPUTS), lambda: compile_library(node_modules))
    game = cache.get("game", inputs, lambda: compile_game(package, box, node_modules, library))
    art = cache.get("sprite", inputs, lambda: sprite(pickle.loads(box), node_modules).encode())
    drawn = only(("npm", "wk/site/shrink.mjs")) | {"sprite": art}
    shrunk = cache.get("shrunk", drawn, lambda: shrink_svg(art, node_modules))
    return {"pyodide/python_stdlib.zip": library, "game.bin": game, "sprite.svg": shrunk}
