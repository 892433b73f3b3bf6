"""Which deeds outlast a chapter (L52)."""

from functools import lru_cache

from wk.model.box import KINDS, Box
from wk.model.effects import Remember, Tell
from wk.model.plots import Deal, Enter
from wk.model.state import Setup
from wk.model.walk import walk


def lasting(box: Box, setup: Setup, entries: list[str]) -> tuple[str, ...]:
    """The entries that aren't the adventure's own. A place's deed is written `deed@space`."""
    own, brought = _own_deeds(box, setup.adventure), setup.legacy.every_deed if setup.legacy else []
    return tuple(one for one in entries if one in brought or one.partition("@")[0] not in own)


def answered(box: Box, met: list[str]) -> tuple[str, ...]:
    """The encounters among these that waited on a deed. Quests and chains keep their own count."""
    scenes = (box.encounters[one] for one in met if one in box.encounters)
    plain = (one for one in scenes if not (one.quest or one.sequel or one.adventure))
    return tuple(dict.fromkeys(one.id for one in plain if one.when.deeds_asked_for))


@lru_cache(maxsize=8)
def _own_deeds(box: Box, name: str) -> frozenset[str]:
    """The deeds that an adventure remembers, itself or through its cards and stories."""
    adventure = box.adventures[name]
    waiting: list[object] = [adventure]
    waiting += [box.stories[one] for one in (adventure.opening, *adventure.encounters.values())]
    waiting += [
        card
        for kind in KINDS
        for card in box.shelf(kind).values()
        if getattr(card, "adventure", None) == name and not card.campaign
    ]
    seen, deeds = set[int](), set[str]()
    while waiting:
        if id(record := waiting.pop()) in seen:
            continue
        seen.add(id(record))
        for part in walk(record, object):
            match part:
                case Remember():
                    deeds.add(part.remember)
                case Tell():
                    waiting.append(box.stories[part.story])
                case Enter():
                    waiting.append(box.finales[part.enter])
                case Deal():
                    waiting += [one for one in box.tasks.values() if one.pile == part.deal]
    return frozenset(deeds)
