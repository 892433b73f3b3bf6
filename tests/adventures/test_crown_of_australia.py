"""Crown of Australia, played from set-up."""

import pytest

from tests.adventures.reaching import bad_luck, idle, played, reach, reckless
from tests.saves.released import SAVES
from wk import saves
from wk.bots import Planner
from wk.rules.adventure.scores import standings

CROWN = "crown-of-australia"
CONVENTION = 3
CITIES = {"sydney", "melbourne", "adelaide", "perth", "darwin", "cairns"}


def second_seat_idles(game):
    return idle(game) if game.decision.seat else None


def test_the_only_knight_who_campaigns_is_elected():
    game = reach(
        CROWN, "crown-elected", players=2, options={"length": "snap"}, steer=second_seat_idles
    )
    assert (game.state.round, game.state.winners) == (9 + CONVENTION, [0])


def test_four_cities_end_the_campaign_early():
    options = {"vote": "acclaim", "length": "long"}
    game = reach(CROWN, "crown-acclaimed", players=2, options=options, steer=second_seat_idles)
    assert 6 <= game.state.round <= 18 + CONVENTION
    assert game.state.winners == [0]


def test_the_throne_stays_empty_if_no_candidate_survives():
    game = reach(
        CROWN, "crown-vacant", players=2, options={"length": "long"}, steer=reckless, fate=bad_luck
    )
    assert game.state.winners == []


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_candidate_starts_in_a_city_of_their_own_with_two_demands_posted(players):
    state = played(CROWN, players=players, until=lambda game: game.state.round).state
    assert len({knight.space for knight in state.knights} & CITIES) == players
    assert len(state.tasks) == 2


@pytest.mark.parametrize(("players", "points"), [(2, [0, 1]), (3, [0, 1, 0]), (4, [0, 0, 0, 0])])
def test_the_donkey_vote_goes_to_the_second_seat_of_two_or_three(players, points):
    game = played(CROWN, players=players, until=lambda game: game.state.round)
    by_seat = sorted(standings(game.table), key=lambda one: one.knight.seat)
    assert [one.points for one in by_seat] == points
    assert all(
        knight.supplies["fuel"] == 2 + kit_fuel(game, knight) for knight in game.state.knights
    )


def test_the_bush_meets_in_different_places():
    boards = [
        played(CROWN, players=2, seed=seed, until=lambda game: game.state.round).state.figures
        for seed in range(8)
    ]
    assert len({(one["crown-meeting-north"], one["crown-meeting-south"]) for one in boards}) > 5


@pytest.mark.parametrize("name", ["turn", "barter", "armour"])
def test_a_game_saved_before_the_convention_gets_the_meetings_and_ends_there(name):
    game = saves.loads(SAVES[f"{CROWN}-{name}.json"])
    bot, seen = Planner(game), set()
    while game.decision:
        seen |= {*game.state.figures, game.state.finale}
        game.choose(bot.decide(game.decision))
    assert seen >= {"crown-meeting-north", "crown-meeting-south", "crown-convention"}
    assert len(game.state.winners) == 1


def kit_fuel(game, knight):
    return game.box.knights[knight.sheet].kit.supplies.fuel
