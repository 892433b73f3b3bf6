import json
import re
from itertools import product

import pytest

from wk import saves
from wk.cli.main import main
from wk.content import shipped_box
from wk.rules.land import camp


@pytest.fixture
def simulate(capsys):
    def run(*flags, status=0):
        assert main(["simulate", "--json", "--games", "6", "--jobs", "1", *flags]) == status
        return json.loads(capsys.readouterr().out)

    return run


def test_the_summary_accounts_for_every_game(simulate):
    summary = simulate("--adventure", "first-crossing", "--knights", "2", "--bot", "random")
    assert list(summary) == ["games", "won", "lost", "errors", "decisions", "seconds", "digest"]
    assert summary["games"] == summary["won"] + summary["lost"] == 6
    assert summary["errors"] == 0
    assert summary["decisions"] > 6


def test_the_digest_is_the_same_on_more_cores(simulate):
    assert simulate("--games", "20")["digest"] == simulate("--games", "20", "--jobs", "2")["digest"]


def test_each_setting_changes_the_games(simulate):
    flags = [[], ["--seed", "9"], ["--knights", "3"], ["--no-water"], ["--difficulty", "hard"]]
    assert len({simulate(*one)["digest"] for one in flags}) == len(flags)


def test_each_game_is_saved_at_its_end(simulate, tmp_path):
    simulate("--seed", "10", "--save-dir", str(tmp_path / "games"))
    games = [saves.loads(path.read_text()) for path in sorted((tmp_path / "games").iterdir())]
    assert [game.state.setup.seed for game in games] == [10, 11, 12, 13, 14, 15]
    assert all(game.outcome for game in games)


def test_a_game_that_errs_fails_the_run_and_leaves_a_save_that_reproduces_it(
    capsys, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(camp, "camp", lambda *_: 1 / 0)
    assert main(["simulate", "--json", "--games", "6", "--jobs", "1"]) == 1
    said = capsys.readouterr()
    summary = json.loads(said.out)
    assert summary["errors"] == len(list(tmp_path.iterdir())) > 0
    assert summary["errors"] + summary["won"] + summary["lost"] == 6
    name, answer = re.search(
        r"(?s)and (\S+) reproduces it.*?The answer was '(.*?)'", said.err
    ).groups()
    game = saves.loads((tmp_path / name).read_text())
    with pytest.raises(ZeroDivisionError):
        game.choose(answer)


def test_audited_and_saved_games_are_the_same_games(simulate, tmp_path):
    ways = [[], ["--audit", "pieces"], ["--save-dir", str(tmp_path)]]
    assert len({simulate(*flags)["digest"] for flags in ways}) == 1


def test_games_go_round_every_adventure_and_number_of_knights(simulate, tmp_path):
    box = shipped_box()
    tables = {
        (one.id, knights)
        for one in box.adventures.values()
        for knights in range(one.fewest_knights, one.most_knights + 1)
    }
    simulate(
        "--adventure",
        "all",
        "--knights",
        "all",
        "--games",
        str(len(tables)),
        "--save-dir",
        str(tmp_path),
    )
    setups = [saves.loads(path.read_text()).state.setup for path in tmp_path.iterdir()]
    assert {(one.adventure, len(one.players)) for one in setups} == tables


def test_an_option_is_set_and_the_knights_default_to_the_fewest_that_it_takes(simulate, tmp_path):
    simulate(
        "--adventure",
        "the-great-chase",
        "--option",
        "mode=race",
        "--games",
        "1",
        "--save-dir",
        str(tmp_path),
    )
    (setup,) = (saves.loads(path.read_text()).state.setup for path in tmp_path.iterdir())
    assert (setup.options, len(setup.players)) == (("mode:race",), 2)


LEVELS = {"very-easy", "easy", "normal", "hard", "very-hard"}


@pytest.mark.parametrize(
    ("flags", "knights", "levels", "water"),
    [
        ("--every-mode --knights 1", {1}, LEVELS, {True, False}),
        ("--every-mode --difficulty normal", {1, 2, 3, 4}, {"normal"}, {True, False}),
        ("--every-mode --no-water --knights 2", {2}, LEVELS, {False}),
        ("--rivals random", {2}, {"normal"}, {True}),
        ("--rivals random --knights all", {2, 3, 4}, {"normal"}, {True}),
    ],
)
def test_every_flag_holds_in_every_game(simulate, tmp_path, flags, knights, levels, water):
    modes = set(product(knights, levels, water))
    simulate(*flags.split(), "--games", str(len(modes) + 1), "--save-dir", str(tmp_path))
    setups = [saves.loads(path.read_text()).state.setup for path in tmp_path.iterdir()]
    assert {(len(one.players), one.difficulty, one.water) for one in setups} == modes


def test_the_planner_beats_random_rivals_and_not_the_other_way_round(simulate):
    crown = "--adventure", "crown-of-australia", "--games", "4"
    assert simulate(*crown, "--bot", "planner", "--rivals", "random")["won"] == 4
    assert simulate(*crown, "--bot", "random", "--rivals", "planner")["won"] == 0


def test_the_report_is_one_page_with_a_plot_for_each_question(simulate, tmp_path):
    report = tmp_path / "report.html"
    simulate("--bot", "planner", "--knights", "all", "--difficulty", "all", "--report", str(report))
    page = report.read_text("utf-8")
    titles = re.findall("<h2>(.*?)</h2><svg", page)
    for wanted in (
        "by adventure",
        "by difficulty",
        "of knights",
        "by knight",
        "length",
        "by route",
        "by ship",
        "Ships",
        "Gear",
    ):
        assert any(wanted in title for title in titles), wanted
    assert not re.search(r'(src|href)="[^#]', page)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--knights", "5"], "--knights must be from 1 to 4, not 5"),
        (["--games", "0"], "--games must be from 1"),
        (["--jobs", "-1"], "--jobs must be from 1"),
        (["--seed", "-3"], "seed"),
        (["--knights", "two"], "--knights must be from 1 to 4, not two"),
        (["--adventure", "crown-of-australia", "--knights", "1"], "takes 2 to 4 knights, not 1"),
        (["--adventure", "the-great-chase", "--option", "mode=tag"], "'mode' can't be 'tag'"),
        (["--option", "length=long"], "has no option 'length'"),
        (["--report", "/no/such/folder/report.html"], "No such file"),
        (["--every-mode", "--knights", "5"], "--knights must be from 1 to 4, not 5"),
        (["--every-mode", "--adventure", "fire-of-doom", "--no-water"], "without water"),
        (["--knights", "1", "--rivals", "planner"], "--rivals needs a second knight"),
        (["--option", "time=tight", "--option", "time=usual"], "gives 'time' 2 values"),
        (["--adventure", "nowhere"], "unknown adventure 'nowhere'"),
    ],
)
def test_bad_flags_name_their_cause(capsys, flags, cause):
    assert main(["simulate", *flags]) == 2
    assert cause in capsys.readouterr().err
