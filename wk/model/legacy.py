"""What a campaign carries from chapter to chapter. It holds only ids, and is never changed."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Played:
    """A chapter that has ended."""

    chapter: str
    ending: str
    won: bool = False
    rounds: int = 0
    party: tuple[str, ...] = ()
    """The sheet of each seat's knight."""


@dataclass(frozen=True)
class Veteran:
    """A living knight who has come home from a chapter."""

    sheet: str
    player: str = ""
    upgrades: tuple[str, ...] = ()
    scars: tuple[str, ...] = ()
    keepsake: str = ""
    deeds: tuple[str, ...] = ()


@dataclass(frozen=True)
class Fallen:
    sheet: str
    chapter: str
    player: str = ""
    keepsake: str = ""
    """What the knight's successor inherits."""


@dataclass(frozen=True)
class Mark:
    """A marker that stays on the map, and the chapter that left it."""

    marker: str
    space: str
    chapter: str
    ship: str = ""
    """The ship, if this is its wreck."""


@dataclass(frozen=True)
class Legacy:
    campaign: str
    chapter: str
    """The chapter that this game plays."""
    seats: tuple[str, ...] = ()
    """For each seat, the sheet of its veteran, or of the fallen knight whom it succeeds, or ""."""
    played: tuple[Played, ...] = ()
    veterans: tuple[Veteran, ...] = ()
    fallen: tuple[Fallen, ...] = ()
    buildings: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    deeds: tuple[str, ...] = ()
    """The deeds of the party and of places."""
    next: str = ""
    """The chapter that the party has chosen to play next."""
    ending: str = ""
    """The campaign's ending, once it has one."""

    @property
    def wins(self) -> int:
        return sum(one.won for one in self.played)

    @property
    def losses(self) -> int:
        return len(self.played) - self.wins

    def veteran(self, sheet: str) -> Veteran | None:
        return next((one for one in self.veterans if one.sheet == sheet), None)
