"""Compiles in.zip to out.bin. This runs in Pyodide, since bytecode is tied to Python's version."""

import ast
import dataclasses
import importlib
import importlib.util
import marshal
import pickle
import sys
import traceback
import zipfile
from collections.abc import Iterator
from types import CodeType
from typing import Any, Self

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: don't look for the source.
ZSTD_LEVEL = 18
SAME_LINE = 0xE8  # An entry of a line table with no columns; its low bits count instructions.


def run(job: str) -> str | None:
    """Do the job, and say what went wrong, if anything."""
    with zipfile.ZipFile("in.zip") as archive:
        sources = {name: archive.read(name) for name in archive.namelist()}
    try:
        if job == "library":
            write_library(sources)
        else:
            write_game(sources)
    except Exception as error:
        return "".join(traceback.format_exception(error))
    return None


def compiled(name: str, source: bytes) -> bytes:
    """Compile a module. Only the game keeps asserts and line numbers, to act as under CPython."""
    if name.startswith("wk/"):
        return marshal.dumps(compile(without_notes(name, source), name, "exec", dont_inherit=True))
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return marshal.dumps(without_lines(code))


def without_notes(name: str, source: bytes) -> ast.Module:
    """Drop what only people and mypy read: docstrings, and the types in functions' signatures."""
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Constant(value=str()) as docstring):
                docstring.value = "-"
            case ast.ClassDef():
                # A dataclass with no docstring writes its own, which is a quarter of its making.
                node.body.insert(0, ast.Expr(ast.Constant("-")))
            case ast.arg():
                node.annotation = None
            case ast.FunctionDef():
                node.returns = None
    return ast.fix_missing_locations(tree)


def without_lines(code: CodeType) -> CodeType:
    """Drop all line numbers but each function's first, which takes a seventh off the library."""
    eights, rest = divmod(len(code.co_code) // 2, 8)
    table = bytes([SAME_LINE | 7, 0]) * eights + (bytes([SAME_LINE | rest - 1, 0]) if rest else b"")
    constants = (without_lines(one) if isinstance(one, CodeType) else one for one in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(constants))


def write_library(sources: dict[str, bytes]) -> None:
    """Write a zip in which all of the folder `bundled` is one file."""
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8)
    bundled = {}
    with zipfile.ZipFile("out.bin", "w") as archive:
        for name, source in sources.items():
            if name.startswith("bundled/"):
                bundled[name.removeprefix("bundled/")] = source
            else:
                archive.writestr(name + "c", header + compiled(name, source))
        archive.writestr("library.bin", bundle(*parts(bundled), {}))


def write_game(sources: dict[str, bytes]) -> None:
    """Write a zip of bundles. Each source is named `bundle:path`, and `game.bin` is the start's."""
    bundles: dict[str, dict[str, bytes]] = {"game.bin": {}}
    for name, data in sources.items():
        file, _, path = name.rpartition(":")
        bundles.setdefault(file or "game.bin", {})[path] = data
    with zipfile.ZipFile("out.bin", "w") as archive:
        # The start's is tried alone, so the build fails if it can't do without the others.
        for together in ({"game.bin": bundles.pop("game.bin")}, bundles):
            contents = {file: parts(own) for file, own in together.items()}
            for code, files in contents.values():
                importlib.import_module("unbundle").mount(bundle(code, files, {}, level=1))
            for file, own in together.items():
                archive.writestr(file, bundle(*contents[file], tried(own)))


def tried(sources: dict[str, bytes]) -> dict[str, CodeType]:
    """Try the code, and return the methods that `dataclasses` writes for it."""
    methods: dict[str, CodeType] = {}

    def record(text: str, *scopes: dict[str, object]) -> None:
        methods[text] = without_lines(compile(text, "<string>", "exec", dont_inherit=True))
        exec(methods[text], *scopes)

    vars(dataclasses)["exec"] = record
    import_all(sources)
    return methods


def parts(sources: dict[str, bytes]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The modules, compiled, and the other files."""
    code = {name: compiled(name, text) for name, text in sources.items() if name.endswith(".py")}
    return code, {name: content for name, content in sources.items() if name not in code}


def bundle(*contents: dict[str, Any], level: int = ZSTD_LEVEL) -> bytes:
    zstd = importlib.import_module("compression.zstd")
    packed: bytes = zstd.compress(marshal.dumps(contents), level)
    return packed


def import_all(sources: dict[str, bytes]) -> None:
    """Load everything that the page could, so that a gap in the library fails the build."""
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
