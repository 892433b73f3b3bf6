"""A save opens as the game that was saved, whenever it was made."""

from dataclasses import replace

import pytest

from tests.support.courier import courier
from tests.support.playing import (
    AWKWARD_NAME,
    at_random,
    deciding,
    everything,
    first_game_to_reach,
    play,
)
from wk import Game, saves
from wk.content import shipped_box
from wk.model.effects import Choice, Counted
from wk.model.keywords import Verb
from wk.model.terms import Hazard
from wk.saves import links


@pytest.mark.parametrize(("seed", "knights"), [(1, 1), (3, 3)])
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
    assert saves.whole_journal(reloaded) == unbroken.journal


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


def test_a_save_before_any_knight_is_drafted_opens():
    game = Game(players=2)
    play(game, until=deciding("draft-vehicle"))
    assert everything(saves.loads(saves.dumps(game))) == everything(game)


def test_the_name_the_bots_and_the_notes_are_kept_with_the_game():
    game = Game(players=3, quick=True)
    game.name, game.bots, game.notes = AWKWARD_NAME, [0, 2], {"guided": "1"}
    reloaded = saves.loads(saves.dumps(game))
    assert (reloaded.name, reloaded.bots, reloaded.notes) == (AWKWARD_NAME, [0, 2], {"guided": "1"})


@pytest.mark.parametrize("adventure", shipped_box().adventures.values(), ids=lambda one: one.id)
def test_every_adventure_opens_again_wherever_it_is_saved(adventure):
    game, player = Game(adventure.id, adventure.most_knights, seed=5, quick=True), at_random(5)
    while game.decision and game.step < 400:
        game.choose(player(game))
        if game.step % 20 == 0 or game.outcome:
            assert everything(saves.loads(saves.dumps(game))) == everything(game)
            link = links.game_link(game)
            assert len(link) <= 6000
            assert everything(links.open_link(link).game)[:4] == everything(game)[:4]


def test_a_hazard_on_a_route_from_a_port_marker_is_no_flaw():
    """Such a route isn't in the box, and a check once refused the game for naming it."""
    game = Game(quick=True)
    game.checkpoint.state.sea_hazards["i10-melbourne"] = [Hazard.THREAT]
    assert "i10-melbourne" in saves.loads(saves.dumps(game)).state.sea_hazards
