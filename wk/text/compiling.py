"""Compiles a language's gettext catalogues, one from each package, into one."""

import io
from collections.abc import Iterable
from datetime import UTC, datetime

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po


def compile_catalogue(sources: Iterable[bytes], language: str) -> bytes:
    # Babel would stamp the present time, and no two builds would be equal.
    epoch = datetime.fromtimestamp(0, UTC)
    merged = Catalog(language, creation_date=epoch, revision_date=epoch)
    for source in sources:
        for message in read_po(io.BytesIO(source), language, abort_invalid=True):
            if message.id and any(message.string or ()):
                merged[message.id] = message
    compiled = io.BytesIO()
    write_mo(compiled, merged)
    return compiled.getvalue()
