"""One decision at a time, and nothing but its options."""

import re

import pytest

from tests.support.playing import ROOT, at_random, deciding, everything, first_game_to_reach, play
from wk import Game, IllegalAnswer, InvalidSetup, StaleAnswer
from wk.rules.sea import sea_dice

WHOLE_GAME, WITH_TYPES = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL
)


def test_the_documented_example_of_types_runs(capsys):
    exec(WITH_TYPES, {})
    assert re.fullmatch(r"Sailed to \['.+'\]\n", capsys.readouterr().out)


def test_the_documented_example_plays_a_game_in_ten_lines(capsys):
    exec(WHOLE_GAME, {})
    assert len(WHOLE_GAME.splitlines()) <= 10
    assert re.fullmatch(r"(won|lost) after \d+ rounds\n", capsys.readouterr().out)


@pytest.mark.parametrize(
    "answer", ["", "fly", "voyage:tasmania", "move:perth", "END-TURN", None, 3]
)
def test_an_illegal_answer_is_refused_with_the_game_unchanged(answer):
    game, _ = first_game_to_reach(deciding("turn"))
    before = everything(game)
    with pytest.raises(IllegalAnswer, match=r"isn't an option now.*end-turn"):
        game.choose(answer)
    assert everything(game) == before


def test_a_barred_option_is_refused():
    game, _ = first_game_to_reach(deciding("turn"))
    barred = {one.option.id: one for one in game.decision.barred}["voyage"]
    assert (barred.reason, barred.rule) == ("not-a-port", "V1")
    with pytest.raises(IllegalAnswer):
        game.choose(barred.option)


def test_a_stale_answer_is_refused_though_it_is_on_offer_again():
    game, _ = first_game_to_reach(deciding("turn"))
    step = game.step
    game.choose("end-turn", step)
    before = everything(game)
    assert "end-turn" in game.decision.ids
    with pytest.raises(StaleAnswer):
        game.choose("end-turn", step)
    assert everything(game) == before


def test_a_finished_game_takes_no_answer():
    game = Game(quick=True)
    play(game)
    with pytest.raises(IllegalAnswer, match="over"):
        game.choose("continue")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"adventure": "last-crossing"}, "unknown adventure 'last-crossing'"),
        ({"players": 0}, "1 to 4 knights, not 0"),
        ({"players": 10**12}, "1 to 4 knights"),
        ({"players": ["a"] * 5}, "1 to 4 knights, not 5"),
        ({"players": "Ada"}, "a list of names"),
        ({"players": ["x" * 41]}, "at most 40 characters"),
        ({"seed": -1}, "seed"),
        ({"seed": "7"}, "seed"),
        ({"difficulty": "brutal"}, "unknown difficulty 'brutal'"),
    ],
)
def test_settings_that_cannot_be_played_name_their_cause(settings, cause):
    with pytest.raises(InvalidSetup, match=cause):
        Game(**settings)


def test_a_rule_that_raises_leaves_the_game_as_it_was(monkeypatch):
    game, _ = first_game_to_reach(deciding("arrange"))
    unbroken, before = game.fork(), everything(game)
    with monkeypatch.context() as patch:
        patch.setattr(sea_dice, "roll_symbols", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            game.choose("done")
    assert everything(game) == before
    game.choose("done")
    unbroken.choose("done")
    assert everything(game)[:4] == everything(unbroken)[:4]


def test_a_fork_goes_its_own_way():
    game, _ = first_game_to_reach(deciding("ship"))
    before = everything(game)
    fork = game.fork()
    play(fork, at_random(1))
    assert fork.outcome
    assert everything(game) == before


def test_fate_answers_chance_and_may_not_invent_an_outcome():
    game = Game(quick=True, fate=lambda chance: {"knight": "pirate"}.get(chance.source))
    assert game.state.knights[0].sheet == "pirate"
    with pytest.raises(IllegalAnswer, match="can't give 'wizard'"):
        Game(quick=True, fate=lambda _: "wizard")
