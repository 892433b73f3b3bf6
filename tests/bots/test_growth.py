"""The planner begins the build that suits its knight, and then follows it."""

import pytest

from tests.support.advised import table_with
from wk.bots.planner import growth
from wk.bots.planner.mind import Mind
from wk.content import shipped_box
from wk.model.decisions import ChooseUpgrade
from wk.model.options import PickUpgrade

BOX = shipped_box()
PARTNER = {"knight": "ranger", "vehicle": "trail-bike"}


def worths(knight, offered, *others):
    game = table_with(knight, *others)
    mind = Mind(game, game.state.knights[0])
    decision = ChooseUpgrade([PickUpgrade(one) for one in offered])
    return {one.option.target: one.worth.total for one in growth.upgrades(mind, decision)}


def pick(knight, *offered):
    found = worths(knight, offered)
    return max(found, key=found.get)


@pytest.mark.parametrize("card", [one.id for one in BOX.personal_upgrades.values() if one.after])
def test_it_takes_the_next_step_rather_than_begin_the_other_build(card):
    step = BOX.personal_upgrades[card]
    own = [one for one in BOX.personal_upgrades.values() if one.knight == step.knight]
    (other,) = (one.id for one in own if one.build != step.build and not one.after)
    line = [one.id for one in own if one.build == step.build]
    knight = {"knight": step.knight, "upgrades": tuple(line[: line.index(card)])}
    assert pick(knight, other, card) == card


@pytest.mark.parametrize(
    ("sheet", "one", "other"),
    [
        (
            "assault-marine",
            ("fire-discipline", {"equipped": ("roo-rifle",)}),
            ("combat-diver", {"equipped": ("machete", "knife")}),
        ),
        (
            "crater-child",
            ("flashover", {"radiation": 3, "equipped": ("machete",)}),
            ("webbed-fingers", {}),
        ),
    ],
)
def test_what_the_knight_has_decides_the_build(sheet, one, other):
    for wanted, has in (one, other):
        assert pick({"knight": sheet} | has, one[0], other[0]) == wanted


def test_ramming_is_worth_more_with_a_heavy_vehicle():
    truck, bike = (
        worths({"knight": "mechanic", "vehicle": one}, ["running-repairs"])["running-repairs"]
        for one in ("prime-mover", "trail-bike")
    )
    assert truck > bike


def test_an_upgrade_is_worth_more_with_the_gear_that_it_names():
    marine = {"knight": "assault-marine", "upgrades": ("fire-discipline",)}
    rifle, pistol = (
        worths(marine | {"equipped": (gun,)}, ["overwatch"])["overwatch"]
        for gun in ("marksmans-rifle", "pistol")
    )
    assert rifle > pistol


def test_company_is_worth_nothing_to_a_knight_who_plays_alone():
    sides = ["mateship", "own-company"]
    alone, together = worths({}, sides), worths({}, sides, PARTNER)
    assert alone["own-company"] > alone["mateship"]
    assert together["own-company"] < together["mateship"]
