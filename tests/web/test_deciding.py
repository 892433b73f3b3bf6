"""What a player is shown before deciding."""

from fractions import Fraction

import pytest

from tests.support.markup import Parsed, drawn
from tests.support.pages import Memory, app_with, open_app, words
from tests.support.playing import deciding, everything, first_game_to_reach
from wk.bots.planner import advice
from wk.content import shipped_box
from wk.model.state import Item, Ship
from wk.model.terms import Resource
from wk.text.voice import Voice
from wk.web.table.stage.odds import percent


def with_position(game, change):
    """The game from the start of its present action, with the position changed."""
    start = game.checkpoint
    change(start.state)
    return game.resume(start._replace(events=0, moves=[]))


def in_melbourne(change=lambda knight, state: None):
    def arrange(state):
        (knight,) = state.knights
        knight.space, knight.vehicle = "melbourne", "trail-bike"
        knight.supplies = dict.fromkeys(Resource, 3)
        change(knight, state)

    game, _ = first_game_to_reach(deciding("turn"))
    return with_position(game, arrange)


def words_on(game, region, option):
    markup = drawn(game)[region].partition(f'data-option="{option}"')[2].partition("</button>")[0]
    return " ".join(Parsed(f"<button {markup}").text.split())


def follow_the_advice(game):
    kind, taken = game.decision.kind, []
    while game.decision.kind == kind and "done" not in taken:
        taken.append(advice(game).option.id)
        game.choose(taken[-1])
    return taken


@pytest.mark.parametrize(
    ("chance", "english", "polish"),
    [
        (Fraction(0), "0%", "0%"),
        (Fraction(1, 4096), "<0.1%", "<0,1%"),
        (Fraction(1, 16), "6.3%", "6,3%"),
        (Fraction(3, 8), "37.5%", "37,5%"),
        (Fraction(4095, 4096), ">99.9%", ">99,9%"),
        (Fraction(1), "100%", "100%"),
    ],
)
def test_only_the_impossible_and_the_certain_are_shown_so(chance, english, polish):
    shown = [percent(Voice(shipped_box(), language), chance) for language in ("en", "pl")]
    assert shown == [english, polish]


@pytest.mark.rules("V10", "D2", "B2")
def test_a_ship_shows_its_water_its_risks_and_the_fare_back():
    def leaky_and_dry(knight, state):
        knight.supplies[Resource.WATER] = 1
        state.harbour.quay = [None] * 4
        state.harbour.cutter_breaches = shipped_box().numbers.cutter.hull - 1

    game = in_melbourne(leaky_and_dry)
    game.choose("voyage:tasmania")
    # One water and one die: 3 faces of 8 breach the last plank, and 2 cost a second water.
    words = words_on(game, "choices", "ship:cutter")
    assert "Water owed 1–2 Sinks 37.5% Dehydrates 25%" in words
    assert "You can still afford to sail back." in words


@pytest.mark.rules("V3")
def test_a_ship_that_is_too_light_says_so_and_links_to_the_rule():
    def too_heavy(knight, state):
        knight.vehicle = "bank-van"
        state.harbour.quay = [Ship("barge"), Ship("raft"), None, None]

    game = in_melbourne(too_heavy)
    game.choose("voyage:tasmania")
    shown = Parsed(drawn(game)["choices"])
    assert "Too light for your vehicle" in shown.text
    assert set(shown.values("data-argument")) == {"V3", "ship:barge"}


@pytest.mark.rules("L5", "W8")
def test_a_move_is_listed_with_its_cost():
    def slow(knight, state):
        knight.vehicle, knight.supplies[Resource.FUEL] = "bank-van", 0

    game = in_melbourne(slow)
    row = drawn(game)["ways"].partition('data-option="move:sydney"')[2].partition("</button>")[0]
    assert Parsed(row).values("aria-label")[0].startswith("1 water")


@pytest.mark.parametrize(
    ("kind", "region", "words"), [("test", "foot", "To pass"), ("weapons", "choices", "You win")]
)
def test_the_odds_stand_on_each_button_before_a_roll(kind, region, words):
    game, _ = first_game_to_reach(deciding(kind))
    for option in {*game.decision.ids} - {"tactic:run"}:
        assert f"{words} " in words_on(game, region, option)
        assert "%" in words_on(game, region, option)


def test_an_ordinary_voyage_takes_five_clicks_to_its_card():
    game = in_melbourne()
    for click in ("voyage:tasmania", "ship:cutter", "suggested", "done", "continue"):
        regions = drawn(game)
        assert click in Parsed(regions["choices"] + regions["foot"]).values("data-option")
        game.choose(click)
    assert Parsed(drawn(game)["card"]).values("data-card")[0].startswith("sea:")


def test_a_payment_keeps_a_running_total():
    game = in_melbourne()
    for click in ("voyage:tasmania", "ship:cutter", "give:fuel"):
        game.choose(click)
    assert "Price 2 Paid 1 Still owed 1" in " ".join(Parsed(drawn(game)["foot"]).text.split())


def at_the_market(supplies):
    def poor(knight, state):
        knight.gear, knight.vehicle = [], "bank-van"
        knight.supplies = dict.fromkeys(Resource, 0) | supplies

    game = in_melbourne(poor)
    game.choose("city")
    game.choose("visit:market")
    return game


def test_the_market_suggests_water_for_the_trip_and_then_leaving():
    game = at_the_market({Resource.FUEL: 9})
    assert "Suggested: 2 water" in Parsed(drawn(game)["foot"]).text
    assert follow_the_advice(game) == ["buy:water", "buy:water", "done"]


def test_the_market_suggests_spending_the_fares_only_on_water_for_the_voyage():
    assert set(follow_the_advice(at_the_market({Resource.FUEL: 4}))) == {"buy:water", "done"}
    game = at_the_market({Resource.FUEL: 4, Resource.WATER: 3})
    assert "what you need for ships' fares" in Parsed(drawn(game)["foot"]).text
    assert follow_the_advice(game) == ["done"]


@pytest.mark.rules("A1")
def test_before_sailing_the_advice_is_to_take_aquatic_gear_in_hand():
    def packed(knight, state):
        knight.gear = [
            Item("pistol", equipped=True),
            Item("slingshot", equipped=True),
            Item("knife"),
        ]

    game = in_melbourne(packed)
    for click in ("voyage:tasmania", "ship:cutter", "suggested"):
        game.choose(click)
    assert follow_the_advice(game) == ["stow:slingshot", "equip:knife", "done"]


def paying_for_a_cutter(storage=None):
    """The fixed order of payment would hand over the last Ammo and the only weapon."""

    def poor(knight, state):
        knight.supplies = dict.fromkeys(Resource, 0) | {Resource.AMMO: 1, Resource.WATER: 3}
        cards = "knife", "swag", "armbands"
        knight.gear = [Item(card, equipped=True) for card in cards]

    app = app_with(in_melbourne(poor), storage=storage)
    app.answer("voyage:tasmania", app.game.step)
    app.command("by-hand", "ship:cutter")
    assert "knife" in [getattr(one, "card", one) for one in app.game.decision.at_once]
    return app


def test_the_suggested_payment_is_the_advisers_and_takes_one_click():
    app = paying_for_a_cutter()
    assert "Pay with 1 Ammo and the Swag" in words_on(app.game, "foot", "suggested")
    app.command("bot.hint", "")
    assert "Pay with 1 Ammo and the Swag" in words(app, "bot")
    app.answer("suggested", app.game.step)
    assert app.game.decision.kind == "arrange"
    assert [item.card for item in app.game.state.knights[0].gear] == ["knife", "armbands"]


def test_one_undo_takes_the_suggested_payment_back_even_after_a_reload():
    storage = Memory()
    app = paying_for_a_cutter(storage)
    before = everything(app.game), dict(app.game.notes)
    app.answer("suggested", app.game.step)
    app = open_app(storage)
    app.command("undo", "")
    assert (everything(app.game), app.game.notes) == before


def test_a_payment_made_by_hand_is_undone_a_click_at_a_time():
    app = paying_for_a_cutter()
    for click in ("suggested", "undo", "give:swag", "give:ammo", "undo"):
        app.command(click, "") if click == "undo" else app.answer(click, app.game.step)
    assert app.game.decision.owed == 1


def test_a_late_click_on_the_suggested_payment_pays_nothing():
    app = paying_for_a_cutter()
    before = everything(app.game)
    app.answer("suggested", app.game.step - 1)
    assert everything(app.game) == before


def test_the_fare_back_is_what_the_suggested_payment_will_leave():
    """The fixed order would pay exactly 2 with the Pistol. The Smokes are worth 3."""

    def poor(knight, state):
        knight.supplies = dict.fromkeys(Resource, 0) | {Resource.WATER: 3}
        knight.gear = [Item(card, equipped=True) for card in ("pistol", "carton-of-smokes")]
        state.harbour.quay = [None] * 4

    game = in_melbourne(poor)
    game.choose("voyage:tasmania")
    assert "Carton of Smokes. You can still afford to sail back." in words_on(
        game, "choices", "ship:cutter"
    )
