"""Reading JSON that came from outside, within limits."""

import json
import re
from typing import Any, NoReturn

from wk.saves.causes import N_, BadSave, Place

MAX_BYTES = 10_000_000
MAX_BACKUP_BYTES = 30_000_000
"""A browser stores about 5 million characters, and a backup may have to escape each."""
MAX_DEPTH = 20
MAX_CONTAINERS = 1_000_000

_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


class NotJson(BadSave):
    """It isn't even a damaged save, so it may be a file of another kind."""


def decoded(data: str | bytes) -> str:
    """Decode as `json.loads` would, since the limits are checked on the text before it parses."""
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise NotJson(N_("it isn't text in UTF-8 or UTF-16, as a save is")) from None
    return text.lstrip("\ufeff")


def parse(data: str | bytes) -> dict[str, Any]:
    """Read a save or a backup, each of which is one JSON object."""
    _check_size(data, MAX_BACKUP_BYTES)
    document = _object_in(decoded(data))
    if "rescued" not in document:
        _check_size(data, MAX_BYTES)
    return document


def _check_size(data: str | bytes, most: int) -> None:
    if len(data) > most:
        raise BadSave(N_("it is larger than {n} MB, which no real game is"), n=most // 10**6)


def _object_in(text: str) -> dict[str, Any]:
    if not text.strip():
        raise NotJson(N_("it is empty"))
    if not text.lstrip().startswith("{"):
        cause = N_("it isn't a Waste Knights save, or has other text before its opening brace")
        raise NotJson(cause)
    unclosed = _check_nesting(text)
    try:
        document: dict[str, Any] = json.loads(text, parse_float=_refuse, parse_constant=_refuse)
    except json.JSONDecodeError as error:
        at_the_end = error.msg.startswith("Unterminated") or len(text[error.pos :].strip()) < 6
        if unclosed and at_the_end:
            raise BadSave(N_("it is cut short"), line=error.lineno) from None
        broken = N_("its JSON is broken at line {line}, column {column}")
        raise BadSave(broken, line=error.lineno, column=error.colno) from None
    except BadSave:
        raise
    except ValueError:
        raise BadSave(N_("it holds a number that is far too long")) from None
    return document


def from_json(text: str | None) -> Any:
    """Read a value that the page stored, or give None if it is missing or isn't JSON."""
    try:
        return json.loads(text or "null")
    except (ValueError, RecursionError):
        return None


def compact(value: object, *, sort_keys: bool = False) -> str:
    """Write JSON with no spaces, dataclasses as objects and enums as their values."""
    return json.dumps(
        value, separators=(",", ":"), sort_keys=sort_keys, default=_fields, check_circular=False
    )


def _fields(record: object) -> dict[str, Any]:
    """A game that is no chapter of a campaign spends nothing on saying so."""
    fields = vars(record)
    for unsaid in ("legacy", "campaign"):
        if fields.get(unsaid, True) is None:
            return {name: one for name, one in fields.items() if name != unsaid}
    return fields


def line_of(text: str, place: Place) -> int:
    """The line on which a value of a well-formed document starts, or else its nearest parent."""
    read = json.JSONDecoder().raw_decode
    gap = re.compile(r"[\s,:]*")

    def skip(start: int) -> int:
        found = gap.match(text, start)
        return found.end() if found else start

    def child(start: int, wanted: str | int) -> int | None:
        at, index = skip(start + 1), 0
        while text[at] not in "]}":
            key = index
            if text[start] == "{":
                key, at = read(text, at)
            if key == wanted:
                return skip(at)
            at, index = skip(read(text, skip(at))[1]), index + 1
        return None

    at = skip(0)
    for key in place:
        if text[at] not in "[{" or (inner := child(at, key)) is None:
            break
        at = inner
    return text.count("\n", 0, at) + 1


def _check_nesting(text: str) -> bool:
    """Refuse what would overflow a browser's small stack, and say if a bracket is left open."""
    outside_strings = text.replace("\\\\", "").replace('\\"', "").split('"')[::2]
    brackets = "".join(outside_strings).encode(errors="replace")
    brackets = brackets.translate(_AS_SQUARE, _NOT_BRACKETS)
    if brackets.count(b"[") > MAX_CONTAINERS:
        raise BadSave(N_("it has more parts than any real game"))
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or brackets.count(b"[") > MAX_DEPTH:
        raise BadSave(N_("it is nested more than {n} levels deep"), n=MAX_DEPTH)
    return b"[" in brackets


def _refuse(number: str) -> NoReturn:
    raise BadSave(N_("it holds {number}, and a save has only whole numbers"), number=number)
