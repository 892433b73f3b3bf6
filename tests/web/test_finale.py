"""A finale on the page: the board, the stations' list and what the blows did."""

import pytest

from tests.support.languages import LANGUAGES
from tests.support.markup import Parsed
from tests.support.pages import app_with, words
from tests.support.playing import at_random, play
from tests.support.siege import at_the_table, siege, under_fire
from wk import Game
from wk.content import shipped_box
from wk.session import Player
from wk.web import page
from wk.web.finale.tokens import in_short
from wk.web.table.stage import stage

BLOWS_LAND = "end-turn", "end-turn"


def station(app, name):
    """The markup of one station of the board."""
    board = page.regions(app)["finale"]
    return board.partition(f'data-station="{name}"')[2].partition('<div class="station')[0]


def test_the_board_takes_the_maps_place_only_for_a_knight_who_is_in_the_finale():
    app = at_the_table(siege())
    assert (words(app, "finale"), page.body_data(app)["finale"]) == ("", None)
    app.answer("plot:man", app.game.step)
    assert words(app, "finale").startswith("The Fort Rout 0/6 Fire 0/9")
    assert page.body_data(app)["finale"] == "fort"
    app.answer("end-turn", app.game.step)
    assert (words(app, "finale"), page.body_data(app)["finale"]) == ("", None)
    assert "The Fort In the finale:" in words(app, "progress")


def test_a_newcomer_is_told_how_it_works_and_that_no_blow_is_coming_yet():
    app = at_the_table(siege("plot:man"))
    assert "Rout them before the time is up." in words(app, "card")
    assert "No blows until the next round." in words(app, "foot")
    app.answer("plot:charge", app.game.step)
    assert words(app, "card") == ""


def test_a_station_that_does_not_exist_yet_is_not_named():
    app = at_the_table(under_fire())
    assert Parsed(page.regions(app)["finale"]).values("data-station") == ["gate", "tower", "well"]
    assert "Cellar" not in words(app, "finale") + words(app, "choices")


def test_a_blow_is_shown_at_its_station_with_both_outcomes_as_things_stand():
    app = at_the_table(under_fire())
    assert {"Ram", "Out of action", "2 wounds"} <= set(
        Parsed(station(app, "gate")).text.split("\n")
    )
    assert "Fire +1" in station(app, "tower")
    assert "Ram If nobody is here: This station is put out of action." in words(app, "choices")
    assert "Whoever stands here: Suffer 2 wounds." in words(app, "choices")
    later = at_the_table(under_fire(*BLOWS_LAND, "continue"))
    assert "Fire +3" in station(later, "tower")


def test_the_foot_names_the_blows_that_nobody_guards():
    app = at_the_table(under_fire())
    assert "Unguarded: Gate, Tower." in words(app, "foot")
    app.answer("guard:tower", app.game.step)
    assert "Unguarded: Gate." in words(app, "foot")
    assert "seat-0" in station(app, "tower")
    app.answer("plot:charge", app.game.step)
    assert "Nothing needs a guard now." in words(app, "foot")


def test_once_the_blows_land_each_is_shown_with_what_it_did():
    app = at_the_table(under_fire("end-turn", "guard:tower"))
    guard = app.voice.text(app.game.box.knights[app.game.state.knights[1].sheet].name)
    assert "Ram · Gate Nobody was there. Out of action until restored: Gate." in words(
        app, "choices"
    )
    assert f"Torch · Tower {guard} takes the blow. {guard} takes 1 wound." in words(app, "choices")
    assert "Landed" in station(app, "gate")
    assert "Taken" in station(app, "tower")
    app.answer("continue", app.game.step)
    assert Parsed(station(app, "gate")).values("data-for") == ["restore:gate"]
    assert "Out of action" in station(app, "gate")


def test_the_landed_blows_wait_for_a_person_even_if_the_first_seat_is_the_bots():
    app = at_the_table(under_fire(*BLOWS_LAND))
    app.command("bot.seat", "0")
    assert (app.game.decision.seat, app.session.waits_for) == (0, Player.PERSON)
    app.command("bot.seat", "1")
    assert app.session.waits_for is Player.BOT


def test_a_blow_to_head_off_is_picked_on_the_board_or_in_the_list():
    regions = page.regions(at_the_table(under_fire("plot:douse")))
    wanted = ["parry:gate", "parry:tower"]
    assert Parsed(regions["finale"]).values("data-for") == wanted
    assert Parsed(regions["choices"]).values("data-option") == wanted


def test_a_stations_test_is_rolled_under_the_name_of_its_action():
    assert words(at_the_table(under_fire("plot:shoot")), "card").startswith("Shoot The Fort")


def test_the_replay_shows_the_board_with_nothing_to_press():
    app = at_the_table(under_fire(*BLOWS_LAND, "continue"))
    app.command("replay.open", "")
    boards = []
    for _ in range(12):
        boards.append(page.regions(app)["replay-finale"])
        app.command("replay.next", "")
    assert boards[0] == ""
    assert any("Landed" in one for one in boards)
    assert "Out of action" in boards[-1]
    assert not Parsed("".join(boards)).values("data-for")


def test_a_finales_card_lists_its_stations_and_blows_in_the_browser_and_the_packs_preview():
    app = at_the_table(siege())
    for command in (
        ("learn.inspect", "finale:fort"),
        ("packs.preview", app.game.box.packs[0].digest),
    ):
        app.command(*command)
        assert "Stations Gate Charge" in words(app, "dialog")
        assert "Blows Ram" in words(app, "dialog")


def check_some_rounds(app, seed):
    game, stray = app.game, at_random(seed)
    for _ in range(40):
        regions = page.regions(app)
        shown = Parsed("".join(regions[name] for name in (*stage.ANSWERS, "foot")))
        assert sorted(shown.values("data-option")) == sorted(game.decision.ids)
        assert {one.rule for one in game.decision.barred} <= set(shown.values("data-argument"))
        assert set(Parsed(regions["finale"]).values("data-for")) <= set(game.decision.ids)
        game.choose(stray(game))
        if not game.decision:
            return


@pytest.mark.parametrize("seed", range(2))
def test_each_option_has_one_button_whatever_happens_in_a_finale(seed):
    check_some_rounds(at_the_table(under_fire(seed=seed), LANGUAGES[seed]), seed)


@pytest.mark.parametrize("finale", shipped_box().finales.values(), ids=lambda one: one.id)
def test_each_finale_of_the_box_can_be_drawn(finale):
    blows = {one.at[0]: one.id for one in finale.blows}
    app = app_with(in_the_finale(finale.id, blows), "pl")
    assert finale.name.translations["pl"] in words(app, "finale")
    check_some_rounds(app, 1)


def in_the_finale(name, blows, change=lambda state: None):
    """Two knights have just entered one of the box's finales, and these blows are on show."""
    game = Game(shipped_box().finales[name].adventure, players=2, seed=1, quick=True)
    play(game, at_random(1), until=lambda game: game.decision.kind == "turn")
    start = game.checkpoint
    start.state.finale, start.state.blows = name, blows
    for knight in start.state.knights:
        knight.in_finale = True
    change(start.state)
    return game.resume(start._replace(events=0, moves=[]))


def test_a_blow_that_spares_an_empty_station_is_shown_as_one_to_dodge():
    blow = next(one for one in shipped_box().finales["chase-last-mile"].blows if not one.do)
    lane = blow.at[0]
    app = app_with(in_the_finale("chase-last-mile", {lane: blow.id}))
    assert 'class="blow dodge"' in station(app, lane)
    assert "Stand guard" not in words(app, "choices")
    assert "keep clear" in words(app, "card")
    assert "Nothing needs a guard now." in words(app, "foot")
    game = in_the_finale(
        "chase-last-mile", {lane: blow.id}, lambda state: setattr(state.knights[1], "station", lane)
    )
    app = app_with(game)
    assert 'class="blow dodge caught"' in station(app, lane)
    assert "In a blow's way:" in words(app, "foot")


@pytest.mark.parametrize("finale", shipped_box().finales.values(), ids=lambda one: one.id)
def test_every_blow_says_something_on_a_small_board(finale):
    voice = app_with(Game("first-crossing", seed=1)).voice
    for effects in (part for one in finale.blows for part in (one.do, one.guarded) if part):
        drawn = in_short(voice, finale, effects)
        assert "<svg" in drawn or len(Parsed(drawn).text.strip("…\n")) > 5


def test_a_station_shows_each_knights_count_on_its_figures_space(monkeypatch):
    table = shipped_box().finales["crown-convention"].stations[0]
    monkeypatch.setattr(table, "shows", "crown-perth")

    def court(state):
        for knight, favour in zip(state.knights, (7, 9), strict=True):
            knight.tracks[f"crown-favour@{state.figures[table.shows]}"] = favour

    app = app_with(in_the_finale("crown-convention", {}, court))
    assert "Favour 7 Favour 9" in words(app, "finale")
    assert "Favour 7 Favour 9" in words(app, "choices")


@pytest.mark.parametrize("finale", shipped_box().finales.values(), ids=lambda one: one.id)
def test_only_a_finale_that_is_afloat_has_a_deck(finale):
    board = page.regions(app_with(in_the_finale(finale.id, {})))["finale"]
    assert ('data-setting="sea"' in board) == finale.afloat
