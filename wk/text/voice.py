"""The game's voice: one language's catalogue, and the box whose cards it speaks of."""

import gettext
import io
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from wk.model.box import Box
from wk.model.terms import Text

LOCALE = Path(__file__).with_name("locale")


def N_(msgid: str) -> str:  # noqa: N802 - gettext's name for it
    """Marks a string in a table for the catalogue; `Voice._` translates it later."""
    return msgid


class Voice:
    """Speaks plain text. Values are filled in once, so a name may hold braces."""

    def __init__(self, box: Box, language: str) -> None:
        self.box = box
        self.language = language
        self._catalogue = _catalogue(LOCALE / language / "LC_MESSAGES" / "wk.mo")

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
def _catalogue(compiled: Path) -> gettext.NullTranslations:
    if compiled.exists():
        return gettext.GNUTranslations(io.BytesIO(compiled.read_bytes()))
    source = compiled.with_suffix(".po")
    return _compile(source) if source.exists() else gettext.NullTranslations()


def _compile(source: Path) -> gettext.GNUTranslations:
    """Only a checkout has no compiled catalogue, and only a checkout has Babel."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(source.read_bytes()), locale=source.parts[-3]))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
