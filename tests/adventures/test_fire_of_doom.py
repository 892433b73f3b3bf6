"""Fire of Doom, played from set-up."""

import pytest

from tests.adventures.reaching import bad_luck, idle, played, reach, reckless

DOOM = "fire-of-doom"


@pytest.mark.parametrize("length", ["short", "standard", "long"])
def test_the_reactor_can_be_put_out(length):
    game = reach(DOOM, "doom-cold", options={"length": length})
    assert game.outcome == "won"
    assert game.state.tracks["doom-pond"] >= 3


def test_three_knights_need_three_sacks_of_borax():
    assert reach(DOOM, "doom-cold", players=3).state.tracks["doom-borax"] == 3


def test_venting_twice_taints_the_win():
    game = reach(DOOM, "doom-downwind", prefer=["plot:vent"])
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
