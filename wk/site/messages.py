"""Brings each gettext catalogue in line with the source: `make catalogues`."""

import ast
import io
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

LANGUAGES = ("pl",)
KEYWORDS: dict[str, Any] = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}

# Babel's own header is mostly dates and placeholders.
HEADER = r"""msgid ""
msgstr ""
"Language: {language}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: {plural_forms}\n"

"""


def update_catalogues(package: Path) -> None:
    """Each folder that has messages keeps a catalogue. A message that moves keeps its words."""
    for language in LANGUAGES:
        known = [read_catalogue(path) for path in sorted(package.rglob(f"{language}.po"))]
        for folder in folders(package):
            path, messages = folder / f"{language}.po", extract_messages(folder)
            if not len(messages):
                path.unlink(missing_ok=True)
                continue
            for catalogue in (read_catalogue(path), *known):
                _fill_in(messages, catalogue)
            path.write_bytes(_po_file(messages, language))


def folders(package: Path) -> list[Path]:
    return sorted({path.parent for path in package.rglob("*.py")})


def read_catalogue(path: Path) -> Catalog:
    source = path.read_bytes() if path.exists() else b""
    return read_po(io.BytesIO(source), path.stem, abort_invalid=True)


def _fill_in(messages: Catalog, known: Catalog) -> None:
    for message in messages:
        found = known.get(message.id, message.context) if message.id else None
        if found and found.pluralizable == message.pluralizable and not any(message.string or ()):
            message.string = found.string


def extract_messages(folder: Path) -> Catalog:
    template = Catalog()
    for path in sorted(folder.glob("*.py")):
        with path.open("rb") as source:
            for _line, message, _comments, context in extract(_calls, source, KEYWORDS):
                template.add(message, context=context)
    return template


def _calls(source: Any, keywords: Any, tags: Any, options: Mapping[str, Any]) -> Iterator[Any]:
    """A Babel extractor that sees into f-strings, as Babel's own can't on Python 3.11."""
    for node in ast.walk(ast.parse(source.read(), source.name)):
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in keywords:
                yield node.lineno, name, tuple(map(_literal, node.args)), []


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _po_file(catalogue: Catalog, language: str) -> bytes:
    ordered = Catalog(language)
    entries = (message for message in catalogue if message.id)
    for message in sorted(entries, key=lambda entry: (_singular(entry.id), entry.context or "")):
        ordered[message.id] = message
    body = io.BytesIO()
    write_po(body, ordered, width=0, no_location=True, omit_header=True, ignore_obsolete=True)
    header = HEADER.format(language=language, plural_forms=ordered.plural_forms)
    return (header.encode() + body.getvalue()).rstrip() + b"\n"


def _singular(message_id: str | tuple[str, ...] | list[str]) -> str:
    return message_id if isinstance(message_id, str) else message_id[0]


if __name__ == "__main__":
    update_catalogues(Path(__file__).parent.parent)
