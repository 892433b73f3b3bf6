"""What has been found in any game on this device: cards, their stories and endings."""

import json
from collections.abc import Iterator

from wk.game import Game
from wk.web.bot import seats
from wk.web.store import Store, texts_in

KEY = "found"
FILE_KEY = "captains-log"
MAX_FILE_BYTES = 200_000
DESTINATION_CARD = "destination-card"
WON, LOST = ":won", ":lost"
"""After the key of a contest's ending. A bare key doesn't say who won."""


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
        """Read afresh, as another tab may have added some."""
        return set(texts_in(self._store.read(KEY)))

    def note(self, game: Game) -> None:
        if new := set(found_in(game)) - self._noted:
            self._noted |= new
            self._add(new)

    def _add(self, keys: set[str]) -> None:
        self._store.write(KEY, sorted(self.all() | keys))

    def as_file(self) -> str:
        return json.dumps({FILE_KEY: sorted(self.all())}, indent=1)

    def add_file(self, data: bytes) -> bool:
        """False, and nothing changes, if it isn't a log."""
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
        """What the open game has already shown stays forgotten until it is opened again."""
        self._store.forget(KEY)
