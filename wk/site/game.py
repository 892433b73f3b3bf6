"""The game as the browser gets it: one bundle of bytecode, pickled content and catalogues."""

import pickle
import pickletools
from pathlib import Path

from wk.content.faults import ContentError
from wk.content.loader import load_box
from wk.site.art import icon_set
from wk.site.catalogues import compile_catalogues
from wk.site.errors import SiteError
from wk.site.files import Files
from wk.site.node import run_in_pyodide
from wk.site.vendor import pyscript_modules
from wk.site.wheels import pack_libraries

BROWSER_PACKAGES = (
    "model",
    "rules",
    "saves",
    "text",
    "bots",
    "odds",
    "referee",
    "packs",
    "storage",
    "online",
    "web",
)


def runs_in_browser(path: str) -> bool:
    match path.split("/"):
        case ["wk", module]:
            return module.endswith(".py") and module != "__main__.py"
        case ["wk", "text", "compiling.py"]:
            return False
        case ["wk", "content", module]:
            return module.endswith(".py") and module not in ("cache.py", "checkout.py", "loader.py")
        case ["wk", package, *_]:
            return package in BROWSER_PACKAGES and not path.endswith((".po", ".mo"))
    return False


def pickle_box(node_modules: Path) -> bytes:
    """The shipped content, parsed now because YAML is slow in the browser."""
    try:
        return pickletools.optimize(pickle.dumps(load_box(icons=icon_set(node_modules)), 5))
    except ContentError as error:
        raise SiteError(str(error)) from error


def own_files(package: Files) -> Files:
    code = {path: data for path, data in package.items() if runs_in_browser(path)}
    return code | compile_catalogues(package)


def compile_game(package: Files, box: bytes, node_modules: Path, library: bytes) -> bytes:
    """Compile the game, and prove that all of it loads on the trimmed `library`."""
    sources = own_files(package) | pack_libraries() | pyscript_modules(node_modules)
    sources["wk/content/box.pickle"] = box
    return run_in_pyodide("game", sources, node_modules, library)
