"""The sea referee, for a game played with the printed box. docs/referee.md is its manual."""

from wk.referee.game import RefereeGame, Seat
from wk.referee.soundness import flaws
from wk.referee.values import BadValue, Values

__all__ = ["BadValue", "RefereeGame", "Seat", "Values", "flaws"]
