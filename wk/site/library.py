"""Python's standard library for the browser: only the modules in use, as bytecode."""

from pathlib import Path

from wk.site.files import unzipped, zipped
from wk.site.node import run_in_pyodide

# What the game, PyScript and Pyodide import, and what those modules import, early or late.
# A package stands for all that is in it. Frozen modules, and those in C, are part of the wasm.
KEPT = """
    __future__ _ast_unparse _colorize _compat_pickle _opcode_metadata _py_warnings
    _pylong _ssl _strptime _sysconfigdata__emscripten_wasm32-emscripten _weakrefset
    _pyodide pyodide
    annotationlib ast asyncio base64 bisect bz2 calendar codeop collections colorsys
    compression concurrent.__init__ concurrent.futures.__init__ concurrent.futures._base contextlib
    contextvars copy copyreg dataclasses datetime decimal difflib dis enum fnmatch fractions
    functools gettext glob graphlib hashlib heapq html.__init__ html.entities inspect ipaddress json
    keyword linecache locale logging.__init__ lzma numbers opcode operator pathlib pickle
    pkgutil platform pprint random re reprlib selectors shutil signal socket ssl
    string struct subprocess sysconfig tempfile textwrap threading token tokenize traceback types
    typing urllib.__init__ urllib.parse warnings weakref zipfile
    encodings.__init__ encodings.aliases encodings.ascii encodings.cp437 encodings.latin_1
    encodings.raw_unicode_escape encodings.unicode_escape encodings.utf_8 encodings.utf_8_sig
    encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
    importlib.__init__ importlib._abc importlib.abc importlib.readers importlib.resources
"""
# The parts of those packages that nothing in a browser uses.
LEFT_OUT = (
    "asyncio/__main__",
    "asyncio/proactor_events",
    "asyncio/tools",
    "asyncio/windows_",
    "json/__main__",
    "json/tool",
    "pyodide/console",
    "sysconfig/__main__",
    "zipfile/__main__",
)
# Python needs these to get as far as opening the bundle that holds the rest.
LOOSE = ("encodings/", "importlib/__init__.py", "types.py", "warnings.py", "_py_warnings.py")
# Python imports `sitecustomize` by itself, before Pyodide imports anything.
OPENER = b"import unbundle; unbundle.mount(__loader__.get_data('library.bin'))"


def compile_library(node_modules: Path) -> bytes:
    stock = (node_modules / "pyodide" / "python_stdlib.zip").read_bytes()
    paths = [module.replace(".", "/") for module in KEPT.split()]
    kept = tuple(path + ending for path in paths for ending in (".py", "/"))
    sources = {
        name if name.startswith(LOOSE) else f"bundled/{name}": data
        for name, data in unzipped(stock).items()
        if name.startswith(kept) and name.endswith(".py") and not name.startswith(LEFT_OUT)
    }
    sources["unbundle.py"] = Path(__file__).with_name("unbundle.py").read_bytes()
    sources["sitecustomize.py"] = OPENER
    return zipped(unzipped(run_in_pyodide("library", sources, node_modules, stock)))
