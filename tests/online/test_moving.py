"""A table's game on the move: to one device, to links, and to other packs and builds."""

from dataclasses import replace

import pytest

from tests.support.courier import courier
from tests.support.network import Browser, Network
from tests.support.parties import (
    asked,
    assert_agree,
    at_a_turn,
    click,
    game_of,
    path_of,
    play,
    seated,
    whole_of,
)
from tests.support.playing import ROOT
from wk import Game, saves
from wk.bots import RandomBot
from wk.content import shipped_box
from wk.online.messages import BUILD
from wk.online.reports import (
    Status,
)
from wk.packs import in_use
from wk.packs.reading import read_path, reopen_pack, with_packs
from wk.saves import links
from wk.storage.library import Kept, Library
from wk.storage.store import Store


@pytest.fixture
def network():
    return Network()


def test_a_local_game_moves_to_a_table_and_back_with_its_whole_replay(network):
    local, bot = game_of(rounds=4), RandomBot(2)
    local.name = "Ours"
    while local.step < 40:
        local.choose(bot.decide(local.decision))
    browsers = seated(network, local, 2)
    assert whole_of(browsers[1].table.game) == whole_of(local)
    play(network, browsers, lambda game: game.step > 50)
    back = browsers[1].table.local_copy()
    assert (whole_of(back), back.name) == (whole_of(browsers[0].table.game), "Ours")
    back.choose(back.decision.ids[0])
    assert_agree(*browsers)


@pytest.mark.parametrize("competitive", [False, True])
def test_a_game_goes_on_by_links_and_rejoins(network, competitive):
    first, second = browsers = seated(network, game_of(competitive=competitive, rounds=3), 2)
    play(
        network, browsers, lambda game: "explore" in game.decision.ids and not asked(game), courier
    )
    for browser in browsers:
        browser.carrier.go_offline()
    click(first, "explore")
    game = first.table.local_copy()
    while game.state.round < 3:
        game = links.open_link(links.game_link(game), game.box).game
        game.choose(courier(game))
    for browser in browsers:
        browser.reload()
    network.run()
    assert not first.table.rejoin(game_of())
    assert first.table.rejoin(game)
    network.run()
    assert second.table.must_consent
    assert second.table.game.step < game.step
    assert second.table.rejoin(game)
    network.run()
    assert saves.canonical(first.table.game.state) == saves.canonical(game.state)
    assert_agree(first, second)


def test_links_go_on_from_where_the_tables_own_luck_will_leave_the_bot(network):
    first, second = browsers = seated(network, game_of(3, competitive=True, rounds=3), 2)
    play(network, browsers, lambda game: asked(game) == 2 and game.state.round, courier)
    chances, game = first.table.game.state.chances, first.table.local_copy()
    game.choose(courier(game))
    assert not first.table.can_rejoin(game)
    play(network, browsers, lambda game: asked(game) != 2)
    assert first.table.game.state.chances > chances
    assert first.table.can_rejoin(game)
    assert second.table.can_rejoin(game)


def test_a_rival_cannot_bring_in_luck_that_they_have_tried_out_alone(network):
    first, second = browsers = seated(network, game_of(competitive=True), 2)
    play(
        network, browsers, lambda game: "explore" in game.decision.ids and not asked(game), courier
    )
    (tried := first.table.local_copy()).choose("explore")
    assert first.table.rejoin(tried)
    network.run()
    assert second.table.must_consent
    assert first.table.game.step < tried.step


def test_packs_reach_a_player_only_once_they_have_agreed(network):
    pack = read_path(ROOT / "docs/packs/flotsam.yaml")

    def with_a_library():
        browser = Browser(network)
        library = Library(Store(browser.disk))
        browser.boxes = lambda refs: with_packs(
            [reopen_pack(library.text(one.digest), "pack.yaml") for one in refs]
        )
        return browser, library

    (opener, own), (friend, theirs) = with_a_library(), with_a_library()
    own.add(Kept(*pack.ref, "flotsam.yaml"), pack.text)
    friend.join(opener.open(Game(players=2, box=with_packs([pack]))).link)
    network.run()
    assert (friend.table.status, friend.table.missing_packs) == (Status.NEEDS_PACKS, [pack.ref])
    assert theirs.all() == []
    friend.table.accept_packs()
    network.run()
    assert friend.table.status is Status.LOBBY
    assert in_use(friend.table.box) == (pack.ref,)
    assert [one.chosen for one in theirs.all()] == [False]


def test_an_older_build_is_told_to_update_and_loses_nothing(network):
    first, second = browsers = seated(network, game_of(), 2)
    at_a_turn(network, browsers)
    first.build += 1
    first.reload()
    network.run()
    click(first, "end-turn")
    assert second.table.status is Status.OUTDATED
    assert not second.table.may_answer
    assert not second.table.hand_to_bot(0)
    second.build += 1
    second.reload()
    network.run()
    assert second.table.may_answer
    assert_agree(first, second)


def test_a_table_is_carried_over_to_rules_that_would_not_replay_it(network):
    first, second = browsers = seated(network, game_of(rounds=3), 2)
    play(network, browsers, lambda game: game.state.round == 2 and asked(game) == 1, courier)
    first.close()
    play(network, [second], lambda game: asked(game) == 0, courier)
    before = whole_of(second.table.game)
    old = second.table.game.box
    box = replace(old, exploration=dict(list(old.exploration.items())[::-1]))
    box.knights = dict(list(box.knights.items())[::-1])
    for browser in (first, second, late := Browser(network)):
        browser.boxes, browser.build = lambda refs: box, BUILD + 1
    late.join(first.link)
    network.run()
    assert late.table.status is Status.OTHERS_OUTDATED
    for browser in (first, second):
        browser.reload()
        network.run()
    assert [whole_of(one.table.game) for one in (first, second, late)] == [before] * 3
    assert [entry.build for entry in path_of(late.table)[-2:]] == [BUILD, BUILD + 1]
    assert first.table.may_answer


def test_a_table_of_an_adventure_that_this_build_lacks_names_the_cause(network):
    opener = Browser(network)
    box = replace(shipped_box(), adventures={})
    friend = Browser(network, boxes=lambda refs: box)
    friend.join(opener.open(Game(players=2)).link)
    network.run()
    assert friend.table.status is Status.BROKEN
    assert "no adventure called 'first-crossing'" in str(friend.table.fault)
