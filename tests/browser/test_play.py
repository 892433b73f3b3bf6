"""The built site, played by clicking in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.courier import courier
from tests.support.playing import (
    AWKWARD_NAME,
    at_random,
    deciding,
    first_game_to_reach,
    in_mid_fight,
)
from wk import Game, saves

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


def option(page, name):
    return page.locator(f'[data-option="{name}"]').first


def step(page):
    return int(page.get_attribute("body", "data-step"))


def stored(page):
    return page.evaluate("localStorage.getItem('wk.game')")


def reload(page):
    page.reload()
    page.wait_for_selector("html[data-ready]", state="attached")


def play_alongside(page, game, player):
    """Give the page and a game under CPython the same answers, to the end."""
    while game.decision:
        shown = page.eval_on_selector_all("[data-option]", "all => all.map(e => e.dataset.option)")
        assert set(shown) == set(game.decision.ids)
        assert step(page) == game.step
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert page.get_attribute("body", "data-outcome") is None
        answer = player(game)
        option(page, answer).click()
        game.choose(answer)
    assert page.get_attribute("body", "data-outcome") == game.outcome
    assert stored(page) == saves.dumps(game)


@pytest.fixture
def page_at(open_game):
    def click_to(until, **options):
        game, answers = first_game_to_reach(until)
        page = open_game(f"seed={game.state.setup.seed}", **options)
        page.click("[data-quick-start]")
        for answer in answers:
            option(page, answer).click()
        return page

    return click_to


def test_a_quick_start_is_played_to_victory_exactly_as_under_cpython(open_game):
    game, _ = first_game_to_reach(lambda game: "plot:fit-filters" in game.decision.ids)
    seed = game.state.setup.seed
    page = open_game(f"seed={seed}")
    page.click("[data-quick-start]")
    play_alongside(page, Game(seed=seed, quick=True), courier)
    expect(page.locator("#stage")).to_contain_text("Victory")


def test_four_players_set_up_and_lose_on_a_phone_in_polish(open_game):
    page = open_game("seed=6&lang=pl", reduced_motion="reduce", **PHONE)
    page.click('label:has([name="players"][value="4"])')
    page.click('label:has([name="difficulty"][value="very-hard"])')
    page.click("[type=submit]")
    expect(page.locator("#stage h2")).to_have_text("Wybierz rycerza")
    play_alongside(page, Game(players=4, seed=6, difficulty="very-hard"), at_random(6))
    assert page.get_attribute("body", "data-outcome") == "lost"


def test_a_reload_in_mid_fight_shows_the_same_dice_and_allows_no_undo(page_at):
    page = page_at(in_mid_fight)
    before = step(page), page.inner_text("#stage"), page.inner_text("aside")
    assert page.locator("#stage .die:not(.unrolled)").count() > 0
    reload(page)
    assert (step(page), page.inner_text("#stage"), page.inner_text("aside")) == before
    expect(page.locator("[data-command=undo]")).to_be_disabled()
    option(page, "accept").click()
    assert step(page) == before[0] + 1


def test_a_route_is_sailed_from_the_map_and_undone(page_at):
    page = page_at(lambda game: "voyage:tasmania" in game.decision.ids)
    before = step(page)
    page.click('#board [data-option="voyage:tasmania"]')
    expect(page.locator("#stage h2")).to_have_text("Charter a ship to Tasmania")
    page.click("[data-command=undo]")
    assert step(page) == before
    expect(page.locator("#stage h2")).to_contain_text("What next?")


def test_a_double_click_on_end_turn_ends_one_turn(page_at):
    page = page_at(deciding("turn"))
    before = step(page)
    option(page, "end-turn").dblclick()
    assert step(page) == before + 1


def test_a_double_click_is_one_answer_when_a_new_button_appears_under_the_pointer(page_at):
    page = page_at(lambda game: "choose:door" in game.decision.ids)
    before = step(page)
    option(page, "choose:door").hover()
    page.mouse.down()
    page.mouse.up()
    option(page, "roll").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert step(page) == before + 1


def test_quick_clicks_at_the_market_each_count(page_at):
    page = page_at(deciding("barter"))
    before = step(page)
    option(page, "buy:fuel").dblclick()
    assert step(page) == before + 2


def test_a_hex_is_chosen_by_keyboard_with_its_cost_shown(page_at):
    page = page_at(deciding("turn"))
    before = step(page)
    option(page, "move:melbourne").focus()
    expect(page.locator("#hint")).to_contain_text("Melbourne:")
    page.keyboard.press("Enter")
    assert step(page) == before + 1


def test_a_name_stays_text_and_survives_export_and_import(open_game, tmp_path):
    page = open_game()
    page.fill("[name=name-0]", AWKWARD_NAME)
    page.click("[type=submit]")
    for answer in ("knight:pirate", "suggested", "continue"):
        option(page, answer).click()
    page.click("[data-command=menu]")
    with page.expect_download() as download:
        page.click("[data-command=export]")
    download.value.save_as(tmp_path / "game.json")

    elsewhere = open_game()
    elsewhere.set_input_files("[data-import]", tmp_path / "game.json")
    for region in ("#stage", "#sheets", "#pieces", "#log"):
        expect(elsewhere.locator(region)).to_contain_text(AWKWARD_NAME)
    assert stored(elsewhere) == stored(page)


def test_the_language_changes_in_mid_game_with_the_old_log_lines(page_at):
    page = page_at(deciding("turn"))
    expect(page.locator("#log")).to_contain_text("Round 1")
    page.click("[data-command=menu]")
    page.click("[data-command=language]")
    expect(page.locator("#log")).to_contain_text("Runda 1")
    reload(page)
    assert page.get_attribute("html", "lang") == "pl"


def test_the_card_browser_searches_as_you_type_and_every_picture_exists(open_game):
    page = open_game()
    page.click("[data-command=cards]")
    while page.locator("[data-command=more]").count():
        page.click("[data-command=more]")
    assert page.locator(".gallery .card").count() > 400
    missing = (
        "all => all.map(e => e.getAttribute('href')).filter(id => !document.querySelector(id))"
    )
    assert page.eval_on_selector_all("#app use", missing) == []
    page.locator("#card-query").press_sequentially("spygl")
    expect(page.locator(".gallery h3").first).to_have_text("Spyglass")
    expect(page.locator("#card-query")).to_be_focused()
