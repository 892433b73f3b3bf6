"""Waste Knights: Beyond the Horizon, an unofficial edition. See docs/api.md."""

from wk.game import CannotUndo, Game, IllegalAnswer, StaleAnswer
from wk.rules.play.settings import InvalidSetup
from wk.saves.document import OTHER_MODES, Mode

__all__ = ["CannotUndo", "Game", "IllegalAnswer", "InvalidSetup", "StaleAnswer"]


def _referee_mode() -> Mode:
    """The referee is imported only for a save of its own, which keeps the page's start short."""
    from wk.referee import RefereeGame, flaws
    from wk.referee.pieces import blank_box

    return Mode(RefereeGame, blank_box(), flaws)


OTHER_MODES["referee"] = _referee_mode
