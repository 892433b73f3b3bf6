"""What things are worth to one knight just now. The unit is about one resource."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from wk.bots.planner.errands import FARE, Errand
from wk.model.amounts import Cost, Loot, Supplies
from wk.model.options import Option, SomeOption
from wk.model.state import Knight
from wk.model.terms import Resource
from wk.rules.core.table import Table
from wk.rules.knight import abilities, cargo, purse, sources

TURN = 4.5
HURRIED_TURN = 9.0
XP = 0.7
INJURY = 3.5
ELIMINATION = 30.0
BROKEN_GEAR = 1.1
FINDS = 1.6
"""What exploring brings, in barter value."""
WOUNDS_BY_HEALTH_LEFT = (0.0, 2.6, 2.0, 1.5, 1.1, 0.9, 0.7)
RADIATION = 1.4
"""Times a wound, as it is harder to heal."""


class Reason(StrEnum):
    ONLY_WAY = "only-way"
    DRAFT = "draft"
    GOAL = "goal"
    DRIVE = "drive"
    SAIL = "sail"
    WATER = "water"
    HEAL = "heal"
    REPAIR = "repair"
    THIRST = "thirst"
    SUPPLIES = "supplies"
    STORY = "story"
    GEAR = "gear"
    SHIP = "ship"
    ODDS = "odds"
    GAIN = "gain"
    LEAST_LOSS = "least-loss"
    NOT_WORTH_IT = "not-worth-it"
    NOTHING_MORE = "nothing-more"


class Advice(NamedTuple):
    option: Option
    reason: Reason
    place: str = ""
    """Where the knight is heading, if that is the reason."""


class Plan(NamedTuple):
    worth: float
    advice: Advice


class Mind:
    def __init__(self, table: Table, knight: Knight, errand: Errand) -> None:
        self.table, self.knight, self.errand = table, knight, errand
        self.turn = HURRIED_TURN if errand.hurried else TURN

    @cached_property
    def health(self) -> int:
        return abilities.health_left(self.table, self.knight)

    @cached_property
    def slots(self) -> tuple[int, int]:
        """Hands, and item slots."""
        return cargo.hands(self.table, self.knight), cargo.item_slots(self.table, self.knight)

    @cached_property
    def spare(self) -> int:
        """Barter value beyond the fares to come."""
        return purse.wealth(self.table, self.knight) - FARE * self.errand.fares

    @cached_property
    def value(self) -> float:
        """Of 1 in barter: more, the nearer the knight is to being stranded."""
        return 0.8 if self.spare > 9 else 1.0 if self.spare > 4 else 1.3 if self.spare > 0 else 2.0

    @cached_property
    def injury(self) -> float:
        left = abilities.resistance(self.table, self.knight) - self.knight.injury_count
        return ELIMINATION if left <= 0 else INJURY * (1.6 if left == 1 else 1)

    @cached_property
    def knock_out(self) -> float:
        """Coming round heals half of Health, which is some comfort."""
        return self.injury + 0.4 * self.turn - 3

    def wounds(self, count: float) -> float:
        """What suffering them would cost."""
        cost, health = 0.0, self.health
        while count > 0 and health > 0:
            cost += min(1, count) * (_wound_at(health) + (health == 1) * self.knock_out)
            count, health = count - 1, health - 1
        return cost

    def healing(self, count: int, harm: int | None = None) -> float:
        healed = min(count, self.knight.wounds if harm is None else harm)
        danger = 1.5 if self.injury == ELIMINATION else 1
        return danger * sum(_wound_at(self.health + n) for n in range(1, healed + 1))

    def cleansing(self, count: int) -> float:
        return self.healing(count, self.knight.radiation) * 1.1

    def damage(self, count: int) -> float:
        left = sources.durability(self.table, self.knight) - self.knight.damage
        return 0.5 * min(count, left) + (0 < left <= count) * 0.7 * self.turn

    def repairing(self, count: int) -> float:
        is_wreck = sources.is_wreck(self.table, self.knight)
        return 0.5 * min(count, self.knight.damage) + is_wreck * self.turn

    @cached_property
    def thirst(self) -> float:
        """What one water that can't be paid would cost."""
        if self.knight.severe:
            return self.wounds(1) + 0.5
        return 2.5 if self.knight.dehydration else 1.8 + (self.injury == ELIMINATION) * ELIMINATION

    def resource(self, kind: Resource, nth: int) -> float:
        """What the knight's nth is worth."""
        if kind == Resource.WATER:
            wanted = self.errand.water + bool(self.knight.dehydration) + self.knight.severe
            return (
                0
                if not self.table.uses_water
                else 2.2
                if nth <= wanted
                else 0.9
                if nth <= wanted + 1
                else 0.3
            )
        if nth <= getattr(self.errand.advice.bring, kind):
            return self.value + 1.5
        uses = {Resource.FUEL: 0.3, Resource.AMMO: 0.5 * self._has_a_gun, Resource.MEDS: 0.6}
        return self.value * 0.8 + (uses[kind] if nth <= 2 else 0)

    @cached_property
    def _has_a_gun(self) -> bool:
        weapons = (self.table.box.gear[item.card].weapon for item in self.knight.gear)
        return any(one and one.attack == "ranged" and one.ammo for one in weapons)

    def gaining(self, supplies: Supplies) -> float:
        total = supplies.any * self.value * 1.15
        for kind in Resource:
            count, held = getattr(supplies, kind), self.knight.supplies[kind]
            count = min(count, self.table.state.water_pool) if kind == Resource.WATER else count
            total += sum(self.resource(kind, held + nth + 1) for nth in range(count))
        if isinstance(supplies, Loot):
            total += supplies.gear * BROKEN_GEAR * self.value + supplies.xp * XP
        return total

    def losing(self, supplies: Supplies) -> float:
        total = min(supplies.any, sum(self.knight.supplies.values())) * self.value * 0.8
        for kind in Resource:
            count, held = getattr(supplies, kind), self.knight.supplies[kind]
            total += sum(self.resource(kind, held - nth) for nth in range(min(count, held)))
        missing = max(0, supplies.water - self.knight.water) * self.table.uses_water
        return total + (missing and self.thirst + 2.2 * (missing - 1))

    def paying(self, cost: Cost | None) -> float:
        if cost is None:
            return 0
        goods = (cost.value + 1.5 * cost.gear + 1.5 * bool(cost.this)) * self.value
        harm = self.wounds(cost.wounds) + (cost.damage and self.damage(cost.damage))
        return self.losing(cost) + goods + harm


def _wound_at(health: int) -> float:
    return WOUNDS_BY_HEALTH_LEFT[health] if health < len(WOUNDS_BY_HEALTH_LEFT) else 0.55


def best(
    options: Iterable[SomeOption], worth: Callable[[SomeOption], float], reason: Reason
) -> Advice:
    return Advice(max(options, key=worth), reason)
