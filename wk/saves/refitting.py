"""Replays an action saved under earlier rules, where a question was since added or dropped."""

from wk.game import ANSWER, Game, Move

DECLINE = "decline"
"""The saved answer to an ability that is no longer offered, since it could do nothing."""
NO_SWAP = "deck:gear"
"""The answer assumed where the save was never offered the swap for Aquatic gear (A9)."""


def refitted(start: Game, moves: list[Move]) -> Game | None:
    """Replay the moves from `start`'s checkpoint. None unless all fit, with the same luck."""
    game = start.resume(start.checkpoint, start.journal, box=start.box)
    answers = [move.outcome for move in moves if move.source == ANSWER]
    luck = [move for move in moves if move.source != ANSWER]
    while game.decision and (answers or len(_luck(game)) < len(luck)):
        if answers and answers[0] in game.decision.ids:
            game.choose(answers.pop(0))
        elif answers[:1] == [DECLINE]:
            del answers[0]
        elif NO_SWAP in game.decision.ids:
            game.choose(NO_SWAP)
        else:
            return None
    return game if not answers and _luck(game)[: len(luck)] == luck else None


def _luck(game: Game) -> list[Move]:
    return [move for one in game.checkpoints for move in one.moves if move.source != ANSWER]
