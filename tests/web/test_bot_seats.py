"""Seats given to the bot, and hints."""

import pytest

from tests.support.languages import LANGUAGES
from tests.support.pages import Memory, app_with, open_app
from tests.support.playing import deciding, first_game_to_reach
from wk import Game
from wk.bots import Planner
from wk.web import page
from wk.web.bot import room
from wk.web.parts.markup import join


def bar(app):
    return join(app.room("bot").region())


def two_at_a_turn(language="en", storage=None):
    game, _ = first_game_to_reach(deciding("turn"), players=2)
    return app_with(game, language, storage)


def tick(app):
    """As the page's timer does."""
    assert 'data-tick="bot.play"' in "".join(page.regions(app).values())
    app.command("bot.play", "")


def test_a_seat_given_to_the_bot_is_played_an_answer_at_a_tick_until_a_person_decides():
    app = two_at_a_turn()
    assert bar(app) == ""
    app.command("bot.seat", "0")
    while app.game.decision.seat == 0:
        step = app.game.step
        tick(app)
        assert app.game.step == step + 1
    step = app.game.step
    app.command("bot.play", "")
    assert (app.game.step, bar(app)) == (step, "")


def test_a_seat_is_taken_back_and_stays_as_it_was_left_after_a_reload():
    storage = Memory()
    app = two_at_a_turn(storage=storage)
    for seat in "010":
        app.command("bot.seat", seat)
    assert open_app(storage).game.bots == [1]
    for nonsense in ("2", "-1", "x", ""):
        app.command("bot.seat", nonsense)
    assert app.game.bots == [1]


@pytest.mark.parametrize(("seconds", "whole_turn"), [(0, False), (3600, True)])
def test_a_skipped_turn_is_played_in_slices(monkeypatch, seconds, whole_turn):
    monkeypatch.setattr(room, "SLICE_SECONDS", seconds)
    app = two_at_a_turn()
    app.command("bot.seat", "0")
    app.command("bot.skip", "")
    assert 'data-after="0"' in bar(app)
    tick(app)
    assert (app.game.decision.seat == 1) == whole_turn


def test_the_bot_waits_when_paused_behind_a_dialog_and_after_an_undo():
    app = app_with(Game(players=2))
    app.command("bot.seat", "0")
    for stop, go in (("bot.pause", "bot.pause"), ("menu", "close"), ("undo", "bot.pause")):
        app.command(stop, "") if stop != "undo" else (tick(app), app.command(stop, ""))
        assert "data-tick" not in bar(app)
        app.command(go, "")
        assert "data-tick" in bar(app)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hint_names_the_planners_choice_with_a_reason_at_every_decision(language):
    app = app_with(Game(players=2, seed=4), language)
    game, planner = app.game, Planner(app.game, seed=4)
    while game.decision:
        step, choice = game.step, planner.decide(game.decision).id
        choice = "suggested" if game.decision.kind == "pay" else choice
        assert bar(app) == ""
        app.command("bot.hint", "")
        assert f'data-for="{choice}"' in bar(app)
        assert ".</p>" in bar(app)
        assert game.step == step
        app.answer(choice, step)
