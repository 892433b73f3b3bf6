"""The chronicle that every game ends on."""

import re
from dataclasses import replace
from functools import cache

import pytest

from tests.saves.released import EXPECTED, SAVES
from tests.support.campaigns import box_of_the_example
from tests.support.languages import LANGUAGES
from tests.support.markup import Parsed
from tests.support.network import Network
from tests.support.pages import Memory, app_with, open_app, words
from tests.support.playing import AWKWARD_NAME, at_random, play
from tests.support.visitors import Visitor
from wk import Game, campaigns, late, saves
from wk.content import shipped_box
from wk.model import events as e
from wk.model.legacy import Veteran
from wk.rules.adventure.scores import standings
from wk.saves import links
from wk.text.voice import Voice
from wk.web import page
from wk.web.chronicle import sentences
from wk.web.chronicle.gathering import chronicle_of
from wk.web.chronicle.turning_points import turning_points
from wk.web.table.view import View


@cache
def finished(adventure="first-crossing", players=1, seed=1):
    game = Game(adventure, players, seed=seed, quick=True)
    game.keep_every_checkpoint()
    play(game) if (adventure, players) == ("first-crossing", 1) else play(game, at_random(seed))
    return game


def told(*journal, language="en"):
    """The turning points of Ada and Bo's journal, in which a number begins that round."""
    game = Game(players=["Ada", "Bo"], quick=True)
    rounds = [e.RoundBegan(one) if isinstance(one, int) else one for one in journal]
    moments = turning_points(game.table, [e.RoundBegan(1), *rounds])
    voice = Voice(game.box, language)
    return [(one.round, sentences.told(voice, game.state, one)) for one in moments]


SAILS = e.Sailed(["melbourne", "tasmania"], "ferry", seat=1)


def test_a_shipwreck_is_told_once_with_its_round_and_its_voyage():
    wreck = 2, 3, SAILS, e.Sunk("ferry", seat=1), e.BecameLost(seat=1)
    assert told(*wreck)[1:] == [
        (3, "Bo is shipwrecked on the way to Tasmania, and the Ferry goes to the bottom.")
    ]
    assert told(*wreck, language="pl")[1][1].startswith("Bo traci statek w drodze na Tasmanię")


def test_a_death_names_the_enemy_and_outweighs_any_number_of_small_things():
    trifles = [e.Arrived(town, seat=0) for town in shipped_box().towns]
    boss = e.BossMet("moby-dick", seat=1)
    death = 5, SAILS, boss, e.KnockedOut(seat=1), e.Eliminated(seat=1, rule="L26")
    points = told(1, *trifles, *death, 6, *trifles)
    assert len(points) == 6
    assert (5, "Bo falls to “Moby Dick” on the way to Tasmania, and never gets up.") in points
    assert not any("senseless" in sentence for _, sentence in points)


def test_an_enemy_that_was_beaten_earlier_is_not_blamed():
    fight = e.BossMet("moby-dick", seat=1), e.EnemyDefeated(seat=1)
    *_, won, fell = told(1, SAILS, *fight, e.Arrived("tasmania", seat=1), e.KnockedOut(seat=1))[1:]
    assert (won[1], fell[1]) == ("Bo comes ashore in Tasmania.", "Bo collapses in Tasmania.")


def test_a_defeat_is_told_where_it_found_the_knight():
    too_late = e.Ended(shipped_box().adventures["first-crossing"].out_of_time)
    *_, last = told(7, e.Drove(["l10", "sydney"], 1, seat=0), too_late)
    assert last == (7, "Time runs out, with Ada still in Sydney.")


def test_what_this_version_lacks_is_left_out():
    gone = e.SpecialTaken("gone", seat=0), e.Encountered("gone", seat=0), e.TaskDone("gone", seat=0)
    assert told(1, *gone, e.BossMet("gone", seat=0), e.EnemyDefeated(seat=0)) == []


@pytest.mark.parametrize("adventure", shipped_box().adventures)
def test_every_adventure_ends_on_a_whole_chronicle_in_each_language(adventure):
    most = shipped_box().adventures[adventure].most_knights
    game = finished(adventure, min(3, most))
    for language in LANGUAGES:
        view = View(game, Voice(game.box, language))
        points = chronicle_of(view).points
        assert 1 <= len(points) <= 6
        assert [one.moment.round for one in points] == sorted(one.moment.round for one in points)
        assert not re.search(r"[{}]| [.,:]|\.\.", " ".join(one.told for one in points))
    drawn = page.regions(app_with(game))["choices"]
    numbers = re.findall(r'class="numbered[ "].*?<text.*?>(\d)<', drawn)
    assert numbers == [str(one.number) for one in points]
    assert drawn.count('class="fate seat-') == drawn.count('class="journey ') == min(3, most)


def test_the_map_draws_a_voyage_apart_from_a_drive():
    drawn = page.regions(app_with(finished()))["choices"]
    assert '"ink by-land"' in drawn
    assert '"ink by-sea"' in drawn


def test_a_knight_hears_the_afterword_of_each_deed_that_they_hold():
    app = app_with(finished())
    held, other, *_ = (one for one in app.box.deeds.values() if one.afterword)
    app.game.state.knights[0].deeds[:] = [held.id]
    assert " ".join(held.afterword.en.split()) in words(app, "choices")
    assert other.afterword.en not in words(app, "choices")


def test_a_quest_is_told_by_its_ending_or_as_unfinished():
    app = app_with(finished())
    knight = app.game.state.knights[0]
    assert knight.sheet == "crater-child"
    deeds = [one for one in app.box.deeds.values() if one.id.startswith("quest-child-")]
    ending = next(one for one in deeds if one.afterword)
    knight.deeds[:] = [next(one.id for one in deeds if not one.afterword)]
    assert "Personal quest It has begun" in words(app, "choices")
    knight.deeds.append(ending.id)
    assert f"Personal quest {' '.join(ending.afterword.en.split())}" in words(app, "choices")


def test_a_contest_shows_the_persons_own_points_from_the_standings():
    app = app_with(finished("crown-of-australia", 3))
    *_, last = standings(app.game.table)
    app.game.bots = [seat for seat in range(3) if seat != last.knight.seat]
    assert re.search(rf" {last.points} points? ".replace("-", "−"), words(app, "who"))
    assert "Standings" in words(app, "choices")


def test_a_chapter_tells_only_the_afterwords_of_its_own_deeds():
    play(game := campaigns.begin("salt", quick=True, box=box_of_the_example()), at_random(1))
    old, new, *_ = (one for one in game.box.deeds.values() if one.afterword)
    knight, setup = game.state.knights[0], game.state.setup
    knight.deeds[:] = old.id, new.id
    veteran = Veteran(knight.sheet, deeds=(old.id,))
    game.state.setup = replace(setup, legacy=replace(setup.legacy, veterans=(veteran,)))
    [fate] = chronicle_of(View(game, Voice(game.box, "en"))).fates
    assert [one.told for one in fate.afterwords] == [new.afterword.en]


def test_a_released_game_that_is_over_has_a_chronicle():
    over = [name for name in SAVES if EXPECTED[name]["outcome"]]
    for name in over[::4]:
        app = open_app(Memory())
        app.receive("games.import", name, SAVES[name])
        assert "Turning points 1 Round" in words(app, "choices"), name
    assert over


def test_both_devices_at_an_online_table_end_on_the_same_chronicle():
    ann = Visitor(network := Network()).press("Quick table")
    bob = Visitor(network).send("share.link", ann.link).press("Take this seat")
    while not ann.game.outcome:
        (mover,) = [one for one in (ann, bob) if one.options]
        mover.click("end-turn" if "end-turn" in mover.options else mover.options[0])
    assert "Time runs out" in ann.words("choices")
    assert ann.words("choices") == bob.words("choices")


def test_the_ending_is_shown_at_once_and_sends_for_the_chronicle_once(monkeypatch):
    monkeypatch.setattr(late, "absent", {"chronicle"})
    app = app_with(finished())
    assert "Victory" in words(app, "who")
    [sending] = Parsed(page.regions(app)["choices"]).values("data-tick")
    app.command(sending, "")
    assert app.backlog.parts == {"chronicle"}
    app.backlog.failed()
    assert (page.body_data(app)["outcome"], page.regions(app)["choices"]) == ("won", "")
    late.absent.clear()
    assert "Turning points" in words(app, "choices")


def test_a_link_ends_on_the_same_chronicle():
    game = finished("emerald-seas", 3)
    linked = links.open_link(links.game_link(game)).game
    assert len(saves.whole_journal(linked)) < len(game.journal)
    assert words(app_with(linked), "who") == words(app_with(game), "who")
    assert words(app_with(linked), "choices") == words(app_with(game), "choices")


def test_a_game_with_no_history_tells_what_its_position_remembers():
    bare = finished().fork()
    [claims] = bare.state.claims.values()
    [card] = bare.state.revealed.values()
    [label] = (one.label.en for one in bare.box.destination_cards[card].choices if one.id in claims)
    shown = words(app_with(bare), "choices")
    assert re.search(f"1 Earlier In Tasmania, .*{label[1:]}", shown)
    assert "Only the last part" in shown


def test_the_picture_keeps_names_as_text():
    app = app_with(finished(players=(AWKWARD_NAME, "Bo")))
    app.command("chronicle.picture", "")
    sheet = app.download.data.decode()
    assert app.download.name.endswith(".png")
    assert '<b>"' not in sheet
    assert "&lt;b&gt;&quot;Żółć&quot; {0}" in sheet
    assert not Parsed(sheet).values("data-command")


def test_a_game_in_play_has_no_picture():
    app = app_with(Game(quick=True))
    app.command("chronicle.picture", "")
    assert app.download is None
