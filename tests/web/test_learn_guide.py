"""The guided First Crossing."""

import re
from collections import Counter

import pytest

from tests.support.markup import Parsed
from tests.support.pages import Memory, app_with, open_app
from tests.support.playing import at_random
from wk import Game
from wk.model.state import Phase
from wk.web import page
from wk.web.learn import guide
from wk.web.learn.lessons import LESSONS
from wk.web.parts.icons import ICONS
from wk.web.parts.markup import join

READING_WORDS_A_MINUTE = 150
SECONDS_A_PRESS = 5


def guided(seed=1, language="en", storage=None):
    app = open_app(storage or Memory(), language, str(seed))
    app.command("learn.guided", "")
    return app


def tip(app):
    return join(guide.tip(app.voice, app.game))


def pointed_at(app):
    return re.search(r'data-for="(.+?)"', tip(app))[1]


def follow(app, until=lambda game: False, read=lambda words: None):
    """Press what the guide points at; the lessons given on the way."""
    given = []
    while app.game.decision and not until(app.game):
        given += filter(None, [guide.lesson(app.game)])
        read(Parsed(tip(app).partition('class="steps"')[0] + ">").text)
        option = pointed_at(app)
        assert option in app.game.decision.ids
        assert f'[data-option="{option}"]' in tip(app)
        app.answer(option, app.game.step)
    return given


@pytest.mark.parametrize("seed", range(12))
def test_the_way_to_the_sea_fits_five_minutes_of_reading_and_pressing(seed):
    app, shown = guided(seed), []
    given = follow(app, until=lambda game: game.scene.voyage, read=shown.append)
    opening = app.box.stories[app.game.table.adventure.opening].text.en
    words = len(" ".join([opening, *shown]).split())
    assert app.game.scene.voyage
    assert 60 * words / READING_WORDS_A_MINUTE + SECONDS_A_PRESS * len(shown) < 5 * 60
    assert {"move", "city", "voyage", "ship"} <= {one.id for one in given}


@pytest.mark.parametrize(("seed", "language"), [(0, "en"), (1, "pl"), (2, "en")])
def test_following_it_wins_and_teaches_nothing_twice(seed, language):
    app = guided(seed, language)
    given = Counter(one.id for one in follow(app))
    assert app.game.outcome == "won"
    assert {"symbols", "plot", "homeward", "finale", "blow"} <= set(given)
    assert max(given.values()) == 1
    assert 'data-command="learn.log"' in tip(app)


@pytest.mark.parametrize("seed", range(4))
def test_it_has_a_step_to_offer_whatever_the_players_do(seed):
    game = Game(players=1 + seed % 2, seed=seed, water=seed < 3)
    guide.switch(game, on=True)
    app, player = app_with(game), at_random(seed)
    while (game := app.game).decision:
        if game.state.phase != Phase.DRAFT:
            assert pointed_at(app) in game.decision.ids
        game.choose(player(game))
        guide.follow(game)


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_with_water_for_the_trip_it_sails_after_one_visit_to_the_city(seed):
    app = guided(seed)
    follow(app, until=lambda game: game.state.round == 2)
    assert "city" in app.game.decision.ids
    assert pointed_at(app).startswith("voyage:")


def test_the_first_turn_at_the_pump_has_an_action():
    app = guided()
    follow(app, until=lambda game: game.state.finale and game.decision.kind == "turn")
    assert {"move", "plot:fit-filters"} & {*app.game.state.turn.taken} == {"move"}
    assert "plot:swing-flywheel" in app.game.decision.ids


def test_the_last_lesson_names_a_button_of_the_title():
    for language in ("en", "pl"):
        voice = open_app(Memory(), language).voice
        (over,) = [one for one in LESSONS if one.id == "over"]
        assert voice._("New adventure") in voice._(over.text)


def test_a_reload_shows_the_same_lesson_and_repeats_none():
    storage = Memory()
    app = guided(storage=storage)
    before = follow(app, until=lambda game: game.decision.kind == "ship")
    reloaded = open_app(storage)
    assert tip(reloaded) == tip(app)
    assert "Charter a ship" in tip(reloaded)
    assert not set(before) & set(follow(reloaded))


def test_an_undo_brings_the_lesson_back():
    app = guided()
    follow(app, until=lambda game: pointed_at(app).startswith("voyage:"))
    in_port = tip(app)
    app.answer(pointed_at(app), app.game.step)
    assert tip(app) != in_port
    app.command("undo", "")
    assert tip(app) == in_port


def test_it_stays_off_once_turned_off_and_can_come_back():
    storage = Memory()
    guided(storage=storage).command("learn.guide", "off")
    app = open_app(storage)
    assert tip(app) == ""
    app.command("learn.guide", "on")
    assert pointed_at(app) == "continue"


def test_other_games_have_no_guide():
    assert tip(app_with(Game(quick=True))) == ""


def test_a_lesson_is_two_sentences_with_a_picture():
    for lesson in LESSONS:
        assert len(re.findall(r"\.(?: |$)", lesson.text)) <= 2, lesson.id
        assert lesson.idea in ICONS
    assert len({lesson.id for lesson in LESSONS}) == len(LESSONS)


def to_read(app):
    """The lines of the goal and of the stage, but not the options or what is folded away."""
    regions = page.regions(app)
    goal = re.search(r'<p class="objective.*?</p>', regions["banner"])[0]
    told = "".join(regions[name] for name in ("who", "card", "news", "guide", "foot"))
    question = "".join(re.findall(r"<h2.*?</h2>", regions["choices"]))
    markup = re.sub(r"</summary>.*?</details>|<style.*?</style>", "", goal + told + question)
    return Parsed(markup).text.splitlines()


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("start", ["setup.quick", "learn.guided"])
def test_the_first_real_choice_comes_within_eighty_words(start, language):
    """A line that stays on show from one stop to the next is read once."""
    app = open_app(Memory(), language, "1")
    app.command(start, "")
    lines = {*to_read(app)}
    while len(app.game.decision.ids) == 1:
        app.answer(app.game.decision.ids[0], app.game.step)
        lines |= {*to_read(app)}
    words = [one for one in " ".join(lines).split() if re.search(r"[^\W\d]", one)]
    assert "Okafor" in words
    assert len(words) <= 80
