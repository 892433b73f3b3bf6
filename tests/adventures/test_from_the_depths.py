"""From the Depths, played from set-up."""

import pytest

from tests.adventures.reaching import SEEDS, bad_luck, idle, played, reach, reckless
from tests.saves.released import SAVES
from wk import Game, saves
from wk.bots import Planner

DEPTHS = "from-the-depths"
RING = ["darwin", "cairns", "sydney", "melbourne", "adelaide", "perth"]
PARTS = ["crayfish", "whaler", "train", "mine", "fence", "dugout"]
ATTACKS = ("plot:gun", "plot:grapeshot", "plot:full-ahead", "plot:powder")


def in_the_fight(game):
    return "depths-battle" in game.state.deeds


def test_the_kraken_can_be_killed():
    game = reach(DEPTHS, "depths-slain", avoid=["plot:ring", "plot:powder"])
    assert game.outcome == "won"


def test_the_whole_manual_signs_it_off():
    game = reach(DEPTHS, "depths-signed-off", players=2, prefer=["plot:ring"], avoid=ATTACKS)
    assert game.outcome == "won"
    assert game.state.tracks["depths-pages"] >= 5


def test_the_powder_wins_when_nine_wounds_are_enough():
    def light_it_in_time(game):
        state = game.state
        if "plot:powder" in game.decision.ids:
            left = state.goals["depths-wounds"] - state.tracks.get("depths-wounds", 0)
            return "plot:powder" if left <= 9 else None
        return None

    game = reach(DEPTHS, "depths-blown", steer=light_it_in_time, avoid=["plot:ring"])
    assert game.outcome == "won"


def test_the_powder_loses_when_it_is_lit_at_once():
    game = reach(DEPTHS, "depths-singed", prefer=["plot:powder"], players=2)
    assert game.outcome == "lost"


def test_a_tug_that_nobody_works_sinks():
    game = reach(DEPTHS, "depths-sunk", steer=lambda game: in_the_fight(game) and idle(game))
    assert game.outcome == "lost"


@pytest.mark.parametrize(("players", "last_round"), [(1, 17), (3, 12)])
def test_left_alone_it_wrecks_all_six_ports(players, last_round):
    state = reach(DEPTHS, "depths-dry-coast", players=players, steer=idle).state
    assert state.round == last_round
    assert all("depths-ruin" in state.markers[port] for port in RING)


def test_with_no_tug_time_runs_out():
    game = reach(DEPTHS, "depths-inland", players=2, avoid=["plot:launch"])
    assert (game.outcome, game.state.round) == ("lost", 12)


def test_the_last_knight_can_die_on_deck():
    game = played(DEPTHS, until=lambda game: game.state.blows and game.decision.kind == "turn")
    state = game.checkpoint.state
    state.blows = {"gun": "hammer"}
    state.knights[0].wounds, state.knights[0].injuries = 99, list(game.box.injuries)[:5]
    game = game.fork()
    game.choose("guard:gun")
    while game.decision:
        game.choose(game.decision.options[-1])
    assert game.state.ending == "depths-no-hands"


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


def test_the_yard_the_kraken_and_the_upgrades_are_dealt_afresh_each_game():
    deals = [
        played(DEPTHS, seed=seed, until=lambda game: game.state.round).state.figures
        for seed in range(12)
    ]
    for figure in ["wreckers", "kraken", *PARTS]:
        assert len({deal[f"depths-{figure}"] for deal in deals}) >= 3
    assert all(len({deal[f"depths-{part}"] for part in PARTS}) == 6 for deal in deals)


def test_no_more_than_two_action_spaces_and_two_upgrades_are_ever_blocked():
    most = [0, 0]

    def watch(game):
        game.state.goals["depths-flood"] = 999
        actions = len({"gun", "pumps", "helm", "bell"} & {*game.state.disabled})
        most[:] = map(max, most, [actions, len(game.state.disabled) - actions])
        return game.state.finale and idle(game)

    played(DEPTHS, steer=watch)
    assert most == [2, 2]


@pytest.mark.parametrize("moment", ["test", "roll", "camp", "lose", "consent"])
def test_a_game_saved_before_the_deck_fight_existed_can_be_won(moment):
    """One from each act, one with the bell hung out, and one in the middle of the fight."""

    def outcome(luck):
        start = saves.loads(SAVES[f"from-the-depths-{moment}.json"]).checkpoint
        start.state.chances += 1000 * luck
        game = Game.resume(start._replace(events=0))
        bot = Planner(game, luck)
        while game.decision:
            game.choose(bot.decide(game.decision))
        return game.outcome, game.state.finale

    assert ("won", "depths-deck") in map(outcome, SEEDS)
