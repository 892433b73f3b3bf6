"""Compiles gettext catalogues."""

import io
from datetime import UTC, datetime

from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from wk.site.errors import SiteError
from wk.site.files import Files


def compile_catalogues(package: Files) -> Files:
    """A .mo beside each `<language>/LC_MESSAGES/*.po`."""
    return {
        path.removesuffix(".po") + ".mo": _compile(path, source)
        for path, source in package.items()
        if path.endswith(".po")
    }


def _compile(path: str, source: bytes) -> bytes:
    try:
        catalogue = read_po(io.BytesIO(source), locale=path.split("/")[-3], abort_invalid=True)
    except PoFileError as error:
        raise SiteError(f"{path}: {error}") from error
    # Babel would stamp the present time, and no two builds would be equal.
    catalogue.creation_date = catalogue.revision_date = datetime.fromtimestamp(0, UTC)
    compiled = io.BytesIO()
    write_mo(compiled, catalogue)
    return compiled.getvalue()
