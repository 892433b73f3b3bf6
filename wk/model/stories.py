"""Story entries, destination cards and what they remember."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from wk.model.cards import Card
from wk.model.conditions import When
from wk.model.effects import Effects
from wk.model.ids import Id, SpaceId, StoryId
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
