"""Finds the game's languages and loads their catalogues. See docs/languages.md.

A checkout has `.po` files, one in each folder that has messages. The site and the wheel have one
compiled `.mo` file for each language instead.
"""

import gettext
import io
import json
from functools import cache
from pathlib import Path

from wk.model.terms import ENGLISH

FOLDER = Path(__file__).parent
PACKAGE = FOLDER.parent
NAMES = "languages.json"
"""Written by the build, so that the page can name a language without loading its catalogue."""
_FETCHED: list[str] = []
_COMPILED: dict[str, gettext.NullTranslations] = {}


@cache
def languages() -> tuple[str, ...]:
    """The codes of English and of each language that has a catalogue in this folder."""
    return ENGLISH, *sorted({path.stem for path in FOLDER.glob("*.[pm]o")})


@cache
def language_names() -> dict[str, str]:
    """What each language calls itself, by its code."""
    if (FOLDER / NAMES).exists():
        return dict(json.loads((FOLDER / NAMES).read_bytes()))
    return {language: own_name(catalogue(language), language) for language in languages()}


def own_name(messages: gettext.NullTranslations, language: str) -> str:
    """The language's name in its catalogue, or its code until that is translated."""
    name = messages.pgettext("the name of this language", "English")
    return language if name == "English" and language != ENGLISH else name


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """All of a language's messages. One that isn't translated comes back in English."""
    if (compiled := FOLDER / f"{language}.mo").exists():
        _COMPILED[language] = gettext.GNUTranslations(io.BytesIO(compiled.read_bytes()))
        for part in _FETCHED:
            _add_part(_COMPILED[language], part, language)
        return _COMPILED[language]
    if not (FOLDER / f"{language}.po").exists():
        return gettext.NullTranslations()
    from wk.text.compiling import compile_catalogue  # late: only a checkout has Babel

    sources = {path.as_posix(): path.read_bytes() for path in PACKAGE.rglob(f"{language}.po")}
    return gettext.GNUTranslations(io.BytesIO(compile_catalogue(sources, language)))


def add_messages(part: str) -> None:
    """Take in the translations of a part of the site that has just been fetched."""
    _FETCHED.append(part)
    for language, messages in _COMPILED.items():
        _add_part(messages, part, language)


def _add_part(messages: gettext.NullTranslations, part: str, language: str) -> None:
    if (compiled := FOLDER / part / f"{language}.mo").exists():
        messages.add_fallback(gettext.GNUTranslations(io.BytesIO(compiled.read_bytes())))
