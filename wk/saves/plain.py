"""The game's state to and from JSON's types, guided by its annotations.

cattrs would do this, but importing it slows every start in the browser.
"""

import json
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from wk.rules.play.settings import MAX_SEED
from wk.saves.causes import N_, BadSave, Place
from wk.saves.json_text import compact

MAX_COUNT = 100_000
"""The limit for counts that the box or the rules bound, such as cards and wounds."""
ENDLESS = 2**53
"""The limit for counts that a pack can run up without end."""
RANGES: dict[str | int, tuple[int, int]] = {
    "seed": (0, MAX_SEED),
    "saved": (0, 2**35),
    "time_left": (-MAX_COUNT, MAX_COUNT),
    **dict.fromkeys(("fuel", "ammo", "meds", "xp", "actions_left"), (0, ENDLESS)),
    **dict.fromkeys(("chances", "step", "news"), (0, ENDLESS)),
}
EXPECTED = {
    str: N_("{place} should be text"),
    int: N_("{place} should be a whole number"),
    bool: N_("{place} should be true or false"),
    list: N_("{place} should be a list"),
    dict: N_("{place} should be an object"),
}
OUT_OF_RANGE = N_("{place} is out of range")

Reader = Callable[[Any, Place], Any]


def to_plain(value: object) -> Any:
    return json.loads(compact(value))


def from_plain(data: object, kind: Any, place: Place) -> Any:
    return _reader(kind)(data, place)


def expect(data: Any, kind: type, place: Place) -> Any:
    if type(data) is not kind:
        raise BadSave(EXPECTED[kind], place)
    return data


@cache
def _reader(kind: Any) -> Reader:
    """The function that reads values of this type. Making it costs more than using it."""
    container, inner = get_origin(kind), get_args(kind)
    if isinstance(kind, UnionType):
        present = _reader(inner[0])
        return lambda data, place: None if data is None else present(data, place)
    if container in (list, tuple):
        entry = _reader(inner[0])
        return lambda data, place: container(
            [entry(one, (*place, nth)) for nth, one in enumerate(expect(data, list, place))]
        )
    if container is dict:
        key, value = map(_reader, inner)
        return lambda data, place: {
            key(name, (*place, name)): value(one, (*place, name))
            for name, one in expect(data, dict, place).items()
        }
    if is_dataclass(kind):
        return _record(kind)
    if issubclass(kind, Enum):
        return _member({member.value: member for member in kind})
    return _number if kind is int else lambda data, place: expect(data, kind, place)


def _record(kind: Any) -> Reader:
    readers = {name: _reader(hint) for name, hint in get_type_hints(kind).items()}
    needed = [one.name for one in fields(kind) if one.default is one.default_factory is MISSING]

    def read(data: Any, place: Place) -> Any:
        for name in expect(data, dict, place):
            if name not in readers:
                raise BadSave(N_("{place} is no part of a save"), (*place, name))
        for name in needed:
            if name not in data:
                raise BadSave(N_("{place} is missing"), (*place, name))
        return kind(**{name: readers[name](one, (*place, name)) for name, one in data.items()})

    return read


def _member(members: dict[str, Enum]) -> Reader:
    def read(data: Any, place: Place) -> Enum:
        if expect(data, str, place) not in members:
            raise BadSave(N_("{place} has an unknown value"), place)
        return members[data]

    return read


def _number(data: Any, place: Place) -> Any:
    is_unbounded = "tracks" in place or "goals" in place or "events" in place
    least, most = (-ENDLESS, ENDLESS) if is_unbounded else RANGES.get(place[-1], (0, MAX_COUNT))
    if not least <= expect(data, int, place) <= most:
        raise BadSave(OUT_OF_RANGE, place)
    return data
