"""Packs for tests. In a faulty one, each line at fault ends in `#!`."""

from pathlib import Path
from textwrap import dedent

import pytest

from wk.content import shipped_box
from wk.content.faults import ContentError
from wk.packs.reading import read_pack

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = sorted((DOCS / "packs").glob("*.yaml"))
CARD = "sea: [{id: swell, name: Swell, event: [breach: 1]}]\n"


def read(text, file="mine.yaml"):
    return read_pack(text if isinstance(text, bytes) else dedent(text).encode(), file)


def faults(text):
    with pytest.raises(ContentError) as refusal:
        read(text)
    return [(where.line, cause) for where, cause in refusal.value.listed]


def marked(text):
    return [n for n, line in enumerate(text.splitlines(), 1) if line.endswith("#!")]


def only_sea_card(card):
    """A pack whose sea deck is just that card."""
    others = ", ".join(shipped_box().sea)
    return f"remove: {{sea: [{others}]}}\nsea: [{card}]\n"
