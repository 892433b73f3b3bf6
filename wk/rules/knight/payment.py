"""Paying by barter value, with no change (L14, V5), and paying the costs on cards."""

from dataclasses import replace

from wk.model import decisions, events
from wk.model.amounts import Sacrifice
from wk.model.haul import Haul
from wk.model.options import Barred, Give, Plain
from wk.model.scene import Source, Stall
from wk.model.state import Goods, Item, Knight
from wk.model.terms import Resource
from wk.rules.adventure import markers
from wk.rules.core.effects import Bill, effect
from wk.rules.core.table import Play, Table
from wk.rules.knight import cargo, growth, harm, loot, purse, repairs


def pay(
    table: Table, knight: Knight, price: int, rule: str, water: int = 0, stall: Stall | None = None
) -> Play[None]:
    """Hand things over until their value reaches the price. At most `water` water is accepted."""
    given: list[Goods] = []
    while (owed := price - sum(worth(table, one) for one in given)) > 0:
        accepted = min(water - given.count(Resource.WATER), knight.water)
        options = _payable(table, knight, accepted)
        if not options:
            break
        barred = []
        if knight.water and not accepted:
            barred.append(Barred(Give("water", Resource.WATER), "water-refused", rule))
        at_once = []
        if len(options) > 1:
            options.insert(0, Plain.SUGGESTED)
            at_once = in_fixed_order(table, knight, owed, accepted)
        decision = decisions.Payment(options, price, owed, accepted, at_once, stall, barred=barred)
        answer = yield from table.ask(knight, decision)
        for one in [answer.goods] if isinstance(answer, Give) else at_once:
            hand_over(table, knight, one)
            given.append(one)
    if given:
        table.note(knight, events.Paid(Haul.of(given)), rule)


def worth(table: Table, goods: Goods) -> int:
    return purse.value(table, goods) if isinstance(goods, Item) else 1


def _payable(table: Table, knight: Knight, water: int) -> list[Give | Plain]:
    kinds = [*filter(knight.supplies.get, purse.DRY_GOODS), *[Resource.WATER][:water]]
    valuable = [item for item in knight.gear if purse.value(table, item)]
    return [*(Give(kind, kind) for kind in kinds), *purse.gear_options(Give, knight, valuable)]


def in_fixed_order(table: Table, knight: Knight, price: int, water: int) -> list[Goods]:
    """What the answer `suggested` hands over. Saves replay that answer, so it must never change.

    It is no advice: it takes goods in the order below, and puts back any that aren't needed.
    """

    def by_value(items: list[Item]) -> list[Goods]:
        return sorted(items, key=lambda item: worth(table, item))

    # The most plentiful resource goes first, so that the last of each is kept longest.
    spare = [
        (nth, kind) for kind in purse.DRY_GOODS for nth in range(knight.supplies[kind])[-price:]
    ]
    in_order = [
        *by_value([item for item in knight.gear if item.broken and worth(table, item) <= price]),
        *(kind for _, kind in sorted(spare, key=lambda pair: -pair[0])),
        *by_value([item for item in knight.gear if item.broken and worth(table, item) > price]),
        *by_value([item for item in knight.gear if not item.broken and not item.equipped]),
        *[Resource.WATER] * water,
        *by_value([item for item in knight.gear if not item.broken and item.equipped]),
    ]
    chosen: list[Goods] = []
    surplus = -price
    for goods in in_order:
        if surplus < 0:
            chosen.append(goods)
            surplus += worth(table, goods)
    for goods in chosen[::-1]:
        if worth(table, goods) <= surplus:
            chosen.remove(goods)
            surplus -= worth(table, goods)
    return chosen


def hand_over(table: Table, knight: Knight, goods: Goods) -> None:
    if isinstance(goods, Item):
        cargo.discard_gear(table, knight, goods)
    else:
        cargo.give_up(table, knight, goods, 1)


@effect(Bill)
def _pay_bill(table: Table, knight: Knight, bill: Bill) -> Play[None]:
    cost = bill.cost if table.uses_water else replace(bill.cost, water=0)
    if cost.this and bill.source:
        _sacrifice(table, knight, bill.source, cost.this)
    yield from loot.lose(table, knight, cost, events.Paid)
    yield from loot.lose_gear(table, knight, cost.gear)
    if cost.value:
        yield from pay(table, knight, cost.value, "L14", knight.water)
    if cost.damage:
        repairs.add_damage(table, knight, cost.damage)
    yield from harm.suffer(table, knight, cost.wounds)


def _sacrifice(table: Table, knight: Knight, source: Source, how: Sacrifice) -> None:
    if source.item and how == Sacrifice.BREAK:
        repairs.break_item(table, knight, source.item)
    elif source.item:
        cargo.discard_gear(table, knight, source.item)
        table.note(knight, events.UsedUp(source.id))
    elif source.kind == "special":
        growth.return_special(table, knight, source.id)
    elif source.kind == "injury":
        harm.cure(table, knight, source.id)
    elif source.kind == "marker":
        markers.remove(table, knight, source.id, knight.space)
