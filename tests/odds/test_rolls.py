"""The odds of a test, against every throw and every remedy in the real engine."""

from fractions import Fraction

import pytest

from tests.odds.enumeration import average, first, position, with_dice
from wk import odds
from wk.rules.challenge import dice as rules

REROLLS = {"roll": ("accept", "reroll")}
EVERYTHING = {"roll": ("accept", "reroll", "push"), "push": ("dice",)}


def at_sea(folder, kind, event, abilities=(), dice=(), choices=(), **knight):
    """The plain knight has two white dice in Survival, and the route has one hindrance rolled."""
    charm = {"id": "charm", "slot": "item", "value": 1, "repair": 1, "abilities": list(abilities)}
    content = {"sea": [{"id": "trial", **event}], "gear": [charm]}
    sailor = {"fuel": 3, "water": 2, "equipped": ["charm"], **knight}
    chance = {"sea-die": [6], "sea": ["trial"]} | ({"dice": list(dice)} if dice else {})
    choices = ["voyage:sydney", "ship:cutter", *choices]
    given = {"knights": [sailor]}
    return position(folder, kind, content, given=given, chance=chance, choices=choices)


def survival(difficulty, **more):
    return {"test": "survival", "difficulty": difficulty, "failure": [{"damage": 1}], **more}


def passed(events, game):
    if verdict := first(events, "test"):
        return verdict.data["n"] >= verdict.data["needed"]
    return (verdict := first(events, "unrolled")) and verdict.data["passed"]


def enumerated(game, answer):
    return tuple(average(game, answer, passed, weigh) for weigh in ((), REROLLS, EVERYTHING))


def reckoned(game, answer):
    chances = odds.test(game, answer)
    return chances.as_rolled, chances.rerolled, chances.best


@pytest.mark.rules("L15", "L16")
def test_two_white_dice_by_their_faces(tmp_path):
    game = at_sea(tmp_path, "test", {"event": [survival(1)]})
    assert odds.test(game).as_rolled == 1 - Fraction(3, 6) ** 2


ONE_REROLL = {"bonus": "rerolls", "by": 1}
ONE_DIE = {"bonus": "dice", "by": -1}
TESTS = {
    "a push": (2, [], {}),
    "a reroll and a push": (2, [ONE_DIE, {"dice": ["red"]}, ONE_REROLL], {}),
    "two rerolls": (2, [ONE_DIE, {"bonus": "rerolls", "by": 2}], {}),
    "three colours": (4, [ONE_DIE, {"dice": ["blue", "green"]}, {"perk": "no-push"}], {}),
    "a success in hand": (3, [{"bonus": "successes", "by": 1}], {}),
    "too weak to push": (2, [], {"wounds": 7}),
    "a free push": (1, [ONE_DIE, {"perk": "free-push"}], {"wounds": 7}),
    "out of reach": (3, [ONE_DIE], {}),
}


@pytest.mark.parametrize("case", TESTS)
def test_the_chances_are_those_of_every_throw_and_remedy(tmp_path, case):
    difficulty, abilities, knight = TESTS[case]
    game = at_sea(tmp_path, "test", {"event": [survival(difficulty)]}, abilities, **knight)
    assert reckoned(game, "roll") == enumerated(game, "roll")


OTHER_DICE = {
    "eight sides": {"white": "x0011122", "red": "x1122333"},
    "two and five sides": {"white": "01", "red": "x0029"},
    "one side": {"white": "1", "red": "x01"},
}


@pytest.mark.parametrize("dice", OTHER_DICE)
def test_dice_may_have_any_number_of_sides(tmp_path, dice):
    abilities = [ONE_DIE, {"dice": ["red"]}, ONE_REROLL]
    game = at_sea(tmp_path, "test", {"event": [survival(3)]}, abilities)
    game = with_dice(game, **OTHER_DICE[dice])
    assert reckoned(game, "roll") == enumerated(game, "roll")


def test_more_dice_of_a_kind_than_could_be_thrown_again(tmp_path):
    game = at_sea(tmp_path, "test", {"event": [survival(3)]}, [{"bonus": "dice", "by": 2}])
    game = with_dice(game, white="001")
    assert reckoned(game, "roll") == enumerated(game, "roll")


def test_a_thousand_dice_have_exact_odds(tmp_path):
    game = at_sea(tmp_path, "test", {"event": [survival(2)]}, [{"bonus": "dice", "by": 998}])
    # Half of a white die's faces give nothing, and a third give one success.
    blank, one = Fraction(1, 2), Fraction(1, 3)
    assert odds.test(game).as_rolled == 1 - blank**1000 - 1000 * one * blank**999


@pytest.mark.parametrize(("dice", "rerolls"), [(0, 999), (999, 10)])
def test_odds_that_would_take_too_long_are_not_given(tmp_path, dice, rerolls):
    abilities = [{"bonus": "dice", "by": dice}, {"bonus": "rerolls", "by": rerolls}]
    assert odds.test(at_sea(tmp_path, "test", {"event": [survival(4)]}, abilities)) is None


def test_the_most_that_built_in_cards_stack_up_still_has_odds(tmp_path):
    """Five dice in three colours and four rerolls, for a large enemy."""
    abilities = [
        {"dice": ["green", "green", "red"]},
        {"bonus": "rerolls", "by": 4},
        {"bonus": "successes", "by": -4},
    ]
    chances = odds.test(at_sea(tmp_path, "test", {"event": [survival(4)]}, abilities))
    assert 0 < chances.as_rolled < chances.rerolled < chances.best < 1


@pytest.mark.parametrize(
    ("kind", "dice", "choices"),
    [
        ("roll", ["x", 1], []),
        ("push", [0, 1], ["push"]),
        ("roll", [0, 0, 0, 1], ["push", "dice:1+2"]),
    ],
    ids=["after the throw", "choosing dice to push", "after the push"],
)
def test_each_remedy_for_a_short_throw_has_its_own_chance(tmp_path, kind, dice, choices):
    game = at_sea(tmp_path, kind, {"event": [survival(3)]}, [ONE_REROLL], dice, choices)
    assert len(game.decision.ids) > 1
    for answer in game.decision.ids:
        assert odds.test(game, answer).best == average(game, answer, passed, EVERYTHING)


def choice(name, *effects, **more):
    return {"id": name, "do": list(effects), **more}


@pytest.mark.rules("V11", "L18")
def test_a_choice_that_starts_with_a_test_is_reckoned_after_its_cost(tmp_path):
    dive = choice("dive", survival(1, hindered=True), cost={"wounds": 1})
    later = choice("wait", {"damage": 1}, survival(1))
    game = at_sea(tmp_path, "choose", {"event": [{"choose": [dive, later]}]}, wounds=6)
    assert reckoned(game, "choose:dive") == enumerated(game, "choose:dive")
    assert odds.test(game, "choose:dive").needed == 2
    assert odds.test(game, "choose:wait") is None


def test_the_odds_follow_a_change_to_how_a_test_begins(tmp_path, monkeypatch):
    attempt = rules.attempt
    monkeypatch.setattr(
        rules, "attempt", lambda table, knight, skill, n: attempt(table, knight, skill, n + 1)
    )
    event = {"event": [{"choose": [choice("dive", survival(1)), choice("wait", {"damage": 1})]}]}
    game = at_sea(tmp_path, "choose", event)
    assert odds.test(game, "choose:dive").needed == 2
    assert reckoned(game, "choose:dive") == enumerated(game, "choose:dive")


def test_a_sure_success_is_certain(tmp_path):
    event = {"event": [{"choose": [choice("dive", survival(4)), choice("wait", {"damage": 1})]}]}
    game = at_sea(tmp_path, "choose", event, [{"perk": "sure-success"}])
    assert reckoned(game, "choose:dive") == enumerated(game, "choose:dive") == (1, 1, 1)


@pytest.mark.rules("L23")
def test_a_parley_is_a_test_of_negotiation(tmp_path):
    enemy = {"type": "human", "health": 2, "attack": "melee", "dice": ["white"], "parley": 2}
    game = at_sea(tmp_path, "parley", {"enemy": enemy})
    assert reckoned(game, "parley") == enumerated(game, "parley")
    assert odds.test(game, "fight") is None


@pytest.mark.rules("L42")
def test_help_passes_when_the_two_lent_dice_make_up_what_is_short(tmp_path):
    content = {"wasteland": [{"id": "ditch", "deck": "highway-desert", "event": [survival(2)]}]}
    given = {"knights": [{}, {"space": "m12"}]}
    chance = {"highway-desert": ["ditch"], "dice": [1, 0]}
    game = position(tmp_path, "help", content, given=given, chance=chance, choices=["move:m12"])
    assert odds.test(game, "help").best == 1 - Fraction(3, 6) ** 2 == average(game, "help", passed)


@pytest.mark.rules("L47")
def test_a_stations_action_counts_what_holds_once_the_knight_is_there(tmp_path):
    steady = {"bonus": "successes", "by": 1, "when": {"station": "tiller"}}
    steer = {"id": "steer", "do": [survival(2)]}
    helm = {"id": "tiller", "at": [1, 1], "abilities": [steady], "actions": [steer]}
    content = {"finale": [{"id": "gale", "pace": 1, "stations": [helm], "blows": []}]}
    game = position(tmp_path, "turn", content, given={"finale": "gale"})
    assert odds.test(game, "plot:steer").as_rolled == 1 - Fraction(3, 6) ** 2
    assert reckoned(game, "plot:steer") == enumerated(game, "plot:steer")
