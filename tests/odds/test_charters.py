"""The odds beside each ship, against every throw of the route's dice in the real engine."""

from fractions import Fraction

import pytest

from tests.odds.enumeration import Several, average, first, position
from wk import odds, saves
from wk.rules.sea import voyage as rules

TO_NEW_ZEALAND = {"space": "sydney", "fuel": 4}  # two dice, two water and a hindrance
REROLLS = {"sea-dice": ("accept", "reroll")}


def voyage(folder, ship, breaches=0, port="new-zealand", **knight):
    given = {"quay": [ship], "breaches": {ship: breaches}, "knights": [TO_NEW_ZEALAND | knight]}
    return position(folder, "ship", given=given, choices=[f"voyage:{port}"]), f"ship:{ship}"


def reckoning(events):
    """The route's water, or else whatever shows that none is owed."""
    return first(events, "water-spent", "card", "adrift", "eliminated")


def mishaps(events, game):
    if end := reckoning(events):
        return Several([bool(first(events, "sunk")), bool(end.data.get("missing"))])
    return None


def water_owed(events, game):
    if end := reckoning(events):
        return end.data.get("n", 0) + end.data.get("missing", 0)
    return None


@pytest.mark.rules("D2", "V10", "B2")
def test_a_raft_to_new_zealand_by_the_faces_of_the_die(tmp_path):
    raft = odds.charter(*voyage(tmp_path, "raft"))
    # Hull 3 needs a double breach with any other breach: 1·1 + 1·2 + 2·1 of 64 throws.
    assert (raft.dice, raft.water, raft.sinks, raft.dehydrates) == (2, (3, 5), Fraction(5, 64), 1)


VOYAGES = {
    "a sound raft": {"ship": "raft", "water": 4},
    "a breached ferry": {"ship": "ferry", "breaches": 2, "water": 3},
    "a fast ship": {"ship": "speedboat", "vehicle": "plain-light"},
    "a die fewer": {"ship": "submarine", "breaches": 2, "water": 2},
    "a die more": {"ship": "raft", "water": 4, "equipped": ["cursed-coin"]},
    "no dice": {"ship": "submarine", "upgrades": ["star-compass"], "water": 1},
    "a breach prevented for free": {"ship": "container-ship", "breaches": 5, "water": 3},
    "prevention at a price": {"ship": "raft", "water": 4, "equipped": ["collision-mat"]},
    "a filter kept": {"ship": "ferry", "water": 2, "equipped": ["water-filter"]},
    "a filter paid away": {"ship": "ferry", "water": 2, "fuel": 0, "equipped": ["water-filter"]},
    "sunk but not Lost": {"ship": "raft", "breaches": 1, "water": 3, "specials": ["ships-cat"]},
    "knocked out on the way": {"ship": "raft", "breaches": 2, "wounds": 7, "port": "cairns"},
}


@pytest.mark.parametrize("case", VOYAGES)
def test_the_risks_are_those_of_every_throw(tmp_path, case):
    game, ship = voyage(tmp_path, **VOYAGES[case])
    before = saves.dumps(game)
    reckoned = odds.charter(game, ship)
    assert saves.dumps(game) == before
    assert (reckoned.sinks, reckoned.dehydrates) == average(game, ship, mishaps)


@pytest.mark.parametrize("case", ["a sound raft", "a fast ship", "a die more", "a filter kept"])
def test_the_range_of_water_is_that_of_every_throw(tmp_path, case):
    game, ship = voyage(tmp_path, **VOYAGES[case])
    met = set()

    def note(events, game):
        met.add(owed := water_owed(events, game))
        return owed

    average(game, ship, note)
    assert odds.charter(game, ship).water == (min(met - {None}), max(met - {None}))


@pytest.mark.parametrize("risk", [0, 1], ids=["sinking", "thirst"])
def test_a_reroll_is_spent_as_well_as_it_can_be(tmp_path, risk):
    game, ship = voyage(tmp_path, "raft", breaches=1, water=3, equipped=["compass"])
    reckoned = odds.charter(game, ship)
    least = average(game, ship, lambda *now: mishaps(*now) and mishaps(*now)[risk], REROLLS, min)
    assert (reckoned.sinks_at_best, reckoned.dehydrates_at_best)[risk] == least
    assert least < (reckoned.sinks, reckoned.dehydrates)[risk]


@pytest.mark.rules("V5", "V15")
@pytest.mark.parametrize(("fuel", "affordable"), [(3, False), (4, True)])
def test_the_way_back_needs_a_second_fare(tmp_path, fuel, affordable):
    game, ship = voyage(tmp_path, "ferry", fuel=fuel)
    ferry = odds.charter(game, ship)
    assert (ferry.purse, ferry.fare_back, ferry.way_back) == (fuel - 2, 2, affordable)


@pytest.mark.rules("V4")
def test_the_fare_back_is_for_a_ship_that_fits(tmp_path):
    game, _ = voyage(tmp_path, "raft", vehicle="plain-heavy")
    assert odds.charter(game, "ship:raft") is None
    assert odds.charter(game, "ship:cutter").fare_back == 3


@pytest.mark.rules("M3")
def test_without_water_none_is_owed(tmp_path):
    given = {"knights": [TO_NEW_ZEALAND]}
    game = position(tmp_path, "ship", given=given, choices=["voyage:new-zealand"], water=False)
    cutter = odds.charter(game, "ship:cutter")
    assert (cutter.water, cutter.dehydrates, cutter.sinks) == (None, 0, Fraction(1, 64))


def under_a_charm(folder, *abilities, ship="raft", **knight):
    charm = {"id": "charm", "slot": "item", "value": 0, "repair": 1, "abilities": [*abilities]}
    given = {"quay": [ship], "knights": [TO_NEW_ZEALAND | {"equipped": ["charm"]} | knight]}
    game = position(folder, "ship", {"gear": [charm]}, given=given, choices=["voyage:new-zealand"])
    return game, f"ship:{ship}"


def by_the_sea_card(events, game):
    if first(events, "card", "adrift", "eliminated"):
        spent = [one for one in events if one.kind == "water-spent" and one.rule != "B6"]
        missed = any(one.data["missing"] for one in spent)
        return Several([bool(first(events, "sunk")), missed])
    return None


@pytest.mark.parametrize(
    "effects",
    [
        [{"sea-dice": 1}],
        [{"breach": 3}],
        [{"lose": {"water": 1}}],
        [{"roll": [{"up-to": 2, "do": [{"breach": 2}]}, {"up-to": 8}]}],
    ],
    ids=["a sea die", "sunk at once", "water spilt", "a die for its number"],
)
def test_what_befalls_a_ship_as_it_casts_off_is_counted(tmp_path, effects):
    game, ship = under_a_charm(tmp_path, {"on": "voyage-start", "do": effects}, water=4)
    reckoned = odds.charter(game, ship)
    assert (reckoned.sinks, reckoned.dehydrates) == average(game, ship, by_the_sea_card)


def test_the_odds_follow_a_change_to_the_order_of_the_symbols(tmp_path, monkeypatch):
    meet_symbols = rules.meet_symbols

    def water_first(table, knight):
        yield from rules._pay_water(table, knight, table.scene.voyage)
        yield from meet_symbols(table, knight)

    monkeypatch.setattr(rules, "meet_symbols", water_first)
    game, ship = voyage(tmp_path, "raft", water=3)
    raft = odds.charter(game, ship)
    # The route's two water and the slow raft's one are now paid before any can be rolled.
    assert raft.water == (3, 3)
    assert (raft.sinks, raft.dehydrates) == average(game, ship, by_the_sea_card)


def test_forty_sea_dice_have_exact_odds(tmp_path):
    raft = odds.charter(*under_a_charm(tmp_path, {"bonus": "sea-dice", "by": 38}))
    # Of a die's 8 sides, 5 make no breach, 2 make one and 1 makes two. The raft takes two.
    afloat = 5**40 + 40 * (2 + 1) * 5**39 + (40 * 39 // 2) * 2**2 * 5**38
    assert (raft.dice, raft.water, raft.sinks) == (40, (3, 43), 1 - Fraction(afloat, 8**40))


@pytest.mark.parametrize(("dice", "rerolls"), [(999, 0), (38, 5), (0, 999)])
def test_odds_that_would_take_too_long_are_not_given(tmp_path, dice, rerolls):
    more = {"bonus": "sea-dice", "by": dice}, {"bonus": "sea-rerolls", "by": rerolls}
    assert odds.charter(*under_a_charm(tmp_path, *more)) is None
