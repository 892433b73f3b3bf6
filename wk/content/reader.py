"""Turns located YAML into the model's typed records, with cattrs."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import EnumType, StrEnum
from types import GenericAlias
from typing import Any, NamedTuple, TypeVar, get_args, get_origin

import cattrs
from cattrs.gen import make_dict_structure_fn, override

from wk.content import words
from wk.content.examples import AMOUNTS, example, example_effect
from wk.content.faults import MAX_FAULTS, ContentError, Fault, Where, quoted, unknown
from wk.content.located import Entries, Mapping, Node, Word, mapping_at, word_at
from wk.content.shapes import ABILITIES, ART, EFFECTS, VERBS, is_record, keys_of, required_keys
from wk.content.words import fault_at, keyed, misshapen
from wk.model import ids
from wk.model.effects import Ability, Counted, Effect
from wk.model.keywords import Bare, Verb
from wk.model.terms import ENGLISH, FORM_KEY, LANGUAGE_CODE, NameForm, Text
from wk.model.walk import walk

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

PROSE = ("name", "label", "text", "description", "premise")
ANY_PICTURE = "help"
NOWHERE = Where("", 0)


class Reference(NamedTuple):
    kind: str
    id: str
    where: Where


class Reader:
    """Reads records, and keeps where each stood and which ids it named.

    A `sketch`, such as a situation's own cards, may leave out names, pictures and prose.
    A `pack` may leave out pictures, and give a text in any one language.
    """

    def __init__(self, *, sketch: bool = False, pack: bool = False) -> None:
        self.faults: list[Fault] = []
        self.references: list[Reference] = []
        self._optional = (*PROSE, "icon") if sketch else ("icon",) if pack else ()
        self._pack = pack
        self._explained = 0
        self._origins: dict[int, tuple[object, Where]] = {}
        self._converter = converter = cattrs.Converter()
        for kind, hook in _SCALARS.items():
            converter.register_structure_hook(kind, hook)
        for kind in ids.NAMED:
            converter.register_structure_hook(kind, self._reference)
        for kind in ART:
            converter.register_structure_hook(kind, self._art)
        converter.register_structure_hook(StrEnum, self._keyword)
        converter.register_structure_hook(Text, self._text)
        converter.register_structure_hook(Effect, self._effect)
        converter.register_structure_hook(Ability, self._ability)
        converter.register_structure_hook_func(_is_generic(tuple), self._tuple)
        converter.register_structure_hook_func(_is_generic(dict), self._dict)
        converter.register_structure_hook_factory(is_record, self._record_hook)

    def read(self, node: Node, kind: type[T]) -> T | None:
        """Read a record. If it has faults, add them to `faults` and return None."""
        try:
            record = self._converter.structure(node, kind)
        except (ContentError, cattrs.BaseValidationError) as error:
            self.faults.extend(_faults_in(error))
            return None
        for text in walk(record, Text):
            text.record = getattr(record, "id", "box")
        return record

    def changes(self, node: Node, kind: Any) -> dict[str, Any]:
        """Read only the fields of a record that are given, and return them by name."""
        keys, found = keys_of(kind), {}
        try:
            for key, value in keyed(node, kind).items():
                if key not in keys:
                    self.faults.append(self._unknown_key(key, value, keys))
                elif (read := self.read(value, keys[key].type)) is not None:
                    found[keys[key].name] = read
        except ContentError as error:
            self.faults += error.faults
        return found

    def amended(self, record: Any, changes: dict[str, Any], where: Where) -> Any:
        """A copy of a record with those changes. A table keeps the rows that aren't given."""
        merged = {
            name: getattr(record, name) | value if isinstance(value, dict) else value
            for name, value in changes.items()
        }
        return self._keep(replace(record, **merged), where)

    def where(self, record: object) -> Where:
        """The record's file and line, or NOWHERE if another reader read it."""
        return self._origins.get(id(record), (record, NOWHERE))[1]

    def unknown(self, what: str, word: str, known: Iterable[str]) -> str:
        """Say that a word is unknown. Suggestions are slow, so only the first faults get one."""
        self._explained += 1
        return unknown(what, word, known if self._explained <= MAX_FAULTS else ())

    def _keep(self, record: T, where: Where) -> T:
        self._origins[id(record)] = record, where
        return record

    def _reference(self, node: Node, kind: Any) -> str:
        word = words.folded(words.text(node, kind))
        self.references.append(Reference(ids.NAMED[kind], word, node.where))
        return word

    def _art(self, node: Node, kind: Any) -> str:
        word, (what, drawn) = words.folded(words.text(node, kind)), ART[kind]
        if word not in drawn:
            raise fault_at(node, self.unknown(what, str(node), drawn))
        return sys.intern(word)

    def _keyword(self, node: Node, kind: Any) -> Any:
        try:
            return kind(words.folded(words.text(node, kind)))
        except ValueError:
            what, known = ("effect", [*kind, *VERBS, *EFFECTS]) if kind is Bare else ("word", kind)
            raise fault_at(node, self.unknown(what, str(node), map(str, known))) from None

    def _text(self, node: Node, _: Any) -> Text:
        """In a pack, plain words or the first language given can stand in for English."""
        if self._pack and not isinstance(node, Mapping):
            return self._keep(Text(words.text(node)), node.where)
        mapping = keyed(node, Text)
        codes = [key for key, value in mapping.items() if _is_translation(key, value)]
        keys = codes + [key for key in mapping if re.fullmatch(FORM_KEY, key)]
        faults = [self._unknown_language(key, mapping[key]) for key in mapping if key not in keys]
        if ENGLISH not in codes and not (self._pack and codes):
            cause = f"missing translation '{ENGLISH}', as in '{ENGLISH}: {example(str)}'"
            faults.append(Fault(node.where, cause))
        given = {}
        for key in keys:
            try:
                given[sys.intern(str(key))] = words.text(mapping[key])
            except ContentError as error:
                faults += error.faults
        if faults or len(given) < len(keys):
            raise ContentError(faults)
        forms = {key: given.pop(key) for key in [*given] if key not in codes}
        english = given.pop(ENGLISH) if ENGLISH in given else given[codes[0]]
        return self._keep(Text(english, given, forms=forms), node.where)

    def _unknown_language(self, key: Word, value: Node) -> Fault:
        if value == "":
            return self._unknown_key(key, value, ())
        if re.match(f"{LANGUAGE_CODE}-", key):
            return self._unknown_key(key, value, [f"{key[:2]}-{form}" for form in NameForm])
        cause = f"unknown key {quoted(key)}; a language is named by two letters, as in 'en' or 'pl'"
        return Fault(key.where, cause)

    def _tuple(self, node: Node, kind: Any) -> tuple[Any, ...]:
        """Read a list. A list of one may be written without its brackets."""
        if isinstance(node, Word):
            _check_list_of_one(node, kind)
        return tuple(self._list(node if isinstance(node, Entries) else [node], get_args(kind)[0]))

    def _list(self, nodes: Iterable[Node], kind: Any) -> list[Any]:
        as_list: Any = GenericAlias(list, kind)
        read: list[Any] = self._converter.structure(nodes, as_list)
        return read

    def _dict(self, node: Node, kind: Any) -> dict[Any, Any]:
        keys, values = get_args(kind)
        mapping = node if keys is str and isinstance(node, Mapping) else keyed(node, kind)
        read = self._list(mapping, keys), self._list(mapping.values(), values)
        return dict(zip(*read, strict=True))

    def _effect(self, node: Node, _: Any) -> Any:
        if isinstance(node, Word):
            return self._bare(node)
        mapping = keyed(node, Effect)
        first, *others = [*mapping] or [None]
        if first not in VERBS:
            return self._tagged(mapping, "effect", EFFECTS, VERBS)
        if others:
            cause = f"unknown key {quoted(others[0])}; start a new effect with '-'"
            raise fault_at(others[0] or node, cause)
        amount = words.number(*mapping.values())
        return self._keep(Counted(Verb(str(first)), amount), node.where)

    def _bare(self, node: Word) -> Any:
        if words.folded(node) not in tuple(Bare):
            head, colon, rest = node.partition(":")
            found = re.search(r"[a-z]+(-[a-z]+)*", head.lower())
            name = words.folded(head)
            if found and name not in (*VERBS, *EFFECTS) and not colon:
                name, rest = found[0], node
            if name in VERBS or name in EFFECTS:
                lack = "a value" if not rest else "a space after its colon" if colon else "a colon"
                raise fault_at(node, f"'{name}' needs {lack}, as in '{example_effect(name, rest)}'")
        return self._keyword(node, Bare)

    def _ability(self, node: Node, _: Any) -> Any:
        return self._tagged(keyed(node, Ability), "ability", ABILITIES, frozenset())

    def _tagged(
        self, node: Mapping, what: str, kinds: dict[str, type], more: frozenset[str]
    ) -> Any:
        first = next(iter(node), "")
        if first not in kinds:
            if leader := next((key for key in node if key in kinds or key in more), None):
                raise fault_at(node, f"'{leader}' names the {what}, so it must be the first key")
            if what == "effect" and first in tuple(Bare):
                raise fault_at(node, f"'{first}' takes no value, and no colon")
            raise fault_at(node, self.unknown(what, first, [*kinds, *more]))
        return self._converter.structure(node, kinds[first])

    def _record_hook(self, kind: Any) -> Hook:
        keys, required = keys_of(kind), required_keys(kind)
        optional = [key for key in required if key in self._optional]
        generated: list[Hook] = []

        def hook(node: Node, _: Any) -> Any:
            mapping = keyed(node, kind)
            if kind in AMOUNTS and any(re.search("[0-9]", key) for key in mapping):
                raise misshapen(node, "expected 'name: number'", example(kind, mapping))
            _fill_in(mapping, optional)
            faults = [self._unknown_key(k, mapping[k], keys) for k in mapping if k not in keys]
            faults += [
                Fault(node.where, f"missing key '{key}', as in '{key}: {example(keys[key].type)}'")
                for key in required
                if key not in mapping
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

        return hook

    def _unknown_key(self, key: Word, value: Node, known: Iterable[str]) -> Fault:
        cause = self.unknown("key", key, known)
        if value == "" and "did you mean" not in cause:
            hint = "put text with a comma in quotes, a list in [ ], and a space after each colon"
            cause = f"unknown key {quoted(key)}; inside {{ }}, {hint}"
        return Fault(key.where, cause)


def _check_list_of_one(word: Word, kind: Any) -> None:
    entry = get_args(kind)[0]
    if not word:
        raise misshapen(word, "a value is missing", example(kind))
    if entry is Text:
        return
    if is_record(entry) or entry == Ability:
        raise misshapen(word, "expected keys and values", example(kind))
    if "," in word:
        raise misshapen(word, "a list needs brackets", f"[{quoted(word)[1:-1]}]")
    is_counted_out = isinstance(entry, EnumType) and not words.folded(word).isalpha()
    if is_counted_out and words.folded(word) not in list(entry):
        raise misshapen(word, "list each one, with commas between", f"[{example(entry)}, …]")


def _is_translation(key: Word, value: Node) -> bool:
    """In `{en: Wait, go}`, "go" is text that a comma has cut off, and no language."""
    return key == ENGLISH or (value != "" and bool(re.fullmatch(LANGUAGE_CODE, key)))


def _fill_in(record: Mapping, keys: list[str]) -> None:
    """Give a stand-in picture, or the record's id as its text, for each key that is left out."""
    for key in keys:
        if key not in record:
            name = word_at(record.where, str(record.get(Word("id"), "?")))
            record[word_at(record.where, key)] = (
                word_at(record.where, ANY_PICTURE)
                if key == "icon"
                else mapping_at(record.where, {ENGLISH: name})
            )


def _faults_in(error: BaseException) -> Iterator[Fault]:
    if isinstance(error, ContentError):
        yield from error.faults
    elif isinstance(error, BaseExceptionGroup):
        for inner in error.exceptions:
            yield from _faults_in(inner)
    elif not isinstance(error, KeyError):  # a missing key is reported by the record's hook
        raise error


def _is_generic(container: Any) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) is container


_SCALARS: dict[Any, Hook] = {
    str: words.text,
    int: words.number,
    bool: words.truth,
    ids.Id: words.own_id,
    ids.Signed: words.number,
}
