"""The game's state to and from JSON's types, guided by its annotations.

cattrs would do this, but importing it slows every start in the browser.
"""

import json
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
    **dict.fromkeys(("chances", "step", "news", "sent"), (0, ENDLESS)),
}
EXPECTED = {
    str: N_("{place} should be text"),
    int: N_("{place} should be a whole number"),
    bool: N_("{place} should be true or false"),
    list: N_("{place} should be a list"),
    dict: N_("{place} should be an object"),
}
OUT_OF_RANGE = N_("{place} is out of range")


def to_plain(value: object) -> Any:
    return json.loads(compact(value))


def from_plain(data: Any, kind: Any, place: Place) -> Any:
    """Read a value of this type, or raise `BadSave` with the place of the first fault."""
    if kind is int:
        return _number(data, place)
    if kind in EXPECTED:
        return expect(data, kind, place)
    container, inner = get_origin(kind), get_args(kind)
    if container is UnionType:
        return None if data is None else from_plain(data, inner[0], place)
    if container in (list, tuple):
        entries = enumerate(expect(data, list, place))
        return container(from_plain(one, inner[0], (*place, nth)) for nth, one in entries)
    if container is dict:
        return {
            from_plain(key, inner[0], (*place, key)): from_plain(one, inner[1], (*place, key))
            for key, one in expect(data, dict, place).items()
        }
    return _record(data, kind, place) if is_dataclass(kind) else _member(data, kind, place)


def expect(data: Any, kind: type, place: Place) -> Any:
    if type(data) is not kind:
        raise BadSave(EXPECTED[kind], place)
    return data


_field_types = cache(get_type_hints)


def _record(data: Any, kind: Any, place: Place) -> Any:
    types = _field_types(kind)
    for name in expect(data, dict, place):
        if name not in types:
            raise BadSave(N_("{place} is no part of a save"), (*place, name))
    for field in fields(kind):
        if field.name not in data and field.default is field.default_factory is MISSING:
            raise BadSave(N_("{place} is missing"), (*place, field.name))
    return kind(**{key: from_plain(one, types[key], (*place, key)) for key, one in data.items()})


def _member(data: Any, kind: type[Enum], place: Place) -> Enum:
    name = expect(data, str, place)
    try:
        return kind(name)
    except ValueError:
        raise BadSave(N_("{place} has an unknown value"), place) from None


def _number(data: Any, place: Place) -> Any:
    is_unbounded = "tracks" in place or "goals" in place or "events" in place
    least, most = (-ENDLESS, ENDLESS) if is_unbounded else RANGES.get(place[-1], (0, MAX_COUNT))
    if not least <= expect(data, int, place) <= most:
        raise BadSave(OUT_OF_RANGE, place)
    return data
