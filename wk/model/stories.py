"""Story entries, destination cards and what they remember."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from wk.model.bot_notes import BotNote
from wk.model.cards import Card
from wk.model.conditions import When
from wk.model.effects import Effects
from wk.model.ids import Id, KnightId, Part, SpaceId, StoryId
from wk.model.terms import Terrain, Text


@dataclass
class Story:
    id: Id
    text: Text
    do: Effects = ()
    aquatic: bool = False
    scene: tuple[Part, ...] = ()


@dataclass(kw_only=True)
class RandomEncounter(Card):
    """A scene that is met at random, or that waits as a rumour, a landmark or a townsperson."""

    text: Text
    do: Effects
    when: When = field(default_factory=When)
    aquatic: bool = False
    rumour: Text | None = None
    """The hint that knights hear of it."""
    sequel: bool = False
    """It is a rumour that only a `hear` effect gives."""
    landmark: SpaceId | None = None
    city: SpaceId | None = None
    """The city where a knight may call on this person."""
    quest: KnightId | None = None
    """The one knight who can meet it. Without a `rumour`, it comes by itself."""
    bot: BotNote = field(default_factory=lambda: BotNote(6))

    @property
    def is_random(self) -> bool:
        return not (self.rumour or self.landmark or self.city or self.quest)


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
    afterword: Text | None = None
    """What came of it, told at the game's end."""
