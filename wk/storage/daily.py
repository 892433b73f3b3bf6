"""The player's daily crossings: a key for each day, from which the streak and bests follow.

No key holds a total, so tabs can't overwrite each other's days, and damage costs one day only.
"""

import re
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import UTC, date, datetime
from typing import Any

from wk.game import Game
from wk.rules.adventure.final_score import final_score
from wk.saves.causes import N_, BadSave
from wk.saves.json_text import from_json
from wk.storage.keys import DAILY
from wk.storage.store import Store

DAY_NOTE = "daily"
"""The note of a game that says which day's crossing it is."""
FORMAT = 1
KEPT = ".damaged"
LARGEST = 10**12
LEAST = {"par": -LARGEST, "score": -LARGEST, "tries": 1}


def now() -> int:
    return int(time.time())


def today() -> date:
    return datetime.fromtimestamp(now(), UTC).date()


def day_named(text: str) -> date | None:
    with suppress(ValueError):
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return date.fromisoformat(text)
    return None


def day_of(game: Game) -> date | None:
    return day_named(game.notes[DAY_NOTE]) if DAY_NOTE in game.notes else None


@dataclass(frozen=True)
class Attempt:
    """How a day's crossing has gone."""

    game: str = ""
    """The id of the game that counts."""
    par: int = 0
    on_the_day: bool = True
    """It was begun on its own day."""
    tries: int = 1
    luck_seen: int = 0
    """The rolls and draws of this try so far. A game that has fewer has been wound back."""
    helped: bool = False
    finished: int = 0
    """When, in seconds since 1970, or 0."""
    won: bool = False
    score: int = 0

    @property
    def counts(self) -> bool:
        """Whether it is a day of a streak."""
        return bool(self.finished) and self.on_the_day

    @property
    def is_clean(self) -> bool:
        """Whether it can be a best."""
        return self.counts and self.tries == 1 and not self.helped


def read(key: str, text: str | None) -> tuple[date, Attempt]:
    name, record = key.removeprefix(DAILY)[:20], from_json(text)
    if (day := day_named(name)) is None:
        raise BadSave(N_("“{day}” isn't a date"), day=name)
    if not isinstance(record, dict) or "format" not in record:
        raise BadSave(N_("the record of {day} is cut short or garbled"), day=name)
    if record["format"] != FORMAT:
        raise BadSave(N_("the record of {day} is from another version of the game"), day=name)
    values: dict[str, Any] = {}
    for field, usual in asdict(Attempt()).items():
        value = values[field] = record.get(field)
        is_in_range = not isinstance(value, int) or LEAST.get(field, 0) <= value < LARGEST
        if type(value) is not type(usual) or not is_in_range:
            line = N_("the record of {day} has no sound value for “{field}”")
            raise BadSave(line, day=name, field=field)
    return day, Attempt(**values)


class Calendar:
    """It reads storage each time, as another tab may have written."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, day: date) -> Attempt | None:
        with suppress(BadSave):
            return read(_key(day), self._store.get(_key(day)))[1]
        return None

    def all(self) -> tuple[dict[date, Attempt], list[BadSave]]:
        """The days in order, and why any others can't be read."""
        return _sorted_out({key: self._store.get(key) for key in _days(self._store.names())})

    def streak(self, day: date) -> int:
        """The crossings in a row up to this day, or up to the day before until it is finished."""
        last = day.toordinal() - (not self._counts(day.toordinal()))
        return next(n for n in range(last + 1) if not self._counts(last - n))

    def begin(self, day: date, game: Game, par: int) -> None:
        """Make this game the one that counts, unless the day has its result already."""
        attempt = Attempt(game.id, par, day == today(), luck_seen=game.state.chances)
        if before := self.get(day):
            tries = before.tries + (before.luck_seen > attempt.luck_seen)
            attempt = replace(attempt, tries=tries, helped=before.helped)
        self._put(day, attempt)

    def follow(self, game: Game) -> None:
        """Note how the game stands, if it is the one that counts for its day."""
        if (found := self._under_way(game)) is None:
            return
        day, attempt = found
        is_wound_back = game.replayed and game.state.chances < attempt.luck_seen
        attempt = replace(
            attempt,
            tries=attempt.tries + is_wound_back,
            luck_seen=game.state.chances,
            helped=attempt.helped or bool(game.bots),
        )
        if game.outcome:
            score = final_score(game.table).total
            attempt = replace(attempt, finished=now(), won=game.outcome == "won", score=score)
        self._put(day, attempt)

    def note_hint(self, game: Game) -> None:
        if found := self._under_way(game):
            self._put(found[0], replace(found[1], helped=True))

    def take_in(self, items: Mapping[str, str]) -> list[BadSave]:
        """Add a backup's days, and return the causes of those that were refused."""
        attempts, refused = _sorted_out({key: items[key] for key in _days(items)})
        for day, theirs in attempts.items():
            own = self.get(day)
            if own is None or theirs.finished:
                self._put(day, theirs)
            else:
                tries, helped = max(own.tries, theirs.tries), own.helped or theirs.helped
                self._put(day, replace(own, tries=tries, helped=helped))
        return refused

    def _under_way(self, game: Game) -> tuple[date, Attempt] | None:
        day = day_of(game)
        attempt = self.get(day) if day else None
        if day and attempt and attempt.game == game.id and not attempt.finished:
            return day, attempt
        return None

    def _put(self, day: date, attempt: Attempt) -> None:
        """A result gives way only to one that was finished before it."""
        key, own = _key(day), self.get(day)
        if own == attempt or (own and own.finished and not 0 < attempt.finished < own.finished):
            return
        if own is None and (unread := self._store.get(key)):
            self._store.put({key + KEPT: unread})
        self._store.write(key, {"format": FORMAT, **asdict(attempt)})

    def _counts(self, ordinal: int) -> bool:
        attempt = self.get(date.fromordinal(ordinal)) if ordinal > 0 else None
        return attempt is not None and attempt.counts


def _key(day: date) -> str:
    return DAILY + day.isoformat()


def _days(keys: Iterable[str]) -> list[str]:
    return [key for key in keys if key.startswith(DAILY) and not key.endswith(KEPT)]


def _sorted_out(items: Mapping[str, str | None]) -> tuple[dict[date, Attempt], list[BadSave]]:
    attempts, faults = {}, []
    for key in sorted(items):
        try:
            day, attempt = read(key, items[key])
        except BadSave as error:
            faults.append(error)
        else:
            attempts[day] = attempt
    return attempts, faults
