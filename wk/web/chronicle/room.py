"""Saves a finished game's chronicle as a picture."""

from wk.web.chronicle.poster import poster
from wk.web.notices import Notice
from wk.web.rooms import BaseRoom
from wk.web.table.view import View

TO_BE_PAINTED = "text/x-chronicle"
"""The page makes a PNG of a file of this type, before it offers it."""


class Room(BaseRoom):
    def command(self, verb: str, argument: str) -> None:
        tab, game = self.tab, self.tab.shown_game
        if verb == "picture" and game and game.outcome and not game.mode:
            sheet = poster(View(game, tab.voice), tab.address)
            name = f"waste-knights-{game.state.setup.adventure}-{game.state.ending}.png"
            tab.offer_file(name, sheet, TO_BE_PAINTED)
        elif verb == "unpainted":
            told = tab.voice._(
                "This browser wouldn't make the picture, perhaps as a protection from "
                "fingerprinting. Allow it for this site, or take a screenshot."
            )
            tab.notice = Notice(told, ())
