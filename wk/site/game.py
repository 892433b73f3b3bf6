"""The game as the browser gets it: bundles of bytecode, pickled content and catalogues."""

import pickle
import pickletools
import re
from pathlib import Path

from wk.content.faults import ContentError
from wk.content.loader import load_apart
from wk.late import PARTS, part_of
from wk.model.box import Box, Records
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
    "daily",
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


def pickle_content(node_modules: Path) -> bytes:
    """The box, and apart from it the campaigns, parsed now because YAML is slow in the browser."""
    try:
        return pickled(load_apart(icons=icon_set(node_modules)))
    except ContentError as error:
        raise SiteError(str(error)) from error


def whole_box(content: bytes) -> Box:
    parts: tuple[Box, Records] = pickle.loads(content)
    box, campaigns = parts
    box.take_in(campaigns)
    return box


def pickled(records: object) -> bytes:
    return pickletools.optimize(pickle.dumps(records, 5))


def own_files(package: Files) -> Files:
    code = {path: data for path, data in package.items() if runs_in_browser(path)}
    return code | compile_catalogues(package, in_parts=True)


def compile_game(package: Files, content: bytes, node_modules: Path, library: bytes) -> bytes:
    """Compile the game, and prove that all of it loads on the trimmed `library`."""
    sources = own_files(package) | pack_libraries() | pyscript_modules(node_modules)
    box, campaigns = map(pickled, pickle.loads(content))
    sources |= {"wk/content/box.pickle": box, "wk/content/campaigns.pickle": campaigns}
    named = {_bundled_name(path): data for path, data in sources.items()}
    # A part that is only styles has its bundle too.
    empty = {f"parts/{part}.bin:parts/{part}": b"" for part in PARTS}
    return run_in_pyodide("game", named | empty, node_modules, library)


def _bundled_name(path: str) -> str:
    """A late part's file has the name of its bundle before it, as `in_pyodide.py` expects."""
    catalogue = re.fullmatch(r"wk/text/(\w+)/[^/]+\.mo", path)
    part = catalogue[1] if catalogue else part_of(path)
    return f"parts/{part}.bin:{path}" if part else path
