"""What has been found in any game on this device: cards, passages, deeds and endings."""

import json
from collections.abc import Iterable, Iterator

from wk import clicks
from wk.game import Game
from wk.model.terms import Text
from wk.rules.adventure.ending import fates
from wk.storage.keys import FOUND
from wk.storage.store import Store, texts_in
from wk.web.bot import seats
from wk.web.learn.passages import passages

FILE_KEY = "captains-log"
MAX_FILE_BYTES = 200_000
DESTINATION_CARD = "destination-card"
READ = "read:"
"""Begins the entry of a record's passages: `read:ID:TOKEN TOKEN`."""
WON, LOST = ":won", ":lost"
"""Added to the key of a contest's ending, to say how it went for the people here."""


def key_of(*ids: str) -> str:
    return ":".join(ids)


def found_in(game: Game, shown: list[Text]) -> Iterator[str]:
    """The keys of a game's finds. What others have met counts only while it is on show."""
    state, box = game.state, game.box
    told, others = {one.record for one in shown}, {*game.bots, *game.elsewhere}
    for place, card in state.revealed.items():
        yield key_of(DESTINATION_CARD, card)
        for choice in box.destination_cards[card].choices:
            seat = state.claims.get(place, {}).get(choice.id)
            if seat is not None and (seat not in others or choice.story in told):
                yield key_of(DESTINATION_CARD, card, choice.id)
    for card in state.encounters_met:
        if not others or card in told:
            yield key_of("encounter", card)
    for deed in _deeds(game):
        if deed in box.deeds and box.deeds[deed].afterword:
            yield key_of("deed", deed)
    if state.ending:
        key = key_of("ending", state.setup.adventure, state.ending)
        result = seats.result(game) if game.winners and game.table.variant.competitive else None
        yield key + {"won": WON, "lost": LOST, None: ""}[result]
    if state.legacy and state.legacy.ending:
        yield key_of("ending", state.legacy.campaign, state.legacy.ending)


def _deeds(game: Game) -> list[str]:
    """Those of the party and of the people's knights."""
    own = (one.deeds for one in game.state.knights if one.seat not in game.bots)
    return [deed.partition("@")[0] for deeds in (game.state.deeds, *own) for deed in deeds]


def on_show(game: Game) -> list[Text]:
    """The passages that the page has before the players."""
    if game.decision:
        return clicks.sight(game).display.passages
    afterwords = (game.box.deeds[one].afterword for one in _deeds(game) if one in game.box.deeds)
    return [one for one in (*fates(game.table), *afterwords) if one]


def tokens_in(entries: Iterable[str]) -> dict[str, list[str]]:
    """By record, in the order of first reading, the tokens of the passages that were read."""
    found: dict[str, list[str]] = {}
    for entry in entries:
        if entry.startswith(READ):
            record, _, tokens = entry.removeprefix(READ).rpartition(":")
            found.setdefault(record, []).extend(tokens.split())
    return found


def _joined(entries: list[str]) -> list[str]:
    """The same log with nothing twice, and one entry for each record's passages."""
    keys = sorted({one for one in entries if not one.startswith(READ)})
    return keys + [
        f"{READ}{record}:{' '.join(dict.fromkeys(tokens))}"
        for record, tokens in tokens_in(entries).items()
    ]


class Finds:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._game: Game | None = None
        self._noted: set[str] = set()
        """What this game has given already, so that most clicks leave storage alone."""

    def entries(self) -> list[str]:
        """The log, oldest first. It is read each time, as another tab may have added to it."""
        return texts_in(self._store.read(FOUND))

    def all(self) -> set[str]:
        return set(self.entries())

    def note(self, game: Game, *, is_watched: bool = True) -> None:
        if game is not self._game:
            self._game, self._noted = game, set()
        shown = on_show(game) if is_watched else []
        found = [*found_in(game, shown)]
        for text in shown:
            if passage := passages(game.box, text.record).get(text.en):
                found.append(f"{READ}{text.record}:{passage.token}")
        if new := [one for one in dict.fromkeys(found) if one not in self._noted]:
            self._noted.update(new)
            self._add(new)

    def _add(self, new: list[str]) -> None:
        """Add a few entries, without going through the whole log's as `_joined` does."""
        before = self.entries()
        kept = before + [one for one in new if not (one.startswith(READ) or one in before)]
        for record, tokens in tokens_in(new).items():
            start = f"{READ}{record}:"
            nth = next((nth for nth, one in enumerate(kept) if one.startswith(start)), len(kept))
            known = [one for entry in kept[nth : nth + 1] for one in entry[len(start) :].split()]
            kept[nth : nth + 1] = [start + " ".join(dict.fromkeys([*known, *tokens]))]
        if kept != before:
            self._store.write(FOUND, kept)

    def as_file(self) -> str:
        return json.dumps({FILE_KEY: _joined(self.entries())}, indent=1)

    def add_file(self, data: bytes) -> bool:
        """Add the finds from a log's file. False, with nothing changed, if it is no log."""
        try:
            document = json.loads(data) if len(data) <= MAX_FILE_BYTES else None
        except (ValueError, RecursionError):
            return False
        keys = document.get(FILE_KEY) if isinstance(document, dict) else None
        if not isinstance(keys, list) or not all(isinstance(key, str) for key in keys):
            return False
        self._store.write(FOUND, _joined([*self.entries(), *keys]))
        return True

    def forget(self) -> None:
        """Erase the log. The open game's finds come back only when it is opened again."""
        self._store.remove(FOUND)
