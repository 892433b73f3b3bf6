"""Whom the page calls "you", and who it says has won, when people and bots share a table."""

import json
import re
from functools import cache

import pytest

from tests.adventures.reaching import idle, played
from tests.support.pages import Memory, app_with, open_app
from wk import Game
from wk.text.voice import Voice
from wk.web import page
from wk.web.adventure import progress
from wk.web.adventure.standings import standings
from wk.web.bot import seats
from wk.web.parts.markup import join
from wk.web.table.view import View

CROWN, NAMES = "crown-of-australia", ["Ada", "Bo", "Cy"]
ELECTED = f"ending:{CROWN}:crown-elected"


@cache
def finished(adventure=CROWN, **options):
    """Nobody stirs, and nobody has Crown's donkey vote, so the last seat wins the tie."""

    def steer(game):
        for knight in game.state.knights:
            knight.deeds = [one for one in knight.deeds if one != "crown-donkey"]
        return idle(game)

    return played(adventure, players=NAMES, seed=11, steer=steer, options=options)


def table_of(game, bots, storage=None):
    game = game.fork()
    game.bots = bots
    return app_with(game, storage=storage)


def at_the_turn_of(seat, bots):
    def stop(game):
        return game.decision.kind == "turn" and game.decision.seat == seat

    game = played(CROWN, players=NAMES, steer=idle, until=stop)
    game.bots = bots
    for knight, city in zip(game.state.knights, ["perth", "sydney", "cairns"], strict=True):
        knight.tracks[f"crown-favour@{city}"] = 1
    return View(game, Voice(game.box, "en"))


def logged(app):
    app.command("learn.log", "")
    row = r'<li id="found-ending:.*?<span>(.*?)</span><small>(.*?)</small>'
    return dict(re.findall(row, page.regions(app)["dialog"]))


@pytest.mark.parametrize(
    ("turn", "bots", "name", "city"),
    [
        (2, [1, 2], "Ada", "Perth"),
        (0, [0, 2], "Bo", "Sydney"),
        (1, [1], "Cy", "Cairns"),
        (2, [2], "Ada", "Perth"),
        (1, [], "Bo", "Sydney"),
        (1, [0, 1, 2], "Bo", "Sydney"),
    ],
)
def test_who_backs_you_is_about_the_person_who_plays_next(turn, bots, name, city):
    shown = join(progress.checklists(at_the_turn_of(turn, bots)))
    assert f"{name} · Who backs you" in shown
    assert re.findall(r'<li class="done">.*?<b>(.*?)</b>', shown) == [city]


def test_a_bots_cargo_is_not_called_yours():
    view = at_the_turn_of(1, [1, 2])
    view.state.knights[1].tracks["crown-apples"] = 2
    assert progress.goal(view).startswith("Load cargo")
    assert "your apples" not in join(progress.progress(view))
    assert "tasmania" in view.goals


def test_a_knight_who_is_out_is_passed_over_and_sent_nowhere():
    view = at_the_turn_of(0, [0])
    view.state.knights[1].eliminated = True
    assert seats.addressed(view.game) == 2
    view.game.bots = [0, 2]
    assert progress.goal(view) == view.table.adventure.premise.en


def test_the_standings_call_nobody_you_and_have_polls_only_where_they_count():
    def rows(vote):
        game = finished(vote=vote)
        table = standings(View(game, Voice(game.box, "en")))
        return re.findall(r'<th scope="row">(.*?)</th>', table)

    assert "Straw polls" in rows("polls")
    assert "Straw polls" not in rows("acclaim")
    assert not re.search(r"\byou\b", " ".join(rows("polls")))


@pytest.mark.parametrize(
    ("bots", "result", "verdict", "label"),
    [
        ([1, 2], "lost", "Defeat: Cy wins", "Defeat"),
        ([2], "lost", "Defeat: Cy wins", "Defeat"),
        ([0, 1], "won", "Cy wins", "Victory"),
        ([], None, "Cy wins", "One winner"),
        ([0, 1, 2], None, "Cy wins", "One winner"),
    ],
)
@pytest.mark.parametrize("contest", [{}, {"adventure": "the-great-chase", "mode": "race"}])
def test_a_contest_is_told_as_the_people_fared(contest, bots, result, verdict, label):
    app = table_of(finished(**contest), bots)
    assert (app.game.outcome, app.game.winners) == ("won", [2])
    assert seats.result(app.game) == result
    assert f"<h2>{verdict} <small>" in page.regions(app)["who"]
    assert f'class="who {result or "won"}"' in page.regions(app)["who"]
    assert list(logged(app).values()) == [label]


@pytest.mark.parametrize("order", [1, -1])
def test_a_victory_stays_in_the_log_beside_a_defeat(order):
    storage = Memory()
    for bots in [[0, 1], [1, 2]][::order]:
        app = table_of(finished(), bots, storage)
    assert logged(app) == {"The Count": "Victory"}


def test_a_lost_contest_is_an_ending_found_and_travels_in_the_file():
    here, there = table_of(finished(), [1, 2]), open_app(Memory())
    here.command("learn.export", "")
    there.receive("learn.import", here.download.name, here.download.data)
    assert logged(there) == {"The Count": "Defeat"}
    assert re.search("<span>Endings</span><b>1 / ", page.regions(there)["dialog"])


def test_a_log_that_does_not_say_who_won_keeps_every_ending():
    chase = [f"ending:the-great-chase:chase-{one}" for one in ("record", "won", "too-late")]
    storage = Memory({"wk.found": json.dumps([ELECTED, *chase])})
    assert logged(table_of(finished(), [1, 2], storage)) == {
        "The Count": "One winner",
        "The Record": "Victory",
        "The Flag": "One winner",
        "Time": "Defeat",
    }


def test_a_team_with_bots_wins_and_loses_together():
    won, lost = played("first-crossing", players=2), played("first-crossing", players=2, steer=idle)
    assert [seats.result(table_of(game, [1]).game) for game in (won, lost)] == ["won", "lost"]
    assert seats.result(Game()) is None


def test_the_standings_name_their_columns_and_say_how_a_tie_is_broken():
    game = finished()
    view = View(game, Voice(game.box, "en"))
    shown = standings(view)
    columns = re.findall(r'scope="col"><span>(.*?)</span>', shown)
    assert columns == [view.name(one.knight.seat) for one in view.standings]
    assert "Most cities; Most demands met; Acting later in the round" in shown
