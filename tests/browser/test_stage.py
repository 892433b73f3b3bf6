"""What is in sight on the stage, in a laptop's window and on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import at_random, deciding, first_game_to_reach, in_mid_fight, play
from tests.support.sight import SIZES, is_out_of_sight
from tests.support.tables import PAINTED, option, show
from wk import Game, clicks
from wk.saves.document import new_id

LAPTOP = "1280×720"


def at(until):
    game = first_game_to_reach(until, at_random(1))[0]
    game.id = new_id()  # or the page might take it for an earlier position of the last one
    return game


def story_that_goes_on():
    """A game at a story's choice, and an answer that adds a passage to it."""

    def onward(game):
        for answer in game.decision.ids if game.decision.kind == "choose" else ():
            clicks.click(after := game.fork(), answer)
            told = clicks.sight(after).display.passages
            if len(told) == 2 and told[0] in game.display.passages and len(told[0].en) > 400:
                return answer
        return None

    game = at(onward)
    return game, onward(game)


def defeat():
    game = Game(seed=1, quick=True)
    game.id = new_id()
    play(game, at_random(1))
    assert game.outcome == "lost"
    return game


@pytest.mark.parametrize("size", SIZES)
def test_what_matters_is_in_sight(open_game, size):
    page = open_game(reduced_motion="reduce", **SIZES[size])
    for until in (*map(deciding, ("turn", "choose", "weapons", "ship")), in_mid_fight):
        show(page, game := at(until))
        assert not is_out_of_sight(page), game
    for part in ("#picture .left .cutout", "#picture .right .cutout", "#duel .enemy", "#duel .die"):
        expect(page.locator(part).last).to_be_in_viewport(ratio=0.9)
    if size == LAPTOP:
        expect(page.locator("#log li").last).to_be_in_viewport(ratio=0.95)

    game, answer = story_that_goes_on()
    option(show(page, game), answer).click()
    page.evaluate(PAINTED)
    expect(page.locator("#card .passage").last.locator("p").first).to_be_in_viewport(ratio=0.95)

    show(page, defeat()).click("#to-and-fro")
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.98)
    page.go_back()
    expect(page.locator("#picture .scenery")).to_be_visible()
    expect(page.locator("body")).to_have_attribute("data-layout", "ending")
