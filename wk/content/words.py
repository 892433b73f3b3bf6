"""Single values of a content file, read as people type them."""

import re
from typing import Any
from unicodedata import normalize

from wk.content.examples import example
from wk.content.faults import ContentError, Fault, quoted, refusal
from wk.content.located import Hole, Mapping, Node, Word, mapping_at, word_at
from wk.model import ids
from wk.model.terms import Text

MAX_NUMBER = 999
MAX_ID = 60
ID = "[a-z0-9]+(-[a-z0-9]+)*"
SINGLE_VALUES = {str: "text in quotes", int: "a number", ids.Signed: "a number"}
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def fault_at(node: Node, cause: str) -> ContentError:
    """An error at the node's line. It is empty for a `Hole`, whose fault is reported already."""
    return ContentError([]) if isinstance(node, Hole) else refusal(node.where, cause)


def folded(word: str) -> str:
    """Spell a keyword the standard way: `Up to` and `up_to` become `up-to`."""
    return re.sub(r"[\s_]+", "-", word.strip().lower())


def misshapen(node: Node, cause: str, right: str) -> ContentError:
    """An error that shows the node's key with `right`, a value that would do."""
    key = getattr(node, "key", "")
    return fault_at(node, f"{cause}; write it as in '{key and f'{quoted(key)[1:-1]}: '}{right}'")


def keyed(node: Node, kind: Any = None) -> Mapping:
    """A mapping with its keys folded. `kind` is what it is to be read as."""
    if not isinstance(node, Mapping):
        right = "{en: Buoy, pl: Boja}" if kind is Text else example(kind, node)
        raise misshapen(node, "expected keys and values", right)
    if all(key.islower() and key.replace("-", "").isalnum() for key in node):
        return node
    mapping = mapping_at(node.where, {})
    repeats = []
    for key, value in node.items():
        if folded(key) in mapping:
            repeats.append(Fault(key.where, f"the key {quoted(key)} is repeated"))
        mapping[word_at(key.where, folded(key))] = value
    if repeats:
        raise ContentError(repeats)
    return mapping


def text(node: Node, kind: Any = str) -> str:
    if not isinstance(node, Word):
        expected = SINGLE_VALUES.get(kind, "a word")
        raise misshapen(node, f"expected {expected}, not a list or keys", example(kind))
    if not node.strip():
        raise misshapen(node, "a value is missing", example(kind))
    return str(normalize("NFC", node.strip()))


def own_id(node: Node, _: Any = None) -> str:
    word = text(node, ids.Id).lower()
    if not re.fullmatch(ID, word):
        cause = f"the id {quoted(node)} must be lower-case words joined by hyphens"
        raise misshapen(node, cause, "rain-squall")
    if len(word) > MAX_ID:
        raise fault_at(node, f"an id has at most {MAX_ID} characters")
    return word


def number(node: Node, kind: Any = int) -> int:
    least = -MAX_NUMBER if kind is ids.Signed else 0
    word = text(node, kind).replace("−", "-").replace("–", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", word) or not least <= int(word) <= MAX_NUMBER:
        expected = f"expected a whole number from {least} to {MAX_NUMBER}"
        raise misshapen(node, f"{expected}, not {quoted(word)}", example(kind))
    return int(word)


def truth(node: Node, _: Any = None) -> bool:
    word = text(node, bool).lower()
    if word not in TRUTHS:
        raise misshapen(node, f"expected true or false, not {quoted(node)}", example(bool))
    return TRUTHS[word]
