"""One game is one entry on each device, whatever happens to the links and files between them."""

import json
from random import Random

import pytest

from tests.saves.released import LINKS, SAVES, read
from tests.support.pages import Memory, act_on, app_with, binned, open_app, shared_link, words
from tests.support.playing import at_random, everything, play
from wk import Game, clicks, saves
from wk.bots import Planner
from wk.saves import document, links, packing
from wk.saves.history import history_of
from wk.saves.lineage import leads_to
from wk.saves.stored import seat_to_play


def started(adventure="first-crossing", seed=4, **settings):
    """Ada's device, with a new game of two knights, and Bo's with nothing."""
    ada = open_app(Memory())
    ada.play(Game(adventure, ["Ada", "Bo"], seed=seed, quick=True, **settings))
    ada.command("games.rename", json.dumps({"slot": ada.open_slot, "name": "Fridays"}))
    return ada, open_app(Memory())


def take_turn(app):
    """Until another seat must answer. The answers given."""
    game, answers = app.game, []
    seat, planner = seat_to_play(game), Planner(game)
    while game.decision and game.decision.seat == seat:
        answers.append(planner.decide(game.decision).id)
        app.answer(answers[-1], game.step)
    return answers


def send(sender, receiver):
    receiver.command("share.link", link := shared_link(sender))
    return link


def tap_astray(app, taps=1):
    """What the knight's own player wouldn't do."""
    for _ in range(taps):
        if decision := app.game.decision:
            sensible = Planner(app.game).decide(decision).id
            others = [one for one in decision.ids if one != sensible]
            app.answer((others or [sensible])[-1], app.game.step)


def assert_whole(app, game):
    assert app.saved.names() == [app.open_slot]
    stored = open_app(app.store.storage).game
    assert everything(stored)[:4] == everything(game)[:4]
    assert history_of(stored).frames() == history_of(game).frames()
    assert stored.name == "Fridays"


@pytest.mark.parametrize(
    ("adventure", "seed"), [("first-crossing", 1), ("first-crossing", 2), ("crown-of-australia", 3)]
)
def test_stray_repeated_late_and_out_of_order_links_lose_nothing(adventure, seed):
    whims, devices = Random(seed), list(started(adventure, seed))
    unbroken = Game(adventure, ["Ada", "Bo"], seed=seed, quick=True)
    unbroken.keep_every_checkpoint()
    old_links, strays, here = [], [[], []], 0
    while unbroken.decision:
        for answer in take_turn(devices[here]):
            clicks.click(unbroken, answer)
        link = shared_link(devices[here])
        assert len(link) < 2000
        # The only answer that there is can't be a stray one.
        if whims.random() < 0.5 and unbroken.decision and len(unbroken.decision.ids) > 1:
            tap_astray(devices[here], whims.choice([1, 1, 2, 30]))
            strays[here].append(saves.loads(saves.dumps(devices[here].game)))
        here = 1 - here
        arriving = [link] * whims.randint(1, 2) + whims.sample(old_links, min(2, len(old_links)))
        whims.shuffle(arriving)
        for one in arriving:
            devices[here] = open_app(devices[here].store.storage)
            devices[here].command("share.link", one)
        old_links.append(link)
        assert_whole(devices[here], unbroken)
    assert len(old_links) > 5
    for stray in strays[here]:
        assert any(leads_to(stray, kept) for kept in [*binned(devices[here]), unbroken])
    assert len(binned(devices[here])) <= len(strays[here])


@pytest.mark.parametrize("by", ["link", "file"])
def test_an_old_copy_opens_the_later_position_says_so_and_can_be_gone_back_to(by):
    ada, bo = started()
    take_turn(ada)
    link, file = send(ada, bo), saves.dumps(ada.game).encode()
    take_turn(bo)
    later = bo.game
    bo.command("share.link", link) if by == "link" else bo.receive("games.import", "a.json", file)
    assert "here is the later position" in bo.notice.text
    assert_whole(bo, later)
    act_on(bo, "Go back")
    assert_whole(bo, ada.game)
    act_on(bo, "Undo")
    assert_whole(bo, later)


def test_a_tap_after_sending_is_explained_and_can_be_had_back():
    ada, bo = started()
    take_turn(ada)
    send(ada, bo)
    tap_astray(ada)
    stray = ada.game
    take_turn(bo)
    reply = send(bo, ada)
    assert "perhaps a tap after sending" in ada.notice.text
    assert_whole(ada, bo.game)
    act_on(ada, "Play my version")
    assert_whole(ada, stray)
    ada.command("share.link", reply)
    assert "Your game carries on" in ada.notice.text
    assert_whole(ada, stray)
    act_on(ada, "Keep both")
    assert (len(ada.saved.names()), binned(ada)) == (2, [])


def test_after_keeping_both_the_links_of_each_version_go_to_its_own_game():
    ada, bo = started()
    take_turn(ada)
    send(ada, bo)
    tap_astray(ada)
    own = ada.game
    take_turn(bo)
    reply = send(bo, ada)
    act_on(ada, "Play my version")
    ada.command("share.link", reply)
    act_on(ada, "Keep both")
    for _ in range(3):
        ada.command("share.link", reply)
        assert (len(ada.saved.names()), binned(ada)) == (2, [])
        assert everything(ada.game)[:4] == everything(bo.game)[:4]
        take_turn(bo)
        reply = shared_link(bo)
    send(app_with(own), ada)
    assert (everything(ada.game)[:4], binned(ada)) == (everything(own)[:4], [])


def test_a_late_link_from_a_stray_branch_does_not_displace_the_game_but_a_picked_file_does():
    ada, bo = started()
    take_turn(ada)
    send(ada, bo)
    tap_astray(ada)
    take_turn(bo)
    game = bo.game
    for _ in range(2):
        send(ada, bo)
        assert_whole(bo, game)
        assert [one.step for one in binned(bo)] == [ada.game.step]
    bo.receive("games.import", "picked.json", saves.dumps(ada.game).encode())
    assert_whole(bo, ada.game)
    assert [one.step for one in binned(bo)] == [game.step]


def test_an_eliminated_player_who_gets_only_the_last_link_has_the_whole_replay():
    ada, bo = started("fire-of-doom")
    take_turn(ada)
    send(ada, bo)
    while bo.game.decision:
        take_turn(bo)
    assert bo.game.state.round > 5
    send(bo, ada)
    assert_whole(ada, bo.game)


def without_picks(game):
    """As the first release wrote a link, or as one from a build with other rules works out."""
    contents = document.write(game, history_of(game).frames()[-2:], most_picks=0)
    return links.signed(f"game=2.{packing.pack(contents)}")


def test_a_gap_that_nothing_can_fill_leaves_the_replay_on_both_sides_of_it():
    ada, bo = started()
    take_turn(ada)
    send(ada, bo)
    before = history_of(ada.game).frames()
    for _ in range(4):
        take_turn(bo)
    ada.command("share.link", without_picks(bo.game))
    history = history_of(ada.game)
    assert history.frames()[: len(before)] == before
    assert history.frames()[-2:] == history_of(bo.game).frames()[-2:]
    assert list(history.positions())[-1][0]["phase"] == "board"
    assert (ada.game.step, len(ada.saved.names())) == (bo.game.step, 1)


def test_a_released_link_and_file_of_one_game_make_one_entry_with_the_files_history():
    name = next(name for name in LINKS if "challenge" not in name and "draft" not in name)
    app = open_app(Memory())
    app.command("share.link", LINKS[name])
    for _ in range(2):
        app.receive("games.import", "game.json", SAVES[f"{name}.json"])
    assert len(app.saved.entries()) == 1
    assert saves.whole_journal(app.game) == saves.loads(SAVES[f"{name}.json"]).journal


@pytest.mark.parametrize("name", [name for name in LINKS if "challenge" not in name][::6])
def test_a_released_link_that_goes_there_and_back_tells_nothing_twice(name):
    ada, bo = open_app(Memory()), open_app(Memory())
    ada.command("share.link", LINKS[name])
    before = saves.whole_journal(ada.game)
    send(ada, bo)
    events = len(bo.game.journal)
    bo.answer(bo.game.decision.ids[-1], bo.game.step)
    for link in (shared_link(bo), LINKS[name]):
        ada.command("share.link", link)
        assert saves.whole_journal(ada.game) == before + bo.game.journal[events:]


def test_two_games_with_no_id_and_one_set_up_each_keep_their_own_file():
    app, tries = open_app(Memory()), []
    for number in (1, 2):
        game = Game(seed=5, quick=True)
        play(game, at_random(number), until=lambda game, last=60 // number: game.step == last)
        game.name = f"Try {number}"
        tries.append(saves.dumps(game))
        app.play(saves.loads(tries[-1]))
    for text in tries:
        app.receive("games.import", "try.json", text.encode())
        assert (saves.dumps(app.game), len(app.saved.names()), binned(app)) == (text, 2, [])


def test_a_backup_of_a_stray_never_displaces_the_game_and_says_where_it_went():
    ada, bo = started()
    take_turn(ada)
    send(ada, bo)
    tap_astray(bo)
    bo.command("games.backup", "")
    take_turn(ada)
    game = ada.game
    ada.receive("games.import", *bo.download[:2])
    assert "put in the bin: 1" in ada.notice.text
    assert_whole(ada, game)


def test_a_deleted_version_comes_back_as_a_game_of_its_own_if_its_place_is_taken():
    ada, bo = started()
    take_turn(ada)
    send(ada, bo)
    tap_astray(ada)
    take_turn(bo)
    send(bo, ada)
    stray, deleted = ada.notice.actions[0].argument, ada.open_slot
    for verb, slot in ("delete", deleted), ("swap", stray), ("restore", deleted):
        ada.command(f"games.{verb}", slot)
    assert len({entry.label.id for entry in ada.saved.entries() if not entry.binned}) == 2


def test_with_room_for_one_version_the_reply_is_the_one_that_is_stored():
    ada, bo = started()
    take_turn(ada)
    send(ada, bo)
    tap_astray(ada)
    take_turn(bo)
    ada.store.storage.fill()
    ada.store.storage.room += 600
    send(bo, ada)
    assert open_app(ada.store.storage).game.step == bo.game.step


def test_the_next_link_folds_the_look_alikes_that_a_release_left():
    app = open_app(Memory(read("storage.json")))
    before = len(app.saved.names())
    slots = [one.slot for one in app.saved.entries() if one.label.seed == 77]
    latest = max((app.saved.slot(one).load() for one in slots), key=lambda one: one.step)
    take_turn(friend := app_with(latest))
    send(friend, app)
    assert (len(slots), len(app.saved.names()), len(binned(app))) == (3, before - 2, 2)
    assert saves.whole_journal(app.game) == saves.whole_journal(friend.game)


def test_two_games_of_one_seed_stay_two_games():
    (ada, _), (bo, _) = started(), started()
    take_turn(bo)
    send(bo, ada)
    assert (len(ada.saved.names()), binned(ada)) == (2, [])


def test_a_challenge_opened_again_carries_on_unless_it_is_started_again():
    ada, bo = started()
    bo.command("share.link", link := links.challenge_link(ada.game))
    take_turn(bo)
    step = bo.game.step
    bo.command("share.link", link)
    assert (bo.game.step, len(bo.saved.names())) == (step, 1)
    act_on(bo, "Start it again")
    assert (bo.game.step, len(bo.saved.names())) == (0, 2)


def test_a_link_from_a_newer_build_is_kept_and_opens_after_the_update(monkeypatch):
    ada, bo = started()
    contents = document.write(ada.game, [])
    bo.command("share.link", link := links.signed(f"game=4.{packing.pack(contents)}"))
    assert "newer version" in bo.notice.text
    assert bo.fragment() == link
    (bo := open_app(bo.store.storage)).command("games.open", "")
    assert "A link that can't be opened yet" in words(bo, "dialog")

    monkeypatch.setattr(links, "READABLE", (2, 3, 4))
    (bo := open_app(bo.store.storage)).command("games.open", "")
    assert bo.game.id == ada.game.id
    assert "can't be opened yet" not in words(bo, "dialog")


def test_a_link_in_a_format_that_was_never_released_is_refused_and_not_kept():
    ada, bo = started()
    bo.command("share.link", links.signed(f"game=1.{packing.pack(document.write(ada.game, []))}"))
    assert "format 1, which no released version" in bo.notice.text
    assert (bo.fragment(), bo.store.names()) == ("", [])


def test_the_address_keeps_up_with_a_linked_game_and_with_no_other():
    ada, bo = started()
    take_turn(ada)
    send(ada, bo)
    take_turn(bo)
    (browser := open_app(Memory())).command("share.link", bo.fragment())
    assert_whole(browser, bo.game)
    (reloaded := open_app(bo.store.storage)).command("share.reloaded", bo.fragment())
    assert (reloaded.notice, reloaded.fragment()) == (None, bo.fragment())
    bo.command("setup.quick", "")
    assert ada.fragment() == bo.fragment() == ""


def test_a_reload_takes_from_the_address_what_storage_had_no_room_for():
    ada, bo = started()
    take_turn(ada)
    send(ada, bo)
    bo.store.storage.full = True
    take_turn(bo)
    (reloaded := open_app(bo.store.storage)).command("share.reloaded", bo.fragment())
    assert saves.dumps(reloaded.game) == saves.dumps(bo.game)


@pytest.mark.parametrize(("limit", "has_link"), [("SAFE_LENGTH", True), ("MAX_LINK", False)])
def test_a_position_too_long_for_a_link_is_offered_as_a_file(monkeypatch, limit, has_link):
    app = app_with(Game(quick=True))
    monkeypatch.setattr(links, "SAFE_LENGTH", 200)
    monkeypatch.setattr(links, limit, 200)
    app.command("share.open", "")
    assert "The file is safer" in words(app, "dialog")
    assert words(app, "dialog").count("Copy the link") == 1 + has_link
