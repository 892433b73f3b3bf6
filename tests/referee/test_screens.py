"""The referee's screens and tools, with no browser."""

import json
import re
from html import escape, unescape
from typing import get_args

import pytest

from tests.support.pages import Memory, act_on, binned, open_app, shared_link
from tests.support.playing import at_random
from tests.support.refereeing import PRINTED, play, seated, wander
from wk import saves
from wk.content import shipped_box
from wk.model.effects import Say
from wk.model.terms import Difficulty, Hazard
from wk.model.walk import walk
from wk.referee import Values
from wk.referee.decisions import OwnDecision
from wk.saves import links
from wk.text.voice import Voice
from wk.web import page
from wk.web.parts.markup import join
from wk.web.referee import encounters, stage
from wk.web.referee.view import RefereeView

RAFT = {"entry": "ship raft", "weight": "light", "hull": 9, "cost": 1, "speed": -1}
RAFT_FORM = json.dumps(RAFT | {"aquatic_tokens": 0})
NO_WORDS = "Something happened that this version can't describe."


def shown(app, *regions):
    drawn = page.regions(app)
    return "".join(drawn[name] for name in regions or drawn)


def refereeing(storage, name="", quay="raft"):
    app = open_app(storage)
    app.command("referee.open", "")
    seat = {"name-0": name, "vehicle-0": "light", "space-0": "melbourne"}
    form = {"knights": "1", "difficulty": "normal", "water": "yes", **seat}
    app.command("referee.start", json.dumps(form))
    return tap(app, f"enter:{quay} continue")


def tap(app, options):
    for option in options.split():
        assert f'data-option="{option}"' in shown(app)
        app.answer(option, app.game.step)
    return app


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_option_has_a_button_and_every_event_has_words(language):
    kinds = set()
    for seed in range(3, 7):
        for game in wander(seed + 4 * (language == "pl"), 150):
            voice = Voice(game.box, language)
            html = join(stage.regions(RefereeView(game, voice)).values())
            assert set(re.findall('data-option="([^"]+)"', html)) == set(game.decision.ids)
            assert voice._(NO_WORDS) not in unescape(html)
            assert not re.search('data-argument="L[0-9]', html), "a land rule is cited"
            kinds.add(game.decision.kind)
    assert kinds >= {"ship", "read", *(one.kind for one in get_args(OwnDecision))}


@pytest.mark.parametrize(
    ("command", "argument", "told"),
    [
        ("learn.rules", "V10", "V10"),
        ("learn.cards", "", "Cards"),
        ("learn.log", "", "First Crossing"),
        ("games.open", "", "Sea referee"),
        ("share.open", "", "link"),
        ("menu", "", "Share this game"),
        ("title", "", "Sea referee"),
        ("setup.open", "", "First Crossing"),
        ("referee.encounter", "sea", "Another encounter"),
    ],
)
def test_the_rest_of_the_page_opens_from_a_refereed_game(command, argument, told):
    app = refereeing(Memory())
    app.command(command, argument)
    assert told in (shown(app, "dialog") or shown(app))


def test_values_entered_in_a_stale_tab_lose_none_of_the_other_tabs_answers():
    storage = Memory()
    stale = refereeing(storage)
    tap(open_app(storage), "market market")
    stale.command("referee.save", RAFT_FORM)
    game = open_app(storage).game
    assert (game.state.knights[0].water, game.box.ships["raft"].hull) == (6, 9)


def test_a_name_shows_as_typed():
    name = '<b>"Żółć" {0} %s / 🦘'
    app = tap(refereeing(Memory(), name), "correct:knight:0 set:water:3 done")
    app.command("referee.log", "")
    assert f"Corrected by hand: {escape(name)}." in shown(app, "dialog")
    assert name not in shown(app)


def test_entered_values_are_kept_for_later_games_and_lose_the_stand_in_mark():
    def offer(app):
        return re.search('data-option="ship:raft".*?</button>', shown(app))[0]

    storage = Memory()
    app = tap(refereeing(storage), "voyage:tasmania")
    assert "stand-in" in offer(app)
    app.command("referee.save", RAFT_FORM)
    for each in (app, open_app(storage), tap(refereeing(storage), "voyage:tasmania")):
        assert "stand-in" not in offer(each)
        assert "Hull: 9/9" in offer(each)
    app = open_app(storage)
    app.command("referee.forget", "ship raft")
    assert "stand-in" in offer(app)


def test_the_forms_lead_through_every_entry_once():
    app, met = open_app(Memory()), []
    app.command("referee.values", "")
    app.command("referee.edit", "die")
    while app.dialog[0] == "referee.edit":
        met.append(app.dialog[1])
        selects = re.findall('<select name="(.+?)">(.*?)</select>', shown(app, "dialog"))
        form = {name: re.search('value="([^"]+)" selected', html)[1] for name, html in selects}
        app.command("referee.save", json.dumps({"entry": met[-1], **form}))
    assert len(set(met)) == len(met) == 1 + 11 + 18  # the die, ten ships and the Cutter, the routes
    assert "All entered" in shown(app, "dialog")
    assert "stand-in" not in shown(app, "dialog")


def test_a_route_that_we_lack_can_be_added_and_sailed():
    app = refereeing(Memory())
    symbols = dict.fromkeys(Hazard, 0) | {Hazard.HINDRANCE: 2}
    app.command(
        "referee.save", json.dumps({"entry": "route", "ends": "melbourne perth", **symbols})
    )
    assert tap(app, "voyage:perth ship:raft done").game.scene.voyage.hindrances == 2


def test_exported_values_can_be_read_on_another_device():
    app, other = open_app(Memory()), open_app(Memory())
    app.command("referee.save", RAFT_FORM)
    app.command("referee.strike", "route adelaide perth")
    app.command("referee.export", "")
    other.receive("referee.import", app.download.name, app.download.data)
    lines = ("route adelaide perth none", "ship raft light 9 1 -1 0")
    assert other.room("referee").values.lines == lines


def test_bad_values_are_refused_and_lose_nothing():
    storage = Memory()
    storage.set("wk.referee.values", json.dumps([7, "ship raft", "route perth darwin water"]))
    app = open_app(storage)
    app.command("referee.save", RAFT_FORM.replace("9", "99"))
    assert "hull '99'" in unescape(shown(app))
    assert app.room("referee").values == Values.read(["route perth darwin water"])


def test_values_that_cant_be_stored_still_serve_and_say_so():
    storage = Memory()
    app, storage.full = open_app(storage), True
    app.command("referee.save", RAFT_FORM)
    assert "Export them" in shown(app)
    assert app.room("referee").values.ships["raft"].hull == 9


def test_a_game_from_another_device_brings_its_values_and_leaves_this_ones_alone():
    app = open_app(Memory())
    app.play(seated("light sydney"))
    app.command("referee.values", "")
    assert f"Entered: {len(PRINTED.lines)} of" in shown(app, "dialog")
    assert not app.room("referee").values


@pytest.mark.rules("W2")
def test_values_entered_in_the_lobby_leave_the_table_in_progress_until_asked():
    app = refereeing(Memory())
    app.command("referee.open", "")
    app.command("referee.save", RAFT_FORM)
    assert not app.game.values
    assert "table in progress has its own values" in app.notice.text
    act_on(app, "Use them at the table")
    assert app.game.values.ships["raft"].hull == 9


def test_the_lobby_counts_the_values_that_a_link_brought():
    app = open_app(Memory())
    app.command("share.link", links.game_link(seated("light sydney")))
    assert "now kept here: 10" in app.notice.text
    app.command("referee.open", "")
    assert "Entered: 10 of" in shown(app)


@pytest.mark.parametrize("taps", [1, 2, 7])
def test_a_table_passed_back_and_forth_keeps_one_whole_log(taps):
    here, there = refereeing(Memory()), open_app(Memory())
    first, player = shared_link(here), at_random(taps)
    for _ in range(6):
        for _ in range(taps):
            here.answer(player(here.game), here.game.step)
        log = saves.whole_journal(here.game)
        for link in (shared_link(here), first):
            there.command("share.link", link)
            assert saves.whole_journal(there.game) == log
        here, there = there, here


def test_a_value_entered_at_one_of_two_devices_is_no_stray_move_and_is_offered_at_both():
    ada, bo = refereeing(Memory()), open_app(Memory())
    bo.command("share.link", link := shared_link(ada))
    bo.command("referee.save", RAFT_FORM)
    bo.command("share.link", link)
    assert (bo.game.values.ships["raft"].hull, binned(bo)) == (9, [])
    ada.command("share.link", shared_link(bo))
    assert "other printed values than your table has" in ada.notice.text
    bo.command("share.link", shared_link(tap(ada, "voyage:tasmania")))
    assert (bo.game.step, binned(ada), binned(bo)) == (ada.game.step, [], [])
    act_on(bo, "Use them at the table")
    assert bo.game.values.ships["raft"].hull == 9


def test_severe_dehydration_shows_its_own_threat_token_and_not_the_sea_cards():
    def tokens(answers):
        play(game, answers)
        html = join(stage.regions(RefereeView(game, Voice(game.box, "en"))).values())
        return game.decision.printed, html.count("Red side in a fight")

    game = play(seated("light melbourne"), "voyage:tasmania ship:trawler done enter:threat")
    assert tokens("enter:base continue") == ("sea-card", 1)
    assert tokens("dehydrate continue") == ("severe", 0)
    assert tokens("threat enter:base") == ("severe", 1)


@pytest.mark.rules("P5", "P6")
def test_a_destinations_choices_say_why_they_are_barred():
    def after(answers):
        play(game, answers)
        return join(stage.regions(RefereeView(game, Voice(game.box, "en"))).values())

    game = seated("light tasmania", "light tasmania", quay="raft trawler")
    html = after("correct:destination:tasmania set:revealed:yes done claim:2 done")
    assert html.count("You have made your choice here") == 1
    html = after("end-turn")
    assert re.findall('data-option="(claim:.)"', html) == ["claim:1", "claim:3"]
    assert "<b>Choice 2</b><small>Already claimed</small>" in html


def test_water_that_takes_another_slot_is_pointed_out():
    app = refereeing(Memory())
    assert "another cargo slot" in shown(tap(app, "find-water"))  # the third
    assert "another cargo slot" not in shown(tap(app, "find-water"))


@pytest.mark.rules("V11", "M2")
def test_the_sea_card_step_tells_what_counts():
    game = seated("light sydney", "light perth", quay="raft trawler", difficulty=Difficulty.HARD)
    play(game, "market voyage:new-zealand ship:trawler done enter:hindrance enter:threat")
    play(game, "enter:hard-2 continue")
    html = join(stage.regions(RefereeView(game, Voice(game.box, "en"))).values())
    text = re.sub("<[^>]+>", "", html)
    for told in ("2Hindrances", "1Aquatic tokens", "Discard 2 water", "made by: Knight 2"):
        assert told in text


@pytest.mark.rules("D1", "D2")
def test_the_dice_work_with_no_game():
    app, faces = open_app(Memory()), {f"face-{n}": "threat" for n in range(1, 9)}
    app.command("referee.save", json.dumps({"entry": "die"} | faces))
    for order in ["add sea"] * 25 + ["reroll 99", "add purple"]:
        app.command("referee.dice", order)
    assert "Threat ×20" in shown(app, "dialog")
    assert len({face for _, face in app.room("referee").tray.dice}) > 5
    app.command("referee.dice", "clear")
    app.command("referee.dice", "add blue")
    assert re.search("Successes: [012], botches: 0", shown(app, "dialog"))
    assert app.game is None


@pytest.mark.rules("M6")
@pytest.mark.parametrize("place", encounters.PLACES)
def test_the_generator_meets_each_fitting_scene_before_any_comes_twice(place):
    app = open_app(Memory())
    fitting, met = encounters.fitting(app.voice, place), []
    for _ in range(len(fitting) + 1):
        app.command("referee.encounter", place)
        met.append(re.search('id="referee-([^"]+)"', shown(app, "dialog"))[1])
    assert len(fitting) >= 6
    assert sorted(met[:-1]) == sorted(fitting)


@pytest.mark.parametrize("language", ["en", "pl"])
def test_a_scene_unfolds_to_all_of_its_text(language):
    voice = Voice(shipped_box(), language)
    for encounter in voice.box.encounters.values():
        html = join(encounters.scene(voice, encounter))
        for said in walk(encounter, Say):
            assert escape(voice.text(said.say)) in html
