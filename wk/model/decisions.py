"""What the engine asks of players and of chance, and what it tells them."""

from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from typing import Any, NamedTuple


class Option(NamedTuple):
    id: str
    """Stable, as `verb` or `verb:target`."""
    subject: Any = None
    """What it concerns, such as a ship or a path, for whoever describes or weighs it."""

    @property
    def verb(self) -> str:
        return self.id.partition(":")[0]

    @property
    def target(self) -> str:
        return self.id.partition(":")[2]

    def __repr__(self) -> str:
        return f"<Option {self.id}>"


option_id: Callable[[Option], str] = itemgetter(0)


class Barred(NamedTuple):
    """Something that a player might expect to do, and why they can't."""

    option: Option
    reason: str
    rule: str


class Decision(NamedTuple):
    kind: str
    seat: int
    options: tuple[Option, ...]
    barred: tuple[Barred, ...]
    about: Mapping[str, Any]

    @property
    def ids(self) -> list[str]:
        return list(map(option_id, self.options))

    def __repr__(self) -> str:
        return f"<Decision {self.kind} for seat {self.seat}: {', '.join(self.ids)}>"


class Chance(NamedTuple):
    """A roll, draw or reveal. Each entry of `outcomes` is equally likely."""

    source: str
    outcomes: Sequence[str]


class Event(NamedTuple):
    """Something that happened, in ids and numbers, so that it can be told in any language."""

    kind: str
    seat: int | None
    rule: str
    data: dict[str, Any]
