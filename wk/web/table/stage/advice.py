"""A sensible next step when bartering or arranging gear, with the reason for it."""

from collections.abc import Iterator
from typing import NamedTuple

from wk.model import decisions
from wk.model.decisions import Decision
from wk.model.options import Buy, Equip, Stow
from wk.model.state import Item, Knight
from wk.model.terms import Resource
from wk.rules.challenge import weapons
from wk.rules.core.table import Table
from wk.rules.knight import abilities, cargo
from wk.text.voice import N_

WATER_FOR_A_TRIP = 4
FARES_KEPT = 2


class Advice(NamedTuple):
    option: str
    why: str
    """To be translated."""


def advise(table: Table, decision: Decision) -> Advice | None:
    if not isinstance(decision, decisions.Barter | decisions.ArrangeGear):
        return None
    knight = table.state.knights[decision.seat]
    if isinstance(decision, decisions.Barter):
        ideas = _purchases(table, knight, decision)
    else:
        ideas = _arrangements(table, knight, decision)
    return next(idea for idea in ideas if idea.option in decision.ids)


def _purchases(table: Table, knight: Knight, decision: decisions.Barter) -> Iterator[Advice]:
    stall = decision.stall
    stocked = knight.copy()
    for kind, count in stall.resources.items():
        stocked.supplies[kind] += count
    if decision.means - decision.bill <= table.box.numbers.cutter.cost * FARES_KEPT:
        yield Advice("done", N_("Keep the rest for ships' fares"))
    if stocked.water < WATER_FOR_A_TRIP and _has_room(table, stocked, decision):
        yield Advice("buy:water", N_("Too little water for a voyage and back"))
    if not stocked.supplies[Resource.AMMO] and weapons.ammo_needed(table, tuple(knight.gear)):
        yield Advice("buy:ammo", N_("Your gun is empty"))
    if not stocked.supplies[Resource.MEDS] and (knight.wounds or knight.radiation):
        yield Advice("buy:meds", N_("You are hurt and have no Meds"))
    if not stocked.supplies[Resource.FUEL]:
        yield Advice("buy:fuel", N_("Your tank is dry"))
    yield Advice("done", N_("You have what you need"))


def _has_room(table: Table, knight: Knight, decision: Decision) -> bool:
    laden = knight.copy()
    laden.supplies[Resource.WATER] += sum(
        option.count for option in decision.all_of(Buy) if option.id == "buy:water"
    )
    return cargo.slots_used(table, laden) <= abilities.cargo(table, knight)


def _arrangements(
    table: Table, knight: Knight, decision: decisions.ArrangeGear
) -> Iterator[Advice]:
    gear, sailing = table.box.gear, decision.sailing

    def merit(item: Item) -> tuple[bool, bool]:
        return not item.broken, sailing and gear[item.card].aquatic

    for option in decision.options:
        if isinstance(option, Equip) and not option.item.broken:
            yield Advice(option.id, N_("There is room for it, and it works only when equipped"))
    for waiting in (one.option.item for one in decision.barred if isinstance(one.option, Equip)):
        for option in decision.all_of(Stow):
            worn = option.item
            alike = gear[worn.card].slot == gear[waiting.card].slot
            if alike and not waiting.broken and merit(waiting) > merit(worn):
                why = N_("Make room for working gear")
                yield Advice(option.id, why if worn.broken else N_("Make room for Aquatic gear"))
    yield Advice("done", N_("Nothing needs moving"))
