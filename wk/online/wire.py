"""Messages as the text of events: bundled, deflated, and cut to a relay's size."""

import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable

from wk.online.links import VERSION, TableLink, digest
from wk.online.messages import MOST_LENGTH, Message, read_message
from wk.saves.json_text import compact, parse

LONGEST_EVENT = 2_560
"""Encrypted, this fits the 4,096 characters that the strictest relays allow."""
MOST_PARTS = 500
MOST_UNFINISHED = 16
MOST_BUNDLED = 1_000

_PART = re.compile(rf"{VERSION}\.([0-9a-f]{{8}})\.([0-9]{{1,3}})\.([0-9]{{1,3}})\.(.*)")
_HEADER = len("1.00000000.000.000.")


def bundled(messages: Iterable[Message]) -> str:
    rows = compact({"messages": [one.row for one in messages]})
    return b64encode(zlib.compress(rows.encode())).decode()


def unbundled(data: str, link: TableLink, build: int) -> list[Message]:
    """The well-formed messages in a bundle."""
    try:
        inflater = zlib.decompressobj()
        rows = parse(inflater.decompress(b64decode(data), 2 * MOST_LENGTH)).get("messages")
    except (ValueError, zlib.error):
        return []
    messages = []
    for row in rows if isinstance(rows, list) and len(rows) <= MOST_BUNDLED else ():
        try:
            messages.append(read_message(row, link, build))
        except ValueError:
            continue
    return messages


def events_for(messages: list[Message], most: int) -> tuple[list[Message], list[str]]:
    """As many of the messages as fit one event, or else the first alone, in several events."""
    room, count = most - _HEADER, len(messages)
    while len(data := bundled(messages[:count])) > room and count > 1:
        count = max(1, min(count - 1, count * room // len(data)))
    parts = [data[start : start + room] for start in range(0, len(data), room)]
    name = digest(str(room), data)[:8]
    events = [f"{VERSION}.{name}.{nth}.{len(parts)}.{part}" for nth, part in enumerate(parts)]
    return messages[:count], events


class Joiner:
    """Puts the parts of bundles together, in whatever order they come."""

    def __init__(self) -> None:
        self._unfinished: dict[tuple[str, int], dict[int, str]] = {}

    def add(self, event: str) -> str | None:
        """The bundle that this event completes, if any."""
        found = _PART.fullmatch(event) if len(event) <= LONGEST_EVENT else None
        if not (found and (nth := int(found[2])) < (count := int(found[3])) <= MOST_PARTS):
            return None
        parts = self._unfinished.pop((found[1], count), {})
        parts[nth] = found[4]
        if len(parts) == count:
            return "".join(parts[nth] for nth in range(count))
        self._unfinished[found[1], count] = parts
        if len(self._unfinished) > MOST_UNFINISHED:
            del self._unfinished[next(iter(self._unfinished))]
        return None
