"""Tables on a calm network: what players do, and what they are shown."""

import pytest

from tests.support.courier import courier
from tests.support.network import Browser, Network
from tests.support.parties import (
    asked,
    assert_agree,
    at_a_turn,
    click,
    game_of,
    play,
    seated,
    short_box,
    whole_of,
)
from wk import Game, clicks, saves
from wk.online import keeping
from wk.online.reports import (
    AnswerLost,
    ChatLine,
    Declined,
    Pointed,
    Said,
    SeatLost,
    Status,
)
from wk.storage.store import Store


@pytest.fixture
def network():
    return Network()


def test_a_table_plays_the_game_that_the_same_clicks_would_on_one_device(network):
    browsers = seated(network, game_of(), 2)
    local = Game(players=["Player 0", "Player 1"], seed=3, quick=True, box=short_box(2, False))
    while local.decision:
        mover, other = browsers[local.decision.seat], browsers[1 - local.decision.seat]
        option = courier(local)
        assert not other.table.may_answer
        assert not other.table.answer(option, local.step)
        clicks.click(local, option)
        click(mover, option)
        shown, own = clicks.sight(other.table.game), clicks.sight(local)
        assert [one.row for one in shown.news] == [one.row for one in own.news]
        assert shown.display.passages == own.display.passages
    for browser in browsers:
        assert whole_of(saves.loads(saves.dumps(browser.table.game), local.box)) == whole_of(local)


def test_a_quick_table_starts_when_full_and_whoever_was_second_to_the_seat_watches(network):
    opener, *friends = (Browser(network) for _ in range(3))
    opener.open(Game(players=2), starts_when_full=True)
    assert opener.table.take_seat(name="  Ola\n")
    for friend in friends:
        friend.join(opener.link)
    network.run()
    assert [one.table.status for one in friends] == [Status.LOBBY] * 2
    assert all(one.table.take_seat() for one in friends)
    network.run()
    loser, winner = sorted(friends, key=lambda one: one.table.our_seats)
    assert (loser.table.our_seats, winner.table.our_seats) == ([], [1])
    assert loser.told(SeatLost) == [SeatLost(1)]
    assert loser.table.game.state.setup.players == ("Ola", "")
    assert opener.table.may_answer
    assert_agree(opener, *friends)


def test_two_who_sit_down_at_once_both_get_a_seat_and_a_device_may_hold_several(network):
    opener, one, other = (Browser(network) for _ in range(3))
    opener.open(Game(players=4))
    assert opener.table.take_seat(0)
    assert opener.table.take_seat(3)
    for friend in (one, other):
        friend.join(opener.link)
    network.run()
    assert not one.table.start()
    assert not one.table.take_seat(3)
    assert one.table.take_seat()
    assert other.table.take_seat()
    network.run()
    assert sorted([one.table.our_seats, other.table.our_seats]) == [[1], [2]]
    assert opener.table.leave_seat(3)
    network.run()
    opener.close()
    assert one.table.start()
    network.run()
    assert other.table.game.bots == [3]


def test_luck_is_shown_only_once_a_relay_has_the_answer_even_after_a_reload(network):
    first, second = browsers = seated(network, game_of(competitive=True), 2)
    play(
        network, browsers, lambda game: "explore" in game.decision.ids and not asked(game), courier
    )
    before = whole_of(first.table.game)
    network.relays[first.link.relays[0]].is_up = False
    first.carrier.go_offline()
    assert first.table.answer("explore", first.table.game.step)
    for _ in range(2):
        network.run()
        assert whole_of(first.table.game) == before
        assert first.table.has_unsent
        assert not first.table.may_answer
        assert not first.table.is_connected
        first.reload()
    network.relays[first.link.relays[0]].is_up = True
    network.run(60)
    assert whole_of(first.table.game) != before
    assert not first.table.has_unsent
    assert_agree(first, second)


@pytest.mark.parametrize("competitive", [False, True])
def test_only_a_cooperative_games_luck_can_be_foreseen_from_its_save(network, competitive):
    browsers = seated(network, game_of(competitive=competitive), 2)
    foreseen = []
    while (game := browsers[0].table.game).decision:
        copy, chances = saves.loads(saves.dumps(game), game.box), game.state.chances
        clicks.click(copy, option := courier(game))
        click(browsers[asked(game)], option)
        if game.state.chances > chances:
            foreseen.append(whole_of(copy) == whole_of(game))
    assert len(foreseen) > 3
    assert sum(foreseen) < len(foreseen) / 2 if competitive else all(foreseen)


def test_any_player_plays_the_bot_and_its_answers_go_in_bursts(network):
    first, second = browsers = seated(network, game_of(3), 2)
    play(network, browsers, lambda game: asked(game) == 2 and game.state.round, courier)
    assert (first.table.may_play_bot, second.table.may_play_bot) == (False, True)
    second.close()
    network.run(11)
    events, answers = network.traffic["events"], 0
    while first.table.play_bot():
        answers += 1
        network.run(0.05)
    network.run()
    assert answers > 2
    assert network.traffic["events"] - events == 1
    second.reload()
    network.run()
    assert_agree(first, second)


def test_an_own_click_is_undone_at_once_but_not_past_a_roll(network):
    browsers = seated(network, game_of(), 2)
    table, other = at_a_turn(network, browsers)
    before = whole_of(table.game)
    click(browsers[0], "trade:1")
    assert table.undo()
    assert whole_of(table.game) == before
    network.run()
    assert whole_of(other.game) == before
    play(network, browsers, lambda game: "explore" in game.decision.ids, courier)
    click(browsers[asked(table.game)], "explore")
    assert not table.can_undo
    assert not other.can_undo
    assert not table.undo()


@pytest.mark.parametrize("agrees", [True, False])
def test_undo_needs_the_consent_of_whoever_has_answered_since(network, agrees):
    first, second = browsers = seated(network, game_of(), 2)
    at_a_turn(network, browsers)
    before = whole_of(first.table.game)
    click(first, "end-turn")
    click(second, "trade:0")
    after = whole_of(first.table.game)
    second.reload()
    assert first.table.undo()
    network.run()
    assert (second.table.proposal.kind, second.table.proposal.asker) == ("undo", 0)
    assert not first.table.consent(True)
    assert whole_of(first.table.game) == after
    assert second.table.consent(agrees)
    network.run()
    assert whole_of(first.table.game) == (before if agrees else after)
    assert first.told(Declined) == ([] if agrees else [Declined("undo")])
    assert_agree(first, second)


def test_a_player_who_has_not_answered_since_is_not_asked(network):
    first, second = browsers = seated(network, game_of(), 2)
    at_a_turn(network, browsers)
    before = whole_of(first.table.game)
    click(first, "end-turn")
    assert first.table.undo()
    network.run()
    assert whole_of(second.table.game) == before


def test_a_purchase_is_put_back_on_every_device(network):
    first, second = browsers = seated(network, game_of(), 2)
    play(network, browsers, lambda game: "city" in game.decision.ids, courier)
    first, second = browsers if asked(first.table.game) == 0 else browsers[::-1]
    click(first, "city")
    click(first, "visit:market")
    before = first.table.game.decision.bill
    click(first, "buy:water")
    assert second.table.game.decision.bill > before
    assert not second.table.put_back("buy:water")
    assert first.table.put_back("buy:water")
    network.run()
    assert second.table.game.decision.bill == before
    assert_agree(first, second)


def test_an_absent_players_seat_goes_to_the_bot_and_back_and_their_late_answer_loses(network):
    first, second = browsers = seated(network, game_of(rounds=3), 2)
    at_a_turn(network, browsers)
    first.carrier.go_offline()
    step = first.table.game.step
    click(first, "trade:1")
    assert first.table.has_unsent
    assert second.table.hand_to_bot(0)
    network.run()
    assert not second.table.hand_to_bot(1)
    play(network, [second], lambda game: game.state.round == 2 and asked(game) == 1, courier)
    first.reload()
    network.run()
    assert first.told(AnswerLost) == [AnswerLost(step)]
    assert first.table.game.bots == [0]
    assert not second.table.take_back(0)
    assert first.table.take_back(0)
    network.run()
    assert second.table.game.bots == []
    assert_agree(first, second)


def test_a_seat_is_not_handed_over_if_its_player_turns_out_to_have_answered(network):
    first, second = browsers = seated(network, game_of(), 2)
    at_a_turn(network, browsers)
    second.carrier.go_offline()
    click(first, "trade:1")
    assert second.table.hand_to_bot(0)
    second.carrier.is_online = True
    network.run(30)
    assert second.table.game.bots == []
    assert_agree(first, second)


def test_a_seat_moves_to_another_device_if_its_player_agrees(network):
    first, second = browsers = seated(network, game_of(), 2)
    at_a_turn(network, browsers)
    phone = Browser(network, boxes=first.boxes)
    phone.join(first.link)
    network.run()
    assert phone.table.ask_for_seat(0)
    network.run()
    (request,) = first.table.requests
    assert second.table.requests == []
    assert not second.table.grant(request)
    assert first.table.grant(request)
    network.run()
    assert (phone.table.may_answer, first.table.may_answer) == (True, False)
    assert first.table.ask_for_seat(0)
    network.run()
    phone.table.dismiss(*phone.table.requests)
    assert phone.table.requests == []


def test_two_tabs_of_a_device_never_answer_one_step_twice(network):
    first, second = browsers = seated(network, game_of(), 2)
    at_a_turn(network, browsers)
    tab = Browser(network, first.disk, first.boxes)
    tab.join(first.link)
    network.run()
    step = tab.table.game.step
    assert first.table.answer("trade:1", step)
    assert not tab.table.answer("end-turn", step)
    network.run()
    assert_agree(first, second, tab)


@pytest.mark.parametrize("seed", range(4))
def test_of_two_answers_to_a_step_the_one_that_was_seen_stands_against_a_longer_run(seed):
    network = Network(seed)
    first, second = browsers = seated(network, game_of(), 2)
    at_a_turn(network, browsers)
    twin = Browser(network, type(first.disk)(first.disk), first.boxes)
    twin.join(first.link)
    network.run()
    twin.carrier.go_offline()
    step = twin.table.game.step
    click(first, "trade:1")
    seen = whole_of(second.table.game)
    for option in ("trade:1", "cancel", "end-turn"):
        click(twin, option)
    twin.carrier.is_online = True
    network.run(30)
    assert whole_of(second.table.game) == seen
    assert twin.told(AnswerLost) == [AnswerLost(step)]
    assert_agree(first, second, twin)


def test_chat_is_kept_for_those_who_are_away_and_pointing_is_not(network):
    first, second = seated(network, game_of(), 2)
    watcher = Browser(network, boxes=first.boxes)
    assert first.table.say("<b>hi</b>\x00" + "!" * 500, "Impostor")
    assert first.table.point("l10")
    assert not first.table.point("atlantis")
    assert not first.table.say(" ")
    network.run()
    said = ChatLine(0, "Player 0", ("<b>hi</b>�" + "!" * 500)[:200])
    assert second.told(Said) == [Said(said)]
    assert [one.seat for one in second.told(Pointed)] == [0]
    watcher.join(first.link)
    network.run()
    assert watcher.table.say("Good luck", "Gran")
    second.reload()
    network.run()
    assert second.table.chat == watcher.table.chat == [said, ChatLine(None, "Gran", "Good luck")]
    assert watcher.told(Pointed) == []


def test_a_device_lists_its_tables_and_says_whose_turn_it_is(network):
    browsers = seated(network, game_of(), 2)
    at_a_turn(network, browsers, seat=1)
    (first,), (second,) = (keeping.tables(Store(one.disk)) for one in browsers)
    assert (first.is_our_turn, second.is_our_turn) == (False, True)
    assert (first.link, first.label.players) == (browsers[0].link, ["Player 0", "Player 1"])
    browsers[0].close()
    keeping.forget(Store(browsers[0].disk), first.link.id)
    assert browsers[0].disk == {}
