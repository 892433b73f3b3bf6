"""What holds in every game, whoever plays it and however badly."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.adventures.reaching import bad_luck
from tests.support.courier import courier
from tests.support.playing import at_random, deciding, every_mode, first_game_to_reach, play
from wk import Game, simulation
from wk.bots.audit import Auditor, Violation
from wk.model.state import Setup
from wk.model.terms import Pile
from wk.rules.land import camp

MODES = every_mode(Setup())


def describe(setup):
    return f"{len(setup.players)}-{setup.difficulty}-{'water' if setup.water else 'dry'}"


def test_the_modes_are_four_tables_at_five_difficulties_with_and_without_water():
    assert len(set(map(describe, MODES))) == 4 * 5 * 2


@pytest.mark.parametrize("seed", range(len(MODES)), ids=map(describe, MODES))
def test_a_random_game_keeps_every_card_and_ends(seed):
    mode = MODES[seed]
    setup = Setup(mode.adventure, mode.players, mode.difficulty, mode.water, seed)
    result = simulation.play(simulation.Plan(setup, audit=simulation.Audit.OPTIONS))
    assert result.outcome in ("won", "lost"), result.error


@settings(max_examples=12, derandomize=True, deadline=None, database=None)
@given(
    mode=st.sampled_from(MODES),
    seed=st.integers(0, 2**53 - 1),
    whims=st.randoms(use_true_random=True),
)
def test_so_does_a_game_that_goes_to_sea(mode, seed, whims):
    game = Game(players=mode.players, seed=seed, difficulty=mode.difficulty, water=mode.water)
    auditor, stray = Auditor(game), at_random(seed)
    while game.decision:
        auditor.check()
        game.choose(stray(game) if whims.random() < 0.25 else courier(game))
    gained = sum(one.by for one in game.journal if one.kind == "time")
    assert game.state.round <= game.table.variant.rounds + gained


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (lambda state: state.decks[Pile.SEA].pool.pop(), r"sea: made \[\], lost \['"),
        (lambda state: state.decks[Pile.GEAR].discards.append("rope"), r"made \['rope'\]"),
        (lambda state: setattr(state, "water_pool", 12), "water"),
        (lambda state: setattr(state.harbour, "cutters", 3), "ship cards"),
    ],
)
def test_the_auditor_notices_a_missing_or_extra_piece(tamper, cause):
    game, _ = first_game_to_reach(deciding("turn"))
    auditor = Auditor(game)
    tamper(game.state)
    with pytest.raises(Violation, match=cause):
        auditor.check()


def test_the_auditor_tries_options_that_are_not_taken(monkeypatch):
    game, _ = first_game_to_reach(deciding("turn"))
    monkeypatch.setattr(camp, "camp", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Auditor(game).check()


@pytest.mark.parametrize("knights", [1, 2, 3, 4])
def test_first_crossing_can_be_won_and_needs_the_sea(knights):
    games = [Game(players=knights, seed=seed, quick=True) for seed in range(5)]
    for game in games:
        play(game)
    won = [game for game in games if game.outcome == "won"]
    assert won
    assert all(sum(event.kind == "sailed" for event in game.journal) >= 2 for game in won)


@pytest.mark.rules("L1", "L2")
def test_first_crossing_is_lost_when_the_time_runs_out():
    game = Game(quick=True)
    play(game, lambda game: game.decision.ids[-1])
    assert (game.outcome, game.state.ending) == ("lost", "empty-streets")
    assert game.state.round == game.table.variant.rounds


@pytest.mark.rules("L23")
def test_an_irradiating_enemy_is_logged_as_dealing_a_number():
    def fate(chance):
        return "skeleton-crew" if "skeleton-crew" in chance.outcomes else bad_luck(chance)

    def doses(game):
        return [one.data["n"] for one in game.journal if one.data.get("harm") == "radiation"]

    game, _ = first_game_to_reach(doses, fate=fate)
    assert [str(dose) for dose in doses(game)] == ["1"]
