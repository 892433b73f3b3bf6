"""A barter: the wares on the stall, and the basket that is paid for at the end."""

from collections.abc import Iterator

from wk.model import decisions
from wk.model.haul import Haul
from wk.model.keywords import Stat
from wk.model.options import Buy, BuyGear, Option, Plain, SwapForAquatic
from wk.model.scene import CardRef
from wk.model.terms import Resource
from wk.rules.knight import payment
from wk.rules.land import barter
from wk.text.names import card_name, term
from wk.text.options import label, paying
from wk.web.market import prices
from wk.web.parts.controls import button
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h
from wk.web.table.stage import buttons
from wk.web.table.view import View

SHELF = Resource.WATER, Resource.FUEL, Resource.AMMO, Resource.MEDS
FEW_CARDS = 3


def wares(view: View, decision: decisions.Barter) -> Content:
    """Each ware keeps its place, whether it is on sale, too dear or in the basket."""
    voice, stall, knight = view.voice, decision.stall, view.state.knights[decision.seat]
    on_show = {one.id: one for one in (*decision.options, *(one.option for one in decision.barred))}
    goods = [ware for kind in SHELF if isinstance(ware := on_show.get(f"buy:{kind}"), Buy)]
    changes = ", ".join(prices.changes(view, knight, Stat.PRICES))
    rack = [_gear(view, decision, card) for card in sorted({*stall.offer, *stall.gear})]
    selling = voice._("There is no money: you sell your goods by paying with them.")
    discount = voice._("On the whole basket: {changes}", changes=changes)
    swapping = voice._("You may swap one card on sale for an Aquatic one, unseen.")
    return (
        h("h2", voice._("Market") if stall.market else voice._("Barter")),
        h("p.patter", selling, " ", changes and h("span.why-price", discount)),
        h("div.shelf", [_goods(view, decision, ware) for ware in goods]),
        bool(decision.all_of(SwapForAquatic)) and h("p.patter", swapping),
        h("div.rack.few" if len(rack) <= FEW_CARDS else "div.rack", rack),
    )


def _for_sale(
    view: View, decision: decisions.Barter, ware: Option, art: Html, *words: Content
) -> Html:
    if barred := next((one for one in decision.barred if one.option == ware), None):
        return buttons.refusal(barred, (art, h("span.words", words, buttons.reason(view, barred))))
    is_advised = view.advice and view.advice.button == ware.id
    return buttons.answer(ware, (art, h("span.words", words)), "advised" if is_advised else "")


def _goods(view: View, decision: decisions.Barter, ware: Buy) -> Html:
    voice, held = view.voice, view.state.knights[decision.seat].supplies[ware.resource]
    more = decision.stall.resources[ware.resource]
    return _for_sale(
        view,
        decision,
        ware,
        icon(ware.resource),
        h("span.title", term(voice, ware.resource), ware.count > 1 and f" ×{ware.count}"),
        prices.tag(voice, ware.price),
        h("span.detail", voice._("You hold {n}", n=held), more > 0 and (" ", h("b", f"+{more}"))),
    )


def _gear(view: View, decision: decisions.Barter, card: str) -> Html:
    voice, printed = view.voice, view.box.gear[card]
    ware, swap = BuyGear(card, printed.value), SwapForAquatic(card)
    art, name = h("span.art", picture(printed.icon)), h("span.title", voice.text(printed.name))
    details = buttons.printed_details(voice, CardRef("gear", card))
    if card in decision.stall.offer:
        sold = _for_sale(view, decision, ware, art, name, prices.tag(voice, ware.price), details)
    else:
        taken = h("span.words", name, h("span.price", "✓ ", voice._("In the basket")), details)
        sold = button("option.taken", (art, taken), "put-back", ware.id)
    told = label(voice, view.game, decision, swap).title
    swapping = (
        icon("aquatic"),
        h("span", voice._("Swap"), aria_hidden="true"),
        h("span.unseen", told),
    )
    return h(
        "div.ware", sold, swap in decision.options and buttons.answer(swap, swapping, "beside")
    )


def till(view: View, decision: decisions.Barter) -> Iterator[Content]:
    """The basket, and the buttons that pay for it."""
    voice = view.voice
    if not decision.bill:
        means = voice._("Your goods are worth {n}.", n=decision.means)
        empty = h("p.basket", voice._("The basket is empty."), " ", means)
        yield h("div.closing", empty, buttons.answer(Plain.DONE, h("span.words", voice._("Leave"))))
        return
    basket = [_purchase(view, decision, ware) for ware in barter.basket(decision.stall)]
    yield h("div.basket", basket, prices.tag(voice, decision.bill))
    by_hand = h("span.words", voice._("Choose what to sell"))
    yield h(
        "div.closing.till",
        button("option", by_hand, "by-hand", Plain.DONE.id),
        buttons.answer(Plain.DONE, _paying(view, decision), "main"),
    )


def _purchase(view: View, decision: decisions.Barter, ware: str) -> Html:
    voice, thing = view.voice, ware.partition(":")[2]
    if thing in decision.stall.gear:
        name = card_name(voice, "gear", thing)
        face = picture(view.box.gear[thing].icon), h("span", name), h("b", "−")
    else:
        count = f"×{decision.stall.resources[Resource(thing)]}"
        name = f"{term(voice, Resource(thing))} {count}"
        face = icon(thing), h("span", count), h("b", "−")
    told = voice._("Put back: {thing}", thing=name)
    return button(
        "option", face, "put-back", ware, aria_label=told, title=told, data_repeatable=True
    )


def _paying(view: View, decision: decisions.Barter) -> Html:
    from wk.bots.planner import payments  # late, to keep the page's start short

    voice, knight, stall = view.voice, view.state.knights[decision.seat], decision.stall
    water = barter.water_accepted(knight, stall)
    goods = payments.baskets(view.game, knight, decision.bill, water, stall)[0].basket
    worth = sum(payment.worth(view.table, one) for one in goods)
    no_change = voice._("That is worth {n}, and there is no change.", n=worth)
    return h(
        "span.words",
        h("span.title", paying(voice, Haul.of(goods))),
        worth > decision.bill and h("span.detail", no_change),
    )
