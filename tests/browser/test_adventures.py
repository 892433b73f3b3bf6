"""Each adventure, set up through the form and played for some rounds; and a seat for the bot."""

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.pages import stored_game
from tests.support.tables import DESKTOP, option, step
from wk import Game, clicks, saves
from wk.bots import Planner
from wk.content import shipped_box
from wk.web.setup.choices import adventures

SEED = 3
ROUNDS = 2


def set_up(page, adventure, players):
    page.click('[data-command="setup.open"]')
    page.click(f'label:has([name="adventure"][value="{adventure}"])')
    page.click(f'label:has([name="players"][value="{players}"])')


def test_each_adventure_is_set_up_and_played_as_under_cpython(open_game):
    page = open_game(f"seed={SEED}", reduced_motion="reduce", **DESKTOP)
    for adventure in adventures(shipped_box())[1:]:
        set_up(page, adventure.id, adventure.fewest_knights)
        page.click("[type=submit]")
        game = stored_game(page)
        assert game.state.setup.adventure == adventure.id
        planner = Planner(game)
        while game.state.round <= ROUNDS:
            answer = planner.decide(game.decision).id
            option(page, answer).dispatch_event("click")
            clicks.click(game, answer)
        assert saves.canonical(stored_game(page).state) == saves.canonical(game.state)
        if page.locator("body[data-scene]").count():
            page.click("#to-and-fro")  # a map that a scene covers isn't kept up
        expect(page.locator("#board .plot-figure")).to_have_count(len(game.state.figures))
        expect(page.locator("#banner")).to_contain_text(f"{game.state.time_left} rounds left")
        page.click("[data-command=menu]")
        page.click("#dialog [data-command=title]")


def test_the_bot_plays_its_seat_by_itself_and_a_hint_can_be_followed(open_game):
    page = open_game(f"seed={SEED}", reduced_motion="reduce", **DESKTOP)
    set_up(page, "first-crossing", 2)
    page.click('label:has([name="bot-0"])')
    page.click("[type=submit]")
    page.wait_for_selector('body:not([data-step="0"])')
    page.wait_for_selector("#who .seat-1")
    assert stored_game(page).bots == [0]

    game, before = Game(players=2, seed=SEED), step(page)
    planner = Planner(game, SEED)
    page.click('[data-command="bot.hint"]')
    assert violations(page) == []
    page.click(".bot-bar [data-for]")
    for _ in range(before + 1):
        game.choose(planner.decide(game.decision))
    assert stored_game(page).decision.ids == game.decision.ids
    assert stored_game(page).checkpoint.moves == game.checkpoint.moves
