"""The player's daily crossings: a key for each day, from which the streak and bests follow.

No key holds a total, so tabs can't overwrite each other's days, and damage costs one day only.
"""

import json
import re
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from datetime import UTC, date, datetime
from enum import Enum, auto

from wk.saves.json_text import from_json
from wk.storage.keys import DAILY
from wk.storage.store import Store

DAY_NOTE = "daily"
"""The note of a game that says which day's crossing it is."""
HELPED_NOTE = "helped"
FORMAT = 1
LARGEST = 10**12


def now() -> int:
    return int(time.time())


def today() -> date:
    return datetime.fromtimestamp(now(), UTC).date()


def day_named(text: str) -> date | None:
    with suppress(ValueError):
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return date.fromisoformat(text)
    return None


@dataclass(frozen=True)
class Attempt:
    """How a day's crossing has gone."""

    game: str
    """The id of the game that counts."""
    par: int
    on_the_day: bool
    """It was begun on its own day."""
    tries: int = 1
    luck_seen: int = 0
    """The rolls and draws of this try so far. A game with fewer has been wound back."""
    helped: bool = False
    finished: int = 0
    """When, in seconds since 1970, or 0."""
    won: bool = False
    score: int = 0

    @property
    def is_clean(self) -> bool:
        """Whether it can be a best: finished at the first try, on the day and with no help."""
        return bool(self.finished) and self.on_the_day and self.tries == 1 and not self.helped


class Flaw(Enum):
    NO_DATE = auto()
    NOT_A_RECORD = auto()
    OTHER_FORMAT = auto()
    BAD_FIELD = auto()


@dataclass
class Damaged(ValueError):
    """A stored day that can't be read."""

    name: str
    flaw: Flaw
    field: str = ""


def read(key: str, text: str | None) -> tuple[date, Attempt]:
    name, record = key.removeprefix(DAILY), from_json(text)
    if (day := day_named(name)) is None:
        raise Damaged(name[:20], Flaw.NO_DATE)
    if not isinstance(record, dict) or "format" not in record:
        raise Damaged(name, Flaw.NOT_A_RECORD)
    if record["format"] != FORMAT:
        raise Damaged(name, Flaw.OTHER_FORMAT)
    values = {one.name: record.get(one.name) for one in fields(Attempt)}
    for field, sample in asdict(Attempt("", 0, on_the_day=True)).items():
        value, least = values[field], {"par": -LARGEST, "score": -LARGEST, "tries": 1}.get(field, 0)
        is_in_range = not isinstance(value, int) or least <= value < LARGEST
        if type(value) is not type(sample) or not is_in_range:
            raise Damaged(name, Flaw.BAD_FIELD, field)
    return day, Attempt(**values)  # type: ignore[arg-type]


class Calendar:
    """It reads storage each time, as another tab may have written."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, day: date) -> Attempt | None:
        with suppress(Damaged):
            return read(_key(day), self._store.get(_key(day)))[1]
        return None

    def put(self, day: date, attempt: Attempt) -> None:
        """Store an attempt, unless the day has one that was finished before it."""
        if (own := self.get(day)) and own.finished and not 0 < attempt.finished < own.finished:
            return
        if own is None and (damaged := self._store.get(_key(day))):
            self._store.put({f"{_key(day)}.damaged": damaged})
        if own != attempt:
            record = {"format": FORMAT, **asdict(attempt)}
            self._store.put({_key(day): json.dumps(record, separators=(",", ":"))})

    def all(self) -> tuple[dict[date, Attempt], list[Damaged]]:
        return _sorted_out({key: self._store.get(key) for key in _days(self._store.names())})

    def take_in(self, items: Mapping[str, str]) -> list[Damaged]:
        """Add a backup's days, and return those that were refused."""
        attempts, refused = _sorted_out({key: items[key] for key in _days(items)})
        for day, attempt in attempts.items():
            if attempt.finished or self.get(day) is None:
                self.put(day, attempt)
        return refused

    def streak(self, day: date) -> int:
        """The crossings in a row up to this day, or to the day before while it is still open."""
        last = day.toordinal() - (not self._counts(day.toordinal()))
        return next(n for n in range(last + 1) if not self._counts(last - n))

    def _counts(self, ordinal: int) -> bool:
        attempt = self.get(date.fromordinal(ordinal)) if ordinal > 0 else None
        return bool(attempt and attempt.finished and attempt.on_the_day)


def _key(day: date) -> str:
    return DAILY + day.isoformat()


def _days(keys: Iterable[str]) -> list[str]:
    return [key for key in keys if key.startswith(DAILY) and not key.endswith(".damaged")]


def _sorted_out(items: Mapping[str, str | None]) -> tuple[dict[date, Attempt], list[Damaged]]:
    attempts, damaged = {}, []
    for key in sorted(items):
        try:
            day, attempt = read(key, items[key])
        except Damaged as error:
            damaged.append(error)
        else:
            attempts[day] = attempt
    return attempts, damaged
