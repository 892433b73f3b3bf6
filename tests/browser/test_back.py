"""The browser's Back and Forward."""

from playwright.sync_api import expect

from tests.support.tables import PHONE, option, step
from wk import Game
from wk.saves import links

PLACE = """() => [
    document.body.dataset.screen,
    document.querySelector(".drawer-open") && "drawer",
    document.querySelector("dialog[open]") && "dialog",
].filter(Boolean).join(" ")"""


def arrive(page, place, entry):
    """Wait for the page to show `place`, at that entry of the site's history."""
    page.wait_for_function(
        f"([place, entry]) => ({PLACE})() === place && navigation.currentEntry.index === entry",
        arg=[place, entry],
    )


def back(page, place, entry):
    page.evaluate("history.back()")
    arrive(page, place, entry)


def press(page, command):
    page.locator(f'[data-command="{command}"]:visible').last.dispatch_event("click")


def test_back_closes_one_layer_at_a_time_and_then_leaves(open_game):
    page = open_game("seed=1", **PHONE)
    for door, screen in (("setup.open", "setup"), ("referee.open", "referee")):
        press(page, door)
        arrive(page, screen, 1)
        back(page, "title", 0)

    press(page, "setup.quick")
    for _ in range(3):
        press(page, "menu")
        arrive(page, "table dialog", 2)
        page.keyboard.press("Escape")
        arrive(page, "table", 1)
    assert page.evaluate("navigation.entries().length") == 3

    press(page, "menu")
    press(page, "replay.open")
    arrive(page, "replay", 2)
    back(page, "table", 1)

    page.tap("#who [data-drawer]")
    press(page, "table.log")
    arrive(page, "table drawer dialog", 3)
    back(page, "table drawer", 2)
    back(page, "table", 1)
    back(page, "title", 0)
    page.evaluate("history.forward()")
    arrive(page, "table", 1)

    press(page, "menu")
    arrive(page, "table dialog", 2)
    page.reload()
    arrive(page, "table", 1)
    back(page, "title", 0)
    page.go_back()
    expect(page).to_have_url("about:blank")


def test_a_pasted_link_leaves_no_entry_and_back_never_opens_it_again(open_game):
    game = Game(seed=5, quick=True)
    page = open_game()
    press(page, "learn.rules")
    page.evaluate("(link) => (location.hash = link)", links.game_link(game))
    arrive(page, "table", 1)
    pasted = page.url
    option(page, game.decision.ids[0]).dispatch_event("click")
    page.wait_for_function("(pasted) => location.href !== pasted", arg=pasted)

    # Each entry keeps the fragment that it was left with.
    page.evaluate("history.replaceState(history.state, '', '#app')")
    press(page, "menu")
    arrive(page, "table dialog", 2)
    page.evaluate("history.replaceState(history.state, '', '#board')")
    press(page, "credits")
    page.evaluate("addEventListener('hashchange', () => (window.reopened = true))")
    back(page, "table", 1)
    assert page.url.endswith("#board")
    assert step(page) == 1
    back(page, "title", 0)
    assert page.evaluate("window.reopened") is None
