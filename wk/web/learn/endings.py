"""Which endings an adventure can come to."""

from functools import lru_cache

from wk.model.box import Box
from wk.model.effects import Branch, End
from wk.model.walk import walk

FOLLOWED = ("story", "special", "marker", "sea", "wasteland", "gear", "ship", "finale", "encounter")


@lru_cache(maxsize=32)
def endings_of(box: Box, name: str) -> list[str]:
    """The endings that an adventure and all its records can lead to, victories first."""
    adventure = box.adventures[name]
    leads: dict[str, list[object]] = {}
    for kind in FOLLOWED:
        for record in box.shelf(kind).values():
            leads.setdefault(getattr(record, "adventure", None) or record.id, []).append(record)
    for task in box.tasks.values():
        leads.setdefault(task.pile, []).append(task)

    found = {adventure.out_of_time, adventure.wiped_out, *(one.ending for one in adventure.goals)}
    waiting: list[object] = [adventure]
    while waiting:
        for part in walk(waiting.pop(), object):
            if isinstance(part, End):
                found.add(part.end)
            elif isinstance(part, str):
                waiting += leads.pop(part, ())
    return sorted(
        (one for one in box.endings if one in found), key=lambda one: not box.endings[one].won
    )


def is_contested(box: Box, name: str, ending: str) -> bool:
    """Whether it is a victory for one knight alone, which says nothing of how the rest did."""
    adventure = box.adventures[name]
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
