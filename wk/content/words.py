"""Single values of a content file, read as people type them."""

import re
from typing import Any
from unicodedata import normalize

from wk.content.faults import ContentError, Fault, quoted, refusal
from wk.content.located import Hole, Mapping, Node, Word, mapping_at, word_at
from wk.model import ids

MAX_NUMBER = 999
MAX_ID = 60
ID = "[a-z0-9]+(-[a-z0-9]+)*"
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def fault_at(node: Node, cause: str) -> ContentError:
    """A hole has been reported already."""
    return ContentError([]) if isinstance(node, Hole) else refusal(node.where, cause)


def folded(word: str) -> str:
    """`Up to` and `up_to` are `up-to`."""
    return re.sub(r"[\s_]+", "-", word.strip().lower())


def keyed(node: Node, expected: list[str] | None = None) -> Mapping:
    """A mapping with its keys folded."""
    if not isinstance(node, Mapping):
        keys = f": {', '.join(expected)}" if expected else ""
        raise fault_at(node, f"expected keys and values{keys}")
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


def text(node: Node, _: Any = None) -> str:
    if not isinstance(node, Word):
        raise fault_at(node, "expected text, not a list or keys; put it in quotes")
    if not node.strip():
        raise fault_at(node, "a value is missing")
    return str(normalize("NFC", node.strip()))


def own_id(node: Node, _: Any = None) -> str:
    word = text(node).lower()
    if not re.fullmatch(ID, word):
        raise fault_at(node, f"the id {quoted(node)} must be lower-case words joined by hyphens")
    if len(word) > MAX_ID:
        raise fault_at(node, f"an id has at most {MAX_ID} characters")
    return word


def number(node: Node, kind: Any = int) -> int:
    least = -MAX_NUMBER if kind is ids.Signed else 0
    word = text(node).replace("−", "-").replace("–", "-") if isinstance(node, Word) else "…"
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", word) or not least <= int(word) <= MAX_NUMBER:
        expected = f"expected a whole number from {least} to {MAX_NUMBER}"
        raise fault_at(node, f"{expected}, not {quoted(word)}")
    return int(word)


def truth(node: Node, _: Any = None) -> bool:
    word = text(node).lower()
    if word not in TRUTHS:
        raise fault_at(node, f"expected true or false, not {quoted(node)}")
    return TRUTHS[word]
