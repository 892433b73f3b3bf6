"""The JSON Schema of a pack, for editors, made from the types that the reader fills.

It describes the tidy spelling. The reader also forgives capital letters and quoted numbers.
"""

import json
from enum import StrEnum
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from wk.content.shapes import ABILITIES, ART, EFFECTS, RECORDS, VERBS, keys_of, required_keys
from wk.content.words import ID, MAX_ID, MAX_NUMBER, TRUTHS
from wk.model import ids
from wk.model.box import Box, Numbers
from wk.model.effects import Ability, Effect
from wk.model.keywords import Bare
from wk.model.terms import FORM_KEY, LANGUAGE_CODE, Text
from wk.packs.fitness import MAX_LIST, MAX_RECORDS, MAX_TEXT, REMOVABLE
from wk.packs.pack import Header
from wk.packs.pictures import pictures_in

Schema = dict[str, Any]

# An editor's YAML reads `name: 12` as a number, where ours reads text.
WORD: Schema = {"type": ["string", "number"], "minLength": 1, "maxLength": MAX_TEXT}
SCALARS: dict[Any, Schema] = {
    str: WORD,
    int: {"type": "integer", "minimum": 0, "maximum": MAX_NUMBER},
    bool: {"enum": [True, False, *TRUTHS]},
    ids.Id: {"type": "string", "pattern": f"^{ID}$", "maxLength": MAX_ID},
    ids.Signed: {"type": "integer", "minimum": -MAX_NUMBER, "maximum": MAX_NUMBER},
}


def schema_file(box: Box) -> bytes:
    return json.dumps(pack_schema(box), separators=(",", ":")).encode()


def pack_schema(box: Box) -> Schema:
    types = _Definitions(box)
    sections = {
        kind: {"type": "array", "items": types.of(record), "maxItems": MAX_RECORDS}
        for kind, record in RECORDS.items()
    }
    own = {
        "pack": {"anyOf": [WORD, types.of(Header)]},
        "remove": _keys(dict.fromkeys(REMOVABLE, types.of(tuple[ids.Id, ...]))),
        "numbers": types.record(Numbers) | {"required": []},
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A content pack for Waste Knights: Beyond the Horizon",
        **_keys(own | sections),
        "definitions": types.named,
    }


def _keys(properties: Schema, required: list[str] | None = None) -> Schema:
    closed = {"type": "object", "properties": properties, "additionalProperties": False}
    return closed | ({"required": required} if required else {})


class _Definitions:
    def __init__(self, box: Box) -> None:
        self._box = box
        self.named: Schema = {}
        self._seen: dict[Any, str] = {}

    def of(self, kind: Any) -> Schema:
        if kind in SCALARS:
            return SCALARS[kind]
        if kind in ids.NAMED and kind is not ids.Icon:
            return {"type": "string", "description": f"The id of a record: {ids.NAMED[kind]}."}
        origin, parts = get_origin(kind), get_args(kind)
        if origin is tuple:
            one = self.of(parts[0])
            return {"anyOf": [{"type": "array", "items": one, "maxItems": MAX_LIST}, one]}
        if origin is dict:
            names, values = (self.of(part) for part in parts)
            return {"type": "object", "propertyNames": names, "additionalProperties": values}
        if origin in (Union, UnionType) and NoneType in parts:
            return self.of(parts[0])
        name = "Effect" if kind == Effect else "Ability" if kind == Ability else kind.__name__
        if kind not in self._seen:
            self._seen[kind] = name + "_" * [*self._seen.values()].count(name)
            self.named[self._seen[kind]] = self._define(kind)
        return {"$ref": f"#/definitions/{self._seen[kind]}"}

    def record(self, kind: type) -> Schema:
        properties = {key: self.of(field.type) for key, field in keys_of(kind).items()}
        schema = _keys(properties, [key for key in required_keys(kind) if key != "icon"])
        about = cleandoc(kind.__doc__ or "")
        return schema if about.startswith(f"{kind.__name__}(") else schema | {"description": about}

    def _define(self, kind: Any) -> Schema:
        if kind is ids.Icon:
            return {"type": "string", "examples": sorted(pictures_in(self._box))}
        if kind in ART:
            return {"enum": [*ART[kind][1]]}
        if kind is Text:
            keys = {f"^{LANGUAGE_CODE}$": WORD, f"^{FORM_KEY}$": WORD}
            by_language = _keys({}) | {"patternProperties": keys}
            return {"anyOf": [WORD, by_language | {"minProperties": 1}]}
        if kind == Ability:
            return {"anyOf": [self.of(one) for one in ABILITIES.values()]}
        if kind == Effect:
            counted = _keys(dict.fromkeys(sorted(VERBS), SCALARS[int]))
            one_verb = counted | {"minProperties": 1, "maxProperties": 1}
            return {"anyOf": [self.of(Bare), one_verb, *map(self.of, EFFECTS.values())]}
        if issubclass(kind, StrEnum):
            return {"enum": [member.value for member in kind]}
        return self.record(kind)
