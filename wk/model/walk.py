"""Looking through a record for the records nested in it."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import TypeVar

T = TypeVar("T")


def walk(record: object, wanted: type[T]) -> Iterator[T]:
    """Every `wanted` in `record`, itself included, outermost first."""
    if isinstance(record, wanted):
        yield record
    if is_dataclass(record):
        parts = [getattr(record, field.name) for field in fields(record)]
    elif isinstance(record, dict):
        parts = list(record.values())
    elif isinstance(record, tuple | list):
        parts = list(record)
    else:
        return
    for part in parts:
        yield from walk(part, wanted)
