"""List the cards, knights, places and adventures in the box."""

import argparse
import json
from collections import Counter

from wk.content import shipped_box

LISTED = (
    "adventure",
    "knight",
    "vehicle",
    "personal-upgrade",
    "general-upgrade",
    "ship",
    "sea",
    "wasteland",
    "exploration",
    "gear",
    "special",
    "injury",
    "dehydration",
    "threat",
    "destination",
    "destination-card",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="every card, instead of the counts")


def run(args: argparse.Namespace) -> int:
    cards = [(kind, card) for kind in LISTED for card in shipped_box().shelf(kind).values()]
    if args.json:
        listing = [
            {"kind": kind, "id": card.id, "name": card.name.by_language, "copies": card.copies}
            for kind, card in cards
        ]
        print(json.dumps(listing, indent=1))
        return 0

    from rich.console import Console
    from rich.table import Column, Table

    designs = Counter(kind for kind, _ in cards)
    copies = Counter(kind for kind, card in cards for _ in range(card.copies))
    table = Table("Kind", Column("Designs", justify="right"), Column("Cards", justify="right"))
    for kind in LISTED:
        table.add_row(kind, str(designs[kind]), str(copies[kind]))
    Console().print(table)
    return 0
