import pytest

from tests.text.speaking import read, voice_of
from wk.model import cards, stories
from wk.text.cards import card_lines


def lines(kind, keys, language="en"):
    card = read(f"{{id: ships-cat, name: {{en: A, pl: A}}, icon: x, {keys}}}", kind)
    return card_lines(voice_of(language), card)


def test_an_event_indents_its_options_and_their_tests():
    event = """event: [choose: [
        {id: a, label: {en: Dive, pl: Nurkuj}, when: {knight: aquatic}, cost: {water: 1}},
        {id: b, label: {en: Steer, pl: Steruj}, do: [{test: survival, difficulty: 2, failure: [
            roll: [{up-to: 1, do: [lost]}, {up-to: 8}]]}]}]]"""
    assert lines(cards.Challenge, event) == [
        ("", "Choose one:", 0),
        ("Dive", "Only if you are Aquatic. Pay 1 water.", 1),
        ("Steer", "Test Survival (difficulty 2).", 1),
        ("Failure", "Roll the sea die for its value.", 2),
        ("1", "Become Lost.", 3),
        ("2–8", "Nothing happens.", 3),
    ]


def test_an_enemy_rams_what_the_knight_is_in():
    enemy = (
        "enemy: {type: beast, health: 3, attack: melee, dice: red, ramming: 2, rewards: {xp: 1}}"
    )
    assert lines(cards.Challenge, enemy, "pl") == [
        ("Taranowanie 2", "Jeśli trafi, twój statek dodatkowo otrzymuje 2 przebicia.", 0),
        ("Nagrody", "1 PD.", 0),
    ]
    on_land = lines(cards.WastelandCard, f"deck: highway-desert, {enemy}")
    assert on_land[0].text == "If it hits, your vehicle also takes 2 damage."


def test_gear_leaves_its_numbers_to_the_icons():
    gear = "slot: hand, value: 3, repair: 2, armour: 1, aquatic: true"
    assert lines(cards.Gear, gear) == []
    more = "weapon: {attack: ranged, dice: red, ammo: false}, sturdy: true, works-stowed: true"
    assert lines(cards.Gear, f"{gear}, {more}") == [
        ("", "Its shots cost no Ammo.", 0),
        ("", "It works even when it isn't equipped.", 0),
        ("Sturdy", "A botch doesn't break it.", 0),
    ]


def test_a_weapon_says_when_it_must_be_chosen():
    weapon = "slot: hand, value: 1, repair: 1, weapon: {attack: melee, dice: red}"
    assert lines(cards.Gear, f"{weapon}, abilities: [{{bonus: armour, by: 2}}]") == [
        ("", "+2 Armour.", 0),
        ("", "If you don't choose it as a weapon, it is off for that fight.", 0),
    ]
    assert lines(cards.Gear, f"{weapon}, abilities: [{{bonus: repair, by: 1}}]") == [
        ("", "+1 Repair.", 0)
    ]


def test_figures_share_a_line():
    abilities = "abilities: [{bonus: speed, by: 1}, {bonus: tank, by: 2}]"
    assert lines(cards.AbilityCard, abilities) == [("", "+1 Speed and +2 Tank.", 0)]


def test_a_threat_token_shows_both_sides():
    token = "set: base, yellow: [], red: [boon: {enemy-dice: red}]"
    assert lines(cards.ThreatToken, token) == [
        ("Outside a fight", "Nothing happens.", 0),
        ("In a fight", "The enemy adds 1 red die to its attack.", 0),
    ]


@pytest.mark.parametrize(
    ("language", "marker", "special"),
    [
        ("en", "discard this marker", "discard this card"),
        ("pl", "odrzucić ten znacznik", "odrzucasz tę kartę"),
    ],
)
def test_a_marker_and_a_special_card_speak_of_themselves(language, marker, special):
    spent = "abilities: [{on: camp, cost: {this: discard}, do: [heal: 1]}]"
    assert marker in lines(cards.Marker, spent, language)[-1].text
    leaves = "number: 24, abilities: [{on: city, do: [lose-special: ships-cat]}]"
    assert special in lines(cards.Special, leaves, language)[0].text


def test_a_scene_keeps_its_story():
    scene = "when: {at: coast}, text: {en: SECRET, pl: SECRET}, do: [wounds: 1]"
    assert lines(stories.RandomEncounter, scene) == [
        ("", "This scene takes place on the coast.", 0)
    ]


def test_a_destination_card_shows_only_its_choices():
    card = """destination: tasmania, description: {en: D, pl: D}, glance: secret, choices: [
        {id: a, label: {en: Knock, pl: Zapukaj}, story: secret},
        {id: b, label: {en: Climb, pl: Wejdź}, story: secret, when: {carries: rope}}]"""
    assert lines(stories.DestinationCard, card) == [
        ("Knock", "", 0),
        ("Climb", "Only if you have the Rope in working order.", 0),
    ]
