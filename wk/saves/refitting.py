"""Replays an action that was saved under earlier rules, which asked or drew other things."""

from itertools import dropwhile

from wk.game import ANSWER, Game, Move
from wk.model.decisions import Chance
from wk.model.terms import Intent, Pile

ASSUMED = ("continue", "decline", "deck:gear")
"""What is answered where the save was never asked: each changes nothing."""
DROPPED = ("continue", "decline", "accept", "take", "dice")
"""The verbs of saved answers that the rules may no longer ask for."""
NEW_LUCK = ("intent", "blow", "station", "rumour", "fitting", "task")
"""The sources of chance that the earlier rules didn't have, or that a revision may use."""


class _SavedLuck:
    """Gives each roll and draw the outcome that the save has for it."""

    def __init__(self, moves: list[Move]) -> None:
        self.left = [move for move in moves if move.source != ANSWER]
        self.fits, self._last = True, ""

    def __call__(self, chance: Chance) -> str | None:
        if self._last == Pile.UPGRADE != chance.source:  # an upgrade used to draw a second card
            self.left = list(dropwhile(lambda move: move.source == Pile.UPGRADE, self.left))
        self._last = chance.source
        if self.left and self.left[0].source == chance.source:
            outcome = self.left.pop(0).outcome
            self.fits &= outcome in chance.outcomes
            return outcome if self.fits else None
        self.fits &= chance.source in NEW_LUCK or not self.left
        is_plain = chance.source == "intent" and self.left and Intent.STRIKE in chance.outcomes
        return Intent.STRIKE.value if is_plain else None

    @property
    def is_spent(self) -> bool:
        return all(move.source == Pile.UPGRADE for move in self.left)


def refitted(start: Game, moves: list[Move]) -> Game | None:
    """Replay the moves from `start`'s first checkpoint. None unless all fit, with the same luck."""
    luck = _SavedLuck(moves)
    checkpoint = start.checkpoints[0]._replace(moves=[])
    game = start.resume(checkpoint, start.journal, box=start.box, fate=luck)
    answers = [move.outcome for move in moves if move.source == ANSWER]
    while game.decision and luck.fits and (answers or not luck.is_spent):
        offered = game.decision.ids
        if answers and answers[0] in offered and not _is_news(game):
            game.choose(answers.pop(0))
        elif assumed := next((one for one in ASSUMED if one in offered), None):
            game.choose(assumed)
        elif answers and answers[0].partition(":")[0] in DROPPED:
            del answers[0]
        else:
            return None
    game.fate = None
    return game if luck.fits and luck.is_spent and not answers else None


def _is_news(game: Game) -> bool:
    """Whether the adventure is telling of its revision, which the save can't have answered."""
    return game.checkpoint.state.revision < game.state.revision and game.checkpoint.state.round > 0
