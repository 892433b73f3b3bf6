"""Translates messages and content into one language."""

import re
from collections.abc import Iterable

from wk.model.box import Box
from wk.model.terms import NameForm, Text
from wk.text.languages import catalogue


def N_(msgid: str) -> str:  # noqa: N802 - gettext's name for it
    """Mark a string in a table for the catalogue; `Voice._` translates it later."""
    return msgid


def NN_(singular: str, plural: str) -> tuple[str, str]:  # noqa: N802
    """The same for a message that depends on a number, which `Voice.ngettext` translates."""
    return singular, plural


class Voice:
    """A language, and the box whose cards it names. All that it returns is plain text.

    Values are filled in once, so a name may hold braces.
    """

    def __init__(self, box: Box, language: str) -> None:
        self.box = box
        self.language = language
        self._catalogue = catalogue(language)

    def _(self, msgid: str, /, **values: object) -> str:
        said = self._catalogue.gettext(msgid).format(**values)
        # A name may bring its own stop, as "Pirates!" does.
        return said.replace("!.", "!").replace("?.", "?") if values else said

    def ngettext(self, singular: str, plural: str, n: int, /, **values: object) -> str:
        return self._catalogue.ngettext(singular, plural, abs(n)).format(n=n, **values)

    def pgettext(self, context: str, msgid: str, /, **values: object) -> str:
        return self._catalogue.pgettext(context, msgid).format(**values)

    def text(self, text: Text) -> str:
        """The translation that the content gives, or else the catalogue's, or else English."""
        if self.language in text.translations:
            return text.translations[self.language]
        if text.record:
            return self._catalogue.pgettext(text.record, text.en)
        return text.en and self._catalogue.gettext(text.en)  # gettext("") is the header

    def form(self, name: Text, form: NameForm) -> str | None:
        """Another form of the name, if the content gives it in this language."""
        return name.forms.get(f"{self.language}-{form}")

    def phrase(self, text: Text, n: int = 1, **values: str) -> str:
        """A text of the content with its gaps filled. It has `|` between its plural forms."""
        forms = self.text(text).split("|")
        if hasattr(self._catalogue, "plural") and self.text(text) != text.en:
            nth = self._catalogue.plural(n)
        else:
            nth = int(n != 1)
        known = {"n": str(n), **values}
        said = forms[min(nth, len(forms) - 1)].strip()
        return re.sub(r"\{(\w+)\}", lambda gap: known.get(gap[1], gap[0]), said)

    def join(self, items: Iterable[str]) -> str:
        """List the items as "a, b and c"."""
        return _listed(self._catalogue.gettext(N_("{others} and {last}")), items)

    def join_or(self, items: Iterable[str]) -> str:
        return _listed(self._catalogue.gettext(N_("{others} or {last}")), items)

    def join_nor(self, items: Iterable[str]) -> str:
        """List the items to follow "not", where Polish has another word for "or"."""
        return _listed(self._catalogue.pgettext("after not", "{others} or {last}"), items)


def _listed(pattern: str, items: Iterable[str]) -> str:
    *others, last = list(items) or [""]
    return pattern.format(others=", ".join(others), last=last) if others else last
