"""The pending decision's options, as buttons."""

from collections.abc import Iterator

from wk.model import cards as printed
from wk.model.decisions import Barred, Decision, Option
from wk.model.terms import Hazard, Resource
from wk.rules import payment, voyage
from wk.rules.barter import Stall
from wk.rules.charter import Offer
from wk.text import prompts
from wk.text.log import goods_text
from wk.text.names import term
from wk.text.options import Label, label
from wk.text.rules_text import card_lines
from wk.web.parts import cards, dice
from wk.web.parts.icons import ICONS, icon, picture, stat
from wk.web.parts.markup import Content, Html, h
from wk.web.table.view import View

MAIN = ("continue", "roll", "suggested", "propose", "agree")
CLOSING = ("done", "end-turn", "cancel", "decline", "stay", "refuse")
REPEATABLE = ("buy", "give", "ask", "take", "repair")
"""Verbs whose option a player clicks several times running, on purpose."""
WHOLE_CARD = ("knight", "vehicle", "gear", "upgrade", "buy-gear", "ship", "equip", "leave")
COMPACT = (
    "explore",
    "camp",
    "city",
    "arrange",
    "buy",
    "stow",
    "trade",
    "dice",
    "reroll",
    "move",
    "voyage",
)
UNREMARKABLE = ("no-actions-left", "one-claim")


def choices(view: View, decision: Decision) -> Html:
    question = prompts.question(view.voice, view.game, decision)
    on_the_map = [option for option in decision.options if option.verb == "move"]
    buttons = [option for option in decision.options if option.verb != "move"]
    closing = [option for option in buttons if option.id in CLOSING]
    barred = [one for one in decision.barred if one.reason not in UNREMARKABLE]
    return h(
        f"div.choices.for-{decision.kind}",
        question and h("h2", question, _actions_left(view, decision)),
        _context(view, decision),
        h(
            "div.options",
            bool(on_the_map and decision.kind == "turn") and _drive_hint(view),
            [_button(view, decision, option) for option in buttons if option not in closing],
            [_barred(view, decision, one) for one in barred],
        ),
        h("div.closing", [_button(view, decision, option) for option in closing]),
        id="choices",
    )


def _actions_left(view: View, decision: Decision) -> Html | None:
    if decision.kind != "turn":
        return None
    left = decision.about["actions"]
    return h("small", view.voice.ngettext("{n} action left", "{n} actions left", left))


def _drive_hint(view: View) -> Html:
    """The page shows in it the cost of whichever hex is pointed at."""
    hint = view.voice._("To drive, choose a lit hex on the map.")
    return h("p.hint", icon("move"), h("span", hint, id="hint", data_idle=hint))


def _context(view: View, decision: Decision) -> Iterator[Html]:
    """The running totals of a barter or a trade."""
    voice, about = view.voice, decision.about
    nothing = voice._("nothing")
    if decision.kind == "barter":
        stall: Stall = about["stall"]
        basket = {**{kind.value: n for kind, n in stall.resources.items()}, "gear": stall.gear}
        goods = goods_text(voice, basket) or nothing
        yield h(
            "p.tally",
            h("span", voice._("Basket: {goods}", goods=goods)),
            h("b", voice._("Price {bill}; you can raise {means}", **about)),
        )
    elif decision.kind in ("trade", "consent"):
        given, taken = (
            goods_text(voice, payment.itemise(about[side])) for side in ("given", "taken")
        )
        yield h(
            "p.tally",
            h("span", voice._("You give: {goods}", goods=given or nothing)),
            h("span", voice._("You get: {goods}", goods=taken or nothing)),
        )


def _button(view: View, decision: Decision, option: Option) -> Html:
    only = len(decision.options) == 1 and decision.kind != "ship"
    main = (
        option.id in MAIN
        or only
        or (option.id == "done" and any(map(decision.about.get, ("bill", "sailing"))))
    )
    style = "main" if main else "compact" if option.verb in COMPACT else ""
    return h(
        f"button.option.{style}.to-{option.verb}",
        _face(view, decision, option),
        type="button",
        id=f"option-{option.id}",
        data_option=option.id,
        data_repeatable=option.verb in REPEATABLE,
    )


def _barred(view: View, decision: Decision, barred: Barred) -> Html:
    reason = h("span.reason", prompts.reason(view.voice, barred))
    style = "compact" if barred.option.verb in COMPACT else ""
    return h(f"div.option.barred.{style}", _face(view, decision, barred.option, reason))


def _face(view: View, decision: Decision, option: Option, reason: Html | None = None) -> Content:
    words = label(view.voice, view.game, decision, option)
    detail: Content = words.detail
    if option.verb == "voyage" and option.subject:
        symbols = [
            one for one in option.subject.symbols if one != Hazard.WATER or view.table.uses_water
        ]
        detail = h("span.symbols", [icon(one) for one in symbols], h("span.unseen", words.detail))
    elif option.verb in ("reroll", "dice") and decision.kind != "sea-dice":
        detail = h("span.dice", [dice.die(view.voice, one) for one in option.subject])
    elif reason and decision.kind == "turn":
        detail = None
    return _picture(view, option, words), h(
        "span.words",
        h("span.title", words.title),
        detail and h("span.detail", detail),
        _card_details(view, decision, option, words),
        reason,
    )


def _picture(view: View, option: Option, words: Label) -> Html | None:
    if words.card:
        return picture(cards.find(view.game.box, words.card)[1].icon)
    if option.verb == "plot":
        return picture(option.subject.icon)
    if option.verb == "path":
        return h(f"i.way.way-{view.options('path').index(option) % 4}")
    if option.target in tuple(Resource) or option.verb == "visit":
        return icon(option.target)
    return icon(option.verb) if option.verb in ICONS else None


def _card_details(view: View, decision: Decision, option: Option, words: Label) -> Content:
    voice = view.voice
    if option.verb == "fight" and option.subject:
        weapons = [view.game.box.gear[item.card].weapon for item in option.subject]
        attacks = [
            cards.attack(voice, one.attack, dice.swatches(voice, one.dice))
            for one in weapons
            if one
        ]
        return h("span.numbers", attacks)
    if not words.card or option.verb not in WHOLE_CARD:
        return None
    card = cards.find(view.game.box, words.card)[1]
    tags: list[Content] = [getattr(card, "aquatic", False) and cards.aquatic_tag(voice)]
    if isinstance(card, printed.Gear):
        tags.insert(0, h("span.tag", term(voice, card.slot)))
    numbers = cards.numbers(voice, card)
    if isinstance(card, printed.ShipCard):
        numbers = _charter_terms(view, decision, card, option.subject)
    flavour = (
        option.verb == "knight" and card.flavour and h("span.flavour", voice.text(card.flavour))
    )
    return (
        flavour or None,
        h("span.tags", numbers, tags),
        cards.text(card_lines(voice, card)),
    )


def _charter_terms(view: View, decision: Decision, card: printed.ShipCard, offer: Offer) -> Html:
    voice, knight = view.voice, view.game.state.knights[decision.seat]
    least, most = voyage.water_range(view.table, knight, decision.about["route"], card)
    owed = f"{least}–{most}" if most > least else str(least)
    weight, hull, _ = cards.ship_numbers(voice, card, offer.ship.breaches)
    thirst = h(
        f"span.stat.{'short' if least > knight.water else ''}",
        icon("water"),
        voice._("{owed} needed, {n} held", owed=owed, n=knight.water),
    )
    cost = stat("value", offer.cost, voice._("Charter cost"))
    return h("span.numbers", cost, weight, hull, view.table.uses_water and thirst)
