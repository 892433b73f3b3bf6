"""The bot's bar and its buttons. It plays one answer at a tick, so the page never waits long."""

from wk.game import Game
from wk.session import Player
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom

SLICE_SECONDS = 0.03
"""While its turn is skipped, the bot plays this long before the page may draw."""


class Room(BaseRoom):
    _hinting = False

    def game_changed(self, game: Game) -> None:
        self._hinting = False

    def command(self, verb: str, argument: str) -> None:
        session = self.tab.session
        if not (session and session.waits_for and self.tab.shown_game):
            return
        match verb:
            case "hint":
                self._hinting = not self._hinting
            case "seat" if argument.isdecimal():
                session.switch_seat(int(argument))
            case "pause":
                session.pause_bot()
            case "skip":
                session.skip_bot()
            case "play":
                session.play_bot(SLICE_SECONDS)

    def region(self) -> Content:
        """The bar over the buttons: what the bot is about to do, or a hint."""
        tab, session = self.tab, self.tab.session
        assert session
        is_the_bots = session.waits_for is Player.BOT
        if not (is_the_bots or self._hinting):
            return None
        from wk.web.bot import bar

        game, advice = session.game, session.advice()
        if not is_the_bots:
            return bar.hint(tab.voice, game, advice)
        paused = session.bot_is_paused or tab.dialog is not None
        return bar.playing(tab.voice, game, advice, paused=paused, skipping=session.bot_is_skipping)
