"""What the page keeps in the browser's storage, besides its games."""

import json
from typing import Any, Protocol

LANGUAGE = "wk.lang"


class Storage(Protocol):
    def get(self, key: str) -> str | None:
        """None if there is no such key, or storage is blocked."""

    def set(self, key: str, value: str) -> bool:
        """False if storage is full or blocked."""

    def remove(self, key: str) -> None: ...

    def names(self) -> list[str]:
        """Every key."""


class Shelf:
    def __init__(self, storage: Storage, tab: Storage | None = None) -> None:
        self.storage = storage
        self.tab = tab or storage
        """What only this tab remembers."""

    def read(self, key: str) -> Any:
        """What a room kept under its own key: None if that is missing or isn't JSON."""
        try:
            return json.loads(self.storage.get(f"wk.{key}") or "null")
        except (ValueError, RecursionError):
            return None

    def write(self, key: str, value: object) -> bool:
        """False if storage is full or blocked."""
        return self.storage.set(f"wk.{key}", json.dumps(value, separators=(",", ":")))

    def forget(self, key: str) -> None:
        self.storage.remove(f"wk.{key}")

    def put_language(self, language: str) -> None:
        self.storage.set(LANGUAGE, language)
