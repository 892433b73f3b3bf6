"""The final score. Every expected figure is worked out from L50 or the adventure's scoring."""

import pytest

from wk import Game
from wk.model.terms import Difficulty
from wk.rules.adventure.final_score import final_score
from wk.text.score import line_name
from wk.text.voice import Voice


def lines(game, seat=None):
    voice, level = Voice(game.box, "en"), game.state.setup.difficulty
    return {line_name(voice, one, level): one.points for one in final_score(game.table, seat).lines}


def travelled(**settings):
    game = Game(players=2, quick=True, **settings)
    state = game.state
    state.time_left, state.tasks_done = 3, ["one", "another"]
    state.revealed = {"tasmania": "windfalls"}
    state.claims = {"tasmania": {"first": 0, "second": 1}}
    state.encounters_met = ["J"]
    survivor, fallen = state.knights
    survivor.xp, survivor.injuries = 7, ["one"]
    fallen.xp, fallen.injuries, fallen.eliminated = 2, ["two", "three", "four"], True
    return game


WON_OR_LOST = {
    "2 tasks done": 10,
    "1 destination reached": 5,
    "2 stories overseas": 6,
    "1 encounter": 2,
    "9 XP earned": 9,
    "1 Injury unhealed": -3,
    "1 knight eliminated": -15,
}


@pytest.mark.rules("L50")
def test_a_defeat_scores_what_was_done_but_not_the_rounds_left():
    game = travelled()
    assert lines(game) == WON_OR_LOST
    assert final_score(game.table).total == 14


@pytest.mark.parametrize(("level", "points"), [*zip(Difficulty, (30, 40, 50, 65, 80), strict=True)])
def test_a_victory_scores_by_difficulty_and_for_each_round_not_begun(level, points):
    game = travelled(difficulty=level)
    game.state.winners = [0, 1]
    assert lines(game)["2 rounds to spare"] == 10
    assert final_score(game.table).total == 14 + 10 + points


def raced(mode):
    game = Game("the-great-chase", 2, quick=True, options={"mode": mode})
    first, second = game.state.knights
    first.tracks, first.xp = {"chase-stamps": 2, "chase-writs": 1}, 9
    second.tracks = {"chase-stamps": 3}
    return game


def test_rivals_score_only_what_the_standings_give_them():
    game = raced("race")
    assert lines(game, 0) == {"Stamps": 8, "Writs": -2}
    leader = final_score(game.table)
    assert (leader.seat, leader.total) == (1, 12)


def test_a_party_adds_every_knights_points_from_the_adventure():
    game = raced("clock")
    assert lines(game) == {"9 XP earned": 9, "Stamps": 20, "Writs": -2}
    assert final_score(game.table, 1).seat is None
