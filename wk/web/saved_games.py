"""The games in this browser's storage, each in a slot of its own."""

import time
from typing import NamedTuple

from wk.game import Game
from wk.saves import BadSave, stored
from wk.saves.document import BoxFinder
from wk.saves.history import history_of
from wk.saves.stored import Label, before_key, head_key, page_key
from wk.web.shelf import Shelf

OPEN = "wk.open"
FORMAT_1_KEYS = ("wk.game.previous", "wk.game")
"""Where whole files were kept before there were slots."""


class Entry(NamedTuple):
    slot: str
    label: Label | BadSave


class Slot:
    """One game's place in storage, and what this tab last saw there."""

    def __init__(self, shelf: Shelf, name: str) -> None:
        self.name, self._storage = name, shelf.storage
        self.is_behind = False
        """The last save failed."""
        self._seen: str | None = None
        self._good: str | None = None

    @property
    def fell_back(self) -> bool:
        """The game was loaded as it stood an answer before its last."""
        return self._good != self._seen

    def load(self, boxes: BoxFinder, *, earlier: bool = False) -> Game:
        lookup = self._storage.get

        def resume(head: stored.Head) -> Game:
            return stored.resume(head, self.name, lookup, boxes)

        self._seen = lookup(head_key(self.name))
        if earlier:
            self._good = lookup(before_key(self.name))
            return resume(stored.read_head(self._good))
        game, self._good = stored.first_sound(self.name, lookup, resume)
        return game

    def save(self, game: Game) -> bool:
        """Pages go first and the head last, so a failure leaves the earlier save whole."""
        head = stored.head_of(game, int(time.time())).text()
        history, storage = history_of(game), self._storage
        if self._seen is not None and storage.get(head_key(self.name)) is None:
            history.pages_stored = 0  # deleted or cleared while it was open
        self.is_behind = True
        while (number := history.pages_stored) < len(history.pages):
            page = history.pages[number]
            if page is not None and not storage.set(page_key(self.name, number), page):
                return False
            history.pages_stored += 1
        if not storage.set(head_key(self.name), head):
            return False
        if self._good is not None:
            storage.set(before_key(self.name), self._good)
        self._seen = self._good = head
        self.is_behind = False
        return True

    def changed_elsewhere(self) -> bool:
        """Another tab has saved this game since this one last looked."""
        return self._storage.get(head_key(self.name)) not in (None, self._seen)


class SavedGames:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self._storage = shelf, shelf.storage

    def slot(self, name: str = "") -> Slot:
        """A new one, if no name is given."""
        return Slot(self._shelf, name or stored.new_slot())

    def last_open(self) -> str | None:
        """In this tab if it is being reloaded, or else in any."""
        for name in (self._shelf.tab.get(OPEN), self._storage.get(OPEN)):
            if name and any(self._storage.get(key(name)) for key in (head_key, before_key)):
                return name
        return None

    def mark_open(self, slot: Slot) -> None:
        self._storage.set(OPEN, slot.name)
        self._shelf.tab.set(OPEN, slot.name)

    def names(self) -> list[str]:
        return stored.slots(self._storage.names())

    def entries(self) -> list[Entry]:
        """The latest first, and those that can't be read last."""
        entries = [Entry(name, self._label(name)) for name in self.names()]
        return sorted(entries, key=lambda entry: -getattr(entry.label, "saved", 0))

    def _label(self, name: str) -> Label | BadSave:
        try:
            return stored.first_sound(name, self._storage.get, lambda head: head.label)[0]
        except BadSave as error:
            return error

    def rename(self, name: str, to: str) -> bool:
        head, _ = stored.first_sound(name, self._storage.get, lambda head: head)
        head.label.name = to
        return self._storage.set(head_key(name), head.text())

    def delete(self, name: str) -> dict[str, str]:
        """Gives what `put_back` needs."""
        items = {key: self._storage.get(key) or "" for key in self._keys(name)}
        for key in items:
            self._storage.remove(key)
        return items

    def put_back(self, items: dict[str, str]) -> bool:
        """All of a game's keys, or none. One that has been saved again meanwhile stands."""
        if any(self._storage.get(head_key(name)) for name in stored.slots(items)):
            return True
        if all(self._storage.set(key, value) for key, value in items.items()):
            return True
        for key in items:
            self._storage.remove(key)
        return False

    def backup(self, name: str = "") -> str:
        """Of one game, or of them all."""
        return stored.backup(self._keys(name), self._storage.get)

    def _keys(self, name: str) -> list[str]:
        return sorted(key for key in self._storage.names() if key.startswith(head_key(name)))
