"""Checks a language's `.po` files, and compiles them into one `.mo` file."""

import io
import re
from collections.abc import Mapping
from datetime import UTC, datetime

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from wk.model.terms import ENGLISH

PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")


class CatalogueError(ValueError):
    """A `.po` file can't be used. The message names the file and the cause."""


def compile_catalogue(sources: Mapping[str, bytes], language: str) -> bytes:
    """`sources` holds the files by path. The one in `wk/text` gives the rule for plurals."""
    parts = {path: parse(path, source) for path, source in sorted(sources.items())}
    main = next(part for path, part in parts.items() if path.endswith(f"/text/{language}.po"))
    merged = new_catalogue(main.plural_forms)
    for path, part in parts.items():
        for message in part:
            if message.id and any(forms(message.string)) and not message.fuzzy:
                _check_placeholders(path, message)
                merged[message.id] = message
    compiled = io.BytesIO()
    write_mo(compiled, merged)
    return compiled.getvalue()


def parse(path: str, source: bytes) -> Catalog:
    try:
        return read_po(source.decode("utf-8-sig").split("\n"), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise CatalogueError(f"{path}: {error}") from error


def new_catalogue(plural_forms: str) -> Catalog:
    # Babel would stamp the present time, and no two builds would be equal. It also drops the rule
    # for plurals under a language that it doesn't know, so every catalogue passes for English.
    epoch = datetime.fromtimestamp(0, UTC)
    catalogue = Catalog(ENGLISH, creation_date=epoch, revision_date=epoch)
    catalogue.mime_headers = [("Plural-Forms", plural_forms)]
    return catalogue


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's plural forms, or its only form."""
    return [text] if isinstance(text, str) else list(text or ())


def _check_placeholders(path: str, message: Message) -> None:
    """A placeholder that English lacks has no value, and would crash the page that shows it."""
    known = PLACEHOLDER.findall(" ".join(forms(message.id)))
    for used in PLACEHOLDER.findall(" ".join(forms(message.string))):
        if used not in known:
            english = forms(message.id)[0]
            raise CatalogueError(f"{path}: '{english}' has no '{used}', but its translation does")
