"""Why a save or a link can't be opened, in words that the page can translate."""

from collections.abc import Callable
from typing import Self

Place = tuple[str | int, ...]
"""The keys and indexes that lead to a value in a JSON document."""

LONGEST_QUOTE = 80


def N_(msgid: str) -> str:  # noqa: N802 - gettext's name for it
    return msgid


class Cause(str):
    """An English clause that keeps its message id and values, so that it can be translated."""

    msgid: str
    values: dict[str, str]

    def __new__(cls, msgid: str, /, **values: object) -> Self:
        quoted = {name: _quote(value) for name, value in values.items()}
        cause = super().__new__(cls, msgid.format(**quoted))
        cause.msgid, cause.values = msgid, quoted
        return cause


class BadSave(ValueError):
    """The text can't be opened as a game; the message names the cause."""

    def __init__(self, cause: str, place: Place = (), line: int | None = None) -> None:
        super().__init__(cause)
        self.cause, self.place, self.line = cause, place, line

    def told(self, translate: Callable[..., str]) -> str:
        if isinstance(self.cause, Cause):
            return translate(self.cause.msgid, **self.cause.values)
        return self.cause


def fault(msgid: str, place: Place = (), /, **values: object) -> BadSave:
    """The error for a fault at this place in a document. Its message may use `{place}`."""
    written = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in place)
    return BadSave(Cause(msgid, place=written.removeprefix("."), **values), place)


def printable(text: str) -> str:
    """Replace control characters, which could command a terminal or hide other text."""
    return "".join(sign if sign.isprintable() or sign in "\u200d\xa0" else "�" for sign in text)


def _quote(value: object) -> str:
    text = str(value)
    return printable(text[:LONGEST_QUOTE]) + "…" * (len(text) > LONGEST_QUOTE)
