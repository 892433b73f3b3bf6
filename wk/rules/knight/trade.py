"""A trade between two knights on one space (L3, V14)."""

from typing import TypeVar

from wk.model import decisions, events
from wk.model.haul import Haul
from wk.model.options import AskFor, Give, Plain, TradeWith
from wk.model.state import Goods, Item, Knight
from wk.rules.core.table import Play, Table
from wk.rules.knight import cargo, harm
from wk.rules.knight.purse import gear_options
from wk.rules.land import places

Side = TypeVar("Side", Give, AskFor)


def partners(table: Table, knight: Knight, offered: list[str]) -> list[TradeWith]:
    """A trade with each conscious companion, except those whose option id is in `offered`."""
    near = (TradeWith(str(other.seat), other) for other in places.companions(table, knight))
    return [one for one in near if not one.partner.unconscious and one.id not in offered]


def trade(table: Table, knight: Knight, other: Knight) -> Play[None]:
    given: list[Goods] = []
    taken: list[Goods] = []
    while True:
        options: list[Give | AskFor | Plain] = [Plain.PROPOSE] if given or taken else []
        options += [Plain.CANCEL, *spare(Give, knight, given), *spare(AskFor, other, taken)]
        decision = decisions.ProposeTrade(options, other.seat, given, taken)
        answer = yield from table.ask(knight, decision)
        if isinstance(answer, Plain):
            break
        (given if isinstance(answer, Give) else taken).append(answer.goods)
    if answer is Plain.CANCEL:
        return
    consent = decisions.Consent([Plain.AGREE, Plain.REFUSE], knight.seat, given=taken, taken=given)
    if (yield from table.ask(other, consent)) is Plain.REFUSE:
        table.note(other, events.TradeRefused(), "L3")
        return
    for giver, receiver, goods in ((knight, other, given), (other, knight, taken)):
        _hand_over(table, giver, receiver, goods)
    yield from cargo.shed_overflow(table, knight)
    yield from table.aside(harm.settle(table, other))


def spare(sort: type[Side], owner: Knight, offered: list[Goods]) -> list[Side]:
    """An option for each thing that the owner has, apart from those already offered."""
    kinds = [kind for kind, held in owner.supplies.items() if held > offered.count(kind)]
    gear = [item for item in owner.gear if item not in offered]
    return [sort(kind, kind) for kind in kinds] + gear_options(sort, owner, gear)


def _hand_over(table: Table, giver: Knight, receiver: Knight, goods: list[Goods]) -> None:
    for one in goods:
        if isinstance(one, Item):
            giver.gear.remove(one)
            cargo.add_gear(table, receiver, one.card, broken=one.broken)
        else:
            giver.supplies[one] -= 1
            receiver.supplies[one] += 1
    if goods:
        table.note(giver, events.Traded(Haul.of(goods), to=receiver.seat), "L3")
