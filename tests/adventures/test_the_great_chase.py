"""The Great Chase, played from set-up."""

import pytest

from tests.adventures.reaching import (
    bad_luck,
    finished_with_good_luck,
    idle,
    played,
    reach,
    reckless,
)

CHASE = "the-great-chase"
RACE = {"mode": "race", "length": "sprint"}
PAYING_OFF = ("choose:pay", "choose:rosette")


@pytest.mark.parametrize("course", ["numbered", "scattered"])
@pytest.mark.parametrize(("length", "stamps"), [("classic", 5), ("sprint", 3)])
def test_the_record_falls_to_a_full_card(course, length, stamps):
    game = reach(CHASE, "chase-record", options={"course": course, "length": length})
    assert game.state.knights[0].tracks["chase-stamps"] == stamps


def test_a_race_has_one_winner():
    assert len(reach(CHASE, "chase-won", players=2, options=RACE).state.winners) == 1


def test_a_race_that_nobody_finishes_is_won_on_points():
    game = reach(CHASE, "chase-flagged", players=2, options=RACE, steer=idle)
    assert len(game.state.winners) == 1


def test_the_clock_beats_a_knight_who_only_dodges_the_bailiffs():
    assert reach(CHASE, "chase-too-late", steer=idle).outcome == "lost"


def test_a_knight_who_neither_runs_nor_pays_is_repossessed():
    game = reach(CHASE, "chase-repossessed", steer=idle, fate=bad_luck, avoid=PAYING_OFF)
    assert game.outcome == "lost"


def test_the_course_can_kill_the_whole_field():
    game = reach(
        CHASE,
        "chase-no-finishers",
        players=2,
        options={"mode": "race"},
        steer=reckless,
        fate=bad_luck,
    )
    assert game.state.winners == []


@pytest.mark.parametrize("course", ["numbered", "scattered"])
@pytest.mark.parametrize(("length", "count", "overseas"), [("classic", 6, 3), ("sprint", 4, 2)])
def test_checkpoints_never_share_a_space_and_some_are_overseas(course, length, count, overseas):
    options, layouts = {"course": course, "length": length}, set()
    for seed in range(12):
        game = played(CHASE, seed=seed, options=options, fate=None, until=lambda g: g.state.round)
        figures = game.state.figures
        spaces = frozenset(figures[one] for one in figures if game.box.figures[one].number)
        assert len(spaces) == count
        assert len(spaces & game.box.destinations.keys()) == overseas
        layouts.add(spaces)
    assert len(layouts) > 6


@pytest.mark.parametrize("name", ["turn", "garage", "lose"])
def test_a_game_saved_before_the_last_mile_can_be_won(name):
    game = finished_with_good_luck(f"{CHASE}-{name}.json")
    assert game.state.ending == "chase-record"
    assert "chase-bell" in game.state.deeds
