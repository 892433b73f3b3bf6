"""What follows a finished game that is part of something larger."""

from typing import NamedTuple

from wk.storage.daily import DAY_NOTE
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
    if DAY_NOTE in view.game.notes:
        from wk.web.daily.result import at_the_end  # late: it is fetched with its room

        return Sequel(*at_the_end(view))
    if legacy := view.state.legacy:
        from wk.web.campaign import stage  # late: it is fetched with the campaign

        return Sequel(*stage.sequel(view, legacy))
    return Sequel()
