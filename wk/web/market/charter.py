"""The ships on offer. Choosing one pays the fare that it shows, and casts off."""

from fractions import Fraction

from wk import odds
from wk.model import decisions
from wk.model.haul import Haul
from wk.model.keywords import Stat
from wk.model.options import Barred, TakeShip
from wk.model.scene import CardRef
from wk.model.state import Goods, Knight
from wk.odds import CharterOdds
from wk.rules.sea.charter import OVERSIZE_SURCHARGE
from wk.text import prompts
from wk.text.forms import goods_text
from wk.text.names import term
from wk.text.voice import Voice
from wk.web.market import prices
from wk.web.parts import cards
from wk.web.parts.controls import button
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, Html, h
from wk.web.scenes import casting, compose
from wk.web.table.stage import buttons
from wk.web.table.stage.odds import gauge, percent, reading
from wk.web.table.view import View

FEW_SHIPS = 2


def ships(view: View, decision: decisions.Charter) -> Content:
    voice, knight = view.voice, view.state.knights[decision.seat]
    held = h("span", voice._("Water in your cargo: {n}", n=knight.water))
    route = buttons.route_symbols(view, decision.route), view.table.uses_water and held
    back = h("span", "‹ ", aria_hidden="true"), voice._("Back")
    return (
        h(
            "div.charter",
            h("div", h("h2", prompts.question(voice, view.game, decision)), h("p", route)),
            button("option", back, "undo"),
        ),
        h(
            "div.berths.few" if len(decision.options) <= FEW_SHIPS else "div.berths",
            [_berth(view, decision, knight, option) for option in decision.options],
            [_refused(view, knight, barred) for barred in decision.barred],
        ),
        h(
            "p.small-print",
            voice._("The chances are of the route's dice. The sea card comes after."),
        ),
    )


def _berth(view: View, decision: decisions.Charter, knight: Knight, offer: TakeShip) -> Html:
    from wk.bots.planner import fare  # late, to keep the page's start short

    voice, goods = view.voice, fare(view.game, offer)
    chances = odds.charter(view.game, offer, goods)
    is_outward = decision.route.far_end(knight.space) in view.box.destinations
    face = (
        _heading(view, knight, offer),
        chances and _gauges(voice, chances),
        h(
            "span.fare",
            _paying(voice, goods),
            " ",
            is_outward and chances and _way_back(voice, chances),
        ),
        cards.rules(voice, CardRef("ship", offer.target)),
    )
    ship = voice.text(view.table.ship_card(offer.ship).name)
    change = voice._("Change the fare or your gear first: {ship}", ship=ship)
    label = icon("arrange"), voice._("Change")
    return h(
        "div.berth",
        buttons.answer(offer, (_picture(view, offer), h("span.words", face))),
        button("option.beside", label, "by-hand", offer.id, aria_label=change, title=change),
    )


def _refused(view: View, knight: Knight, barred: Barred[TakeShip]) -> Html:
    words = h("span.words", _heading(view, knight, barred.option), buttons.reason(view, barred))
    return h("div.berth", buttons.refusal(barred, (_picture(view, barred.option), words)))


def _picture(view: View, offer: TakeShip) -> Html:
    return h("span.mooring", compose.figure(casting.figure_of(view.table.ship_card(offer.ship))))


def _heading(view: View, knight: Knight, offer: TakeShip) -> Content:
    voice, card = view.voice, view.table.ship_card(offer.ship)
    _, hull, _ = cards.ship_numbers(voice, card, offer.ship.breaches)
    return h(
        "span.ship-head",
        h("span.title", voice.text(card.name)),
        " ",
        h("span.numbers", hull, h("small", term(voice, card.weight))),
        prices.tag(voice, offer.cost),
    ), _why_that_price(view, knight, offer)


def _why_that_price(view: View, knight: Knight, offer: TakeShip) -> Html | None:
    voice, changes = view.voice, [*prices.changes(view, knight, Stat.CHARTER_COST)]
    if offer.oversize:
        too_heavy = voice._("your vehicle is too heavy for any ship here")
        changes.insert(0, prices.change(OVERSIZE_SURCHARGE, too_heavy))
    printed = view.table.ship_card(offer.ship).cost
    if offer.cost == printed and not offer.oversize:
        return None
    return h("span.why-price", ", ".join([voice._("Usually {n}", n=printed), *changes]))


def _paying(voice: Voice, goods: tuple[Goods, ...]) -> Html:
    told = goods and voice._("You hand over {goods}.", goods=goods_text(voice, Haul.of(goods)))
    return h("b", told or voice._("You pay nothing."))


def _way_back(voice: Voice, chances: CharterOdds) -> Content:
    """The cheapest fare home, against what is left after paying for this ship."""
    if chances.way_back:
        return h("span.enough", voice._("You can still afford to sail back."))
    if chances.fare_back is None:
        return h("span.short", voice._("No ship would be free to bring you back."))
    sums = {"purse": chances.purse, "fare": chances.fare_back}
    told = voice._("That leaves goods worth {purse}, and sailing back costs {fare}.", **sums)
    return h("span.short", told)


def _gauges(voice: Voice, chances: CharterOdds) -> Html:
    least, most = chances.water or (0, 0)
    owed = f"{least}–{most}" if most > least else least
    risks = [(voice._("Sinks"), chances.sinks, chances.sinks_at_best)]
    if chances.water:
        risks.append((voice._("Dehydrates"), chances.dehydrates, chances.dehydrates_at_best))
    return h(
        "span",
        h(
            "span.gauges",
            chances.water and reading(voice._("Water owed"), (icon("water"), owed)),
            [gauge(voice, name, chance, "risk") for name, chance, _ in risks],
        ),
        _with_rerolls(voice, risks),
    )


def _with_rerolls(voice: Voice, risks: list[tuple[str, Fraction, Fraction]]) -> Html | None:
    lower = [f"{name} {percent(voice, best)}" for name, chance, best in risks if best != chance]
    return h("span.detail", f"{voice._('With rerolls')}: {' · '.join(lower)}") if lower else None
