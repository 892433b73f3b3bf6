"""The built-in campaign plays to its end, and the core box does without it."""

import pickle

import pytest

import wk.content
from tests.support.campaigns import to_the_turn
from tests.support.pages import app_with
from tests.support.playing import ROOT
from wk import Game, campaigns, saves, simulation
from wk.bots import Planner, RandomBot
from wk.content import shipped_box
from wk.content.cache import BuildCache
from wk.game import Checkpoint
from wk.model.box import KINDS
from wk.model.state import Phase, Setup
from wk.site.assemble import compiled_content
from wk.web import page


@pytest.fixture(scope="module")
def apart():
    """The content as the site ships it. A build leaves it in the cache."""
    return compiled_content(ROOT, ROOT / "node_modules", BuildCache(ROOT / "build" / "cache"))


def played_out(game):
    bot = RandomBot(1)
    while game.decision:
        game.choose(bot.decide(game.decision))
    return saves.canonical(game.state)


def test_a_random_party_that_comes_and_goes_reaches_an_ending():
    box = shipped_box()
    setup = campaigns.first_setup(box, campaigns.named(box, None), Setup(players=("", "")))
    plan = simulation.Plan(setup, audit=simulation.Audit.PIECES, comings_and_goings=True)
    (result,) = simulation.play_all([plan], jobs=1)
    assert result.error == ""
    assert 4 <= len(result.chapters) <= 5


def test_the_planner_and_the_page_see_a_wiped_out_party_through_its_homecoming():
    game = campaigns.begin(players=2, quick=True)
    state = to_the_turn(game).state.copy()
    for knight in state.knights:
        knight.eliminated, knight.space = True, ""
    state.ending, state.phase = game.table.adventure.wiped_out, Phase.AFTERMATH
    game, asked = Game.resume(Checkpoint(state, 0, 0, [])), set()
    while decision := game.decision:
        asked.add((decision.kind, decision.seat))
        assert page.regions(app_with(game))
        game.choose(Planner(game).decide(decision))
    assert {("build", 0), ("build", 1), ("chapter", 0), ("chapter", 1)} <= asked
    successors = to_the_turn(Game.from_setup(campaigns.next_setup(game))).state.knights
    assert {one.sheet for one in successors}.isdisjoint(one.sheet for one in state.knights)


def test_a_plain_game_is_the_same_without_the_campaign(apart):
    core, _ = pickle.loads(apart)
    assert not core.campaigns
    assert played_out(Game("from-the-depths", 2, box=core)) == played_out(
        Game("from-the-depths", 2)
    )


def test_the_campaign_joins_the_core_box_when_a_chapter_is_opened(apart, monkeypatch):
    core, records = pickle.loads(apart)
    monkeypatch.setattr(wk.content, "_campaigns", lambda: records)
    chapter = campaigns.begin(players=2)
    opened = saves.loads(saves.dumps(chapter), core)
    for kind in KINDS:
        assert list(core.shelf(kind)) == list(shipped_box().shelf(kind))
    assert played_out(opened) == played_out(chapter)
