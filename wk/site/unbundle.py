"""Opens the bundles of the standard library and of the game, in the browser.

A bundle is one zstd stream, a third smaller than a zip, and its modules are imported straight from
memory, which spares a search of Pyodide's slow file system for each. This module runs before the
library is there, so it imports only what is built into Python or named in `library.LOOSE`.
"""

# ruff: noqa: PTH103, PTH120, PTH123
import marshal
import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

ROOT = "/game"


class Bundle:
    """A finder and loader of modules, given their marshalled code by path."""

    def __init__(self, code: dict[str, bytes]) -> None:
        self._code = code

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file, is_package in ((f"{stem}.py", False), (f"{stem}/__init__.py", True)):
            if file in self._code:
                spec = ModuleSpec(name, self, origin=f"{ROOT}/{file}", is_package=is_package)  # type: ignore[arg-type]
                spec.has_location, spec.loader_state = True, file
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Let Python create an ordinary module."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        file = module.__spec__.loader_state
        exec(marshal.loads(self._code[file]), vars(module))
        del self._code[file]  # a module is imported once, and together they fill 4 MB

    def get_data(self, path: str) -> bytes:
        """Read a data file for `pkgutil.get_data`."""
        with open(path, "rb") as file:
            return file.read()


def mount(packed: bytes) -> None:
    code, data, methods = marshal.loads(
        import_module("_zstd").ZstdDecompressor().decompress(packed)
    )
    for name, content in data.items():
        path = f"{ROOT}/{name}"
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(content)
    sys.meta_path.insert(0, Bundle(code))
    if methods:
        use_compiled(methods)


def use_compiled(methods: dict[str, CodeType]) -> None:
    """Spare `dataclasses` the compiling of the methods that it writes: a seventh of the start.

    The build has compiled the text of each class's. Any other text is compiled as usual.
    """

    names = vars(import_module("dataclasses"))
    earlier = names.get("exec", exec)  # that of a bundle mounted before this one
    names["exec"] = lambda text, *scopes: earlier(methods.pop(text, text), *scopes)
