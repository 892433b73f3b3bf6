"""The daily crossing on the page: what counts, the streak, links and backups."""

import json
import re
from datetime import UTC, date, datetime, timedelta
from html import unescape
from pathlib import Path

import pytest

from tests.support.pages import Memory, act_on, open_app, shared_link, words
from wk import daily
from wk.daily.bests import Bests, bests
from wk.daily.par import DailyCrossing
from wk.storage import backups
from wk.storage import daily as stored
from wk.storage.daily import Calendar
from wk.web import page
from wk.web.daily import room
from wk.web.daily.words import squares

DAY = date(2027, 3, 14)
KEY = "wk.daily.2027-03-14"
SAMPLE = json.loads(Path(__file__).with_name("record-1.json").read_text("utf-8"))
PAR = 100


class Clock:
    def __init__(self):
        self.set(DAY)

    def set(self, day, hour=12, minute=0):
        self.now = int(datetime(day.year, day.month, day.day, hour, minute, tzinfo=UTC).timestamp())


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(stored, "now", lambda: clock.now)
    return clock


@pytest.fixture
def known_par(monkeypatch):
    """Spares the planner's games, where a test is about something else."""
    monkeypatch.setattr(room, "sounding", lambda day: iter([DailyCrossing(day, 1, PAR)]))


@pytest.fixture
def app(known_par):
    return open_app(Memory())


def start(app, verb="start", day=""):
    app.command("daily.open", day)
    app.command(f"daily.{verb}", "")
    while app.screen == "daily" and not app.notice:
        app.command("daily.tick", "")


def answer(app, *wanted):
    ids = app.game.decision.ids
    app.answer(next((one for one in wanted if one in ids), ids[0]), app.game.step)


def see_some_luck(app):
    before = app.game.state.chances
    while app.game.state.chances == before:
        answer(app, "explore")


def finish(app):
    while app.game.decision:
        answer(app, "end-turn")


def attempt(app, day=DAY):
    return Calendar(app.store).get(day)


def copied(app, day=""):
    app.command("daily.open", day)
    return unescape(re.search(r"(?s)<textarea.*?>(.*?)</textarea>", page.regions(app)["daily"])[1])


def restore(app, items):
    text = json.dumps({"game": "waste-knights", "rescued": items})
    app.receive("games.import", "backup.json", text.encode())


def test_par_is_found_in_slices_and_the_bot_then_makes_it_whatever_the_settings(monkeypatch):
    monkeypatch.setattr(room, "SLICE_SECONDS", 0)
    settings = {"wk.setup": '{"difficulty":"very-hard","relaxed":"on","unseen":"on"}'}
    app = open_app(Memory(settings), "pl", seed="7")
    app.command("daily.open", "")
    app.command("daily.tick", "")
    assert "Trwa liczenie" in words(app, "daily")
    start(app)
    crossing = daily.crossing(DAY)
    assert app.game.state.setup == crossing.game().state.setup
    app.command("bot.seat", "0")
    while app.game.decision:
        app.command("bot.play", "")
    assert f"{crossing.par} przy normie {crossing.par} (±0) · z pomocą" in copied(app)


def test_the_result_is_a_few_lines_that_name_nothing_of_the_deal(app):
    app.tab.address = "https://example.org/"
    start(app)
    finish(app)
    score = daily.score(app.game)
    assert f"{PAR - score} short of par" in words(app, "card")
    assert copied(app).splitlines() == [
        "Waste Knights · Daily crossing · 14 Mar 2027",
        f"🌊 {score} against par 100 (−{PAR - score})",
        "⬜⬜⬜⬜⬜",
        "https://example.org/#daily=2027-03-14",
    ]


@pytest.mark.parametrize(
    ("score", "row"),
    [(-9, "⬜" * 5), (99, "🟩" * 4 + "⬜"), (100, "🟩" * 5), (111, "🟩" * 5 + "⭐⭐")],
)
def test_the_squares_are_fifths_of_par(score, row):
    assert squares(score, 100) == row


def test_the_crates_are_in_the_banner(app):
    start(app)
    app.game.state.knights[0].tracks["daily-crates"] = 7
    assert "Crates: 7" in words(app, "banner")


def test_only_the_first_finished_try_counts(app):
    start(app)
    finish(app)
    first = attempt(app)
    start(app, "again")
    app.command("bot.hint", "")
    see_some_luck(app)
    finish(app)
    assert first.is_clean
    assert attempt(app) == first


def test_a_reload_another_tab_and_the_bin_all_lead_to_the_same_game(app):
    start(app)
    see_some_luck(app)
    app.session.slot.move(room.Binned.DELETED)
    other = open_app(app.store.storage)
    start(other)
    assert (other.game.id, other.game.step) == (app.game.id, app.game.step)
    see_some_luck(other)
    app.command("bot.hint", "")
    answer(app)
    assert (attempt(app).tries, len(app.saved.names())) == (1, 1)


def test_erasing_the_game_to_try_again_is_told_and_is_no_best(app):
    start(app)
    see_some_luck(app)
    app.saved.erase(app.open_slot)
    app.close_game()
    start(app)
    finish(app)
    assert "· try 2" in copied(app)
    assert bests(Calendar(app.store).all()[0], DAY) == Bests(1, None, None)


def test_undo_is_free_but_going_back_past_a_roll_is_another_try(app):
    start(app)
    answer(app)
    answer(app, "camp", "city")
    app.command("undo", "")
    assert attempt(app).tries == 1
    see_some_luck(app)
    app.command("games.earlier", app.open_slot)
    assert attempt(app).tries == 2


def test_a_hint_is_help_even_after_a_reload(app):
    start(app)
    app.command("bot.hint", "")
    app = open_app(app.store.storage)
    finish(app)
    assert "with help" in copied(app)
    assert not attempt(app).is_clean


def test_a_friends_game_is_not_ones_own_result(app):
    start(app)
    friend = open_app(Memory())
    friend.command("share.link", shared_link(app))
    finish(friend)
    assert attempt(friend) is None


def test_a_game_begun_before_midnight_counts_for_its_own_day(app, clock):
    clock.set(DAY, 23, 59)
    start(app)
    clock.set(DAY + timedelta(1), 0, 10)
    finish(app)
    start(app)
    finish(app)
    assert attempt(app).is_clean
    assert "🔥 2 days in a row" in copied(app)
    app.command("title", "")
    assert "2 days in a row" in words(app, "title")


def test_a_screen_left_open_past_midnight_starts_no_stale_game(app, clock):
    app.command("daily.open", "")
    clock.set(DAY + timedelta(1), 0, 0)
    app.command("daily.start", "")
    assert (app.game, app.notice.text[:9]) == (None, "A new day")
    assert "15 Mar 2027" in words(app, "daily")


def test_an_old_link_is_played_but_mends_no_streak(app):
    app.command("share.link", "https://example.org/#daily=2027-03-13")
    assert "This day is over" in words(app, "daily")
    app.command("daily.start", "")
    finish(app)
    assert "played later" in copied(app, "2027-03-13")
    assert Calendar(app.store).streak(DAY) == 0


@pytest.mark.parametrize(
    ("link", "told"),
    [
        ("#daily=2027-03-15", "hasn't begun"),
        ("#daily=2027-03-1", "cut short or wrong"),
        ("#daily", "cut short or wrong"),
        ("#daily=<b>" + "9" * 50_000, "cut short or wrong"),
    ],
    ids=["future", "cut", "bare", "junk"],
)
def test_any_other_link_is_explained_over_todays_crossing(app, link, told):
    app.command("share.link", link)
    assert told in app.notice.text
    assert "14 Mar 2027" in words(app, "daily")


def test_a_game_that_wont_open_can_be_started_again(app):
    start(app)
    slot, box = app.open_slot, app.saved.boxes
    app.close_game()
    app.saved.boxes = lambda *_: int("damaged")
    start(app)
    app.saved.boxes = box
    act_on(app, "Start it again")
    assert app.open_slot not in ("", slot)


def test_the_stored_sample_gives_its_streak_and_bests(app):
    """The 8th to 10th, a gap that was played later, and the 12th and 13th. The 20th is to come."""
    app = open_app(Memory(SAMPLE))
    calendar = Calendar(app.store)
    assert [calendar.streak(DAY + timedelta(n)) for n in (-1, 0, 1)] == [2, 2, 0]
    assert bests(calendar.all()[0], DAY) == Bests(longest_streak=3, score=240, against_par=35)
    app.command("daily.open", "")
    assert "Is this device's clock right?" in words(app, "daily")


def test_a_backup_is_merged_day_by_day_and_the_earlier_finish_stands(app, clock):
    for day, hour in ((date(2027, 3, 12), 1), (date(2027, 3, 13), 23), (DAY, 1)):
        clock.set(day, hour)
        start(app)
        finish(app)
    own = Calendar(app.store).all()[0]
    restore(app, SAMPLE)
    assert [attempt(app, day) == one for day, one in own.items()] == [True, False, True]
    elsewhere = open_app(Memory())
    elsewhere.receive("games.import", "all.json", backups.of_everything(app.store).encode())
    assert Calendar(elsewhere.store).all() == Calendar(app.store).all()
    assert Calendar(elsewhere.store).streak(DAY) == 3


def spoilt(**changes):
    return json.dumps(json.loads(SAMPLE["wk.daily.2027-03-13"]) | changes)


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        (KEY, spoilt()[:30], "cut short or garbled"),
        (KEY, "[]", "cut short or garbled"),
        (KEY, spoilt(format=2), "another version"),
        (KEY, spoilt(score="many"), "“score”"),
        (KEY, spoilt(par=True), "“par”"),
        (KEY, spoilt(tries=0), "“tries”"),
        (KEY, spoilt(finished=10**30), "“finished”"),
        ("wk.daily.2027-13-01", spoilt(), "isn't a date"),
    ],
    ids=range(8),
)
def test_a_damaged_day_is_refused_with_its_cause_and_costs_no_other(app, key, text, cause):
    restore(app, SAMPLE | {key: text})
    assert cause in app.notice.text
    assert app.store.get(key) is None
    app = open_app(Memory(SAMPLE | {key: text}))
    app.command("daily.open", "")
    assert cause in words(app, "daily")
    start(app)
    assert Calendar(app.store).streak(DAY) == 2
    assert text in app.store.storage.items.values()


def test_a_result_that_storage_refuses_is_stored_once_there_is_room(app):
    start(app)
    app.store.storage.full = True
    finish(app)
    assert "against par" in copied(app)
    app.store.storage.full = False
    app.command("store", "")
    assert attempt(open_app(app.store.storage)).finished
