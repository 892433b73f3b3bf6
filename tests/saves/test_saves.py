"""A save opens as the game that was saved, or says why it can't."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.courier import courier
from tests.support.playing import (
    AWKWARD_NAME,
    at_random,
    deciding,
    everything,
    first_game_to_reach,
    in_mid_fight,
    play,
)
from wk import Game, saves
from wk.model.effects import Choice, Counted
from wk.model.keywords import Verb
from wk.text.log import describe
from wk.text.voice import Voice

FORMAT_1 = (Path(__file__).parent / "fixtures/format-1.json").read_text("utf-8")


@pytest.mark.parametrize(("seed", "knights"), [(1, 1), (2, 2), (3, 4)])
@pytest.mark.parametrize("style", ["courier", "random"])
def test_saving_and_loading_at_every_decision_changes_nothing(seed, knights, style):
    player = courier if style == "courier" else at_random(seed)
    unbroken, reloaded = (Game(players=knights, seed=seed) for _ in range(2))
    while unbroken.decision:
        answer = player(unbroken)
        unbroken.choose(answer)
        reloaded.choose(answer)
        reloaded = saves.loads(saves.dumps(reloaded))
        assert reloaded.replayed
        assert everything(reloaded) == everything(unbroken)
    assert reloaded.outcome == unbroken.outcome


def with_search_options(box, change):
    story = box.stories["crossing-search"]
    (choose,) = story.do
    edited = replace(story, do=(replace(choose, choose=change(choose.choose)),))
    return replace(box, stories=box.stories | {story.id: edited})


@pytest.fixture
def saved_at_the_door():
    game, _ = first_game_to_reach(lambda game: "choose:door" in game.decision.ids)
    game.choose("choose:door")
    return game, saves.dumps(game)


def test_an_option_added_above_does_not_change_an_earlier_answer(saved_at_the_door):
    game, save = saved_at_the_door
    new = Choice("shout", game.table.adventure.name, do=(Counted(Verb.WOUNDS, 3),))
    reloaded = saves.loads(save, with_search_options(game.box, lambda old: (new, *old)))
    assert reloaded.replayed
    assert reloaded.scene.roll.skill == "tech"
    assert everything(reloaded) == everything(game)


def test_an_answer_that_no_longer_exists_resumes_at_the_checkpoint(saved_at_the_door):
    game, save = saved_at_the_door
    box = with_search_options(game.box, lambda old: tuple(one for one in old if one.id != "door"))
    reloaded = saves.loads(save, box)
    assert not reloaded.replayed
    assert "plot:find-filters" in reloaded.decision.ids
    assert saves.canonical(reloaded.state) == saves.canonical(game.checkpoint.state)


def test_a_name_survives_as_typed():
    game = saves.loads(saves.dumps(Game(players=[AWKWARD_NAME, "\ud83e"], quick=True)))
    assert game.state.setup.players == (AWKWARD_NAME, "\ud83e")


def test_format_1_opens_whole_and_plays_to_an_end():
    stored, game = json.loads(FORMAT_1), saves.loads(FORMAT_1)
    assert game.replayed
    assert in_mid_fight(game)
    assert json.loads(saves.dumps(game))["state"] == stored["state"]
    assert [list(event) for event in game.journal[: len(stored["journal"])]] == stored["journal"]
    lines = [describe(Voice(game.box, "en"), game.state, event) for event in game.journal]
    assert not [line for line in lines if "can't describe" in line]
    play(game)
    assert game.outcome


def test_a_byte_order_mark_and_new_indentation_do_no_harm():
    retyped = "\ufeff" + json.dumps(json.loads(FORMAT_1), indent=4).replace("\n", "\r\n")
    assert everything(saves.loads(retyped)) == everything(saves.loads(FORMAT_1))


def edited(*path, to):
    save = part = json.loads(FORMAT_1)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = to
    return json.dumps(save)


BAD_SAVES = {
    "cut short": FORMAT_1[:500],
    "isn't JSON": "",
    "isn't a Waste Knights save": '{"high_score": 3}',
    "nested too deeply": "[" * 100_000,
    "longer than 5,000,000": " " * 5_000_001,
    "format 99": edited("format", to=99),
    "content packs": edited("packs", to=["extra"]),
    "state.round should be a whole number": edited("state", "round", to="three"),
    "unknown key 'cheat'": edited("state", "cheat", to=True),
    "unknown knight, 'wizard'": edited("state", "knights", 0, "sheet", to="wizard"),
    "unknown adventure": edited("state", "setup", "adventure", to="nowhere"),
    "knights don't match": edited("state", "knights", to=[]),
    "knights.0..wounds is out of range": edited("state", "knights", 0, "wounds", to=-1),
    "time_left is out of range": edited("state", "time_left", to=10**9),
    "moves.0. isn't in the right shape": edited("moves", to=[[1]]),
}


@pytest.mark.parametrize("cause", BAD_SAVES)
def test_a_bad_save_is_refused_with_its_cause(cause):
    with pytest.raises(saves.BadSave, match=cause):
        saves.loads(BAD_SAVES[cause])


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(2, len(value))):
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    path=st.sampled_from(list(paths_in(json.loads(FORMAT_1)))),
    value=st.sampled_from([None, True, -1, 0, 7, 10**30, 1.5, "", "x", [], [[]], {}, {"a": 1}]),
)
def test_a_save_with_any_one_value_changed_is_refused_or_playable(path, value):
    try:
        game = saves.loads(edited(*path, to=value))
    except saves.BadSave:
        return
    assert game.decision.options


def test_a_save_before_any_knight_is_drafted_opens():
    game = Game(players=2)
    play(game, until=deciding("draft-vehicle"))
    assert everything(saves.loads(saves.dumps(game))) == everything(game)
