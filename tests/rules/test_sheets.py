"""The dice, and the ranges that the rules allow on sheets and cards."""

import pytest

from wk.content import shipped_box
from wk.model.cards import TokenSet
from wk.model.terms import Skill

BOX = shipped_box()


def within(rule, shelf, number, least, most):
    return pytest.param(shelf, number, least, most, marks=pytest.mark.rules(rule), id=number)


@pytest.mark.rules("L16")
def test_the_faces_of_the_four_dice():
    faces = {colour: "".join(sorted(sides)) for colour, sides in BOX.numbers.dice.items()}
    assert faces == {"white": "00112x", "green": "01112x", "blue": "001122", "red": "11223x"}


@pytest.mark.parametrize(
    ("shelf", "number", "least", "most"),
    [
        within("L5", "vehicle", "speed", 3, 5),
        within("L5", "vehicle", "tank", 2, 4),
        within("L27", "vehicle", "durability", 3, 6),
        within("L28", "vehicle", "cargo", 3, 6),
        within("L11", "knight", "exploration", 2, 3),
        within("L12", "knight", "repair", 1, 3),
        within("L24", "knight", "health", 7, 10),
        within("L26", "knight", "resistance", 2, 3),
    ],
)
def test_a_printed_number_is_within_its_range(shelf, number, least, most):
    printed = {name: getattr(card, number) for name, card in BOX.shelf(shelf).items()}
    assert {name: n for name, n in printed.items() if not least <= n <= most} == {}


@pytest.mark.rules("L15")
@pytest.mark.parametrize("sheet", BOX.knights)
def test_each_of_six_skills_has_two_to_four_dice(sheet):
    skills = BOX.knights[sheet].skills
    assert set(skills) == set(Skill) == {"blades", "guns", "survival", "negotiation", "tech", "aid"}
    assert {len(dice) for dice in skills.values()} <= {2, 3, 4}


@pytest.mark.rules("L30")
@pytest.mark.parametrize("sheet", BOX.knights)
def test_a_knight_has_two_builds_of_three_upgrades_in_a_line(sheet):
    own = [one for one in BOX.personal_upgrades.values() if one.knight == sheet]
    builds = [[one for one in own if one.build == build.id] for build in BOX.knights[sheet].builds]
    assert (len(own), [len(steps) for steps in builds]) == (6, [3, 3])
    for first, second, third in builds:
        assert (first.after, second.after, third.after) == (None, first.id, second.id)


@pytest.mark.rules("L30")
def test_a_general_upgrade_card_has_at_most_two_sides():
    cards = [side.card for side in BOX.general_upgrades.values()]
    assert {cards.count(card) for card in cards} <= {1, 2}


@pytest.mark.rules("L8")
@pytest.mark.parametrize(("shelf", "letters"), [("wasteland", "ABCDEFGH"), ("sea", "IJKL")])
def test_encounters_have_their_own_letters_on_land_and_at_sea(shelf, letters):
    assert {card.encounter for card in BOX.shelf(shelf).values()} - {""} == set(letters)


@pytest.mark.rules("L9")
def test_there_are_ten_base_tokens():
    assert sum(one.copies for one in BOX.threats.values() if one.set == TokenSet.BASE) == 10


@pytest.mark.rules("L31")
def test_no_two_special_cards_share_a_number():
    assert len({card.number for card in BOX.specials.values()}) == len(BOX.specials)
