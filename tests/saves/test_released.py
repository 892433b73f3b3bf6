"""Whatever a release stored opens whole, and plays on."""

import json
import subprocess
import sys

import pytest

from tests.saves.released import EXPECTED, LINKS, SAVES, caught_up, facts, holds, question, read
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
def test_a_released_file_opens_at_its_position_with_its_whole_replay(name):
    save, game = json.loads(SAVES[name]), saves.loads(SAVES[name])
    assert holds(to_plain(game.checkpoints[0].state), save["state"])
    assert len(list(history_of(game).positions())) == len(save["history"]) + len(game.checkpoints)
    events = [row for frame in save["history"] for row in frame["events"]]
    assert [list(one.row) for one in game.journal[: len(events)]] == events
    assert not [one for one in game.journal if isinstance(one, UnknownEvent)]
    if not game.mode:
        voice = Voice(game.box, "en")
        assert not [
            one for one in game.journal if "can't describe" in describe(voice, game.state, one)
        ]
    play_on(game)


def is_under_unchanged_rules(save):
    """Whether the action in hand has met no story, card, ability or upgrade, which may differ."""
    moves = [outcome.partition(":")[0] if by == "answer" else by for by, outcome in save["moves"]]
    is_a_turn = save["state"]["phase"] == "pause" and UNCHANGED.issuperset(moves)
    return bool(save["mode"]) or not moves or is_a_turn


UNCHANGED = {
    *("voyage", "ship", "give", "suggested", "done", "equip", "stow", "sea-die", "move", "path"),
    *("city", "visit", "heal", "cleanse", "gear", "buy", "buy-gear", "leave", "camp", "mend"),
    *("repair", "arrange", "trade", "propose", "agree", "explore", "exploration", "next"),
}
MEETS_A_NEW_RULE = {
    "emerald-seas-ability.json",  # the Pirate's ability is now only for a knight who is hard up
    "depths-no-open-port.json",  # the knight stands on what is now a landmark
}
UNDER_UNCHANGED_RULES = [
    name
    for name in SAVES
    if name not in MEETS_A_NEW_RULE and is_under_unchanged_rules(json.loads(SAVES[name]))
]


@pytest.mark.parametrize("name", UNDER_UNCHANGED_RULES)
def test_an_action_whose_rules_are_unchanged_goes_on_from_the_same_question(name):
    game = saves.loads(SAVES[name])
    assert game.replayed
    assert question(facts(caught_up(game))) == question(EXPECTED[name])


def test_a_saved_fight_keeps_its_enemy_and_the_dice_that_it_has_rolled():
    save = json.loads(SAVES["the-great-chase-roll.json"])
    game = saves.loads(SAVES["the-great-chase-roll.json"])
    assert (game.replayed, game.decision.kind) == (True, "roll")
    assert game.scene.card.id == dict(save["moves"])["highway-desert"]
    rolled = [face for source, face in save["moves"] if source == "dice"]
    assert [die.face for die in game.decision.roll.dice] == rolled


def test_an_action_that_has_changed_begins_again_with_nothing_spent():
    save = json.loads(SAVES["from-the-depths-patch.json"])
    game = caught_up(saves.loads(SAVES["from-the-depths-patch.json"]))
    assert ["answer", "give:fuel"] in save["moves"]  # caulking now costs scrap
    assert (game.replayed, game.decision.kind) == (False, "turn")
    assert holds(to_plain(game.state.knights[0].supplies), save["state"]["knights"][0]["supplies"])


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
def test_a_released_link_opens_as_the_file_of_the_same_game_does(name):
    game, is_challenge = links.open_link(LINKS[name])
    assert is_challenge == name.endswith("-challenge")
    if is_challenge:
        assert (game.state.setup.adventure, game.step) == (name.removesuffix("-challenge"), 0)
    else:
        file = saves.loads(SAVES[f"{name}.json"])
        assert facts(game) | {"events": 0} == facts(file) | {"events": 0}
        assert to_plain(game.state) == to_plain(file.state)
    play_on(game)


CHANGED = read("changed-questions.json")
AFTER_A_CURE = ("garage", "barter", "pay")
"""These samples had paid the Quack's earlier price for removing an Injury."""


@pytest.mark.parametrize("sample", [one for one in CHANGED if one["decision"] in AFTER_A_CURE])
def test_an_action_paid_for_at_an_earlier_price_begins_again_with_nothing_spent(sample):
    game = caught_up(links.open_link(sample["link"]).game)
    assert (game.replayed, game.decision.kind) == (False, "turn")
    assert to_plain(game.state) == to_plain(game.checkpoint.state)
    assert "city" in game.decision.ids


@pytest.mark.parametrize("sample", [one for one in CHANGED if one["decision"] not in AFTER_A_CURE])
def test_an_action_in_hand_survives_a_question_that_has_been_added_or_dropped(sample):
    game = links.open_link(sample["link"]).game
    assert (game.replayed, game.decision.kind) == (True, sample["decision"])
    knights = sample["knights"]
    if game.state.finale:  # the kraken now rises as the next round starts, with the tug tied up
        knights = [
            {key: one[key] for key in ("space", "supplies", "gear", "xp")} for one in knights
        ]
    assert holds(to_plain(game.state.knights), knights)
    play_on(game)
