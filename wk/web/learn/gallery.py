"""The card browser. Stories stay hidden until a player has met them."""

from collections.abc import Iterable, Iterator
from unicodedata import combining, normalize

from wk.model.cards import Card
from wk.model.decisions import Event
from wk.model.scene import CardRef
from wk.model.stories import DestinationCard, RandomEncounter
from wk.text.names import space_name
from wk.text.prompts import requirement
from wk.text.rules_text import card_lines
from wk.text.voice import Voice
from wk.web import dialogs
from wk.web.parts import cards
from wk.web.parts.controls import command
from wk.web.parts.markup import Content, Html, h

KINDS = [kind for kind in cards.KIND_NAMES if kind != "adventure"]
PAGE = 48


def stories_met(journal: Iterable[Event]) -> Iterator[str]:
    for event in journal:
        card = event.data.get("card")
        if event.kind == "glance":
            yield f"destination-card:{card}"
        elif event.kind == "claimed":
            yield f"destination-card:{card}:{event.data.get('choice')}"
        elif event.kind == "encounter":
            yield f"encounter:{card}"


class Gallery:
    def __init__(self) -> None:
        self.query = ""
        self.kind = ""
        self.shown = PAGE
        self._words: dict[tuple[str, CardRef, int], str] = {}

    def search(self, query: str, kind: str) -> None:
        self.query, self.kind, self.shown = query, kind, PAGE

    def frame(self, voice: Voice, met: set[str]) -> Html:
        found = self.matches(voice, met)
        kinds = [h("option", voice._("Every kind"), value="")] + [
            h("option", voice._(cards.KIND_NAMES[kind]), value=kind, selected=kind == self.kind)
            for kind in KINDS
        ]
        field = h(
            "input",
            type="search",
            name="query",
            value=self.query,
            id="card-query",
            placeholder=voice._("Search names and rules"),
            aria_label=voice._("Search names and rules"),
            autocomplete="off",
        )
        count = h("output", voice.ngettext("{n} card found", "{n} cards found", len(found)))
        more = h("button.option", voice._("Show more"), type="button", **command("more"))
        return dialogs.frame(
            voice,
            voice._("Cards"),
            h(
                "form.search",
                field,
                h("select", kinds, name="kind", aria_label=voice._("Kind of card")),
                count,
                data_form="search",
            ),
            h("div.gallery", [inspected(voice, card, met) for card in found[: self.shown]]),
            len(found) > self.shown and more,
            style="wide",
        )

    def matches(self, voice: Voice, met: set[str]) -> list[CardRef]:
        wanted = _folded(self.query).split()
        every = [
            CardRef(kind, name)
            for kind in KINDS
            if self.kind in ("", kind)
            for name in voice.box.shelf(kind)
        ]
        if self.kind in ("", "ship"):
            every.append(CardRef("ship", voice.box.numbers.cutter.id))
        found = [
            card for card in every if all(word in self._text(voice, card, met) for word in wanted)
        ]

        def is_named(card: CardRef) -> bool:
            name = _folded(voice.text(cards.find(voice.box, card)[1].name))
            return all(word in name for word in wanted)

        return sorted(found, key=lambda card: not is_named(card))

    def _text(self, voice: Voice, reference: CardRef, met: set[str]) -> str:
        key = voice.language, reference, len(met)
        if key not in self._words:
            card = cards.find(voice.box, reference)[1]
            words = [voice.text(card.name)]
            if not _is_story(card):
                words += [f"{line.lead} {line.text}" for line in card_lines(voice, card)]
                words += [voice.text(card.flavour)] if card.flavour else []
            words += [voice._("Aquatic")] if getattr(card, "aquatic", False) else []
            words += (
                [space_name(voice, card.destination)] if isinstance(card, DestinationCard) else []
            )
            words += [text for _, text in _passages(voice, reference, card, met)]
            self._words[key] = _folded(" ".join(words))
        return self._words[key]


def inspected(voice: Voice, reference: CardRef, met: set[str]) -> Html:
    """A card's face, with as much of its stories as has been met."""
    card = cards.find(voice.box, reference)[1]
    if not _is_story(card):
        return cards.face(voice, reference)
    told: Content = [
        (lead and h("h4", lead), h("p.passage", text) if text else _unmet(voice))
        for lead, text in _passages(voice, reference, card, met)
    ]
    return cards.face(voice, reference, told or _unmet(voice), rules=False)


def _unmet(voice: Voice) -> Html:
    return h("p.unmet", voice._("You haven't met this story yet."))


def _is_story(card: Card) -> bool:
    return isinstance(card, DestinationCard | RandomEncounter)


def _passages(
    voice: Voice, reference: CardRef, card: Card, met: set[str]
) -> Iterator[tuple[str, str]]:
    key = f"{reference.kind}:{reference.id}"
    if key not in met:
        return
    if isinstance(card, RandomEncounter):
        yield "", voice.text(card.text)
    elif isinstance(card, DestinationCard):
        stories = voice.box.stories
        yield "", voice.text(card.description)
        yield voice._("The Glance"), voice.text(stories[card.glance].text)
        for choice in card.choices:
            lead = voice.text(choice.label)
            if choice.when:
                lead += f" ({requirement(voice, choice.when)})"
            yield (
                lead,
                voice.text(stories[choice.story].text) if f"{key}:{choice.id}" in met else "",
            )


def _folded(text: str) -> str:
    """Without case or accents, so that "zolw" finds "Żółwiowa tarcza"."""
    letters = normalize("NFD", text.lower().replace("ł", "l"))
    return "".join(letter for letter in letters if not combining(letter))
