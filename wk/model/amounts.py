"""Bundles of things that a knight gains, loses or pays."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass
class Supplies:
    """Resources; `any` counts those of the knight's choice."""

    fuel: int = 0
    ammo: int = 0
    meds: int = 0
    water: int = 0
    any: int = 0


@dataclass
class Loot(Supplies):
    """Rewards and finds. The gear comes broken, from the ordinary deck (L29)."""

    gear: int = 0
    xp: int = 0


class Sacrifice(StrEnum):
    BREAK = "break"
    DISCARD = "discard"


@dataclass
class Cost(Supplies):
    """A price that must be paid in full, or not at all."""

    value: int = 0
    gear: int = 0
    wounds: int = 0
    damage: int = 0
    this: Sacrifice | None = None
