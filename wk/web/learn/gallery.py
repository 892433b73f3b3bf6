"""The card browser. Stories stay hidden until a player has met them."""

from collections.abc import Iterator
from functools import lru_cache

from wk.content import add_campaigns
from wk.model.box import Box
from wk.model.cards import Card
from wk.model.finales import Finale
from wk.model.scene import CardRef
from wk.model.state import CUTTER, PASSAGE
from wk.model.stories import DestinationCard, RandomEncounter
from wk.text.cards import card_lines
from wk.text.names import space_name
from wk.text.prompts import requirement
from wk.text.voice import Voice
from wk.web import dialogs
from wk.web.finale import reference as finale
from wk.web.learn.finds import key_of
from wk.web.learn.rulebook.words import folded
from wk.web.parts import cards
from wk.web.parts.controls import button, text_field
from wk.web.parts.markup import Content, Html, h

KINDS = [kind for kind in cards.KIND_NAMES if kind != "adventure"]
FILTERS = {kind: cards.KIND_NAMES[kind] for kind in KINDS} | cards.SORT_NAMES
PAGE = 24
LONGEST_QUERY = 200


class Gallery:
    def __init__(self) -> None:
        self.query = ""
        self.kind = ""
        self.shown = PAGE

    def search(self, query: str, kind: str) -> None:
        self.query, self.kind, self.shown = query[:LONGEST_QUERY], kind, PAGE

    def show_more(self) -> None:
        self.shown += PAGE

    def close_up(self, voice: Voice, card: str, met: set[str]) -> Html:
        """One card, named as `kind:id`."""
        kind, _, name = card.partition(":")
        face: Content
        try:
            face = inspected(voice, CardRef(kind, name), met)
        except KeyError:
            face = h("p", voice._("This game has no such card."))
        return dialogs.frame(voice, voice._("Card"), face, style="narrow")

    def frame(self, voice: Voice, met: set[str]) -> Html:
        add_campaigns(voice.box)
        found = self.matches(voice, met)
        kinds = [h("option", voice._("Every kind"), value="")] + [
            h("option", voice._(name), value=kind, selected=kind == self.kind)
            for kind, name in FILTERS.items()
        ]
        field = text_field(
            "query",
            voice._("Search names and rules"),
            type="search",
            value=self.query,
            id="card-query",
            maxlength=LONGEST_QUERY,
        )
        count = h("output", voice.ngettext("{n} card found", "{n} cards found", len(found)))
        more = button("option", voice._("Show more"), "learn.more")
        return dialogs.frame(
            voice,
            voice._("Cards"),
            h(
                "form.finder",
                field,
                h("select", kinds, name="kind", aria_label=voice._("Kind of card")),
                count,
                data_form="learn.filter",
                data_live=True,
                role="search",
            ),
            h(
                "div.leaf",
                h("div.gallery", [inspected(voice, card, met) for card in found[: self.shown]]),
                len(found) > self.shown and more,
                id=f"leaf-{hash((self.query, self.kind)) % 10**9}",
                tabindex=0,
            ),
            style="book.wide",
        )

    def matches(self, voice: Voice, met: set[str]) -> list[CardRef]:
        found = [
            card
            for card in _every_card(voice.box)
            if self.kind in ("", card.kind, cards.sort_of(cards.find(voice.box, card)[1]))
        ]
        for word in folded(self.query).split():
            found = [card for card in found if word in _searched(voice, card, met)]
        first = set(named(voice, self.query))
        return sorted(found, key=lambda card: card not in first)


def _searched(voice: Voice, reference: CardRef, met: set[str]) -> str:
    """The text that a search looks in: what is printed on a card, and its stories once met."""
    passages = _passages(voice, reference, cards.find(voice.box, reference)[1], met)
    return _folded_text(voice, reference, tuple(text for _, text in passages))


@lru_cache(maxsize=2048)
def _folded_text(voice: Voice, reference: CardRef, passages: tuple[str, ...]) -> str:
    card = cards.find(voice.box, reference)[1]
    words = [voice.text(card.name), *passages]
    if not _is_story(card) or cards.sort_of(card):
        words += [f"{line.lead} {line.text}" for line in card_lines(voice, card)]
        words += [voice.text(card.flavour)] if card.flavour else []
    words += [voice._("Aquatic")] if getattr(card, "aquatic", False) else []
    words += [space_name(voice, card.destination)] if isinstance(card, DestinationCard) else []
    return folded(" ".join(words))


def _every_card(box: Box) -> Iterator[CardRef]:
    for kind in KINDS:
        yield from (CardRef(kind, name) for name in box.shelf(kind))
        if kind == "ship":
            yield from (CardRef(kind, name) for name in (CUTTER, PASSAGE))


@lru_cache(maxsize=1)
def _names(voice: Voice, campaigns: int) -> dict[CardRef, str]:
    """A box takes in its campaign late, so their number is part of the cache's key."""
    return {
        card: " " + folded(voice.text(cards.find(voice.box, card)[1].name))
        for card in _every_card(voice.box)
    }


def named(voice: Voice, query: str) -> list[CardRef]:
    """The cards whose names have a word that starts with each word typed, shortest name first."""
    wanted, names = folded(query).split(), _names(voice, len(voice.box.campaigns))
    found = [card for card, name in names.items() if all(f" {word}" in name for word in wanted)]
    return sorted(found, key=lambda card: len(names[card])) if wanted else []


def inspected(voice: Voice, reference: CardRef, met: set[str]) -> Html:
    """A card's face, with as much of its stories as has been met."""
    card = cards.find(voice.box, reference)[1]
    if isinstance(card, Finale):
        lines = [*card_lines(voice, card), *finale.lines(voice, card)]
        return cards.face(voice, reference, cards.text(lines, voice), rules=False, credit=True)
    if not _is_story(card):
        return cards.face(voice, reference, credit=True)
    told: Content = [
        (lead and h("h4", lead), h("p.passage", text) if text else _unmet(voice))
        for lead, text in _passages(voice, reference, card, met)
    ]
    hint = cards.sort_of(card) and cards.text(card_lines(voice, card))
    return cards.face(voice, reference, hint, told or _unmet(voice), rules=False, credit=True)


def _unmet(voice: Voice) -> Html:
    return h("p.unmet", voice._("You haven't met this story yet."))


def _is_story(card: Card) -> bool:
    return isinstance(card, DestinationCard | RandomEncounter)


def _passages(
    voice: Voice, reference: CardRef, card: Card, met: set[str]
) -> Iterator[tuple[str, str]]:
    if key_of(*reference) not in met:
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
            is_met = key_of(*reference, choice.id) in met
            yield lead, voice.text(stories[choice.story].text) if is_met else ""
