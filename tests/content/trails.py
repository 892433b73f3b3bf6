"""The parts of a card that play can set off, and the way from the card to each."""

from collections import Counter
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

from wk.model.adventures import Adventure, PlotAction
from wk.model.cards import Section
from wk.model.effects import Ability, Choice, Counted, Effect, Enemy, Tell
from wk.model.keywords import Bare
from wk.model.stories import DestinationCard, DestinationChoice, Story

WAYS_INTO_A_STORY = 4
"""Entries that fork and join again have too many ways through them to list every one."""


class Word:
    """A bare effect such as `lost`, made distinct from the same word on other cards."""

    def __init__(self, bare):
        self.bare = bare


PARTS = Effect | Word | Ability | Enemy | Section | Choice | DestinationChoice | PlotAction
STORY_KEYS = {
    Tell: ("story",),
    DestinationChoice: ("story",),
    DestinationCard: ("glance",),
    Adventure: ("opening", "encounters"),
}


class Step(NamedTuple):
    record: Any
    key: str
    """The field that the trail goes on through."""
    place: int


class Trail(NamedTuple):
    kind: str
    steps: tuple[Step, ...]
    part: Any

    @property
    def card(self):
        return self.steps[0].record

    @property
    def records(self):
        return [*(step.record for step in self.steps), self.part]

    def passes(self, record):
        return any(one is record for one in self.records)

    def key_of(self, record):
        return next((step.key for step in self.steps if step.record is record), None)

    def __str__(self):
        names = [f"{self.kind} {self.card.id}"]
        for record, key, place in self.steps:
            if isinstance(record, Story | Choice | DestinationChoice | PlotAction):
                names.append(f"'{record.id}'")
            is_list = isinstance(getattr(record, key), tuple)
            names.append(f"{key}[{place + 1}]" if is_list else key)
        return f"{' > '.join(names)}: {name_of(self.part)}"


def name_of(part):
    """As a content file writes it."""
    match part:
        case Word():
            return part.bare.value
        case Counted():
            return f"{part.verb}: {part.amount}"
        case Enemy() | Section() | Choice() | DestinationChoice() | PlotAction():
            return type(part).__name__
    key = fields(part)[0].name
    value = getattr(part, key)
    return key.replace("_", "-") + (f": {value}" if isinstance(value, str | int) else "")


def trails(box, kind, card):
    """A trail to each part of a card, and of the stories that it leads to; outermost first."""
    entered = Counter()

    def follow(record, steps):
        if isinstance(record, PARTS):
            yield Trail(kind, steps, record)
        if not is_dataclass(record):
            return
        for key in (field.name for field in fields(record)):
            inner = _entries(getattr(record, key))
            if key in STORY_KEYS.get(type(record), ()):
                entered.update(inner)
                inner = [box.stories[one] for one in inner if entered[one] <= WAYS_INTO_A_STORY]
            for place, one in enumerate(inner):
                yield from follow(one, (*steps, Step(record, key, place)))

    return list(follow(card, ()))


def _entries(value):
    if isinstance(value, dict):
        return list(value.values())
    return list(value) if isinstance(value, tuple) else [value]


def single_out_words(records):
    """Put a Word in place of each bare effect."""
    for record in records:
        for key, value in list(vars(record).items()):
            if isinstance(value, tuple) and any(isinstance(one, Bare) for one in value):
                words = (Word(one) if isinstance(one, Bare) else one for one in value)
                setattr(record, key, tuple(words))
