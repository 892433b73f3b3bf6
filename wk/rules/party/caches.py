"""Goods that are left on a space for a partner to find (L44)."""

from wk.model import decisions, events
from wk.model.haul import Haul
from wk.model.options import Give, Plain
from wk.model.state import Cache, Goods, Item, Knight
from wk.rules.core.table import Play, Table
from wk.rules.knight import cargo, trade


def can_leave(table: Table, knight: Knight) -> bool:
    """Whether the knight has something to leave, and a partner elsewhere to leave it for."""
    if table.variant.competitive or knight.in_finale or not table.land_rules:
        return False
    is_apart = any(one.space != knight.space for one in table.knights)
    return is_apart and bool(knight.gear or any(knight.supplies.values()))


def leave(table: Table, knight: Knight) -> Play[None]:
    left: list[Goods] = []
    while True:
        decision = decisions.FillCache([Plain.DONE, *trade.spare(Give, knight, left)], left)
        answer = yield from table.put(knight.seat, decision)
        if isinstance(answer, Plain):
            break
        left.append(answer.goods)
    if not left:
        return
    cache = table.state.caches.setdefault(knight.space, Cache(knight.seat))
    for one in left:
        if isinstance(one, Item):
            knight.gear.remove(one)
            cache.gear.append(Item(one.card, one.broken))
        else:
            knight.supplies[one] -= 1
            cache.supplies.append(one)
    table.note(knight, events.CacheLeft(Haul.of(left), knight.space), "L44")


def is_left_for(table: Table, knight: Knight) -> bool:
    """Whether another knight has left a cache on this one's space."""
    cache = table.state.caches.get(knight.space)
    return cache is not None and cache.seat != knight.seat


def pick_up(table: Table, knight: Knight) -> None:
    if cache := table.state.caches.pop(knight.space, None):
        for resource in cache.supplies:
            knight.supplies[resource] += 1
        for item in cache.gear:
            cargo.add_gear(table, knight, item.card, broken=item.broken)
        found = Haul.of([*cache.supplies, *cache.gear])
        table.note(knight, events.CacheFound(found, knight.space), "L44")
