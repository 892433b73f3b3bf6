"""What the page keeps in the browser's storage."""

import json
from typing import Any, Protocol

GAME = "wk.game"
PREVIOUS = "wk.game.previous"
UNREADABLE = "wk.game.unreadable"
LANGUAGE = "wk.lang"
MET = "wk.met"


class Storage(Protocol):
    def get(self, key: str) -> str | None:
        """None if there is no such key, or storage is blocked."""

    def set(self, key: str, value: str) -> bool:
        """False if storage is full or blocked."""

    def remove(self, key: str) -> None: ...


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._last_seen: str | None = None

    def read(self, key: str) -> Any:
        """What a room kept under its own key: None if that is missing or isn't JSON."""
        try:
            return json.loads(self._storage.get(f"wk.{key}") or "null")
        except (ValueError, RecursionError):
            return None

    def write(self, key: str, value: object) -> bool:
        """False if storage is full or blocked."""
        return self._storage.set(f"wk.{key}", json.dumps(value, separators=(",", ":")))

    def forget(self, key: str) -> None:
        self._storage.remove(f"wk.{key}")

    def take_game(self) -> str | None:
        self._last_seen = self._storage.get(GAME)
        return self._last_seen

    def put_game(self, save: str) -> bool:
        stored = self._storage.set(GAME, save)
        if stored:
            self._last_seen = save
        return stored

    def changed_elsewhere(self) -> bool:
        """Another tab has saved since this one last looked."""
        return self._storage.get(GAME) not in (None, self._last_seen)

    def set_aside(self, save: str) -> None:
        """Keep a save that can't be opened out of the way of the next game."""
        self._storage.set(UNREADABLE, save)

    def previous(self) -> str | None:
        """The unfinished game that the open one replaced."""
        return self._storage.get(PREVIOUS)

    def put_previous(self, save: str) -> None:
        self._storage.set(PREVIOUS, save)

    def put_language(self, language: str) -> None:
        self._storage.set(LANGUAGE, language)

    def met(self) -> set[str]:
        """The stories met in any game."""
        try:
            stories = json.loads(self._storage.get(MET) or "[]")
        except (ValueError, RecursionError):
            return set()
        return (
            {one for one in stories if isinstance(one, str)} if isinstance(stories, list) else set()
        )

    def put_met(self, stories: set[str]) -> None:
        self._storage.set(MET, json.dumps(sorted(stories | self.met())))
