"""A knight's numbers and perks, with the abilities of their cards counted in."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from wk.model.effects import Bonus, EnemyDice, ExtraDice, Grant, Prevent, Trigger
from wk.model.keywords import Perk, Stat
from wk.model.scene import Source
from wk.model.state import Knight
from wk.rules import sources
from wk.rules.conditions import holds
from wk.rules.table import Table

A = TypeVar("A", Bonus, EnemyDice, ExtraDice, Grant, Prevent, Trigger)


def in_force(table: Table, knight: Knight, kind: type[A]) -> Iterator[tuple[Source, A]]:
    """The abilities of one kind that work now and whose condition holds."""
    for source in sources.working(table, knight):
        for ability in source.abilities:
            if isinstance(ability, kind) and holds(table, knight, ability.when):
                yield source, ability


def bonus(table: Table, knight: Knight, stat: Stat) -> int:
    return _total(table, knight, stat, sources.working(table, knight))


def standing_bonus(table: Table, knight: Knight, stat: Stat) -> int:
    """For the numbers that stay as they are at sea and in the water (V7, A1, A6)."""
    return _total(table, knight, stat, sources.held(table, knight))


def _total(table: Table, knight: Knight, stat: Stat, cards: Iterable[Source]) -> int:
    return sum(
        ability.by
        for source in cards
        for ability in source.abilities
        if isinstance(ability, Bonus)
        and ability.bonus is stat
        and holds(table, knight, ability.when)
    )


def has_perk(table: Table, knight: Knight, perk: Perk) -> bool:
    return any(grant.perk is perk for _, grant in in_force(table, knight, Grant))


def health(table: Table, knight: Knight) -> int:
    printed = table.box.knights[knight.sheet].health
    return max(1, printed + standing_bonus(table, knight, Stat.HEALTH))


def health_left(table: Table, knight: Knight) -> int:
    return health(table, knight) - knight.wounds - knight.radiation


def resistance(table: Table, knight: Knight) -> int:
    printed = table.box.knights[knight.sheet].resistance
    return max(0, printed + standing_bonus(table, knight, Stat.RESISTANCE))


def repair(table: Table, knight: Knight) -> int:
    return max(0, table.box.knights[knight.sheet].repair + bonus(table, knight, Stat.REPAIR))


def exploration(table: Table, knight: Knight) -> int:
    printed = table.box.knights[knight.sheet].exploration
    return max(1, printed + bonus(table, knight, Stat.EXPLORATION))


def cargo(table: Table, knight: Knight) -> int:
    printed = table.box.vehicles[knight.vehicle].cargo
    return max(0, printed + standing_bonus(table, knight, Stat.CARGO))


def speed(table: Table, knight: Knight) -> int:
    """A wreck crawls, whatever is fitted to it (L27)."""
    if sources.is_wreck(table, knight):
        return table.box.numbers.wreck_speed
    return max(1, table.box.vehicles[knight.vehicle].speed + bonus(table, knight, Stat.SPEED))


def tank(table: Table, knight: Knight) -> int:
    if sources.is_wreck(table, knight):
        return 0
    return max(0, table.box.vehicles[knight.vehicle].tank + bonus(table, knight, Stat.TANK))
