"""What a knight's belongings are worth, and what they can pay for (L14, W3)."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import TypeVar

from wk.model.amounts import Cost, Sacrifice
from wk.model.scene import Source
from wk.model.state import Item, Knight
from wk.model.terms import Resource
from wk.rules.core.conditions import has_supplies
from wk.rules.core.table import Table
from wk.rules.knight import abilities, sources

DRY_GOODS = (Resource.FUEL, Resource.AMMO, Resource.MEDS)

G = TypeVar("G")


def gear_options(
    sort: Callable[[str, Item], G], knight: Knight, items: Collection[Item]
) -> list[G]:
    """An option of that class for each of these cards of the knight's."""
    keys = item_keys(knight) if items else []
    return [sort(keys[knight.gear.index(item)], item) for item in items]


def item_keys(knight: Knight) -> list[str]:
    """What options call each card of the knight's gear: `knife`, and `knife#2` for a second."""
    cards: list[str] = []
    keys = []
    for item in knight.gear:
        card = item.card
        keys.append(f"{card}#{cards.count(card) + 1}" if card in cards else card)
        cards.append(card)
    return keys


def value(table: Table, item: Item) -> int:
    """A card's barter value. Broken gear is worth half, rounded down (L14)."""
    printed = table.box.gear[item.card].value
    return printed // 2 if item.broken else printed


def wealth(table: Table, knight: Knight, water: int = 0) -> int:
    """The barter value of all that the knight has, with at most this much water accepted."""
    supplies = sum(knight.supplies.values()) - max(0, knight.water - water)
    return supplies + sum(value(table, item) for item in knight.gear)


def can_afford(
    table: Table, knight: Knight, cost: Cost | None, source: Source | None = None
) -> bool:
    if cost is None:
        return True
    if not table.uses_water:
        cost = replace(cost, water=0)
    resources = cost.fuel + cost.ammo + cost.meds + cost.water + cost.any
    cards = cost.gear and sum(sorted(value(table, item) for item in knight.gear)[: cost.gear])
    return (
        has_supplies(table, knight, cost)
        and (
            not cost.value or wealth(table, knight, knight.water) >= resources + cards + cost.value
        )
        and len(knight.gear) >= cost.gear
        and (not cost.wounds or abilities.health_left(table, knight) > cost.wounds)
        and (not cost.damage or sources.damage_to_wreck(table, knight) >= cost.damage)
        and (cost.this != Sacrifice.BREAK or bool(source and source.item))
    )
