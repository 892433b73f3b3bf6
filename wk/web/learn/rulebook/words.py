"""Words as a search compares them: without case, accents or endings.

Snowball's stemmers need their accents, which people on phones leave out.
"""

import re
from functools import cache, lru_cache
from unicodedata import combining, normalize

from wk.text.languages import catalogue

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")


@cache
def fillers(language: str) -> frozenset[str]:
    """The words of a question that say nothing about its topic."""
    words = catalogue(language).pgettext(
        "words that a search ignores",
        "a an the i my me we our you your it its is are am be been was do does did can could may "
        "must should would will to of on in at for from with by as and or if that this these what "
        "when which how why there any get have has happen happens mean means work works rule rules "
        "still while about i'm it's what's",
    )
    return frozenset(folded(words).split())


def folded(text: str) -> str:
    """Drop capitals and accents, so that "zolw" finds "Żółwiowa tarcza"."""
    text = text.lower().replace("ł", "l").replace("’", "'")
    if text.isascii():
        return text
    return "".join(letter for letter in normalize("NFD", text) if not combining(letter))


@lru_cache(maxsize=4096)
def stem(word: str, language: str) -> str:
    endings = catalogue(language).pgettext(
        "patterns that a search cuts from each word, in turn",
        "(?<=...)(?:'s|ies|ied|ing|ion|ed|es|s|e|y)$",
    )
    root = folded(word)
    for pattern in endings.split():
        root = re.sub(pattern, "", root, count=1)
    return root
