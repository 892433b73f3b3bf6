"""Tables on a network that fails, and the table as a relay's guest."""

import pytest

from tests.support.courier import courier
from tests.support.long_games import endless_box
from tests.support.network import Browser, Disk, Network
from tests.support.parties import Party, click, play, seated, whole_of
from wk import Game
from wk.online.reports import AnswerLost, Status


@pytest.mark.parametrize("seed", range(1, 7))
def test_stormy_tables_agree_and_lose_no_answer_that_was_seen(seed):
    party = Party(seed).play()
    assert party.seen
    assert party.agrees
    assert party.lost == []


def test_a_player_who_comes_back_follows_a_rival_history_onto_the_next_shelf():
    network = Network()
    first, second = browsers = seated(network, Game(players=2, quick=True, box=endless_box()), 2)
    play(
        network,
        browsers,
        lambda game: depth(browsers) > 35 and "trade:1" in game.decision.ids,
        courier,
    )
    first.carrier.go_offline()
    click(first, "trade:1")
    assert second.table.hand_to_bot(0)
    network.run()
    play(network, [second], lambda game: depth([second]) > depth([first]) + 60, courier)
    first.reload()
    network.run()
    assert whole_of(first.table.game) == whole_of(second.table.game)


def test_stormy_tables_agree_though_two_tabs_race_for_one_seat():
    parties = [Party(seed, twins=True).play() for seed in range(2, 6)]
    assert all(party.agrees for party in parties)
    assert any(one.told(AnswerLost) for party in parties for one in party.browsers)
    pairs = [party for party in parties if len(party.players) == 2]
    assert pairs
    assert not any(party.lost for party in pairs)


@pytest.fixture(scope="module")
def long_table():
    """What its players' devices and its relay hold after 170 entries, and its game."""
    network = Network()
    browsers = seated(network, Game(players=2, quick=True, seed=1, box=endless_box()), 2)
    play(network, browsers, lambda game: depth(browsers) >= 170, courier)
    (relay,) = network.relays.values()
    return browsers[0].link, browsers[0].disk, relay.events, whole_of(browsers[0].table.game)


def depth(browsers):
    return browsers[0].table._replica.sitting.now.depth


def revived(long_table, *, events=slice(None), relays=1):
    link, disk, stored, _ = long_table
    network = Network(relays=relays)
    network.relays[link.relays[0]].events = stored[events]
    player, newcomer = (
        Browser(network, one, lambda refs: endless_box()) for one in (Disk(disk), None)
    )
    return network, link, player, newcomer


def test_a_newcomer_plays_from_a_glimpse_and_then_has_the_whole_replay(long_table):
    network, link, _, newcomer = revived(long_table)
    table = newcomer.join(link)
    network.run(until=lambda: table.status is Status.PLAYING)
    assert depth([newcomer]) == 170
    assert not table.is_whole
    assert newcomer.carrier.shelves == [
        link.tag(one) for one in ("invitation", "glimpses", "talk", "3", "0")
    ]
    network.run()
    assert table.is_whole
    assert whole_of(table.game) == long_table[3]


def test_a_reload_needs_no_relay(long_table):
    network, link, player, _ = revived(long_table)
    network.relays[link.relays[0]].is_up = False
    table = player.join(link)
    network.run(until=lambda: table.status is Status.PLAYING)
    assert not table.is_whole
    assert whole_of(table.game) == long_table[3]
    network.run()
    assert table.is_whole
    assert whole_of(table.game) == long_table[3]


@pytest.mark.parametrize("events", [slice(0), slice(40), slice(60, None)], ids=str)
def test_one_player_restocks_a_relay_that_has_lost_all_or_the_newest_or_the_oldest(
    long_table, events
):
    network, link, player, newcomer = revived(long_table, events=events)
    player.join(link)
    network.run(20)
    player.close()
    assert network.traffic["events"] < 30
    newcomer.join(link)
    network.run()
    assert whole_of(newcomer.table.game) == long_table[3]


def test_a_player_who_was_cut_off_while_restocking_goes_on_from_there(long_table):
    network, link, player, newcomer = revived(long_table, events=slice(40))
    (relay,) = network.relays.values()
    player.join(link)
    network.run(until=lambda: len(relay.events) > 40)
    player.carrier.go_offline()
    relay.events += [one for one in long_table[2] if one[0] in (link.tag("2"), link.tag("3"))]
    player.reload()
    network.run(20)
    player.close()
    newcomer.join(link)
    network.run()
    assert whole_of(newcomer.table.game) == long_table[3]


def test_a_table_that_no_relay_has_is_found_when_a_player_comes_back(long_table):
    network, link, player, newcomer = revived(long_table, events=slice(0))
    newcomer.join(link)
    network.run()
    assert newcomer.table.status is Status.NOT_FOUND
    player.join(link)
    network.run(20)
    assert whole_of(newcomer.table.game) == long_table[3]


def test_a_quiet_table_sends_nothing_and_coming_back_publishes_nothing(long_table):
    network, link, player, _ = revived(long_table)
    player.join(link)
    network.run()
    traffic = network.traffic.copy()
    network.run(86_400)
    assert network.traffic == traffic
    assert traffic["events"] == 0


def test_a_relay_that_takes_only_small_events_is_sent_smaller_ones(long_table):
    network, link, player, newcomer = revived(long_table, events=slice(0))
    network.relays[link.relays[0]].most = 700
    player.join(link)
    network.run(60)
    newcomer.join(link)
    network.run()
    assert whole_of(newcomer.table.game) == long_table[3]


@pytest.mark.parametrize("trouble", ["refuses", "is down"])
def test_a_troubled_relay_is_tried_less_and_less_while_another_carries_the_game(trouble):
    network = Network(relays=2)
    first, second = seated(network, Game(players=2), 2)
    second.close()
    _, troubled = network.relays.values()
    if trouble == "refuses":
        troubled.refusal = "rate-limited: slow down"
    else:
        troubled.is_up = False
        troubled.restart_empty()
    traffic = network.traffic.copy()
    click(first, first.table.game.decision.ids[0])
    assert first.table.is_connected
    assert not first.table.has_unsent
    assert first.table.refusal == troubled.refusal
    network.run(600)
    assert 5 < (network.traffic - traffic).total() - (network.traffic - traffic)["characters"] < 20
