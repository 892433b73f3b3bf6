"""What a campaign carries from chapter to chapter. It holds only ids, and is never changed."""

from __future__ import annotations

from dataclasses import dataclass, replace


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
    rewards: tuple[str, ...] = ()
    """The special cards that only this knight can have, such as a quest gives."""
    deeds: tuple[str, ...] = ()

    @property
    def cards(self) -> tuple[str, ...]:
        """All of the knight's special cards."""
        return (*self.scars, *self.rewards, *filter(None, [self.keepsake]))


@dataclass(frozen=True)
class Fallen:
    sheet: str
    chapter: str
    player: str = ""
    keepsake: str = ""
    """What the knight's successor inherits."""


@dataclass(frozen=True)
class MapMark:
    """A marker that stays on the map, and the chapter that left it."""

    marker: str
    space: str
    chapter: str
    ship: str = ""
    """The ship, if this is its wreck."""


@dataclass(frozen=True)
class Count:
    track: str
    n: int


@dataclass(frozen=True)
class Legacy:
    campaign: str
    chapter: str
    """The chapter that this game plays."""
    seats: tuple[str, ...] = ()
    """For each seat, the sheet of its veteran, or of the fallen knight whom it succeeds, or ""."""
    run: str = ""
    """An id that all the chapters of one playing of the campaign share."""
    played: tuple[Played, ...] = ()
    veterans: tuple[Veteran, ...] = ()
    fallen: tuple[Fallen, ...] = ()
    buildings: tuple[str, ...] = ()
    marks: tuple[MapMark, ...] = ()
    deeds: tuple[str, ...] = ()
    """The deeds of the party and of places."""
    tracks: tuple[Count, ...] = ()
    seen: tuple[str, ...] = ()
    """The destination cards that the party has met."""
    met: tuple[str, ...] = ()
    """The encounters that have answered a deed, which they do only once."""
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

    @property
    def knights(self) -> list[Fallen | Veteran]:
        """Everyone who has played a chapter. A sheet's latest knight comes last."""
        return [*self.fallen, *self.veterans]

    @property
    def every_deed(self) -> list[str]:
        return [*self.deeds, *(deed for one in self.veterans for deed in one.deeds)]

    def veteran(self, sheet: str) -> Veteran | None:
        return next((one for one in self.veterans if one.sheet == sheet), None)

    def without_names(self) -> Legacy:
        veterans = tuple(replace(one, player="") for one in self.veterans)
        fallen = tuple(replace(one, player="") for one in self.fallen)
        return replace(self, veterans=veterans, fallen=fallen)
