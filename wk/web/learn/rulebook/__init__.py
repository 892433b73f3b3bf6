"""The rules in each language, read from the Markdown beside this file when first asked for.

A chapter is `# picture Title` and a rule is `## id Title`. A rule's `>` line holds other words
that players look for it by. `make catalogues` writes docs/rules.md from the English.
"""

import pkgutil
import re
from enum import StrEnum
from functools import cache
from typing import NamedTuple

RULE_ID = re.compile(r"\b[SVDBPAWML]\d\d?\b")
RULING = {"en": "**Ruling:**", "pl": "**Rozstrzygnięcie:**"}


class Source(StrEnum):
    RULEBOOK = "rulebook"
    BOTH = "both"
    RULING = "ruling"
    OWN = "own"


class Rule(NamedTuple):
    id: str
    title: str
    also: str
    blocks: tuple[str, ...]
    """Paragraphs, and list items that start with a dash."""
    source: Source
    chapter: str

    @property
    def is_numbered(self) -> bool:
        """The others explain the page, and no rule cites them."""
        return bool(RULE_ID.fullmatch(self.id))

    @property
    def text(self) -> str:
        return " ".join(self.blocks)

    @property
    def cites(self) -> list[str]:
        return list(dict.fromkeys(RULE_ID.findall(self.text)))


class Rulebook(NamedTuple):
    chapters: dict[str, str]
    """Titles, by the idea whose picture they bear."""
    rules: dict[str, Rule]

    def chapter(self, name: str) -> list[Rule]:
        return [rule for rule in self.rules.values() if rule.chapter == name]

    def related(self, rule: Rule) -> list[Rule]:
        """Those that it cites, and then those that cite it."""
        citing = [one.id for one in self.rules.values() if one.is_numbered and rule.id in one.cites]
        return [self.rules[name] for name in dict.fromkeys(rule.cites + citing)]


@cache
def rulebook(language: str) -> Rulebook:
    text = (pkgutil.get_data(__name__, f"{language}.md") or b"").decode()
    book, chapter = Rulebook({}, {}), ""
    for level, name, title, body in re.findall(r"(?ms)^(##?) (\S+) (.+?)$(.*?)(?=^#|\Z)", text):
        if level == "#":
            chapter, book.chapters[name] = name, title.strip()
            continue
        also, *blocks = (
            " ".join(one.split()) for one in re.split(r"\n\s*\n|\n(?=- )", body.strip())
        )
        source = _source(name, " ".join(blocks), RULING[language])
        book.rules[name] = Rule(name, title.strip(), also[2:], tuple(blocks), source, chapter)
    return book


def _source(name: str, text: str, ruling: str) -> Source:
    """The land rules are this edition's own, and the sea rules mark their rulings."""
    if name.startswith("L") or not RULE_ID.fullmatch(name):
        return Source.OWN
    if text.startswith(ruling):
        return Source.RULING
    return Source.BOTH if ruling in text else Source.RULEBOOK
