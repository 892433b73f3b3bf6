"""Conditions: the `when` of an effect, an option or an ability."""

from __future__ import annotations

from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property
from typing import Any

from wk.model.amounts import Supplies
from wk.model.ids import DeedId, GearId, MarkerId, SpaceId, SpecialId, TrackId
from wk.model.terms import Skill, Terrain


class Whereabouts(StrEnum):
    SEA = "sea"
    LAND = "land"
    AUSTRALIA = "australia"
    COAST = "coast"
    CITY = "city"
    DESTINATION = "destination"


class ShipTrait(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    SLOW = "slow"
    FAST = "fast"
    BREACHED = "breached"


class VehicleTrait(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    DAMAGED = "damaged"
    WRECK = "wreck"


class KnightTrait(StrEnum):
    AQUATIC = "aquatic"
    WOUNDED = "wounded"
    IRRADIATED = "irradiated"
    INJURED = "injured"
    DEHYDRATED = "dehydrated"


class AttackTrait(StrEnum):
    RANGED = "ranged"
    MELEE = "melee"
    UNARMED = "unarmed"
    TWO_WEAPONS = "two-weapons"


class EnemyTrait(StrEnum):
    HUMAN = "human"
    MUTANT = "mutant"
    BEAST = "beast"
    MACHINE = "machine"
    BOSS = "boss"
    AQUATIC = "aquatic"
    RANGED = "ranged"
    MELEE = "melee"


class Occasion(StrEnum):
    MOVE = "move"
    VOYAGE = "voyage"
    EXPLORE = "explore"
    CAMP = "camp"
    CITY = "city"
    FIGHT = "fight"
    AQUATIC_CHALLENGE = "aquatic-challenge"
    FIRST_TEST = "first-test"
    FIRST_ATTACK = "first-attack"


@dataclass
class When:
    """Every clause that is given must hold. A clause with a list holds if any entry does."""

    at: tuple[Whereabouts, ...] = ()
    terrain: tuple[Terrain, ...] = ()
    space: tuple[SpaceId, ...] = ()
    marker: tuple[MarkerId, ...] = ()
    during: tuple[Occasion, ...] = ()
    hindrances: int = 0
    ship: tuple[ShipTrait, ...] = ()
    vehicle: tuple[VehicleTrait, ...] = ()
    knight: tuple[KnightTrait, ...] = ()
    has: Supplies | None = None
    carries: tuple[GearId, ...] = ()
    special: tuple[SpecialId, ...] = ()
    deed: tuple[DeedId, ...] = ()
    holds: tuple[TrackId, ...] = ()
    reached: tuple[TrackId, ...] = ()
    round: int = 0
    skill: tuple[Skill, ...] = ()
    attack: tuple[AttackTrait, ...] = ()
    enemy: tuple[EnemyTrait, ...] = ()
    either: tuple[When, ...] = ()
    unless: When | None = None

    @cached_property
    def clauses(self) -> tuple[tuple[str, Any], ...]:
        """The clauses that are given, by name."""
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        return tuple((name, value) for name, value in values if value)
