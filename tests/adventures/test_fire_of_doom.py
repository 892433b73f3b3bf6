"""Fire of Doom, played from set-up."""

import pytest

from tests.adventures.reaching import (
    bad_luck,
    finished_with_good_luck,
    idle,
    played,
    reach,
    reckless,
)

DOOM = "fire-of-doom"
HELP = {"doom-shed", "doom-uncle", "doom-fireboat", "doom-dentist"}


@pytest.mark.parametrize("length", ["short", "standard", "long"])
def test_the_reactor_can_be_put_out(length):
    game = reach(DOOM, "doom-cold", options={"length": length})
    assert game.outcome == "won"
    assert game.state.finale == "doom-descent"


def test_venting_twice_taints_the_win():
    game = reach(DOOM, "doom-downwind", prefer=["plot:vent", "plot:blow-off"])
    assert game.outcome == "won"
    assert game.state.tracks["doom-vents"] >= 2


def test_it_can_be_kept_running_instead():
    assert reach(DOOM, "doom-lights", options={"goal": "power"}).outcome == "won"


def test_left_alone_it_melts_down():
    assert reach(DOOM, "doom-meltdown", steer=idle).outcome == "lost"


def test_water_alone_only_buys_time():
    game = reach(DOOM, "doom-sealed", options={"length": "short"}, avoid=["plot:flood"])
    assert game.outcome == "lost"


def test_the_knights_can_die_first():
    game = reach(DOOM, "doom-unattended", options={"length": "long"}, steer=reckless, fate=bad_luck)
    assert game.outcome == "lost"


@pytest.mark.parametrize("length", ["short", "standard", "long"])
def test_the_parts_lie_apart_and_move_from_game_to_game(length):
    def places(seed):
        game = played(DOOM, seed=seed, options={"length": length}, until=lambda g: g.state.round)
        return game.state.figures["doom-pump"], game.state.figures["doom-turbine"]

    layouts = {places(seed) for seed in range(10)}
    assert len(layouts) > 2
    assert all(pump != turbine for pump, turbine in layouts)


@pytest.mark.parametrize(("length", "count"), [("standard", 3), ("long", 4)])
def test_each_piece_of_help_has_a_destination_to_itself(length, count):
    dealt = set()
    for seed in range(10):
        how = {"seed": seed, "players": 2, "fate": None, "options": {"length": length}}
        game = played(DOOM, until=lambda game: game.state.round, **how)
        figures = game.state.figures
        assert len(HELP & figures.keys()) == count
        assert len({*figures.values()} & game.box.destinations.keys()) == count + 2
        dealt |= HELP & figures.keys()
    assert dealt == HELP


@pytest.mark.parametrize("name", ["draft-knight", "turn", "rewards"])
def test_a_game_saved_before_the_descent_can_be_won(name):
    game = finished_with_good_luck(f"{DOOM}-{name}.json")
    assert game.outcome == "won"
    assert game.state.finale == "doom-descent"
