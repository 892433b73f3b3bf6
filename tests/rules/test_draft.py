"""The draft, and what an adventure sets (L1)."""

import pytest

from wk import Game
from wk.bots import RandomBot
from wk.content import shipped_box
from wk.game import IllegalAnswer
from wk.model.terms import Resource
from wk.rules.play.settings import InvalidSetup

pytestmark = pytest.mark.rules("L1")

BOX = shipped_box()
ADVENTURE = BOX.adventures["first-crossing"]
DRY_GOODS = (Resource.FUEL, Resource.AMMO, Resource.MEDS)
WEAPONS = [card.id for card in BOX.gear.values() if card.starting and card.weapon]
TOOLS = [card.id for card in BOX.gear.values() if card.starting and not card.weapon]


def at_gear_draft(players=1):
    game = Game(players=players)
    game.choose(game.decision.ids[0])
    game.choose(next(option for option in game.decision.options if option.verb == "vehicle"))
    return game


def take_gear(game, cards):
    for card in cards:
        game.choose(f"gear:{card}")


def play_to_first_turn(game, seed=0):
    bot = RandomBot(seed=seed)
    while game.decision.kind != "turn":
        game.choose(bot.decide(game.decision))
    return game


def assert_legal_draft(game):
    knights = game.state.knights
    assert len({knight.sheet for knight in knights}) == len(knights)
    assert len({knight.vehicle for knight in knights}) == len(knights)
    held = [item.card for knight in knights for item in knight.gear]
    assert all(held.count(card) <= BOX.gear[card].copies for card in held)
    for knight in knights:
        cards = [item.card for item in knight.gear]
        assert len(cards) == 3
        assert set(cards) <= {*WEAPONS, *TOOLS}
        assert sum(card in WEAPONS for card in cards) <= 2
        assert not any(item.broken for item in knight.gear)
        assert sum(knight.supplies[resource] for resource in DRY_GOODS) == 4


def finish_draft(game, seed=0):
    """Stop at the adventure's opening, before any ability has given or taken anything."""
    bot = RandomBot(seed=seed)
    while game.decision.kind.startswith("draft") or game.decision.kind == "gain":
        game.choose(bot.decide(game.decision))
    return game


@pytest.mark.parametrize("players", [0, 5])
def test_a_game_needs_one_to_four_knights(players):
    with pytest.raises(InvalidSetup):
        Game(players=players)


@pytest.mark.parametrize("quick", [False, True])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_every_draft_is_legal(players, quick):
    for seed in range(20):
        game = finish_draft(Game(players=players, seed=seed, quick=quick), seed)
        assert len(game.state.knights) == players
        assert_legal_draft(game)


@pytest.mark.parametrize("sheet", BOX.knights)
def test_the_usual_kit_is_legal(sheet):
    game = Game()
    game.choose(f"knight:{sheet}")
    game.choose("suggested")
    assert game.state.knights[0].vehicle == BOX.knights[sheet].kit.vehicle
    assert_legal_draft(game)


def test_the_first_player_may_pick_any_knight_vehicle_and_starting_gear():
    game = Game()
    assert set(game.decision.ids) == {f"knight:{sheet}" for sheet in BOX.knights}
    game.choose(game.decision.ids[0])
    assert set(game.decision.ids) == {"suggested", *(f"vehicle:{one}" for one in BOX.vehicles)}
    assert set(at_gear_draft().decision.ids) == {f"gear:{card}" for card in WEAPONS + TOOLS}


def test_a_third_weapon_is_refused():
    game = at_gear_draft()
    take_gear(game, WEAPONS[:2])
    assert set(game.decision.ids) == {f"gear:{card}" for card in TOOLS}
    assert {one.rule for one in game.decision.barred} == {"L1"}
    with pytest.raises(IllegalAnswer):
        game.choose(f"gear:{WEAPONS[2]}")


def test_no_weapon_is_needed():
    game = at_gear_draft()
    take_gear(game, TOOLS[:3])
    assert [item.card for item in game.state.knights[0].gear] == TOOLS[:3]


@pytest.mark.parametrize("counts", [(4, 0, 0), (0, 0, 4), (1, 2, 1)])
def test_any_four_of_fuel_ammo_and_meds(counts):
    game = at_gear_draft(players=2)
    take_gear(game, TOOLS[:3])
    for resource, count in zip(DRY_GOODS, counts, strict=True):
        for _ in range(count):
            assert set(game.decision.ids) == {"take:fuel", "take:ammo", "take:meds"}
            game.choose(f"take:{resource}")
    assert tuple(game.state.knights[0].supplies[resource] for resource in DRY_GOODS) == counts
    assert (game.decision.kind, game.decision.seat) == ("draft-knight", 1)


def test_four_players_who_all_shun_weapons_still_get_three_pieces():
    game = Game(players=4)
    while game.decision.kind.startswith("draft") or game.decision.kind == "gain":
        tools = [option for option in game.decision.options if option.target in TOOLS]
        game.choose((tools or game.decision.options)[-1])
    assert_legal_draft(game)


@pytest.mark.rules("L2")
def test_the_adventure_sets_the_start_and_the_first_round_takes_no_time():
    state = play_to_first_turn(Game(players=3, quick=True)).state
    assert {knight.space for knight in state.knights} == {ADVENTURE.start}
    assert (state.round, state.time_left, state.turn.seat) == (1, ADVENTURE.rounds[3 - 1], 0)


def test_knights_who_do_nothing_lose_when_the_adventures_rounds_are_up():
    game = Game(players=2, quick=True)
    while game.decision:
        game.choose("end-turn" if game.decision.kind == "turn" else game.decision.ids[-1])
    assert (game.outcome, game.state.round) == ("lost", ADVENTURE.rounds[2 - 1])


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_game_of_random_choices_ends(players):
    game, bot = Game(players=players, seed=players), RandomBot(seed=players)
    while game.decision and game.step < 20_000:
        game.choose(bot.decide(game.decision))
    assert game.outcome in {"won", "lost"}
