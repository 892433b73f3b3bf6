"""What is wrong with a content file, and where."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

MAX_FAULTS = 100
"""The most faults that are listed and explained."""
MAX_QUOTED = 60


class Where(NamedTuple):
    file: str
    line: int


class Fault(NamedTuple):
    where: Where
    cause: str

    def __str__(self) -> str:
        return f"{self.where.file}:{self.where.line}: {self.cause}"


class ContentError(Exception):
    """All the faults that were found, one to a line."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))

    @property
    def listed(self) -> list[Fault]:
        if len(self.faults) <= MAX_FAULTS:
            return self.faults
        rest = Fault(self.faults[MAX_FAULTS].where, "there are more faults from here on")
        return [*self.faults[:MAX_FAULTS], rest]

    def __str__(self) -> str:
        return "\n".join(map(str, self.listed))

    def __reduce__(self) -> tuple[type, tuple[list[Fault]]]:
        return ContentError, (self.faults,)


def refusal(where: Where, cause: str) -> ContentError:
    return ContentError([Fault(where, cause)])


def quoted(word: object) -> str:
    """Quote a word for a message: shortened, on one line and without control codes."""
    text = str(word)
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:MAX_QUOTED])
    return f"'{shown}…'" if len(text) > MAX_QUOTED else f"'{shown}'"


def unknown(what: str, word: object, known: Iterable[str]) -> str:
    """Say that a word is unknown, and suggest the nearest known one."""
    choices = sorted(known)
    cause = f"unknown {what} {quoted(word)}"
    if close := get_close_matches(str(word)[:MAX_QUOTED].lower(), choices, n=1):
        return f"{cause}; did you mean '{close[0]}'?"
    return f"{cause}; expected one of: {', '.join(choices)}" if 0 < len(choices) <= 12 else cause
