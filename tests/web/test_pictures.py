"""Which picture is shown, when content names all of it, some of it or none."""

import pytest

from tests.packs.samples import faults, only_sea_card, read
from tests.support.playing import first_game_to_reach
from wk import Game
from wk.content import shipped_box
from wk.model.scene import Voyage
from wk.model.scenery import Picture
from wk.packs.reading import with_packs
from wk.web.scenes import casting, compose, settings

CHOICE = "choose: [{id: stay, label: Stay}, {id: go, label: Go}]"
ENEMY = "type: human, health: 9, attack: melee, dice: [white]"


def shown(game):
    return settings.now(game, game.state.knights[0])


def at_the_sea_card(keys, more=""):
    box = with_packs([read(only_sea_card(f"{{id: mine, name: Mine, {keys}}}") + more)])
    return first_game_to_reach(lambda game: game.scene.card == ("sea", "mine"), box=box)[0]


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ([], ("quay", "rain", ("fisher",))),
        (["night"], ("quay", "night", ("fisher",))),
        (["dog", "child"], ("quay", "rain", ("dog", "child"))),
        (["desert"], ("desert", "rain", ())),
        (["bar"], ("bar", "lamplight", ())),
        (["dog", "alarm", "bar"], ("bar", "alarm", ("dog",))),
    ],
)
def test_a_scene_changes_only_what_it_names_but_a_backdrop_clears_the_stage(parts, expected):
    assert Picture("quay", "rain", ("fisher",)).showing(parts) == expected


def test_an_indoor_light_does_not_follow_a_story_out_of_doors():
    assert Picture("bar", "lamplight").showing(["desert"]).sky == "day"


@pytest.mark.parametrize(
    ("space", "backdrop"),
    [
        ("sydney", "sydney"),
        ("i9", "highway"),
        ("h7", "billboard"),
        ("e8", "desert"),
        ("f8", "dunes"),
        ("b11", "coast"),
        ("g7", "uluru"),
        ("i8", "highway"),
        ("project-x", "project-x"),
    ],
)
def test_a_place_has_its_own_backdrop_or_its_landmarks_or_its_terrains(space, backdrop):
    assert settings.at(Game(quick=True).table, space).backdrop == backdrop


def test_project_x_looks_like_the_site_that_was_found_there():
    table = Game(quick=True).table
    table.state.revealed["project-x"] = "control-group"
    assert settings.at(table, "project-x") == ("suburb", "day", ())


@pytest.mark.parametrize(
    ("route", "dice", "expected"),
    [
        ("sydney-melbourne", {}, ("open-sea", "dusk")),
        ("cairns-sydney", {}, ("slick", "dusk")),
        ("perth-darwin", {}, ("reef", "fallout")),
        ("sydney-melbourne", {"rolled_water": 1}, ("doldrums", "glare")),
        ("sydney-melbourne", {"hindrances": 1}, ("open-sea", "rain")),
        ("sydney-melbourne", {"hindrances": 2}, ("high-seas", "storm")),
    ],
)
def test_the_weather_follows_the_route_and_the_dice(route, dice, expected):
    table, box = Game(quick=True).table, shipped_box()
    table.state.round = 1
    voyage = Voyage(box.routes[route], "sydney", box.numbers.cutter, **dice)
    assert settings.at_sea(table, voyage)[:2] == expected


def test_a_card_that_names_nothing_happens_in_the_weather_of_its_voyage():
    game = at_the_sea_card(f"event: [{{{CHOICE}}}]")
    assert shown(game) == settings.at_sea(game.table, game.scene.voyage)


def test_a_story_takes_from_its_card_what_it_leaves_out():
    story = f"story: [{{id: tale, text: Once., scene: [night], do: [{{{CHOICE}}}]}}]"
    game = at_the_sea_card("scene: [Oil Rig, fog, buoy], event: [story: tale]", story)
    assert shown(game) == ("oil-rig", "night", ("buoy",))


@pytest.mark.parametrize(
    ("keys", "backdrop"),
    [
        (f"scene: [reef, fisher], event: [{{{CHOICE}}}]", "deck"),
        (f"scene: reef, enemy: {{{ENEMY}, figure: brute}}", "deck"),
        (f"scene: reef, enemy: {{{ENEMY}}}", "reef"),
    ],
)
def test_whoever_cannot_float_is_met_on_deck(keys, backdrop):
    assert shown(at_the_sea_card(keys)).backdrop == backdrop


def test_an_ending_has_the_last_word():
    game = Game(quick=True)
    game.state.ending = "no-word"
    assert shown(game) == ("mine", "dusk", ("child",))


def test_a_packs_ship_is_played_by_the_figure_that_it_names_or_by_one_of_its_class():
    ship = "name: Tub, weight: heavy, hull: 3, cost: 1, speed: 0"
    box = with_packs([read(f"ship: [{{id: a, {ship}}}, {{id: b, figure: junk, {ship}}}]")])
    assert [casting.figure_of(box.ships[one]) for one in "ab"] == ["ship-ferry", "junk"]


def test_only_the_picture_is_hidden_from_a_screen_reader():
    markup = compose.scene(Picture("quay", "dusk"), over="<b>")
    assert markup.count("aria-hidden") == 1
    assert markup.endswith("</div>&lt;b&gt;</div>")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("scene: [sidney]", "unknown part of a scene 'sidney'; did you mean 'sydney'?"),
        ("scene: [quay, bar]", "a scene has at most 1 backdrop, and this one names quay, bar"),
        ("scene: [fog, dusk]", "a scene has at most 1 sky, and this one names fog, dusk"),
        ("scene: [dog, dog, dog, emu]", "a scene has at most 3 figures"),
        ("scene: quay, dusk", "a list needs brackets"),
        ("figure: sharc", "unknown figure 'sharc'; did you mean 'shark'?"),
        ("figure: quay", "unknown figure 'quay'"),
    ],
)
def test_a_faulty_scene_is_refused_at_its_line(keys, cause):
    ship = "\n    ".join([keys, "id: a", "name: A", "weight: light", "hull: 3", "cost: 1"])
    ((line, said),) = faults(f"ship:\n  - {ship}\n    speed: 0\n")
    assert line == 2
    assert said.startswith(cause)
