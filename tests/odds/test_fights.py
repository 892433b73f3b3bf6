"""The odds of a choice of weapons, against every throw of both sides in the real engine."""

import pytest

from tests.odds.enumeration import Several, average, first, position, with_dice
from tests.support.playing import at_random
from wk import Game, odds, saves
from wk.content import shipped_box
from wk.model.scene import Die
from wk.model.terms import Colour, Intent, Range, Tactic
from wk.rules.challenge import combat, foes

GEAR = {
    "gun": {"slot": "hand", "weapon": {"attack": "ranged", "dice": ["blue"]}},
    "club": {"slot": "hand", "weapon": {"attack": "melee", "dice": ["blue"]}},
    "vest": {"slot": "armour", "armour": 1},
    "spikes": {"slot": "armour", "abilities": [{"on": "wounded", "do": [{"strike": 2}]}]},
    "reflexes": {"slot": "item", "abilities": [{"perk": "first-strike"}]},
    "goggles": {"slot": "item", "abilities": [{"dice": ["red"], "when": {"during": "fight"}}]},
    "limp": {"slot": "item", "works-stowed": True, "abilities": [{"bonus": "dice", "by": -2}]},
}
"""The limp leaves each skill one die, which keeps the throws few enough to play them all."""

LUCKY_START = {
    "on": "fight-start",
    "do": [{"roll": [{"up-to": 2, "do": [{"strike": 1}]}, {"up-to": 8, "do": [{"wounds": 1}]}]}],
}
GAMBLE = {"on": "wounded", "do": [{"sea-dice": 1}]}
FIGHTS = {
    "bare hands": ({}, [], {}),
    "a shot and then a blow": ({"health": 3, "dice": ["blue"]}, ["gun"], {}),
    "armour on both sides": ({"armoured": 1, "attack": "ranged"}, ["club", "vest"], {}),
    "an ambush that can knock out": ({"ambush": True}, ["club"], {"wounds": 6}),
    "shot down before the melee": ({"attack": "ranged", "irradiating": True}, [], {"wounds": 5}),
    "a first strike": ({}, ["club", "reflexes"], {}),
    "spikes": ({"health": 3}, ["spikes"], {}),
    "a botch that breaks a helper": ({"health": 4, "dice": []}, ["gun", "goggles"], {}),
    "rammed to the bottom": ({"ramming": 4}, ["club"], {}),
    "a whaler's harpoon": ({"health": 3}, [], {"ship": "whaler"}),
    "luck before the first blow": ({"dice": ["blue"], "abilities": [LUCKY_START]}, [], {}),
    "luck in mid-fight": ({"abilities": [GAMBLE]}, [], {}),
    "a boss": ({"health": 3, "boss": True, "dice": ["blue"]}, ["club"], {}),
    "flight once wounded": ({"abilities": [{"on": "wounded", "do": ["escape"]}]}, ["club"], {}),
    "no attack in the water": ({}, ["club"], {"aquatic": True}),
}


def in_a_fight(folder, enemy, gear, knight):
    knight = {"fuel": 6, "ammo": 1, "water": 2, "equipped": gear, "stowed": ["limp"], **knight}
    ship, aquatic = knight.pop("ship", "ferry"), knight.pop("aquatic", False)
    foe = {"type": "beast", "health": 2, "attack": "melee", "dice": ["red"], **enemy}
    content = {
        "sea": [{"id": "foe", "enemy": foe, "aquatic": aquatic}],
        "gear": [{"id": name, "value": 1, "repair": 1, **card} for name, card in GEAR.items()],
    }
    choices = ["voyage:sydney", "ship:whaler" if ship == "whaler" else "ship:cutter"]
    given = {"quay": [ship], "knights": [knight]}
    chance = {"sea-die": [6], "sea": ["foe"]}
    return position(folder, "weapons", content, given=given, chance=chance, choices=choices)


def assert_odds_of_every_throw(game, option=None):
    before = game.state.knights[0].wounds

    def outcome(events, game):
        if end := first(events, "defeated", "survived", "lost", "escaped", "intent"):
            wounds = game.state.knights[0].wounds - before
            return Several([end.kind == "defeated", wounds, bool(first(events, "unconscious"))])
        return None

    option = option or game.decision.ids[0]
    assert odds.weapons(game, option) == average(game, option, outcome)


@pytest.mark.rules("L17", "L20", "L21", "L23")
@pytest.mark.parametrize("case", FIGHTS)
def test_the_odds_are_those_of_every_throw(tmp_path, case):
    assert_odds_of_every_throw(in_a_fight(tmp_path, *FIGHTS[case]))


@pytest.mark.rules("L34", "L35", "L36")
@pytest.mark.parametrize("intent", Intent)
def test_each_tactic_has_the_odds_of_every_throw(tmp_path, intent):
    foe = {
        "type": "beast",
        "health": 3,
        "attack": "melee",
        "dice": ["red"],
        "intents": [intent.value],
    }
    content = {
        "wasteland": [{"id": "foe", "deck": "highway-desert", "enemy": foe}],
        "gear": [{"id": name, "value": 1, "repair": 1, **card} for name, card in GEAR.items()],
    }
    knight = {"ammo": 1, "wounds": 5, "equipped": ["gun", "vest"], "stowed": ["limp"]}
    situation = {"given": {"knights": [knight]}, "chance": {"highway-desert": ["foe"]}}
    game = position(tmp_path, "weapons", content, choices=["move:m12"], **situation)
    game = with_dice(game, white="01", green="01", blue="x2", red="13")
    assert {one.tactic for one in game.decision.options} == {*Tactic}
    for option in game.decision.ids:
        assert_odds_of_every_throw(game, option)


def test_dice_may_have_any_number_of_sides(tmp_path):
    game = in_a_fight(tmp_path, {"dice": ["red", "blue"]}, ["club"], {})
    assert_odds_of_every_throw(with_dice(game, white="x01", blue="01", red="00111222"))


def a_second_melee(patch):
    begin = combat._begin

    def with_one_more(table, knight, battle):
        battle.steps.append((combat._phase, Range.MELEE))
        return begin(table, knight, battle)

    patch.setattr(combat, "_begin", with_one_more)


def the_enemy_strikes_first(patch):
    def exchange(table, knight, battle, phase):
        if not battle.is_won:
            yield from foes.attack(table, knight, battle)
            yield from combat._knight_attack(table, knight, battle, phase)

    patch.setattr(combat, "_phase", exchange)


def a_wounded_enemy_is_fiercer(patch):
    def enemy_dice(table, knight, battle):
        return [Die(Colour.RED if battle.wounds else Colour.WHITE)]

    patch.setattr(foes, "enemy_dice", enemy_dice)


def a_fruitless_phase_costs_a_wound(patch):
    """It keeps a number on the battle for a later step, without looking at it first."""
    exchange = combat._phase

    def remember(table, knight, battle, phase):
        battle.steps[:0] = [(exchange, phase), (judge,)]
        battle.wounds_before = battle.wounds

    def judge(table, knight, battle):
        if battle.wounds == battle.wounds_before:
            knight.wounds += 1

    patch.setattr(combat, "_phase", remember)


@pytest.mark.parametrize(
    ("change", "weapon"),
    [
        (a_second_melee, "club"),
        (the_enemy_strikes_first, "gun"),
        (a_wounded_enemy_is_fiercer, "gun"),
        (a_fruitless_phase_costs_a_wound, "gun"),
    ],
)
def test_the_odds_follow_a_change_to_the_rules(tmp_path, monkeypatch, change, weapon):
    def fight():
        game = in_a_fight(tmp_path, {"health": 3}, [weapon], {"wounds": 4})
        return with_dice(game, white="01", blue="x2", red="02")

    before = odds.weapons(fight())
    change(monkeypatch)
    assert odds.weapons(fight()) != before
    assert_odds_of_every_throw(fight())


DILEMMA = {"on": "fight-start", "do": [{"choose": [{"id": "a", "do": ["escape"]}, {"id": "b"}]}]}


@pytest.mark.parametrize(
    "abilities",
    [[DILEMMA], [{"enemy-dice": ["red"] * 40}] * 40],
    ids=["a choice", "too many dice"],
)
def test_odds_that_cannot_be_exact_are_not_given(tmp_path, abilities):
    assert odds.weapons(in_a_fight(tmp_path, {"abilities": abilities}, [], {})) is None


@pytest.mark.parametrize("adventure", shipped_box().adventures)
def test_asking_for_odds_never_changes_a_game(adventure):
    game, twin = (Game(adventure, 2, seed=1, quick=True) for _ in range(2))
    player, answered = at_random(1), 0
    while game.decision:
        for option in game.decision.options:
            for reckon in (odds.charter, odds.test, odds.weapons):
                answered += reckon(game, option) is not None
        answer = player(game)
        game.choose(answer)
        twin.choose(answer)
    assert answered
    assert saves.dumps(game) == saves.dumps(twin)
