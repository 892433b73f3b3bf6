"""Emerald Seas, played from set-up and from games saved before it had a finale."""

import pytest

from tests.adventures.reaching import bad_luck, idle, played, reach, reckless
from tests.saves.released import SAVES
from wk import saves
from wk.bots import Planner

EMERALD = "emerald-seas"
FRIENDS = ("emerald-rowers", "emerald-launch", "emerald-judge")
SITES = {  # each with its destination, its port and its ending
    "huon": ("tasmania", "melbourne", "emerald-rain"),
    "sounds": ("new-zealand", "sydney", "emerald-manuhiri"),
    "delta": ("new-guinea", "darwin", "emerald-gardens"),
    "turf": ("trash-city", "darwin", "emerald-evergreen"),
    "lagoon": ("solomon-islands", "cairns", "emerald-bells"),
    "show-home": ("project-x", "adelaide", "emerald-as-pictured"),
}
LOADING = ("plot:embark", "plot:crowd", "plot:run-launch", "plot:pole-raft", "plot:float")


def is_sheltered(game):
    return "emerald-addresses" in game.state.tasks and game.decision.kind == "turn"


def test_each_destination_is_dealt_a_friend_or_a_site_and_the_deal_varies():
    deals = set()
    for seed in range(8):
        figures = played(EMERALD, seed=seed, steer=idle, until=is_sheltered).state.figures
        sites = {site: figures[name] for site in SITES if (name := f"emerald-{site}") in figures}
        assert all(space == SITES[site][0] for site, space in sites.items())
        places = [*sites.values(), *(figures[friend] for friend in FRIENDS)]
        assert sorted(places) == sorted(space for space, *_ in SITES.values())
        deals.add(tuple(places))
    assert len(deals) >= 5


@pytest.mark.parametrize("site", SITES)
def test_the_families_can_settle_at_each_site(site):
    def scouted(game):
        """Deal this site, and count it as scouted, along with one other."""
        state = game.state
        if is_sheltered(game) and f"emerald-seen-{site}" not in state.deeds:
            state.figures[f"emerald-{site}"] = SITES[site][0]
            state.deeds.append(f"emerald-seen-{site}")
            state.tracks["emerald-sites"] = 2

    _, port, ending = SITES[site]
    game = reach(EMERALD, ending, steer=scouted, prefer=["plot:radio", f"choose:{site}"])
    assert game.state.figures["emerald-train"] == port


def test_pontoons_and_rowers_float_the_train():
    both = ("choose:hoist", "plot:float")
    game = reach(EMERALD, "emerald-all-wheels", players=2, prefer=both, avoid=LOADING[:-1])
    assert game.state.tracks["emerald-families"] == 0


def test_the_families_can_stay_in_the_bunker():
    stay = ("move:i9", "plot:hear-corporal", "choose:stay")
    assert reach(EMERALD, "emerald-deposit", prefer=stay).outcome == "lost"


def test_an_idle_escort_loses_the_families():
    assert reach(EMERALD, "emerald-too-few", steer=idle).outcome == "lost"


def test_the_season_ends_if_nobody_opens_the_quay():
    game = reach(EMERALD, "emerald-season", players=2, avoid=["plot:open-quay"])
    assert game.outcome == "lost"


def test_the_boats_sail_on_the_fourth_tide_however_few_are_aboard():
    game = reach(EMERALD, "emerald-handful", avoid=LOADING)
    assert (game.outcome, game.state.tracks["emerald-tide"]) == ("lost", 4)


def test_the_escort_can_die():
    assert reach(EMERALD, "emerald-unescorted", steer=reckless, fate=bad_luck).outcome == "lost"


@pytest.mark.parametrize("name", ["camp", "quack", "gain", "aquatic"])
def test_an_old_save_can_be_played_on_to_the_quay(name):
    game = saves.loads(SAVES[f"{EMERALD}-{name}.json"])
    bot = Planner(game)
    while game.decision and not game.state.finale:
        game.choose(bot.decide(game.decision))
    assert game.state.finale == "emerald-quay"
