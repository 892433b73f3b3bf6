"""A game in play, with no page: who may answer, undo, saving and the bot's turns."""

import pytest

from tests.support.pages import Memory
from tests.support.playing import deciding, everything, first_game_to_reach
from wk import Game
from wk.content import shipped_box
from wk.rules.land import camp
from wk.saves import stored
from wk.session import CaughtUp, Changed, Player, RuleFailed, Session, Unreadable
from wk.storage.saved_games import Binned, SavedGames
from wk.storage.store import Store

AN_HOUR = 3600


def saved_in(storage):
    return SavedGames(Store(storage), lambda packs: shipped_box())


@pytest.fixture
def storage():
    return Memory()


@pytest.fixture
def reports():
    return []


@pytest.fixture
def session(storage, reports):
    """Two knights, with the first to take a turn."""
    game, _ = first_game_to_reach(deciding("turn"), players=2)
    return Session.start(game, saved_in(storage), reports.append)


@pytest.fixture
def other_tab(session, storage):
    return lambda: Session.load(session.slot.name, saved_in(storage), lambda report: None)


def answer(session, option, by=Player.PERSON):
    return session.answer(option, session.game.step, by)


def test_an_answer_and_its_undo_are_each_saved_and_reported(session, other_tab, reports):
    assert answer(session, "end-turn")
    assert other_tab().game.decision.seat == 1
    session.undo()
    assert other_tab().game.decision.seat == 0
    assert reports == [Changed(), Changed()]


@pytest.mark.parametrize(("option", "steps_late"), [("end-turn", 1), ("fly", 0)])
def test_a_late_or_unknown_answer_is_dropped_unreported(session, reports, option, steps_late):
    before = everything(session.game)
    assert not session.answer(option, session.game.step - steps_late)
    assert (everything(session.game), reports) == (before, [])


def test_the_bot_answers_only_for_its_own_seat_and_a_person_for_any(session):
    session.switch_seat(1)
    assert not answer(session, "end-turn", Player.BOT)
    assert answer(session, "end-turn")
    assert session.waits_for is Player.BOT
    assert answer(session, "end-turn", Player.BOT)
    answer(session, "end-turn")
    assert session.waits_for is Player.BOT
    assert answer(session, "end-turn")


def test_a_story_for_the_whole_party_waits_for_the_people_if_there_are_any(storage, reports):
    session = Session.start(Game(players=2, quick=True), saved_in(storage), reports.append)
    session.switch_seat(0)
    assert (session.game.decision.kind, session.game.decision.seat) == ("read", 0)
    assert session.waits_for is Player.PERSON
    session.switch_seat(1)
    assert session.waits_for is Player.BOT


def test_the_bot_gives_one_answer_at_a_time_unless_it_is_skipping(session, other_tab):
    session.switch_seat(0)
    step = session.game.step
    session.play_bot(AN_HOUR)
    assert (session.game.step, session.waits_for) == (step + 1, Player.BOT)
    session.skip_bot()
    session.play_bot(AN_HOUR)
    assert (other_tab().game.decision.seat, session.bot_is_skipping) == (1, False)


def test_an_undo_pauses_the_bot_only_if_it_is_to_answer(session):
    answer(session, "end-turn")
    session.undo()
    assert not session.bot_is_paused
    answer(session, "end-turn")
    session.switch_seat(0)
    session.undo()
    assert session.bot_is_paused


def test_a_rule_that_raises_is_reported_and_pauses_the_bot(session, reports, monkeypatch):
    monkeypatch.setattr(camp, "camp", lambda *_: 1 / 0)
    session.switch_seat(0)
    to_camp = next(one for one in session.game.decision.options if one.id == "camp")
    advice, before = session.advice()._replace(option=to_camp), everything(session.game)
    monkeypatch.setattr(session, "advice", lambda: advice)
    session.play_bot(AN_HOUR)
    assert isinstance(reports[-1], RuleFailed)
    assert (reports[-1].option, session.bot_is_paused) == ("camp", True)
    assert everything(session.game) == before


CHANGES = {
    "an answer": lambda session: answer(session, "camp"),
    "an undo": Session.undo,
    "a seat": lambda session: session.switch_seat(0),
    "a note": lambda session: session.change(lambda game: game.notes.update(guided="on")),
}


@pytest.mark.parametrize("change", CHANGES)
def test_no_change_overwrites_what_another_tab_has_played(session, other_tab, reports, change):
    answer(ahead := other_tab(), "end-turn")
    CHANGES[change](session)
    assert reports == [CaughtUp()]
    assert everything(session.game) == everything(other_tab().game) == everything(ahead.game)


def test_a_new_name_from_another_tab_is_taken_up_and_costs_no_answer_or_undo(
    session, storage, other_tab, reports
):
    answer(session, "end-turn")
    saved_in(storage).rename(session.slot.name, "Fridays")
    assert answer(session, "arrange")
    assert (other_tab().game.name, other_tab().game.step) == ("Fridays", session.game.step)
    session.undo()
    session.undo()
    assert (session.game.decision.seat, reports) == (0, [Changed()] * 4)


def test_moves_that_storage_refused_go_to_the_bin_if_another_tab_plays_on(
    session, storage, other_tab, reports
):
    ahead, storage.full = other_tab(), True
    answer(session, "arrange")
    assert session.slot.is_behind
    storage.full = False
    answer(ahead, "end-turn")
    assert not answer(session, "done")
    assert reports[-1] == CaughtUp(set_aside=True)
    assert {one.binned for one in saved_in(storage).entries()} == {None, Binned.STRAY}


def test_an_answer_brings_the_game_back_from_the_bin(session, storage, reports):
    saved_in(storage).slot(session.slot.name).move(Binned.DELETED)
    answer(session, "end-turn")
    assert reports == [Changed(left_the_bin=True)]
    assert saved_in(storage).names() == [session.slot.name]


def test_a_save_from_a_newer_version_in_another_tab_is_left_as_it_is(session, storage, reports):
    key = stored.head_key(session.slot.name)
    storage.set(key, newer := storage.get(key).replace('"format":3', '"format":4'))
    assert not answer(session, "end-turn")
    assert ([type(one) for one in reports], storage.get(key)) == ([Unreadable], newer)
