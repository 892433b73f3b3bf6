"""The page as markup, under CPython."""

import json
from html.parser import HTMLParser

import pytest

from tests.support.courier import courier
from tests.support.pages import Memory, app_with, open_app
from tests.support.playing import AWKWARD_NAME, at_random, deciding, first_game_to_reach
from wk import Game
from wk.content import shipped_box
from wk.model.board import Route
from wk.model.terms import LANGUAGES
from wk.web import page
from wk.web.parts.markup import h
from wk.web.table import chart


class Parsed(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data + "\n"

    def values(self, attribute):
        return [attrs[attribute] for _, attrs in self.elements if attribute in attrs]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seed", range(6))
def test_every_decision_shows_its_options_and_every_event_is_told(language, seed):
    game = Game(players=seed % 4 + 1, seed=seed, water=seed != 5)
    app, stray = app_with(game, language), at_random(seed)
    game = app.game
    while True:
        regions = page.regions(app)
        shown = Parsed(regions["stage"] + regions["pieces"])
        assert set(shown.values("data-option")) == set(game.decision.ids if game.decision else ())
        words = Parsed(regions["stage"] + regions["log"] + regions["sheets"]).text
        assert app.voice._("Something happened that this version can't describe.") not in words
        assert not {"{", "}"} & set(words)
        if not game.decision:
            break
        game.choose(stray(game) if game.step % 3 == 0 else courier(game))
    assert page.body_data(app)["outcome"] == game.outcome


def test_text_and_attributes_are_escaped():
    assert h("p.a", "<i>&", title='"') == '<p class="a" title="&quot;">&lt;i&gt;&amp;</p>'


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_name_is_shown_as_typed_in_the_page_the_board_and_the_log(language):
    game, _ = first_game_to_reach(deciding("turn"), players=[AWKWARD_NAME, "Bo"])
    regions = page.regions(app_with(game, language))
    for name in ("stage", "sheets", "pieces", "log"):
        assert AWKWARD_NAME in Parsed(regions[name]).text
        assert '<b>"' not in regions[name]


def test_the_board_has_every_hex_route_destination_and_ship_at_the_quay():
    game, _ = first_game_to_reach(deciding("turn"), players=3)
    regions = page.regions(app_with(game))
    styles = Parsed(regions["printed"] + regions["pieces"]).values("class")
    assert sum(style.startswith("terrain") for style in styles) == len(game.box.land.hexes)
    assert styles.count("plaque") == 18
    assert styles.count("place-name overseas") == 6
    assert styles.count("ship") == 3 + 1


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
        assert 0 < y < chart.QUAY_TOP


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_card_browser_shows_every_card(language):
    app = open_app(Memory(), language)
    app.command("cards", "")
    app.gallery.shown = 10_000
    shown = Parsed(page.regions(app)["dialog"])
    box = app.voice.box
    for kind in ("sea", "gear", "special", "destination-card", "encounter", "ship", "knight"):
        assert all(card.name.get(language) in shown.text for card in box.shelf(kind).values())


def found(app, query, kind=""):
    app.command("search", json.dumps({"query": query, "kind": kind}))
    return [card.id for card in app.gallery.matches(app.voice, app.met)]


def test_cards_are_found_by_name_or_rules_whatever_the_case_or_accents():
    assert found(open_app(Memory()), "SPYGLASS")[0] == "spyglass"
    assert "container-ship" in found(open_app(Memory()), "prevent breach", "ship")
    assert found(open_app(Memory(), "pl"), "zolwiowa") == ["turtle-shield"]
    assert found(open_app(Memory()), "<script>") == []


def test_a_story_is_hidden_until_it_is_met_and_then_in_later_games_too():
    game, _ = first_game_to_reach(
        lambda game: any(one.verb == "claim" for one in game.decision.options)
    )
    claim = next(option for option in game.decision.options if option.verb == "claim")
    card = game.box.destination_cards[game.state.revealed[game.state.knights[0].space]]
    others = [choice.story for choice in card.choices if choice is not claim.subject]
    glance, claimed, *unclaimed = (
        game.box.stories[story].text.en for story in (card.glance, claim.subject.story, *others)
    )

    def browse(app):
        app.command("inspect", f"destination-card:{card.id}")
        return Parsed(page.regions(app)["dialog"]).text

    stranger = open_app(Memory())
    assert glance not in browse(stranger)
    assert card.id not in found(stranger, glance)

    storage = Memory()
    app_with(game, storage=storage).answer(claim.id, game.step)
    later = open_app(storage)
    later.command("quick", "")
    assert glance in browse(later)
    assert claimed in browse(later)
    assert not any(story in browse(later) for story in unclaimed)
    assert card.id in found(later, glance)
