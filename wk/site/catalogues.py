"""The compiled catalogues that the site and the wheel carry."""

from babel.messages.pofile import PoFileError

from wk.site.errors import SiteError
from wk.site.files import Files
from wk.site.messages import LANGUAGES
from wk.text.compiling import compile_catalogue


def compile_catalogues(package: Files) -> Files:
    return {f"wk/text/{language}.mo": _compile(package, language) for language in LANGUAGES}


def _compile(package: Files, language: str) -> bytes:
    sources = [data for path, data in sorted(package.items()) if path.endswith(f"/{language}.po")]
    try:
        return compile_catalogue(sources, language)
    except PoFileError as error:
        raise SiteError(f"a {language}.po file: {error}") from error
