"""The browser's storage. What it refuses waits here, and serves until the page is closed."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from wk.saves.json_text import from_json

LANGUAGE = "wk.lang"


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
    """A game's keys all go under its head's, and any other key goes alone."""
    return ".".join(key.split(".")[:3])


class Store:
    def __init__(self, storage: Storage, tab: Storage | None = None) -> None:
        self.storage = storage
        self.tab = tab or storage
        """What only this tab remembers."""
        self.waiting: dict[str, Parcel] = {}

    def get(self, key: str) -> str | None:
        parcel = self.waiting.get(parcel_of(key))
        return parcel.items[key] if parcel and key in parcel.items else self.storage.get(key)

    def names(self) -> list[str]:
        waiting = (key for parcel in self.waiting.values() for key in parcel.items)
        return sorted({*self.storage.names(), *waiting})

    def items(self, name: str) -> dict[str, str]:
        """All the keys of one parcel."""
        return {key: self.get(key) or "" for key in self.names() if parcel_of(key) == name}

    def put(self, items: Mapping[str, str]) -> bool:
        """The keys of one parcel. False if they have to wait."""
        name = parcel_of(next(iter(items)))
        if name not in self.waiting:
            self.waiting[name] = Parcel({}, self.storage.get(name))
        self.waiting[name].items.update(items)
        return self.store(name)

    def store(self, name: str) -> bool:
        """Try a waiting parcel. If it doesn't fit, storage is left as it was."""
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
        """Make room: the parcel leaves storage, and waits."""
        items = self.items(name)
        for key in items:
            self.storage.remove(key)
        self.waiting[name] = Parcel(items, None)

    def is_overtaken(self, name: str) -> bool:
        """Another tab has written there while this one's parcel waited."""
        return self.storage.get(name) not in (None, self.waiting[name].found)

    def remove(self, key: str) -> None:
        self.storage.remove(key)
        if parcel := self.waiting.get(name := parcel_of(key)):
            parcel.items.pop(key, None)
            if not parcel.items:
                del self.waiting[name]

    def read(self, key: str) -> Any:
        """What a room kept under its own key: None if that is missing or isn't JSON."""
        return from_json(self.get(f"wk.{key}"))

    def write(self, key: str, value: object) -> bool:
        """False if storage is full or blocked."""
        return self.put({f"wk.{key}": json.dumps(value, separators=(",", ":"))})

    def forget(self, key: str) -> None:
        self.remove(f"wk.{key}")

    def put_language(self, language: str) -> None:
        self.put({LANGUAGE: language})


def texts_in(value: object) -> list[str]:
    """A stored list of texts, less whatever else has got into it."""
    return [one for one in value if isinstance(one, str)] if isinstance(value, list) else []
