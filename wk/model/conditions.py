"""Conditions: the `when` of an effect, an option or an ability."""

from __future__ import annotations

from dataclasses import MISSING, dataclass, field, fields
from enum import StrEnum
from typing import Any

from wk.model.amounts import Supplies
from wk.model.ids import (
    BlowId,
    BuildingId,
    ChapterId,
    DeedId,
    EndingId,
    FigureId,
    FinaleId,
    GearId,
    KnightId,
    MarkerId,
    OptionId,
    ShipId,
    SpaceId,
    SpecialId,
    StationId,
    TaskId,
    TrackId,
    UpgradeId,
)
from wk.model.terms import Difficulty, Intent, Skill, Tactic, Terrain


class Whereabouts(StrEnum):
    SEA = "sea"
    LAND = "land"
    AUSTRALIA = "australia"
    COAST = "coast"
    CITY = "city"
    DESTINATION = "destination"
    PORT = "port"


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
    UNCONSCIOUS = "unconscious"
    ELIMINATED = "eliminated"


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
    FINALE = "finale"
    FIGHT = "fight"
    AQUATIC_CHALLENGE = "aquatic-challenge"
    FIRST_TEST = "first-test"
    FIRST_ATTACK = "first-attack"


@dataclass
class When:
    """A condition. Every clause given must hold, and a clause with a list needs one entry."""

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
    upgrade: tuple[UpgradeId, ...] = ()
    fittings: int = 0
    company: bool | None = None
    deed: tuple[DeedId, ...] = ()
    holds: tuple[TrackId, ...] = ()
    reached: tuple[TrackId, ...] = ()
    round: int = 0
    skill: tuple[Skill, ...] = ()
    attack: tuple[AttackTrait, ...] = ()
    enemy: tuple[EnemyTrait, ...] = ()
    intent: tuple[Intent, ...] = ()
    tactic: tuple[Tactic, ...] = ()
    spare: int = 0
    at_least: dict[TrackId, int] = field(default_factory=dict)
    past: dict[TrackId, int] = field(default_factory=dict)
    close: dict[TrackId, int] = field(default_factory=dict)
    leads: tuple[TrackId, ...] = ()
    trails: tuple[TrackId, ...] = ()
    figure: tuple[FigureId, ...] = ()
    near: tuple[FigureId, ...] = ()
    figure_at: dict[FigureId, When] = field(default_factory=dict)
    occupied: bool | None = None
    blocked_by: tuple[MarkerId, ...] = ()
    task: tuple[TaskId, ...] = ()
    completed: tuple[TaskId, ...] = ()
    option: tuple[OptionId, ...] = ()
    knights: int = 0
    difficulty: tuple[Difficulty, ...] = ()
    water: bool | None = None
    time_left: int = 0
    sheet: tuple[KnightId, ...] = ()
    aboard: tuple[ShipId, ...] = ()
    afloat: tuple[ShipId, ...] = ()
    winning: bool | None = None
    ending: tuple[EndingId, ...] = ()
    rivals: bool | None = None
    finale: tuple[FinaleId, ...] = ()
    station: tuple[StationId, ...] = ()
    in_action: tuple[StationId, ...] = ()
    disabled: tuple[StationId, ...] = ()
    blow: tuple[BlowId, ...] = ()
    chapter: tuple[ChapterId, ...] = ()
    chapters: int = 0
    won: tuple[ChapterId, ...] = ()
    lost: tuple[ChapterId, ...] = ()
    wins: int = 0
    losses: int = 0
    ended: tuple[EndingId, ...] = ()
    built: tuple[BuildingId, ...] = ()
    buildings: int = 0
    marked: tuple[MarkerId, ...] = ()
    sunk: tuple[ShipId, ...] = ()
    fallen: int = 0
    newcomer: bool | None = None
    successor: bool | None = None
    anyone: When | None = None
    everyone: When | None = None
    either: tuple[When, ...] = ()
    unless: When | None = None

    def __post_init__(self) -> None:
        values = ((one.name, getattr(self, one.name)) for one in fields(self))
        self.clauses: tuple[tuple[str, Any], ...] = tuple(
            (name, value) if value else ("unless", _affirming(name))
            for name, value in values
            if value or value is False
        )
        """The clauses that are given, each with its name. `water: false` is `unless: water`."""

    def __getstate__(self) -> dict[str, Any]:
        """The class supplies the clauses that aren't given, so the pickled box is much smaller."""
        return {k: one for k, one in vars(self).items() if one is not getattr(When, k, MISSING)}

    @property
    def deeds_asked_for(self) -> set[str]:
        """The deeds that could help it to hold."""
        inner = filter(None, (*self.either, self.anyone, self.everyone))
        return {*self.deed, *(deed for one in inner for deed in one.deeds_asked_for)}


def _affirming(clause: str) -> When:
    given: dict[str, Any] = {clause: True}
    return When(**given)
