"""The planner plays sensibly, and sees only what a player sees."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from tests.support.advised import table_with
from tests.support.playing import deciding, play
from wk import Game
from wk.bots import Planner, RandomBot
from wk.bots.planner.errands import errand_of
from wk.content import shipped_box
from wk.game import Checkpoint
from wk.model.effects import Counted
from wk.model.keywords import Verb
from wk.model.state import Phase
from wk.model.stories import Story

ADVENTURES = list(shipped_box().adventures)


def answers_until(game, is_done):
    planner, given = Planner(game), []
    while not is_done(game):
        given.append(planner.decide(game.decision).id)
        game.choose(given[-1])
    return given


def is_chartering(game):
    return game.decision.kind == "ship"


def test_it_heads_for_the_goal():
    game = table_with({"space": "melbourne", "tracks": {"crate": 1}})
    moves = [
        one
        for one in answers_until(
            game, lambda g: g.state.turn.taken[-1:] == ["move"] or g.decision.kind == "path"
        )
        if "move" in one
    ]
    hexes = game.box.land.hexes
    assert hexes[moves[0].partition(":")[2]].distance(hexes["l10"]) <= 1


def test_it_buys_water_before_a_long_route():
    """Only New Zealand has filters left, and its route shows 2 water and two sea dice."""
    looted = [
        f"membranes-taken@{one}" for one in shipped_box().destinations if one != "new-zealand"
    ]
    game = table_with({"space": "sydney", "water": 0}, deeds=tuple(looted))
    assert "buy:water" in answers_until(game, is_chartering)
    assert game.state.knights[0].water >= 3


@pytest.mark.parametrize(("breaches", "ship"), [(0, "ship:barge"), (4, "ship:whaler")])
def test_it_takes_the_cheap_ship_unless_that_is_about_to_sink(breaches, ship):
    """The Barge costs 1 and has a hull of 5; the Whaler costs more."""
    game = table_with(
        {"space": "melbourne"}, quay=("barge", "whaler"), cutters=0, breaches={"barge": breaches}
    )
    game.choose("voyage:tasmania")
    assert Planner(game).decide(game.decision).id == ship


def test_it_heals_before_it_sails():
    game = table_with({"space": "melbourne", "wounds": 6})
    assert "heal" in answers_until(game, is_chartering)
    assert game.state.knights[0].wounds <= 2


def test_it_drinks_when_dehydrated():
    game = table_with({"space": "melbourne", "dehydration": "panic"})
    assert Planner(game).decide(game.decision).id == "drink"


def test_two_knights_split_up():
    game = Game(players=2, quick=True)
    answers_until(
        game,
        lambda g: (
            len({one.bound_for or one.space for one in g.state.knights} & set(g.box.destinations))
            == 2
            or not g.decision
        ),
    )
    assert game.decision


def with_other_secrets(game, lots):
    """The same position, with other luck to come, other decks and other ends to untold stories."""
    start = game.checkpoint
    state, box = start.state.copy(), game.box
    state.setup = replace(state.setup, seed=lots.randrange(2**53))
    state.chances += lots.randrange(1, 99)
    for deck in state.decks.values():
        lots.shuffle(deck.pool)
    lots.shuffle(state.harbour.unturned)
    told = frozenset(move.outcome for move in start.moves if move.source == "reveal")
    other = Game.resume(start._replace(state=state, events=0), box=box)
    assert other.replayed
    for knight in other.state.knights:
        if knight.dehydration and not knight.severe:
            knight.dehydration = lots.choice(list(box.dehydration))
    other.box = other.table.box = rewritten(box, told & set(box.stories))
    return other


@cache
def rewritten(box, told):
    """An untold story keeps the first obstacle that its option announces, and then goes wrong."""
    return replace(box, stories=spoilt_stories(box) | {name: box.stories[name] for name in told})


@cache
def spoilt_stories(box):
    def spoilt(effect):
        doom = (Counted(Verb.INJURY, 3),)
        if hasattr(effect, "success"):
            return replace(effect, success=doom, failure=())
        if hasattr(effect, "fight"):
            return replace(effect, fight=replace(effect.fight, health=99, defeated=doom))
        return doom[0] if isinstance(effect, Counted) else effect

    return {
        name: Story(one.id, one.text, (*map(spoilt, one.do), Counted(Verb.INJURY, 9)))
        for name, one in box.stories.items()
    }


@pytest.mark.parametrize("adventure", ADVENTURES)
def test_hidden_information_changes_neither_its_choice_nor_its_reason(adventure):
    game, lots, kinds = Game(adventure, 2, seed=5), Random(5), set()
    while game.decision and game.step < 250:
        advice, other = Planner(game).advise(game.decision), with_other_secrets(game, lots)
        theirs = Planner(other).advise(other.decision)
        assert (theirs.option, theirs.reason) == (advice.option, advice.reason), game.decision
        kinds.add(game.decision.kind)
        game.choose(advice.option)
    assert {"turn", "ship", "choose"} <= kinds


def test_a_bot_that_peeked_would_be_caught():
    game = Game(quick=True)
    answers_until(game, lambda g: g.decision.kind == "turn")
    other = with_other_secrets(game, Random(1))
    for seen in (other, other.fork()):
        assert seen.state.setup.seed != game.state.setup.seed
        assert seen.state.decks["sea"].pool != game.state.decks["sea"].pool
        assert seen.table.box.stories["crossing-search"] != game.box.stories["crossing-search"]


@pytest.mark.parametrize("adventure", ADVENTURES)
def test_it_has_an_answer_wherever_random_play_leads_and_thinking_changes_nothing(adventure):
    game, stray = (
        Game(
            adventure,
            3,
            seed=2,
            water=shipped_box().adventures[adventure].needs_water or len(adventure) % 2 == 0,
        ),
        RandomBot(2),
    )
    twin = game.fork()
    while game.decision:
        assert Planner(game).decide(game.decision) in game.decision.options
        answer = stray.decide(game.decision).id
        game.choose(answer)
        twin.choose(answer)
    assert twin.journal[-20:] == game.journal[-20:]


def test_a_starting_city_is_chosen_for_the_adventure_as_it_has_been_set_up():
    game = Game("crown-of-australia", 2, seed=500000)
    play(game, lambda game: Planner(game, 500000).decide(game.decision), deciding("shift"))
    set_up = replace(game.state.copy(), phase=Phase.PAUSE, round=1)
    first_turn = Game.resume(Checkpoint(set_up, 0, 0, []))
    seat = game.decision.seat
    assert errand_of(game, seat).place == errand_of(first_turn, seat).place
