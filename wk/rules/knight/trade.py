"""A trade between two knights on one space (L3, V14)."""

from wk.model.decisions import Option
from wk.model.state import Item, Knight
from wk.rules.core.table import Play, Table
from wk.rules.knight import cargo, harm
from wk.rules.knight.payment import Goods, itemise
from wk.rules.knight.purse import RESOURCE_OPTIONS, gear_options
from wk.rules.land import places

PROPOSE, CANCEL = Option("propose"), Option("cancel")


def partners(table: Table, knight: Knight, offered: list[str]) -> list[Option]:
    """One offer to each conscious companion; `offered` holds the ids of those already made."""
    options = []
    for other in places.companions(table, knight):
        if not other.unconscious and (name := f"trade:{other.seat}") not in offered:
            options.append(Option(name, other))
    return options


def trade(table: Table, knight: Knight, other: Knight) -> Play[None]:
    given: list[Goods] = []
    taken: list[Goods] = []
    while True:
        options = [PROPOSE] if given or taken else []
        options += [CANCEL, *_spare("give", knight, given), *_spare("ask", other, taken)]
        answer = yield from table.ask(
            knight, "trade", options, other=other.seat, given=given, taken=taken
        )
        if answer.subject is None:
            break
        (given if answer.verb == "give" else taken).append(answer.subject)
    if answer.id == "cancel":
        return
    replies = [Option("agree"), Option("refuse")]
    reply = yield from table.ask(
        other, "consent", replies, other=knight.seat, given=taken, taken=given
    )
    if reply.id == "refuse":
        table.note("trade-refused", other, "L3")
        return
    for giver, receiver, goods in ((knight, other, given), (other, knight, taken)):
        _hand_over(table, giver, receiver, goods)
    yield from cargo.shed_overflow(table, knight)
    yield from table.aside(harm.settle(table, other))


def _spare(verb: str, owner: Knight, offered: list[Goods]) -> list[Option]:
    kinds = RESOURCE_OPTIONS[verb]
    options = [kinds[kind] for kind, held in owner.supplies.items() if held > offered.count(kind)]
    return options + gear_options(verb, owner, [item for item in owner.gear if item not in offered])


def _hand_over(table: Table, giver: Knight, receiver: Knight, goods: list[Goods]) -> None:
    for one in goods:
        if isinstance(one, Item):
            giver.gear.remove(one)
            cargo.add_gear(table, receiver, one.card, broken=one.broken)
        else:
            giver.supplies[one] -= 1
            receiver.supplies[one] += 1
    if goods:
        table.note("traded", giver, "L3", to=receiver.seat, **itemise(goods))
