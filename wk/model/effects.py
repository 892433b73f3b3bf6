"""Effects, which happen once, and abilities, which last.

In YAML each is a mapping that starts with the name of its first field.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from wk.model.amounts import Cost, Loot, Supplies
from wk.model.bot_notes import BotNote
from wk.model.conditions import When
from wk.model.ids import (
    CauseId,
    Cutout,
    DeedId,
    EndingId,
    FigureId,
    GearId,
    Icon,
    Id,
    MarkerId,
    Signed,
    SpecialId,
    StoryId,
    TrackId,
)
from wk.model.keywords import Bare, Harm, Limit, Moment, Perk, Stat, Tally, Verb
from wk.model.plots import PlotEffect
from wk.model.terms import Action, Colour, EnemyType, Hazard, Intent, Pile, Range, Skill, Text


@dataclass
class Counted:
    verb: Verb
    amount: int


@dataclass
class Gain:
    gain: Loot


@dataclass
class Lose:
    lose: Supplies


@dataclass
class DrawGear:
    draw_gear: int
    working: bool = False
    aquatic: bool = False


@dataclass
class TakeGear:
    take_gear: GearId


@dataclass
class SkillTest:
    test: Skill
    difficulty: int
    hindered: bool = False
    success: Effects = ()
    failure: Effects = ()


@dataclass
class Choice:
    id: Id
    label: Text
    when: When | None = None
    cost: Cost | None = None
    do: Effects = ()
    bot: BotNote | None = None
    secret: bool = False
    """While its `when` fails, it isn't listed as ruled out."""


@dataclass
class Choose:
    """A choice for the player. The last is always open, and befalls the unconscious (V12)."""

    choose: tuple[Choice, ...]
    rival: bool = False
    party: bool = False


@dataclass
class Outcome:
    up_to: int
    do: Effects = ()


@dataclass
class RollValue:
    roll: tuple[Outcome, ...]


@dataclass
class Branch:
    when: When
    then: Effects = ()
    otherwise: Effects = ()


@dataclass
class ForEach:
    for_each: Tally
    do: Effects


@dataclass
class Per:
    per: TrackId
    do: Effects


@dataclass
class Everyone:
    everyone: Effects


@dataclass
class Another:
    another: Effects


@dataclass
class Stage:
    """What an enemy becomes once it has this many wounds (L37)."""

    wounds: int
    name: Text
    intents: tuple[Intent, ...] = ()
    abilities: Abilities = ()


@dataclass
class Enemy:
    type: EnemyType
    health: int
    attack: Range
    dice: tuple[Colour, ...]
    rewards: Loot = field(default_factory=Loot)
    armoured: int = 0
    ambush: bool = False
    ramming: int = 0
    irradiating: bool = False
    parley: int = 0
    boss: bool = False
    intents: tuple[Intent, ...] = ()
    exchanges: int = 0
    """The most that one fight lasts, if that isn't the usual number."""
    stages: tuple[Stage, ...] = ()
    abilities: Abilities = ()
    defeated: Effects = ()
    survives: Effects = ()
    figure: Cutout | None = None


@dataclass
class Fight:
    """A fight that an event or a story starts, with an enemy that has no card."""

    fight: Enemy
    name: Text
    icon: Icon
    aquatic: bool = False


@dataclass
class Say:
    say: Text


@dataclass
class Tell:
    story: StoryId


@dataclass
class Peek:
    peek: Pile


@dataclass
class PlaceMarker:
    place_marker: MarkerId
    at: FigureId | None = None


@dataclass
class RemoveMarker:
    remove_marker: MarkerId
    at: FigureId | None = None


@dataclass
class AddHazard:
    add_hazard: Hazard


@dataclass
class TakeSpecial:
    take_special: SpecialId


@dataclass
class LoseSpecial:
    lose_special: SpecialId


@dataclass
class Remember:
    remember: DeedId


@dataclass
class Forget:
    forget: DeedId


@dataclass
class Advance:
    advance: TrackId
    by: Signed = field(default=Signed(1))
    at: FigureId | None = None
    because: CauseId | None = None


@dataclass
class End:
    end: EndingId


@dataclass
class Again:
    again: Action


@dataclass
class Boon:
    """Abilities lent until the present roll, fight, card or action is over."""

    boon: Abilities


@dataclass
class Bonus:
    bonus: Stat
    by: Signed
    when: When | None = None


@dataclass
class ExtraDice:
    dice: tuple[Colour, ...]
    when: When | None = None


@dataclass
class EnemyDice:
    enemy_dice: tuple[Colour, ...]
    when: When | None = None


@dataclass
class Grant:
    perk: Perk
    when: When | None = None


@dataclass
class Trigger:
    on: Moment
    do: Effects
    when: When | None = None
    cost: Cost | None = None
    may: bool = False
    limit: Limit | None = None


@dataclass
class Prevent:
    prevent: Harm
    up_to: int = 1
    when: When | None = None
    cost: Cost | None = None
    limit: Limit | None = None


Effect = (
    Counted
    | Bare
    | Gain
    | Lose
    | DrawGear
    | TakeGear
    | SkillTest
    | Choose
    | RollValue
    | Branch
    | ForEach
    | Per
    | Everyone
    | Another
    | Fight
    | Say
    | Tell
    | Peek
    | PlaceMarker
    | RemoveMarker
    | AddHazard
    | TakeSpecial
    | LoseSpecial
    | Remember
    | Forget
    | Advance
    | End
    | Again
    | Boon
    | PlotEffect
)
Effects = tuple[Effect, ...]
Ability = Bonus | ExtraDice | EnemyDice | Grant | Trigger | Prevent
Abilities = tuple[Ability, ...]
Topic = Stat | Perk | Moment | Harm | type[ExtraDice] | type[EnemyDice]


_TOPICS: dict[type, Callable[[Any], Topic]] = {
    Bonus: attrgetter("bonus"),
    Grant: attrgetter("perk"),
    Trigger: attrgetter("on"),
    Prevent: attrgetter("prevent"),
    ExtraDice: type,
    EnemyDice: type,
}


def topic(ability: Ability) -> Topic:
    """What an ability is about, by which the rules look it up."""
    return _TOPICS[type(ability)](ability)
