"""The daily crossing: one short game a day, the same for everyone. See docs/daily.md."""

from wk.daily.days import BadDay, read_day, today
from wk.daily.deals import DailyDeal, deal_of
from wk.daily.par import DailyCrossing, crossing, score

__all__ = [
    "BadDay",
    "DailyCrossing",
    "DailyDeal",
    "crossing",
    "deal_of",
    "read_day",
    "score",
    "today",
]
