"""What a click folds into itself, and that the player misses nothing by it."""

from dataclasses import replace

import pytest

from tests.support.playing import at_random, deciding, everything, first_game_to_reach, play
from wk import Game, clicks, saves
from wk.bots.planner import fare
from wk.game import CannotUndo, StaleAnswer
from wk.model import events
from wk.model.haul import Haul
from wk.model.state import Item
from wk.rules.sea import voyage
from wk.saves import links

GAMES = [
    *(("first-crossing", 1, seed) for seed in range(6)),
    *(("emerald-seas", 2, 0), ("from-the-depths", 2, 1), ("the-great-chase", 1, 2)),
]
ROUTINE = "pay", "arrange", "quack", "camp", "garage"


def options(adventure):
    return {"time": "ample"} if adventure == "first-crossing" else {}


def shown(sight):
    scene, display, news, _ = sight
    dice = [[die.face for die in roll.dice] for roll in display.rolls]
    wounds = scene.battle and scene.battle.wounds
    return scene.card, wounds, display.passages, dice, [one.row for one in news]


def reloaded(game):
    return saves.loads(saves.dumps(game))


@pytest.fixture
def at_the_quay():
    return first_game_to_reach(deciding("ship"))[0]


def test_a_ship_is_paid_for_as_advised_and_casts_off(at_the_quay):
    game, ship = at_the_quay, at_the_quay.decision.options[0]
    advised = Haul.of(fare(game, ship))
    clicks.click(game, ship.id)
    assert game.scene.voyage
    news = clicks.sight(game).news
    assert next(one for one in news if isinstance(one, events.Paid)).goods == advised


def test_by_hand_the_fare_and_the_gear_are_asked_for(at_the_quay):
    game = at_the_quay
    clicks.click(game, game.decision.ids[0], by_hand=True)
    assert game.decision.kind == "pay"
    clicks.click(game, "suggested")
    assert (game.decision.kind, game.scene.voyage) == ("arrange", None)


def test_a_seat_of_the_bot_is_asked_everything(at_the_quay):
    at_the_quay.bots = [0]
    clicks.click(at_the_quay, at_the_quay.decision.ids[0])
    assert at_the_quay.decision.kind == "pay"


def test_a_late_click_changes_nothing(at_the_quay):
    game = at_the_quay
    game.choose(game.decision.ids[0])
    before = everything(game)
    with pytest.raises(StaleAnswer):
        clicks.click(game, "suggested", game.step - 1)
    assert everything(game) == before


def test_a_rule_that_fails_takes_the_whole_click_back(at_the_quay, monkeypatch):
    before = everything(at_the_quay)
    monkeypatch.setattr(voyage, "cast_off", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        clicks.click(at_the_quay, at_the_quay.decision.ids[0])
    assert everything(at_the_quay) == before


def in_adelaide(actions=2, **condition):
    game, _ = first_game_to_reach(deciding("turn"))
    state = game.checkpoint.state.copy()
    state.turn.actions_left = actions
    state.knights[0] = replace(state.knights[0], space="adelaide", **condition)
    return Game.resume(game.checkpoint._replace(state=state), game.journal)


@pytest.mark.parametrize(
    ("condition", "visit", "left"),
    [
        ({"wounds": 3}, "quack", {"wounds": 1}),
        ({"wounds": 3, "radiation": 1}, "quack", {"wounds": 3, "radiation": 1}),
        ({"damage": 3}, "garage", {"damage": 1}),
        ({"damage": 3, "gear": [Item("knife", broken=True)]}, "garage", {"damage": 3}),
    ],
)
def test_free_care_is_taken_if_it_has_only_one_use_and_nothing_is_bought(condition, visit, left):
    game = in_adelaide(**condition)
    for option in ("city", f"visit:{visit}"):
        clicks.click(game, option)
    assert (game.decision.kind, game.decision.bill) == (visit, 0)
    assert {name: getattr(game.state.knights[0], name) for name in left} == left


@pytest.mark.parametrize(("actions", "round_then"), [(1, 1), (0, 2)])
def test_gear_that_is_arranged_with_nothing_else_left_to_do_ends_the_turn(actions, round_then):
    game = in_adelaide(actions)
    clicks.click(game, "arrange")
    assert clicks.ends_the_turn(game) == (not actions)
    clicks.click(game, "done")
    assert (game.decision.kind, game.state.round) == ("turn", round_then)
    clicks.undo(game)
    assert (game.decision.kind, game.state.round) == ("arrange", 1)


def test_choosing_a_test_rolls_it_and_cannot_be_undone():
    game, _ = first_game_to_reach(lambda game: "choose:door" in game.decision.ids)
    clicks.click(game, "choose:door")
    (roll,) = clicks.sight(game).display.rolls
    assert all(die.face for die in roll.dice)
    assert not clicks.can_undo(game)


def test_a_passage_that_only_leads_to_the_next_is_read_with_it():
    game, _ = first_game_to_reach(lambda game: "choose:pay" in game.decision.ids)
    clicks.click(game, "choose:pay")
    clicks.click(game, "suggested")
    told = [one.en[:18] for one in clicks.sight(game).unread]
    assert told == ["He goes round the ", "It weighs less tha"]


@pytest.mark.parametrize(("adventure", "players", "seed"), GAMES)
def test_no_card_passage_die_or_event_is_skipped(adventure, players, seed):
    """A twin gives the same answers singly, and all that its stops show must be shown."""
    game, twin = (
        Game(adventure, players, seed=seed, quick=True, options=options(adventure))
        for _ in range(2)
    )
    player, folded = at_random(seed), 0
    while decision := game.decision:
        before, told = clicks.sight(game), len(game.journal)
        card, passages = before.scene.card, before.display.passages[:]
        clicks.click(game, player(game))
        scene, display, news, _ = sight = clicks.sight(game)
        assert news == game.journal[told:]
        first, *others = game.picks[twin.step :]
        twin.choose(twin.decision.options[first])
        for pick in others:
            folded += 1
            assert twin.decision.seat == decision.seat
            assert len(twin.decision.options) == 1 or twin.decision.kind in ROUTINE
            assert twin.scene.card in (card, scene.card)
            assert all(one in passages + display.passages for one in twin.display.passages)
            thrown = [[die.face for die in roll.dice] for roll in twin.display.rolls]
            if twin.decision.kind == "read":
                assert all(one in shown(sight)[3] for one in thrown)
            twin.choose(twin.decision.options[pick])
        assert everything(twin) == everything(game)
    assert folded


@pytest.mark.parametrize(("adventure", "players", "seed"), GAMES[4:7])
def test_a_reload_or_an_undo_shows_what_the_click_did(adventure, players, seed):
    game = Game(
        adventure, players, seed=seed, quick=True, relaxed_undo=True, options=options(adventure)
    )
    game.keep_every_checkpoint()
    player, folded = at_random(seed), 0
    while game.decision and folded < 12:
        answer, before, on_show = player(game), everything(game), shown(clicks.sight(game))
        clicks.click(game, answer)
        clicks.undo(game)
        assert (everything(game), shown(clicks.sight(game))) == (before, on_show)
        clicks.click(game, answer)
        if game.step > before[1] + 1:
            folded += 1
            assert shown(clicks.sight(reloaded(game))) == shown(clicks.sight(game))
    assert folded


def after_a_fight():
    """The fight has been played out, and the turn goes on."""
    return first_game_to_reach(
        lambda game: game.decision.kind == "turn" and clicks.sight(game).scene.battle,
        at_random(0),
        clicks.click,
    )[0]


def test_a_fight_stays_on_show_when_there_is_nowhere_to_go_and_a_link_keeps_it():
    game = after_a_fight()
    assert not [one for one in game.decision.ids if one.startswith(("move:", "voyage:"))]
    opened = links.open_link(links.game_link(game)).game
    assert shown(clicks.sight(opened)) == shown(clicks.sight(game))


@pytest.mark.parametrize("note", ["", "x", "0 0", "3 999999", "999999 1", "1 2 3"])
def test_a_damaged_note_costs_only_the_scene(note):
    game = after_a_fight()
    game.notes[clicks.LAST_CLICK] = note
    opened = reloaded(game)
    assert (clicks.sight(opened).scene.card, opened.decision.ids) == (None, game.decision.ids)


def test_at_most_a_tenth_of_a_quick_games_stops_offer_one_way_on():
    ways = []
    for seed in range(25):
        game = Game(seed=seed, quick=True, options={"time": "ample"})
        play(game, at_random(seed), lambda game: ways.append(len(game.decision.ids)), clicks.click)
    assert ways.count(1) / len(ways) <= 0.1


def test_an_answer_on_which_later_ones_depend_cannot_be_withdrawn():
    game, _ = first_game_to_reach(deciding("barter"))
    before = everything(game)
    with pytest.raises(CannotUndo):
        game.withdraw("city")
    assert everything(game) == before
