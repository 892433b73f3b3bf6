"""What the rules keep track of within one step. It is never saved: a replay sets it up again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple

from wk.model.board import Route
from wk.model.cards import ShipCard
from wk.model.effects import Abilities, Enemy, Stage
from wk.model.fights import LENT_BY_INTENT, LENT_BY_TACTIC
from wk.model.state import Boss, Item, Knight
from wk.model.terms import BOTCH, Action, Colour, Intent, Range, Resource, Skill, Tactic, Text


class CardRef(NamedTuple):
    kind: str
    id: str


class Origin(Enum):
    """Whose effects are being resolved."""

    WORLD = auto()
    KNIGHT = auto()
    """A knight's own card. It reaches only those whom the knight can trade with (V14, B5)."""
    STORY = auto()
    """A story begun while conscious. Its rewards are given even after a knock-out (L24)."""
    PLOT = auto()
    """The adventure or one of its tasks, whose effects are always resolved in full (L3)."""


_ORIGINS = {
    **dict.fromkeys(("knight", "vehicle", "gear", "upgrade"), Origin.KNIGHT),
    **dict.fromkeys(("special", "injury", "ship", "building"), Origin.KNIGHT),
    **dict.fromkeys(("adventure", "task", "finale", "campaign", "chapter"), Origin.PLOT),
}


@dataclass(slots=True)
class Source:
    """A card or sheet whose abilities a knight can call on."""

    kind: str
    id: str
    abilities: Abilities
    item: Item | None = None
    lender: Origin = Origin.WORLD
    """Whose effect lent it, if it is a boon."""

    @property
    def origin(self) -> Origin:
        return _ORIGINS.get(self.kind, self.lender)


@lru_cache(maxsize=128)
def successes(face: str) -> int:
    return 0 if face in ("", BOTCH) else int(face)


@dataclass(eq=False)
class Die:
    colour: Colour
    item: Item | None = None
    """The gear that added it, which a botch breaks (L17)."""
    face: str = ""

    @property
    def successes(self) -> int:
        return successes(self.face)


@dataclass
class Roll:
    skill: Skill | None
    """None for an enemy's attack, and for a ram."""
    needed: int = 0
    attack: Range | None = None
    weapons: tuple[Item, ...] = ()
    dice: list[Die] = field(default_factory=list)
    extra: int = 0
    """Successes that come from abilities."""
    ram: bool = False
    """An attack with the vehicle, which is neither ranged nor melee (L35)."""
    followed: bool = False
    """Another attack of the knight's comes after it in this exchange."""

    @property
    def is_attack(self) -> bool:
        return self.ram or self.attack is not None

    @property
    def successes(self) -> int:
        return max(0, self.extra + sum(successes(die.face) for die in self.dice))


@dataclass
class Battle:
    enemy: Enemy
    name: Text
    icon: str
    aquatic: bool
    card: CardRef | None = None
    boss: Boss | None = None
    health: int = 0
    wounds: int = 0
    exchange: int = 0
    """Which exchange this is, counting from 1."""
    stage: Stage | None = None
    intent: Intent = Intent.STRIKE
    tactic: Tactic | None = None
    weapons: tuple[Item, ...] | None = None
    """None until they are chosen, with the tactic."""
    steps: list[tuple[Any, ...]] = field(default_factory=list)
    """What is left to play of this exchange: each is a rule, then any arguments of its own."""
    attacks_made: int = 0
    spare: int = 0
    """The wounds dealt beyond its Health, counted at the outcome (L38)."""
    escaped: bool = False
    over: bool = False

    @property
    def abilities(self) -> Abilities:
        """What the enemy, its stage, its intent and the knight's tactic lend."""
        staged = self.stage.abilities if self.stage else ()
        lent = LENT_BY_INTENT[self.intent] + LENT_BY_TACTIC[self.tactic]
        return self.enemy.abilities + staged + lent

    @property
    def is_won(self) -> bool:
        return self.wounds >= self.health


@dataclass
class Voyage:
    route: Route
    home: str
    ship: ShipCard
    sea_dice: list[int] = field(default_factory=list)
    rolled_water: int = 0
    hindrances: int = 0
    water_paid: bool = False


@dataclass
class Stall:
    """A barter in progress. Goods change hands only when the whole basket is paid for."""

    market: bool
    offer: list[str]
    can_swap: bool
    resources: Counter[Resource] = field(default_factory=Counter)
    gear: list[str] = field(default_factory=list)
    total: int = 0


@dataclass
class AquaticChallenge:
    """Where the Aquatic tokens were put (A4)."""

    on_knight: bool = False
    on_gear: list[Item] = field(default_factory=list)
    on_upgrades: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Scene:
    """What is in force for one knight until the step ends."""

    card: CardRef | None = None
    """The card that is being resolved."""
    action: Action | None = None
    voyage: Voyage | None = None
    battle: Battle | None = None
    roll: Roll | None = None
    aquatic: AquaticChallenge | None = None
    aquatic_tokens: int = 0
    boons: list[Source] = field(default_factory=list)
    waiting_threats: list[str] | None = None
    """Tokens that wait for a move's or a voyage's card; None when no card is to come."""
    gear_locked: bool = False
    salvage: bool = False
    """Gear gained now may come from the Aquatic deck (A9)."""
    origin: Origin = Origin.WORLD
    downfalls: list[Callable[[], Any]] | None = None
    """Falls (being Lost or eliminated) that wait for the plot's effects; None outside those."""
    caller: Knight | None = None
    """The knight whose effect on everyone has reached this one."""
    target: str = ""
    """The station at which a finale's blow is landing."""
    harder: bool = False
    tests_made: int = 0
    used_this_action: list[str] = field(default_factory=list)
    firing: list[str] = field(default_factory=list)
    ability_at_work: bool = False
    """Whether what happens now comes of a card's ability, which the log will name."""

    @property
    def fight(self) -> Battle | None:
        """The battle, while it is being fought."""
        return self.battle if self.battle and not self.battle.over else None
