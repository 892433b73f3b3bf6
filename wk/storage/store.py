"""The browser's storage. What it refuses is held in memory, and can be read as if stored."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from wk.saves.json_text import from_json


class Storage(Protocol):
    def get(self, key: str) -> str | None:
        """None if there is no such key, or storage is blocked."""

    def set(self, key: str, value: str) -> bool:
        """False if storage is full or blocked."""

    def remove(self, key: str) -> None: ...

    def names(self) -> list[str]:
        """Every key."""


class Parcel(NamedTuple):
    """Keys that are stored together or not at all."""

    items: dict[str, str]
    found: str | None
    """What storage had under the parcel's name when it began to wait."""


def parcel_of(key: str) -> str:
    """The name of a key's parcel: a game's keys share their head's, and any other is alone."""
    return ".".join(key.split(".")[:3])


class Store:
    def __init__(self, storage: Storage, tab: Storage | None = None) -> None:
        self.storage = storage
        self.tab = tab or storage
        """The storage that other tabs don't see."""
        self.waiting: dict[str, Parcel] = {}

    def get(self, key: str) -> str | None:
        parcel = self.waiting.get(parcel_of(key))
        return parcel.items[key] if parcel and key in parcel.items else self.storage.get(key)

    def names(self) -> list[str]:
        waiting = (key for parcel in self.waiting.values() for key in parcel.items)
        return sorted({*self.storage.names(), *waiting})

    def items(self, name: str) -> dict[str, str]:
        """All the keys of one parcel, with their values."""
        return {key: self.get(key) or "" for key in self.names() if parcel_of(key) == name}

    def put(self, items: Mapping[str, str]) -> bool:
        """Store some keys of one parcel. False if storage refuses them, so that they wait."""
        name = parcel_of(next(iter(items)))
        if name not in self.waiting:
            self.waiting[name] = Parcel({}, self.storage.get(name))
        self.waiting[name].items.update(items)
        return self.store(name)

    def store(self, name: str) -> bool:
        """Try to store a waiting parcel. If it doesn't fit, storage is left as it was."""
        before: dict[str, str | None] = {}
        for key, value in self.waiting[name].items.items():
            before[key] = self.storage.get(key)
            if not self.storage.set(key, value):
                self._put_back(before)
                return False
        del self.waiting[name]
        return True

    def _put_back(self, items: dict[str, str | None]) -> None:
        for key, value in reversed(items.items()):
            if value is None:
                self.storage.remove(key)
            else:
                self.storage.set(key, value)

    def lift(self, name: str) -> None:
        """Free some storage by moving a parcel out of it, to wait in memory."""
        items = self.items(name)
        for key in items:
            self.storage.remove(key)
        self.waiting[name] = Parcel(items, None)

    def is_overtaken(self, name: str) -> bool:
        """Whether another tab has written under this name while this one's parcel waited."""
        return self.storage.get(name) not in (None, self.waiting[name].found)

    def remove(self, key: str) -> None:
        self.storage.remove(key)
        if parcel := self.waiting.get(name := parcel_of(key)):
            parcel.items.pop(key, None)
            if not parcel.items:
                del self.waiting[name]

    def read(self, key: str) -> Any:
        """The value under this key, or None if it is missing or isn't JSON."""
        return from_json(self.get(key))

    def write(self, key: str, value: object) -> bool:
        """Store a value as JSON. False if storage is full or blocked."""
        return self.put({key: json.dumps(value, separators=(",", ":"))})


def texts_in(value: object) -> list[str]:
    """A stored list of texts, less whatever else has got into it."""
    return [one for one in value if isinstance(one, str)] if isinstance(value, list) else []
