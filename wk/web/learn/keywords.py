"""The game's keywords, as links to their rules wherever rules text is shown."""

import re
from functools import cache

from wk.text.languages import catalogue
from wk.text.voice import Voice
from wk.web.parts.controls import button
from wk.web.parts.markup import Content, Html, h, join


def keywords(language: str) -> dict[str, str]:
    """By rule, a regular expression for its keyword. Where two could match, the earlier does."""
    messages = catalogue(language)
    return {
        "A4": messages.pgettext("keyword pattern", r"Aquatic tokens?"),
        "A1": messages.pgettext("keyword pattern", r"Aquatic"),
        "B1": messages.pgettext("keyword pattern", r"breach(?:es|ed)?"),
        "B4": messages.pgettext("keyword pattern", r"Lost"),
        "D2": messages.pgettext("keyword pattern", r"sea di(?:e|ce)"),
        "L9": messages.pgettext("keyword pattern", r"threat tokens?"),
        "L17": messages.pgettext("keyword pattern", r"botch(?:es)?"),
        "L18": messages.pgettext("keyword pattern", r"push(?:es|ing)?"),
        "L22": messages.pgettext("keyword pattern", r"boss(?:es)?"),
        "L23": messages.pgettext("keyword pattern", r"Ambush|Armoured|Irradiating|Parley|Ramming"),
        "L24": messages.pgettext("keyword pattern", r"contamination|unconscious"),
        "L26": messages.pgettext("keyword pattern", r"Injur(?:y|ies)"),
        "L27": messages.pgettext("keyword pattern", r"wreck(?:ed)?"),
        "L34": messages.pgettext("keyword pattern", r"intents?"),
        "L37": messages.pgettext("keyword pattern", r"exchanges"),
        "L38": messages.pgettext("keyword pattern", r"to spare"),
        "P3": messages.pgettext("keyword pattern", r"Glance"),
        "V9": messages.pgettext("keyword pattern", r"hindrances?"),
        "W10": messages.pgettext("keyword pattern", r"Dehydrat(?:ion|ed)"),
    }


@cache
def _pattern(language: str) -> re.Pattern[str]:
    """Matches the language's keywords. A capitalised one, such as Lost, needs its capital."""
    named = (
        f"(?P<{rule}>{words if words[0].isupper() else f'(?i:{words})'})"
        for rule, words in keywords(language).items()
    )
    return re.compile(rf"\b(?:{'|'.join(named)})\b")


def rule_for(keyword: str, language: str) -> str | None:
    found = re.fullmatch(_pattern(language).pattern, keyword.strip(), re.IGNORECASE)
    return found.lastgroup if found else None


def link(text: Content, rule: str) -> Html:
    return button("keyword", text, "learn.rules", rule)


def link_at(text: str, done: int, word: re.Match[str], rule: str) -> tuple[str, Html, int]:
    """The text from `done` up to a word, the word as a link, and where the text goes on.

    A line may break on either side of a button, so the link takes its punctuation with it.
    """
    before = text[done : word.start()]
    opening = before[len(before.rstrip("(„“")) :]
    end = len(text) - len(text[word.end() :].lstrip(".,;:!?)”"))
    whole = h("span.unbroken", opening, link(word[0], rule), text[word.end() : end])
    return before.removesuffix(opening), whole, end


def linked(voice: Voice, text: str) -> Html:
    """Plain text with the first of each keyword as a link. It can't stand inside a button."""
    parts: list[Content] = []
    done, seen = 0, set()
    for found in _pattern(voice.language).finditer(text):
        if found[0] not in seen and found.lastgroup:
            seen.add(found[0])
            before, whole, done = link_at(text, done, found, found.lastgroup)
            parts += [before, whole]
    return join([parts, text[done:]])
