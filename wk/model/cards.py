"""What is printed on the cards, sheets and tokens."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from wk.model.amounts import Loot, Supplies
from wk.model.effects import Abilities, Effects, Enemy
from wk.model.ids import (
    AdventureId,
    CampaignId,
    Cutout,
    GearId,
    Icon,
    Id,
    KnightId,
    Part,
    Signed,
    UpgradeId,
    VehicleId,
)
from wk.model.terms import Colour, Hazard, Pile, Range, Skill, Slot, Terrain, Text, Weight


@dataclass(kw_only=True)
class Card:
    id: Id
    name: Text
    icon: Icon
    flavour: Text | None = None
    scene: tuple[Part, ...] = ()
    copies: int = 1
    needs_water: bool = False
    adventure: AdventureId | None = None
    """The one adventure that it is played in (S9)."""
    campaign: CampaignId | None = None
    """The one campaign that it is played in."""
    printed: bool = False
    """Shares its name with a card of the printed game; what it does is still our own."""


@dataclass(kw_only=True)
class AbilityCard(Card):
    abilities: Abilities = ()


@dataclass(kw_only=True)
class Challenge(Card):
    """A sea card: an enemy, an event or an encounter (V11)."""

    aquatic: bool = False
    enemy: Enemy | None = None
    event: Effects = ()
    encounter: str = ""


@dataclass(kw_only=True)
class WastelandCard(Challenge):
    deck: Pile
    harder_in: Terrain | None = None


@dataclass
class Weapon:
    attack: Range
    dice: tuple[Colour, ...]
    ammo: bool = True


@dataclass(kw_only=True)
class Gear(AbilityCard):
    slot: Slot
    value: int
    repair: int
    weapon: Weapon | None = None
    armour: int = 0
    aquatic: bool = False
    starting: bool = False
    sturdy: bool = False
    works_stowed: bool = False

    def __post_init__(self) -> None:
        self.hands = {Slot.HAND: 1, Slot.TWO_HANDS: 2}.get(self.slot, 0)

    @property
    def pile(self) -> Pile:
        """The deck that it belongs to. Aquatic and starting gear each have their own (S2)."""
        if self.starting:
            return Pile.STARTING_GEAR
        return Pile.AQUATIC_GEAR if self.aquatic else Pile.GEAR


@dataclass(kw_only=True)
class ShipCard(AbilityCard):
    weight: Weight
    hull: int
    cost: int
    speed: Signed
    aquatic_tokens: int = 0
    figure: Cutout | None = None


@dataclass(kw_only=True)
class Vehicle(AbilityCard):
    weight: Weight
    speed: int
    tank: int
    cargo: int
    durability: int
    figure: Cutout | None = None


@dataclass
class Kit:
    """What a knight takes in a quick start."""

    vehicle: VehicleId
    gear: tuple[GearId, ...]
    supplies: Supplies


@dataclass
class Build:
    """One way for a knight to grow: a line of personal upgrades."""

    id: Id
    name: Text
    text: Text


@dataclass(kw_only=True)
class KnightSheet(AbilityCard):
    health: int
    resistance: int
    repair: int
    exploration: int
    skills: dict[Skill, tuple[Colour, ...]]
    kit: Kit
    builds: tuple[Build, ...] = ()
    figure: Cutout | None = None


@dataclass(kw_only=True)
class Upgrade(AbilityCard):
    aquatic: bool = False
    is_gear: bool = False
    through_vehicle: bool = False


@dataclass(kw_only=True)
class PersonalUpgrade(Upgrade):
    knight: KnightId
    build: Id | None = None
    after: UpgradeId | None = None


@dataclass(kw_only=True)
class GeneralUpgrade(Upgrade):
    """One side of a card; the sides of a card share its `card`."""

    card: Id


@dataclass(kw_only=True)
class Special(AbilityCard):
    number: int
    knight: KnightId | None = None
    """The one knight who can have it, as the reward of a quest."""


@dataclass(kw_only=True)
class DehydrationCard(Card):
    severe: Effects


@dataclass
class Section:
    finds: Loot = field(default_factory=Loot)
    risk: Effects = ()


@dataclass(kw_only=True)
class ExplorationCard(Card):
    highway: Section
    desert: Section
    scrub: Section
    mountains: Section

    def section(self, terrain: Terrain) -> Section:
        """The part of the card for that terrain. Craters use the desert section (L11)."""
        own = {
            Terrain.HIGHWAY: self.highway,
            Terrain.SCRUB: self.scrub,
            Terrain.MOUNTAINS: self.mountains,
        }
        return own.get(terrain, self.desert)


class TokenSet(StrEnum):
    BASE = "base"
    EASY = "easy"
    HARD = "hard"


@dataclass(kw_only=True)
class ThreatToken(Card):
    set: TokenSet
    yellow: Effects
    red: Effects


@dataclass(kw_only=True)
class Marker(AbilityCard):
    """A piece that stays on a space and lends its abilities to any knight there."""

    port: tuple[Hazard, ...] = ()
    """Makes a coast hex a port, with routes of these symbols to the two nearest cities."""
    closes_port: bool = False
