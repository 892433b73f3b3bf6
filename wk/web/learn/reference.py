"""The rules reference: its front page, a chapter, a rule, or the answers to a question."""

import re
from collections.abc import Iterator
from itertools import groupby

from wk.game import Game
from wk.model.scene import CardRef
from wk.text.languages import languages
from wk.text.voice import N_, Voice
from wk.web import dialogs
from wk.web.learn import basics, gallery
from wk.web.learn.keywords import link_at
from wk.web.learn.rulebook import RULE_ID, Provenance, Rule, rulebook
from wk.web.learn.rulebook.search import search
from wk.web.learn.rulebook.words import WORD, stem
from wk.web.parts import cards
from wk.web.parts.controls import button, text_field
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h

QUESTION, CHAPTER = "?", "#"
"""The prefixes of a page's name.

A page is a rule's id, one of these followed by a text, or empty for the front. A chapter with no
name is the contents.
"""
LONGEST_QUESTION = 200
CARDS_NAMED = 4

SOURCES = {
    Provenance.RULEBOOK: N_("From the rulebook"),
    Provenance.BOTH: N_("Rulebook, with a ruling"),
    Provenance.RULING: N_("A ruling"),
    Provenance.OWN: N_("This edition's own"),
}
LEGEND = {
    Provenance.RULEBOOK: N_("The printed expansion lays it down; the wording is ours."),
    Provenance.RULING: N_("The rulebook is silent or couldn't be read, so this edition decides."),
    Provenance.OWN: N_("Made without the base game's rulebook, like all the land rules."),
}
EMPHASIS = re.compile(r"(\*\*.+?\*\*|\*.+?\*)")


def frame(voice: Voice, page: str, game: Game | None, *, has_back: bool) -> Html:
    question = page[1:] if page.startswith(QUESTION) else ""
    field = text_field(
        "question",
        voice._("Search the rules"),
        type="search",
        value=question,
        id="rule-question",
        maxlength=LONGEST_QUESTION,
        placeholder=voice._("Ask, or type a keyword"),
    )
    back = button("option", voice._("Contents"), "learn.rules", CHAPTER, id="rules-back")
    if has_back:
        back = button("option", f"‹ {voice._('Back')}", "learn.back", id="rules-back")
    form = h("form.finder", back, field, data_form="learn.search", data_live=True, role="search")
    status, body = _page(voice, page, game)
    # A new id for each page, so that it is read from its top.
    leaf = h("div.leaf", body, id=f"leaf-{hash(page) % 10**9}", tabindex=0, data_landing=True)
    told = h("p.unseen", status, id="rules-status", role="status")
    return dialogs.frame(voice, voice._("Rules"), form, told, leaf, style="book")


def _page(voice: Voice, page: str, game: Game | None) -> tuple[str, Content]:
    """What to announce, and what to show."""
    book = rulebook(voice.language)
    if page.startswith(QUESTION):
        return _answers(voice, page[1:])
    if page.startswith(CHAPTER) and (title := book.chapters.get(page[1:])):
        rules = [_rule(voice, rule, "h4") for rule in book.chapter(page[1:])]
        return title, (h("h3.part", icon(page[1:]), title), rules)
    if rule := book.rules.get(page):
        related = [_rule(voice, one, "h4") for one in book.related(rule)]
        return rule.title, (
            _rule(voice, rule, "h3", style="chosen"),
            _chapter_button(voice, rule.chapter),
            related and (h("h3.part", voice._("Related rules")), related),
        )
    return "", _contents(voice) if page else _front(voice, game)


def _front(voice: Voice, game: Game | None) -> Content:
    return (
        basics.this_adventure(voice, game) if game and not game.mode else None,
        h("h3.part", voice._("How to play")),
        basics.how_to_play(voice),
        _contents(voice),
    )


def _contents(voice: Voice) -> Content:
    chapters = [_chapter_button(voice, name) for name in rulebook(voice.language).chapters]
    legend = [h("p", _badge(voice, one), " ", voice._(text)) for one, text in LEGEND.items()]
    heading = h("h3.part", voice._("All the rules"))
    return heading, h("div.chapters", chapters), h("div.legend", legend)


def _chapter_button(voice: Voice, name: str) -> Html:
    book = rulebook(voice.language)
    face = icon(name), h("span", book.chapters[name]), h("small", len(book.chapter(name)))
    return button("option.chapter", face, "learn.rules", CHAPTER + name)


def _answers(voice: Voice, question: str) -> tuple[str, Content]:
    found = search(question, voice.language)
    rules = rulebook(voice.language).rules
    for language in languages():  # a player may know a term only in another language
        if not found.rules and language != voice.language:
            elsewhere = search(question, language).rules
            found = found._replace(rules=[rules[one.id] for one in elsewhere])
    named = [_card_button(voice, card) for card in gallery.named(voice, question)[:CARDS_NAMED]]
    shown = [
        _rule(voice, rule, "h3", found.stems, "chosen" if rule is found.rules[0] else "")
        for rule in found.rules
    ]
    of_cards = named and h("div.named", h("span", voice._("Cards")), named)
    if not shown:
        status = voice._("No rule mentions that. Try another word, or look through the chapters.")
        return status, (of_cards, h("p", status), _contents(voice))
    return found.rules[0].title, (shown[0], of_cards, shown[1:])


def _card_button(voice: Voice, reference: CardRef) -> Html:
    card = cards.find(voice.box, reference)[1]
    name = voice.text(card.name)
    return button("option", (picture(card.icon), name), "learn.cards", name)


def _badge(voice: Voice, source: Provenance) -> Html:
    return h(f"span.source.is-{source}", voice._(SOURCES[source]))


def _rule(
    voice: Voice, rule: Rule, heading: str, marked: frozenset[str] = frozenset(), style: str = ""
) -> Html:
    def words(text: str) -> Content:
        return list(_prose(text, marked, voice.language))

    body = [
        h("ul", [h("li", words(one[2:])) for one in run])
        if is_list
        else [h("p", words(one)) for one in run]
        for is_list, run in groupby(rule.blocks, lambda block: block.startswith("- "))
    ]
    number = rule.is_numbered and h("span.rule-id", rule.id)
    title = h(heading, number, h("span", words(rule.title)))
    header = h("header", title, _badge(voice, rule.source))
    return h(f"article.rule.{style}", header, body, data_rule=rule.id)


def _prose(text: str, marked: frozenset[str], language: str) -> Iterator[Content]:
    for part in EMPHASIS.split(text):
        words = list(_words(part.strip("*"), marked, language))
        yield h("b" if part.startswith("**") else "i", words) if part.startswith("*") else words


def _words(text: str, marked: frozenset[str], language: str) -> Iterator[Content]:
    done = 0
    for word in (WORD if marked else RULE_ID).finditer(text):
        if RULE_ID.fullmatch(word[0]):
            before, whole, done = link_at(text, done, word, word[0])
            yield before, whole
        elif stem(word[0], language) in marked:
            yield text[done : word.start()], h("mark", word[0])
            done = word.end()
    yield text[done:]
