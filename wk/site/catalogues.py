"""The compiled catalogues that the site and the wheel carry."""

import io
import json
import re
from gettext import GNUTranslations, NullTranslations
from itertools import product

from wk.late import part_of
from wk.model.terms import ENGLISH
from wk.site.errors import SiteError
from wk.site.files import Files
from wk.text.compiling import CatalogueError, compile_catalogue
from wk.text.languages import NAMES, own_name


def compile_catalogues(package: Files, *, in_parts: bool = False) -> Files:
    """A `.mo` file for each language, and the list of their names.

    With `in_parts`, each part that is fetched late has its messages in a folder of its own.
    """
    part = {path: part_of(path) if in_parts else None for path in package if path.endswith(".po")}
    compiled = _compiled({path: package[path] for path in part if not part[path]})
    names = {code: own_name(messages, code) for code, messages in _loaded(compiled).items()}
    files = {f"wk/text/{code}.mo": data for code, data in compiled.items()}
    for name, code in product(set(part.values()) - {None}, compiled):
        main = f"wk/text/{code}.po"
        heading = package[main].replace(b"\r", b"").partition(b"\n\n")[0]  # the rule for plurals
        own = {path: package[path] for path in part if part[path] == name}
        files[f"wk/text/{name}/{code}.mo"] = _compile(own | {main: heading}, code)
    return files | {f"wk/text/{NAMES}": json.dumps(names).encode()}


def load_catalogues(package: Files) -> dict[str, NullTranslations]:
    """Each language's messages, by its code, with English first."""
    return _loaded(_compiled(package))


def _loaded(compiled: dict[str, bytes]) -> dict[str, NullTranslations]:
    others = {code: GNUTranslations(io.BytesIO(data)) for code, data in compiled.items()}
    return {ENGLISH: NullTranslations(), **others}


def _compiled(package: Files) -> dict[str, bytes]:
    found = (re.fullmatch(r"wk/text/([^/]+)\.po", path) for path in sorted(package))
    return {match[1]: _compile(package, match[1]) for match in found if match}


def _compile(package: Files, language: str) -> bytes:
    sources = {path: data for path, data in package.items() if path.endswith(f"/{language}.po")}
    try:
        return compile_catalogue(sources, language)
    except CatalogueError as error:
        raise SiteError(str(error)) from error
