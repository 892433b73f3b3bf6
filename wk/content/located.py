"""YAML read into words, lists and mappings that remember their line.

Every scalar stays text until the type of its field is known, so `on`, `yes` and `no` are never
taken for booleans.
"""

import codecs
from pathlib import Path
from typing import Any

import yaml

from wk.content.faults import ContentError, Fault, Where

MAX_BYTES = 2_000_000
MAX_DEPTH = 60

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Word(str):
    __slots__ = ("where",)
    where: Where


class Entries(list[Any]):
    where: Where


class Mapping(dict[Word, Any]):
    where: Where


Node = Word | Entries | Mapping


def read_file(path: Path, name: str = "") -> Node:
    name = name or str(path)
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise _refusal(name, 1, f"cannot be read: {error.strerror}") from None
    if len(raw) > MAX_BYTES:
        raise _refusal(name, 1, f"the file is larger than {MAX_BYTES:,} bytes")
    utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return read_text(raw.decode("utf-16" if utf16 else "utf-8-sig"), name)
    except UnicodeDecodeError as error:
        line = raw[: error.start].count(b"\n") + 1
        raise _refusal(name, line, "this isn't UTF-8 text; save the file as UTF-8") from None


def read_text(text: str, name: str) -> Node:
    try:
        return _assemble(text, name)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise _refusal(name, line, f"not valid YAML: {error.problem}") from None
    except yaml.YAMLError as error:
        # A forbidden character, whose position the C parser gives in bytes and Python's in letters.
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start()) + 1 if found else 1
        raise _refusal(name, line, f"not valid YAML: {str(error).splitlines()[0]}") from None


def _assemble(text: str, name: str) -> Node:
    """Built from the parser's events, so that depth and aliases are refused before they cost."""
    documents = Entries()
    open_nodes: list[Entries] = [documents]
    for event in yaml.parse(text, Loader=_Loader):
        where = Where(name, event.start_mark.line + 1 if event.start_mark else 1)
        node: Node
        if isinstance(event, yaml.AliasEvent):
            raise _refusal(*where, f"aliases (*{event.anchor}) aren't allowed; write it out")
        if tag := getattr(event, "tag", None):
            raise _refusal(*where, f"tags ({tag}) aren't allowed; put text with '!' in quotes")
        if isinstance(event, yaml.CollectionStartEvent):
            if len(open_nodes) > MAX_DEPTH:
                raise _refusal(*where, f"nested more than {MAX_DEPTH} deep")
            open_nodes.append(Entries())
            open_nodes[-1].where = where
            continue
        if isinstance(event, yaml.ScalarEvent):
            node = Word(event.value)
            node.where = where
        elif isinstance(event, yaml.SequenceEndEvent):
            node = open_nodes.pop()
        elif isinstance(event, yaml.MappingEndEvent):
            node = _pair_up(open_nodes.pop())
        else:
            continue
        open_nodes[-1].append(node)
    if len(documents) != 1:
        raise _refusal(name, 1, "expected one YAML document" if documents else "the file is empty")
    document: Node = documents[0]
    return document


def _pair_up(entries: Entries) -> Mapping:
    mapping = Mapping()
    mapping.where = entries.where
    for key, value in zip(entries[::2], entries[1::2], strict=True):
        if not isinstance(key, Word):
            raise _refusal(*entries.where, "a key must be a word")
        if key in mapping:
            raise _refusal(*key.where, f"the key '{key}' is repeated")
        mapping[key] = value
    return mapping


def _refusal(name: str, line: int, cause: str) -> ContentError:
    return ContentError([Fault(Where(name, line), cause)])
