"""Finding cards that play alike, and passages that read alike."""

import re
from collections import defaultdict
from dataclasses import fields, is_dataclass
from itertools import combinations

from wk.model.box import KINDS
from wk.model.cards import Card
from wk.model.conditions import When
from wk.model.effects import Say
from wk.model.terms import Colour, Text
from wk.model.walk import walk

DRESSING = {"id", "name", "icon", "flavour", "text", "label", "description", "premise", "printed"}
DRAWINGS = {"scene", "figure"}
FILING = {"copies", "needs_water", "card", "knight", "number", "deck", "set", "destination"}
"""Where a card is kept, which changes nothing about what it does."""
FAMILIES = {"personal-upgrade": "upgrade", "general-upgrade": "upgrade", "wasteland": "sea"}
LONG_RUN = {"en": 8, "pl": 6}
"""Polish has no articles, and says as much in fewer words."""


def twins(box):
    """The groups of cards that differ only in name, picture, prose and numbers."""
    groups = defaultdict(list)
    for kind in KINDS:
        for card in box.shelf(kind).values():
            # A letter card only points to a scene, and a destination to its cards.
            points_on = kind in ("destination", "figure") or getattr(card, "encounter", "")
            if isinstance(card, Card) and not points_on:
                groups[FAMILIES.get(kind, kind), _shape(box, card)].append(card.id)
    return [ids for ids in groups.values() if len(ids) > 1]


def _shape(box, part):
    """Of a number only the sign is left, and of dice only that there are some."""
    if is_dataclass(part):
        left_out = DRESSING | FILING if isinstance(part, Card) else DRESSING
        if not isinstance(part, When):  # whose `figure` is a piece on the board
            left_out = left_out | DRAWINGS
        values = {one.name: getattr(part, one.name) for one in fields(part)}
        shapes = [
            (key, _shape(box, box.stories[value] if key in ("story", "glance") else value))
            for key, value in values.items()
            if value and key not in left_out | {"rewards"}
        ]
        return tuple((key, shape) for key, shape in shapes if shape != ())
    match part:
        case int():
            return part > 0
        case dict():
            return tuple((key, _shape(box, value)) for key, value in sorted(part.items()))
        case (Colour(), *_):
            return "dice"
        case tuple():
            shapes = (_shape(box, one) for one in part if not isinstance(one, Say))
            return tuple(sorted(shapes, key=repr))
    return part


def repeats(box, language):
    """Passages that are the same or share a long run of words, as (words, place, place)."""
    places = defaultdict(dict)
    for place, text in _passages(box):
        words = re.findall(r"\w+(?:['’]\w+)*", text.by_language[language].lower())
        size = min(LONG_RUN[language], len(words))
        for start in range(len(words) - size + 1):
            places[" ".join(words[start : start + size])][id(text)] = place
    first_runs = {}
    for run, found in places.items():
        for one, other in combinations(found, 2):
            first_runs.setdefault((one, other), (run, found[one], found[other]))
    return list(first_runs.values())


def _passages(box):
    """Names are left out, as a marker bears the name of the card that leaves it."""
    for kind in KINDS:
        for record in box.shelf(kind).values():
            names = {id(part.name) for part in walk(record, object) if _is_named(part)}
            names |= set(map(id, getattr(record, "landmarks", {}).values()))
            # A track's plural forms repeat one another.
            names |= set(map(id, walk(record, Text))) if kind == "track" else set()
            for text in walk(record, Text):
                if id(text) not in names:
                    yield f"{kind} {record.id}", text


def _is_named(part):
    return isinstance(getattr(part, "name", None), Text)
