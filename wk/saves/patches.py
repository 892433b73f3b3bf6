"""The difference between two positions, as JSON.

A patch is a list of edits. `[place, value]` sets a value, and `[place, start, stop, entries]`
replaces that slice of a list.
"""

from collections.abc import Iterator
from typing import Any

from wk.saves.causes import N_, BadSave, Place

PlainState = dict[str, Any]
"""A `State` in JSON's types. It is never changed in place, so positions may share parts."""
Patch = list[list[Any]]


def difference(source: PlainState, target: PlainState) -> Patch:
    return list(_edits(source, target, ()))


def applied(patch: Patch, position: PlainState) -> PlainState:
    try:
        for place, *change in patch:
            position = _edited(position, place, change)
    except (LookupError, TypeError, ValueError):
        raise BadSave(N_("its history doesn't lead to its position"), ("history",)) from None
    return position


def _edits(source: Any, target: Any, place: Place) -> Iterator[list[Any]]:
    if source == target:
        return
    if isinstance(source, dict) and isinstance(target, dict) and source.keys() == target.keys():
        for key in source:
            yield from _edits(source[key], target[key], (*place, key))
    elif isinstance(source, list) and isinstance(target, list):
        yield from _list_edits(source, target, place)
    else:
        yield [list(place), target]


def _list_edits(source: list[Any], target: list[Any], place: Place) -> Iterator[list[Any]]:
    if slid := _slid(source, target):
        yield [list(place), len(source) - slid, len(source), []]
        yield [list(place), 0, 0, target[:slid]]
    elif len(source) == len(target):
        for index, pair in enumerate(zip(source, target, strict=True)):
            yield from _edits(*pair, (*place, index))
    elif (gaps := _gaps(source, target)) is not None:
        yield from ([list(place), index, index, [target[index]]] for index in gaps)
    else:
        same = 0
        while same < min(len(source), len(target)) and source[same] == target[same]:
            same += 1
        yield [list(place), same, len(source), target[same:]]


def _slid(source: list[Any], target: list[Any]) -> int:
    """How many entries a full trail has dropped from its start as others were added at its end."""
    few = range(1, len(source) // 4) if len(source) == len(target) else ()
    return next((count for count in few if source[:-count] == target[count:]), 0)


def _gaps(source: list[Any], target: list[Any]) -> list[int] | None:
    """The places where `target` has a few extra entries, or None if anything else differs."""
    gaps: list[int] = []
    for index, entry in enumerate(target):
        kept = index - len(gaps)
        if kept == len(source) or source[kept] != entry:
            gaps.append(index)
    return gaps if len(source) + len(gaps) == len(target) and len(gaps) < len(source) else None


def _edited(value: Any, place: list[Any], change: list[Any]) -> Any:
    if place:
        key, *rest = place
        copy = dict(value) if isinstance(value, dict) else [*value]
        copy[key] = _edited(value[key], rest, change)
        return copy
    if len(change) == 1:
        return change[0]
    start, stop, entries = change
    return [*value[:start], *entries, *value[stop:]]
