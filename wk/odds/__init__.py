"""Exact odds for the pending decision's options, as fractions. docs/odds.md says what they count.

Each function gives None for an option that it has nothing to say about, and changes nothing.
"""

from wk.odds.fights import FightOdds, weapons
from wk.odds.rolls import RollOdds, test
from wk.odds.voyages import CharterOdds, charter

__all__ = ["CharterOdds", "FightOdds", "RollOdds", "charter", "test", "weapons"]
