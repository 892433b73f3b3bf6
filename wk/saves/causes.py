"""Why a save or a link can't be opened, in words that the page can translate."""

from collections.abc import Callable

Place = tuple[str | int, ...]
"""The keys and indexes that lead to a value in a JSON document."""

LONGEST_QUOTE = 80


def N_(msgid: str) -> str:  # noqa: N802 - gettext's name for it
    return msgid


class BadSave(ValueError):
    """Why a text can't be opened as a game, in English and as a message to translate.

    The message may use the `values`, the fault's `{place}` in the document and its `{line}`.
    """

    def __init__(
        self, msgid: str, place: Place = (), *, line: int | None = None, **values: object
    ) -> None:
        self.msgid, self.place, self.line = msgid, place, line
        path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in place)
        values |= {"place": path.removeprefix("."), "line": line}
        self.values = {name: _quote(value) for name, value in values.items()}
        super().__init__(msgid.format(**self.values))

    def told(self, translate: Callable[..., str]) -> str:
        return translate(self.msgid, **self.values)


def printable(text: str) -> str:
    """Replace control characters, which could command a terminal or hide other text."""
    return "".join(sign if sign.isprintable() or sign in "\u200d\xa0" else "�" for sign in text)


def _quote(value: object) -> str:
    text = str(value)
    return printable(text[:LONGEST_QUOTE]) + "…" * (len(text) > LONGEST_QUOTE)
