"""Brings the catalogues in line with the source, and starts a new language's: `make catalogues`."""

import argparse
import ast
import io
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

from wk.content import shipped_box
from wk.model.box import Box
from wk.model.terms import ENGLISH, LANGUAGE_CODE, Text
from wk.model.walk import walk
from wk.text.compiling import CatalogueError, forms, new_catalogue, parse
from wk.text.languages import PACKAGE, languages

KEYWORDS: dict[str, Any] = {
    "_": None,
    "N_": None,
    "ngettext": (1, 2),
    "NN_": (1, 2),
    "pgettext": ((1, "c"), 2),
}

# Babel's own header is mostly dates and placeholders.
HEADER = r"""msgid ""
msgstr ""
"Language: {language}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: {plural_forms}\n"

"""


def update_catalogues(package: Path, language: str, box: Box) -> str:
    """Write a catalogue in each folder that has messages, and say how many are translated.

    A message that moves to another folder keeps its translation.
    """
    known = {path.parent: read_catalogue(path) for path in sorted(package.rglob(f"{language}.po"))}
    plural_forms = known.get(package / "text", Catalog(language)).plural_forms
    translated: list[bool] = []
    for folder in folders(package):
        path, messages = folder / f"{language}.po", extract_messages(folder)
        if folder == package / "content":
            _add_content(messages, box, language)
        if not len(messages):
            path.unlink(missing_ok=True)
            continue
        for catalogue in (known.get(folder, Catalog()), *known.values()):
            _fill_in(messages, catalogue)
        path.write_bytes(_po_file(messages, language, plural_forms))
        entries = (message for message in messages if message.id)
        translated += [any(forms(one.string)) and not one.fuzzy for one in entries]
    return f"{language}: {sum(translated)} of {len(translated)} messages are translated"


def folders(package: Path) -> list[Path]:
    return sorted({path.parent for path in package.rglob("*.py")})


def read_catalogue(path: Path) -> Catalog:
    return parse(str(path), path.read_bytes() if path.exists() else b"")


def _add_content(messages: Catalog, box: Box, language: str) -> None:
    """Add each text of the cards and stories that their YAML doesn't give in this language."""
    for text in walk(box, Text):
        if language not in text.translations:
            messages.add(text.en, "", context=text.record)


def _fill_in(messages: Catalog, known: Catalog) -> None:
    """Copy into each untranslated message its translation, with the translator's notes."""
    for message in messages:
        found = known.get(message.id, message.context) if message.id else None
        if found and found.pluralizable == message.pluralizable and not any(forms(message.string)):
            message.string = found.string
            message.user_comments = message.user_comments or found.user_comments
            if found.fuzzy and any(forms(found.string)):
                message.flags.add("fuzzy")


def extract_messages(folder: Path) -> Catalog:
    """The messages in a folder's Python files, in alphabetical order."""
    found = []
    for path in sorted(folder.glob("*.py")):
        with path.open("rb") as source:
            found += [(one, context) for _, one, _, context in extract(_calls, source, KEYWORDS)]
    template = Catalog()
    for message, context in sorted(found, key=lambda one: (forms(one[0])[0], one[1] or "")):
        template.add(message, context=context)
    return template


def _calls(source: Any, keywords: Any, tags: Any, options: Mapping[str, Any]) -> Iterator[Any]:
    """A Babel extractor that looks into f-strings, as Babel's own can't on Python 3.11."""
    for node in ast.walk(ast.parse(source.read(), source.name)):
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in keywords:
                yield node.lineno, name, tuple(map(_literal, node.args)), []


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _po_file(catalogue: Catalog, language: str, plural_forms: str) -> bytes:
    ordered = new_catalogue(plural_forms)
    for message in catalogue:
        if message.id:
            ordered[message.id] = message
    body = io.BytesIO()
    write_po(body, ordered, width=0, no_location=True, omit_header=True, ignore_obsolete=True)
    header = HEADER.format(language=language, plural_forms=plural_forms)
    return (header.encode() + body.getvalue()).rstrip() + b"\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", metavar="CODE", help="a language to start, such as de")
    new = parser.parse_args().new
    for code in new:
        if not re.fullmatch(LANGUAGE_CODE, code):
            parser.error(f"a language's code is two small letters, such as de, not '{code}'")
    try:
        for language in sorted({*languages(), *new} - {ENGLISH}):
            print(update_catalogues(PACKAGE, language, shipped_box()))
    except CatalogueError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
