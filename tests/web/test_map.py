"""What the map tells: goals, threats, the ways that matter, and the others' turns."""

from math import dist

from tests.support.markup import Parsed, drawn
from tests.support.pages import app_with, words
from tests.support.playing import at_random, deciding, first_game_to_reach, play
from tests.support.siege import at_the_table, siege
from wk import Game
from wk.model import events
from wk.web import page
from wk.web.learn import guide
from wk.web.table.map import atlas, chart, driving
from wk.web.table.view import View


def at_a_turn(adventure="first-crossing", **settings):
    game, _ = first_game_to_reach(deciding("turn"), at_random(0), adventure=adventure, **settings)
    return app_with(game)


def elements(app, layer, style):
    """The attributes of each element of a layer that has this class."""
    every = Parsed(atlas.layers(View(app.game, app.voice))[layer]).elements
    return [one for _, one in every if style in one.get("class", "").split()]


def rows(app):
    """The options that have a row of their own, above the strip."""
    return Parsed(page.regions(app)["ways"].partition('class="strip"')[0]).values("data-option")


def test_only_the_banners_goal_has_beacons_and_flags():
    app = at_the_table(siege())
    assert "On the map: " in words(app, "banner")
    rings = [(float(one["cx"]), float(one["cy"])) for one in elements(app, "tracks", "glow")]
    for space in ("h6", "perth"):
        assert any(dist(one, chart.centre(app.game.box, space)) < 1 for one in rings)
    assert len(rings) == len(elements(app, "pins", "main-goal")) == 2
    assert "move:darwin" in [one.get("data-for") for one in elements(app, "pins", "side-goal")]


def test_the_krakens_arrow_ends_at_the_port_with_the_dead_fish():
    app = at_a_turn("from-the-depths")
    port = app.game.state.figures["depths-omen"]
    (head,) = elements(app, "pins", "head")
    tip = [float(one) for one in head["transform"].partition("(")[2].partition(")")[0].split()]
    assert dist(tip, chart.centre(app.game.box, port)) < chart.HEX_RADIUS
    assert f"The Kraken Next stop, in 2 rounds: {port.title()}" in words(app, "progress")
    assert "in 2 rounds" in words(app, "names")


def test_a_turn_gives_rows_to_the_ports_for_its_goal_and_a_button_to_every_other_hex():
    app = at_a_turn()
    moves = [one for one in app.game.decision.ids if one.startswith("move:")]
    assert len(moves) > 20
    assert len(rows(app)) == driving.MOST_ROWS
    assert rows(app)[0] == "move:adelaide"
    assert "Sail from here: Tasmania, Project X" in words(app, "ways")
    assert sorted(Parsed(page.regions(app)["ways"]).values("data-option")) == sorted(moves)


def test_a_goal_out_of_reach_gets_a_row_for_the_hex_nearest_to_it():
    app = at_a_turn("the-great-chase")
    state, hexes = app.game.state, app.game.box.land.hexes
    state.figures["chase-11"] = "darwin"
    nearest = min(
        hexes[one.target].distance(hexes["darwin"])
        for one in app.game.decision.options
        if one.verb == "move"
    )
    assert "On the way: Darwin" in words(app, "ways")
    assert hexes[rows(app)[0].removeprefix("move:")].distance(hexes["darwin"]) == nearest


def test_the_hex_that_the_guide_points_at_glows_and_has_the_first_row(monkeypatch):
    app = at_a_turn()
    assert not elements(app, "lit", "advised")
    plain = Parsed(page.regions(app)["ways"]).values("data-option")[-1]
    monkeypatch.setattr(guide, "advised", lambda game: plain)
    assert [one["data-for"] for one in elements(app, "lit", "advised")] == [plain]
    assert rows(app)[0] == plain


def after_a_drive():
    """Ada has driven to a quiet hex and made camp, and it is Bo's turn."""
    for seed in range(50):
        game = Game(players=["Ada", "Bo"], seed=seed, quick=True)
        play(game, until=deciding("turn"))
        game.choose("move:adelaide")
        if "camp" in game.decision.ids:
            game.choose("camp")
            play(game, lambda game: game.decision.ids[-1], lambda game: game.decision.seat == 1)
            return app_with(game)
    raise AssertionError("Ada never got there in peace")


def test_anothers_turn_leaves_a_trail_and_marks_until_your_first_action():
    app = after_a_drive()
    (trail,) = elements(app, "tracks", "ink")
    ends = chart.through(app.game.box, ("l10", "adelaide")).removeprefix("M").split()
    points = trail["d"].removeprefix("M").split()
    assert [points[0], points[-1]] == ends
    assert len(elements(app, "pins", "befallen")) == 1
    app.game.choose("camp")
    assert not elements(app, "tracks", "ink") + elements(app, "pins", "befallen")


def test_the_recap_says_where_each_other_knight_went_and_what_it_did():
    app = after_a_drive()
    recap = words(app, "recap")
    assert recap.startswith("Meanwhile Ada ")
    assert "Adelaide" in recap
    assert "camp" in recap
    assert "Bo" not in recap
    app.answer("camp", app.game.step)
    assert words(app, "recap") == ""


def test_a_raid_is_still_told_as_a_raid_after_the_bot_has_played_on():
    game = at_a_turn("emerald-seas", players=2).game
    figures, game.bots = game.state.figures, [0]
    play(game, lambda game: game.decision.ids[-1], lambda game: game.decision.seat == 1)
    figures["emerald-choir"] = figures["emerald-train"]
    for knight in game.state.knights:
        knight.space = "sydney"
    game.choose("end-turn")
    play(game, lambda game: game.decision.ids[-1], lambda game: game.decision.kind == "turn")
    assert game.state.turn.seat == 0
    game.choose("end-turn")
    play(game, lambda game: game.decision.ids[-1], lambda game: game.state.turn.seat == 1)
    assert "The Choir raids the train" in Parsed(drawn(game)["recap"]).text


def test_a_drive_that_was_halted_or_names_no_hex_leaves_no_false_trail():
    app = after_a_drive()
    journal = app.game.journal
    drive = next(one for one in journal if isinstance(one, events.Drove))
    journal.insert(journal.index(drive) + 1, events.Halted(drive.path[1], seat=0))
    (trail,) = elements(app, "tracks", "ink")
    assert trail["d"] == chart.through(app.game.box, drive.path[:2])
    drive.path = ["atlantis"]
    assert not elements(app, "tracks", "ink")
