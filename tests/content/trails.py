"""The parts of a card that play can set off, and the way from the card to each."""

from collections import Counter
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

from wk.model.adventures import Adventure, PlotAction, Task
from wk.model.campaigns import Chapter
from wk.model.cards import Section
from wk.model.conditions import When
from wk.model.effects import Ability, Choice, Counted, Effect, Enemy, Tell
from wk.model.finales import Blow, Finale, Station
from wk.model.keywords import Bare
from wk.model.plots import Complete, Deal
from wk.model.stories import DestinationCard, DestinationChoice, Story
from wk.model.terms import Text
from wk.model.walk import walk

WAYS_INTO_A_STORY = 4
"""Entries that fork and join again have too many ways through them to list every one."""


class Word:
    """A bare effect such as `lost`, made distinct from the same word on other cards."""

    def __init__(self, bare):
        self.bare = bare


PARTS = Effect | Word | Ability | Enemy | Section | Choice | DestinationChoice | PlotAction
TASK_KEYS = {Deal: "setup", Complete: "reward"}
"""These parts of a task are reached from the effect that opens or closes it."""
STORY_KEYS = {
    Tell: ("story",),
    DestinationChoice: ("story",),
    DestinationCard: ("glance",),
    Adventure: ("opening", "encounters"),
    Chapter: ("prologue", "won", "lost"),
}
NAMED = Story | Choice | DestinationChoice | PlotAction | Task | Station | Blow
FOR_OLD_GAMES = ("revisions",)
"""tests/saves plays these, from released saves."""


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

    @property
    def root(self):
        """The card's own ability, action or effect that the trail starts with."""
        return self.records[1]

    def __str__(self):
        names = [f"{self.kind} {self.card.id}"]
        for record, key, place in self.steps:
            if isinstance(record, NAMED) and record is not self.card:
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
        case Task():
            return f"task {part.id}"
    key = fields(part)[0].name
    value = getattr(part, key)
    return key.replace("_", "-") + (f": {value}" if isinstance(value, str | int) else "")


def trails(box, kind, card):
    """A trail to each part of a card, and of the stories and tasks it leads to; outermost first."""
    entered = Counter()

    def is_new(*entry):
        entered[entry] += 1
        return entered[entry] <= WAYS_INTO_A_STORY

    def follow(record, steps):
        last = steps[-1].record if steps else None
        if isinstance(record, PARTS) or (isinstance(record, Task) and isinstance(last, Deal)):
            yield Trail(kind, steps, record)
        for key in _keys(record, last):
            inner = _entries(getattr(record, key))
            if key in STORY_KEYS.get(type(record), ()):
                inner = [box.stories[one] for one in inner if is_new(one)]
            elif key in ("deal", "complete"):
                tasks = box.tasks.values()
                named = [one for one in tasks if (one.pile if key == "deal" else one.id) in inner]
                inner = [one for one in named if is_new(key, one.id)]
            for place, one in enumerate(inner):
                yield from follow(one, (*steps, Step(record, key, place)))

    return list(follow(card, ()))


def _keys(record, last):
    if isinstance(record, Task):
        return [TASK_KEYS[type(last)]] if last else ["actions", "abilities"]
    if isinstance(record, When | Text) or not is_dataclass(record):
        return []
    return [field.name for field in fields(record) if field.name not in FOR_OLD_GAMES]


def _entries(value):
    if isinstance(value, dict):
        return list(value.values())
    return list(value) if isinstance(value, tuple) else [value]


def single_out_words(records):
    """Put a Word in place of each bare effect."""
    for record in filter(is_dataclass, list(walk(records, object))):
        for key, value in list(vars(record).items()):
            if isinstance(value, tuple) and any(isinstance(one, Bare) for one in value):
                words = (Word(one) if isinstance(one, Bare) else one for one in value)
                setattr(record, key, tuple(words))
    for finale in walk(records, Finale):
        finale.__post_init__()


def originals(box):
    """A finale holds copies of its stations' abilities: by a copy's id, the one that it is of."""
    return {
        id(copy): original
        for finale in box.finales.values()
        for copy, original in zip(
            finale.abilities, (one for at in finale.stations for one in at.abilities), strict=True
        )
    }
