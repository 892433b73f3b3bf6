"""What a day deals, and its par."""

import re
from dataclasses import astuple
from datetime import date, timedelta
from itertools import pairwise

import pytest

from tests.support.playing import ROOT
from wk import daily
from wk.bots import Planner
from wk.content import shipped_box
from wk.daily import days, par
from wk.daily.deals import ADVENTURE

DAY = date(2027, 3, 14)


def deals(count):
    return [daily.deal_of(DAY + timedelta(nth)) for nth in range(count)]


def test_no_part_of_a_deal_comes_two_days_running():
    for one, other in pairwise(deals(120)):
        assert all(a != b for a, b in zip(astuple(one), astuple(other), strict=True))


def test_no_deal_comes_twice_in_ten_years():
    assert len(set(deals(3653))) == 3653


def test_a_fortnight_and_a_day_bring_every_knight_and_twist():
    found = deals(15)
    assert {one.knight for one in found} == set(shipped_box().knights)
    assert len({one.twist for one in found}) == 15


def test_a_game_is_the_one_that_was_dealt():
    runs = {one.id: one for one in shipped_box().adventures[ADVENTURE].options[0].values}
    for deal in deals(15):
        game = deal.game(seed=1)
        (knight,) = game.state.knights
        assert (knight.sheet, knight.trail) == (deal.knight, (runs[deal.run].start,))
        assert game.state.tasks == [f"daily-{deal.cargo}", f"daily-{deal.twist}"]
        assert deal.run.endswith(game.state.figures["daily-wreck"])
        assert not game.can_undo


def test_the_planner_wins_the_days_game_with_exactly_par():
    crossing = daily.crossing(DAY)
    game = crossing.game()
    planner = Planner(game)
    while game.decision:
        game.choose(planner.decide(game.decision))
    assert (game.outcome, daily.score(game)) == ("won", crossing.par)


@pytest.mark.parametrize(
    ("trials", "chosen"),
    [
        ([(True, 90), (False, 500), (True, 300), (True, 120)], 120),
        ([(False, 5), (True, 70), *[(False, 9)] * 18], 70),
        ([(False, 5), (False, 20), *[(False, 9)] * 18], 20),
    ],
    ids=["three wins", "one win", "none"],
)
def test_the_day_takes_the_middle_of_the_first_three_wins(trials, chosen):
    played = (par.Trial(won, score, seed) for seed, (won, score) in enumerate(trials))
    kept = []
    while par.wants_more(kept):
        kept.append(next(played))
    assert (len(kept), par.typical(kept).score) == (len(trials), chosen)


@pytest.mark.parametrize("tail", ["", ".", ").", "\n", "%20"])
def test_a_link_survives_the_sentence_around_it(tail):
    assert days.day_in(days.link_to(DAY, "https://example.org/") + tail) == DAY


@pytest.mark.parametrize("text", ["", "2027-03-1", "2027-02-30", "20270314", "2027-W10-7", "٢٠٢٧"])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(daily.BadDay, match="isn't a date"):
        daily.read_day(text)


def test_the_manuals_example_runs_and_its_table_has_every_twist(capsys):
    manual = (ROOT / "docs/daily.md").read_text("utf-8")
    exec(re.search(r"(?s)```python\n(.*?)```", manual)[1], {})
    assert "against par" in capsys.readouterr().out
    twists = shipped_box().adventures[ADVENTURE].options[-1].values
    assert [one.id for one in twists if f"| {one.name.en} |" not in manual] == []
