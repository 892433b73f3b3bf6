"""The bot plays one answer at a tick, so that the page never waits long for it."""

from __future__ import annotations

from time import perf_counter
from typing import TYPE_CHECKING

from wk.game import Game
from wk.model import decisions
from wk.model.state import Phase
from wk.web.bot.seats import people
from wk.web.parts.markup import Content
from wk.web.rooms import BaseRoom

if TYPE_CHECKING:
    from wk.bots.planner import Advice, Planner
    from wk.web.app import App

SLICE_SECONDS = 0.03
"""While its turn is skipped, the bot plays this long before the page may draw."""
PARTY_PHASES = (Phase.OPENING, Phase.ROUND_START, Phase.ROUND_END)


def is_the_bots(game: Game) -> bool:
    """What the adventure tells the whole party is left to the people at the table."""
    decision = game.decision
    if decision is None or decision.seat not in game.bots:
        return False
    is_told = (
        isinstance(decision, decisions.ReadOn)
        and game.display.in_story
        and game.state.phase in PARTY_PHASES
    )
    return not (people(game) and is_told)


class Room(BaseRoom):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.paused = self.skipping = self.hinting = False
        self._game: Game | None = None
        self._step = 0
        self._planner: Planner | None = None
        self._advice: Advice | None = None

    def notice_game(self, game: Game) -> None:
        """After an undo the bot waits, or it would give the same answer again at once."""
        if game is not self._game:
            self._planner, self.paused, self.skipping = None, False, False
        elif game.step < self._step:
            self._planner, self.paused = None, is_the_bots(game)
        self._game, self._step, self._advice, self.hinting = game, game.step, None, False
        if not is_the_bots(game):
            self.paused = self.skipping = False

    def command(self, verb: str, argument: str) -> None:
        game = self.app.shown_game
        if game is None or game.decision is None:
            return
        match verb:
            case "hint":
                self._follow(game)
                self.hinting = not self.hinting
            case "seat" if argument in map(str, range(len(game.state.setup.players))):
                if not self.app.caught_up():
                    game.bots = sorted({*game.bots} ^ {int(argument)})
                    self.app.changed()
            case "pause":
                self.paused, self.skipping = not self.paused, False
            case "skip":
                self.paused, self.skipping = False, True
            case "play":
                self._play(game)

    def _follow(self, game: Game) -> None:
        if game is not self._game or game.step != self._step:
            self.notice_game(game)

    def advice(self, game: Game) -> Advice:
        from wk.bots.planner import Planner

        self._follow(game)
        assert game.decision
        self._planner = self._planner or Planner(game, game.state.setup.seed)
        self._advice = self._advice or self._planner.advise(game.decision)
        return self._advice

    def _play(self, game: Game) -> None:
        until = perf_counter() + SLICE_SECONDS
        while self.app.game is game and is_the_bots(game):
            step = game.step
            self.app.answer(self.advice(game).option.id, step)
            if game.step == step:
                self.paused = True  # a rule went wrong, and the notice says so
            if self.paused or not self.skipping or perf_counter() > until:
                return

    def region(self) -> Content:
        """The bar over the buttons: what the bot is about to do, or a hint."""
        game = self.app.shown_game
        if game is None or game.decision is None or not (self.hinting or is_the_bots(game)):
            return None
        from wk.web.bot import bar

        advice = self.advice(game)
        if not is_the_bots(game):
            return bar.hint(self.app.voice, game, advice)
        waiting = self.paused or self.app.dialog is not None
        return bar.playing(self.app.voice, game, advice, paused=waiting, skipping=self.skipping)
