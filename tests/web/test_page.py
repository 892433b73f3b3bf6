"""The table as markup, under CPython."""

import pytest

from tests.support.courier import courier
from tests.support.languages import LANGUAGES
from tests.support.markup import Parsed, drawn
from tests.support.pages import app_with
from tests.support.playing import AWKWARD_NAME, at_random, deciding, first_game_to_reach, play
from wk import Game
from wk.content import shipped_box
from wk.model.board import Route
from wk.text.voice import Voice
from wk.web import page
from wk.web.parts.icons import pips
from wk.web.parts.markup import h
from wk.web.table.map import atlas, chart
from wk.web.table.stage import stage
from wk.web.table.view import Position, View

STAGE = ("who", *stage.VISTA, *stage.TALE, *stage.ANSWERS, "foot")
LONGEST_WATCH = 80


def games():
    yield from (("first-crossing", seed) for seed in range(4))
    yield from ((name, 1) for name in shipped_box().adventures if name != "first-crossing")


@pytest.mark.parametrize(("adventure", "seed"), list(games()))
def test_every_decision_shows_its_options_and_what_is_barred(adventure, seed):
    language = LANGUAGES[(seed + len(adventure)) % 2]
    app = app_with(Game(adventure, players=seed + 1, seed=seed, water=seed != 3), language)
    game, stray = app.game, at_random(seed)
    slots = Parsed(page.regions(app)["app"]).values("id")
    while game.decision and game.step < LONGEST_WATCH:
        regions, decision = page.regions(app), game.decision
        assert set(regions) - {"app"} <= set(slots)
        shown = Parsed("".join(regions[name] for name in STAGE))
        assert sorted(shown.values("data-option")) == sorted(decision.ids)
        assert set(Parsed(regions["lit"]).values("data-for")) <= set(decision.ids)
        assert {one.rule for one in decision.barred} <= set(shown.values("data-argument"))
        words = shown.text + Parsed(regions["announcer"] + regions["sheets"]).text
        assert app.voice._("Something happened that this version can't describe.") not in words
        assert not {"{", "}"} & set(words)
        wanders = adventure != "first-crossing" or game.step % 3 == 0
        game.choose(stray(game) if wanders else courier(game))


def test_text_and_attributes_are_escaped():
    assert h("p.a", "<i>&", title='"') == '<p class="a" title="&quot;">&lt;i&gt;&amp;</p>'


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_name_is_shown_as_typed_in_the_page_the_board_and_the_log(language):
    game, _ = first_game_to_reach(deciding("turn"), players=[AWKWARD_NAME, "Bo"])
    regions = drawn(game, language)
    for name in ("who", "sheets", "pawns", "log", "announcer"):
        assert AWKWARD_NAME in Parsed(regions[name]).text
        assert '<b>"' not in regions[name]


def test_a_bare_state_gives_every_hex_route_destination_ship_and_knight():
    game, _ = first_game_to_reach(deciding("turn"), players=3)
    layers = atlas.layers(Position(Voice(game.box, "en"), game.state))
    still = Parsed("".join(layers.values()))
    styles = still.values("class")
    assert sum(style.startswith("terrain") for style in styles) == len(game.box.land.hexes)
    assert styles.count("plate") == 18
    assert styles.count("place-name town") == 6 + 6
    assert styles.count("ship") == 3 + 1
    assert sum(style.startswith("pin pawn ") for style in styles) == 3
    assert not still.values("data-for")


def journey(game):
    pawns = atlas.layers(View(game, Voice(game.box, "en")))["pawns"]
    (points,) = Parsed(pawns).values("data-journey")
    return points.split()


def middles(game, *spaces):
    return chart.line([chart.centre(game.box, space) for space in spaces]).split()


def test_a_pawn_drives_through_each_hex_of_its_path():
    game, _ = first_game_to_reach(deciding("turn"))
    start = game.state.knights[0].space
    far = (one for one in game.decision.options if one.verb == "move" and len(one.ways) == 1)
    move = max(far, key=lambda option: len(option.ways[0].hexes))
    game.choose(move)
    assert journey(game) == middles(game, start, *move.ways[0].hexes[:-1])
    assert len(journey(game)) > 1


def test_a_ship_leaves_its_port_and_later_comes_in_to_the_other():
    for seed in range(20):
        game = Game(seed=seed, quick=True)
        play(game, until=lambda game: game.scene.voyage)
        (knight,), home = game.state.knights, game.scene.voyage.home
        bound_for, outward = knight.bound_for, journey(game)
        play(game, until=lambda game: game.state.knights[0].space or game.state.knights[0].is_lost)
        if game.state.knights[0].space:
            break
    assert [outward[0], journey(game)[-1]] == middles(game, home, bound_for)
    assert outward[-1] == journey(game)[0]


def test_a_log_line_links_to_its_rule_and_follows_an_undo():
    game, _ = first_game_to_reach(deciding("ship"))
    app = app_with(game)
    before = Parsed(page.regions(app)["log"]).text
    app.command("by-hand", app.game.decision.ids[0])
    assert Parsed(page.regions(app)["log"]).values("data-argument").count("V3") == 1
    app.command("undo", "")
    assert Parsed(page.regions(app)["log"]).text == before


def test_no_plaque_of_a_printed_route_covers_the_middle_of_a_hex():
    box = shipped_box()
    middles = [chart.centre(box, space) for space in box.land.hexes]
    for route in box.routes.values():
        x, y = chart.label_point(box, route)
        half_width = 14 * len(route.symbols) + 7
        assert not any(abs(x - a) < half_width and abs(y - b) < 17 for a, b in middles), route.id


def test_a_new_ports_route_stays_on_the_board():
    box = shipped_box()
    for space in (one.id for one in box.land.hexes.values() if one.is_coast and not one.name):
        x, y = chart.label_point(box, Route("new", (space, "sydney"), ()))
        assert 0 < x < chart.WIDTH
        assert 0 < y < chart.HEIGHT


def test_a_track_too_long_for_boxes_is_shown_as_a_number():
    assert pips(30, ("wound", 4), name="Health").count("<i") == 30
    longer = pips(31, ("wound", 4), name="Health")
    assert "<i" not in longer
    assert ">27/31<" in longer
