"""Draws an option as a button, and a barred option as a link to its rule."""

from dataclasses import replace
from functools import lru_cache

from wk import clicks
from wk.model import cards as printed
from wk.model import decisions
from wk.model import options as opt
from wk.model.board import Route
from wk.model.options import Barred, Option, Plain
from wk.model.scene import CardRef
from wk.model.terms import Resource
from wk.text import prompts
from wk.text.names import card_name, term
from wk.text.options import Label, label, route_text
from wk.text.voice import Voice
from wk.web.parts import builds, cards, dice
from wk.web.parts.controls import rule
from wk.web.parts.icons import ICONS, icon, picture
from wk.web.parts.markup import Content, Html, h, join
from wk.web.scenes import casting, compose
from wk.web.table.map import driving, goals, reach, routes, trips
from wk.web.table.stage import odds, party
from wk.web.table.view import View

REPEATABLE = (opt.Buy, opt.Give, opt.AskFor, opt.TakeResource)
"""Options that a player clicks several times running, on purpose."""
WHOLE_CARD = (opt.PickCard, opt.BuyGear, opt.Equip, opt.Stow, opt.Leave)


def answer(option: Option, face: Content, style: str = "") -> Html:
    return h(
        f"button.option.{style}.to-{option.verb}",
        face,
        type="button",
        id=f"option-{option.id}",
        data_option=option.id,
        data_repeatable=isinstance(option, REPEATABLE) or option is Plain.REPAIR,
    )


def refusal(barred: Barred[Option], face: Content, style: str = "") -> Html:
    return h(f"button.option.barred.{style}", face, type="button", **rule(barred.rule))


def reason(view: View, barred: Barred[Option]) -> Html:
    told = view.voice._("Rule {id}", id=barred.rule)
    return h("span.reason", prompts.reason(view.voice, barred), " ", h("span.link", told))


def offered(view: View, option: Option, style: str = "") -> Html:
    if view.advice and view.advice.button == option.id:
        style += ".advised"
    is_the_last = option is Plain.DONE and clicks.ends_the_turn(view.game)
    warning = is_the_last and h("span.detail", view.voice._("Ends your turn"))
    face = _face(view, option, warning, party.beside(view, option), odds.beside(view, option))
    return answer(option, face, style)


def refused(view: View, barred: Barred[Option], style: str = "") -> Html:
    return refusal(barred, _face(view, barred.option, reason(view, barred), barred=True), style)


def route_symbols(view: View, route: Route) -> Html:
    shown = Route(route.id, route.ends, routes.symbols(view, route))
    told = route_text(view.voice, shown) or view.voice._("Free")
    symbols = [icon(one) for one in shown.symbols]
    return h("span.symbols", symbols, role="img", aria_label=told, title=told)


def _face(view: View, option: Option, *below: Content, barred: bool = False) -> Content:
    decision = view.game.decision
    assert decision
    if isinstance(decision, decisions.Payment) and view.advice:
        decision = replace(decision, at_once=view.advice.basket)  # as `Session` will pay
    words = label(view.voice, view.game, decision, option)
    detail: Content = words.detail
    match option:
        case opt.SailTo(route=route):
            detail = route_symbols(view, route), not barred and trips.notes(view, option.target)
        case opt.PickRumour(space=space, listener=seat):
            start, hexes = view.state.knights[seat].space, view.box.land.hexes
            way = start in hexes and space in hexes and driving.heading(view.voice, start, space)
            detail = detail, way and (" ", h("b", f"({way})"))
        case opt.TakePath(path=path):
            detail = driving.way_line(view.voice, path)
        case opt.Reroll():
            detail = h("span.dice", [dice.die(view.voice, one) for one in option.dice])
        case _ if barred and isinstance(decision, decisions.NextAction):
            detail = None
    rank = goals.ranks(view).get(option.target) if isinstance(option, opt.SailTo) else None
    art, about = _picture(view, option, words), None
    if isinstance(decision, decisions.Homecoming) and words.card:
        from wk.web.campaign import stage  # late: it is fetched with the campaign

        art, about = stage.art(view.voice, words.card) or art, stage.about(view.voice, words.card)
    return art, h(
        "span.words",
        h("span.title", words.title, rank and (" ", goals.sign(view.voice, rank))),
        words.because and (" ", h("span.because", words.because)),
        detail and (" ", h("span.detail", detail)),
        about,
        _card_details(view, option, words),
        below,
    )


def _picture(view: View, option: Option, words: Label) -> Html | None:
    if words.card:
        card = cards.find(view.box, words.card)[1]
        bust = isinstance(card, printed.KnightSheet) and compose.portrait(card)
        is_drafted = isinstance(option, opt.PickKnight | opt.PickVehicle)
        if is_drafted and isinstance(card, printed.KnightSheet | printed.Vehicle):
            return h("span.art", bust, compose.figure(casting.figure_of(card)))
        return h("span.art", bust or picture(card.icon))
    if isinstance(option, opt.SailTo):
        port = view.box.destinations.get(option.target)
        return picture(port.icon) if port else icon("city")
    if isinstance(option, opt.TakePlotAction):
        return picture(option.action.icon)
    if isinstance(option, opt.PickRumour | opt.CallOn):
        return h("span.art", picture(view.box.encounters[option.target].icon))
    if isinstance(option, opt.PickSeat):
        return party.medallion(view, option.knight.seat)
    if option in (Plain.HELP, Plain.JOIN):
        return icon("trade")
    if isinstance(option, opt.TakePath):
        return h(f"i.way.way-{view.options(opt.TakePath).index(option) % reach.WAY_STYLES}")
    if isinstance(option, opt.SwapForWater):
        return icon("water")
    if option.target in tuple(Resource) or option in (Plain.MARKET, Plain.QUACK, Plain.GARAGE):
        return icon(option.target)
    return icon(option.verb) if option.verb in ICONS else None


def _card_details(view: View, option: Option, words: Label) -> Content:
    voice = view.voice
    if words.card and isinstance(option, opt.Pick):
        name = h("b", card_name(voice, *words.card))
        return h("span.reward", name, " ", cards.rules(voice, words.card))
    return (
        printed_details(voice, words.card)
        if words.card and isinstance(option, WHOLE_CARD)
        else None
    )


@lru_cache(maxsize=128)
def printed_details(voice: Voice, reference: CardRef) -> Html:
    """A card's numbers and rules, without its frame."""
    card = cards.find(voice.box, reference)[1]
    slot = isinstance(card, printed.Gear) and h("span.tag", term(voice, card.slot))
    is_general = isinstance(card, printed.GeneralUpgrade)
    general = is_general and h("span.tag", voice._(cards.KIND_NAMES["general-upgrade"]))
    aquatic = getattr(card, "aquatic", False) and cards.aquatic_tag(voice)
    flavour = reference.kind == "knight" and card.flavour
    return join(
        (
            h("span.flavour", voice.text(flavour)) if flavour else None,
            cards.wording(voice, card),
            h("span.tags", cards.numbers(voice, card), slot, general, aquatic),
            cards.rules(voice, reference),
            builds.about(voice, card),
        )
    )
