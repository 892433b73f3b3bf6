"""The files of PyScript, Pyodide and the page's libraries that the site needs."""

import json
import re
from pathlib import Path

from wk.site.files import Files

# PyScript imports its TOML parser and its error plugin even with every plugin turned off.
PYSCRIPT_CHUNK = re.compile(r'import\("\./((?:toml|error)-[\w-]+\.js)"\)')
SOURCE_MAP = re.compile(rb"^//# sourceMappingURL=.*$", re.MULTILINE)


def vendor_files(node_modules: Path) -> Files:
    return {
        "vendor/idiomorph.js": script(node_modules / "idiomorph/dist/idiomorph.esm.js"),
        "vendor/panzoom.js": script(node_modules / "@panzoom/panzoom/dist/panzoom.es.js"),
        "online/nostr-tools.js": _as_module(node_modules / "nostr-tools/lib/nostr.bundle.js"),
        "online/uqr.js": script(node_modules / "uqr/dist/index.mjs"),
        **_pyscript(node_modules / "@pyscript/core/dist"),
        **_pyodide(node_modules / "pyodide"),
    }


def pyscript_modules(node_modules: Path) -> Files:
    """PyScript's own Python, which it would otherwise compile at every start."""
    listing = (node_modules / "@pyscript/core/src/stdlib/pyscript.js").read_text("utf-8")
    modules = json.loads(listing.partition("export default")[2].strip().rstrip(";"))["pyscript"]
    return {f"pyscript/{name}": source.encode() for name, source in modules.items()}


def _as_module(bundle: Path) -> bytes:
    """nostr-tools' own modules import its dependencies by name, which a browser can't follow."""
    return script(bundle) + b"\nexport default NostrTools;\n"


def _pyscript(folder: Path) -> Files:
    (core,) = folder.glob("core-*.js")
    names = ["core.js", core.name, *PYSCRIPT_CHUNK.findall(core.read_text("utf-8"))]
    return {f"pyscript/{name}": script(folder / name) for name in names}


def _pyodide(folder: Path) -> Files:
    # The site holds none of the packages that Pyodide's index lists.
    index = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        "pyodide/pyodide.mjs": script(folder / "pyodide.mjs"),
        "pyodide/pyodide.asm.mjs": script(folder / "pyodide.asm.mjs"),
        "pyodide/pyodide.asm.wasm": (folder / "pyodide.asm.wasm").read_bytes(),
        "pyodide/pyodide-lock.json": json.dumps(index).encode(),
    }


def script(path: Path) -> bytes:
    """A script without the link to its source map, which isn't shipped."""
    return SOURCE_MAP.sub(b"", path.read_bytes())
