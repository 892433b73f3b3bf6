"""What the engine asks of players and of chance, and what it tells them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from sys import intern
from typing import Any, NamedTuple


@dataclass(slots=True, unsafe_hash=True, init=False)
class Option:
    id: str
    """Stable, as `verb` or `verb:target`."""
    subject: Any = field(hash=False)
    """What it concerns, such as a ship or a path, for whoever describes or weighs it."""
    verb: str = field(init=False, compare=False)
    target: str = field(init=False, compare=False)

    def __init__(self, id: str, subject: Any = None) -> None:
        self.id, self.verb, self.target = _parts(id)
        self.subject = subject

    def __repr__(self) -> str:
        return f"<Option {self.id}>"


@lru_cache(maxsize=2048)
def _parts(id: str) -> tuple[str, str, str]:
    """Kept, so that the thousands of cached moves share their text."""
    verb, _, target = id.partition(":")
    return id, intern(verb), target


class Barred(NamedTuple):
    """Something that a player might expect to do, and why they can't."""

    option: Option
    reason: str
    rule: str


@dataclass(slots=True)
class Decision:
    kind: str
    seat: int
    options: tuple[Option, ...]
    barred: tuple[Barred, ...]
    about: Mapping[str, Any]

    @property
    def ids(self) -> list[str]:
        return [option.id for option in self.options]

    def __repr__(self) -> str:
        return f"<Decision {self.kind} for seat {self.seat}: {', '.join(self.ids)}>"


@dataclass(slots=True)
class Chance:
    """A roll, draw or reveal. Each entry of `outcomes` is equally likely."""

    source: str
    outcomes: Sequence[str]


class Event(NamedTuple):
    """Something that happened, in ids and numbers, so that it can be told in any language."""

    kind: str
    seat: int | None
    rule: str
    data: dict[str, Any]
