"""Who is to play the next chapter, as the players mark it on the muster's form."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from wk import campaigns
from wk.game import Game
from wk.model.adventures import MOST_KNIGHTS
from wk.rules.play.settings import MAX_NAME
from wk.saves.causes import printable
from wk.saves.document import ID_LENGTH
from wk.saves.json_text import compact


class Duty(StrEnum):
    PLAYS = auto()
    OPEN = auto()
    """At an online table, the seat is left for whoever takes it."""
    BOT = auto()
    RESTS = auto()


@dataclass
class Posting:
    name: str
    knight: str
    """The sheet of a veteran or of a fallen knight, or "" for a newcomer."""
    part: Duty
    key: str = ""
    """At an online table, the device that had this knight."""


class Roster:
    def __init__(self, game: Game, keys: Sequence[str] | None = None) -> None:
        """`keys` has each seat's device, if the game is at an online table."""
        self.game, self.is_online = game, keys is not None
        self.places = [
            Posting(*one, Duty.BOT if seat in game.bots else Duty.PLAYS, keys[seat] if keys else "")
            for seat, one in enumerate(campaigns.roster(game))
        ]
        self.places += [Posting(*one, Duty.RESTS) for one in campaigns.resting(game)]

    @property
    def party(self) -> list[Posting]:
        return [one for one in self.places if one.part is not Duty.RESTS]

    @property
    def has_room(self) -> bool:
        return len(self.party) < MOST_KNIGHTS

    @property
    def bots(self) -> list[int]:
        return [seat for seat, one in enumerate(self.party) if one.part is Duty.BOT]

    @property
    def keys(self) -> tuple[str, ...]:
        """A player whose knight the bot takes can take it back."""
        return tuple("" if one.part is Duty.OPEN else one.key for one in self.party)

    @property
    def is_playable(self) -> bool:
        fewest = 1 + len(self.bots) * self.is_online
        return fewest <= len(self.party) <= MOST_KNIGHTS

    def parts_for(self, place: Posting) -> list[Duty]:
        lacking = Duty.OPEN if not self.is_online else None if place.key else Duty.PLAYS
        return [one for one in Duty if one is not lacking]

    def note(self, fields: Mapping[str, str]) -> None:
        """Take in the fields of the form."""
        for nth, place in enumerate(self.places):
            place.name = printable(fields.get(f"name-{nth}", place.name))[:MAX_NAME]
            if (part := fields.get(f"part-{nth}", "")) in self.parts_for(place):
                place.part = Duty(part)

    def add(self) -> None:
        if self.has_room:
            self.places.append(Posting("", "", Duty.OPEN if self.is_online else Duty.PLAYS))

    def drop(self, nth: str) -> None:
        self.places = [one for at, one in enumerate(self.places) if one.knight or str(at) != nth]

    def next_game(self) -> Game:
        game = self.game
        seats = [campaigns.Member(one.name.strip(), one.knight) for one in self.party]
        following = Game.from_setup(campaigns.next_setup(game, seats), box=game.box)
        following.id, following.name, following.bots = next_id(game), game.name, self.bots
        return following


def next_id(game: Game) -> str:
    """The same on every device, so that a game played by links goes on as one.

    A chapter that is played again, to another end, leads to another game.
    """
    return hashlib.sha256(compact([game.id, game.state.legacy]).encode()).hexdigest()[:ID_LENGTH]
