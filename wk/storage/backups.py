"""Backups of all that the device keeps. Restoring one adds to it, and overwrites nothing."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wk.saves import BadSave, stored
from wk.saves.formats import Document
from wk.saves.json_text import from_json
from wk.storage.daily import Calendar
from wk.storage.keys import (
    FOUND,
    LANGUAGE,
    OPEN,
    PACKS,
    PLAYER_NAME,
    REFEREE_VALUES,
    SETUP,
    SOUND,
    TABLE,
    WAITING_LINKS,
)
from wk.storage.library import Library
from wk.storage.merging import Arrival, merge
from wk.storage.saved_games import Binned, SavedGames, bin_key
from wk.storage.store import Store, parcel_of, texts_in

LISTS = (FOUND, WAITING_LINKS, REFEREE_VALUES)
"""A backup's lists are joined with this device's, whose entries come last and so prevail."""
SETTINGS = (LANGUAGE, PLAYER_NAME, SETUP, SOUND)
"""A backup's settings are taken only where this device has none."""


class Restored(NamedTuple):
    """Counts of games (new or further on, already here, put in the bin) and of new packs."""

    added: int
    known: int
    set_aside: int
    packs: int
    bad_days: list[BadSave]
    """Why some daily crossings were left out."""


def of_everything(store: Store) -> str:
    keys = [key for key in store.names() if key.startswith("wk.") and key != OPEN]
    return stored.backup({key: store.get(key) or "" for key in keys})


def of_game(saved: SavedGames, *slots: str) -> str:
    return stored.backup({key: text for slot in slots for key, text in saved.items(slot).items()})


def restore(save: Document, store: Store, saved: SavedGames) -> Restored:
    items = stored.items_in(save)
    new_packs = Library(store).take_in(from_json(items.get(PACKS)), stored.packs_in(save))
    for key in LISTS:
        own = texts_in(store.read(key))
        theirs = set(texts_in(from_json(items.get(key)))) - set(own)
        if theirs:
            store.write(key, sorted(theirs) + own)
    for key in SETTINGS:
        if key in items and store.get(key) is None:
            store.put({key: items[key]})

    bad_days = Calendar(store).take_in(items)

    arrivals = Counter(_restore_games(save, store, saved))
    arrivals.update(_restore_tables(items, store))
    added = arrivals[Arrival.NEW] + arrivals[Arrival.LATER]
    known = arrivals[Arrival.SAME] + arrivals[Arrival.EARLIER]
    return Restored(added, known, arrivals[Arrival.SET_ASIDE], new_packs, bad_days)


def _restore_games(save: Document, store: Store, saved: SavedGames) -> Iterator[Arrival]:
    entries = saved.entries()
    heads = {store.get(stored.head_key(entry.slot)) for entry in entries} - {None}
    ids = {entry.label.id for entry in entries if isinstance(entry.label, stored.SaveSummary)}
    taken = {entry.slot for entry in entries}
    for keys in stored.games_in(save):
        (slot,) = stored.slots(keys)
        is_binned = bin_key(slot) in keys
        if keys.get(stored.head_key(slot)) in heads:
            if not is_binned and slot in taken:
                _undelete(saved, slot, _id_in(keys, slot))
            yield Arrival.SAME
        elif not is_binned and _id_in(keys, slot) in ids and (arrival := _merged(saved, keys)):
            yield arrival
        else:
            # Stored as it stands, so that one which needs a pack or an update can wait for it.
            store.put(stored.moved(keys, stored.new_slot()) if slot in taken else keys)
            yield Arrival.NEW


def _restore_tables(items: dict[str, str], store: Store) -> Iterator[Arrival]:
    """An online table that is here already gets the rest from its relays."""
    for name in {parcel_of(key) for key in items if key.startswith(TABLE)}:
        if store.get(name) is None:
            store.put({key: text for key, text in items.items() if parcel_of(key) == name})
            yield Arrival.NEW
        else:
            yield Arrival.SAME


def _id_in(keys: dict[str, str], slot: str) -> str | None:
    try:
        return stored.first_sound(slot, keys.get, stored.whole_label)[0].id
    except BadSave:
        return None


def _merged(saved: SavedGames, keys: dict[str, str]) -> Arrival | None:
    try:
        game = stored.rescued(keys, saved.boxes)
        return merge(saved, game, wins=False).arrival
    except ValueError:
        return None


def _undelete(saved: SavedGames, name: str, game_id: str | None) -> None:
    slot = saved.slot(name)
    if slot.binned == Binned.DELETED and not saved.in_play(game_id or ""):
        slot.move(None)
