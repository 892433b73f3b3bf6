"""What is wrong with a content file, and where."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple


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
        super().__init__("\n".join(map(str, self.faults)))


def unknown(what: str, word: object, known: Iterable[str]) -> str:
    """The cause for a word that isn't one of those known, with the nearest that is."""
    choices = sorted(known)
    cause = f"unknown {what} '{word}'"
    if close := get_close_matches(str(word), choices, n=1):
        return f"{cause}; did you mean '{close[0]}'?"
    return f"{cause}; expected one of: {', '.join(choices)}" if 0 < len(choices) <= 12 else cause
