"""Tells the loading screen what it will download."""

import json

from wk.site.files import Files

PLACEHOLDER = b'<script type="application/json" id="downloads">{}</script>'
NEEDED_TO_START = (
    "pyodide/",
    "pyscript/",
    "vendor/",
    "pyscript.toml",
    "game.zip",
    "sprite.svg",
    "static/glue.js",
)


def with_downloads(page: bytes, site: Files) -> bytes:
    """Sizes come from here, since a compressing host's Content-Length counts other bytes."""
    sizes = {name: len(site[name]) for name in sorted(site) if name.startswith(NEEDED_TO_START)}
    return page.replace(PLACEHOLDER, PLACEHOLDER.replace(b"{}", json.dumps(sizes).encode()))
