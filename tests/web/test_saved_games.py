"""The list of saved games, files, links and the replay, as the page offers them."""

import json
import re
from html import escape
from itertools import pairwise

import pytest

from tests.saves.samples import FORMAT_2, LINK, edited
from tests.support.pages import Memory, app_with, open_app, words
from tests.support.playing import AWKWARD_NAME, at_random, everything, play
from wk import Game, saves
from wk.bots import Planner
from wk.rules.play import rounds
from wk.saves import links
from wk.saves.file import sealed
from wk.saves.plain import to_plain
from wk.text.log import describe, entries
from wk.web import page


@pytest.fixture
def storage():
    return Memory()


@pytest.fixture
def app(storage):
    return app_with(saves.loads(FORMAT_2), storage=storage)


def rename(app, slot, name):
    app.command("games.rename", json.dumps({"slot": slot, "name": name}))


def take_turn(app):
    seat = app.game.state.turn.seat
    play(app.game, until=lambda game: game.state.turn.seat != seat)
    app.session.save()


def test_a_new_game_leaves_the_others_and_each_is_listed_with_adventure_round_and_date(app):
    first, before = app.open_slot, everything(app.game)
    app.command("setup.quick", "")
    app.command("games.open", "")
    listed = words(app, "dialog")
    assert re.search(r"Sample .*? First Crossing · Round 3 · \d+ \w{3} 20\d\d, \d\d:\d\d", listed)
    assert "Just begun" in listed
    assert "only in this browser" in listed
    app.command("games.load", first)
    assert (everything(app.game), app.dialog) == (before, None)


@pytest.mark.parametrize("is_open", [True, False])
def test_a_game_keeps_its_new_name_as_typed(app, storage, is_open):
    slot = app.open_slot
    if not is_open:
        app.command("setup.quick", "")
    rename(app, slot, f" {AWKWARD_NAME} ")
    app.command("games.load", slot)
    take_turn(app)
    assert open_app(storage).game.name == AWKWARD_NAME


def test_renaming_in_a_stale_tab_loses_no_moves(app, storage):
    other = open_app(storage)
    take_turn(app)
    rename(other, other.open_slot, "Ours")
    game = open_app(storage).game
    assert (game.name, game.step) == ("Ours", app.game.step)


def test_renaming_in_another_tab_drops_no_click(app, storage):
    rename(open_app(storage), app.open_slot, "Ours")
    step = app.game.step
    app.answer(app.game.decision.ids[0], step)
    game = open_app(storage).game
    assert (game.name, game.step, app.notice) == ("Ours", step + 1, None)


def test_an_exported_game_is_the_same_game_after_the_sites_data_is_cleared(app):
    app.command("games.export", "")
    elsewhere = open_app(Memory())
    elsewhere.receive("games.import", *app.download[:2])
    assert app.download.name == "waste-knights-sample-round-3.json"
    assert saves.dumps(elsewhere.game) == saves.dumps(app.game)


def test_a_backup_brings_back_every_game_once(app):
    app.command("setup.quick", "")
    app.command("games.backup", "")
    elsewhere = open_app(Memory())
    for told in ("from the file: 2. Already here: 0", "from the file: 0. Already here: 2"):
        elsewhere.receive("games.import", *app.download[:2])
        assert told in elsewhere.notice.text

    def files(one):
        return {saves.dumps(one.saved.slot(slot).load()) for slot in one.saved.names()}

    assert files(elsewhere) == files(app)


@pytest.mark.parametrize(("language", "cause"), [("en", "cut short"), ("pl", "ucięt")])
def test_a_bad_file_or_link_is_explained_and_harms_nothing(app, storage, language, cause):
    app.command("language", language)
    before, kept = everything(app.game), dict(storage.items)
    app.receive("games.import", "game.json", FORMAT_2[:900].encode())
    assert cause in words(app, "notice")
    app.command("dismiss", "")
    app.command("share.link", LINK[:900])
    assert cause in words(app, "notice")
    assert (everything(app.game), storage.items) == (before, kept)


def test_a_link_carries_the_openers_game_on_and_tells_what_they_missed(app):
    friend = app_with(app.game)
    take_turn(friend)
    before = len(friend.game.journal)
    take_turn(friend)
    app.command("share.link", links.game_link(friend.game))
    assert (app.game.name, app.game.bots) == ("Sample", [1])
    assert saves.whole_journal(app.game) == saves.whole_journal(friend.game)
    missed = [*entries(app.voice, app.game.state, friend.game.journal[before:])]
    assert missed
    assert all(one.text in words(app, "notice") for one in missed)
    assert [entry.label.step for entry in app.saved.entries()] == [friend.game.step]


def test_the_list_says_whose_turn_it_is_and_which_rival_won():
    app = app_with(Game(players=["Ada", "Bo"], seed=1, quick=True))
    for name in ("Ada", "Bo"):
        app.command("games.open", "")
        assert f"{name} to play" in words(app, "dialog")
        take_turn(app)
    app.play(race := Game("the-great-chase", ["Ada", "Bo"], options={"mode": "race"}, quick=True))
    planner = Planner(race)
    play(race, lambda game: planner.decide(game.decision))
    app.session.save()
    app.command("games.open", "")
    (winner,) = race.winners
    assert f"Won by {('Ada', 'Bo')[winner]} in round" in words(app, "dialog")


def test_the_menu_keeps_the_seed_from_rivals_until_the_game_is_over():
    def menu(game):
        (app := app_with(game)).command("menu", "")
        return words(app, "dialog")

    race = Game("the-great-chase", 2, seed=86420, options={"mode": "race"}, quick=True)
    assert "86420" in menu(Game("the-great-chase", 2, seed=86420))
    assert "86420" not in menu(race)
    play(race, at_random(1))
    assert "86420" in menu(race)


def test_the_share_dialog_gives_links_to_this_site_that_open(app):
    app.tab.address = "https://example.org/a/b/"
    app.command("share.open", "")
    game, challenge = re.findall(
        r'value="(https://example.org/a/b/#.*?)"', page.regions(app)["dialog"]
    )
    assert links.open_link(game).game.step == app.game.step
    app.command("share.pasted", json.dumps({"link": challenge}))
    assert (app.game.step, app.game.state.setup.players) == (0, ("", ""))


def test_no_text_in_a_save_or_link_becomes_markup(storage):
    markup = '"><img src=x>'
    save = json.loads(FORMAT_2) | {"name": markup, "notes": {markup: markup}}
    save["history"][-1]["events"] += [
        [markup, 0, markup, {}],
        ["sea-value", 0, "V1", {"n": markup}],
    ]
    app, seen = open_app(storage), []
    app.receive("games.import", "game.json", sealed(save).encode())
    for command, argument in [
        ("share.link", links.game_link(app.game)),
        ("table.log", ""),
        ("games.open", ""),
        ("games.edit", app.open_slot),
        ("title", ""),
        ("replay.open", ""),
        ("replay.seek", '{"stop": "999"}'),
        ("replay.previous", ""),
        ("share.link", links.game_link(app.game).replace("=2", f"={markup}")),
    ]:
        app.command(command, argument)
        seen.append("".join(page.regions(app).values()))
    app.receive("games.import", "game.json", edited("state", markup, to=1).encode())
    seen.append(page.regions(app)["notice"])
    assert not [html for html in seen if "<img src=x" in html or '<b>"Żółć"' in html]
    assert all(escape(markup) in html for html in seen[:5] + seen[-1:])
    assert escape(AWKWARD_NAME) in seen[0]


def test_the_replay_shows_each_action_of_a_finished_game_and_plays_none(monkeypatch):
    game = Game(players=2, seed=1, quick=True)
    game.keep_every_checkpoint()
    play(game)
    app, marks = app_with(game), list(game.checkpoints)
    after_actions = [new for old, new in pairwise(marks) if new.events > old.events]
    monkeypatch.setattr(rounds, "step", None)
    app.command("replay.open", "")
    room = app.room("replay")
    assert [event for stop in room.reel.stops for event in stop.events] == game.journal
    for checkpoint in after_actions:
        assert to_plain(room.reel.state(room.index)) == to_plain(checkpoint.state)
        last = game.journal[checkpoint.events - 1]
        lines = entries(app.voice, game.state, room.reel.stops[room.index].events)
        told = [one.text for one in lines] or [describe(app.voice, game.state, last)]
        assert all(one in words(app, "replay-events") for one in told)
        app.command("replay.next", "")
    assert page.body_data(app)["outcome"] is None
    app.command("replay.leave", "")
    assert page.body_data(app)["outcome"] == game.outcome


def test_the_replay_jumps_by_rounds_and_plays_by_itself_to_the_end(app):
    app.command("replay.open", "")
    for verb, round_ in [("next-round", 1), ("next-round", 2), ("previous-round", 1)]:
        app.command(f"replay.{verb}", "")
        assert f"Round {round_}" in words(app, "replay-head")
    app.command("replay.play", "")
    while 'data-tick="replay.tick"' in page.regions(app)["replay-controls"]:
        app.command("replay.tick", "")
    room = app.room("replay")
    assert to_plain(room.reel.state(room.index)) == to_plain(app.game.state)


@pytest.mark.parametrize(
    "save",
    [
        edited("history", -1, "back", to=None),
        edited("history", -2, "back", to=[[["knights", 0, "sheet"], "wizard"]]),
        edited("history", -2, "back", to=[[["knights", 9, "xp"], 1]]),
    ],
    ids=["no earlier positions", "an unknown card", "a broken patch"],
)
def test_a_replay_with_gaps_shows_what_it_can(save):
    app = app_with(saves.loads(save))
    app.command("replay.open", "")
    for _ in app.room("replay").reel.stops:
        assert words(app, "replay-events").strip()
        app.command("replay.next", "")
    assert "pawn" in page.regions(app)["replay-pawns"]
