"""Paying, bartering, trading and arranging: the goods in groups, and a running total."""

from collections.abc import Iterator

from wk.model.decisions import Decision
from wk.model.keywords import Stat
from wk.model.scene import CardRef
from wk.model.state import Item, Knight
from wk.model.terms import Slot
from wk.rules.knight import abilities, cargo, payment
from wk.rules.land.barter import Stall
from wk.text.log import goods_text
from wk.text.names import term
from wk.web.parts import cards
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h
from wk.web.table.stage import buttons
from wk.web.table.stage.odds import reading
from wk.web.table.view import View


def tally(view: View, decision: Decision) -> Html | None:
    voice, about = view.voice, decision.about
    match decision.kind:
        case "pay":
            figures = [
                reading(voice._("Price"), (icon("value"), about["price"])),
                reading(voice._("Paid"), about["price"] - about["owed"]),
                reading(voice._("Still owed"), about["owed"]),
            ]
        case "barter":
            figures = [
                reading(voice._("In the basket"), _basket(view, about["stall"]), "wide"),
                reading(voice._("Price"), (icon("value"), about["bill"])),
                reading(voice._("You can raise"), about["means"]),
            ]
        case "trade" | "consent":
            given, taken = (
                goods_text(voice, payment.itemise(about[side])) or voice._("nothing")
                for side in ("given", "taken")
            )
            figures = [
                reading(voice._("You give"), given, "wide"),
                reading(voice._("You get"), taken, "wide"),
            ]
        case "arrange" | "make-room":
            figures = list(_room(view, view.state.knights[decision.seat]))
        case _:
            return None
    return h("p.gauges.tally", figures)


def _basket(view: View, stall: Stall) -> str:
    basket = {**{kind.value: n for kind, n in stall.resources.items()}, "gear": stall.gear}
    return goods_text(view.voice, basket) or view.voice._("nothing")


def _room(view: View, knight: Knight) -> Iterator[Html]:
    voice, table = view.voice, view.game.table
    worn = [view.box.gear[item.card] for item in knight.gear if item.equipped]
    slots = [card.slot for card in worn]
    items = cargo.item_slots(table, knight)
    for name, used, room in (
        (Stat.HANDS, sum(card.hands for card in worn), cargo.hands(table, knight)),
        (Stat.ARMOUR, slots.count(Slot.ARMOUR), 1),
        (Stat.ITEM_SLOTS, slots.count(Slot.ITEM), items),
        (Stat.CARGO, cargo.slots_used(table, knight), abilities.cargo(table, knight)),
    ):
        yield reading(term(voice, name), f"{used}/{room}", "short" if used > room else "")


def belongings(view: View, decision: Decision) -> Iterator[Content]:
    """Every card, where it is now. A click moves it to the other group."""
    voice, knight = view.voice, view.state.knights[decision.seat]
    drawn = {one.option.subject: buttons.refused(view, one) for one in decision.barred}
    for option in decision.options:
        if option.subject:
            drawn[option.subject] = buttons.offered(view, option)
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
