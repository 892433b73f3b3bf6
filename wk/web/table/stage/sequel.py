"""What follows a finished game that is part of something larger."""

from typing import NamedTuple

from wk.web.parts.markup import Content
from wk.web.table.view import View


class Sequel(NamedTuple):
    told: Content = None
    """Shown under the ending's story."""
    buttons: Content = None
    """The way on, in place of Play again."""
    remark: str = ""
    """A few words under the title, on the page and in the saved picture."""


def sequel(view: View) -> Sequel:
    return Sequel()
