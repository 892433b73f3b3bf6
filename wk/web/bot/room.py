"""The bot's bar and its buttons. It plays one answer at a tick, so the page never waits long."""

from wk.game import Game
from wk.session import Player
from wk.storage.daily import Calendar
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom

SLICE_SECONDS = 0.03
"""While its turn is skipped, the bot plays this long before the page may draw."""


class Room(BaseRoom):
    _hinting = False

    def game_changed(self, game: Game) -> None:
        self._hinting = False

    def command(self, verb: str, argument: str) -> None:
        session, game = self.tab.session, self.tab.shown_game
        if not (game and game.decision):
            return
        match verb:
            case "hint":
                self._hinting = not self._hinting
                Calendar(self.tab.store).note_hint(game)
            case _ if session is None:
                pass  # an online table plays its own bots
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
        tab, session, game = self.tab, self.tab.session, self.tab.game
        assert game
        is_the_bots = session is not None and session.waits_for is Player.BOT
        if not (is_the_bots or self._hinting):
            return None
        from wk.bots import planner  # late, to keep the page's start short
        from wk.web.bot import bar

        advice = planner.advice(game)
        if not (session and is_the_bots):
            return bar.hint(tab.voice, game, advice)
        paused = session.bot_is_paused or tab.dialog is not None
        return bar.playing(tab.voice, game, advice, paused=paused, skipping=session.bot_is_skipping)
