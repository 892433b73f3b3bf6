"""The game's state to and from JSON's types, guided by its annotations.

cattrs would do this, but importing it slows every start in the browser.
"""

from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from wk.rules.settings import MAX_SEED

MAX_COUNT = 1_000_000


class Misshapen(ValueError):
    """Data that doesn't fit its type; the message says where."""


def to_plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, dict):
        return {to_plain(key): to_plain(entry) for key, entry in value.items()}
    if isinstance(value, list | tuple):
        return [to_plain(entry) for entry in value]
    return {name: to_plain(entry) for name, entry in vars(value).items()}


def from_plain(data: Any, kind: Any, path: str) -> Any:
    container, inner = get_origin(kind), get_args(kind)
    if isinstance(kind, UnionType):
        return None if data is None else from_plain(data, inner[0], path)
    if container in (list, tuple):
        entries = enumerate(_expect(data, list, path))
        return container(from_plain(one, inner[0], f"{path}[{index}]") for index, one in entries)
    if container is dict:
        return {
            from_plain(key, inner[0], path): from_plain(one, inner[1], f"{path}.{key}")
            for key, one in _expect(data, dict, path).items()
        }
    if is_dataclass(kind):
        return _record(_expect(data, dict, path), kind, path)
    if issubclass(kind, Enum):
        if data not in [member.value for member in kind]:
            raise Misshapen(f"{path} has an unknown value")
        return kind(data)
    most = MAX_SEED if path.endswith(".seed") else MAX_COUNT
    if kind is int and not 0 <= _expect(data, int, path) <= most:
        raise Misshapen(f"{path} is out of range")
    return _expect(data, kind, path)


def _record(data: dict[str, Any], kind: Any, path: str) -> Any:
    hints = _hints(kind)
    for field in fields(kind):
        if field.name not in data and field.default is field.default_factory is MISSING:
            raise Misshapen(f"{path} has no '{field.name}'")
    for name in data:
        if name not in hints:
            raise Misshapen(f"{path} has an unknown key '{name[:40]}'")
    return kind(
        **{name: from_plain(one, hints[name], f"{path}.{name}") for name, one in data.items()}
    )


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def _expect(data: Any, kind: type, path: str) -> Any:
    if type(data) is not kind:
        wanted = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}
        raise Misshapen(f"{path} should be {wanted.get(kind, 'an object')}")
    return data
