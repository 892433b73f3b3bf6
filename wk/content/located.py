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

MAX_BYTES = 2_000_000
MAX_DEPTH = 60

FAST_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# What a complaint of the parser usually means in a file that was typed.
ADVICE = {
    "'\\t'": "indent with spaces, not tabs",
    "mapping values are not": "put text with ': ' in quotes, and line up the keys of a record",
    "expected <block end>": "line this up with the lines above, or put its text in quotes",
    "could not find expected ':'": "write 'key: value', with a space after the colon",
    "cannot start any token": "put this text in quotes",
    "expected ',' or": "close the bracket, or put the text inside it in quotes",
    "unexpected end of stream": "close the quotation mark",
}
UNSHOWABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Word(str):
    __slots__ = ("where",)
    where: Where


class Entries(list[Any]):
    where: Where


class Mapping(dict[Word, Any]):
    where: Where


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
    """Adds to `faults` those that it can read past, and raises ContentError at any other."""
    tree = _Tree(name, faults)
    try:
        for event in yaml.parse(text, Loader=parser):
            tree.add(event)
        return tree.document()
    except ContentError as error:
        fault = error.faults[0]
    except yaml.MarkedYAMLError as error:
        fault = _syntax_fault(error, name)
    except yaml.YAMLError as error:
        # A forbidden character, whose position the C parser gives in bytes and Python's in letters.
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start()) + 1 if found else 1
        fault = Fault(Where(name, line), f"not valid YAML: {str(error).splitlines()[0]}")
    except (ValueError, OverflowError):  # PyYAML lets these out for "\U99999999" and the like
        fault = Fault(tree.reached, "not valid YAML: a character's code is out of range")
    raise ContentError([*faults, fault])


def _syntax_fault(error: yaml.MarkedYAMLError, name: str) -> Fault:
    problem = error.problem or ""
    # Something left open is noticed only lines later.
    left_open = any(word in (error.context or "") for word in ("simple key", "flow", "quoted"))
    mark = error.context_mark if left_open and error.context_mark else error.problem_mark
    advice = next((f"; {text}" for sign, text in ADVICE.items() if sign in problem), "")
    return Fault(Where(name, mark.line + 1 if mark else 1), f"not valid YAML: {problem}{advice}")


class _Tree:
    """Built from the parser's events, so that depth and aliases are refused before they cost."""

    def __init__(self, name: str, faults: list[Fault]) -> None:
        self.reached = Where(name, 1)
        self._faults = faults
        self._open = [Entries()]

    def add(self, event: Any) -> None:
        where = self.reached = Where(self.reached.file, event.start_mark.line + 1)
        if tag := getattr(event, "tag", None):
            name = quoted(tag)[1:-1]
            self._refuse(where, f"tags ({name}) aren't allowed; put text with '!' in quotes")
        if isinstance(event, yaml.ScalarEvent):
            if UNSHOWABLE.search(event.value):
                self._refuse(where, "this text has a character that can't be shown")
            self._open[-1].append(word_at(where, event.value, Hole if tag else Word))
        elif isinstance(event, yaml.AliasEvent):
            name = quoted(event.anchor)[1:-1]
            self._refuse(where, f"aliases (*{name}) aren't allowed; write it out")
            self._open[-1].append(word_at(where, "", Hole))
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self._open) > MAX_DEPTH:
                raise refusal(where, f"nested more than {MAX_DEPTH} deep")
            self._open.append(Entries())
            self._open[-1].where = where
        elif isinstance(event, yaml.CollectionEndEvent):
            entries = self._open.pop()
            is_list = isinstance(event, yaml.SequenceEndEvent)
            self._open[-1].append(entries if is_list else self._pair_up(entries))

    def document(self) -> Node:
        documents: list[Node] = [node for node in self._open[0] if node != ""]
        if len(documents) != 1:
            cause = "expected one YAML document" if documents else "the file is empty"
            raise refusal(self.reached._replace(line=1), cause)
        return documents[0]

    def _pair_up(self, entries: Entries) -> Mapping:
        mapping = mapping_at(entries.where, {})
        for key, value in zip(entries[::2], entries[1::2], strict=True):
            if not isinstance(key, Word):
                raise refusal(entries.where, "a key must be a word")
            if key in mapping:
                self._refuse(key.where, f"the key {quoted(key)} is repeated")
            elif not isinstance(key, Hole):
                mapping[key] = value
        return mapping

    def _refuse(self, where: Where, cause: str) -> None:
        self._faults.append(Fault(where, cause))
