"""The two maps: Australia's hexes, and the destinations and routes around them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from wk.model.cards import Card
from wk.model.ids import Id, SpaceId
from wk.model.terms import Hazard, Terrain, Text


@dataclass(kw_only=True)
class Destination(Card):
    terrain: Terrain | None = None
    """None where the destination's card gives the terrain (P2)."""
    city: bool = False


@dataclass
class Hex:
    id: str
    column: int
    row: int
    terrain: Terrain
    hazards: tuple[Hazard, ...] = ()
    name: Text | None = None
    neighbours: tuple[str, ...] = ()

    @property
    def is_coast(self) -> bool:
        """Whether the hex is on the outer edge of the land map (P7)."""
        return len(self.neighbours) < len(DIRECTIONS)

    @property
    def axial(self) -> tuple[int, int]:
        """The hex's axial coordinates. Odd rows stand half a hex to the east."""
        return self.column - self.row // 2, self.row

    def distance(self, other: Hex) -> int:
        (q, r), (other_q, other_r) = self.axial, other.axial
        return max(abs(q - other_q), abs(r - other_r), abs(q + r - other_q - other_r))


DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


@dataclass(eq=False)
class Land:
    """The map of Australia. It compares by identity, so that searches over it can be cached."""

    hexes: dict[str, Hex]


@dataclass
class Route:
    id: Id
    ends: tuple[SpaceId, ...]
    symbols: tuple[Hazard, ...]

    def count(self, hazard: Hazard) -> int:
        return self.symbols.count(hazard)

    def far_end(self, port: str) -> str:
        """The port at the other end. Routes run both ways."""
        return self.ends[1] if port == self.ends[0] else self.ends[0]


class Path(NamedTuple):
    """One way to drive to a hex, and what it costs."""

    hexes: tuple[str, ...]
    """The hexes entered, in order."""
    fuel: int
    water: int
    radiation: int
    contamination: int
    threats: int
