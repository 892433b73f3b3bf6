"""A bot that plays to win. docs/bots.md describes how it thinks.

It sees what a player sees: the position and the cards face up. It never reads the seed, a card
that is face down or a story that hasn't been told.
"""

from wk.bots.planner import belongings, challenges, draft, journeys, sailing, shopping, turns
from wk.bots.planner.errands import Errand, choose_errand
from wk.bots.planner.mind import Advice, Mind, Reason
from wk.game import Game
from wk.model.decisions import Decision, Option

__all__ = ["Advice", "Planner", "Reason"]

_THOUGHTS = {
    **belongings.THOUGHTS,
    **challenges.THOUGHTS,
    **journeys.THOUGHTS,
    **sailing.THOUGHTS,
    **shopping.THOUGHTS,
    **turns.THOUGHTS,
}


class Planner:
    """Its own seed only varies the draft."""

    def __init__(self, game: Game, seed: int = 0) -> None:
        self._game, self._seed = game, seed
        self._errands: dict[int, Errand] = {}

    def decide(self, decision: Decision) -> Option:
        return self.advise(decision).option

    def advise(self, decision: Decision) -> Advice:
        """An option of the game's pending decision, and why."""
        if len(decision.options) == 1:
            return Advice(decision.options[0], Reason.ONLY_WAY)
        table = self._game.table
        if decision.kind.startswith("draft"):
            return draft.advise(table, decision, self._seed)
        knight = table.state.knights[decision.seat]
        if decision.kind in ("turn", "shift") or decision.seat not in self._errands:
            self._errands[decision.seat] = choose_errand(table, knight)
        return _THOUGHTS[decision.kind](Mind(table, knight, self._errands[decision.seat]), decision)
