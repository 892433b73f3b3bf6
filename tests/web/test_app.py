"""What the page does with clicks, and with its storage."""

import json

import pytest

from tests.support.pages import Memory, app_with, open_app
from tests.support.playing import AWKWARD_NAME, deciding, everything, first_game_to_reach
from wk import saves
from wk.rules import camp
from wk.web.shelf import GAME, UNREADABLE

FORM = {"adventure": "first-crossing", "players": "2", "difficulty": "hard", "seed": " 12 "}


@pytest.fixture
def storage():
    return Memory()


@pytest.fixture
def app(storage):
    return app_with(first_game_to_reach(deciding("turn"))[0], storage=storage)


def end_turn(app):
    app.answer("end-turn", app.game.step)


def test_quick_start_is_first_crossing_for_one_with_the_preset_seed(storage):
    app = open_app(storage, seed="77")
    app.command("quick", "")
    setup = app.game.state.setup
    assert (setup.adventure, len(setup.players), setup.seed) == ("first-crossing", 1, 77)
    assert app.game.decision.ids == ["continue"]


def test_the_form_sets_the_game_up(storage):
    app = open_app(storage)
    app.command(
        "start", json.dumps(FORM | {"name-0": AWKWARD_NAME, "name-3": "x", "relaxed": "on"})
    )
    setup = app.game.state.setup
    assert (setup.players, setup.difficulty, setup.seed) == ((AWKWARD_NAME, ""), "hard", 12)
    assert (setup.water, setup.relaxed_undo) == (False, True)


@pytest.mark.parametrize("seed", ["lucky", "-1", "1.5", "²", "9" * 5000])
def test_a_bad_seed_is_explained(storage, seed):
    app = open_app(storage)
    app.command("start", json.dumps(FORM | {"seed": seed}))
    assert app.game is None
    assert "seed must be a whole number" in app.notice.text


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


def test_play_goes_on_when_storage_is_full_and_the_earlier_save_stays(app, storage):
    earlier, storage.full = storage.get(GAME), True
    end_turn(app)
    end_turn(app)
    assert app.game.state.round == 3
    assert storage.get(GAME) == earlier
    assert saves.loads(app.notice.file).state.round == 3


def test_a_stale_tab_catches_up_instead_of_overwriting(app, storage):
    other = open_app(storage)
    for _ in range(3):
        end_turn(app)
    other.answer("camp", other.game.step)
    assert "another tab" in other.notice.text
    assert everything(other.game) == everything(app.game) == everything(open_app(storage).game)


def test_a_save_that_cannot_be_opened_is_explained_and_kept(storage):
    newer = '{"game": "waste-knights", "format": 99}'
    storage.set(GAME, newer)
    app = open_app(storage)
    assert "format 99" in app.notice.text
    assert storage.get(GAME) == app.notice.file == newer
    app.command("quick", "")
    app.command("quick", "")
    assert storage.get(UNREADABLE) == newer


def test_a_bad_file_leaves_the_open_game_alone(app, storage):
    before, stored = everything(app.game), dict(storage.items)
    app.command("import", "not a save")
    assert "isn't JSON" in app.notice.text
    assert (everything(app.game), storage.items) == (before, stored)


def test_an_exported_game_opens_in_another_browser(app):
    app.command("export", "")
    elsewhere = open_app(Memory())
    elsewhere.receive("import", "game.json", app.download.data)
    assert everything(elsewhere.game) == everything(app.game)


def test_a_replaced_game_can_be_had_back(app):
    before = everything(app.game)
    app.command("quick", "")
    app.command("previous", "")
    assert everything(app.game) == before


def test_a_rule_that_raises_is_reported_with_a_file_that_reproduces_it(app, monkeypatch):
    monkeypatch.setattr(camp, "camp", lambda *_: 1 / 0)
    before = everything(app.game)
    app.answer("camp", app.game.step)
    assert everything(app.game) == before
    with pytest.raises(ZeroDivisionError):
        saves.loads(app.notice.file).choose("camp")
