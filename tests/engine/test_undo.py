"""Undo takes back answers, but never luck."""

import pytest

from tests.support.playing import at_random, deciding, everything, first_game_to_reach, play
from wk import CannotUndo, Game, saves


def test_a_charter_is_taken_back_click_by_click():
    game, _ = first_game_to_reach(deciding("ship"))
    seen = []
    while game.decision.kind != "arrange":
        seen.append(everything(game))
        game.choose(game.decision.ids[-1])
    assert len(seen) > 1
    for earlier in reversed(seen):
        game.undo()
        assert everything(game) == earlier


def test_undo_reaches_back_over_the_end_of_a_turn():
    game, _ = first_game_to_reach(deciding("turn"), players=2)
    before = everything(game)
    for _ in range(3):
        game.choose("end-turn")
    for _ in range(3):
        game.undo()
    assert everything(game) == before


def offers(verb):
    return lambda game: any(option.verb == verb for option in game.decision.options)


@pytest.mark.parametrize("verb", ["roll", "explore", "claim"], ids=["roll", "draw", "reveal"])
def test_undo_stops_at_luck_and_a_reload_shows_the_same(verb):
    game, _ = first_game_to_reach(offers(verb))
    game.choose(next(option for option in game.decision.options if option.verb == verb))
    after = everything(game)
    for one in (game, saves.loads(saves.dumps(game))):
        assert not one.can_undo
        with pytest.raises(CannotUndo):
            one.undo()
        assert everything(one) == after


def test_there_is_nothing_to_undo_at_the_start():
    assert not Game().can_undo
    assert not Game(quick=True, relaxed_undo=True).can_undo


def test_relaxed_undo_passes_every_roll_and_meets_the_same_luck_again():
    game = Game(players=2, seed=4, relaxed_undo=True)
    start = everything(game)
    answers = play(game, at_random(4))
    end = everything(game)
    assert game.state.chances > 20
    for _ in answers:
        game.undo()
    assert everything(game) == start
    for answer in answers:
        game.choose(answer)
    assert everything(game) == end
