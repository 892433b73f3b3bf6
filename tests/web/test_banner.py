"""The banner's clock."""

import pytest

from tests.support.pages import app_with, words
from tests.support.playing import deciding, first_game_to_reach, play
from wk import Game
from wk.bots.planner import advice
from wk.content import shipped_box

UNTIMED = [one for one in shipped_box().finales.values() if not one.timed]


def test_it_counts_the_rounds_both_up_and_down():
    game, _ = first_game_to_reach(deciding("turn"), adventure="fire-of-doom")
    total = game.state.time_left
    play(game, lambda game: advice(game).option, lambda game: game.state.round == 3)
    assert f"{total - 2} rounds left Round 3 of {total}" in words(app_with(game), "banner")


@pytest.mark.parametrize("finale", UNTIMED, ids=lambda one: one.id)
def test_it_stops_counting_only_in_a_finale_that_the_rounds_cannot_end(finale):
    def in_it(game):
        return game.state.finale == finale.id and game.decision.kind == "turn"

    for seed in range(10):
        game = Game(finale.adventure, seed=seed, quick=True)
        play(game, lambda game: advice(game).option, in_it)
        if game.decision:
            break
    assert "Round " not in words(app_with(game), "banner")
    game.state.time_left, now = 1, game.state.round
    play(game, lambda game: advice(game).option, lambda game: game.state.round > now)
    assert game.state.ending != game.table.adventure.out_of_time
    assert game.state.round > now
