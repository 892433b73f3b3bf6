import json

import pytest

from wk import saves
from wk.cli.main import main
from wk.rules import camp


@pytest.fixture
def simulate(capsys):
    def run(*flags, status=0):
        assert main(["simulate", "--json", "--games", "6", *flags]) == status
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


def test_a_game_that_errs_is_counted_and_fails_the_run(simulate, monkeypatch):
    monkeypatch.setattr(camp, "camp", lambda *_: 1 / 0)
    summary = simulate(status=1)
    assert summary["errors"] > 0
    assert summary["errors"] + summary["won"] + summary["lost"] == 6


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--knights", "5"], "--knights must be from 1 to 4, not 5"),
        (["--games", "0"], "--games must be from 1"),
        (["--jobs", "-1"], "--jobs must be from 1"),
        (["--seed", "-3"], "seed"),
        (["--adventure", "nowhere"], "unknown adventure 'nowhere'"),
    ],
)
def test_bad_flags_name_their_cause(capsys, flags, cause):
    assert main(["simulate", *flags]) == 2
    assert cause in capsys.readouterr().err
