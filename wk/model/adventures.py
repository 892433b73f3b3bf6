"""Adventures and their pieces. docs/adventures.md explains each key."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from wk.model.amounts import Cost
from wk.model.bot_notes import BotNote
from wk.model.cards import AbilityCard, Card
from wk.model.conditions import When
from wk.model.effects import Effects
from wk.model.ids import EndingId, Icon, Id, Part, Signed, SpaceId, StoryId, TrackId
from wk.model.terms import Terrain, Text

MOST_KNIGHTS = 4


def by_knights(values: tuple[int, ...], knights: int) -> int:
    """The value for that many knights. The last entry serves for any more."""
    return values[min(knights, len(values)) - 1] if values else 0


@dataclass
class Track:
    """A counter: the party's or one that each knight holds, for the game or for each space."""

    id: Id
    name: Text
    icon: Icon
    held: bool = False
    local: bool = False
    start: tuple[int, ...] = ()
    goal: tuple[int, ...] = ()
    most: int = 0
    danger: bool = False
    hidden: bool = False
    water: bool = False
    """Each step of the track holds one of the 12 water markers."""
    when: When | None = None
    counted: Text | None = None
    """So many of it, as a verb's object: "{n} rosette | {n} rosettes"."""
    rises: Text | None = None
    falls: Text | None = None
    """A change as a clause: "{n} rod goes home | {n} rods go home"."""
    full: Text | None = None
    """That it has reached its goal, as a clause."""

    def goal_for(self, knights: int) -> int:
        return by_knights(self.goal, knights)


@dataclass
class Cause:
    """Why a track changes, for the log. Its name is a clause, as in "the families drink"."""

    id: Id
    name: Text


@dataclass(kw_only=True)
class Figure(Card):
    text: Text | None = None
    hostile: bool = False
    number: int = 0
    terrain: tuple[Terrain, ...] = ()
    sails: bool = False
    appears: Text | None = None
    moves: Text | None = None
    leaves: Text | None = None
    """What the log says of it, with `{to}` or `{at}` for the space."""


@dataclass
class PlotAction:
    id: Id
    label: Text
    icon: Icon
    do: Effects
    when: When | None = None
    needs: When | None = None
    cost: Cost | None = None
    free: bool = False
    text: Text | None = None
    bot: BotNote = field(default_factory=BotNote)


@dataclass
class Objective:
    """What to tell a knight to do now, and which places to mark for it."""

    text: Text
    when: When | None = None
    places: When | None = None
    side: bool = False
    bot: BotNote = field(default_factory=BotNote)


@dataclass(kw_only=True)
class Task(AbilityCard):
    """A goal card. While it is open, its actions and abilities join the adventure's."""

    pile: Id
    text: Text
    reward: Effects = ()
    when: When | None = None
    setup: Effects = ()
    objectives: tuple[Objective, ...] = ()
    actions: tuple[PlotAction, ...] = ()
    bot: BotNote = field(default_factory=BotNote)


@dataclass
class Act:
    name: Text
    when: When | None = None


@dataclass
class Row:
    name: Text
    icon: Icon
    text: Text | None = None
    done: When | None = None
    blocked: When | None = None


@dataclass
class Panel:
    name: Text
    rows: tuple[Row, ...]
    when: When | None = None


@dataclass
class Goal:
    when: When
    ending: EndingId


@dataclass
class Ending:
    id: Id
    name: Text
    text: Text
    won: bool = False
    scene: tuple[Part, ...] = ()


@dataclass
class Afterword:
    text: Text
    when: When | None = None


@dataclass
class Score:
    name: Text
    points: Signed = field(default=Signed(1))
    when: When | None = None
    per: TrackId | None = None
    per_place: When | None = None


class Feel(StrEnum):
    EASIER = "easier"
    HARDER = "harder"


@dataclass
class Setting:
    """One value that a set-up option can take."""

    id: Id
    name: Text
    text: Text | None = None
    rounds: tuple[int, ...] = ()
    minutes: int = 0
    fewest_knights: int = 1
    most_knights: int = MOST_KNIGHTS
    competitive: bool = False
    feels: Feel | None = None
    start: SpaceId | None = None
    do: Effects = ()


@dataclass
class SetupOption:
    id: Id
    name: Text
    values: tuple[Setting, ...]


class EncounterUse(StrEnum):
    """What an encounter card does in an open adventure (M6)."""

    OWN = "own"
    RANDOM = "random"
    IGNORED = "ignored"


@dataclass(kw_only=True)
class Adventure(AbilityCard):
    premise: Text
    minutes: int
    rounds: tuple[int, ...]
    start: SpaceId
    opening: StoryId
    objectives: tuple[Objective, ...]
    out_of_time: EndingId
    wiped_out: EndingId
    fewest_knights: int = 1
    most_knights: int = MOST_KNIGHTS
    dealt: bool = False
    """Its options are dealt and not chosen, so the set-up form doesn't list it."""
    setup: Effects = ()
    rules: tuple[Text, ...] = ()
    landmarks: dict[SpaceId, Text] = field(default_factory=dict)
    tracks: tuple[TrackId, ...] = ()
    acts: tuple[Act, ...] = ()
    panels: tuple[Panel, ...] = ()
    actions: tuple[PlotAction, ...] = ()
    encounters: dict[str, StoryId] = field(default_factory=dict)
    open: bool = False
    on_encounter: Effects = ()
    options: tuple[SetupOption, ...] = ()
    goals: tuple[Goal, ...] = ()
    competitive: bool = False
    scoring: tuple[Score, ...] = ()
    tie_breaks: tuple[Score, ...] = ()
    fates: tuple[Afterword, ...] = ()
    quests_from: int = 3
    """The first round in which a knight's quest can begin."""
    revisions: tuple[Effects, ...] = ()
    """What brings a saved game up to date, for each time that the adventure was reshaped."""
    former_actions: dict[Id, Text] = field(default_factory=dict)
    """The labels of plot actions that only the logs of older games have."""
