"""An example of how to write each type in YAML, for error messages."""

import re
from enum import EnumType
from types import NoneType
from typing import Any, get_args, get_origin

from wk.content.shapes import EFFECTS, is_record, keys_of, required_keys
from wk.model import ids
from wk.model.amounts import Cost, Loot, Supplies
from wk.model.box import Numbers
from wk.model.cards import Section
from wk.model.conditions import When
from wk.model.effects import Ability, Choice, Effect, Outcome
from wk.model.terms import Colour, Text

NUMBER = re.compile(r"\b[0-9]{1,3}\b")
AMOUNTS = (Supplies, Loot, Cost)
SAMPLES: dict[Any, str] = {
    str: '"Some words"',
    Text: "Some words",
    int: "2",
    ids.Signed: "2",
    bool: "true",
    ids.Icon: "buoy",
    ids.Cutout: "shark",
    tuple[ids.Part, ...]: "[quay, dusk, fisher]",
    ids.Part: "quay",
    ids.SpaceId: "sydney",
    Effect: "{wounds: 1}",
    Ability: "{bonus: speed, by: 1}",
    When: "{at: sea}",
    Outcome: "{up-to: 8, do: [wounds: 1]}",
    tuple[Choice, ...]: "[{id: stay, label: Stay}, {id: go, label: Go}]",
    tuple[str, ...]: "[x, 0, 1]",
    Numbers: "{starting-supplies: 6}",
    Section: "{finds: {water: 2}}",
    dict[str, ids.StoryId]: "{A: an-id}",
    dict[Colour, tuple[str, ...]]: "{white: [x, 0, 0, 1, 1, 2]}",
    **dict.fromkeys(AMOUNTS, "{water: 2}"),
}


def example(kind: Any, typed: object = "") -> str:
    """A value of this type. Amounts come from what was `typed`: `2 water` gives `{water: 2}`."""
    parts = get_args(kind)
    if NoneType in parts:
        return example(parts[0], typed)
    if kind in AMOUNTS and (amounts := _amounts(str(typed).lower(), kind)):
        return f"{{{amounts}}}"
    if kind in SAMPLES:
        return SAMPLES[kind]
    if get_origin(kind) is tuple:
        return f"[{example(parts[0])}]"
    if get_origin(kind) is dict:
        return f"{{{example(parts[0])}: {example(parts[1])}}}"
    if is_record(kind):
        return f"{{{_pairs(kind)}}}"
    return str(next(iter(kind))) if isinstance(kind, EnumType) else "an-id"


def example_effect(name: str, typed: str = "") -> str:
    """An example of the effect that starts with this key, written as an entry of a list."""
    if name not in EFFECTS:
        return f"{name}: {next(iter(NUMBER.findall(typed)), SAMPLES[int])}"
    pairs = _pairs(EFFECTS[name], typed)
    return f"{{{pairs}}}" if len(required_keys(EFFECTS[name])) > 1 else pairs


def _pairs(kind: type, typed: str = "") -> str:
    fields = keys_of(kind)
    keys = required_keys(kind) or [*fields][:1]
    return ", ".join(f"{key}: {example(fields[key].type, typed)}" for key in keys)


def _amounts(typed: str, kind: type) -> str:
    numbers = NUMBER.findall(typed)
    things = [word for word in re.findall("[a-z]+", typed) if word in keys_of(kind)]
    pairs = dict(zip(things, numbers, strict=True)) if len(things) == len(numbers) else {}
    return ", ".join(f"{thing}: {count}" for thing, count in pairs.items() if thing != "this")
