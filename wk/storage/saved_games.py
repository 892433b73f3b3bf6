"""The games in this browser's storage, each in a slot of its own, and the bin."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from typing import NamedTuple

from wk.game import Game
from wk.saves import BadSave, stored
from wk.saves.document import BoxFinder
from wk.saves.history import history_of
from wk.saves.stored import SaveSummary, before_key, head_key, page_key
from wk.storage.keys import OPEN, TABLE
from wk.storage.store import Store, parcel_of


class Binned(StrEnum):
    """Why a game is in the bin."""

    DELETED = "deleted"
    """The player deleted it. It is erased if storage runs out."""
    STRAY = "stray"
    """Another version of the same game took its place."""


class Entry(NamedTuple):
    """A line in the list of saved games."""

    slot: str
    label: SaveSummary | BadSave
    binned: Binned | None
    is_stored: bool


def by_campaign(entries: Iterable[Entry]) -> list[list[Entry]]:
    """The entries in their order, with a campaign's chapters together and its latest first.

    Where a chapter has been played twice, the newer version has a group of its own.
    """
    listed = list(entries)
    chapters = [
        (one.label.campaign, not one.label.outcome, one.label.saved, one)
        for one in listed
        if isinstance(one.label, SaveSummary) and one.label.campaign
    ]
    runs: dict[tuple[str, str], list[dict[int, Entry]]] = {}
    for chapter, *_, entry in sorted(chapters, key=lambda one: (-one[0].number, *one[1:3])):
        lines = runs.setdefault((chapter.id, chapter.run), [])
        if all(chapter.number in line for line in lines):
            lines.append({})
        next(line for line in lines if chapter.number not in line)[chapter.number] = entry
    groups = [[*line.values()] for lines in runs.values() for line in lines]
    group_of = {one.slot: group for group in groups for one in group}
    in_order = (group_of.get(one.slot, [one]) for one in listed)
    return list({group[0].slot: group for group in in_order}.values())


def bin_key(slot: str) -> str:
    return f"{head_key(slot)}.bin"


class SaveSlot:
    """One game's place in storage, and what this tab last saw there."""

    def __init__(self, store: Store, boxes: BoxFinder, name: str) -> None:
        self.name, self._store, self._boxes = name, store, boxes
        self.fell_back = False
        """The game was loaded from the save before its latest."""
        self._sent_key = f"{head_key(name)}.sent"
        self._seen: str | None = None
        """The head as this tab last read or wrote it."""
        self._good: str | None = None
        """The last head that is known to open."""

    @property
    def is_behind(self) -> bool:
        """Whether storage has refused the last save."""
        return head_key(self.name) in self._store.waiting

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
        step = self._store.read(self._sent_key)
        return step if isinstance(step, int) else None

    def note_sent(self, step: int | None) -> None:
        if step is None:
            self._store.remove(self._sent_key)
        else:
            self._store.put({self._sent_key: str(step)})

    def move(self, to: Binned | None) -> None:
        """Move the game into the bin or, given None, out of it."""
        if to is None:
            self._store.remove(bin_key(self.name))
        else:
            self._store.put({bin_key(self.name): to.value})

    def load(self, *, earlier: bool = False) -> Game:
        """Load the latest save that opens, or else the one from an answer `earlier`."""
        lookup = self._store.get

        def resume(head: stored.Head) -> Game:
            return stored.resume(head, self.name, lookup, self._boxes)

        self._seen = lookup(head_key(self.name))
        if earlier:
            self._good = lookup(before_key(self.name))
            game = resume(stored.read_head(self._good))
        else:
            game, self._good = stored.first_sound(self.name, lookup, resume)
        self.fell_back = self._good != self._seen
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
        """Whether another tab has saved this game since this one last looked."""
        return self._store.get(head_key(self.name)) not in (None, self._seen)

    def still_holds(self, game: Game) -> bool:
        """Whether no other tab has changed the game, but for its name, which `game` then takes."""
        if not self.changed_elsewhere():
            return True
        text = self._store.get(head_key(self.name))
        with suppress(BadSave):
            if (head := stored.read_head(text)).data == stored.read_head(self._seen).data:
                game.name, self._seen = head.label.name, text
                return True
        return False


class Copy(NamedTuple):
    """A game that has been loaded, and its slot."""

    slot: SaveSlot
    game: Game


class SavedGames:
    def __init__(self, store: Store, boxes: BoxFinder) -> None:
        self._store, self.boxes = store, boxes

    def slot(self, name: str = "") -> SaveSlot:
        """The slot of that name, or a new one."""
        return SaveSlot(self._store, self.boxes, name or stored.new_slot())

    def last_open(self) -> str | None:
        """The slot that was open last: in this tab if it is being reloaded, or else in any."""
        names = (self._store.tab.get(OPEN), self._store.storage.get(OPEN))
        listed = self.names()
        return next((name for name in names if name in listed), None)

    def mark_open(self, name: str | None) -> None:
        for storage in (self._store.storage, self._store.tab):
            if name:
                storage.set(OPEN, name)
            else:
                storage.remove(OPEN)

    @contextmanager
    def trying(self, name: str) -> Iterator[None]:
        """Mark a slot as open only after the block, so a game that hangs the page stays closed."""
        self.mark_open(None)
        yield
        self.mark_open(name)

    def names(self) -> list[str]:
        """The slots of the games that aren't in the bin."""
        keys = set(self._store.names())
        return [name for name in stored.slots(keys) if bin_key(name) not in keys]

    def count_games(self) -> int:
        """How many games are outside the bin, with each campaign as one."""
        heads = {name: self._store.get(head_key(name)) or "" for name in self.names()}
        # Most games are no chapter, and reading each label would slow the title screen.
        chapters = [self.entry(name) for name, head in heads.items() if '"campaign"' in head]
        return len(heads) - len(chapters) + len(by_campaign(chapters))

    def count_tables(self) -> int:
        """How many online tables this device keeps. `wk.online` reads and writes them."""
        keys = (one for one in self._store.names() if one.startswith(TABLE))
        heads = {key: self._store.read(key) for key in keys if key == parcel_of(key)}
        found = {
            key: one for key, one in heads.items() if isinstance(one, dict) and one.get("adventure")
        }
        earlier_chapters = {f"{TABLE}{one.get('follows')}" for one in found.values()}
        return len(found.keys() - earlier_chapters)

    def entries(self) -> list[Entry]:
        """Every game, in the bin or not: the latest first, and unreadable ones last."""
        entries = map(self.entry, stored.slots(self._store.names()))
        return sorted(entries, key=lambda entry: -getattr(entry.label, "saved", 0))

    def entry(self, name: str) -> Entry:
        label: SaveSummary | BadSave
        try:
            label = stored.first_sound(name, self._store.get, stored.whole_label)[0]
        except BadSave as error:
            label = error
        slot = self.slot(name)
        return Entry(name, label, slot.binned, not slot.is_behind)

    def copies_of(self, game_id: str) -> list[Entry]:
        """The versions of a game: those outside the bin first, and then the furthest on."""
        copies = [
            (bool(entry.binned), -entry.label.step, nth, entry)
            for nth, entry in enumerate(self.entries())
            if isinstance(entry.label, SaveSummary) and entry.label.id == game_id
        ]
        return [entry for *_, entry in sorted(copies)]

    def in_play(self, game_id: str) -> str | None:
        """The slot of that game's version outside the bin."""
        return next((one.slot for one in self.copies_of(game_id) if not one.binned), None)

    def loaded(self, entries: list[Entry]) -> list[Copy]:
        """Load these games, passing over any that can't be opened."""
        copies = []
        for entry in entries:
            with suppress(ValueError):
                copies.append(Copy(slot := self.slot(entry.slot), slot.load()))
        return copies

    def in_play_with_seed(self, seed: int) -> list[Copy]:
        """Load the games outside the bin that have this seed, the latest first."""
        in_play = [one for one in self.entries() if not one.binned]
        return self.loaded([one for one in in_play if getattr(one.label, "seed", None) == seed])

    def rename(self, name: str, to: str) -> None:
        self.set_aside_overtaken()
        head, _ = stored.first_sound(name, self._store.get, lambda head: head)
        head.label.name = to
        self._store.put({head_key(name): head.text()})

    def items(self, name: str) -> dict[str, str]:
        return self._store.items(head_key(name))

    def set_aside(self, items: dict[str, str]) -> str:
        """Put a game's keys in the bin as a stray, and return its new slot."""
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
        """Retry what storage has refused, freeing space from deleted games, the oldest first."""
        store = self._store
        if not store.waiting:
            return
        self.set_aside_overtaken()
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

    def set_aside_overtaken(self) -> None:
        """Move a refused save to the bin if another tab has since saved the same game."""
        for name in stored.slots(self._store.waiting):
            if self._store.is_overtaken(head := head_key(name)):
                items = self.items(name)
                if head in self._store.waiting.pop(head).items:
                    self.set_aside(items)
