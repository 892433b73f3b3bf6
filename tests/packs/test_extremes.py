"""Whatever is accepted plays, is drawn, and writes a save that opens."""

import json

import pytest

from tests.packs.extremes import EXTREMES, TEST, adventure, each_turn, tried
from tests.packs.samples import read
from tests.saves.released import read as released
from tests.support.pages import Memory, open_app
from tests.support.playing import at_random, deciding, play
from wk import Game, saves
from wk.packs.reading import reopen_pack, with_packs

STORAGE = released("storage-unwise-packs.json")
HARDEST = [
    ("hands -999", "planner"),
    ("sea-dice +999", "planner"),
    ("sea-dice often", "random"),
    ("a hopeless thousand dice", "planner"),
    ("lent dice", "random"),
    ("lent enemy dice", "random"),
    ("empty repeats", "random"),
    ("riches", "planner"),
    ("many hands", "planner"),
    ("threats that draw threats", "random"),
]


def game_of(text):
    return Game("far", quick=True, box=with_packs([read(text.encode())]))


@pytest.mark.parametrize(("name", "bot"), HARDEST)
def test_a_pack_at_the_limits_plays_and_its_save_opens(name, bot):
    played, opened, _ = tried(name, bot, 12)
    assert (opened.step, opened.replayed) == (played.step, True)


@pytest.mark.parametrize(
    ("text", "dice"),
    [(EXTREMES["lent bonuses"], 999), (EXTREMES["lent dice"], None)],
    ids=["bonuses", "dice"],
)
def test_stacked_dice_stop_at_their_limits(text, dice):
    plain, stacked = game_of(adventure(each_turn(TEST))), game_of(text)
    for game in plain, stacked:
        play(game, at_random(0), deciding("test"))
    assert len(stacked.scene.roll.dice) == (len(plain.scene.roll.dice) + dice if dice else 1200)


@pytest.mark.parametrize("name", ["deep stories", "cards that draw cards"])
def test_effects_nested_too_deep_are_cut_with_a_line_in_the_log(name):
    game = game_of(EXTREMES[name])
    play(game, at_random(0), deciding("turn"))
    assert [one.data for one in game.journal if one.kind == "runaway"] == [{"n": 125}]


def test_rounds_that_ask_nothing_come_to_an_end():
    game = game_of(EXTREMES["rounds with no decision"])
    play(game, at_random(0), lambda game: game.step == 2)
    assert game.state.time_left <= 999


def test_a_released_game_opens_on_another_device_once_its_packs_file_is_added():
    text = json.loads(STORAGE["wk.pack.dabecb02cfb402dd"])  # the release cut its name at " #"
    save = saves.dumps(Game(quick=True, box=with_packs([reopen_pack(text, "a.yaml")]))).encode()
    app = open_app(Memory())
    app.receive("games.import", "game.json", save)
    app.receive("packs.add", "a.yaml", text.encode())
    app.receive("games.import", "game.json", save)
    assert app.game.box.sea["rain-squall"].name.en == "Squall"
