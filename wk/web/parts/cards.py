"""The faces of cards and sheets."""

import re
from collections.abc import Iterator
from functools import lru_cache

from wk.model import cards
from wk.model.adventures import Adventure
from wk.model.board import Destination
from wk.model.box import Box
from wk.model.effects import Enemy
from wk.model.keywords import Stat
from wk.model.scene import CardRef
from wk.model.state import CUTTER, PASSAGE
from wk.model.stories import DestinationCard, RandomEncounter
from wk.model.terms import Range, Skill, Slot
from wk.text.cards import card_lines
from wk.text.names import space_name, term
from wk.text.passages import Line
from wk.text.voice import N_, Voice
from wk.web.learn.keywords import linked
from wk.web.parts import builds
from wk.web.parts.dice import swatches
from wk.web.parts.icons import icon, picture, pips, stat
from wk.web.parts.markup import Content, Html, h

KIND_NAMES = {
    "knight": N_("Knight"),
    "vehicle": N_("Vehicle"),
    "personal-upgrade": N_("Personal upgrade"),
    "general-upgrade": N_("General upgrade"),
    "ship": N_("Ship"),
    "sea": N_("Sea card"),
    "wasteland": N_("Wasteland card"),
    "exploration": N_("Exploration card"),
    "gear": N_("Gear"),
    "special": N_("Special card"),
    "injury": N_("Injury"),
    "dehydration": N_("Dehydration"),
    "threat": N_("Threat token"),
    "marker": N_("Marker"),
    "destination": N_("Destination"),
    "destination-card": N_("Destination card"),
    "encounter": N_("Encounter"),
    "adventure": N_("Adventure"),
    "figure": N_("Figure"),
    "task": N_("Task"),
    "finale": N_("Finale"),
    "campaign": N_("Campaign"),
    "chapter": N_("Chapter"),
    "building": N_("Building"),
}
SORT_NAMES = {
    "rumour": N_("Rumour"),
    "landmark": N_("Landmark"),
    "townsperson": N_("Townsperson"),
    "quest": N_("Quest"),
    "fitting": N_("Fitting"),
}
"""Encounters and gear that a player thinks of as kinds of their own."""


def sort_of(card: cards.Card) -> str:
    """The card's key in `SORT_NAMES`, or ""."""
    if isinstance(card, RandomEncounter):
        sorts = {"rumour": card.rumour, "landmark": card.landmark, "townsperson": card.city}
        return "quest" if card.quest else next((sort for sort in sorts if sorts[sort]), "")
    return "fitting" if isinstance(card, cards.Gear) and card.slot is Slot.FITTING else ""


def find(box: Box, reference: CardRef) -> tuple[str, cards.Card]:
    """A card and its exact kind. Raises KeyError if there is none."""
    kind, name = reference
    if kind == "ship":
        return kind, ship(box, name)
    if kind == "upgrade":
        kind = "personal-upgrade" if name in box.personal_upgrades else "general-upgrade"
    return kind, box.shelf(kind)[name]


def ship(box: Box, name: str) -> cards.ShipCard:
    return {CUTTER: box.numbers.cutter, PASSAGE: box.numbers.passage}.get(name) or box.ships[name]


@lru_cache(maxsize=256)
def rules(voice: Voice, reference: CardRef) -> Html:
    return text(card_lines(voice, find(voice.box, reference)[1]))


def passage(words: str, *, aloud: bool = False) -> Html:
    """A story, in paragraphs. With `aloud`, the button for reading aloud reads it."""
    paragraphs = [h("p", paragraph) for paragraph in words.split("\n") if paragraph]
    tag = "div.passage.set-out" if _is_set_out(words) else "div.passage"
    return h(tag, paragraphs, data_aloud=aloud)


def _is_set_out(words: str) -> bool:
    """Whether a passage opens as a log, a script, a form or a letter does, and takes no initial."""
    is_in_capitals = words[:2].isalpha() and words[:2].isupper()
    return is_in_capitals or bool(re.match(r"[\d(]|.*,\n", words))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "±0"


def face(
    voice: Voice, reference: CardRef, *body: Content, rules: bool = True, credit: bool = False
) -> Html:
    """A whole card. `body` stands under its heading, and `rules` adds its printed text.

    With `credit`, a card that has its name from the printed game says so.
    """
    kind, card = find(voice.box, reference)
    return h(
        f"article.card.kind-{kind}",
        heading(card.icon, voice.text(card.name), _subtitle(voice, kind, card)),
        h("div.card-body", body, rules and _printed(voice, card)),
        credit
        and card.printed
        and h("footer", voice._("The name is the printed game's; the rest is this edition's own.")),
        data_card=f"{kind}:{card.id}",
    )


def _printed(voice: Voice, card: cards.Card) -> Content:
    lines = text(card_lines(voice, card), voice)
    return (
        flavour(voice, card),
        wording(voice, card),
        numbers(voice, card),
        lines,
        builds.about(voice, card),
    )


def heading(art: str, name: str, subtitle: Content) -> Html:
    return h("header", h("span.art", picture(art)), h("div", h("h3", name), h("p", subtitle)))


def aquatic_tag(voice: Voice) -> Html:
    return h("span.tag.aquatic", icon("aquatic"), voice._("Aquatic"))


def _subtitle(voice: Voice, kind: str, card: cards.Card) -> Content:
    words = [voice._(KIND_NAMES[kind])]
    match card:
        case cards.Challenge(enemy=Enemy() as enemy):
            words.append(term(voice, enemy.type))
        case cards.Gear():
            words.append(term(voice, card.slot))
        case cards.PersonalUpgrade():
            words.append(voice.text(voice.box.knights[card.knight].name))
        case cards.Special():
            words.append(str(card.number))
            words += [voice.text(voice.box.knights[card.knight].name)] if card.knight else []
        case RandomEncounter(quest=str(sheet)):
            words = [quest_stage(voice, card), voice.text(voice.box.knights[sheet].name)]
        case RandomEncounter() if sort := sort_of(card):
            words = [voice._(SORT_NAMES[sort])]
        case DestinationCard():
            words = [space_name(voice, card.destination)]
            words += [term(voice, card.terrain)] if card.terrain else []
        case Destination():
            words += [term(voice, card.terrain)] if card.terrain else []
            words += [voice._("City")] if card.city else []
    return " · ".join(words), getattr(card, "aquatic", False) and aquatic_tag(voice)


def quest_stage(voice: Voice, scene: RandomEncounter) -> str:
    """How far into its quest a scene is, as in "Quest 2/3"."""
    scenes = [one.id for one in voice.box.quests[scene.quest or ""]]
    return f"{voice._('Quest')} {scenes.index(scene.id) + 1}/{len(scenes)}"


def wording(voice: Voice, card: cards.Card) -> Html | None:
    """An adventure says what it is in its own words."""
    words = card.premise if isinstance(card, Adventure) else None
    return h("span.wording", voice.text(words)) if words else None


def flavour(voice: Voice, card: cards.Card) -> Html | None:
    return h("p.flavour", voice.text(card.flavour)) if card.flavour else None


def text(lines: list[Line], voice: Voice | None = None) -> Html:
    """A card's lines of rules. With a `voice` its keywords are links, so not for a button."""

    def words(plain: str) -> Content:
        return linked(voice, plain) if voice else plain

    def lead(line: Line) -> Content:
        colon = ":" if line.text and not line.lead.endswith(("!", "?", ".")) else ""
        return line.lead and (h("b", words(line.lead), colon), " ")

    return h(
        "span.rules",
        [h(f"span.depth-{min(line.depth, 3)}", lead(line), words(line.text)) for line in lines],
    )


def numbers(voice: Voice, card: cards.Card) -> Html | None:
    shown = list(_numbers(voice, card))
    return h("span.numbers", shown) if shown else None


def _numbers(voice: Voice, card: cards.Card) -> Iterator[Html]:
    match card:
        case cards.Gear():
            if card.weapon:
                yield attack(voice, card.weapon.attack, swatches(voice, card.weapon.dice))
            if card.armour:
                yield stat("armour", card.armour, term(voice, Stat.ARMOUR))
            yield stat("value", card.value, voice._("Barter value"))
            yield stat("repair", card.repair, voice._("Repair cost"))
        case cards.ShipCard():
            yield stat("value", card.cost, voice._("Charter cost"))
            yield from ship_numbers(voice, card, 0)
        case cards.Vehicle():
            yield stat("weight", term(voice, card.weight), voice._("Class"))
            for number in (Stat.SPEED, Stat.TANK, Stat.CARGO, Stat.DURABILITY):
                yield stat(number, getattr(card, number), term(voice, number))
        case cards.KnightSheet():
            for number in (Stat.HEALTH, Stat.RESISTANCE, Stat.REPAIR, Stat.EXPLORATION):
                yield stat(number, getattr(card, number), term(voice, number))
            yield skills(voice, card.id)
        case cards.Challenge(enemy=Enemy() as enemy):
            yield stat("health", enemy.health, term(voice, Stat.HEALTH))
            yield attack(voice, enemy.attack, swatches(voice, enemy.dice))


def attack(voice: Voice, reach: Range, dice: Html) -> Html:
    return h("span.stat", icon(reach), term(voice, reach), dice)


def ship_numbers(voice: Voice, card: cards.ShipCard, breaches: int) -> Iterator[Html]:
    yield stat("weight", term(voice, card.weight), voice._("Class"))
    yield h("span.stat", icon("hull"), pips(card.hull, ("breach", breaches), name=voice._("Hull")))
    yield stat("water", signed(card.speed), voice._("Water added to a route"))


@lru_cache(maxsize=16)
def skills(voice: Voice, knight: str) -> Html:
    pools = voice.box.knights[knight].skills
    rows = [
        h("span", icon(skill), h("span", term(voice, skill)), swatches(voice, pools[skill]))
        for skill in Skill
    ]
    return h("span.skills", rows)
