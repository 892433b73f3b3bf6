"""The game's voice: one language's catalogue, and the box whose cards it speaks of."""

import gettext
import io
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from wk.model.box import Box
from wk.model.terms import Text

PACKAGE = Path(__file__).parents[1]


def N_(msgid: str) -> str:  # noqa: N802 - gettext's name for it
    """Marks a string in a table for the catalogue; `Voice._` translates it later."""
    return msgid


class Voice:
    """Speaks plain text. Values are filled in once, so a name may hold braces."""

    def __init__(self, box: Box, language: str) -> None:
        self.box = box
        self.language = language
        self._catalogue = _catalogue(PACKAGE, language)

    def _(self, msgid: str, /, **values: object) -> str:
        return self._catalogue.gettext(msgid).format(**values)

    def ngettext(self, singular: str, plural: str, n: int, /, **values: object) -> str:
        return self._catalogue.ngettext(singular, plural, abs(n)).format(n=n, **values)

    def pgettext(self, context: str, msgid: str, /, **values: object) -> str:
        return self._catalogue.pgettext(context, msgid).format(**values)

    def text(self, text: Text) -> str:
        return text.get(self.language)

    def join(self, items: Iterable[str]) -> str:
        """As in "a, b and c"."""
        return self._list(N_("{others} and {last}"), items)

    def join_or(self, items: Iterable[str]) -> str:
        return self._list(N_("{others} or {last}"), items)

    def join_nor(self, items: Iterable[str]) -> str:
        """For a list after "not", where Polish has another word for "or"."""
        *others, last = list(items) or [""]
        if not others:
            return last
        return self.pgettext("after not", "{others} or {last}", others=", ".join(others), last=last)

    def _list(self, msgid: str, items: Iterable[str]) -> str:
        *others, last = list(items) or [""]
        return self._(msgid, others=", ".join(others), last=last) if others else last


@cache
def _catalogue(package: Path, language: str) -> gettext.NullTranslations:
    compiled = package / "text" / f"{language}.mo"
    if compiled.exists():
        return gettext.GNUTranslations(io.BytesIO(compiled.read_bytes()))
    if sources := [path.read_bytes() for path in sorted(package.rglob(f"{language}.po"))]:
        # Late: only a checkout has no compiled catalogue, and only a checkout has Babel.
        from wk.text.compiling import compile_catalogue

        return gettext.GNUTranslations(io.BytesIO(compile_catalogue(sources, language)))
    return gettext.NullTranslations()
