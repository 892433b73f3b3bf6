"""The rules in each language, read from the Markdown beside this file when first asked for.

A chapter is `# icon Title` and a rule is `## id Title`. A rule's `>` line holds other words
that players look for it by. `make catalogues` writes docs/rules.md from the English.
"""

import re
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wk.model.terms import ENGLISH

RULE_ID = re.compile(r"\b[SVDBPAWML]\d\d?\b")
RULING = "**Ruling:**"


class Provenance(StrEnum):
    RULEBOOK = "rulebook"
    BOTH = "both"
    RULING = "ruling"
    OWN = "own"


class Rule(NamedTuple):
    id: str
    title: str
    also: str
    """Other words that a search finds it by."""
    blocks: tuple[str, ...]
    """Paragraphs, and list items that start with a dash."""
    source: Provenance
    chapter: str

    @property
    def is_numbered(self) -> bool:
        """Whether it is a rule of the game. An entry with no number explains the page."""
        return bool(RULE_ID.fullmatch(self.id))

    @property
    def text(self) -> str:
        return " ".join(self.blocks)

    @property
    def cites(self) -> list[str]:
        return list(dict.fromkeys(RULE_ID.findall(self.text)))


class Rulebook(NamedTuple):
    chapters: dict[str, str]
    """Each chapter's title, by its name, which is also the name of its icon."""
    rules: dict[str, Rule]

    def chapter(self, name: str) -> list[Rule]:
        return [rule for rule in self.rules.values() if rule.chapter == name]

    def related(self, rule: Rule) -> list[Rule]:
        """The rules that this one cites, and then the rules that cite it."""
        citing = [one.id for one in self.rules.values() if one.is_numbered and rule.id in one.cites]
        names = dict.fromkeys(rule.cites + citing)
        return [self.rules[name] for name in names if name in self.rules]


@cache
def rulebook(language: str) -> Rulebook:
    """The English book, with each chapter and rule that the language's file gives in its place."""
    given = _sections(language)
    book, chapter = Rulebook({}, {}), ""
    for heading, english in _sections(ENGLISH).items():
        title, also, blocks = given.get(heading, english)
        level, name = heading.split()
        if level == "#":
            chapter, book.chapters[name] = name, title
        else:
            source = _source(name, " ".join(english.blocks))
            book.rules[name] = Rule(name, title, also, blocks, source, chapter)
    return book


class _Section(NamedTuple):
    title: str
    also: str
    blocks: tuple[str, ...]


def _sections(language: str) -> dict[str, _Section]:
    """The chapters and rules in a language's file, by how their headings start, as in "## V1"."""
    path = Path(__file__).with_name(f"{language}.md")
    text = path.read_text("utf-8-sig") if path.exists() else ""
    found = {}
    for name, title, body in re.findall(r"(?ms)^(##? \S+) (.+?)$(.*?)(?=^#|\Z)", text):
        blocks = [" ".join(one.split()) for one in re.split(r"\n\s*\n|\n(?=- )", body.strip())]
        also = blocks.pop(0).removeprefix(">").strip() if blocks[0].startswith(">") else ""
        found[name] = _Section(title.strip(), also, tuple(blocks))
    return found


def _source(name: str, text: str) -> Provenance:
    """The land rules are this edition's own, and the sea rules mark their rulings."""
    if name.startswith("L") or not RULE_ID.fullmatch(name):
        return Provenance.OWN
    if text.startswith(RULING):
        return Provenance.RULING
    return Provenance.BOTH if RULING in text else Provenance.RULEBOOK
