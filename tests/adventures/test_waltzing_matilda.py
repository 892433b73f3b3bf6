"""Waltzing Matilda, played from set-up."""

from collections import Counter

import pytest

from tests.adventures.reaching import bad_luck, idle, played, reach, reckless

MATILDA = "waltzing-matilda"


def at_the_start(**how):
    return played(MATILDA, until=lambda game: game.state.round, **how)


@pytest.mark.parametrize("law", ["wanted", "sundowner", "bushranger"])
def test_the_song_is_finished(law):
    game = reach(MATILDA, "matilda-sung", options={"law": law}, avoid=("choose:water",))
    assert game.outcome == "won"


def test_a_knight_who_took_to_the_water_is_sung_as_a_ghost():
    game = reach(MATILDA, "matilda-haunting", players=2, prefer=("choose:water",))
    assert game.outcome == "won"


@pytest.mark.parametrize(("length", "rounds"), [("ditty", 9), ("ballad", 13), ("epic", 18)])
def test_nothing_done_is_nothing_sung(length, rounds):
    game = reach(MATILDA, "matilda-hummed", steer=idle, options={"length": length})
    assert game.state.round == rounds


def test_the_road_can_kill():
    assert reach(MATILDA, "matilda-ripples", steer=reckless, fate=bad_luck).outcome == "lost"


@pytest.mark.parametrize(
    ("goals", "players", "land", "sea"),
    [("mixed", 1, 2, 2), ("blue-water", 1, 0, 3), ("pot-luck", 1, 3, 3), ("mixed", 4, 4, 3)],
)
def test_the_opening_hand(goals, players, land, sea):
    game = at_the_start(seed=1, players=players, options={"goals": goals})
    piles = Counter(game.box.tasks[one].pile for one in game.state.tasks)
    assert (piles["matilda-land"], piles["matilda-sea"]) == (land, sea)


def test_the_hand_differs_from_game_to_game():
    assert len({frozenset(at_the_start(seed=seed).state.tasks) for seed in range(8)}) > 5
