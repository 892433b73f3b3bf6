"""Story entries, destination cards and adventures."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from wk.model.cards import AbilityCard, Card
from wk.model.conditions import When
from wk.model.effects import Effects
from wk.model.ids import EndingId, Icon, Id, SpaceId, StoryId, TrackId
from wk.model.terms import Terrain, Text


@dataclass
class Story:
    id: Id
    text: Text
    do: Effects = ()
    aquatic: bool = False


@dataclass(kw_only=True)
class RandomEncounter(Card):
    """A scene for the random encounter generator."""

    when: When
    text: Text
    do: Effects
    aquatic: bool = False


@dataclass
class DestinationChoice:
    id: Id
    label: Text
    story: StoryId
    when: When | None = None


@dataclass(kw_only=True)
class DestinationCard(Card):
    destination: SpaceId
    description: Text
    glance: StoryId
    choices: tuple[DestinationChoice, ...]
    terrain: Terrain | None = None


class Scope(StrEnum):
    KNIGHT = "knight"
    PLACE = "place"
    GAME = "game"


@dataclass
class Deed:
    """Something that stories remember. Its name is a clause, as in "you freed the ferryman"."""

    id: Id
    name: Text
    scope: Scope = Scope.KNIGHT


@dataclass
class Track:
    """A counter of an adventure: the party's, or one that each knight holds."""

    id: Id
    name: Text
    icon: Icon
    held: bool = False
    goal: tuple[int, ...] = ()
    """By the number of knights; the last entry serves for any more."""

    def goal_for(self, knights: int) -> int:
        return self.goal[min(knights, len(self.goal)) - 1] if self.goal else 0


@dataclass
class PlotAction:
    id: Id
    label: Text
    icon: Icon
    when: When
    do: Effects


@dataclass
class Objective:
    """What to tell a knight to do now, and which places to mark for it."""

    text: Text
    when: When | None = None
    places: When | None = None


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


@dataclass(kw_only=True)
class Adventure(AbilityCard):
    premise: Text
    minutes: int
    rounds: int
    start: SpaceId
    opening: StoryId
    objectives: tuple[Objective, ...]
    goals: tuple[Goal, ...]
    out_of_time: EndingId
    wiped_out: EndingId
    fewest_knights: int = 1
    most_knights: int = 4
    landmarks: dict[SpaceId, Text] = field(default_factory=dict)
    tracks: tuple[TrackId, ...] = ()
    actions: tuple[PlotAction, ...] = ()
    encounters: dict[str, StoryId] = field(default_factory=dict)
