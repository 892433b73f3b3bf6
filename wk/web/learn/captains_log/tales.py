"""Every passage in a box, gathered into tales: a scene with the stories that it leads to."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from wk.model.box import KINDS, Box
from wk.model.cards import Card
from wk.model.conditions import When
from wk.model.effects import Choice, Remember, Tell
from wk.model.stories import DestinationCard, RandomEncounter, Story
from wk.model.terms import Text
from wk.web.learn.captains_log.endings import reach
from wk.web.learn.passages import Approach, outline

PLOTS = ("adventure", "task", "finale", "campaign", "chapter", "building")
"""These tell many stories that have nothing to do with each other, so each is a tale by itself."""


class Telling(NamedTuple):
    """A passage, with the choices that lead to it and the deeds that it answers."""

    text: Text
    choices: tuple[Choice, ...]
    deeds: frozenset[str]

    @property
    def key(self) -> tuple[str, str]:
        return self.text.record, self.text.en


@dataclass(eq=False)
class Tale:
    record: Any
    home: Card | None = None
    """The destination card, encounter, adventure or campaign that it is found in."""
    lines: list[Telling] = field(default_factory=list)
    remembers: set[str] = field(default_factory=set)


class Tales(NamedTuple):
    all: list[Tale]
    of_story: dict[str, Tale]
    of_encounter: dict[str, Tale]
    shared: set[str]
    """The stories that more than one tale leads to."""


def tales(box: Box) -> Tales:
    return _tales(box, len(box.campaigns))


@lru_cache(maxsize=2)
def _tales(box: Box, campaigns: int) -> Tales:
    """A box takes in its campaign late, so their number is part of the cache's key."""
    cards = [(kind, one) for kind in KINDS if kind != "deed" for one in box.shelf(kind).values()]
    outlines = {id(record): [*outline(record)] for _, record in cards}
    told: dict[bool, set[str]] = {True: set(), False: set()}
    for kind, record in cards:
        told[kind in PLOTS] |= {
            one.story for one, _ in outlines[id(record)] if isinstance(one, Tell)
        }
    at_destinations = dict(_at_destinations(box))
    first = told[True] | {*_openings(box), *at_destinations} | (box.stories.keys() - told[False])
    plots = [*box.adventures.values(), *box.campaigns.values()]

    found: list[Tale] = []
    for kind, record in cards:
        if not outlines[id(record)] or (kind == "story" and record.id not in first):
            continue
        home, when = (
            at_destinations.get(record.id, (None, None)) if kind == "story" else (None,) * 2
        )
        owners = (one for one in plots if record.id in reach(box, one.id).records)
        tale = Tale(record, record if kind == "encounter" else home or next(owners, None))
        _gather(box, tale, outlines, set(first), Approach(conditions=(when,) if when else ()))
        found += [tale] * bool(tale.lines)
    uses = Counter(name for one in found for name in {line.text.record for line in one.lines})
    return Tales(
        found,
        {one.record.id: one for one in found if isinstance(one.record, Story)},
        {one.record.id: one for one in found if isinstance(one.record, RandomEncounter)},
        {name for name, count in uses.items() if count > 1},
    )


def _at_destinations(box: Box) -> Iterator[tuple[str, tuple[DestinationCard, When | None]]]:
    for card in box.destination_cards.values():
        yield card.glance, (card, None)
        yield from ((one.story, (card, one.when)) for one in card.choices)


def _openings(box: Box) -> Iterator[str]:
    for adventure in box.adventures.values():
        yield from (adventure.opening, *adventure.encounters.values())
    for chapter in box.chapters.values():
        yield from (chapter.prologue, chapter.won, chapter.lost)


def _gather(
    box: Box, tale: Tale, outlines: dict[int, list[Any]], done: set[str], way: Approach
) -> None:
    """Fill the tale depth first, without recursion, as a pack's chain may be any length."""
    seen: set[tuple[str, str]] = set()
    reading = [(iter(outlines[id(tale.record)]), way)]
    while reading:
        parts, before = reading[-1]
        for part, within in parts:
            way = Approach(
                "", before.choices + within.choices, before.conditions + within.conditions
            )
            if isinstance(part, Remember):
                tale.remembers.add(part.remember)
            elif isinstance(part, Text) and (part.record, part.en) not in seen:
                seen.add((part.record, part.en))
                deeds = frozenset(one for when in way.conditions for one in when.deeds_asked_for)
                tale.lines.append(Telling(part, way.choices, deeds))
            elif isinstance(part, Tell) and part.story not in done:
                done.add(part.story)
                reading.append((iter(outlines[id(box.stories[part.story])]), way))
                break
        else:
            reading.pop()
