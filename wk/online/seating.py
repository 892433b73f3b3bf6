"""Who sits where, and who may change that."""

from dataclasses import dataclass, replace
from typing import assert_never

from wk.online import acts
from wk.online.acts import Chair, SeatAct


class Refused(Exception):
    """An entry breaks the table's rules or the game's. Nothing has changed."""


def require(condition: object) -> None:
    if not condition:
        raise Refused


@dataclass(frozen=True)
class Seating:
    chairs: tuple[Chair, ...]
    is_started: bool = False
    starts_when_full: bool = False

    def seats_of(self, key: str) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.key == key]

    def plays(self, key: str, seat: int) -> bool:
        """Whether this key answers for the seat just now."""
        return seat in self.seats_of(key) and not self.chairs[seat].is_bot

    @property
    def bots(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.is_bot]

    def after(self, act: SeatAct, author: str, depth: int) -> "Seating":
        """The seating after this act. Raises `Refused` unless it is the author's to do."""
        require(self.is_started == isinstance(act, acts.HandToBot | acts.TakeBack | acts.GrantSeat))
        require(isinstance(act, acts.TakeSeat) or self.seats_of(author))
        if isinstance(act, acts.StartGame):
            chairs = (replace(one, is_bot=True) if one.is_free else one for one in self.chairs)
            return replace(self, chairs=tuple(chairs), is_started=True)
        require(act.seat in range(len(self.chairs)))
        chair = self.chairs[act.seat]
        match act:
            case acts.TakeSeat(name=name):
                require(chair.is_free or chair.key == author)
                chair = Chair(author, name or chair.name, since=depth)
            case acts.LeaveSeat():
                require(chair.key == author)
                chair = Chair()
            case acts.HandToBot():
                require(not chair.is_bot and len(self.bots) + 1 < len(self.chairs))
                chair = replace(chair, is_bot=True)
            case acts.TakeBack():
                require(chair.is_bot and chair.key == author)
                chair = replace(chair, is_bot=False)
            case acts.GrantSeat(key=key, name=name):
                require(chair.key != key and (chair.key == author or chair.is_bot))
                chair = Chair(key, name or chair.name, since=depth)
            case _:
                assert_never(act)
        seated = (*self.chairs[: act.seat], chair, *self.chairs[act.seat + 1 :])
        is_full = self.starts_when_full and not any(one.is_free for one in seated)
        return replace(self, chairs=seated, is_started=self.is_started or is_full)
