"""What each option is called, and what it will cost or do."""

from dataclasses import asdict
from typing import NamedTuple

from wk.game import Game
from wk.model.amounts import Loot
from wk.model.board import Route
from wk.model.decisions import Decision, Option
from wk.model.scene import CardRef
from wk.model.state import Item
from wk.model.terms import Action, Hazard, Pile, Resource
from wk.rules.knight import payment, repairs
from wk.rules.land.paths import Path
from wk.text.log import PLACES, goods_text, knight_name
from wk.text.names import amount, card_name, space_name, term
from wk.text.previews import action_preview
from wk.text.rules_text import ability_text, choice_preview, loot_text
from wk.text.voice import N_, Voice

# By option id, or by "decision kind/option id" where the wording differs.
PLAIN = {
    "continue": N_("Continue"),
    "done": N_("Done"),
    "city/done": N_("Leave the city"),
    "camp/done": N_("Break camp"),
    "aquatic/done": N_("Place no more"),
    "end-turn": N_("End turn"),
    "arrange": N_("Arrange gear"),
    "roll": N_("Roll the dice"),
    "accept": N_("Keep the result"),
    "armour/accept": N_("Take the hit"),
    "decline": N_("Not now"),
    "stay": N_("Stay here"),
    "fight": N_("Fight"),
    "fight:none": N_("No weapon"),
    "drink": N_("Drink 1 water"),
    "free-water/drink": N_("Drink it now"),
    "free-water/take": N_("Keep it for later"),
    "repair": N_("Repair 1 damage"),
    "next": N_("Give it up and look further"),
    "leave-on-top": N_("Leave it on top"),
    "bury": N_("Put it at the bottom"),
    "propose": N_("Make the offer"),
    "cancel": N_("Call it off"),
    "agree": N_("Agree"),
    "refuse": N_("Refuse"),
    "token:knight": N_("On your knight"),
}
HINTS = {
    "camp": N_("Heal, repair, use Meds"),
    "city": N_("Market, Quack, Garage"),
    "explore": N_("Search this place for finds"),
    "drink": N_("One step back from Dehydration"),
    "token:knight": N_("You can strike unarmed and use upgrades"),
    "visit:market": N_("Barter for water, Fuel, Ammo, Meds and gear"),
    "visit:quack": N_("1 water and one treatment free; more at a price"),
    "visit:garage": N_("2 Repair points free; more at a price"),
}
DRY_HINTS = {
    "visit:market": N_("Barter for Fuel, Ammo, Meds and gear"),
    "visit:quack": N_("One treatment free; more at a price"),
}
WITH_A_THING = {
    "equip": N_("Equip: {thing}"),
    "stow": N_("Stow: {thing}"),
    "leave": N_("Leave behind: {thing}"),
    "break": N_("Break: {thing}"),
    "mend": N_("Mend: {thing}"),
    "token": N_("On: {thing}"),
    "trade/give": N_("Give: {thing}"),
    "ask": N_("Ask for: {thing}"),
}


class Label(NamedTuple):
    title: str
    detail: str = ""
    card: CardRef | None = None
    """The card that the option concerns."""


def label(voice: Voice, game: Game, decision: Decision, option: Option) -> Label:
    hint = voice._(HINTS[option.id]) if option.id in HINTS else ""
    if plain := PLAIN.get(f"{decision.kind}/{option.id}") or PLAIN.get(option.id):
        if option.id == "done" and "bill" in decision.about:
            plain = N_("Pay and leave") if decision.about["bill"] else N_("Leave")
        elif decision.about.get("sailing"):
            plain = N_("Cast off")
        return Label(voice._(plain), hint)
    if decision.kind == "turn" and option.id in tuple(Action):
        if option.id == Action.EXPLORE and option.subject and game.state.setup.water:
            cost = amount(voice, "water", 1)
            hint = voice._("Searching here again costs {cost}", cost=cost)
        return Label(term(voice, Action(option.id)), hint)
    if option.verb == "visit":
        if not game.state.setup.water and option.id in DRY_HINTS:
            hint = voice._(DRY_HINTS[option.id])
        return Label(voice._(PLACES[option.target]), hint)
    if isinstance(option.subject, Item | Resource):
        return _belonging(voice, game, decision, option)
    return (
        _card_choice(voice, option)
        or _story_choice(voice, game, option)
        or _exchange(voice, game, decision, option)
        or _other(voice, game, decision, option)
    )


def _belonging(voice: Voice, game: Game, decision: Decision, option: Option) -> Label:
    goods, card, details = option.subject, None, []
    if isinstance(goods, Item):
        card, thing = CardRef("gear", goods.card), card_name(voice, "gear", goods.card)
        if goods.broken and option.verb != "mend":
            details.append(voice._("Broken"))
    else:
        thing = term(voice, goods)
    if decision.kind == "pay":
        details.append(voice._("Value {n}", n=payment.worth(game.table, goods)))
    elif option.verb == "mend" and decision.kind != "mend":
        details.append(voice._("Repair points: {n}", n=repairs.points_needed(game.table, option)))
    line = WITH_A_THING.get(f"{decision.kind}/{option.verb}") or WITH_A_THING.get(option.verb)
    return Label(voice._(line, thing=thing) if line else thing, " · ".join(details), card)


def _card_choice(voice: Voice, option: Option) -> Label | None:
    kinds = {"buy-gear": "gear", "cure": "injury", "patch": "ship", "token": "upgrade"}
    kind = kinds.get(option.verb, option.verb)
    if kind not in ("knight", "vehicle", "gear", "ship", "upgrade", "injury", "task"):
        return None
    card = CardRef(kind, option.id.rpartition(":")[2])
    name = card_name(voice, *card)
    if option.verb == "cure" and option.subject:
        return Label(voice._("Be rid of: {thing}", thing=name), _price(voice, option.subject), card)
    return Label(name, "", card)


def _story_choice(voice: Voice, game: Game, option: Option) -> Label | None:
    subject = option.subject
    match option.verb:
        case "choose":
            preview = choice_preview(voice, subject, game.scene.in_story)
            return Label(voice.text(subject.label), preview)
        case "claim":
            return Label(voice.text(subject.label), voice._("Takes no action"))
        case "plot":
            return Label(voice.text(subject.label), action_preview(voice, subject))
        case "unblock":
            return Label(
                "–".join(space_name(voice, end) for end in subject.ends), route_text(voice, subject)
            )
        case "use":
            source, ability = subject
            known = source.id and source.kind != "boon"
            name = card_name(voice, source.kind, source.id) if known else voice._("Use it")
            card = CardRef(source.kind, source.id) if known else None
            return Label(name, ability_text(voice, ability), card)
    return None


def _exchange(voice: Voice, game: Game, decision: Decision, option: Option) -> Label | None:
    subject = option.subject
    match decision.kind, option.verb:
        case "pay", "suggested":
            goods = goods_text(voice, payment.itemise(subject))
            return Label(voice._("Pay {goods}", goods=goods), voice._("Suggested"))
        case "draft-vehicle", "suggested":
            things = [card_name(voice, "vehicle", subject.vehicle)]
            things += [card_name(voice, "gear", card) for card in subject.gear]
            supplies = loot_text(voice, Loot(**asdict(subject.supplies)))
            return Label(voice._("The usual kit"), f"{', '.join(things)}; {supplies}")
        case "barter", "buy":
            count, price = subject
            return Label(f"{term(voice, Resource(option.target))} ×{count}", _price(voice, price))
        case "barter", "swap":
            name = card_name(voice, "gear", option.target)
            return Label(voice._("Swap {thing} for an Aquatic card", thing=name))
        case _, "take":
            return Label(voice._("Take {goods}", goods=loot_text(voice, subject)))
        case _, "swap":
            goods = loot_text(voice, subject)
            return Label(voice._("Take {goods}", goods=goods), voice._("One swapped for water"))
        case _, "leave":
            return Label(voice._("Pour away {goods}", goods=amount(voice, "water", subject)))
        case _, "deck" if subject == Pile.GEAR and (named := decision.about.get("named")):
            return Label(card_name(voice, "gear", named), "", CardRef("gear", named))
        case _, "deck":
            return Label(term(voice, Pile(subject)))
        case _, "trade":
            other = knight_name(voice, game.state, subject.seat)
            return Label(voice._("Trade with {knight}", knight=other))
    return None


def _other(voice: Voice, game: Game, decision: Decision, option: Option) -> Label:
    subject = option.subject
    match decision.kind, option.verb:
        case _, "voyage":
            port = space_name(voice, option.target)
            return Label(voice._("Sail to {port}", port=port), route_text(voice, subject))
        case _, "move":
            ways = [path_text(voice, way) for way in subject]
            return Label(space_name(voice, option.target), voice.join_or(ways))
        case _, "path":
            hexes = voice.ngettext("{n} hex", "{n} hexes", len(subject.hexes))
            return Label(path_text(voice, subject), hexes)
        case _, "fight":
            return Label(voice.join(card_name(voice, "gear", item.card) for item in subject))
        case _, "parley":
            return Label(voice._("Talk"), voice._("Test Negotiation, difficulty {n}", n=subject))
        case "sea-dice", _:
            return Label(voice._("Roll again"), term(voice, subject))
        case _, "reroll" | "dice":
            return Label(voice._("Roll again"))
        case _, "push":
            cost = N_("Suffer 1 wound to roll up to two dice again")
            return Label(
                voice._("Push"), voice._(cost if subject else N_("Roll up to two dice again"))
            )
        case _, "heal" | "cleanse":
            line = N_("Heal wounds") if option.verb == "heal" else N_("Heal radiation")
            if decision.kind == "quack":
                return Label(voice._(line), _price(voice, subject))
            patient = knight_name(voice, game.state, subject.seat)
            return Label(voice._(line), f"{patient} · {amount(voice, 'meds', 1)}")
    raise LookupError(f"no label for '{option.id}' in a '{decision.kind}' decision")


def _price(voice: Voice, price: int) -> str:
    return voice._("Price {n}", n=price) if price else voice._("Free")


def route_text(voice: Voice, route: Route) -> str:
    counts = [(term(voice, hazard), route.count(hazard)) for hazard in Hazard]
    return ", ".join(f"{name} ×{count}" for name, count in counts if count)


def path_text(voice: Voice, path: Path) -> str:
    costs = {
        Resource.FUEL: path.fuel,
        Resource.WATER: path.water,
        Hazard.RADIATION: path.radiation,
        Hazard.CONTAMINATION: path.contamination,
        Hazard.THREAT: path.threats,
    }
    named = [f"{term(voice, thing)} ×{count}" for thing, count in costs.items() if count]
    return ", ".join(named) or voice._("Free")
