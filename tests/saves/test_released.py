"""Whatever a release stored opens whole, and plays on."""

import json
import subprocess
import sys

import pytest

from tests.saves.released import EXPECTED, LINKS, SAVES, facts, holds, read
from wk import saves
from wk.bots import RandomBot
from wk.model.events import UnknownEvent
from wk.saves import links
from wk.saves.history import history_of
from wk.saves.plain import to_plain
from wk.text.log import describe
from wk.text.voice import Voice

ANSWERS = 40


def play_on(game):
    bot = RandomBot(1)
    for _ in range(ANSWERS):
        if game.decision:
            game.choose(bot.decide(game.decision))
    assert facts(saves.loads(saves.dumps(game))) == facts(game)


@pytest.mark.parametrize("name", SAVES)
def test_a_released_file_opens_at_its_decision_with_its_whole_replay(name):
    save, game = json.loads(SAVES[name]), saves.loads(SAVES[name])
    assert game.replayed
    assert facts(game) == EXPECTED[name]
    assert holds(to_plain(game.checkpoint.state), save["state"])
    assert len(list(history_of(game).positions())) == len(save["history"]) + 1
    events = [row for frame in save["history"] for row in frame["events"]]
    assert [list(one.row) for one in game.journal[: len(events)]] == events
    assert not [one for one in game.journal if isinstance(one, UnknownEvent)]
    if not game.mode:
        voice = Voice(game.box, "en")
        assert not [
            one for one in game.journal if "can't describe" in describe(voice, game.state, one)
        ]
    play_on(game)


def test_a_referees_file_opens_in_a_program_that_has_not_imported_the_referee():
    program = """
import sys, wk.saves
assert "wk.referee" not in sys.modules
print(type(wk.saves.loads(sys.stdin.read())).__name__)
"""
    save = SAVES["referee-turn.json"]
    assert subprocess.check_output([sys.executable, "-c", program], input=save).split() == [
        b"RefereeGame"
    ]


@pytest.mark.parametrize("name", LINKS)
def test_a_released_link_opens_at_its_decision(name):
    game, is_challenge = links.open_link(LINKS[name])
    assert is_challenge == name.endswith("-challenge")
    if is_challenge:
        assert (game.state.setup.adventure, game.step) == (name.removesuffix("-challenge"), 0)
    else:
        assert facts(game) | {"events": 0} == EXPECTED[f"{name}.json"] | {"events": 0}
    play_on(game)


CHANGED = read("changed-questions.json")
AFTER_A_CURE = ("garage", "barter", "pay")
"""These samples had paid the Quack's earlier price for removing an Injury."""


@pytest.mark.parametrize("sample", [one for one in CHANGED if one["decision"] in AFTER_A_CURE])
def test_an_action_paid_for_at_an_earlier_price_begins_again_with_nothing_spent(sample):
    game = links.open_link(sample["link"]).game
    assert (game.replayed, game.decision.kind) == (False, "turn")
    assert to_plain(game.state) == to_plain(game.checkpoint.state)
    assert "city" in game.decision.ids


@pytest.mark.parametrize("sample", [one for one in CHANGED if one["decision"] not in AFTER_A_CURE])
def test_an_action_in_hand_survives_a_question_that_has_been_added_or_dropped(sample):
    game = links.open_link(sample["link"]).game
    assert (game.replayed, game.decision.kind) == (True, sample["decision"])
    assert holds(to_plain(game.state.knights), sample["knights"])
    play_on(game)
