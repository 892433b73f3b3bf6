"""A knight's numbers and perks, with the abilities of their cards counted in."""

from wk.model.effects import Topic
from wk.model.keywords import Perk, Stat
from wk.model.state import Knight
from wk.rules.core.conditions import holds
from wk.rules.core.table import Table
from wk.rules.knight import sources
from wk.rules.knight.sources import Found

MOST_BONUS = 999
"""The limit on one stat's bonuses, however many a pack stacks."""


def in_force(table: Table, knight: Knight, topic: Topic) -> Found:
    """The abilities on a topic that work now and whose condition holds."""
    found = sources.working(table, knight, topic)
    return [(source, one) for source, one in found if holds(table, knight, one.when)]


def bonus(table: Table, knight: Knight, stat: Stat) -> int:
    return _total(table, knight, sources.working(table, knight, stat))


def standing_bonus(table: Table, knight: Knight, stat: Stat) -> int:
    """The bonus, counting cards that are off for now, so that no gear moves for them (L28)."""
    return _total(table, knight, sources.held(table, knight, stat))


def _bodily_bonus(table: Table, knight: Knight, stat: Stat) -> int:
    """A bonus to Health or Resistance. Water switches off only the vehicle's (A1)."""
    found = sources.held(table, knight, stat)
    if found and not sources.vehicle_works(table, knight):
        found = [pair for pair in found if not sources.needs_the_vehicle(table, pair[0])]
    return _total(table, knight, found)


def _total(table: Table, knight: Knight, found: Found) -> int:
    if not found:
        return 0
    total: int = sum(one.by for _, one in found if holds(table, knight, one.when))
    return max(-MOST_BONUS, min(total, MOST_BONUS))


def has_perk(table: Table, knight: Knight, perk: Perk) -> bool:
    return bool(in_force(table, knight, perk))


def health(table: Table, knight: Knight) -> int:
    printed = table.box.knights[knight.sheet].health
    return max(1, printed + _bodily_bonus(table, knight, Stat.HEALTH))


def health_left(table: Table, knight: Knight) -> int:
    return health(table, knight) - knight.wounds - knight.radiation


def resistance(table: Table, knight: Knight) -> int:
    printed = table.box.knights[knight.sheet].resistance
    return max(0, printed + _bodily_bonus(table, knight, Stat.RESISTANCE))


def repair(table: Table, knight: Knight) -> int:
    return max(0, table.box.knights[knight.sheet].repair + bonus(table, knight, Stat.REPAIR))


def exploration(table: Table, knight: Knight) -> int:
    printed = table.box.knights[knight.sheet].exploration
    return max(1, printed + bonus(table, knight, Stat.EXPLORATION))


def cargo(table: Table, knight: Knight) -> int:
    printed = table.box.vehicles[knight.vehicle].cargo
    return max(0, printed + standing_bonus(table, knight, Stat.CARGO))


def speed(table: Table, knight: Knight) -> int:
    """The vehicle's Speed. A wreck crawls, whatever is fitted to it (L27)."""
    if sources.is_wreck(table, knight):
        return table.box.numbers.wreck_speed
    return max(1, table.box.vehicles[knight.vehicle].speed + bonus(table, knight, Stat.SPEED))


def tank(table: Table, knight: Knight) -> int:
    if sources.is_wreck(table, knight):
        return 0
    return max(0, table.box.vehicles[knight.vehicle].tank + bonus(table, knight, Stat.TANK))
