"""The title screen and the set-up form."""

import json
import re
from dataclasses import replace
from html import escape

import pytest

from tests.support.pages import Memory, open_app
from tests.support.playing import AWKWARD_NAME
from wk.content import shipped_box
from wk.model.adventures import Setting, SetupOption
from wk.model.terms import Text
from wk.web import page
from wk.web.packs.room import Room as Packs
from wk.web.setup.choices import adventures

FORM = {"adventure": "first-crossing", "players": "2", "difficulty": "hard", "seed": " 12 "}


@pytest.fixture
def app():
    app = open_app(Memory(), seed="77")
    app.command("setup.open", "")
    return app


@pytest.fixture
def with_a_duel(monkeypatch):
    """An adventure for two or three that needs water, with an option that needs three."""
    box, name = shipped_box(), Text("Name", {"pl": "Nazwa"})
    values = Setting("calm", name), Setting("feud", Text("Feud", {"pl": "Waśń"}), fewest_knights=3)
    duel = replace(
        box.adventures["first-crossing"],
        id="duel",
        needs_water=True,
        fewest_knights=2,
        most_knights=3,
        options=(SetupOption("mood", name, values),),
    )
    box = replace(box, adventures=box.adventures | {"duel": duel})
    monkeypatch.setattr(Packs, "chosen_box", lambda self: box)


def send(app, verb, **fields):
    app.command(f"setup.{verb}", json.dumps(FORM | fields))
    return page.regions(app).get("setup")


def test_quick_start_is_first_crossing_for_one_with_the_preset_seed(app):
    app.command("setup.quick", "")
    setup = app.game.state.setup
    assert (setup.adventure, len(setup.players), setup.seed) == ("first-crossing", 1, 77)
    assert app.game.decision.ids == ["continue"]


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_button_on_the_title_and_in_the_menu_leads_somewhere(language):
    for region, opening in [("title", "title"), ("dialog", "menu")]:

        def fresh(opening=opening):
            app = open_app(Memory(), language)
            app.command("setup.quick", "")
            app.command(opening, "")
            return app

        before = page.regions(fresh())
        found = re.findall(r'data-command="(.*?)"(?: data-argument="(.*?)")?', before[region])
        assert len(found) > 10
        for command, argument in found:
            (app := fresh()).command(command, argument)
            assert app.download or page.regions(app) != before, command


def test_the_form_sets_the_game_up_and_is_remembered(app):
    send(app, "start", **{"name-0": AWKWARD_NAME, "name-3": "x", "relaxed": "on"})
    setup = app.game.state.setup
    assert (setup.players, setup.difficulty, setup.seed) == ((AWKWARD_NAME, ""), "hard", 12)
    assert (setup.water, setup.relaxed_undo) == (False, True)
    (later := open_app(app.store.storage)).command("setup.open", "")
    assert f'value="{escape(AWKWARD_NAME)}"' in page.regions(later)["setup"]
    assert "12" not in re.search(r'<input id="seed".*?>', page.regions(later)["setup"])[0]


@pytest.mark.rules("M1")
def test_the_form_says_what_a_difficulty_changes(app):
    chase = {"adventure": "the-great-chase", "players": "2", "difficulty": "very-hard"}
    bag, clock = "7 base tokens and the 3 hard ones.", "Take 1 round off the time left."
    assert f"{bag} {clock}" in send(app, "change", **chase)
    race = send(app, "change", **chase, **{"option:the-great-chase:mode": "race"})
    assert bag in race
    assert clock not in race


def test_seats_are_given_to_the_bot_and_taken_back(app):
    send(app, "change", **{"bot-0": "on"})
    send(app, "start", **{"bot-1": "on", "bot-3": "on"})
    assert open_app(app.store.storage).game.bots == [1]


@pytest.mark.parametrize("seed", ["lucky", "-1", "1.5", "²", "9" * 5000], ids=range(5))
def test_a_bad_seed_is_explained(app, seed):
    send(app, "start", seed=seed)
    assert (app.game, app.screen) == (None, "setup")
    assert "seed must be a whole number" in app.notice.text


@pytest.mark.parametrize("adventure", adventures(shipped_box()), ids=lambda one: one.id)
def test_every_adventure_shows_its_premise_and_starts_for_any_number_asked(app, adventure):
    for players in "1234":
        app.command("setup.open", "")
        form = send(app, "change", adventure=adventure.id, players=players)
        assert escape(adventure.premise.en) in form
        send(app, "start", adventure=adventure.id, players=players)
        assert (app.screen, app.game.state.setup.adventure) == ("table", adventure.id)


def test_the_form_says_what_an_adventure_rules_out_and_never_starts_with_it(app, with_a_duel):
    wishes = {"adventure": "duel", "players": "1", "option:duel:mood": "feud"}
    form = send(app, "change", **wishes)
    assert escape("can't be played without water") in form
    assert "Feud: only with 3–4 knights." in form
    send(app, "start", **wishes)
    setup = app.game.state.setup
    assert (len(setup.players), setup.water, setup.options) == (2, True, ("mood:calm",))
    send(app, "start", **wishes | {"players": "4"})
    assert app.game.state.setup.options == ("mood:feud",)


def test_looking_at_an_adventure_that_needs_water_leaves_the_switch_as_it_was(app, with_a_duel):
    send(app, "change", adventure="duel", water="on")
    assert re.search(r'name="water" checked=""(?! disabled)', send(app, "change"))


@pytest.mark.parametrize(("switch", "seen"), [("on", 1), ("", 0)])
def test_new_stories_are_preferred_only_if_asked(app, monkeypatch, switch, seen):
    cards = list(shipped_box().destination_cards)[:1]
    monkeypatch.setattr(app.room("learn"), "seen_destinations", lambda: cards)
    send(app, "start", unseen=switch)
    assert list(app.game.state.setup.seen) == cards[:seen]


@pytest.mark.parametrize("kept", ["[", "7", '{"players": "9", "difficulty": 3, "adventure": "x"}'])
def test_nonsense_kept_from_last_time_is_ignored(kept):
    app = open_app(Memory({"wk.setup": kept}))
    app.command("setup.open", "")
    assert "First Crossing" in page.regions(app)["setup"]
