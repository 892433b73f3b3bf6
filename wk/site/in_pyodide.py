"""Compiles in.zip to out.zip. This runs in Pyodide, since bytecode is tied to Python's version."""

import ast
import importlib
import importlib.util
import marshal
import pickle
import sys
import traceback
import zipfile
from collections.abc import Iterator
from typing import Any, Self

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: don't look for the source.


def run(job: str) -> str | None:
    """Do the job, and say what went wrong, if anything."""
    with zipfile.ZipFile("in.zip") as archive:
        sources = {name: archive.read(name) for name in archive.namelist()}
    try:
        # Only the library loses its asserts and docstrings: the game must act as under CPython.
        compile_all(sources, optimize=2 if job == "library" else 0)
        if job == "game":
            import_all(sources)
    except Exception as error:
        return "".join(traceback.format_exception(error))
    return None


def compile_all(sources: dict[str, bytes], optimize: int) -> None:
    with zipfile.ZipFile("out.zip", "w") as archive:
        for name, data in sources.items():
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
                header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8)
                archive.writestr(name + "c", header + marshal.dumps(code))
            else:
                archive.writestr(name, data)


def import_all(sources: dict[str, bytes]) -> None:
    """Load everything that the page could, so that a gap in the library fails the build."""
    with zipfile.ZipFile("out.zip") as archive:
        archive.extractall("/game")
    sys.path.insert(0, "/game")
    for name in ("js", "pyscript", "pyscript.ffi", "pyscript.web", "pyscript.js_modules"):
        sys.modules[name] = Anything()  # type: ignore[assignment]
    for name, data in sources.items():
        try:
            if name.endswith(".py") and name.startswith("wk/"):
                own = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
                for module in (*library_imports(data), own):
                    importlib.import_module(module)
            elif name.endswith(".pickle"):
                pickle.loads(data)
        except ImportError as error:
            error.add_note(f"{name} can't be loaded in the browser.")
            if (error.name or "").partition(".")[0] in sys.stdlib_module_names:
                error.add_note(f"Add {error.name} to KEPT in wk/site/library.py.")
            raise


def library_imports(source: bytes) -> Iterator[str]:
    """The standard modules that a file imports, even inside functions."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names=aliases):
                names = [alias.name for alias in aliases]
            case ast.ImportFrom(module=str(module), level=0):
                names = [module]
            case _:
                continue
        yield from (name for name in names if name.partition(".")[0] in sys.stdlib_module_names)


class Anything:
    """Stands in for the browser's objects, which Node lacks."""

    def __getattr__(self, name: str) -> Self:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: Any, **kwargs: Any) -> Self:
        return self
