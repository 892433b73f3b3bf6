"""Everything that the page keeps, to a file and back. Restoring adds, and never overwrites."""

from typing import NamedTuple

from wk.saves import BadSave, stored
from wk.saves.formats import Document
from wk.saves.json_text import from_json
from wk.web.app import WAITING_LINKS, App
from wk.web.games.merging import Arrival, merge
from wk.web.learn.finds import KEY as FOUND
from wk.web.packs.library import INDEX
from wk.web.packs.room import packs
from wk.web.saved_games import OPEN, Binned, bin_key
from wk.web.store import LANGUAGE, Store, texts_in

LISTS = (FOUND, WAITING_LINKS, "referee.values")
"""Joined with this device's, whose entries come last and so prevail."""
SETTINGS = (LANGUAGE, "wk.setup", "wk.sound")


class Restored(NamedTuple):
    added: int
    known: int
    set_aside: int
    packs: int


def of_everything(store: Store) -> str:
    keys = [key for key in store.names() if key.startswith("wk.") and key != OPEN]
    return stored.backup(keys, store.get)


def of_game(store: Store, slot: str) -> str:
    return stored.backup(store.items(stored.head_key(slot)), store.get)


def restore(app: App, save: Document) -> Restored:
    store, items = app.store, stored.items_in(save)
    new_packs = packs(app).library.take_in(
        from_json(items.get(f"wk.{INDEX}")), stored.packs_in(save)
    )
    for key in LISTS:
        own = texts_in(store.read(key))
        theirs = set(texts_in(from_json(items.get(f"wk.{key}")))) - set(own)
        if theirs:
            store.write(key, sorted(theirs) + own)
    for key in SETTINGS:
        if key in items and store.get(key) is None:
            store.put({key: items[key]})

    entries = app.saved.entries()
    heads = {store.get(stored.head_key(entry.slot)) for entry in entries} - {None}
    ids = {entry.label.id for entry in entries if isinstance(entry.label, stored.Label)}
    taken = {entry.slot for entry in entries}
    arrivals = []
    for keys in stored.games_in(save):
        (slot,) = stored.slots(keys)
        is_binned = bin_key(slot) in keys
        if keys.get(stored.head_key(slot)) in heads:
            if not is_binned and slot in taken:
                _undelete(app, slot, _id_in(keys, slot))
            arrivals.append(Arrival.SAME)
        elif not is_binned and _id_in(keys, slot) in ids and (arrival := _merged(app, keys)):
            arrivals.append(arrival)
        else:
            # As it stands, so that one which needs a pack or an update can wait for it.
            store.put(stored.moved(keys, stored.new_slot()) if slot in taken else keys)
            arrivals.append(Arrival.NEW)
    count = arrivals.count
    added, known = (
        count(Arrival.NEW) + count(Arrival.LATER),
        count(Arrival.SAME) + count(Arrival.EARLIER),
    )
    return Restored(added, known, count(Arrival.SET_ASIDE), new_packs)


def _id_in(keys: dict[str, str], slot: str) -> str | None:
    try:
        return stored.first_sound(slot, keys.get, stored.whole_label)[0].id
    except BadSave:
        return None


def _merged(app: App, keys: dict[str, str]) -> Arrival | None:
    try:
        game = stored.rescued(keys, app.box_with)
        return merge(app.saved, game, app.box_with, wins=False).arrival
    except ValueError:
        return None


def _undelete(app: App, name: str, game_id: str | None) -> None:
    slot = app.saved.slot(name)
    if slot.binned == Binned.DELETED and not app.saved.in_play(game_id or ""):
        slot.move(None)
