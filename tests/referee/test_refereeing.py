"""What the referee does with what the players tell it. The values are those of `PRINTED`."""

import ast
import re

import pytest

from tests.engine.test_structure import forgotten
from tests.support.playing import ROOT
from tests.support.refereeing import PRINTED, play, quay, seated
from wk.model.terms import Difficulty, Pile
from wk.referee import RefereeGame, Seat, Values
from wk.rules.play.settings import InvalidSetup


@pytest.mark.rules("M1")
@pytest.mark.parametrize(
    ("difficulty", "base", "added"),
    [
        ("very-easy", 7, "easy"),
        ("easy", 10, "easy"),
        ("normal", 10, None),
        ("hard", 10, "hard"),
        ("very-hard", 7, "hard"),
    ],
)
def test_the_bag_is_filled_for_the_difficulty(difficulty, base, added):
    game = RefereeGame([Seat()], PRINTED, difficulty=Difficulty(difficulty))
    play(game, "enter:base " * (10 - base) + "enter:raft continue")
    expected = [f"base-{n:02}" for n in range(1, base + 1)]
    expected += [f"{added}-{n}" for n in (1, 2, 3) if added]
    assert game.state.decks[Pile.THREAT].pool == expected


def test_a_die_is_rolled_by_the_app_or_entered_and_undo_meets_the_same_luck():
    rolled = set()
    for seed in range(30):
        game = play(seated("light melbourne", seed=seed), "voyage:tasmania ship:trawler done")
        results = {"breach", "two-breaches", "water", "hindrance", "threat"}
        assert set(game.decision.ids) == {"draw", *(f"enter:{one}" for one in results)}
        (face,) = play(game, "draw").scene.voyage.sea_dice
        game.undo()
        assert play(game, "draw").scene.voyage.sea_dice == [face]
        rolled.add(face)
    assert len(rolled) > 5


@pytest.mark.rules("D2")
def test_the_app_rolls_the_owners_die():
    game = seated("light melbourne")
    game.revalue(PRINTED | Values.read(["die" + " hindrance" * 8]))
    play(game, "voyage:tasmania ship:trawler done")
    assert game.decision.ids == ["draw", "enter:hindrance"]
    assert play(game, "draw").scene.voyage.hindrances == 1


@pytest.mark.rules("V9", "B3")
def test_the_players_judge_a_routes_harm_before_its_dice_can_sink_the_ship():
    game = play(seated("light perth", quay="raft"), "voyage:darwin ship:raft done")
    assert game.decision.kind == "harm"
    assert [one.data["harm"] for one in game.journal[-2:]] == ["radiation", "contamination"]
    play(game, "unconscious enter:base enter:two-breaches")
    assert game.state.knights[0].eliminated
    assert game.state.water_pool == 12
    assert game.outcome is None


@pytest.mark.rules("V12", "P4")
def test_an_unconscious_knight_arrives_and_has_the_glance_on_coming_round():
    game = play(seated("light melbourne"), "voyage:tasmania ship:trawler done enter:hindrance")
    play(game, "continue unconscious")
    assert "gain-water" not in game.decision.ids
    play(game, "done")
    assert (game.state.knights[0].space, game.state.revealed) == ("tasmania", {})
    play(game, "end-turn end-round come-round")
    assert game.decision.printed == "glance"


@pytest.mark.rules("B4", "B5", "B6", "B7")
def test_a_lost_knight_keeps_the_ship_and_arrives_in_the_next_round():
    game = play(seated("light melbourne"), "voyage:sydney ship:trawler done continue")
    play(game, "breach unconscious lost end-turn end-round")
    assert quay(game) == [None] * 4
    assert "end-turn" not in game.decision.ids
    knight = play(game, "wash-ashore").state.knights[0]
    assert (knight.space, knight.water, knight.unconscious) == ("sydney", 0, False)
    assert quay(play(game, "end-turn end-round"))[0] == ("trawler", 1)


@pytest.mark.rules("V10")
def test_a_printed_ability_changes_one_voyage():
    game = play(seated("light melbourne"), "voyage:tasmania ship:trawler")
    play(game, "fewer:sea-dice fewer:voyage-water more:hindrances done")
    assert (game.decision.kind, game.scene.voyage.hindrances) == ("read", 1)
    assert game.state.knights[0].water == 2
    play(game, "continue done done end-turn end-round voyage:melbourne ship:trawler done")
    assert game.decision.kind == "chance"


@pytest.mark.rules("B1", "B2")
def test_a_card_sinks_a_ship_on_the_quay():
    game = seated("light sydney", "light sydney", quay="raft trawler")
    play(game, "card:1 breach-quay:raft breach-quay:trawler breach-quay:raft done")
    assert quay(game) == [None, ("trawler", 1), None, None]
    assert game.state.harbour.sunk == ["raft"]


@pytest.mark.rules("V3", "B1", "V16")
def test_the_top_cutter_is_breached_on_the_quay_and_stays_so_when_a_ship_is_added():
    game = seated("light sydney")
    play(game, "card:0 breach-quay:cutter new-ship enter:barge done")
    assert game.state.harbour.cutter_breaches == 1
    play(game, "correct:quay:2 set:ship:ferry done")
    assert game.state.harbour.cutter_breaches == 1


@pytest.mark.rules("B2")
def test_a_ship_that_sinks_in_port_loses_its_knight():
    game = seated("light sydney", "light sydney", quay="raft trawler")
    play(game, "correct:knight:1 set:ship:raft set:voyage-token:yes done card:1 breach breach")
    assert game.state.knights[1].is_lost
    assert game.state.knights[1].bound_for == "sydney"
    assert "wrecked" in [one.kind for one in game.journal]


@pytest.mark.rules("W1", "W4", "W5")
def test_the_pool_runs_dry_but_the_quacks_water_can_still_be_drunk():
    game = seated("light sydney", "light sydney", quay="raft trawler")
    play(game, "card:1 dehydrate continue done done find-water market market market market")
    assert (game.state.knights[0].water, game.state.water_pool) == (10, 0)
    assert "pool-empty" in [event.kind for event in game.journal[game.news_from :]]
    knight = play(game, "end-turn quack drink").state.knights[1]
    assert (knight.water, knight.severe, bool(knight.dehydration)) == (2, False, True)


@pytest.mark.rules("V14", "P2", "P6")
def test_what_a_place_and_a_voyage_token_allow():
    game = seated("light melbourne", "light tasmania", quay="raft trawler")
    play(game, "voyage:tasmania ship:trawler done enter:hindrance continue done done end-turn")
    verbs = {option.verb for option in game.decision.options}
    assert verbs == {"claim", "voyage", "find-water", "end-turn", "card", "correct"}
    play(game, "claim:3 done")
    assert [one.reason for one in game.decision.barred] == ["one-claim", "one-claim", "claimed"]
    play(game, "end-turn end-round give:1")
    assert [knight.water for knight in game.state.knights] == [0, 3]


@pytest.mark.rules("M3")
def test_without_water_none_is_owed_or_offered():
    game = seated("light melbourne", water=False)
    assert not {"market", "quack", "dry-move", "find-water"} & set(game.decision.ids)
    play(game, "voyage:tasmania ship:trawler done enter:water continue")
    assert not game.state.knights[0].dehydration
    assert [one.reason for one in game.decision.barred] == ["injury-instead"]


def test_no_land_rule_of_ours_is_applied():
    """In the full game 12 wounds knock a knight out (L24), and no ship left opens L33."""
    game = play(seated("light sydney"), "card:0 spend-water spend-water dehydrate continue done")
    play(game, "spend-water " * 12 + "done")
    knight = game.state.knights[0]
    assert [event.kind for event in game.journal].count("harmed") == 12
    assert (knight.unconscious, knight.injuries, knight.wounds) == (False, [], 0)

    play(game, "card:0 unconscious spend-water")  # nor does L24 spare the unconscious
    assert game.journal[-1].kind == "harmed"

    game = play(seated("light tasmania"), "correct:quay:0 set:ship:sunk done correct:deck")
    play(game, " ".join(f"set:sunk-cutters:{n}" for n in range(1, 10)) + " done")
    assert [one.reason for one in game.decision.barred] == ["no-ship"]


def test_no_card_effect_of_ours_is_applied():
    """In the full game the Raft patches itself on arrival, and this token takes 2 water."""
    game = seated("light melbourne", quay="raft", difficulty=Difficulty.HARD)
    play(game, "market voyage:tasmania ship:raft done enter:threat enter:hard-2 continue")
    knight = play(game, "breach done done").state.knights[0]
    assert (knight.ship.breaches, knight.water) == (1, 2)
    assert not any(card.abilities for card in game.box.ships.values())


def test_each_correction_is_logged_and_can_be_undone():
    game = play(seated("light sydney", "light perth", quay="raft trawler"), "correct:quay:0")
    play(game, "set:breaches:1 set:ship:trawler")
    assert quay(game)[:2] == [("trawler", 0), ("raft", 1)]
    changes = [one.data for one in game.journal if one.kind == "corrected"]
    assert [(one["was"], one["now"]) for one in changes] == [("0", "1"), ("raft", "trawler")]
    game.undo()
    assert quay(game)[:2] == [("raft", 1), ("trawler", 0)]
    assert [one.kind for one in game.journal].count("corrected") == 1


def test_a_knight_corrected_to_lost_since_last_round_is_due_to_arrive():
    game = play(seated("light sydney"), "end-turn end-round correct:knight:0")
    play(game, "set:lost:due set:space:perth done wash-ashore")
    assert game.state.knights[0].space == "perth"


def test_values_entered_in_mid_voyage_apply_to_it_and_outlast_undo():
    game = play(seated("light melbourne"), "market voyage:sydney ship:trawler done")
    assert game.state.knights[0].water == 3
    thirstier = PRINTED | Values.read(["route sydney melbourne water water water"])
    assert game.revalue(thirstier)
    assert game.state.knights[0].water == 1
    for _ in range(4):
        game.undo()
    assert (game.state.knights[0].water, game.values) == (2, thirstier)


def test_values_that_rule_out_an_answer_take_back_only_from_there():
    game = play(seated("medium melbourne"), "voyage:sydney ship:trawler done")
    assert not game.revalue(PRINTED | Values.read(["ship trawler light 4 2 0 0"]))
    assert game.decision.ids == ["ship:cutter"]
    assert game.state.knights[0].water == 2


@pytest.mark.parametrize(
    ("seats", "cause"),
    [([], "1 to 4"), ([Seat()] * 5, "1 to 4"), ([Seat(space="atlantis")], "atlantis")],
)
def test_a_table_that_cant_be_set_is_refused_with_the_cause(seats, cause):
    with pytest.raises(InvalidSetup, match=cause):
        RefereeGame(seats)


def test_the_manuals_example_runs():
    manual = (ROOT / "docs/referee.md").read_text("utf-8")
    (example,) = re.findall("```python\n(.*?)```", manual, re.DOTALL)
    exec(example, {})


def test_no_yield_from_is_forgotten():
    for path in (ROOT / "wk/referee").glob("*.py"):
        assert forgotten(ast.parse(path.read_text("utf-8"))) == [], path.name
