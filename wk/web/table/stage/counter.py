"""Paying, trading and arranging: the goods in groups, and a running total."""

from collections.abc import Iterator

from wk.model import decisions
from wk.model.decisions import Decision
from wk.model.haul import Haul
from wk.model.keywords import Stat
from wk.model.options import Equip, Plain
from wk.model.scene import CardRef
from wk.model.state import Item, Knight
from wk.model.terms import Slot
from wk.rules.knight import abilities, cargo
from wk.text.amounts import goods_label
from wk.text.forms import goods_text
from wk.text.names import term
from wk.web.parts import cards
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h
from wk.web.table.stage import buttons
from wk.web.table.stage.odds import reading
from wk.web.table.view import View


def tally(view: View, decision: Decision) -> Html | None:
    voice = view.voice
    match decision:
        case decisions.Payment(price=price, owed=owed):
            readings = [
                reading(voice._("Price"), (icon("value"), price)),
                reading(voice._("Paid"), price - owed),
                reading(voice._("Still owed"), owed),
            ]
        case decisions.ProposeTrade() | decisions.Consent():
            given, taken = (
                goods_text(voice, Haul.of(side)) or voice._("nothing")
                for side in (decision.given, decision.taken)
            )
            readings = [
                reading(voice._("You give"), given, "wide"),
                reading(voice._("You get"), taken, "wide"),
            ]
        case decisions.FillCache(left=left):
            goods = goods_label(voice, Haul.of(left)) or voice._("nothing")
            readings = [reading(voice._("In the cache"), goods, "wide")]
        case decisions.ArrangeGear() | decisions.Overflow():
            readings = list(_capacities(view, view.state.knights[decision.seat]))
        case _:
            return None
    return h("p.gauges.tally", readings)


def _capacities(view: View, knight: Knight) -> Iterator[Html]:
    voice, table = view.voice, view.game.table
    worn = [view.box.gear[item.card] for item in knight.gear if item.equipped]
    slots = [card.slot for card in worn]
    items = cargo.item_slots(table, knight)
    has_fitting = any(view.box.gear[item.card].slot is Slot.FITTING for item in knight.gear)
    mounts = Stat.MOUNTS, slots.count(Slot.FITTING), cargo.mounts(table, knight)
    for name, used, most in (
        (Stat.HANDS, sum(card.hands for card in worn), cargo.hands(table, knight)),
        (Stat.ARMOUR, slots.count(Slot.ARMOUR), 1),
        (Stat.ITEM_SLOTS, slots.count(Slot.ITEM), items),
        *[mounts] * has_fitting,
        (Stat.CARGO, cargo.slots_used(table, knight), abilities.cargo(table, knight)),
    ):
        yield reading(term(voice, name), f"{used}/{most}", "short" if used > most else "")


def belongings(view: View, decision: decisions.ArrangeGear) -> Iterator[Content]:
    """The knight's gear, as equipped or in the cargo. A click moves a card to the other group."""
    voice, knight = view.voice, view.state.knights[decision.seat]
    drawn = {
        one.item: buttons.offered(view, one)
        for one in decision.options
        if not isinstance(one, Plain)
    }
    for barred in decision.barred:
        if isinstance(barred.option, Equip):
            drawn[barred.option.item] = buttons.refused(view, barred)
    for idea, name, equipped in (
        ("gear", voice._("Equipped"), True),
        ("cargo", voice._("In the cargo"), False),
    ):
        if items := [item for item in knight.gear if item.equipped == equipped]:
            yield h("h3.group", icon(idea), name)
            yield h("div.options", [drawn.get(item) or _settled(view, item) for item in items])


def _settled(view: View, item: Item) -> Html:
    card = cards.find(view.box, CardRef("gear", item.card))[1]
    words = (
        h("span.title", view.voice.text(card.name)),
        h("span.detail", view.voice._("Just moved")),
    )
    return h("div.option.settled", h("span.art", picture(card.icon)), h("span.words", words))
