"""The game's keywords, as links to their rules wherever rules text is shown."""

import re
from functools import cache, lru_cache

from wk.text.voice import Voice
from wk.web.parts.controls import command
from wk.web.parts.markup import Content, Html, h, join

# A rule, and its keyword in each language. Where two could match, the earlier does.
KEYWORDS = {
    "A4": {"en": r"Aquatic tokens?", "pl": r"żeton\w* Wodn\w+|Wodn\w+ żeton\w*"},
    "A1": {"en": r"Aquatic", "pl": r"Wodn\w+"},
    "B1": {"en": r"breach(?:es|ed)?", "pl": r"przebi(?:ci\w+|ć|t\w+)"},
    "B4": {"en": r"Lost", "pl": r"Zagubi\w+"},
    "D2": {"en": r"sea di(?:e|ce)", "pl": r"koś(?:ć|ci\w*|ćmi) morza"},
    "L9": {"en": r"threat tokens?", "pl": r"żeton\w* zagroże\w+"},
    "L17": {"en": r"botch(?:es)?", "pl": r"pech(?:a|em|u)?"},
    "L18": {"en": r"push(?:es|ing)?", "pl": r"fors(?:owa|uj)\w*"},
    "L22": {"en": r"boss(?:es)?", "pl": r"boss\w*"},
    "L23": {
        "en": r"Ambush|Armoured|Irradiating|Parley|Ramming",
        "pl": r"Zasadz\w+|Opancerzeni\w+|Radioaktywnoś\w+|Pertraktacj\w+|Taranowani\w+",
    },
    "L24": {"en": r"contamination|unconscious", "pl": r"skaże\w+|nieprzytomn\w+|przytomnoś\w+"},
    "L26": {"en": r"Injur(?:y|ies)", "pl": r"Uraz\w*"},
    "L27": {"en": r"wreck(?:ed)?", "pl": r"wrak\w*"},
    "P3": {"en": r"Glance", "pl": r"Rzu(?:t\w*|cie) oka"},
    "V9": {"en": r"hindrances?", "pl": r"utrudnie\w+"},
    "W10": {"en": r"Dehydrat(?:ion|ed)", "pl": r"Odwodni\w+"},
}


@cache
def _pattern(language: str) -> re.Pattern[str]:
    """Matches the language's keywords. A capitalised one, such as Lost, needs its capital."""
    named = (
        f"(?P<{rule}>{words if words[0].isupper() else f'(?i:{words})'})"
        for rule, words in ((rule, forms[language]) for rule, forms in KEYWORDS.items())
    )
    return re.compile(rf"\b(?:{'|'.join(named)})\b")


def rule_for(keyword: str, language: str) -> str | None:
    found = re.fullmatch(_pattern(language).pattern, keyword.strip(), re.IGNORECASE)
    return found.lastgroup if found else None


def link(text: Content, rule: str) -> Html:
    return h("button.keyword", text, type="button", **command("learn.rules", rule))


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
    return _linked(text, voice.language)


@lru_cache(maxsize=1024)
def _linked(text: str, language: str) -> Html:
    parts: list[Content] = []
    done, seen = 0, set()
    for found in _pattern(language).finditer(text):
        if found[0] not in seen and found.lastgroup:
            seen.add(found[0])
            before, whole, done = link_at(text, done, found, found.lastgroup)
            parts += [before, whole]
    return join([parts, text[done:]])
