"""What an option is worth and why. The unit is about one resource."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from wk.model.options import Option, Plain
from wk.model.state import Goods

IDLE = (Plain.DONE, Plain.END_TURN, Plain.DECLINE, Plain.ACCEPT, Plain.STAY, Plain.REFUSE)
"""Options that do nothing, and so win a tie."""
DIGITS = 6
"""Totals are rounded to this, so that the order of a sum never breaks a tie."""


class Reason(StrEnum):
    """Something that an option can bring or cost. `wk.web.bot.reasons` puts each into words."""

    HEALTH = auto()
    INJURY = auto()
    THIRST = auto()
    WATER = auto()
    """As much as the journey needs. Any more counts as `GOODS`."""
    GOODS = auto()
    PROVISIONS = auto()
    """Supplies that an objective's note says to bring."""
    PRICE = auto()
    FARE = auto()
    GEAR = auto()
    WEAPON = auto()
    AQUATIC = auto()
    AMMO = auto()
    XP = auto()
    ABILITY = auto()
    VEHICLE = auto()
    SHIP = auto()
    LOST = auto()
    TROUBLE = auto()
    ODDS = auto()
    TIME = auto()
    WAY = auto()
    GOAL = auto()
    DANGER = auto()
    PLOT = auto()
    """The adventure's note for the bot, where no visible effect says more."""

    # Each of these only ever speaks for an option, or for the advice as a whole.
    FIGHT = auto()
    SIDE_TRIP = auto()
    PARTNER = auto()
    BLOW = auto()
    STATION = auto()
    VICTORY = auto()
    ARRIVAL = auto()
    FINDS = auto()
    STORY = auto()
    HOPE = auto()
    FREE = auto()
    RIVAL = auto()
    TRUST = auto()
    NO_TRADES = auto()
    DRAFT = auto()
    TASTE = auto()
    UNITY = auto()
    ONLY_WAY = auto()
    EQUAL = auto()
    NOTHING_MORE = auto()
    ELIMINATION = auto()
    DEFEAT = auto()

    def of(self, amount: float) -> Worth:
        return Worth({self: amount})


class Worth:
    """A sum that remembers the reason for each of its parts. A cost is negative."""

    def __init__(self, parts: dict[Reason, float]) -> None:
        self.parts = parts

    @property
    def total(self) -> float:
        return round(sum(self.parts.values()), DIGITS)

    def __getitem__(self, reason: Reason) -> float:
        return self.parts.get(reason, 0)

    def __add__(self, other: Worth) -> Worth:
        return total([self, other])

    def __sub__(self, other: Worth) -> Worth:
        return self + -other

    def __neg__(self) -> Worth:
        return -1 * self

    def __rmul__(self, factor: float) -> Worth:
        return Worth({reason: factor * amount for reason, amount in self.parts.items()})

    def __lt__(self, other: Worth) -> bool:
        return self.total < other.total

    def __repr__(self) -> str:
        return f"<Worth {', '.join(f'{one} {n:+.1f}' for one, n in self.parts.items() if n)}>"


NOTHING = Worth({})


def total(worths: Iterable[Worth]) -> Worth:
    parts: dict[Reason, float] = {}
    for worth in worths:
        for reason, amount in worth.parts.items():
            parts[reason] = parts.get(reason, 0) + amount
    return Worth(parts)


class Candidate(NamedTuple):
    option: Option
    worth: Worth = NOTHING
    basket: tuple[Goods, ...] = ()
    """At a payment, all that is to be handed over."""


def ranked(plans: Iterable[Candidate]) -> list[Candidate]:
    """The candidates in order, the best first."""
    return sorted(plans, key=lambda plan: (-plan.worth.total, plan.option not in IDLE))


class Advice(NamedTuple):
    option: Option
    reason: Reason
    place: str = ""
    """Where the knight is heading, if the option is a move or a voyage on the way there."""
    runner_up: Candidate | None = None
    is_against: bool = False
    """The reason is something that the runner-up costs, and not that the option brings."""
    basket: tuple[Goods, ...] = ()
    """At a payment, all that is to be handed over. The option is then only the first step."""

    @property
    def button(self) -> str:
        """The id of the button on the page that follows this advice."""
        return (Plain.SUGGESTED if self.basket else self.option).id


def explained(best: Candidate, runner_up: Candidate | None = None) -> Advice:
    """The advice to take `best`. Its reason is the part in which it most leads the runner-up."""
    other = runner_up.worth if runner_up else NOTHING
    lead = best.worth - other
    if lead.total > 0:
        reason = max(lead.parts, key=lead.__getitem__)
    elif best.option in IDLE and best.worth.total == 0:
        reason = Reason.NOTHING_MORE
    else:
        reason = Reason.EQUAL
    is_against = -other[reason] > best.worth[reason]
    return Advice(best.option, reason, "", runner_up, is_against, best.basket)
