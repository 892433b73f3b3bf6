"""The small pieces that the campaign's screens share."""

from collections.abc import Iterable

from wk.model.campaigns import Chapter
from wk.model.legacy import Legacy, Veteran
from wk.model.scene import CardRef
from wk.model.state import Setup
from wk.rules.play.settings import variant
from wk.text.names import card_name
from wk.text.voice import Voice
from wk.web.parts import cards
from wk.web.parts.controls import card_button
from wk.web.parts.icons import picture
from wk.web.parts.markup import Content, Html, h


def numbered(voice: Voice, number: int, chapter: str) -> str:
    return voice._("Chapter {n}: {name}", n=number, name=card_name(voice, "chapter", chapter))


def minutes(voice: Voice, chapter: Chapter) -> int:
    return variant(voice.box, Setup(chapter.adventure, ("",), options=chapter.options)).minutes


def chapter_facts(voice: Voice, chapter: Chapter) -> str:
    facts = [card_name(voice, "adventure", chapter.adventure)]
    facts.append(voice._("About {n} minutes", n=minutes(voice, chapter)))
    return " · ".join(facts + [voice._("The last chapter")] * (not chapter.next))


def chip(voice: Voice, card: CardRef, style: str = "", name: str = "") -> Html:
    printed = cards.find(voice.box, card)[1]
    face = picture(printed.icon), name or voice.text(printed.name)
    return card_button(f"chip.{style}", face, card)


def _row(name: str, chips: Iterable[Html]) -> Content:
    drawn = list(chips)
    return bool(drawn) and h("span.chips", h("small", name), " ", drawn)


def belongings(voice: Voice, veteran: Veteran) -> Content:
    scars = (chip(voice, CardRef("special", one), "harmful") for one in veteran.scars)
    upgrades = (chip(voice, CardRef("upgrade", one), "upgrade") for one in veteran.upgrades)
    return (
        _row(voice._("Scars"), scars),
        keepsake(voice, veteran.keepsake),
        _row(voice._("Growth"), upgrades),
    )


def keepsake(voice: Voice, card: str) -> Content:
    return bool(card) and _row(
        voice._("Keepsake"), [chip(voice, CardRef("special", card), "prize")]
    )


def buildings(voice: Voice, legacy: Legacy) -> Content:
    chips = (chip(voice, CardRef("building", one), "aquatic") for one in legacy.buildings)
    return _row(voice._("Built"), chips)
