"""Days by UTC, and the links that name one."""

from datetime import date

from wk.saves.links import fragment_of
from wk.storage.daily import day_named, today

__all__ = ["BadDay", "day_in", "link_to", "read_day", "today"]

LINK = "#daily="


class BadDay(ValueError):
    """The text isn't a date of the form 2026-12-31."""


def read_day(text: str) -> date:
    if day := day_named(text):
        return day
    raise BadDay(f"'{text[:40]}' isn't a date of the form 2026-12-31")


def link_to(day: date, address: str = "") -> str:
    return f"{address}{LINK}{day.isoformat()}"


def day_in(link: str) -> date:
    """The day that a link names. A sentence may have left its punctuation behind."""
    return read_day(fragment_of(link).removeprefix(LINK).rstrip(".,;:!?)]>\"'”"))
