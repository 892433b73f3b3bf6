"""Which scene the table shows, and what stands in it."""

import re

import pytest

from tests.support.markup import Parsed, drawn
from tests.support.pages import app_with, words
from tests.support.playing import at_random, deciding, first_game_to_reach
from wk import clicks
from wk.model import events
from wk.web import page
from wk.web.table.map import atlas


def at(until, **settings):
    return first_game_to_reach(until, at_random(1), **settings)[0]


def just(kind):
    return lambda game: any(isinstance(one, kind) for one in game.journal[game.news_from :])


def figures(game, side):
    """The figures on the left or on the right of the picture."""
    left, right = drawn(game)["picture"].split('class="scenery-side right"')
    return re.findall(r"figures/([\w-]+)\.svg", left if side == "left" else right)


@pytest.mark.parametrize(
    ("kind", "layout"),
    [
        *(("turn", "map"), ("path", "map"), ("choose", "story")),
        *(("weapons", "fight"), ("barter", "counter"), ("upgrade", "reward")),
    ],
)
def test_the_map_has_the_middle_only_when_the_question_is_where_to_go(kind, layout):
    data = page.body_data(app_with(at(deciding(kind))))
    assert data["layout"] == layout
    assert (data["scene"] is None) == (layout == "map")


def test_the_map_is_one_click_from_a_scene_and_the_next_answer_brings_the_scene_back():
    app = app_with(at(deciding("barter")))
    assert "pawns" not in page.regions(app)
    app.command("table.map", "")
    regions = page.regions(app)
    assert page.body_data(app)["layout"] == "map"
    assert "pawn-0" in regions["pawns"]
    offered = Parsed(regions["choices"] + regions["foot"]).values("data-option")
    assert sorted(offered) == sorted(app.game.decision.ids)
    app.answer(app.game.decision.ids[0], app.game.step)
    assert page.body_data(app)["layout"] != "map"


def test_a_map_that_a_scene_covers_offers_no_answers():
    app = app_with(at(deciding("turn")))
    on_show = page.regions(app)
    assert "data-for" in on_show["lit"]
    app.answer("arrange", app.game.step)
    on_show |= page.regions(app)
    assert [name for name in atlas.LAYERS if "data-for" in on_show[name]] == []


def test_the_bots_fight_leaves_the_map_to_the_people():
    game = at(lambda game: game.decision.kind == "weapons" and not game.display.in_story, players=2)
    game.bots = [game.decision.seat]
    assert page.body_data(app_with(game))["layout"] == "map"


def test_a_fight_shows_both_sides_and_the_intent():
    game = at(lambda game: game.decision.kind == "weapons" and not game.scene.voyage)
    (knight,), battle = game.state.knights, game.scene.battle
    assert figures(game, "left")[-1] == f"knight-{knight.sheet}"
    assert len(figures(game, "right")) == 1
    duel = Parsed(drawn(game)["duel"])
    assert battle.name.en in duel.text
    assert f"intent {battle.intent}" in duel.values("class")


def test_each_sides_dice_land_on_the_other():
    def has_both(game):
        rolls = game.display.rolls
        return len(rolls) == 2 and all(one.is_attack for one in rolls) and rolls[0].skill

    game = at(lambda game: has_both(game) and not game.display.rolls[1].skill)
    ours, theirs = game.display.rolls
    at_the_knight, at_the_enemy = drawn(game)["duel"].split("fighter enemy")
    assert at_the_knight.count('class="die ') == len(theirs.dice)
    assert at_the_enemy.count('class="die ') == len(ours.dice)
    assert "hostile" in at_the_knight
    assert "hostile" not in at_the_enemy


def test_a_voyage_shows_the_ship_and_what_it_has_met_in_order():
    def is_eventful(game):
        is_at_the_dice = game.scene.voyage and not game.scene.card and game.state.knights[0].ship
        return is_at_the_dice and just(events.Breached)(game) and just(events.WaterSpent)(game)

    game = first_game_to_reach(is_eventful)[0]
    legs = [one for one in Parsed(drawn(game)["voyage"]).values("class") if one.startswith("leg ")]
    # V9 and V10: the sea dice, then their breaches, and the water last.
    assert [one for one in legs if "threat" not in one][:3] == [
        *("leg sea-dice", "leg breached", "leg water-spent")
    ]
    assert figures(game, "left")[0].startswith("ship-")


def test_an_upgrade_is_a_moment_that_takes_no_click_and_is_gone_after_the_next():
    app = app_with(at(deciding("upgrade")))
    pick = app.game.decision.options[0].target
    name = {**app.box.general_upgrades, **app.box.personal_upgrades}[pick].name.en
    clicks.click(app.game, app.game.decision.ids[0])
    assert f"New upgrade {name}" in words(app, "spotlight")
    assert words(app, "news").startswith(f"New upgrade {name}")
    clicks.click(app.game, app.game.decision.ids[0])
    assert name not in words(app, "spotlight")


def test_a_find_is_a_moment_but_the_starting_kit_is_not():
    assert words(app_with(at(lambda game: True)), "spotlight") == ""
    game = at(lambda game: game.step > 2 and just(events.GearGained)(game))
    found = [one for one in game.journal if isinstance(one, events.GearGained)][-1]
    assert game.box.gear[found.card].name.en in words(app_with(game), "spotlight")


def test_a_card_that_is_only_a_choice_does_not_repeat_its_options():
    def is_a_cards_choice(game):
        card = game.scene.card
        is_drawn = card and card.kind == "wasteland" and just(events.CardDrawn)(game)
        return (
            game.decision.kind == "choose"
            and is_drawn
            and len(game.box.wasteland[card.id].event) == 1
        )

    app = app_with(at(is_a_cards_choice))
    label = app.game.decision.options[0].choice.label.en
    assert label in words(app, "choices")
    assert label not in words(app, "card")
    assert "Nothing happens" not in words(app, "card")
