"""`wk check` and `wk replay` read the file that the page writes."""

import json

import pytest

from tests.saves.released import SAVES
from tests.saves.samples import FIXTURES, FORMAT_2, edited
from tests.support.playing import AWKWARD_NAME, deciding, first_game_to_reach, play
from tests.support.refereeing import wander
from wk import Game, saves
from wk.cli.main import main
from wk.model.events import TurnedSevere
from wk.packs.reading import read_path, with_packs
from wk.rules.land import camp
from wk.text.log import entries
from wk.text.voice import Voice

PACK = """
pack: {name: Spare parts}
numbers: {market_offer: 4}
"""


@pytest.fixture
def wk(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **files):
        for name, text in files.items():
            (tmp_path / name.replace("_", ".")).write_text(text, "utf-8")
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


def test_check_accepts_each_sample(wk):
    samples = sorted(FIXTURES.glob("*.json"))
    status, out, _ = wk("check", *samples)
    assert (status, out.count("a sound save: ")) == (0, len(samples))


def test_check_names_the_file_the_line_and_the_cause_and_goes_on_to_the_next(wk):
    bad = json.dumps(json.loads(edited("state", "knights", 1, "wounds", to="many")), indent=1)
    line = bad[: bad.index('"many"')].count("\n") + 1
    status, out, err = wk("check", "bad.json", "no.json", "ok.json", bad_json=bad, ok_json=FORMAT_2)
    assert status == 1
    assert err.splitlines() == [
        f"bad.json:{line}: can't be opened: state.knights[1].wounds should be a whole number",
        "no.json:1: cannot be read: No such file or directory",
    ]
    assert out.startswith("ok.json: a sound save")


def test_check_finds_a_history_that_does_not_lead_to_the_position(wk):
    broken = edited("history", -1, "back", to=[[["knights", 9, "xp"], 1]])
    status, _, err = wk("check", "a.json", a_json=broken)
    assert (status, "its history doesn't lead to its position" in err) == (1, True)


def test_check_hands_anything_else_to_the_reader_of_packs(wk):
    status, out, err = wk("check", "a.yaml", "b.txt", a_yaml=PACK, b_txt="gear:\n  - id: [")
    assert (status, out[:8], err[:8]) == (1, "a.yaml: ", "b.txt:2:")


def test_a_game_with_a_pack_is_read_only_with_that_pack(wk, tmp_path):
    (tmp_path / "spare.yaml").write_text(PACK)
    save = saves.dumps(Game(quick=True, box=with_packs([read_path(tmp_path / "spare.yaml")])))
    status, _, err = wk("replay", "a.json", a_json=save)
    assert (status, "Spare parts" in err) == (1, True)
    assert wk("replay", "a.json", "--pack", "spare.yaml")[0] == 0


def test_replay_prints_the_whole_log_and_the_result(wk):
    game = Game(players=[AWKWARD_NAME, "\x1b[2J\ud83e"], seed=1, quick=True)
    play(game)
    status, out, _ = wk("replay", "a.json", a_json=saves.dumps(game))
    lines = out.splitlines()
    told = [*entries(Voice(game.box, "en"), game.state, game.journal)]
    assert (status, len(lines)) == (0, len(told) + 2)
    assert f"  {AWKWARD_NAME}'s turn" in lines
    assert "\x1b" not in out
    assert lines[-1].startswith(f"Result: {game.outcome} in round {game.state.round}")
    header, *polish, result = wk("replay", "a.json", "--lang", "pl")[1].splitlines()
    assert "2 rycerzy, ziarno 1, runda" in header
    assert "Runda 1" in polish
    assert result.startswith("Wynik: ")


def test_replay_tells_a_refereed_game_in_the_referees_words(wk):
    severe = next(
        game
        for seed in range(40)
        for game in wander(seed, 300)
        if any(isinstance(one, TurnedSevere) for one in game.journal[-3:])
    )
    status, out, _ = wk("replay", "a.json", a_json=saves.dumps(severe))
    assert (status, "'s Dehydration turns severe.\n" in out) == (0, True)
    for name in (name for name in SAVES if name.startswith("referee")):
        status, out, _ = wk("replay", "a.json", a_json=SAVES[name].decode())
        assert (status, "can't describe" in out) == (0, False)


def test_replay_reproduces_the_fault_in_a_bug_report(wk, monkeypatch):
    report = saves.dumps(first_game_to_reach(deciding("turn"))[0], failed_answer="camp")
    assert wk("replay", "a.json", a_json=report)[1].endswith("It works now.\n")
    monkeypatch.setattr(camp, "camp", lambda *_: 1 / 0)
    status, _, err = wk("replay", "a.json")
    assert (status, "ZeroDivisionError" in err) == (1, True)
