"""A finale: a set piece with a board of its own. docs/adventures.md explains each key."""

from __future__ import annotations

from dataclasses import dataclass, replace

from wk.model.adventures import PlotAction
from wk.model.bot_notes import BotNote
from wk.model.cards import Card
from wk.model.conditions import When
from wk.model.effects import Abilities, Effects
from wk.model.ids import FigureId, Icon, Id, StationId, TrackId
from wk.model.keywords import Bare
from wk.model.terms import Text
from wk.model.walk import walk

COLUMNS = 4
ROWS = 3


@dataclass
class Station:
    """A space of the board."""

    id: Id
    name: Text
    icon: Icon
    at: tuple[int, ...]
    """Its column and its row, each counted from 1."""
    when: When | None = None
    text: Text | None = None
    shows: FigureId | None = None
    """The figure whose space's local tracks are shown on it."""
    abilities: Abilities = ()
    actions: tuple[PlotAction, ...] = ()


@dataclass
class Blow:
    """Something that is aimed at a station as a round starts, and lands as it ends."""

    id: Id
    name: Text
    icon: Icon
    at: tuple[StationId, ...]
    do: Effects
    guarded: Effects = ()
    when: When | None = None
    most: int = 0
    """It isn't drawn while this many of its stations are disabled, or have it aimed at them."""
    bot: BotNote | None = None

    def __post_init__(self) -> None:
        self.disables = Bare.DISABLE_TARGET in walk(self.do, Bare)


@dataclass(kw_only=True)
class Finale(Card):
    text: Text
    pace: tuple[int, ...]
    stations: tuple[Station, ...]
    blows: tuple[Blow, ...]
    tracks: tuple[TrackId, ...] = ()
    afloat: bool = False
    """Its board is a ship's deck."""
    timed: bool = True
    """False if the adventure never lets the rounds run out during it, so they aren't shown."""
    actions: tuple[PlotAction, ...] = ()
    """Those that belong to no station."""

    def __post_init__(self) -> None:
        self.every_action = (*(one for at in self.stations for one in at.actions), *self.actions)
        self.abilities: Abilities = tuple(
            replace(one, when=_while_in_action(station, one.when))
            for station in self.stations
            for one in station.abilities
        )

    def station(self, id: str) -> Station:
        return {str(one.id): one for one in self.stations}[id]

    def blow(self, id: str) -> Blow:
        return {str(one.id): one for one in self.blows}[id]

    def station_of(self, action: PlotAction) -> str:
        """The id of the station that has the action, or "" if the finale itself has."""
        return next((one.id for one in self.stations if action in one.actions), "")


def _while_in_action(station: Station, when: When | None) -> When:
    return When(in_action=(StationId(station.id),), either=(when,) if when else ())
