"""Set-up (S1-S9, M1, M3), which ends before any situation begins."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from wk import Game
from wk.content import shipped_box
from wk.content.loader import extend_box
from wk.content.located import read_text
from wk.model.cards import TokenSet
from wk.model.terms import Pile, Resource

PIECES = """
ship:
  - {id: light-1, weight: light, hull: 4, cost: 1, speed: 0}
  - {id: medium-1, weight: medium, hull: 4, cost: 1, speed: 0}
  - {id: medium-2, weight: medium, hull: 4, cost: 1, speed: 0}
  - {id: medium-3, weight: medium, hull: 4, cost: 1, speed: 0}
  - {id: heavy-1, weight: heavy, hull: 4, cost: 1, speed: 0}
  - {id: heavy-2, weight: heavy, hull: 4, cost: 1, speed: 0}
  - {id: heavy-3, weight: heavy, hull: 4, cost: 1, speed: 0}
vehicle:
  - {id: car-1, weight: medium, speed: 4, tank: 2, cargo: 4, durability: 4}
  - {id: car-2, weight: medium, speed: 4, tank: 2, cargo: 4, durability: 4}
  - {id: truck-1, weight: heavy, speed: 4, tank: 2, cargo: 4, durability: 4}
  - {id: truck-2, weight: heavy, speed: 4, tank: 2, cargo: 4, durability: 4}
  - {id: truck-3, weight: heavy, speed: 4, tank: 2, cargo: 4, durability: 4}
"""

SECOND_ADVENTURE = """
adventure:
  - id: second
    minutes: 5
    rounds: 3
    premise: {en: A premise., pl: Zarys.}
    start: l10
    opening: second-opening
    objectives: [{text: {en: Wait., pl: Czekaj.}}]
    goals: [{when: {round: 3}, ending: sweet-water}]
    out-of-time: empty-streets
    wiped-out: no-word
    actions: [{id: dig, when: {at: australia}, do: [gain: {fuel: 1}]}]
    abilities: [{on: round-start, do: [remember: bell-rung]}]
story:
  - {id: second-opening, do: [heal: 0]}
deed:
  - {id: bell-rung, scope: game}
"""


@cache
def box_with(content):
    return extend_box(shipped_box(), read_text(content, "content"), sketch=True)


def scripted(source, outcomes):
    """A fate that gives one source exactly these outcomes, taking them off the list."""

    def fate(chance):
        if chance.source != source:
            return None
        assert outcomes, f"one draw too many from '{source}'"
        return outcomes.pop(0)

    return fate


def answer(game, *options):
    for option in options:
        game.choose(option)


def play_until(game, kind):
    while game.decision.kind != kind:
        game.choose(game.decision.options[0])
    return game


def started(players=1, adventure="first-crossing", **settings):
    return play_until(Game(adventure, players, quick=True, **settings), "turn")


def drafted(vehicles, ships):
    """A game at its first turn, in which exactly these ship cards were turned over."""
    ships = list(ships)
    game = Game(players=len(vehicles), box=box_with(PIECES), fate=scripted("ship", ships))
    for vehicle in vehicles:
        play_until(game, "draft-vehicle").choose(f"vehicle:{vehicle}")
    play_until(game, "turn")
    assert not ships, "too few ship cards were turned over"
    return game


def at_gear_draft():
    game = play_until(Game(box=box_with(PIECES)), "draft-vehicle")
    game.choose("vehicle:car-1")
    return game


def quay(game):
    return [ship and ship.card for ship in game.state.harbour.quay]


def deck(game, pile):
    return Counter(game.state.decks[pile].pool)


def copies(cards):
    return Counter({card.id: card.copies for card in cards})


def tokens(token_set):
    return copies(token for token in shipped_box().threats.values() if token.set == token_set)


@pytest.mark.rules("S1", "S3")
@pytest.mark.parametrize(
    ("pile", "kind"),
    [
        (Pile.EXPLORATION, "exploration"),
        (Pile.INJURY, "injury"),
        (Pile.SEA, "sea"),
        (Pile.DEHYDRATION, "dehydration"),
    ],
)
def test_a_deck_holds_every_card_of_its_kind_and_no_other(pile, kind):
    assert deck(Game(), pile) == copies(shipped_box().shelf(kind).values())


@pytest.mark.rules("S1")
@pytest.mark.parametrize("pile", [Pile.LOWLANDS, Pile.HIGHLANDS])
def test_wasteland_cards_join_the_deck_that_they_name(pile):
    cards = shipped_box().wasteland.values()
    assert deck(Game(), pile) == copies(card for card in cards if card.deck == pile)


@pytest.mark.rules("S1")
def test_each_general_upgrade_card_is_in_the_deck_once():
    cards = {side.card for side in shipped_box().general_upgrades.values()}
    assert deck(Game(), Pile.UPGRADE) == Counter(cards)


@pytest.mark.rules("S1", "L31")
def test_special_cards_24_to_37_wait_in_their_deck():
    game = started(4)
    numbers = [game.box.specials[card].number for card in deck(game, Pile.SPECIAL).elements()]
    assert sorted(number for number in numbers if 24 <= number <= 37) == list(range(24, 38))
    assert not any(knight.specials for knight in game.state.knights)


@pytest.mark.rules("S1", "S2")
@pytest.mark.parametrize(("pile", "aquatic"), [(Pile.GEAR, False), (Pile.AQUATIC_GEAR, True)])
def test_aquatic_gear_has_its_own_deck_and_starting_gear_is_in_neither(pile, aquatic):
    game = started(4)
    cards = [card for card in game.box.gear.values() if not card.starting]
    assert deck(game, pile) == copies(card for card in cards if card.aquatic == aquatic)


@pytest.mark.rules("S3", "P3")
def test_a_destination_draws_from_its_own_deck():
    decks = []

    def fate(chance):
        if chance.source == "destination":
            decks.append(set(chance.outcomes))
        return {"sea-die": "6", "sea": "calm"}.get(chance.source)

    box = box_with("sea: [{id: calm, event: [heal: 0]}]")
    ashore = replace(box.adventures["first-crossing"], start="melbourne")
    game = started(box=replace(box, adventures={ashore.id: ashore}), fate=fate)
    game.choose("voyage:tasmania")
    while not decks:
        game.choose(game.decision.options[0])
    cards = box.destination_cards.values()
    assert decks == [{card.id for card in cards if card.destination == "tasmania"}]
    assert {card.destination for card in cards} == set(box.destinations)
    assert len(box.destinations) == 6


@pytest.mark.rules("S4", "W1")
@pytest.mark.parametrize(("players", "pool"), [(1, 10), (2, 8), (3, 6), (4, 4)])
def test_each_knight_takes_two_water_from_the_twelve(players, pool):
    state = started(players).state
    assert [knight.water for knight in state.knights] == [2] * players
    assert state.water_pool == pool


@pytest.mark.rules("S4", "L1")
def test_the_water_comes_on_top_of_the_four_resources():
    game = play_until(at_gear_draft(), "gain")
    assert "take:water" not in game.decision.ids
    answer(game, "take:fuel", "take:fuel", "take:ammo", "take:meds")
    assert game.state.knights[0].supplies == {"fuel": 2, "ammo": 1, "meds": 1, "water": 2}


@pytest.mark.rules("S5", "L1")
@pytest.mark.parametrize("weapons", [("pistol", "paddle"), ("paddle", "pistol")])
def test_pistol_and_paddle_are_two_weapon_picks(weapons):
    game = at_gear_draft()
    answer(game, *(f"gear:{weapon}" for weapon in weapons))
    gear = game.state.knights[0].gear
    assert [item.card for item in gear] == list(weapons)
    assert sum(item.equipped for item in gear) == 1  # three hands' worth
    assert game.decision.kind == "draft-gear"
    assert "gear:knife" not in game.decision.ids


@pytest.mark.rules("S5")
def test_the_paddle_is_two_handed_and_knives_are_aquatic():
    gear = shipped_box().gear
    assert gear["paddle"].hands == 2
    assert gear["knife"].aquatic


@pytest.mark.rules("S6")
@pytest.mark.parametrize(("players", "left"), [(1, 9), (2, 8), (3, 7), (4, 6)])
def test_one_of_the_ten_ships_is_turned_over_for_each_knight(players, left):
    game = started(players)
    assert [card is not None for card in quay(game)] == [True] * players + [False] * (4 - players)
    assert game.state.harbour.cutters == left


@pytest.mark.rules("S6")
def test_the_quay_fills_from_the_left():
    game = drafted(["car-1", "car-2"], ["medium-2", "light-1"])
    assert quay(game) == ["medium-2", "light-1", None, None]


@pytest.mark.rules("S7")
@pytest.mark.parametrize(
    ("vehicles", "turned", "expected"),
    [
        pytest.param("truck-1", "heavy-1", "heavy-1", id="enough already"),
        pytest.param("truck-1 car-1", "heavy-1 heavy-2", "heavy-1 heavy-2", id="more are fine"),
        pytest.param("truck-1", "light-1 heavy-1", "heavy-1", id="a lone knight"),
        pytest.param(
            "truck-1 car-1 car-2",
            "medium-1 medium-2 light-1 heavy-1",
            "medium-1 medium-2 heavy-1",
            id="from the right",
        ),
        pytest.param(
            "car-1 truck-1",
            "medium-1 light-1 medium-2 medium-3 heavy-2",
            "medium-1 heavy-2",
            id="only a Heavy card replaces",
        ),
        pytest.param(
            "truck-1 truck-2 car-1",
            "medium-1 medium-2 heavy-1 heavy-2",
            "medium-1 heavy-2 heavy-1",
            id="a Heavy ship isn't replaced",
        ),
        pytest.param(
            "truck-1 truck-2 truck-3 car-1",
            "medium-1 medium-2 heavy-1 light-1 heavy-2 medium-3 heavy-3",
            "medium-1 heavy-3 heavy-1 heavy-2",
            id="two replacements",
        ),
    ],
)
def test_the_quay_has_a_heavy_ship_for_each_heavy_vehicle(vehicles, turned, expected):
    game, on_quay = drafted(vehicles.split(), turned.split()), expected.split()
    assert quay(game) == on_quay + [None] * (4 - len(on_quay))
    shuffled_back = sorted(
        {one.id for one in game.box.ships.values() if not one.adventure} - set(on_quay)
    )
    assert sorted(game.state.harbour.unturned) == shuffled_back
    assert game.state.harbour.cutters == len(shuffled_back)


@pytest.mark.rules("S8", "L9")
def test_the_resource_token_can_take_any_of_the_four():
    draws = {"threat": "shortage", "highway-desert": "calm"}
    box = box_with(PIECES + "wasteland: [{id: calm, deck: highway-desert, event: [heal: 0]}]")
    game = play_until(Game(box=box, fate=lambda chance: draws.get(chance.source)), "draft-vehicle")
    game.choose("vehicle:car-1")
    answer(play_until(game, "gain"), "take:fuel", "take:fuel", "take:ammo", "take:meds")
    play_until(game, "turn").choose("move:k10")  # the next hex, with a threat symbol
    assert play_until(game, "lose").decision.ids == [f"give:{kind}" for kind in Resource]


@pytest.mark.rules("S9")
@pytest.mark.parametrize(("adventure", "in_play"), [("second", True), ("first-crossing", False)])
def test_an_adventures_action_and_ability_come_only_with_it(adventure, in_play):
    game = started(adventure=adventure, box=box_with(SECOND_ADVENTURE))
    assert ("plot:dig" in game.decision.ids) == in_play
    assert ("bell-rung" in game.state.deeds) == in_play


@pytest.mark.rules("M1")
@pytest.mark.parametrize(
    ("difficulty", "added", "size"),
    [("normal", None, 10), ("easy", TokenSet.EASY, 13), ("hard", TokenSet.HARD, 13)],
)
def test_easy_and_hard_add_their_three_tokens(difficulty, added, size):
    bag = deck(started(difficulty=difficulty), Pile.THREAT)
    assert bag == tokens(TokenSet.BASE) + tokens(added)
    assert bag.total() == size


@pytest.mark.rules("M1")
@pytest.mark.parametrize(
    ("difficulty", "added"), [("very-easy", TokenSet.EASY), ("very-hard", TokenSet.HARD)]
)
def test_the_extremes_replace_three_random_base_tokens(difficulty, added):
    offered = []

    def first_token(chance):
        if chance.source != "threat":
            return None
        offered.append(list(chance.outcomes))
        return chance.outcomes[0]

    bag = deck(started(difficulty=difficulty, fate=first_token), Pile.THREAT)
    assert [len(outcomes) for outcomes in offered] == [10, 9, 8]
    assert Counter(offered[0]) == tokens(TokenSet.BASE)
    removed = Counter(outcomes[0] for outcomes in offered)
    assert bag == tokens(TokenSet.BASE) - removed + tokens(added)
    assert bag.total() == 10


@pytest.mark.rules("M3")
def test_a_game_without_water_has_no_markers_and_no_dehydration():
    game = started(4, water=False)
    assert game.state.water_pool == 0
    assert [knight.water for knight in game.state.knights] == [0, 0, 0, 0]
    assert not deck(game, Pile.DEHYDRATION)


@pytest.mark.rules("M3")
@pytest.mark.parametrize(("pile", "left_out"), [(Pile.EXPLORATION, 4), (Pile.INJURY, 2)])
def test_it_leaves_out_four_exploration_cards_and_two_injuries(pile, left_out):
    assert (deck(Game(), pile) - deck(Game(water=False), pile)).total() == left_out


@pytest.mark.rules("M3")
def test_it_leaves_out_cards_that_need_water():
    box = box_with("sea: [{id: rain, needs-water: true, event: [gain: {water: 1}]}]")
    assert "rain" in deck(Game(box=box), Pile.SEA)
    assert "rain" not in deck(Game(box=box, water=False), Pile.SEA)
