"""The history holds every position that the game passed through, and no other."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.long_games import endless_box, long_game
from tests.support.playing import at_random, play
from wk import Game, saves
from wk.game import UNDO_DEPTH
from wk.model.state import TRAIL_KEPT, Knight
from wk.saves import history, patches
from wk.saves.history import history_of
from wk.saves.plain import to_plain

VALUES = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from("abc"),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.sampled_from("xy"), inner),
)


def positions(game):
    return [position for position, _ in history_of(game).positions()][::-1]


def passed_through(game):
    return [to_plain(checkpoint.state) for checkpoint in game.checkpoints]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(VALUES, VALUES)
def test_a_patch_leads_to_its_target_and_leaves_its_source_alone(one, other):
    source, target = {"key": one}, {"key": other}
    before = to_plain(source)
    assert patches.applied(to_plain(patches.difference(source, target)), source) == target
    assert source == before


def test_putting_a_card_back_names_only_that_card():
    patch = patches.difference({"pool": [*"abdef"]}, {"pool": [*"abcdef"]})
    assert patch == [[["pool"], 2, 2, ["c"]]]


def test_a_move_on_a_full_trail_names_only_the_spaces_that_it_dropped():
    knight = Knight(0, "ranger", "ute", "", trail=tuple(map(str, range(TRAIL_KEPT))))
    before = to_plain(knight)
    for space in ("sydney", "melbourne"):
        knight.reach(space)
    after = to_plain(knight)
    patch = patches.difference(after, before)
    assert [edit[1:] for edit in patch if edit[0][0] == "trail"] == [
        [TRAIL_KEPT - 2, TRAIL_KEPT, []],
        [0, 0, ["0", "1"]],
    ]
    assert patches.applied(patch, after) == before


def test_a_saved_game_holds_every_position():
    game = long_game(seed=1, rounds=6)
    assert positions(saves.loads(saves.dumps(game), endless_box())) == passed_through(game)


@pytest.mark.parametrize("seed", [1, 2])
def test_undone_steps_are_forgotten_even_from_packed_pages(seed, monkeypatch):
    monkeypatch.setattr(history, "PAGE_EVENTS", 5)
    game = Game(players=2, seed=seed, quick=True, relaxed_undo=True)
    game.keep_every_checkpoint()
    whims, player = Random(seed), at_random(seed)
    while game.decision and game.step < 80:
        game.choose(player(game))
        for _ in range(whims.choice([0] * 12 + [1, 7])):
            if game.can_undo:
                game.undo()
        if whims.random() < 0.7:
            history_of(game).turn_pages()
    assert len(history_of(game).pages) > 5
    assert positions(game) == passed_through(game)
    assert saves.whole_journal(game) == game.journal


@pytest.mark.parametrize("saved_at_the_start", [False, True])
def test_a_game_that_ran_on_unsaved_keeps_its_whole_log(saved_at_the_start):
    game = Game(players=4, seed=1, quick=True, box=endless_box())
    if saved_at_the_start:
        saves.dumps(game)
    play(game, until=lambda game: game.state.round > 20)
    assert len(game.checkpoints) == UNDO_DEPTH
    reloaded = saves.loads(saves.dumps(game), endless_box())
    assert reloaded.journal == game.journal
    assert positions(reloaded)[-UNDO_DEPTH:] == passed_through(game)
