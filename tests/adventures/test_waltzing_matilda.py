"""Waltzing Matilda, played from set-up."""

from collections import Counter

import pytest

from tests.adventures.reaching import bad_luck, idle, played, reach, reckless
from tests.saves.released import SAVES
from wk import saves
from wk.bots import Planner
from wk.content import shipped_box

MATILDA = "waltzing-matilda"
CONCERT = 3
DROWNING = ("choose:water", "plot:drown")
DESTINATIONS = set(shipped_box().destinations)


def at_the_start(**how):
    return played(MATILDA, until=lambda game: game.state.round, **how)


@pytest.mark.parametrize("law", ["wanted", "sundowner", "bushranger"])
def test_the_song_is_finished(law):
    game = reach(MATILDA, "matilda-sung", options={"law": law}, avoid=DROWNING)
    assert game.outcome == "won"


def test_a_knight_who_took_to_the_water_is_sung_as_a_ghost():
    game = reach(MATILDA, "matilda-haunting", players=2, prefer=DROWNING)
    assert game.outcome == "won"


@pytest.mark.parametrize(("length", "rounds"), [("ditty", 8), ("ballad", 12), ("epic", 18)])
def test_nothing_done_is_nothing_sung(length, rounds):
    game = reach(MATILDA, "matilda-hummed", steer=idle, options={"length": length})
    assert game.state.round == rounds + CONCERT


def test_the_road_can_kill():
    assert reach(MATILDA, "matilda-ripples", steer=reckless, fate=bad_luck).outcome == "lost"


@pytest.mark.parametrize(
    ("goals", "players", "land", "sea"),
    [
        ("mixed", 1, 2, 2),
        ("blue-water", 1, 0, 3),
        ("pot-luck", 1, 3, 3),
        ("mixed", 2, 3, 2),
        ("mixed", 4, 3, 4),
    ],
)
def test_the_opening_hand(goals, players, land, sea):
    game = at_the_start(seed=1, players=players, options={"goals": goals})
    piles = Counter(game.box.tasks[one].pile for one in game.state.tasks)
    assert (piles["matilda-land"], piles["matilda-sea"]) == (land, sea)
    assert piles["matilda-dares"] == 1


def test_the_hand_differs_from_game_to_game():
    assert len({frozenset(at_the_start(seed=seed).state.tasks) for seed in range(8)}) > 5


def test_goals_are_dealt_to_every_destination_and_the_billabong_moves():
    boards = [at_the_start(seed=seed, players=4).state.figures for seed in range(16)]
    assert {space for board in boards for space in board.values()} >= DESTINATIONS
    assert len({board["matilda-billabong"] for board in boards}) > 4


@pytest.mark.parametrize("name", ["task", "city", "quack", "lose"])
def test_a_game_saved_before_the_concert_has_its_goals_marked_and_comes_to_it(name):
    game = saves.loads(SAVES[f"{MATILDA}-{name}.json"])
    bot, saved_in = Planner(game), game.state.round
    while game.decision and not game.state.finale:
        if game.decision.kind == "turn" and game.state.round > saved_in:
            goals = [game.box.tasks[one] for one in game.state.tasks]
            pieces = {put.put_figure for one in goals for put in one.setup}
            assert pieces - {"matilda-flask"} <= game.state.figures.keys()  # it may be in hand
        game.choose(bot.decide(game.decision))
    assert game.state.finale == "matilda-concert"
