"""The numbers of the save formats, and the refusal of any other."""

from typing import Any

from wk.saves.causes import N_, BadSave, Place
from wk.saves.plain import expect

GAME = "waste-knights"
FORMAT = 3
READABLE = (2, FORMAT)
"""Format 3 adds fields that have defaults, so a document in format 2 reads as it is."""

Document = dict[str, Any]


class OtherFormat(BadSave):
    """The save may be sound, but this version can't read its format and must leave it alone."""


def check_format(document: Document) -> None:
    """Raise `BadSave` unless the document is this game's, in a format that can be read."""
    if document.get("game") != GAME:
        raise BadSave(N_("it isn't a Waste Knights save"))
    if (number := expect(document.get("format"), int, ("format",))) not in READABLE:
        raise unreadable_format(number, OtherFormat, ("format",))


def unreadable_format(number: int, kind: type[BadSave], place: Place = ()) -> BadSave:
    cause = N_("it is in format {found}, which no released version of the game has written")
    if number > FORMAT:
        cause = N_(
            "it is in format {found}, from a newer version of the game, "
            "and this one reads up to format {known}"
        )
    return kind(cause, place, found=number, known=FORMAT)
