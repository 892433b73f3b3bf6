"""The report's measures, against counts made by hand."""

from collections import Counter

import pytest

from tests.adventures.reaching import bad_luck
from tests.support.playing import deciding, first_game_to_reach
from wk.game import Game
from wk.model import events
from wk.model.state import Setup, Ship
from wk.simulation import measures
from wk.simulation.measures import Share
from wk.simulation.records import Milestone, Record, Recorder, Sailing

VOYAGE = Sailing(("melbourne", "tasmania"), "raft", sank=False)


def record(winners=(), knights=("pirate",), ending="dry", competitive=False, voyages=0):
    seats = tuple((one, "ute") for one in knights)
    played = Setup(), competitive, seats, winners, ending, 5, (VOYAGE,) * voyages
    return Record(*played, Counter(), Counter(), Counter(), frozenset(), 0)


@pytest.mark.parametrize(
    ("share", "interval"),
    [
        (Share(50, 100), (0.4038, 0.5962)),
        (Share(0, 10), (0, 0.2775)),
        (Share(81, 263), (0.2553, 0.3662)),
    ],
)
def test_the_interval_is_wilsons(share, interval):
    assert share.interval == pytest.approx(interval, abs=1e-4)


def test_wins_by_knight_count_each_knight_at_a_co_operative_table():
    games = [
        record((0, 1), ("pirate", "trader")),
        record((), ("pirate",)),
        record((0,), ("pirate", "trader"), competitive=True),
    ]
    assert measures.wins_by_piece(games, 0) == {"pirate": Share(1, 2), "trader": Share(1, 1)}


def test_seats_share_the_competitive_games_that_had_a_winner():
    games = [record(won, ("pirate", "trader"), competitive=True) for won in ((0,), (0,), (1,), ())]
    assert list(measures.wins_by_seat(games).values()) == [Share(2, 3), Share(1, 3)]


def test_defeats_are_shares_of_the_lost_games_and_voyages_of_the_won():
    games = [record(ending="dry"), record(ending="dry"), record(ending="dead", voyages=4)]
    games += [record((0,), voyages=1), record((0,), voyages=2)]
    assert list(measures.defeats(games).values()) == [Share(2, 3), Share(1, 3)]
    assert measures.seafaring(games) == {"first-crossing": Share(1, 2)}


def test_milestones_are_means_for_a_knight_and_destinations_shares_of_games():
    solo = record()._replace(milestones=Counter({Milestone.CARD: 4}), destinations={"tasmania"})
    pair = record(knights=("pirate", "trader"))._replace(milestones=Counter({Milestone.CARD: 12}))
    assert measures.for_each_knight([solo, pair], Milestone.CARD) == (4 + 6) / 2
    reached = measures.reaching([solo, pair], ["tasmania", "project-x"])
    assert reached == {"tasmania": Share(1, 2), "project-x": Share(0, 2)}


def test_an_encounter_card_and_the_scene_that_it_brings_are_one_encounter():
    game = Game(quick=True)
    letter = next(one.id for one in game.box.sea.values() if one.encounter)
    scenes = game.box.encounters.values()
    random = next(one.id for one in scenes if one.is_random)
    game.journal[:] = [
        events.CardDrawn("sea", letter),
        events.Encountered(random),
        events.Encountered(next(one.id for one in scenes if one.rumour)),
        events.CardDrawn("sea", "tsunami"),
    ]
    assert Recorder().record(game).milestones == {Milestone.CARD: 2, Milestone.ENCOUNTER: 2}


def test_a_charter_and_its_sinking_are_recorded():
    game, _ = first_game_to_reach(lambda game: "voyage:tasmania" in game.decision.ids)
    game.state.harbour.quay[0], game.fate = Ship("container-ship", 6), bad_luck
    game.state.knights[0].supplies["fuel"] = 5
    recorder, home = Recorder(), game.state.knights[0].space
    for answer in ("voyage:tasmania", "ship:container-ship", "suggested", "done"):
        recorder.watch(game.decision, game.decision.options[game.decision.ids.index(answer)])
        game.choose(answer)
    found = recorder.record(game)
    assert found.voyages == (Sailing((home, "tasmania"), "container-ship", sank=True),)
    assert measures.picks([found], "ship")["container-ship"] == Share(1, 1)


def test_a_card_at_the_market_is_on_offer_once_however_long_the_barter():
    game, _ = first_game_to_reach(
        lambda game: (
            deciding("barter")(game) and any("buy-gear" in one for one in game.decision.ids)
        )
    )
    recorder = Recorder()
    for _ in range(3):
        recorder.watch(game.decision, game.decision.options[0])
    assert set(measures.picks([recorder.record(game)], "gear").values()) == {Share(0, 1)}
