from typing import Any, NamedTuple


class Event(NamedTuple):
    """Something that happened, in ids and numbers, so that it can be told in any language."""

    kind: str
    seat: int | None
    rule: str
    data: dict[str, Any]
