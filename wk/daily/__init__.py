"""The daily crossing: one short game a day, the same for everyone. See docs/daily.md."""

from wk.daily.days import BadDay, read_day, today
from wk.daily.deals import Deal, deal_of
from wk.daily.par import Crossing, crossing, score

__all__ = ["BadDay", "Crossing", "Deal", "crossing", "deal_of", "read_day", "score", "today"]
