"""A turn ends only when its player says so, or for a cause that the log gives (L3)."""

import pytest

from wk import Game
from wk.bots import RandomBot
from wk.content import shipped_box

CAUSES = {"arrived", "unconscious", "lost", "eliminated"}


@pytest.mark.rules("L3")
@pytest.mark.parametrize("adventure", shipped_box().adventures)
def test_no_turn_ends_by_itself_in_a_simulated_game(adventure):
    turns = 0
    for seed in range(6):
        game, bot = Game(adventure, 2, seed=seed, quick=True), RandomBot(seed)
        game.keep_no_more_checkpoints()
        seat, is_accounted_for = None, True
        while game.decision:
            seen, answer = len(game.journal), bot.decide(game.decision).id
            game.choose(answer)
            is_accounted_for |= answer.startswith(("end-turn", "guard:"))
            for event in game.journal[seen:]:
                is_accounted_for |= event.kind in CAUSES and event.seat == seat
                if event.kind == "turn":
                    assert is_accounted_for, f"seed {seed}, step {game.step}, after '{answer}'"
                    seat, is_accounted_for, turns = event.seat, False, turns + 1
    assert turns > 20
