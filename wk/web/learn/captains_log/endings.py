"""Which records and endings an adventure or a campaign can come to."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from wk.model.box import Box
from wk.model.conditions import When
from wk.model.effects import Branch, End
from wk.model.terms import Text
from wk.model.walk import walk

FOLLOWED = (
    *("story", "special", "marker", "sea", "wasteland", "gear", "ship", "finale", "encounter"),
    *("chapter", "building"),
)


class Reach(NamedTuple):
    records: set[str]
    endings: set[str]


@lru_cache(maxsize=32)
def reach(box: Box, name: str) -> Reach:
    """What an adventure or a campaign, and all its records, can lead to."""
    leads: dict[str, list[Any]] = {}
    for kind in FOLLOWED:
        for record in box.shelf(kind).values():
            owner = getattr(record, "campaign", None) or getattr(record, "adventure", None)
            leads.setdefault(owner or record.id, []).append(record)
    for task in box.tasks.values():
        leads.setdefault(task.campaign or task.pile, []).append(task)

    found = Reach(set(), set())
    waiting: list[Any] = [box.adventures.get(name) or box.campaigns[name]]
    while waiting:
        found.records.add((record := waiting.pop()).id)
        for part in _named_in(record):
            if isinstance(part, End):
                found.endings.add(part.end)
            else:
                waiting += leads.pop(part, ())
    return found


def _named_in(record: object) -> Iterator[str | End]:
    """A record's ids and ends. Texts and conditions lead nowhere, and are most of its bulk."""
    waiting = [record]
    while waiting:
        part = waiting.pop()
        if isinstance(part, str | End):
            yield part
        elif isinstance(part, tuple):
            waiting += part
        elif isinstance(part, dict):
            waiting += part.values()
        elif hasattr(part, "__dataclass_fields__") and not isinstance(part, Text | When):
            waiting += filter(None, vars(part).values())


def endings_of(box: Box, name: str) -> list[str]:
    """The endings of an adventure or a campaign, victories first."""
    found: set[str]
    if adventure := box.adventures.get(name):
        found = {adventure.out_of_time, adventure.wiped_out, *reach(box, name).endings}
        found |= {one.ending for one in adventure.goals}
    else:
        found = {one.ending for one in box.campaigns[name].endings}
    return sorted(
        (one for one in box.endings if one in found), key=lambda one: not box.endings[one].won
    )


def is_contested(box: Box, name: str, ending: str) -> bool:
    """Whether it is a victory for one knight alone, which says nothing of how the rest did."""
    if (adventure := box.adventures.get(name)) is None:
        return False
    contests = {
        f"{option.id}:{value.id}"
        for option in adventure.options
        for value in option.values
        if value.competitive
    }
    arms = [one.then for one in walk(adventure, Branch) if contests.intersection(one.when.option)]
    theirs = [one.end for one in walk(arms, End)]
    theirs += [one.ending for one in adventure.goals if contests.intersection(one.when.option)]
    return box.endings[ending].won and (adventure.competitive or ending in theirs)
