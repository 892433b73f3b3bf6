"""A goal ends the game as soon as it holds, and a condition finds all of its spaces."""

from dataclasses import replace

import pytest

from tests.support.playing import at_random
from wk import Game
from wk.content import shipped_box
from wk.model.conditions import When
from wk.rules.adventure.ending import check_goals
from wk.rules.core.conditions import spaces_where
from wk.rules.core.table import GameOver

BOX = shipped_box()
SPACES = (*BOX.destinations, *BOX.land.hexes)


def pauses(adventure, games=3):
    """The table and the knight whose turn it is, at each pause of some random games."""
    for seed in range(games):
        game, player = Game(adventure, 2 + seed % 3, seed=seed, quick=True), at_random(seed)
        while game.decision:
            if game.decision.kind == "turn":
                yield game.table, game.state.knights[game.decision.seat]
            game.choose(player(game))


def reach_by_the_track(state):
    state.tracks["crossing-pressure"] = 99


def reach_by_the_goal(state):
    state.goals["crossing-pressure"] = 0


@pytest.mark.parametrize("reach", [reach_by_the_track, reach_by_the_goal])
def test_a_goal_ends_the_game_once_it_is_reached(reach):
    table, _ = next(pauses("first-crossing"))
    assert list(check_goals(table)) == []
    reach(table.state)
    with pytest.raises(GameOver):
        list(check_goals(table))


def test_a_deed_can_complete_a_goal():
    table, _ = next(pauses("from-the-depths"))
    table.state.tracks["depths-signal"] = 99
    assert list(check_goals(table)) == []
    table.state.deeds.append("depths-battle")
    with pytest.raises(GameOver):
        list(check_goals(table))


@pytest.mark.parametrize("when", [When(holds=("crown-favour",)), When(leads=("crown-favour",))])
def test_the_spaces_where_a_local_track_stands_are_found_in_the_map_s_order(when):
    table, knight = next(pauses("crown-of-australia"))
    for one in table.state.knights:
        one.tracks = {}
    knight.tracks = {"crown-favour@perth": 2, "crown-favour@tasmania": 1, "crown-favour@sydney": 0}
    assert spaces_where(table, knight, when) == ["tasmania", "perth"]


def test_a_local_track_that_starts_above_zero_stands_everywhere():
    table, knight = next(pauses("crown-of-australia"))
    table.variant = replace(table.variant, starts=table.variant.starts | {"crown-favour": 1})
    knight.tracks = {}
    assert spaces_where(table, knight, When(holds=("crown-favour",))) == list(SPACES)
