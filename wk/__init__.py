"""Waste Knights: Beyond the Horizon, an unofficial edition. See docs/api.md."""

from wk.game import CannotUndo, Game, IllegalAnswer, InvalidSetup, StaleAnswer

__all__ = ["CannotUndo", "Game", "IllegalAnswer", "InvalidSetup", "StaleAnswer"]
