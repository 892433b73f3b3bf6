"""A seed gives the same game everywhere."""

import os
import subprocess
import sys
from collections import Counter

from tests.support.playing import ROOT, at_random, play
from wk import Game, saves
from wk.model.decisions import Chance
from wk.rules.core import luck


def test_the_generator_is_splitmix64():
    # The first outputs of the reference implementation for the seed 1234567.
    expected = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [luck.number(1234567, count) for count in range(3)] == expected


def test_each_face_of_a_die_is_about_as_likely():
    die = Chance("sea-die", "12345678")
    counts = Counter(luck.outcome(die, 1, count) for count in range(8000))
    # 1000 each, give or take four standard deviations.
    assert all(880 < counts[face] < 1120 for face in die.outcomes)


def test_other_seeds_give_other_games():
    games = [Game(seed=seed) for seed in range(4)]
    for game in games:
        play(game, at_random(0))
    assert len({saves.canonical(game.state.decks) for game in games}) == 4


def test_the_hash_seed_changes_nothing():
    def digest(hash_seed):
        command = [sys.executable, "-m", "wk", "simulate", "--every-mode", "--games", "12"]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        done = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, check=True)
        return done.stdout.split(b"digest")[1]

    assert digest("1") == digest("2")
