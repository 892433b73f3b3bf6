"""What stands above a decision's options, and what is kept out of their way."""

from tests.support.pages import app_with, words
from tests.support.playing import at_random, deciding, play
from wk import Game
from wk.model import events
from wk.web import page

CREDIT = "The name is the printed game's"


def at_the_first_task():
    game = Game("waltzing-matilda", seed=1, quick=True)
    play(game, at_random(1), until=deciding("task"))
    return app_with(game)


def test_a_printed_name_is_credited_when_its_card_is_looked_up_but_not_in_play():
    app = at_the_first_task()
    assert "Waltzing Matilda" in words(app, "card")
    assert CREDIT not in words(app, "card")
    app.command("learn.inspect", "adventure:waltzing-matilda")
    assert CREDIT in words(app, "dialog")


def test_the_adventures_rules_are_folded_away_above_a_choice():
    assert "<details><summary>How it works" in page.regions(at_the_first_task())["card"]


def test_a_task_on_offer_says_what_it_is_once():
    app = at_the_first_task()
    task = app.game.box.tasks[app.game.decision.options[0].target]
    assert words(app, "choices").count(app.voice.text(task.text)) == 1


def test_figures_that_come_and_go_do_not_interrupt_a_story():
    app = app_with(Game("waltzing-matilda", seed=1, quick=True))
    game = app.game
    play(game, at_random(1), until=lambda game: game.display.passages)
    figure = next(iter(game.box.figures.values()))
    game.journal.append(events.FigureMoved(figure.id, "perth"))
    assert app.voice.text(figure.name) not in words(app, "news")
    game.display.passages.clear()
    assert app.voice.text(figure.name) in words(app, "news")


def test_the_log_tells_a_run_of_changes_to_a_track_as_one():
    app = at_the_first_task()
    app.game.journal += [events.TrackMoved("matilda-verses", 1, n) for n in range(1, 26)]
    assert words(app, "log").endswith("The party gains 25 Verses.")
    assert "now 24" not in words(app, "log")
