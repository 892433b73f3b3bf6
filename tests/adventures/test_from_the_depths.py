"""From the Depths, played from set-up."""

import pytest

from tests.adventures.reaching import bad_luck, idle, played, reach, reckless

DEPTHS = "from-the-depths"
RING = ["darwin", "cairns", "sydney", "melbourne", "adelaide", "perth"]
ATTACKS = ("plot:gun", "choose:hack", "plot:helm", "plot:powder")
TALKING = ("plot:station", "plot:ring", "plot:all-hands", "choose:actions")


def in_the_fight(game):
    return "depths-battle" in game.state.deeds


def test_the_kraken_can_be_killed():
    game = reach(DEPTHS, "depths-slain")
    assert game.outcome == "won"
    assert game.state.round >= 11


def test_the_whole_manual_signs_it_off():
    game = reach(DEPTHS, "depths-signed-off", players=2, prefer=TALKING, avoid=ATTACKS)
    assert game.outcome == "won"
    assert game.state.tracks["depths-pages"] >= 3


def test_the_powder_wins_when_nine_wounds_are_enough():
    def light_it_in_time(game):
        state = game.state
        if "plot:powder" in game.decision.ids:
            left = state.goals["depths-wounds"] - state.tracks.get("depths-wounds", 0)
            return "plot:powder" if left <= 9 else None
        return None

    game = reach(DEPTHS, "depths-blown", steer=light_it_in_time, prefer=["choose:powder"])
    assert game.outcome == "won"


def test_the_powder_loses_when_it_is_lit_at_once():
    game = reach(DEPTHS, "depths-singed", prefer=["plot:powder", "choose:powder"])
    assert game.outcome == "lost"


def test_a_tug_that_nobody_works_sinks():
    game = reach(DEPTHS, "depths-sunk", steer=lambda game: in_the_fight(game) and idle(game))
    assert game.outcome == "lost"


@pytest.mark.parametrize(("players", "last_round"), [(1, 17), (3, 12)])
def test_left_alone_it_wrecks_all_six_ports(players, last_round):
    state = reach(DEPTHS, "depths-dry-coast", players=players, steer=idle).state
    assert state.round == last_round
    assert all("depths-ruin" in state.markers[port] for port in RING)


def test_saving_a_port_is_not_enough():
    game = reach(DEPTHS, "depths-inland", prefer=["plot:boom"], avoid=["plot:hang-bell"])
    assert game.outcome == "lost"


def test_the_knights_can_die_first():
    assert reach(DEPTHS, "depths-no-hands", steer=reckless, fate=bad_luck).outcome == "lost"


@pytest.mark.parametrize("seed", range(4))
def test_the_lap_goes_from_neighbour_to_neighbour(seed):
    lap = []

    def watch(game):
        port = game.state.figures.get("depths-kraken")
        if port and port not in lap[-1:]:
            lap.append(port)
        return idle(game)

    played(DEPTHS, seed=seed, steer=watch)
    steps = {(RING.index(lap[n + 1]) - RING.index(lap[n])) % 6 for n in range(5)}
    assert steps in ({1}, {5})
