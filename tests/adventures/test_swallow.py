"""The built-in campaign's story: every chapter and ending is reached, for the reasons it gives.

Each chapter is given its result as soon as it is set up. All the rest is played: the prologues,
the homecomings, the votes and the step to the next chapter.
"""

from dataclasses import replace
from functools import cache

import pytest

from wk import Game, campaigns
from wk.content import shipped_box
from wk.model.effects import End

RESULTS = {
    "first-crossing": ("sweet-water", "empty-streets"),
    "the-great-chase": ("chase-record", "chase-too-late"),
    "waltzing-matilda": ("matilda-sung", "matilda-hummed"),
    "fire-of-doom": ("doom-cold", "doom-meltdown"),
    "emerald-seas": ("emerald-gardens", "emerald-too-few"),
    "from-the-depths": ("depths-slain", "depths-sunk"),
}
"""A won and a lost ending of each adventure."""

ROUTES = [
    ("summer", "+paint +debt +song +wind +tow", "tell truth"),
    ("summer", "-paint +song -debt +gang +lamps", "hush truth"),
    ("weather", "+paint +song +seventh +debt +lamps", "tell storm"),
    ("weather", "+paint -debt -wind -gang +tow", "stone houses hush storm"),
    ("both-ways", "+paint +debt -seventh +wind +halfway", "boats"),
    ("short-commons", "+paint -debt -wind -gang +tow", "stone hush storm"),
    ("short-commons", "-paint -song -debt -seventh +halfway", "stone houses"),
    ("off-the-bar", "-paint -song -debt -wind -tow", "boats lifeboat"),
    ("off-the-bar", "+paint +song +gang +debt -lamps", "stone tower"),
    ("port-here", "+paint +song -debt -wind -halfway", "stone"),
    ("dark", "+paint +debt -gang -seventh -lamps", "boats"),
    ("packed-up", "+paint -debt -song -gang -tow", "stone"),
]
"""An ending, the chapters won (+) and lost (-) on the way to it, and what the party votes for."""


@cache
def chapters_played(route: str, votes: str = "") -> list[Game]:
    box = shipped_box()
    results = {f"swallow-{one[1:]}": one[0] == "-" for one in route.split()}
    decided = {
        name: replace(one, setup=(*one.setup, End(RESULTS[one.adventure][results[name]])))
        for name, one in box.chapters.items()
        if name in results
    }
    box = replace(box, chapters=box.chapters | decided)
    wanted = [f"chapter:{one}" for one in results]
    for vote in votes.split():
        wanted += [f"choose:{vote}", f"building:swallow-{vote}"]
    games = [campaigns.begin("swallow", seed=1, quick=True, box=box)]
    while True:
        while decision := games[-1].decision:
            offered = [one.id for one in decision.options]
            games[-1].choose(next((one for one in wanted if one in offered), offered[0]))
        if campaigns.outcome(games[-1]):
            return games
        games.append(Game.from_setup(campaigns.next_setup(games[-1]), box=box))


@pytest.mark.parametrize(("ending", "route", "votes"), ROUTES)
def test_a_route_leads_to_its_ending(ending, route, votes):
    last = chapters_played(route, votes)[-1]
    legacy = last.state.legacy
    played = [
        f"{'+' if one.won else '-'}{one.chapter.removeprefix('swallow-')}" for one in legacy.played
    ]
    assert (played, legacy.ending) == (route.split(), f"swallow-{ending}")
    assert campaigns.outcome(last) == (
        "won" if ending in ("summer", "weather", "both-ways") else "lost"
    )


def test_the_routes_reach_every_ending_and_both_results_of_every_chapter():
    box = shipped_box()
    endings = {one.ending for one in box.campaigns["swallow"].endings}
    chapters = [one.id for one in box.chapters.values() if one.campaign == "swallow"]
    assert {f"swallow-{ending}" for ending, _, _ in ROUTES} == endings
    assert {one for _, route, _ in ROUTES for one in route.split()} == {
        sign + name.removeprefix("swallow-") for name in chapters for sign in "+-"
    }


def test_a_trouble_met_early_cannot_be_the_last_chapter():
    games = chapters_played("+paint +debt +wind +seventh +tow +lamps +halfway")
    assert games[-1].state.legacy.chapter == "swallow-halfway"


def test_lost_chapters_leave_their_marks_on_the_next_map():
    markers = chapters_played("-paint -debt -wind -gang -tow")[-1].state.markers
    assert {space: set(here) for space, here in markers.items() if here} == {
        "l10": {"swallow-ghost-town"},
        "k12": {"swallow-seal", "swallow-stakes"},
        "i9": {"swallow-stakes"},
        "i10": {"swallow-stakes"},
        "adelaide": {"swallow-fallen"},
        "perth": {"swallow-fallen"},
    }


def test_the_crane_raises_the_fallen_ports():
    route = "+paint +debt -gang +song +tow"
    left, raised = (chapters_played(route, votes)[3].state.markers for votes in ("", "crane"))
    assert (left["perth"], raised.get("perth")) == (["swallow-fallen"], None)


@pytest.mark.parametrize(
    ("votes", "stays"), [("tell truth", True), ("hush storm", True), ("hush truth", False)]
)
def test_juno_leaves_only_if_she_learns_that_you_kept_it_from_her(votes, stays):
    deeds = chapters_played("+paint +debt +song +wind +tow", f"apprentice {votes}")[-1].state.deeds
    assert ("swallow-apprentice" in deeds) is stays
