"""The page, which lists what the game needs to start, and its stylesheet."""

import json
import re

from wk.late import PARTS, part_of
from wk.site.errors import SiteError
from wk.site.files import Files, integrity

PLACEHOLDER = b'<script type="application/json" id="downloads">{}</script>'
LATE = b'<script type="application/json" id="parts">{}</script>'
NEEDED_TO_START = (
    "pyodide/",
    "pyscript/",
    "vendor/",
    "pyscript.toml",
    "game.bin",
    "sprite.svg",
    "static/glue.js",
    "static/js/",
    "static/python.js",
)
STYLES = "static/css/"
STYLESHEET = f"{STYLES}game.css"
IMPORT = re.compile(rb'^@import "([\w.-]+)";', re.MULTILINE)


def with_downloads(page: bytes, site: Files) -> bytes:
    """List the files' hashes in the page, and their sizes, which a compressing host hides."""
    files = {
        name: {"size": len(data), "integrity": integrity(data)}
        for name, data in sorted(site.items())
        if name.startswith(NEEDED_TO_START)
    }
    parts = {name: {path: integrity(site[path]) for path in files_of(name, site)} for name in PARTS}
    for placeholder, listed in (PLACEHOLDER, files), (LATE, parts):
        page = page.replace(placeholder, placeholder.replace(b"{}", json.dumps(listed).encode()))
    return page


def files_of(part: str, site: Files) -> list[str]:
    """The site's files of a part that is fetched late, with its bundle of Python first."""
    return [f"parts/{part}.bin", *(path for path in sorted(site) if part_of(path) == part)]


def with_one_stylesheet(static: Files) -> Files:
    """Inline the files that `game.css` imports, since nothing paints until all have arrived."""
    rest = dict(static)

    def imported(line: re.Match[bytes]) -> bytes:
        if (name := STYLES + line[1].decode()) not in static:
            raise SiteError(f"{STYLESHEET} imports {name}, which doesn't exist")
        rest.pop(name, None)
        return static[name]

    joined = IMPORT.sub(imported, static[STYLESHEET])
    return rest | {STYLESHEET: joined}
