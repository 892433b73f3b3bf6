"""Bringing a save of an earlier format up to the present one, a format at a time."""

from collections.abc import Callable
from typing import Any

from wk.saves.causes import N_, BadSave, Cause
from wk.saves.json_text import not_ours
from wk.saves.plain import expect

GAME = "waste-knights"
FORMAT = 2

Document = dict[str, Any]


class OtherFormat(BadSave):
    """Perhaps a sound save, but not one for this version to touch."""


def format_of(document: Document) -> int:
    if document.get("game") != GAME:
        raise not_ours()
    number: int = expect(document.get("format"), int, ("format",))
    if number != FORMAT and number not in MIGRATIONS:
        raise other_format(number)
    return number


def other_format(number: int) -> OtherFormat:
    line = N_("it is in format {found}, which no version of the game has written")
    if number > FORMAT:
        line = N_(
            "it is in format {found}, from a newer version of the game, "
            "and this one reads up to format {known}"
        )
    return OtherFormat(Cause(line, found=number, known=FORMAT), ("format",))


def migrated(document: Document) -> Document:
    for number in range(format_of(document), FORMAT):
        document = MIGRATIONS[number](document) | {"format": number + 1}
    return document


def _from_1(old: Document) -> Document:
    """Format 1 kept the events but no earlier positions, so its replay begins where it stands."""
    journal = expect(old.get("journal"), list, ("journal",))
    news = len(journal) - expect(old.get("news_from"), int, ("news_from",))
    kept = {key: old.get(key) for key in ("game", "packs", "step", "state", "moves")}
    return kept | {"news": max(0, news), "history": [{"events": journal, "back": None}]}


MIGRATIONS: dict[int, Callable[[Document], Document]] = {1: _from_1}
"""By the format that each reads."""
