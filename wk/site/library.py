"""Python's standard library for the browser: only the modules in use, as bytecode."""

from pathlib import Path

from wk.site.files import unzipped, zipped
from wk.site.node import run_in_pyodide

# What the game, PyScript and Pyodide import, and what those modules import, early or late.
# A package stands for all that is in it. Modules written in C are part of the wasm.
KEPT = """
    __future__ _ast_unparse _collections_abc _colorize _compat_pickle _opcode_metadata _py_warnings
    _pylong _sitebuiltins _ssl _strptime _sysconfigdata__emscripten_wasm32-emscripten _weakrefset
    _pyodide pyodide
    abc annotationlib ast asyncio base64 bisect bz2 calendar codecs codeop collections colorsys
    compression concurrent.__init__ concurrent.futures.__init__ concurrent.futures._base contextlib
    contextvars copy copyreg dataclasses datetime decimal difflib dis enum fnmatch fractions
    functools genericpath
    gettext glob graphlib hashlib heapq html.__init__ html.entities inspect io ipaddress json
    keyword linecache locale logging.__init__ lzma ntpath numbers opcode operator os pathlib pickle
    pkgutil platform posixpath pprint random re reprlib selectors shutil signal site socket ssl stat
    string struct subprocess sysconfig tempfile textwrap threading token tokenize traceback types
    typing urllib.__init__ urllib.parse warnings weakref zipfile zipimport
    encodings.__init__ encodings.aliases encodings.ascii encodings.cp437 encodings.latin_1
    encodings.raw_unicode_escape encodings.unicode_escape encodings.utf_8 encodings.utf_8_sig
    encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
    importlib.__init__ importlib._abc importlib.abc importlib.machinery importlib.readers
    importlib.resources importlib.util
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


def compile_library(node_modules: Path) -> bytes:
    stock = (node_modules / "pyodide" / "python_stdlib.zip").read_bytes()
    paths = [module.replace(".", "/") for module in KEPT.split()]
    kept = tuple(path + ending for path in paths for ending in (".py", "/"))
    sources = {
        name: data
        for name, data in unzipped(stock).items()
        if name.startswith(kept) and name.endswith(".py") and not name.startswith(LEFT_OUT)
    }
    sources["unbundle.py"] = Path(__file__).with_name("unbundle.py").read_bytes()
    return zipped(unzipped(run_in_pyodide("library", sources, node_modules, stock)))
