"""Landmarks, rumours, caches and the objectives' places, on the map and in its lists."""

from tests.support.markup import Parsed, drawn
from tests.support.pages import words
from tests.support.playing import deciding, first_game_to_reach
from tests.support.siege import at_the_table, siege
from wk.model.state import Cache, Item
from wk.model.terms import Resource
from wk.web import page

HINT, SCENE = "They say that it glitters.", "The shaft goes down a long way"


def with_a_rumour(space):
    return at_the_table(siege(change=lambda state: state.rumours.update({"siege-mine": space})))


def row(app, space):
    markup = page.regions(app)["ways"].partition(f'data-option="move:{space}"')[2]
    return markup.partition("</button>")[0]


def label(app, name):
    """The classes of a name on the map."""
    return page.regions(app)["names"].partition(f">{name}<")[0].rpartition('class="')[2]


def rumour_pin(app):
    pins = Parsed(page.regions(app)["pins"]).elements
    (pin,) = (one for _, one in pins if one.get("class") == "pin rumour")
    return pin


def test_a_landmark_is_named_and_is_dimmed_once_told():
    app = at_the_table(siege())
    assert "A story waits here" in row(app, "h7")
    assert label(app, "The Cairn").startswith('place-name minor"')
    told = at_the_table(siege(change=lambda state: state.encounters_met.append("siege-cairn")))
    assert "The Cairn" in row(told, "h7")
    assert "A story waits here" not in row(told, "h7")
    assert label(told, "The Cairn").startswith('place-name minor told-of"')


def test_a_hex_that_the_adventure_names_too_has_one_label():
    game, _ = first_game_to_reach(deciding("turn"), adventure="waltzing-matilda")
    sights = {one.landmark for one in game.box.landmarks.values() if game.table.is_in_play(one)}
    own = set(game.table.adventure.landmarks)
    assert sights & own
    assert len(Parsed(drawn(game)["names"]).values("x")) == len(sights | own)


def test_a_rumour_in_reach_has_its_hint_in_the_drive_list():
    app = with_a_rumour("g6")
    assert HINT in row(app, "g6")
    assert rumour_pin(app)["data-for"] == "move:g6"
    assert "Rumours The Old Mine" in words(app, "progress")


def test_a_rumour_out_of_reach_opens_its_hint_but_not_its_story():
    app = with_a_rumour("perth")
    pin = rumour_pin(app)
    app.command(pin["data-command"], pin["data-argument"])
    assert HINT in words(app, "dialog")
    assert SCENE not in words(app, "dialog")


def test_each_rumour_on_offer_is_shown_where_it_would_lie():
    app = at_the_table(siege("plot:listen"))
    assert app.game.decision.kind == "rumour"
    assert Parsed(page.regions(app)["lit"]).values("data-for") == list(app.game.decision.ids)


def test_the_log_keeps_a_side_trip_only_once_it_is_told():
    app = with_a_rumour("h7")
    app.command("learn.log", "encounter:siege-mine")
    assert "The Old Mine" not in words(app, "dialog")
    app = with_a_rumour("h6")
    app.command("learn.log", "encounter:siege-mine")
    assert f"The Old Mine 1 / 1 Passages read: 1 of 1 {SCENE}" in words(app, "dialog")


def test_the_card_browser_can_list_only_rumours_or_only_landmarks():
    app = at_the_table(siege())
    app.command("learn.cards", "")
    for sort, found in (("rumour", "1 card found"), ("landmark", "0 cards found")):
        app.command("learn.filter", f'{{"query": "glitters", "kind": "{sort}"}}')
        assert found in words(app, "dialog")


def test_a_cache_shows_its_contents():
    cache = Cache(1, [Resource.FUEL] * 2, [Item("knife")])
    app = at_the_table(siege(change=lambda state: state.caches.update(g6=cache)))
    assert "Cache: 2 Fuel and Knife" in row(app, "g6")
    app.command("table.cache", "g6")
    assert "Cache: 2 Fuel and Knife" in words(app, "dialog")
    app.command("table.cache", "nowhere")
    assert words(app, "dialog") == ""


def test_an_objective_names_its_places_if_they_are_few_and_it_has_not():
    app = at_the_table(siege())
    places = words(app, "banner").partition("Man the walls. On the map: ")[2].partition(".")[0]
    assert sorted(places.split(", ")) == ["Highway H6", "Perth"]
    assert "Side goal Send word to Darwin. Side goal Look everywhere." in words(app, "progress")
