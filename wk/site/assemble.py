"""Puts the site together from a source tree."""

from pathlib import Path

from wk.content.cache import BuildCache
from wk.site.art import TERRAIN, sprite, tolls
from wk.site.catalogues import load_catalogues
from wk.site.files import Files, read_tree, unzipped
from wk.site.fonts import font_files
from wk.site.game import compile_game, pickle_content, pickled, whole_box
from wk.site.library import compile_library
from wk.site.licences import licences
from wk.site.node import draw_svg, shrink_svg
from wk.site.offline import with_worker
from wk.site.page import with_downloads, with_one_stylesheet
from wk.site.pictures import with_small_pictures
from wk.site.schema import schema_file
from wk.site.vendor import vendor_files
from wk.site.wheels import pack_libraries
from wk.site.words import with_words

LIBRARY_INPUTS = (
    "npm",
    *(f"wk/site/{name}." for name in ("library", "in_pyodide", "node", "unbundle")),
)
BOX_INPUTS = ("npm", "wk/model/", "wk/content/", "wk/site/game.py")


def assemble(root: Path, node_modules: Path, cache: BuildCache) -> Files:
    """The whole site. `root` must be the tree that `wk` was imported from."""
    lock = (root / "package-lock.json").read_bytes()
    site = {
        **with_small_pictures(with_one_stylesheet(read_tree(root / "static", "static/"))),
        **vendor_files(node_modules),
        **font_files(node_modules),
        **_compiled_parts(root, node_modules, cache),
        "pyscript.toml": (root / "pyscript.toml").read_bytes(),
        "manifest.webmanifest": (root / "manifest.webmanifest").read_bytes(),
        "terrain.png": _drawn("terrain", TERRAIN.read_bytes(), node_modules, cache),
        "tolls.png": _drawn("tolls", tolls(node_modules), node_modules, cache),
        "licences.txt": licences(lock, node_modules),
    }
    site["index.html"] = with_downloads(worded_page(root, cache), site)
    return with_worker(site, node_modules)


def worded_page(root: Path, cache: BuildCache) -> bytes:
    """index.html with its words in each language."""
    page, package = (root / "index.html").read_bytes(), read_tree(root / "wk", "wk/")
    inputs = package | {"index.html": page}
    return cache.get("page", inputs, lambda: with_words(page, load_catalogues(package)))


def compiled_box(root: Path, node_modules: Path, cache: BuildCache) -> bytes:
    """All the content in one piece, as an installed package has it."""
    return pickled(whole_box(compiled_content(root, node_modules, cache)))


def compiled_content(root: Path, node_modules: Path, cache: BuildCache) -> bytes:
    inputs = _only(_inputs(root, node_modules), BOX_INPUTS)
    return cache.get("box", inputs, lambda: pickle_content(node_modules))


def _compiled_parts(root: Path, node_modules: Path, cache: BuildCache) -> Files:
    inputs, box = _inputs(root, node_modules), compiled_content(root, node_modules, cache)
    library = cache.get(
        "library", _only(inputs, LIBRARY_INPUTS), lambda: compile_library(node_modules)
    )
    game = cache.get(
        "game", inputs | pack_libraries(), lambda: compile_game(inputs, box, node_modules, library)
    )
    art = cache.get("sprite", inputs, lambda: sprite(whole_box(box), node_modules).encode())
    drawn = _only(inputs, ("npm", "wk/site/shrink.mjs")) | {"sprite": art}
    return {
        "pyodide/python_stdlib.zip": library,
        **unzipped(game),
        "sprite.svg": cache.get("shrunk", drawn, lambda: shrink_svg(art, node_modules)),
        "pack.schema.json": cache.get("schema", inputs, lambda: schema_file(whole_box(box))),
    }


def _drawn(name: str, svg: bytes, node_modules: Path, cache: BuildCache) -> bytes:
    return cache.get(name, {"svg": svg}, lambda: draw_svg(svg, node_modules))


def _inputs(root: Path, node_modules: Path) -> Files:
    # npm's record of what is installed, which can lag behind the lock file.
    installed = (node_modules / ".package-lock.json").read_bytes()
    return read_tree(root / "wk", "wk/") | {"npm": installed}


def _only(inputs: Files, prefixes: tuple[str, ...]) -> Files:
    return {name: data for name, data in inputs.items() if name.startswith(prefixes)}
