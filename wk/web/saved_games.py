"""The games in this browser's storage, each in a slot of its own, and the bin."""

import time
from enum import StrEnum
from typing import NamedTuple

from wk.game import Game
from wk.saves import BadSave, stored
from wk.saves.document import BoxFinder
from wk.saves.history import history_of
from wk.saves.stored import Label, before_key, head_key, page_key
from wk.web.store import Store

OPEN = "wk.open"


class Binned(StrEnum):
    """Why a game is in the bin."""

    DELETED = "deleted"
    """It gives way when storage is full."""
    STRAY = "stray"
    """Another version of the same game took its place."""


class Entry(NamedTuple):
    slot: str
    label: Label | BadSave
    binned: Binned | None
    is_stored: bool


def bin_key(slot: str) -> str:
    return f"{head_key(slot)}.bin"


class Slot:
    """One game's place in storage, and what this tab last saw there."""

    def __init__(self, store: Store, name: str) -> None:
        self.name, self._store = name, store
        self._sent_key = f"{head_key(name)}.sent"
        self._seen: str | None = None
        self._good: str | None = None

    @property
    def is_behind(self) -> bool:
        """Storage has refused the last save."""
        return head_key(self.name) in self._store.waiting

    @property
    def fell_back(self) -> bool:
        """The game was loaded as it stood an answer before its last."""
        return self._good != self._seen

    @property
    def binned(self) -> Binned | None:
        mark = self._store.get(bin_key(self.name))
        return Binned(mark) if mark in tuple(Binned) else None

    @property
    def is_in_play(self) -> bool:
        return self._store.get(head_key(self.name)) is not None and not self.binned

    @property
    def sent_at(self) -> int | None:
        """The step at which the game was last shared, unless it has come back since."""
        step = self._store.read(self._sent_key.removeprefix("wk."))
        return step if isinstance(step, int) else None

    def note_sent(self, step: int | None) -> None:
        if step is None:
            self._store.remove(self._sent_key)
        else:
            self._store.put({self._sent_key: str(step)})

    def move(self, to: Binned | None) -> None:
        """Into the bin, or out of it."""
        if to is None:
            self._store.remove(bin_key(self.name))
        else:
            self._store.put({bin_key(self.name): to.value})

    def load(self, boxes: BoxFinder, *, earlier: bool = False) -> Game:
        lookup = self._store.get

        def resume(head: stored.Head) -> Game:
            return stored.resume(head, self.name, lookup, boxes)

        self._seen = lookup(head_key(self.name))
        if earlier:
            self._good = lookup(before_key(self.name))
            return resume(stored.read_head(self._good))
        game, self._good = stored.first_sound(self.name, lookup, resume)
        return game

    def save(self, game: Game) -> None:
        head, history = stored.head_of(game, int(time.time())).text(), history_of(game)
        storage = self._store.storage
        if storage.get(head_key(self.name)) is None:
            history.pages_stored = 0  # new, or erased while it was open
        new = range(history.pages_stored, len(history.pages))
        pages = {page_key(self.name, number): history.pages[number] for number in new}
        if self._store.put(pages | {head_key(self.name): head}) and self._good is not None:
            storage.set(before_key(self.name), self._good)
        history.pages_stored = len(history.pages)
        self._seen = self._good = head

    def changed_elsewhere(self) -> bool:
        """Another tab has saved this game since this one last looked."""
        return self._store.get(head_key(self.name)) not in (None, self._seen)


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store

    def slot(self, name: str = "") -> Slot:
        """A new one, if no name is given."""
        return Slot(self._store, name or stored.new_slot())

    def last_open(self) -> str | None:
        """In this tab if it is being reloaded, or else in any."""
        names = (self._store.tab.get(OPEN), self._store.storage.get(OPEN))
        listed = self.names()
        return next((name for name in names if name in listed), None)

    def mark_open(self, name: str | None) -> None:
        for storage in (self._store.storage, self._store.tab):
            if name:
                storage.set(OPEN, name)
            else:
                storage.remove(OPEN)

    def names(self) -> list[str]:
        """Of those that aren't in the bin."""
        keys = set(self._store.names())
        return [name for name in stored.slots(keys) if bin_key(name) not in keys]

    def entries(self) -> list[Entry]:
        """The bin's too. The latest first, and those that can't be read last."""
        entries = map(self.entry, stored.slots(self._store.names()))
        return sorted(entries, key=lambda entry: -getattr(entry.label, "saved", 0))

    def entry(self, name: str) -> Entry:
        label: Label | BadSave
        try:
            label = stored.first_sound(name, self._store.get, stored.whole_label)[0]
        except BadSave as error:
            label = error
        slot = self.slot(name)
        return Entry(name, label, slot.binned, not slot.is_behind)

    def copies_of(self, game_id: str) -> list[Entry]:
        """Those outside the bin first, and then the furthest on."""
        copies = [
            (bool(entry.binned), -entry.label.step, nth, entry)
            for nth, entry in enumerate(self.entries())
            if isinstance(entry.label, Label) and entry.label.id == game_id
        ]
        return [entry for *_, entry in sorted(copies)]

    def in_play(self, game_id: str) -> str | None:
        """The slot of that game's version outside the bin."""
        return next((one.slot for one in self.copies_of(game_id) if not one.binned), None)

    def rename(self, name: str, to: str) -> None:
        head, _ = stored.first_sound(name, self._store.get, lambda head: head)
        head.label.name = to
        self._store.put({head_key(name): head.text()})

    def items(self, name: str) -> dict[str, str]:
        return self._store.items(head_key(name))

    def set_aside(self, items: dict[str, str]) -> str:
        """Put a game's keys in the bin as a stray, and give its new slot."""
        new = stored.new_slot()
        self._store.put(stored.moved(items, new) | {bin_key(new): Binned.STRAY.value})
        return new

    def erase(self, name: str) -> None:
        for key in self.items(name):
            self._store.remove(key)

    def unstored(self) -> list[str]:
        """The games that would be lost with the page, less the deleted ones."""
        names = stored.slots(self._store.waiting)
        return [name for name in names if self.slot(name).binned != Binned.DELETED]

    def store_waiting(self) -> None:
        """Try again whatever storage has refused. Deleted games give way, the oldest first."""
        store = self._store
        if not store.waiting:
            return
        for name in stored.slots(store.waiting):
            if store.is_overtaken(head_key(name)):
                self._set_aside_waiting(name)
        binned = {stored.slot_of(key) for key in store.names() if key.endswith(".bin")}
        entries = [one for one in map(self.entry, binned) if one.binned == Binned.DELETED]
        entries.sort(key=lambda entry: -getattr(entry.label, "saved", 0))
        deleted = [head_key(entry.slot) for entry in entries]
        spare = deleted[:]
        for parcel in [one for one in store.waiting if one not in deleted]:
            while not store.store(parcel) and spare:
                store.lift(spare.pop())
        for parcel in deleted:
            if parcel in store.waiting and not store.store(parcel):
                store.lift(parcel)

    def _set_aside_waiting(self, name: str) -> None:
        items = self.items(name)
        if head_key(name) in self._store.waiting.pop(head_key(name)).items:
            self.set_aside(items)
