"""Particular goods, counted up for an event or for a line of text."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from wk.model.state import Goods, Item
from wk.model.terms import Resource


@dataclass
class Haul:
    """What changed hands."""

    fuel: int = 0
    ammo: int = 0
    meds: int = 0
    water: int = 0
    xp: int = 0
    gear: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, things: Iterable[Goods]) -> Self:
        haul = cls()
        for one in things:
            if isinstance(one, Item):
                haul.gear.append(one.card)
            else:
                haul.add(one, 1)
        return haul

    def add(self, resource: Resource, count: int) -> None:
        setattr(self, resource, getattr(self, resource) + count)

    def __bool__(self) -> bool:
        return any(vars(self).values())
