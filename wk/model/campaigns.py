"""Campaigns, their chapters and their buildings. docs/campaigns.md explains each key."""

from __future__ import annotations

from dataclasses import dataclass, field

from wk.model.adventures import Afterword
from wk.model.bot_notes import BotNote
from wk.model.cards import AbilityCard
from wk.model.conditions import When
from wk.model.effects import Effects
from wk.model.ids import (
    AdventureId,
    CampaignId,
    ChapterId,
    EndingId,
    MarkerId,
    OptionId,
    SpaceId,
    SpecialId,
    StoryId,
    TrackId,
)
from wk.model.scenery import Structure
from wk.model.terms import Text

MOST_CHAPTERS = 16
LONGEST_PATH = 8


@dataclass
class HomePort:
    name: Text
    space: SpaceId


@dataclass
class Memento:
    """A scar or a keepsake, and what a knight must have been through to come by it."""

    card: SpecialId
    when: When | None = None


@dataclass
class Marking:
    """Where a homecoming leaves a marker for good."""

    marker: MarkerId
    where: When
    until: When | None = None


@dataclass
class Conclusion:
    ending: EndingId
    when: When | None = None


@dataclass(kw_only=True)
class Campaign(AbilityCard):
    premise: Text
    port: HomePort
    first: ChapterId
    endings: tuple[Conclusion, ...]
    setup: Effects = ()
    tracks: tuple[TrackId, ...] = ()
    upgrades_kept: tuple[int, ...] = ()
    newcomer: Effects = ()
    scars: tuple[Memento, ...] = ()
    most_scars: int = 3
    keepsakes: tuple[Memento, ...] = ()
    builds_won: int = 1
    builds_lost: int = 1
    marks: tuple[Marking, ...] = ()
    wreck: MarkerId | None = None
    fates: tuple[Afterword, ...] = ()

    def upgrades_after(self, chapters: int) -> int:
        """How many upgrades a knight may keep, once that many chapters have been played."""
        return (0, *self.upgrades_kept)[min(chapters, len(self.upgrades_kept))]


@dataclass(kw_only=True)
class Chapter(AbilityCard):
    campaign: CampaignId = field()
    adventure: AdventureId = field()
    premise: Text
    prologue: StoryId
    won: StoryId
    lost: StoryId
    options: tuple[OptionId, ...] = ()
    when: When | None = None
    setup: Effects = ()
    next: tuple[ChapterId, ...] = ()
    bot: BotNote = field(default_factory=BotNote)


@dataclass(kw_only=True)
class Building(AbilityCard):
    campaign: CampaignId = field()
    when: When | None = None
    structure: Structure | None = None
    """How it is drawn in the home port."""
    do: Effects = ()
    """What happens once, as it is built."""
    setup: Effects = ()
