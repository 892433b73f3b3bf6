"""What the set-up form says of a game, against the game that it starts."""

import json
import re
from itertools import product

import pytest

from tests.support.languages import LANGUAGES
from tests.support.pages import Memory, open_app, words
from tests.support.siege import at_the_table, siege
from wk.content import shipped_box
from wk.model.conditions import When
from wk.model.effects import Advance, Counted
from wk.model.keywords import Verb
from wk.model.plots import RaiseGoal
from wk.model.terms import Difficulty
from wk.model.walk import walk
from wk.rules.adventure import tracks
from wk.rules.play.settings import suits
from wk.web import page
from wk.web.setup.choices import Choices, adventures

BOX = shipped_box()


def fields_of(adventure, players=1, difficulty="normal", **options):
    chosen = {f"option:{adventure}:{name}": value for name, value in options.items()}
    fields = {"adventure": adventure, "players": str(players), "difficulty": difficulty}
    return fields | {"water": "on"} | chosen


def poster(app, fields):
    app.command("setup.open", "")
    app.command("setup.change", json.dumps(fields))
    (section,) = re.findall(r'<section class="poster".*?</section>', page.regions(app)["setup"])
    return [re.sub("<.*?>", "", one) for one in re.findall("<li>(.*?)</li>", section)]


def in_round_one(game):
    """By other answers than the form gives."""
    while not game.state.round:
        game.choose(game.decision.options[0 if game.decision.kind == "draft-vehicle" else -1])
    return game


@pytest.mark.parametrize(
    ("fields", "facts"),
    [
        (fields_of("siege"), ["6 rounds", "Solo", "Fire: limit 9", "Rout: goal 6"]),
        (
            fields_of("siege", 3, "very-hard", weather="foul"),
            [f"{5 - 1} rounds", "Co-operative", f"Fire: limit {9 - 2}", f"Rout: goal {8 + 2}"],
        ),
        (
            fields_of("siege", 1, "very-hard", weather="kind"),
            [f"{6 - 1 + 1} rounds", "Solo", f"Fire: limit {9 - 2}", "Rout: goal 6"],
        ),
        (
            fields_of("siege", weather="fickle"),
            [f"6–{6 + 2} rounds", "Solo", "Fire: limit 9", f"Rout: goal 6–{6 + 3}"],
        ),
    ],
)
def test_the_poster_adds_up_the_options_and_the_difficulty(fields, facts):
    assert poster(at_the_table(siege()), fields)[1:] == facts


def test_the_poster_says_when_the_knights_are_rivals():
    assert "Competitive" in poster(open_app(Memory()), fields_of("the-great-chase", 2, mode="race"))


@pytest.mark.parametrize("adventure", adventures(BOX), ids=lambda one: one.id)
def test_every_setting_starts_the_game_that_was_shown(adventure):
    counts = range(adventure.fewest_knights, adventure.most_knights + 1)
    for seed, (knights, level, *values) in enumerate(
        product(counts, Difficulty, *(option.values for option in adventure.options))
    ):
        if not all(suits(one, knights) for one in values):
            continue
        chosen = {option.id: one.id for option, one in zip(adventure.options, values, strict=True)}
        choices = Choices(BOX, fields_of(adventure.id, knights, level, **chosen))
        shown, game = choices.outset, in_round_one(choices.game(seed, ()))
        assert game.state.time_left in shown.rounds, game.state.setup
        goals = {track.id: values for track, values in shown.goals}
        assert all(tracks.goal(game.table, name) in values for name, values in goals.items())
        assert {len(one) for one in (shown.rounds, *goals.values())} == {1}
        assert {name for name in game.state.goals if not BOX.tracks[name].local} <= set(goals)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("adventure", adventures(BOX), ids=lambda one: one.id)
def test_an_option_that_does_something_says_so_with_its_numbers(adventure, language):
    asked = {name for when in walk(adventure, When) for name in when.option}
    for option in adventure.options:
        for value in option.values:
            assert value.text or not (value.do or f"{option.id}:{value.id}" in asked), value.id
            numbers = [one.by for one in walk(value.do, RaiseGoal | Advance)]
            numbers += [
                one.amount
                for one in walk(value.do, Counted)
                if one.verb in (Verb.GAIN_TIME, Verb.LOSE_TIME)
            ]
            label = value.text.by_language[language] if value.text else ""
            assert {str(abs(one)) for one in numbers} <= set(re.findall(r"\d+", label)), value.id


def test_temperamental_says_that_it_moves_the_limit():
    (mode,) = (one for one in BOX.adventures["fire-of-doom"].options if one.id == "mode")
    assert "limit is 2 higher" in mode.values[1].text.en


def test_a_setting_that_feels_easier_or_harder_says_so():
    app = at_the_table(siege())
    app.command("setup.open", "")
    app.command("setup.change", json.dumps({"adventure": "siege"}))
    assert "Weather Fair Foul harder Kind easier" in words(app, "setup")
