"""The captain's log and the card browser."""

import json
import re
from html import escape

import pytest

from tests.support.courier import courier
from tests.support.languages import LANGUAGES
from tests.support.pages import Memory, open_app, words
from wk import Game
from wk.content import shipped_box
from wk.model.box import KINDS
from wk.model.cards import Card
from wk.web import page
from wk.web.learn.captains_log.endings import endings_of


def play(app, until=lambda game: False, seed=1):
    app.play(Game(seed=seed, quick=True))
    while app.game.decision and not until(app.game):
        app.answer(courier(app.game), app.game.step)
    return app.game


def has_landed(game):
    return game.state.revealed


def dialog(app, command, argument=""):
    app.command(command, argument)
    return page.regions(app)["dialog"]


def seen(app):
    return app.room("learn").seen_destinations()


def test_finds_outlast_their_game_and_the_rest_stays_secret():
    storage = Memory()
    game = play(open_app(storage))
    app = open_app(storage)
    app.play(Game(seed=2, quick=True))
    log, box = dialog(app, "learn.log"), game.box

    def is_named(record):
        return f"<span>{escape(record.name.en)}</span>" in log

    cards = {name for name, card in box.destination_cards.items() if is_named(card)}
    assert cards == set(game.state.revealed.values()) == set(seen(app)) != set()
    assert [name for name, one in box.endings.items() if is_named(one)] == [game.state.ending]
    assert "4 cards still to find" in log


def test_only_a_story_that_was_played_can_be_read_again():
    app = open_app(Memory())
    game = play(app, until=lambda game: game.state.claims)
    [(place, claims)] = game.state.claims.items()
    card = game.box.destination_cards[game.state.revealed[place]]
    for command in ("learn.log", "learn.inspect"):
        app.command(command, f"destination-card:{card.id}")
        shown, stories = words(app, "dialog"), game.box.stories
        told = {
            one.id for one in card.choices if " ".join(stories[one.story].text.en.split()) in shown
        }
        assert told == set(claims)


def test_a_new_game_can_prefer_cards_that_the_log_lacks():
    app = open_app(Memory())
    first = play(app, has_landed).state.revealed
    again = Game(seed=1, quick=True, seen=seen(app))
    while not has_landed(again):
        again.choose(courier(again))
    assert again.state.revealed.keys() == first.keys()
    assert again.state.revealed != first


def test_two_tabs_write_one_log():
    storage = Memory()
    tabs = [open_app(storage), open_app(storage)]
    found = {
        card
        for seed, tab in enumerate(tabs)
        for card in play(tab, has_landed, seed).state.revealed.values()
    }
    assert len(found) == 2
    assert set(seen(open_app(storage))) == found


def test_a_log_that_cannot_be_stored_lasts_while_the_page_does():
    storage = Memory()
    storage.full = True
    app = open_app(storage)
    assert list(play(app, has_landed).state.revealed.values()) == seen(app)


@pytest.mark.parametrize("stored", ["{", "7", '[1, {"a": 2}, "destination-card:gone"]'])
def test_a_damaged_log_is_read_as_far_as_it_goes(stored):
    storage = Memory()
    storage.set("wk.found", stored)
    app = open_app(storage)
    assert seen(app) == []
    assert "5 cards still to find" in dialog(app, "learn.log")


def test_a_file_carries_the_log_to_another_browser_and_adds_to_its_own():
    here, there = open_app(Memory()), open_app(Memory())
    play(here, has_landed, seed=0)
    play(there, has_landed, seed=1)
    both = {*seen(here), *seen(there)}
    here.command("learn.export", "")
    there.receive("learn.import", here.download.name, here.download.data)
    assert len(both) == 2
    assert set(seen(there)) == both


@pytest.mark.parametrize(
    "data",
    [b"", b"\xff", b"[" * 10**5, b'{"captains-log": [1]}', b'{"captains-log": []}' + b" " * 10**6],
    ids=["empty", "not text", "too deep", "not ids", "too long"],
)
def test_any_other_file_is_refused_and_changes_nothing(data):
    storage = Memory()
    app = open_app(storage)
    play(app, has_landed)
    before = dict(storage.items)
    app.receive("learn.import", "log.json", data)
    assert "Nothing has changed" in page.regions(app)["dialog"]
    assert storage.items == before


def test_forgetting_is_asked_twice():
    app = open_app(Memory())
    play(app, has_landed)
    assert "learn.forget" not in dialog(app, "learn.log")
    assert "learn.forget" in dialog(app, "learn.log", "forgetting")
    assert seen(app)
    app.command("learn.forget", "")
    assert seen(app) == []


def test_a_search_knows_only_the_stories_in_the_log_as_it_now_stands():
    app = open_app(Memory())
    first, second, *_ = app.box.encounters.values()

    def found_by_their_stories():
        return [
            card.id
            for card in (first, second)
            if f"encounter:{card.id}" in dialog(app, "learn.cards", card.text.en[:100])
        ]

    for card in (first, second):
        app.command("learn.forget", "")
        log = json.dumps({"captains-log": [f"encounter:{card.id}"]})
        app.receive("learn.import", "log.json", log.encode())
        assert found_by_their_stories() == [card.id]


def test_each_ending_belongs_to_one_adventure_or_campaign():
    box = shipped_box()
    listed = [ending for name in box.adventures | box.campaigns for ending in endings_of(box, name)]
    assert sorted(listed) == sorted(box.endings)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_card_browser_shows_every_card_of_every_kind(language):
    app = open_app(Memory(), language)
    app.command("learn.cards", "")
    for kind in KINDS:
        cards = [one for one in app.box.shelf(kind).values() if isinstance(one, Card)]
        if not cards or kind == "adventure":
            continue
        shown = dialog(app, "learn.filter", json.dumps({"query": "", "kind": kind}))
        assert f'value="{kind}"' in shown
        while "learn.more" in shown:
            shown = dialog(app, "learn.more")
        assert [
            card.id for card in cards if escape(card.name.by_language[language]) not in shown
        ] == []


def test_cards_are_found_without_accents_and_by_name_first():
    shown = dialog(open_app(Memory(), "pl"), "learn.cards", "zolw")
    assert "Żółwiowa tarcza" in re.search(r"<article.*?</article>", shown)[0]


@pytest.mark.parametrize("card", ["gear:nothing", "nothing:knife", ""])
def test_a_card_that_the_game_lacks_is_said_to_be_missing(card):
    assert "no such card" in dialog(open_app(Memory()), "learn.inspect", card)
