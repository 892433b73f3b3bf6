"""The stall and the charter."""

from dataclasses import replace

import pytest

from tests.support.markup import Parsed
from tests.support.pages import Memory, app_with, open_app, words
from tests.support.playing import deciding, everything, first_game_to_reach
from wk import Game, clicks
from wk.model import events
from wk.model.state import Ship
from wk.model.terms import Resource
from wk.text.forms import goods_text
from wk.web import page


def in_melbourne(*answers, quay=(), storage=None, **knight):
    """The page of a Ranger, who has no discounts, after those clicks."""
    game, _ = first_game_to_reach(deciding("turn"))
    state = game.checkpoint.state.copy()
    state.knights[0] = replace(
        state.knights[0], **{"space": "melbourne", "sheet": "ranger"} | knight
    )
    state.harbour.quay = [*map(Ship, quay), *[None] * (4 - len(quay))]
    app = app_with(
        Game.resume(game.checkpoint._replace(state=state), game.journal), storage=storage
    )
    click(app, *answers)
    return app


def click(app, *answers):
    for answer in answers:
        assert answer in app.game.decision.ids
        app.answer(answer, app.game.step)


def at_the_market(*answers, **settings):
    return in_melbourne("city", "visit:market", *answers, **settings)


def paid(app):
    (event,) = [one for one in clicks.sight(app.game).news if isinstance(one, events.Paid)]
    return goods_text(app.voice, event.goods)


def test_a_ship_takes_the_fare_that_it_shows():
    app = in_melbourne("voyage:tasmania")
    offer = words(app, "choices")
    click(app, "ship:cutter")
    assert f"You hand over {paid(app)}." in offer


def test_back_leaves_the_charter_with_the_turn_as_it_was():
    app = in_melbourne()
    before = everything(app.game)
    click(app, "voyage:tasmania")
    assert "undo" in Parsed(page.regions(app)["choices"]).values("data-command")
    app.command("undo", "")
    assert everything(app.game) == before


@pytest.mark.parametrize(
    ("knight", "told"),
    [
        ({"vehicle": "prime-mover"}, "Price: 3 Usually 2, +1 (your vehicle is too heavy"),
        (
            {"sheet": "trader", "upgrades": ["import-export"]},
            "Price: 1 Usually 2, −1 (Import–Export)",
        ),
        ({}, "Price: 2 Water owed"),
    ],
)
def test_a_fare_that_is_not_the_printed_one_says_why(knight, told):
    assert told in words(in_melbourne("voyage:tasmania", **knight), "choices")


def test_a_fare_that_would_strand_the_knight_says_so():
    supplies = dict.fromkeys(Resource, 0) | {Resource.FUEL: 3}
    app = in_melbourne("voyage:tasmania", supplies=supplies, gear=[])
    assert "That leaves goods worth 1, and sailing back costs 2." in words(app, "choices")


def test_the_traders_discount_is_named_at_the_stall():
    assert "On the whole basket: −1 (Trader)" in words(at_the_market(sheet="trader"), "choices")
    assert "whole basket" not in words(at_the_market(), "choices")


def test_a_basket_is_paid_for_as_its_button_says_or_by_hand():
    app = at_the_market("buy:water", "buy:meds")
    till = words(app, "foot")
    click(app, "done")
    assert f"Pay {paid(app)}" in till
    app.command("undo", "")
    app.command("by-hand", "done")
    assert (app.game.decision.kind, app.game.decision.owed) == ("pay", 2)


def test_a_purchase_is_put_back_from_under_later_ones_even_after_a_swap_and_a_reload():
    storage = Memory()
    app, twin = at_the_market("buy:water", "buy:fuel", storage=storage), at_the_market("buy:fuel")
    swap = next(one for one in app.game.decision.ids if one.startswith("swap:"))
    for one in (app, twin):
        click(one, swap, "buy:meds")
    app = open_app(storage)
    assert "buy:water" in Parsed(page.regions(app)["foot"]).values("data-argument")
    app.command("put-back", "buy:water")
    assert app.game.decision.stall == twin.game.decision.stall
    assert everything(open_app(storage).game) == everything(twin.game)


def test_gear_that_is_put_back_is_on_sale_again():
    app = at_the_market()
    before, ware = (
        words(app, "choices"),
        next(one for one in app.game.decision.ids if "gear" in one),
    )
    click(app, ware)
    assert "In the basket" in words(app, "choices")
    app.command("put-back", ware)
    assert words(app, "choices") == before


@pytest.mark.parametrize("ware", ["buy:fuel", "city", "visit:market", ""])
def test_only_what_is_in_the_basket_can_be_put_back(ware):
    app = at_the_market("buy:water")
    before = everything(app.game)
    app.command("put-back", ware)
    assert everything(app.game) == before
