"""What a table tells the page, which puts it into words."""

from dataclasses import dataclass
from enum import Enum, auto

from wk.session import Changed, RuleFailed


class Status(Enum):
    JOINING = auto()
    NOT_FOUND = auto()
    """The relays in reach don't have the table. It returns when one of its players opens it."""
    NEEDS_PACKS = auto()
    OUTDATED = auto()
    """A player has a newer build, and this device must update."""
    OTHERS_OUTDATED = auto()
    """The rules have changed, and a player who has the latest move must update and come back."""
    BROKEN = auto()
    LOBBY = auto()
    PLAYING = auto()


@dataclass(frozen=True)
class ChatLine:
    seat: int | None
    """None for a watcher."""
    name: str
    text: str


@dataclass(frozen=True)
class SeatRequest:
    seat: int
    key: str
    name: str


@dataclass(frozen=True)
class AnswerLost:
    """Our answer at this step gave way to another history."""

    step: int


@dataclass(frozen=True)
class SeatLost:
    """Someone else took the seat first."""

    seat: int


@dataclass(frozen=True)
class Declined:
    """Our proposal, an "undo" or a "rejoin", was refused or overtaken by an answer."""

    kind: str


@dataclass(frozen=True)
class Said:
    line: ChatLine


@dataclass(frozen=True)
class Pointed:
    seat: int
    space: str


TableReport = Changed | RuleFailed | AnswerLost | SeatLost | Declined | Said | Pointed
