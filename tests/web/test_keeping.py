"""The bin, backups and full storage: no way through them loses a game."""

import json

import pytest

from tests.packs.samples import CARD
from tests.saves.released import EXPECTED, RELEASE, caught_up, facts, question, read
from tests.support.pages import Memory, act_on, app_with, binned, open_app, words
from tests.support.playing import at_random, play
from wk import Game, saves
from wk.cli.main import main
from wk.saves import history, stored
from wk.web import page
from wk.web.screen import Screen
from wk.web.table.panels import banner


@pytest.fixture
def storage():
    return Memory()


@pytest.fixture
def app(storage, monkeypatch):
    monkeypatch.setattr(history, "PAGE_EVENTS", 5)
    game = Game(players=2, seed=1, quick=True)
    play(game, until=lambda game: game.state.round == 3)
    return app_with(game, storage=storage)


def answer(app, times=1):
    for _ in range(times):
        app.answer(at_random(app.game.step)(app.game), app.game.step)


def files(app):
    return sorted(saves.dumps(app.saved.slot(one).load()) for one in app.saved.names())


def restored(app):
    app.command("games.backup", "")
    (elsewhere := open_app(Memory())).receive("games.import", *app.download[:2])
    return elsewhere


def test_deleted_games_wait_in_the_bin_through_more_deletes_and_a_reload(app, storage):
    app.command("setup.quick", "")
    slots, before = app.saved.names(), files(app)
    for slot in slots:
        app.command("games.delete", slot)
    app = open_app(storage)
    assert (app.game, app.notice, app.saved.names()) == (None, None, [])
    app.command("games.bin", "")
    assert page.regions(app)["dialog"].count("games.restore") == 2
    for slot in slots:
        app.command("games.restore", slot)
    assert files(app) == before


def test_emptying_the_bin_frees_its_storage_and_no_more(app, storage):
    deleted = app.open_slot
    app.command("setup.quick", "")
    kept = {key for key in storage.items if deleted not in key}
    app.command("games.delete", deleted)
    app.command("games.empty", "")
    assert set(storage.items) == kept


@pytest.mark.parametrize("emptied", [False, True])
def test_a_game_deleted_in_one_tab_and_answered_in_another_is_whole(app, storage, emptied):
    other = open_app(storage)
    app.game.choose(option := at_random(0)(app.game))
    expected = saves.dumps(app.game)
    app.command("games.delete", app.open_slot)
    if emptied:
        app.command("games.empty", "")
    other.answer(option, other.game.step)
    assert files(open_app(storage)) == [expected]


def test_deleting_a_game_makes_room_for_the_open_one_at_once(app, storage):
    old = app.open_slot
    storage.fill()
    app.command("setup.quick", "")
    answer(app, 3)
    assert "won't store the game" in app.notice.text
    app.command("games.delete", old)
    assert files(open_app(storage)) == [saves.dumps(app.game)]
    assert open_app(storage).game.step == 3
    storage.room = None
    act_on(app, "Undo")
    assert len(files(open_app(storage))) == 2


def test_the_bin_keeps_a_game_whose_room_would_not_be_enough(app, storage):
    app.command("games.delete", app.open_slot)
    storage.fill()
    storage.room += 1000
    app.receive("games.import", "big.yaml", (CARD + "#" * 100_000).encode())
    assert len(binned(open_app(storage))) == 1


def test_a_game_that_cannot_be_stored_outlasts_opening_another_and_is_stored_later(app, storage):
    storage.full = True
    answer(app, 9)
    unstored = saves.dumps(app.game)
    app.command("setup.quick", "")
    app.command("games.open", "")
    assert words(app, "dialog").count("not stored") == 2
    assert page.body_data(app)["unstored"] == ""
    assert unstored in files(restored(app))
    storage.full = False
    app.command("store", "")
    assert unstored in files(open_app(storage))
    assert page.body_data(app)["unstored"] is None


def test_moves_that_one_tab_could_not_store_neither_overwrite_anothers_nor_are_lost(app, storage):
    other, storage.full = open_app(storage), True
    answer(app, 9)
    unstored, storage.full = saves.dumps(app.game), False
    other.answer("end-turn", other.game.step)
    answer(app)
    assert "in the bin" in app.notice.text
    assert files(open_app(storage)) == [saves.dumps(other.game)] == [saves.dumps(app.game)]
    assert list(map(saves.dumps, binned(open_app(storage)))) == [unstored]


def test_a_backup_restores_all_that_a_release_stored_in_a_clean_browser():
    items = read("storage.json")
    elsewhere = restored(open_app(Memory(items)))
    del items["wk.open"]
    assert elsewhere.store.storage.items == items


def test_the_commands_read_a_backup_with_the_packs_that_it_holds(tmp_path, capsys):
    (app := open_app(Memory(read("storage.json")))).command("games.backup", "")
    (file := tmp_path / "backup.json").write_bytes(app.download.data)
    assert main(["check", str(file)]) == 0
    assert capsys.readouterr().out.count("a sound save") == len(app.saved.names())


def test_a_backup_adds_to_a_browser_in_use_and_overwrites_nothing(app, storage):
    app.receive("games.import", "mine.yaml", CARD.encode())
    app.store.write("wk.found", ["encounter:mine"])
    items, before = read("storage.json"), files(app)
    (source := open_app(Memory(items))).command("games.backup", "")
    app.receive("games.import", *source.download[:2])
    assert files(app) == sorted(before + files(source))
    assert {*app.store.read("wk.found")} == {"encounter:mine", *json.loads(items["wk.found"])}
    assert [one.name for one in app.library.all() if one.chosen] == ["mine"]


def test_an_old_backup_turns_no_game_back_and_a_newer_one_carries_it_on(app):
    behind = restored(app)
    old = app.download[:2]
    answer(app, 9)
    app.command("games.backup", "")
    behind.receive("games.import", *app.download[:2])
    app.receive("games.import", *old)
    assert files(app) == files(behind) == [saves.dumps(app.game)]
    assert binned(app) == binned(behind) == []


def test_a_backup_of_1001_games_is_restored(storage):
    app = app_with(Game(), storage=storage)
    head = storage.get(stored.head_key(app.open_slot))
    storage.items |= {stored.head_key(f"{number:08x}"): head for number in range(1000)}
    assert len(restored(app).saved.names()) == 1001


@pytest.mark.parametrize("name", ["storage.json", "storage-unwise-packs.json"])
def test_every_game_in_a_released_storage_opens_whole_is_drawn_and_plays_on(name):
    app = open_app(Memory(items := read(name)))
    assert (app.open_slot, app.notice) == (items["wk.open"], None)
    slots = app.saved.names()
    assert len(slots) >= 5
    for slot in slots:
        app.command("games.load", slot)
        assert app.notice is None
        now, then = facts(app.game), EXPECTED[slot]
        assert now["events"] >= then["events"]  # a reshaped adventure adds its news
        assert (app.game.name, question(facts(caught_up(app.game.fork())))) == (
            then["name"],
            question(then),
        )
        for _ in range(10):
            page.regions(app)
            if app.game.decision:
                answer(app)
        assert facts(open_app(app.store.storage).game) == facts(app.game)


def test_a_released_backup_log_and_link_open_in_a_clean_browser():
    app, source = open_app(Memory()), open_app(Memory(read("storage.json")))
    app.receive("games.import", "backup.json", (RELEASE / "backup.json").read_bytes())
    app.receive("learn.import", "log.json", (RELEASE / "captains-log.json").read_bytes())
    assert app.store.read("wk.found") == read("captains-log.json")["captains-log"]
    for kept in source.library.all():
        source.command("packs.export", kept.digest)
        app.receive("games.import", *source.download[:2])
    assert files(app) == files(source)
    app.command("share.link", (RELEASE / "pack-link.txt").read_text())
    assert app.game.state.setup.adventure == "fire-of-doom"
    assert files(app) == files(source)


class Crash(BaseException):
    """Stands for what no `except` can catch: a hang, or the end of Python."""


def crash(*_, **__):
    raise Crash


@pytest.mark.parametrize("while_", ["opening", "drawing"])
def test_a_game_that_brought_the_page_down_is_left_closed_at_the_next_start(
    app, storage, monkeypatch, while_
):
    monkeypatch.setattr(*((stored, "resume") if while_ == "opening" else (banner, "banner")), crash)
    with pytest.raises(Crash):
        Screen(open_app(storage)).after(lambda: None)
    later = open_app(storage)
    assert Screen(later).after(lambda: None).body_data["screen"] == "title"
    assert later.saved.names() == [app.open_slot]


def test_any_error_in_opening_a_stored_game_leads_to_the_title(app, storage, monkeypatch):
    monkeypatch.setattr(stored, "resume", lambda *_: 1 / 0)
    later = open_app(storage)
    assert (later.screen, "ZeroDivisionError" in later.notice.text) == ("title", True)
