"""YAML read into words, lists and mappings that remember their line.

Every scalar stays text until the type of its field is known, so `on`, `yes` and `no` are never
taken for booleans.
"""

import re
from pathlib import Path
from typing import Any

import yaml

from wk.content.decoding import decode, read_bytes
from wk.content.faults import ContentError, Fault, Where, quoted, refusal
from wk.content.syntax import syntax_fault, unshowable

MAX_BYTES = 2_000_000
MAX_DEPTH = 60

FAST_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
UNSHOWABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Word(str):
    __slots__ = ("key", "where")
    where: Where
    key: str
    """The key that this is the value of, if any."""


class Entries(list[Any]):
    where: Where
    key: str


class Mapping(dict[Word, Any]):
    where: Where
    key: str


class Cut(Word):
    """Unquoted text that has lost a part to a comment or a label, and its place in the file."""

    __slots__ = ("end", "in_brackets", "start")
    start: int
    end: int
    in_brackets: bool


class Hole(Word):
    """Stands where something was refused, so that the rest of the file can still be read."""

    __slots__ = ()


Node = Word | Entries | Mapping


def word_at(where: Where, text: str, kind: type[Word] = Word) -> Word:
    word = kind(text)
    word.where = where
    return word


def mapping_at(where: Where, values: dict[str, Any]) -> Mapping:
    mapping = Mapping({word_at(where, key): value for key, value in values.items()})
    mapping.where = where
    return mapping


def read_file(path: Path, name: str = "") -> Node:
    name = name or str(path)
    return read_text(decode(read_bytes(path, name, MAX_BYTES), name, MAX_BYTES), name)


def read_text(text: str, name: str) -> Node:
    faults: list[Fault] = []
    document = parse(text, name, faults, FAST_PARSER)
    if faults:
        raise ContentError(faults)
    return document


def parse(text: str, name: str, faults: list[Fault], parser: Any = yaml.BaseLoader) -> Node:
    """Parse YAML. A fault is added to `faults` if reading can go on, and raised if it can't."""
    tree = _Tree(text, name, faults)
    try:
        for event in yaml.parse(text, Loader=parser):
            tree.add(event)
        return tree.document()
    except ContentError as error:
        fault = error.faults[0]
    except yaml.MarkedYAMLError as error:
        fault = syntax_fault(error, name)
    except yaml.YAMLError:
        # A forbidden character, whose position the C parser gives in bytes and Python's in letters.
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start()) + 1 if found else 1
        fault = Fault(Where(name, line), unshowable(found[0] if found else "\0"))
    except (ValueError, OverflowError):  # PyYAML lets these out for "\U99999999" and the like
        fault = Fault(tree.reached, "a character's code is out of range; write a backslash twice")
    raise ContentError([*faults, fault])


class _Tree:
    """Builds nodes from the parser's events, refusing aliases and deep nesting as they come."""

    def __init__(self, text: str, name: str, faults: list[Fault]) -> None:
        self._text = text
        self.reached = Where(name, 1)
        self._faults = faults
        self._open = [Entries()]
        self._brackets = 0

    def add(self, event: Any) -> None:
        where = self.reached = Where(self.reached.file, event.start_mark.line + 1)
        if tag := getattr(event, "tag", None):
            name = quoted(tag)[1:-1]
            self._refuse(
                where, f"put text that starts with '!' in quotes; tags ({name}) aren't allowed"
            )
        if isinstance(event, yaml.ScalarEvent):
            if found := UNSHOWABLE.search(event.value):
                self._refuse(where, unshowable(found[0]))
            self._open[-1].append(word_at(where, event.value, Hole) if tag else self._word(event))
        elif isinstance(event, yaml.AliasEvent):
            name = quoted(event.anchor)[1:-1]
            cause = f"put text that starts with '*' in quotes; aliases (*{name}) aren't allowed"
            self._refuse(where, cause)
            self._open[-1].append(word_at(where, "", Hole))
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self._open) > MAX_DEPTH:
                raise refusal(where, f"nested more than {MAX_DEPTH} deep")
            self._open.append(Entries())
            self._open[-1].where = where
            self._brackets += bool(event.flow_style)
        elif isinstance(event, yaml.CollectionEndEvent):
            entries = self._open.pop()
            self._brackets = max(0, self._brackets - 1)
            is_list = isinstance(event, yaml.SequenceEndEvent)
            self._open[-1].append(entries if is_list else self._pair_up(entries))

    def _word(self, event: Any) -> Word:
        start, end = event.start_mark.index, event.end_mark.index
        # To YAML, "&Sons" in "&Sons Ltd" is a label for an alias, and no part of the text.
        if event.style or not (event.anchor or self._text.startswith(" #", end)):
            return word_at(self.reached, event.value)
        cut = Cut(event.value)
        cut.where, cut.start, cut.end = self.reached, start, end
        cut.in_brackets = self._brackets > 0
        return cut

    def document(self) -> Node:
        documents: list[Node] = [node for node in self._open[0] if node != ""]
        if len(documents) != 1:
            cause = "take out the '---' above this line: it cuts the file in two"
            if documents:
                raise refusal(documents[1].where, cause)
            raise refusal(self.reached._replace(line=1), "the file is empty")
        return documents[0]

    def _pair_up(self, entries: Entries) -> Mapping:
        mapping = mapping_at(entries.where, {})
        for key, value in zip(entries[::2], entries[1::2], strict=True):
            if not isinstance(key, Word):
                raise refusal(entries.where, "a key must be a word; put text with { or [ in quotes")
            if key in mapping:
                self._refuse(key.where, f"the key {quoted(key)} is repeated")
            elif not isinstance(key, Hole):
                mapping[key], value.key = value, key
        return mapping

    def _refuse(self, where: Where, cause: str) -> None:
        self._faults.append(Fault(where, cause))
