"""The passages within a record, and the tokens by which the captain's log knows them.

A token is a hash of the passage's English and a hash of its place in the record. Either finds it,
so it survives being reworded or being moved, though not both at once.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import is_dataclass
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from wk.model.adventures import Afterword
from wk.model.box import KINDS, Box
from wk.model.conditions import When
from wk.model.effects import Choice, Remember, Say, Tell
from wk.model.stories import Deed, RandomEncounter, Story
from wk.model.terms import Text

HASH = 4
"""The hex digits in each half of a token."""


class Approach(NamedTuple):
    """How a part of a record is reached."""

    place: str = ""
    choices: tuple[Choice, ...] = ()
    conditions: tuple[When, ...] = ()


class KeyedPassage(NamedTuple):
    text: Text
    token: str


AT_THE_TOP = Approach()


def outline(
    part: object, way: Approach = AT_THE_TOP
) -> Iterator[tuple[Text | Tell | Remember, Approach]]:
    """What a record tells and remembers, in the order of its writing."""
    if isinstance(part, tuple):
        for one in part:
            yield from outline(one, way)
    elif isinstance(part, Say):
        yield part.say, way
    elif isinstance(part, Tell | Remember):
        yield part, way
    elif isinstance(part, Deed):
        yield from [(part.afterword, way)] if part.afterword else ()
    elif is_dataclass(part) and not isinstance(part, Text | When):
        place = f"{way.place}/{getattr(part, 'id', '')}"
        choices = (*way.choices, part) if isinstance(part, Choice) else way.choices
        when = getattr(part, "when", None)
        conditions = (*way.conditions, when) if when else way.conditions
        if isinstance(part, Story | RandomEncounter | Afterword):
            yield part.text, Approach(place, choices, conditions)
        for name, value in vars(part).items():
            if value and (isinstance(value, tuple) or is_dataclass(value)):
                met = way.conditions if name == "otherwise" else conditions
                yield from outline(value, Approach(f"{place}.{name}", choices, met))


def passages(box: Box, record: str) -> dict[str, KeyedPassage]:
    """The passages of whichever records have this id, by their English."""
    kinds = tuple(kind for kind in KINDS if record in box.shelf(kind))
    return _passages(box, record, kinds)


@lru_cache(maxsize=4096)
def _passages(box: Box, record: str, kinds: tuple[str, ...]) -> dict[str, KeyedPassage]:
    found: dict[str, KeyedPassage] = {}
    at_place: Counter[str] = Counter()
    for part, way in outline(tuple(box.shelf(kind)[record] for kind in kinds)):
        if isinstance(part, Text) and part.en not in found:
            at_place[way.place] += 1
            token = _hash(part.en) + _hash(f"{way.place}#{at_place[way.place]}")
            found[part.en] = KeyedPassage(part, token)
    return found


def _hash(words: str) -> str:
    return f"{crc32(words.encode(errors='replace')):08x}"[:HASH]


def named_by(box: Box, record: str, tokens: Collection[str]) -> set[str]:
    """The English of each of the record's passages that one of the tokens stands for."""
    known = passages(box, record).values()
    whole = {one.token: one for one in known}
    worded = {one.token[:HASH]: one for one in known}
    placed = {one.token[HASH:]: one for one in known}
    found = (whole.get(one) or worded.get(one[:HASH]) or placed.get(one[HASH:]) for one in tokens)
    return {one.text.en for one in found if one}
