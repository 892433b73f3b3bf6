"""Writes docs/rules.md from the rules that the page shows."""

from pathlib import Path

from wk.model.terms import ENGLISH
from wk.web.learn.rulebook import Provenance, rulebook

PAGE = Path(__file__).parents[4] / "docs" / "rules.md"
SOURCES = {
    Provenance.RULEBOOK: "Rulebook",
    Provenance.BOTH: "Rulebook, with a ruling",
    Provenance.RULING: "Ruling",
    Provenance.OWN: "Own",
}
PREFACE = """\
# Rules

These are the rules as this edition plays them. The code, the tests and the game's log cite them by
id, and ids never change. This page is written from `wk/web/learn/rulebook/en.md`, which the game's
[rules reference](learning.md) shows too: edit that and `pl.md`, then run `make catalogues`.

The sea rules follow the rulebook of *Waste Knights: Beyond the Horizon*. **The land rules and every
number are this edition's own**, as it was made without the base game's rulebook or the printed
cards and boards. The exceptions are the few counts that the rulebook itself states, such as the 12
water markers. The values of cards, ships, routes and dice are in the [content](content.md).

| Source | Means |
|---|---|
| Rulebook | The expansion's rulebook lays it down. |
| Ruling | This edition decides, as the rulebook is silent or an icon in it couldn't be read. |
| Rulebook, with a ruling | The text after **Ruling:** or **Own:** is this edition's. |
| Own | All of it is this edition's. |
"""


def manual() -> str:
    book, parts = rulebook(ENGLISH), [PREFACE]
    for chapter, title in book.chapters.items():
        rows = [
            f"| {rule.id} | **{rule.title}**<br>{'<br>'.join(rule.blocks)} "
            f"| {SOURCES[rule.source]} |\n"
            for rule in book.chapter(chapter)
            if rule.is_numbered
        ]
        if rows:
            parts.append(f"## {title}\n\n| Id | Rule | Source |\n|---|---|---|\n{''.join(rows)}")
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(manual(), "utf-8", newline="\n")
