"""Playing in the page: autosave, and what happens when storage, a tab or a rule goes wrong."""

import json
from operator import methodcaller

import pytest

from tests.support.long_games import endless_box, long_game
from tests.support.pages import Memory, app_with, open_app
from tests.support.playing import deciding, everything, first_game_to_reach, in_mid_fight
from wk import Game, saves
from wk.rules.land import camp
from wk.saves import history, packing, stored
from wk.web import page
from wk.web.screen import Screen
from wk.web.table.map import atlas
from wk.web.table.panels import banner, sheets


@pytest.fixture
def storage():
    return Memory()


@pytest.fixture
def app(storage):
    return app_with(first_game_to_reach(deciding("turn"))[0], storage=storage)


def end_turn(app):
    app.answer("end-turn", app.game.step)


def act_on(app, nth=0):
    _, command, argument = app.notice.actions[nth]
    app.command(command, argument)


def test_every_answer_and_undo_is_stored(app, storage):
    end_turn(app)
    assert everything(open_app(storage).game) == everything(app.game)
    app.command("undo", "")
    assert open_app(storage).game.state.round == 1


def test_a_late_click_does_nothing(app):
    step = app.game.step
    app.answer("end-turn", step)
    app.answer("end-turn", step)
    assert (app.game.step, app.notice) == (step + 1, None)


def test_a_reload_after_a_roll_shows_the_same_dice_and_allows_no_undo(storage):
    game, _ = first_game_to_reach(in_mid_fight)
    app_with(game, storage=storage)
    reloaded = open_app(storage)
    reloaded.command("undo", "")
    assert everything(reloaded.game) == everything(game)


def test_reloading_at_every_decision_gives_the_unbroken_game_and_its_whole_history(
    storage, monkeypatch
):
    monkeypatch.setattr(history, "PAGE_EVENTS", 20)
    box = endless_box()
    open_app(storage, box=box).play(Game(players=4, seed=1, quick=True, box=box))
    unbroken = long_game(seed=1, rounds=3)
    moves = [move for checkpoint in unbroken.checkpoints for move in checkpoint.moves]
    for answer in (outcome for source, outcome in moves if source == "answer"):
        open_app(storage, box=box).session.change(methodcaller("choose", answer))
    reloaded = open_app(storage, box=box)
    assert 20 <= len(reloaded.game.journal) < len(unbroken.journal)
    assert saves.whole_journal(reloaded.game) == unbroken.journal
    unbroken.id = reloaded.game.id
    assert saves.dumps(reloaded.game) == saves.dumps(unbroken)


class Watched(Memory):
    """Notes each page of history that is written."""

    def __init__(self):
        super().__init__()
        self.pages = []

    def set(self, key, value):
        if (number := key.split(".")[3:]) and number[0].isdigit():
            self.pages.append(int(number[0]))
        return super().set(key, value)


@pytest.fixture(scope="module")
def long_save():
    return saves.dumps(long_game(seed=3, rounds=75))


def test_resuming_answering_and_undoing_unpack_and_write_only_the_end_of_a_long_game(
    long_save, monkeypatch
):
    storage = Watched()
    open_app(storage, box=endless_box()).receive("games.import", "long.json", long_save.encode())
    last, storage.pages = max(storage.pages), []
    assert last >= 9
    unpacked, unpack = [], packing.unpack
    monkeypatch.setattr(packing, "unpack", lambda *text: unpacked.append(text) or unpack(*text))
    app = open_app(storage, box=endless_box())
    assert len(unpacked) == 2  # the head and the last page
    assert len(app.game.journal) < 3 * history.PAGE_EVENTS
    app.answer("arrange", app.game.step)
    app.command("undo", "")
    assert set(storage.pages) <= {last, last + 1}
    assert saves.dumps(app.game) == long_save


def test_thirty_long_games_fit_in_the_smallest_browser_storage(long_save, storage):
    """Safari's 5 MB may be only half as many characters."""
    app = open_app(storage, box=endless_box())
    app.receive("games.import", "long.json", long_save.encode())
    end_turn(app)
    assert len(saves.whole_journal(app.game)) > 2500
    assert 30 * sum(len(key + value) for key, value in storage.items.items()) < 2_500_000


def test_play_goes_on_when_storage_is_full_and_the_earlier_save_stays(app, storage):
    earlier, storage.full = dict(storage.items), True
    end_turn(app)
    end_turn(app)
    assert storage.items == earlier
    act_on(app)
    assert saves.loads(app.download.data).state.round == 3
    storage.full = False
    end_turn(app)
    assert app.notice is None
    assert saves.dumps(open_app(storage).game) == saves.dumps(app.game)


def test_what_storage_refused_is_retried_once_for_each_click(app, storage, monkeypatch):
    storage.full, retries = True, []
    monkeypatch.setattr(app.saved, "store_waiting", lambda: retries.append(app.game.step))
    step = app.game.step
    end_turn(app)
    app.command("undo", "")
    assert retries == [step + 1, step]


def test_a_dismissed_warning_about_storage_comes_back_each_round(app, storage):
    storage.full = True
    app.answer("arrange", app.game.step)
    app.command("dismiss", "")
    app.answer("done", app.game.step)
    assert app.notice is None
    end_turn(app)
    assert "won't store the game" in app.notice.text


@pytest.mark.parametrize("writes", range(4))
def test_storage_that_fills_part_way_through_a_save_leaves_a_whole_game(
    app, storage, writes, monkeypatch
):
    monkeypatch.setattr(history, "PAGE_EVENTS", 1)
    before, allowed, write = saves.dumps(app.game), iter(range(writes)), storage.set
    storage.set = lambda key, value: next(allowed, None) is not None and write(key, value)
    end_turn(app)
    assert saves.dumps(open_app(storage).game) == (
        before if app.session.slot.is_behind else saves.dumps(app.game)
    )


@pytest.mark.parametrize("damage", [lambda head: head[:-40], lambda head: head[:-9] + '"}', None])
def test_a_damaged_save_gives_way_to_the_one_before_it(app, storage, damage):
    end_turn(app)
    end_turn(app)
    head = storage.items.pop(key := stored.head_key(app.open_slot))
    if damage:
        storage.set(key, damage(head))
    reloaded = open_app(storage)
    assert reloaded.game.state.round == 2
    assert "one answer earlier" in reloaded.notice.text
    end_turn(reloaded)
    assert open_app(storage).game.state.round == 3


def test_a_lost_page_of_history_does_not_lose_the_game(app, storage, monkeypatch):
    monkeypatch.setattr(history, "PAGE_EVENTS", 1)
    end_turn(app)
    storage.set(stored.page_key(app.open_slot, 1), "rubbish")
    reloaded = open_app(storage)
    assert everything(saves.loads(saves.dumps(reloaded.game)))[:4] == everything(app.game)[:4]


def test_a_stale_tab_catches_up_instead_of_overwriting(app, storage):
    other = open_app(storage)
    for _ in range(3):
        end_turn(app)
    other.answer("camp", other.game.step)
    assert "another tab" in other.notice.text
    assert everything(other.game) == everything(app.game) == everything(open_app(storage).game)


def test_turning_the_guide_on_in_a_stale_tab_loses_no_moves(app, storage):
    other = open_app(storage)
    end_turn(app)
    other.command("learn.guide", "on")
    assert open_app(storage).game.step == app.game.step


def test_a_game_whose_storage_is_cleared_in_play_is_saved_again(app, storage, monkeypatch):
    monkeypatch.setattr(history, "PAGE_EVENTS", 1)
    end_turn(app)
    storage.items.clear()
    Screen(app).after(lambda: end_turn(app))
    reloaded = open_app(storage)
    assert (reloaded.game.step, saves.whole_journal(reloaded.game)) == (
        app.game.step,
        app.game.journal,
    )


def test_a_newer_save_is_refused_by_name_and_left_untouched(app, storage):
    end_turn(app)
    key = stored.head_key(app.open_slot)
    newer = json.dumps(json.loads(storage.get(key)) | {"format": 99})
    storage.set(key, newer)
    kept = {key: value for key, value in storage.items.items() if key.startswith("wk.game")}
    reloaded = open_app(storage)
    assert (reloaded.game, "format 99" in reloaded.notice.text) == (None, True)
    act_on(reloaded)
    assert b"99" in reloaded.download.data
    reloaded.command("setup.quick", "")
    assert kept.items() <= storage.items.items()


def test_a_rule_that_raises_is_reported_with_a_file_that_reproduces_it(app, storage, monkeypatch):

    def faulty(table, knight):
        knight.wounds += 1
        yield 1 / 0

    monkeypatch.setattr(camp, "camp", faulty)
    before = everything(app.game)
    app.answer("camp", app.game.step)
    assert everything(app.game) == everything(open_app(storage).game) == before
    assert "taken back" in app.notice.text
    act_on(app)
    with pytest.raises(ZeroDivisionError):
        saves.loads(app.download.data).choose(json.loads(app.download.data)["failed_answer"])


def test_a_position_that_cannot_be_drawn_leads_to_the_title_and_a_way_back(app, monkeypatch):
    draw, screen = banner.banner, Screen(app)
    monkeypatch.setattr(
        banner, "banner", lambda view, **tools: 1 / (view.state.round - 2) and draw(view, **tools)
    )
    update = screen.after(lambda: end_turn(app))
    assert update.body_data["screen"] == "title"
    assert "ZeroDivisionError" in update.regions["notice"]
    assert screen.after(lambda: act_on(app, 1)).body_data["screen"] == "table"
    assert app.game.state.round == 1


def test_only_the_regions_that_changed_are_sent(app):
    screen = Screen(app)
    assert screen.after(lambda: None).regions == page.regions(app)
    assert list(screen.after(lambda: app.command("menu", "")).regions) == ["dialog"]


def test_the_side_panel_follows_an_answer_and_never_falls_behind_another_draw(app):
    screen = Screen(app)
    shown = screen.after(lambda: None).regions
    shown |= screen.after(lambda: end_turn(app)).regions
    assert shown["log"] != page.regions(app)["log"]
    assert shown | screen.catch_up() == page.regions(app)

    screen.after(lambda: end_turn(app))
    assert "log" in screen.after(lambda: app.command("menu", "")).regions
    assert not screen.is_behind


def test_a_map_under_a_scene_follows_the_first_draw_unless_it_is_asked_for():
    app = app_with(Game(seed=1))
    screen = Screen(app)
    regions, body_data = screen.after(lambda: None)
    assert body_data["scene"] == ""
    assert {*page.regions(app)} - {*regions} == {"printed", "ports"}
    assert regions | screen.catch_up() == page.regions(app)

    screen = Screen(app)
    screen.after(lambda: None)
    assert "printed" in screen.after(lambda: app.command("table.map", "")).regions


def test_a_covered_map_that_cannot_be_drawn_leads_to_the_title(monkeypatch):
    screen = Screen(app_with(Game(seed=1)))
    monkeypatch.setattr(atlas, "ports", lambda *_: 1 / 0)
    screen.after(lambda: None)
    assert screen.catch_up() is None
    assert screen.after(lambda: None).body_data["screen"] == "title"


def test_a_side_panel_that_cannot_be_drawn_leads_to_the_title_too(app, monkeypatch):
    screen = Screen(app)
    screen.after(lambda: None)
    monkeypatch.setattr(sheets, "sheets", lambda *_: 1 / 0)
    screen.after(lambda: end_turn(app))
    assert screen.catch_up() is None
    assert screen.after(lambda: None).body_data["screen"] == "title"


def test_a_notice_is_drawn_inside_an_open_dialog_where_it_can_be_clicked(app):
    app.command("menu", "")
    app.tell("Ahoy")
    regions = page.regions(app)
    assert ("Ahoy" in regions["dialog"], regions["notice"]) == (True, "")
