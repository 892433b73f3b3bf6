"""What has been found in any game on this device: cards, their stories and endings."""

import json
from collections.abc import Iterator

from wk.game import Game
from wk.storage.keys import FOUND
from wk.storage.store import Store, texts_in
from wk.web.bot import seats

FILE_KEY = "captains-log"
MAX_FILE_BYTES = 200_000
DESTINATION_CARD = "destination-card"
WON, LOST = ":won", ":lost"
"""Added to the key of a contest's ending, to say how it went for the people here."""


def key_of(*ids: str) -> str:
    return ":".join(ids)


def found_in(game: Game) -> Iterator[str]:
    state = game.state
    for place, card in state.revealed.items():
        yield key_of(DESTINATION_CARD, card)
        yield from (key_of(DESTINATION_CARD, card, one) for one in state.claims.get(place, ()))
    yield from (key_of("encounter", card) for card in state.encounters_met)
    if state.ending:
        key = key_of("ending", state.setup.adventure, state.ending)
        result = seats.result(game) if game.winners and game.table.variant.competitive else None
        yield key + {"won": WON, "lost": LOST, None: ""}[result]


class Finds:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._noted: set[str] = set()

    def all(self) -> set[str]:
        """The keys of all finds. They are read each time, as another tab may have added some."""
        return set(texts_in(self._store.read(FOUND)))

    def note(self, game: Game) -> None:
        if new := set(found_in(game)) - self._noted:
            self._noted |= new
            self._add(new)

    def _add(self, keys: set[str]) -> None:
        self._store.write(FOUND, sorted(self.all() | keys))

    def as_file(self) -> str:
        return json.dumps({FILE_KEY: sorted(self.all())}, indent=1)

    def add_file(self, data: bytes) -> bool:
        """Add the finds from a log's file. False, with nothing changed, if it is no log."""
        try:
            document = json.loads(data) if len(data) <= MAX_FILE_BYTES else None
        except (ValueError, RecursionError):
            return False
        keys = document.get(FILE_KEY) if isinstance(document, dict) else None
        if not isinstance(keys, list) or not all(isinstance(key, str) for key in keys):
            return False
        self._add(set(keys))
        return True

    def forget(self) -> None:
        """Erase the log. The open game's finds come back only when it is opened again."""
        self._store.remove(FOUND)
