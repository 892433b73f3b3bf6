"""Turns located YAML into the model's typed records, with cattrs."""

import re
from collections.abc import Callable, Iterator
from dataclasses import MISSING, fields, is_dataclass
from enum import StrEnum
from types import GenericAlias
from typing import Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

import cattrs
from cattrs.gen import make_dict_structure_fn, override

from wk.content.faults import ContentError, Fault, Where, unknown
from wk.content.located import Entries, Mapping, Node, Word
from wk.model import ids
from wk.model.effects import Ability, Counted, Effect
from wk.model.keywords import Bare, Verb
from wk.model.terms import LANGUAGES, Text

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

MAX_NUMBER = 999
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
PROSE = ("name", "label", "text", "description", "premise")
REFERENCES = {
    ids.DeedId: "deed",
    ids.EndingId: "ending",
    ids.GearId: "gear",
    ids.Icon: "icon",
    ids.KnightId: "knight",
    ids.MarkerId: "marker",
    ids.SpaceId: "space",
    ids.SpecialId: "special",
    ids.StoryId: "story",
    ids.TrackId: "track",
    ids.VehicleId: "vehicle",
}


class Reference(NamedTuple):
    kind: str
    id: str
    where: Where


class Reader:
    """Reads records, and keeps where each stood and which ids it named.

    A `sketch`, such as a situation's own cards, may leave out names, pictures and prose.
    """

    def __init__(self, *, sketch: bool = False) -> None:
        self._sketch = sketch
        self.faults: list[Fault] = []
        self.references: list[Reference] = []
        self._origins: dict[int, tuple[object, Where]] = {}
        self._converter = converter = cattrs.Converter()
        for kind, hook in _SCALARS.items():
            converter.register_structure_hook(kind, hook)
        for kind in REFERENCES:
            converter.register_structure_hook(kind, self._reference)
        converter.register_structure_hook(Effect, self._effect)
        converter.register_structure_hook(Ability, self._ability)
        converter.register_structure_hook_func(_is_generic(tuple), self._tuple)
        converter.register_structure_hook_func(_is_generic(dict), self._dict)
        converter.register_structure_hook_factory(_is_record, self._record_hook)

    def read(self, node: Node, kind: type[T]) -> T | None:
        """The record, or None with its faults noted."""
        try:
            return self._converter.structure(node, kind)
        except (ContentError, cattrs.BaseValidationError) as error:
            self.faults.extend(_faults_in(error))
            return None

    def where(self, record: object) -> Where:
        return self._origins[id(record)][1]

    def _keep(self, record: T, where: Where) -> T:
        self._origins[id(record)] = record, where
        return record

    def _reference(self, node: Node, kind: Any) -> str:
        word = _text(node, str)
        self.references.append(Reference(REFERENCES[kind], word, node.where))
        return word

    def _tuple(self, node: Node, kind: Any) -> tuple[Any, ...]:
        """A list of one may be written without its brackets."""
        entries = node if isinstance(node, Entries) else [node]
        as_list: Any = GenericAlias(list, get_args(kind)[0])
        return tuple(self._converter.structure(entries, as_list))

    def _dict(self, node: Node, kind: Any) -> dict[Any, Any]:
        keys, values = get_args(kind)
        read = self._converter.structure
        return {read(key, keys): read(value, values) for key, value in _mapping(node).items()}

    def _effect(self, node: Node, _: Any) -> Any:
        if isinstance(node, Word):
            if node in _VERBS or node in _EFFECTS:
                raise _fault(node, f"'{node}' needs a value, as in '{node}: …'")
            return _keyword(node, Bare)
        first, *others = _mapping(node) or [node]
        if isinstance(first, Word) and first in _VERBS:
            if others:
                raise _fault(others[0], f"unknown key '{others[0]}'; start a new effect with '-'")
            return self._keep(Counted(Verb(first), _number(node[first], int)), node.where)  # type: ignore[call-overload]
        return self._tagged(node, "effect", _EFFECTS, _VERBS)

    def _ability(self, node: Node, _: Any) -> Any:
        return self._tagged(node, "ability", _ABILITIES, frozenset())

    def _tagged(self, node: Node, what: str, kinds: dict[str, type], more: frozenset[str]) -> Any:
        first = next(iter(_mapping(node)), "")
        if first not in kinds:
            if leader := next((key for key in node if key in kinds or key in more), None):
                raise _fault(node, f"'{leader}' names the {what}, so it must be the first key")
            raise _fault(node, unknown(what, first, [*kinds, *more]))
        return self._converter.structure(node, kinds[first])

    def _record_hook(self, kind: Any) -> Hook:
        keys = {_key(field.name): field for field in fields(kind)}
        required = [
            key
            for key, field in keys.items()
            if field.default is MISSING and field.default_factory is MISSING
        ]
        generated: list[Hook] = []

        def hook(node: Node, _: Any) -> Any:
            mapping = _mapping(node, required)
            if self._sketch and kind is not Text:
                _fill_in(mapping, [key for key in required if key in PROSE or key == "icon"])
            faults = [Fault(k.where, unknown("key", k, keys)) for k in mapping if k not in keys]
            lack = "translation" if kind is Text else "key"
            faults += [
                Fault(node.where, f"missing {lack} '{key}'") for key in required if key not in node
            ]
            # Generated on first use: effects and conditions nest in themselves.
            if not generated:
                renames: Any = {field.name: override(rename=key) for key, field in keys.items()}
                generated.append(make_dict_structure_fn(kind, self._converter, **renames))
            try:
                record = generated[0](mapping, kind)
            except cattrs.BaseValidationError as error:
                raise ContentError([*faults, *_faults_in(error)]) from None
            if faults:
                raise ContentError(faults)
            return self._keep(record, node.where)

        _resolve_annotations(kind)
        return hook


def _fill_in(record: Mapping, keys: list[str]) -> None:
    def word(text: str) -> Word:
        made = Word(text)
        made.where = record.where
        return made

    prose = Mapping({word(language): word(record.get(word("id"), "?")) for language in LANGUAGES})
    prose.where = record.where
    for key in keys:
        record.setdefault(word(key), word("help") if key == "icon" else prose)


def _resolve_annotations(kind: Any) -> None:
    hints = get_type_hints(kind)
    for field in fields(kind):
        field.type = hints[field.name]


def _faults_in(error: BaseException) -> Iterator[Fault]:
    if isinstance(error, ContentError):
        yield from error.faults
    elif isinstance(error, BaseExceptionGroup):
        for inner in error.exceptions:
            yield from _faults_in(inner)
    elif not isinstance(error, KeyError):  # a missing key is reported by the record's hook
        raise error


def _fault(node: Node, cause: str) -> ContentError:
    return ContentError([Fault(node.where, cause)])


def _key(field_name: str) -> str:
    return field_name.replace("_", "-")


def _is_generic(container: Any) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) is container


def _is_record(kind: Any) -> bool:
    return isinstance(kind, type) and is_dataclass(kind)


def _mapping(node: Node, keys: list[str] | None = None) -> Mapping:
    if not isinstance(node, Mapping):
        raise _fault(node, "expected keys and values" + (f": {', '.join(keys)}" if keys else ""))
    return node


def _text(node: Node, _: Any) -> str:
    if not isinstance(node, Word):
        raise _fault(node, "expected text, not a list or keys; put it in quotes")
    if not node.strip():
        raise _fault(node, "a value is missing")
    return str(node).strip()


def _id(node: Node, _: Any) -> str:
    word = _text(node, str)
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", word):
        raise _fault(node, f"the id '{word}' must be lower-case words joined by hyphens")
    return word


def _number(node: Node, kind: Any) -> int:
    least = -MAX_NUMBER if kind is ids.Signed else 0
    word = _text(node, str) if isinstance(node, Word) else "…"
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", word) or not least <= int(word) <= MAX_NUMBER:
        raise _fault(node, f"expected a whole number from {least} to {MAX_NUMBER}, not '{word}'")
    return int(word)


def _truth(node: Node, _: Any) -> bool:
    word = _text(node, str).lower()
    if word not in TRUTHS:
        raise _fault(node, f"expected true or false, not '{node}'")
    return TRUTHS[word]


def _keyword(node: Node, kind: Any) -> Any:
    try:
        return kind(_text(node, str).lower())
    except ValueError:
        what = "effect" if kind is Bare else "word"
        raise _fault(node, unknown(what, node, [member.value for member in kind])) from None


def _by_first_key(union: Any) -> dict[str, type]:
    kinds = [kind for kind in get_args(union) if _is_record(kind) and kind is not Counted]
    return {_key(fields(kind)[0].name): kind for kind in kinds}


_SCALARS: dict[Any, Hook] = {
    str: _text,
    StrEnum: _keyword,
    int: _number,
    bool: _truth,
    ids.Id: _id,
    ids.Signed: _number,
}
_VERBS = frozenset(verb.value for verb in Verb)
_EFFECTS = _by_first_key(Effect)
_ABILITIES = _by_first_key(Ability)
