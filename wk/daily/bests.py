"""What a player's days add up to."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from wk.storage.daily import Attempt


class Bests(NamedTuple):
    longest_streak: int
    score: int | None
    """This and the next are of first tries, on the day and without help."""
    against_par: int | None


def bests(attempts: Mapping[date, Attempt], today: date) -> Bests:
    """Days that a wrong clock has put in the future wait until they come."""
    past = {day: one for day, one in sorted(attempts.items()) if day <= today}
    streaks: dict[int, int] = {}
    for day in (day.toordinal() for day, one in past.items() if one.counts):
        streaks[day] = streaks.get(day - 1, 0) + 1
    clean = [one for one in past.values() if one.is_clean]
    return Bests(
        max(streaks.values(), default=0),
        max((one.score for one in clean), default=None),
        max((one.score - one.par for one in clean), default=None),
    )
