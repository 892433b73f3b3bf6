"""Waste Knights: Beyond the Horizon, an unofficial edition. See docs/api.md."""

from wk.game import CannotUndo, Game, IllegalAnswer, StaleAnswer
from wk.rules.play.settings import InvalidSetup

__all__ = ["CannotUndo", "Game", "IllegalAnswer", "InvalidSetup", "StaleAnswer"]
