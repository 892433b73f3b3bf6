"""The box holds what catalogue.yaml lists, in the proportions that the design asks for."""

import json
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest
import yaml

from wk.cli.main import main
from wk.content import shipped_box
from wk.game import Checkpoint, Game
from wk.model import effects
from wk.model.box import KINDS
from wk.model.cards import Card
from wk.model.conditions import When
from wk.model.keywords import Tally
from wk.model.state import WATER_MARKERS
from wk.model.terms import Pile, Slot, Weight
from wk.model.walk import walk
from wk.rules.adventure.markers import SEA_HAZARD_MARKERS
from wk.situations.arrange import arrange
from wk.situations.position import Arrangement, Expectation, KnightPosition, Situation

BOX = shipped_box()
CATALOGUE = yaml.safe_load(Path(__file__).with_name("catalogue.yaml").read_text("utf-8"))
SHIP_DECK = [ship for ship in BOX.ships.values() if not ship.adventure]


def count(cards):
    return sum(card.copies for card in cards)


@pytest.mark.parametrize("kind", CATALOGUE["at-least"])
def test_there_are_enough_cards(kind):
    for_any_game = [card for card in BOX.shelf(kind).values() if not card.adventure]
    assert count(for_any_game) >= CATALOGUE["at-least"][kind]


@pytest.mark.parametrize("kind", CATALOGUE["named"])
def test_the_named_cards_have_their_names_and_copies(kind):
    wanted = {name: [*entry, 1][:3] for name, entry in CATALOGUE["named"][kind].items()}
    shelf = {
        one.id: [one.name.en, one.name.translations["pl"], one.copies]
        for one in BOX.shelf(kind).values()
    }
    assert {name: shelf.get(name) for name in wanted} == wanted


def test_a_card_is_printed_exactly_when_the_printed_game_names_it():
    named = CATALOGUE["named"] | {"marker": CATALOGUE["markers"]}
    cards = [(kind, one) for kind in KINDS for one in BOX.shelf(kind).values()]
    assert [
        f"{kind} {card.id}"
        for kind, card in cards
        if isinstance(card, Card) and card.printed != (card.id in named.get(kind, ()))
    ] == []


def test_the_markers_are_limited_to_the_printed_numbers():
    common = (one for one in BOX.markers.values() if not (one.adventure or one.campaign))
    markers = {marker.id: marker.copies for marker in common}
    assert markers | {"sea-hazard": SEA_HAZARD_MARKERS} == CATALOGUE["markers"]
    assert WATER_MARKERS == 12


def test_heavy_ships_are_enough_for_the_heavy_vehicles():
    ships, vehicles = (
        count(one for one in cards if one.weight is Weight.HEAVY)
        for cards in (SHIP_DECK, BOX.vehicles.values())
    )
    assert ships >= 3 >= vehicles


def test_no_ship_of_the_deck_beats_another_on_every_count():
    def merits(ship):
        room = list(Weight).index(ship.weight)
        return room, ship.hull, -ship.cost, -ship.speed, ship.aquatic_tokens

    assert [
        (one.id, other.id)
        for one, other in permutations(SHIP_DECK, 2)
        if all(mine >= theirs for mine, theirs in zip(merits(one), merits(other), strict=True))
    ] == []


def test_each_ship_of_the_deck_and_each_vehicle_has_one_ability():
    sheets = [*SHIP_DECK, *BOX.vehicles.values()]
    assert [sheet.id for sheet in sheets if len(sheet.abilities) != 1] == []


def test_half_of_the_sea_cards_respond_to_hindrances():
    def responds(card):
        return (
            any(test.hindered for test in walk(card, effects.SkillTest))
            or any(when.hindrances for when in walk(card, When))
            or any(each.for_each is Tally.HINDRANCE for each in walk(card, effects.ForEach))
        )

    assert count(filter(responds, BOX.sea.values())) >= count(BOX.sea.values()) / 2


def test_about_a_third_of_the_sea_cards_are_aquatic():
    share = count(card for card in BOX.sea.values() if card.aquatic) / count(BOX.sea.values())
    assert share == pytest.approx(1 / 3, abs=0.05)


@pytest.mark.parametrize("knight", BOX.knights)
def test_each_knight_has_two_builds_of_three_upgrades_in_a_line(knight):
    own = [one for one in BOX.personal_upgrades.values() if one.knight == knight]
    builds = BOX.knights[knight].builds
    assert (len(builds), len(own)) == (2, 6)
    for build in builds:
        first, second, third = (one for one in own if one.build == build.id)
        assert (first.after, second.after, third.after) == (None, first.id, second.id)


def test_there_are_twelve_kinds_of_fitting():
    assert sum(one.slot is Slot.FITTING for one in BOX.gear.values() if not one.adventure) >= 12


def test_the_general_upgrades_pair_up_as_printed():
    alone, *paired = CATALOGUE["named"]["general-upgrade"]
    sides = {}
    for side in BOX.general_upgrades.values():
        sides.setdefault(side.card, set()).add(side.id)
    printed = [{alone}, *map(set, zip(paired[::2], paired[1::2], strict=True))]
    assert [card for card in printed if card not in sides.values()] == []


def test_the_threat_bag_has_ten_tokens_and_three_of_each_other_set():
    sets = Counter(token.set for token in BOX.threats.values() for _ in range(token.copies))
    assert sets == {"base": 10, "easy": 3, "hard": 3}


def test_each_destination_has_five_cards():
    places = Counter(card.destination for card in BOX.destination_cards.values())
    assert places == dict.fromkeys(BOX.destinations, 5)


def forks(story):
    """The outcomes of each test, fight, dilemma or roll in an entry, and in those that follow."""
    for part in walk(BOX.stories[story], object):
        match part:
            case effects.SkillTest():
                yield part.success, part.failure
            case effects.Enemy():
                yield (part.rewards, part.defeated), part.survives
            case effects.Choose(choose=ways) | effects.RollValue(roll=ways):
                yield [way.do for way in ways]
            case effects.Tell():
                yield from forks(part.story)


def test_every_destination_choice_has_two_outcomes_or_more():
    assert [
        choice.story
        for card in BOX.destination_cards.values()
        for choice in card.choices
        if not any(len(set(map(repr, outcomes))) > 1 for outcomes in forks(choice.story))
    ] == []


def test_the_special_cards_are_numbered_24_to_37():
    common = (card for card in BOX.specials.values() if not (card.knight or card.campaign))
    assert sorted(card.number for card in common) == list(range(24, 38))


@pytest.mark.parametrize(("kind", "letters"), [("wasteland", "ABCDEFGH"), ("sea", "IJKL")])
def test_there_is_one_encounter_card_for_each_letter(kind, letters):
    assert (
        "".join(sorted(one.encounter * one.copies for one in BOX.shelf(kind).values())) == letters
    )


def test_there_are_forty_scenes():
    assert len(BOX.encounters) >= 40


def test_no_scene_is_met_twice_in_a_game():
    """Every voyage draws a letter card, and chance always gives the first scene that it can."""
    knight = KnightPosition("trader", "ute", "melbourne", fuel=9, water=4)
    given = Arrangement((knight,), decks={Pile.SEA: ("encounter-i",)})
    start = arrange(BOX, Situation("a letter", given, Expectation()))

    def fate(chance):
        return chance.outcomes[0] if chance.source == "encounter" else None

    met = []
    for _ in range(len(BOX.encounters)):
        game = Game.resume(Checkpoint(start, 0, 0, []), box=BOX, fate=fate)
        game.choose("voyage:sydney")
        while not any(event.kind in ("encounter", "nobody-there") for event in game.journal):
            game.choose(game.decision.options[0])
        met += [event.data["card"] for event in game.journal if event.kind == "encounter"]
        start = start.copy()
        start.encounters_met = game.state.encounters_met[:]
    assert 1 < len(met) == len(set(met)) < len(BOX.encounters)


def test_entries_have_20_to_200_english_words():
    entries = [*BOX.stories.values(), *BOX.encounters.values(), *BOX.endings.values()]
    lengths = [(entry.id, len(entry.text.en.split())) for entry in entries]
    assert [(name, words) for name, words in lengths if not 20 <= words <= 200] == []


def test_the_json_listing_has_each_card_with_its_kind_names_and_copies(capsys):
    assert main(["content", "--json"]) == 0
    listing = json.loads(capsys.readouterr().out)
    aqualung = {"en": "Aqualung", "pl": "Akwalung"}
    assert {"kind": "gear", "id": "aqualung", "name": aqualung, "copies": 2} in listing
    assert {(*entry, *entry["name"]) for entry in listing} == {
        ("kind", "id", "name", "copies", "en", "pl")
    }
    assert sorted((entry["kind"], entry["id"], entry["copies"]) for entry in listing) == sorted(
        (kind, card.id, card.copies)
        for kind in CATALOGUE["at-least"]
        for card in BOX.shelf(kind).values()
    )
