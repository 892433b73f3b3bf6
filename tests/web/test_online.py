"""What players see and can do at an online table."""

import re
from functools import partial

import pytest

from tests.packs.samples import CARD
from tests.support.network import RELAYS, Network
from tests.support.pages import Memory, open_app, shared_link
from tests.support.playing import AWKWARD_NAME, play
from tests.support.visitors import SITE, Visitor
from wk import Game, saves
from wk.online import messages
from wk.online.table import OnlineTable
from wk.saves.links import signed
from wk.web import page
from wk.web.online import presence
from wk.web.table.map import chart


@pytest.fixture
def network():
    return Network()


def joining(network, link, name="", **settings):
    guest = Visitor(network, **settings).send("share.link", link)
    return guest.send("online.name", name=name) if name else guest


def pass_on(visitor):
    """End the turn if that can be done, and otherwise take the first option."""
    visitor.click("end-turn" if "end-turn" in visitor.options else visitor.options[0])


def play_until(players, is_reached):
    while not is_reached():
        (mover,) = [one for one in players if one.options]
        pass_on(mover)


def turn_of(visitor):
    return lambda: "end-turn" in visitor.options


@pytest.fixture
def pair(network):
    """Ann and Bob at a quick table, in Ann's first turn."""
    ann = Visitor(network).press("Quick table").send("online.rename", seat="0", name="Ann")
    bob = joining(network, ann.link, "Bob").press("Take this seat")
    play_until([ann, bob], turn_of(ann))
    return ann, bob


def same_game(*visitors):
    return len({(one.game.step, saves.canonical(one.game.state)) for one in visitors}) == 1


def test_the_title_names_the_relays_and_a_table_waits_for_its_code():
    app = open_app(Memory())
    app.tab.relays = ("wss://one.example", "wss://two.example/path")
    assert "one.example, two.example." in page.regions(app)["title"]
    app.command("online.quick", "")
    assert app.screen == "title"
    assert "online" in app.backlog.parts
    app.backlog.failed()
    assert not app.backlog.parts
    assert "couldn't be downloaded" in app.notice.text


def test_a_lobby_shows_the_settings_and_gives_free_seats_to_the_bot(network):
    ann = Visitor(network).press("Play with friends")
    assert 'name="name-0"' not in ann.markup
    ann.send("online.open", adventure="first-crossing", players="4", difficulty="hard")
    assert f'data-table-link="{ann.link}"' in ann.markup
    bob = joining(network, ann.link, "Bob")
    assert "Difficulty: Hard" in bob.words("lobby")
    assert re.findall(r'data-take-seat="(\d)"', bob.markup) == ["1", "2", "3"]
    bob.press("Take this seat").press("Play it here too")
    assert ann.words("lobby").count("On another device") == 2
    ann.press("Start now")
    assert (bob.tab.screen, bob.game.bots) == ("table", [3])
    assert bob.game.state.setup.players == ("", "Bob", "", "")
    assert ann.game.decision.kind == "draft-knight"


def test_only_the_device_that_must_answer_has_options(network, pair):
    ann, bob = pair
    watcher = joining(network, ann.link)
    assert set(ann.options) == set(ann.game.decision.ids)
    assert (ann.words("standing"), ann.body["call"]) == ("Live: your move", "Your move")
    for other in (bob, watcher):
        assert not re.search("data-(option|for)=", other.markup)
        assert (other.words("standing"), other.body["call"]) == ("Waiting for Ann", None)
        step = ann.game.step
        other.app.answer("end-turn", step)
        network.run()
        assert ann.game.step == other.game.step == step


def test_a_waiting_player_keeps_the_sheet_that_they_are_reading(pair):
    ann, bob = pair
    reading = bob.send("table.sheet", "1").words("sheets")
    ann.click("arrange")
    assert bob.game.decision.kind == "arrange"
    assert bob.words("sheets") == reading


def test_names_and_chat_stay_text(network):
    ann = Visitor(network).press("Quick table")
    bob = joining(network, ann.link, AWKWARD_NAME).press("Take this seat")
    bob.send("online.say", text='<img src=x data-option="end-turn">')
    assert ann.words("said").endswith('<img src=x data-option="end-turn">')
    for dialog in ("online.chat", "online.details", "games.open"):
        assert not re.search('<img src=x|<b>"Ż', ann.send(dialog).markup)
        assert "&lt;b&gt;&quot;Żółć" in ann.markup


def test_a_place_that_is_pointed_at_is_named_and_ringed(pair):
    ann, bob = pair
    x, y = chart.centre(ann.game.box, "tasmania")
    bob.send("online.point-near", f"[{x + 5}, {y - 5}]")
    assert ann.words("said") == "Bob points at: Tasmania"
    assert "pointed seat-1" in page.regions(ann.app)["names"]


@pytest.mark.parametrize(("reply", "is_undone"), [("Agree", True), ("Refuse", False)])
def test_undo_needs_the_consent_of_whoever_has_answered_since(pair, reply, is_undone):
    ann, bob = pair
    step = ann.game.step
    ann.click("end-turn")
    bob.click("arrange")
    ann.press("Undo")
    assert ann.words("standing") == "Waiting for Bob to agree"
    assert "Ann asks to undo" in bob.words("asked")
    bob.press(reply)
    assert same_game(ann, bob)
    assert (ann.game.step == step) is is_undone
    assert ("The move stands" in ann.words("notice")) is not is_undone


def test_saved_games_shows_a_turn_that_came_while_away_and_the_table_gives_a_recap(pair):
    ann, bob = pair
    bob.leave()
    ann.click("camp")
    play_until([ann], lambda: not ann.options)
    ann.leave()
    bob = bob.again()
    assert re.search(r'class="count">1<', bob.markup)
    assert "Your move" in bob.press("Saved games").words("dialog")
    bob.press("First Crossing", -1)
    assert re.match("Since your last turn:.* Ann makes camp", bob.words("notice"))
    assert bob.options
    assert bob.again().send("share.reloaded", bob.link).tab.notice is None


def test_a_move_made_with_no_relay_is_sent_later_and_is_no_news_to_its_maker(pair):
    ann, bob = pair
    (carrier := ann.platform.carriers[-1]).go_offline()
    step = ann.game.step
    ann.click("explore")
    assert (ann.game.step, ann.options, ann.body["connection"]) == (step, [], "unsent")
    carrier.is_online = True
    ann.press("Try again")
    assert ann.game.step == bob.game.step > step
    assert ann.tab.notice is None


def test_a_backup_brings_back_a_seat(network, pair):
    ann, _ = pair
    backup = ann.send("games.backup").tab.download
    ann.leave()
    restored = Visitor(network)
    restored.app.receive("games.import", backup.name, backup.data)
    assert "end-turn" in restored.send("share.link", ann.link).options


def test_a_deleted_table_is_gone_from_storage(pair):
    ann, _ = pair
    table = re.search(r'id="table-(\w{12})"', ann.send("games.open").markup)[1]
    ann.send("online.forget", table).press("Delete")
    assert (ann.tab.screen, ann.tab.fragment()) == ("title", "")
    assert [key for key in ann.storage.names() if table in key] == []


def test_a_seat_moves_to_another_device_once_its_holder_agrees(network, pair):
    ann, bob = pair
    phone = joining(network, ann.link).press("Players").press("Ask to play it here")
    assert (phone.options, bob.words("asked")) == ([], "")
    ann.press("Agree")
    assert "end-turn" in phone.options
    assert ann.options == []


def test_the_bot_plays_an_absent_seat_until_it_is_taken_back(pair):
    ann, bob = pair
    bob.leave()
    ann.click("end-turn")
    ann.press("Players").press("Hand to the bot", 1).send("close")
    assert ann.words("standing") == "Waiting for the bot: Bob"
    step = ann.game.step
    assert 'data-tick="online.bot"' in ann.markup
    assert ann.send("online.bot").game.step > step
    bob = bob.again().send("share.link", ann.link)
    assert "The bot is playing your seat" in bob.words("asked")
    bob.press("Take it back")
    while ann.game.bots:
        ann.send("online.bot")
    play_until([ann, bob], lambda: bob.options)
    assert bob.words("standing") == "Live: your move"


def test_a_story_for_the_party_waits_for_a_person_though_its_seat_is_the_bots(network):
    ann = Visitor(network).press("Quick table").press("Leave the seat").press("Take this seat", 1)
    ann.press("Start now").send("online.bot")
    assert (ann.game.decision.seat, ann.game.bots, ann.options) == (0, [0], ["continue"])
    ann.click("continue")
    assert ann.game.step > 0


def test_with_no_relay_a_game_goes_on_by_links_and_rejoins(network, pair):
    ann, bob = pair
    for one in pair:
        one.platform.carriers[-1].go_offline()
    ann.click("end-turn")
    assert ann.words("standing") == "Not connected: your move is still to send"
    assert bob.words("standing") == "Not connected"
    ann.press("Go on by links")
    bob.send("share.link", shared_link(ann.app))
    bob.click("arrange")
    ann.send("share.link", shared_link(bob.app))
    by_links = saves.canonical(ann.game.state), ann.game.step

    for one in pair:
        one.send("share.open").press("Move it to a table")
    assert same_game(ann, bob)
    assert (saves.canonical(ann.game.state), ann.game.step) == by_links
    assert (ann.options, bob.body["connection"]) == ([], "live")

    pass_on(bob)
    assert len(ann.tab.saved.names()) == 1
    assert ann.again().send("share.link", ann.link).tab.saved.names() == []


def test_a_local_game_moves_to_a_table_and_back(network):
    game = Game(players=["Ann", "Bob"], seed=3, quick=True)
    play(game, until=lambda game: game.state.round == 2)
    ann = Visitor(network)
    ann.tab.play(game)
    ann.send("share.open").press("Move it to a table")
    bob = joining(network, ann.link).press("Take this seat").press("Start the game")
    assert saves.canonical(bob.game.state) == saves.canonical(game.state)
    assert ann.tab.saved.names() == []

    play_until([ann, bob], lambda: bob.game.state.round == 3)
    ann.press("Players").press("Play on at this device alone")
    assert ann.tab.online is None
    assert same_game(ann, bob)
    assert saves.whole_journal(ann.again().game) == saves.whole_journal(bob.game)


def test_a_tables_packs_are_added_only_if_the_player_agrees(network):
    ann = Visitor(network)
    ann.app.receive("packs.add", "swell.yaml", CARD.encode())
    ann.send("title").press("Quick table")
    bob = joining(network, ann.link)
    assert "This table uses packs" in bob.words("lobby")
    assert bob.tab.library.all() == []
    bob.press("Add them and join").press("Take this seat")
    assert "swell" in bob.game.box.sea
    assert [one.chosen for one in bob.tab.library.all()] == [False]


def test_strange_relays_are_named_and_not_contacted_until_the_player_agrees(network):
    link = Visitor(network).press("Quick table").link
    bob = joining(network, link, relays=RELAYS[1:])
    assert "127.0.0.1:1" in bob.words("lobby")
    assert (bob.platform.carriers, bob.storage.names(), bob.link) == ([], [], link)
    bob.press("Join the table").press("Take this seat")
    assert bob.again().send("share.link", link).tab.screen == "table"


def test_an_older_build_is_told_to_update_and_keeps_its_seat(pair, monkeypatch):
    ann, bob = pair
    link = ann.link
    monkeypatch.setattr(presence, "OnlineTable", partial(OnlineTable, build=messages.BUILD + 1))
    ann.again().send("share.link", link).click("end-turn")
    assert "Update the game" in bob.words("lobby")
    assert "end-turn" in bob.again().send("share.reloaded", bob.link).options


@pytest.mark.parametrize(
    ("fragment", "cause", "is_kept"),
    [("#table=1.abc", "cut short", False), (signed("table=2.abc.def"), "newer version", True)],
)
def test_a_link_that_cannot_be_read_is_refused_with_its_cause(network, fragment, cause, is_kept):
    bob = joining(network, SITE + fragment)
    assert cause in bob.words("notice")
    assert bob.tab.fragment() == fragment * is_kept


def test_a_table_that_no_relay_has_appears_when_a_player_comes_back(network, pair):
    ann, bob = pair
    ann.leave()
    bob.leave()
    network.relays[RELAYS[0]].restart_empty()
    watcher = joining(network, ann.link)
    assert "Nobody is here yet" in watcher.words("lobby")
    ann.again().send("share.link", ann.link)
    network.run(20)
    assert same_game(ann, watcher)
