"""The keys that content files give to the model's types. The reader and the schema share them."""

from collections.abc import Collection
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from typing import Any, get_args, get_type_hints

from wk.model import ids, scenery
from wk.model.box import KINDS, Box
from wk.model.cast import FIGURES
from wk.model.effects import Ability, Counted, Effect
from wk.model.keywords import Verb


def is_record(kind: Any) -> bool:
    return isinstance(kind, type) and is_dataclass(kind)


@cache
def keys_of(kind: type) -> dict[str, Any]:
    """A record's fields by key, with their annotations resolved to types."""
    hints = get_type_hints(kind)
    for field in fields(kind):
        field.type = hints[field.name]
    return {field.name.replace("_", "-"): field for field in fields(kind)}


def required_keys(kind: type) -> list[str]:
    return [key for key, field in keys_of(kind).items() if default_of(field) is MISSING]


def default_of(field: Field[Any]) -> Any:
    return field.default if field.default_factory is MISSING else field.default_factory()


def _by_first_key(union: Any) -> dict[str, type]:
    kinds = [kind for kind in get_args(union) if is_record(kind) and kind is not Counted]
    return {next(iter(keys_of(kind))): kind for kind in kinds}


VERBS = frozenset(verb.value for verb in Verb)
EFFECTS = _by_first_key(Effect)
ABILITIES = _by_first_key(Ability)
ART: dict[Any, tuple[str, Collection[str]]] = {
    ids.Part: ("part of a scene", scenery.PARTS),
    ids.Cutout: ("figure", FIGURES),
}
"""What each kind of name of a drawing is called, and the names that there are."""
_SHELVES = get_type_hints(Box)
RECORDS: dict[str, type] = {kind: get_args(_SHELVES[field])[1] for kind, field in KINDS.items()}
