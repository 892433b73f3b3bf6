"""Emerald Seas, played from set-up."""

import pytest

from tests.adventures.reaching import bad_luck, idle, reach, reckless

EMERALD = "emerald-seas"
BY_SHIP = ("plot:float",)


def north(game):
    """For `steer`: the scout takes the highway to Darwin, and sails for New Guinea."""
    knight, offered = game.state.knights[0], game.decision.ids
    if not knight.tracks.get("emerald-brochure") or "emerald-seen-delta" in game.state.deeds:
        return None
    stops = ("darwin", "h2", "h3", "h4", "h5", "h6")
    onward = stops[: stops.index(knight.space)] if knight.space in stops else stops
    way = ("plot:scout-delta", "voyage:new-guinea", *(f"move:{stop}" for stop in onward))
    return next((one for one in way if one in offered), None)


@pytest.mark.parametrize("players", [1, 4])
def test_the_families_reach_tasmania(players):
    game = reach(EMERALD, "emerald-rain", players=players, avoid=BY_SHIP)
    assert game.state.figures["emerald-train"] == "melbourne"
    assert game.state.tracks["emerald-sites"] >= 2


def test_or_new_zealand():
    game = reach(EMERALD, "emerald-manuhiri", avoid=("plot:call-melbourne", *BY_SHIP))
    assert game.state.figures["emerald-train"] == "sydney"


def test_or_new_guinea():
    others = ("plot:call-melbourne", "plot:call-sydney", *BY_SHIP)
    game = reach(EMERALD, "emerald-gardens", players=2, steer=north, avoid=others)
    assert game.state.figures["emerald-train"] == "darwin"


def test_pontoons_and_rowers_float_the_train():
    both = ("choose:hoist", "plot:raise-pontoon", "plot:meet-rowers")
    game = reach(EMERALD, "emerald-all-wheels", players=3, prefer=both, avoid=("plot:embark",))
    assert game.state.tracks["emerald-families"] == 0


def test_the_families_can_stay_in_the_bunker():
    game = reach(EMERALD, "emerald-deposit", prefer=("plot:hear-corporal", "choose:stay"))
    assert game.outcome == "lost"


def test_an_idle_escort_loses_the_families():
    assert reach(EMERALD, "emerald-too-few", steer=idle).outcome == "lost"


def test_the_season_ends_if_nobody_embarks():
    assert reach(EMERALD, "emerald-season", avoid=("plot:embark", *BY_SHIP)).outcome == "lost"


def test_the_escort_can_die():
    assert reach(EMERALD, "emerald-unescorted", steer=reckless, fate=bad_luck).outcome == "lost"
