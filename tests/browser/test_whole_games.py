"""Whole games in Chromium: by mouse, by touch, by keyboard and in Polish."""

import re
from pathlib import Path

from playwright.sync_api import expect

import wk
from tests.support.pages import stored_game
from tests.support.playing import first_game_to_reach, play
from tests.support.tables import PHONE, QUICK_START, Finger, option, short_game, step
from wk import Game, clicks, saves
from wk.content import shipped_box
from wk.model.terms import Text
from wk.model.walk import walk
from wk.site.messages import read_catalogue

OPTIONS = "all => all.filter((one) => one.checkVisibility()).map((one) => one.dataset.option)"
FOCUSED = "document.activeElement.dataset.option ?? document.activeElement.tagName"
EVERY_WORD = """() => {
    const app = document.getElementById("app");
    const texts = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
    const found = [...app.querySelectorAll("[title], [aria-label]")]
        .flatMap((one) => [one.getAttribute("title"), one.getAttribute("aria-label")]);
    while (texts.nextNode()) found.push(texts.currentNode.data);
    return found.join(" ");
}"""
MOST_TABS = 80


def play_alongside(page, game, answers, give):
    """Give the page and a game under CPython the same answers, to the end."""
    for answer in answers:
        assert set(page.eval_on_selector_all("[data-option]", OPTIONS)) == set(game.decision.ids)
        give(answer)
        clicks.click(game, answer)
        assert step(page) == game.step
    assert page.get_attribute("body", "data-outcome") == game.outcome is not None
    assert saves.canonical(stored_game(page).state) == saves.canonical(game.state)


def test_a_quick_start_is_clicked_to_victory_exactly_as_under_cpython(open_game):
    game, answers = first_game_to_reach(
        lambda game: "plot:fit-filters" in game.decision.ids, give=clicks.click, **QUICK_START
    )
    answers += play(game, give=clicks.click)
    seed = game.state.setup.seed
    page = open_game(f"seed={seed}")
    page.click("[data-quick-start]")
    play_alongside(
        page,
        Game(seed=seed, quick=True, **QUICK_START),
        answers,
        lambda one: option(page, one).click(),
    )
    expect(page.locator("#who")).to_contain_text("Victory")


def test_a_whole_game_is_played_by_touch_on_a_phone(open_game):
    seed, answers = short_game()
    page = open_game(f"seed={seed}", reduced_motion="reduce", **PHONE)
    finger = Finger(page)

    def tap(answer):
        finger.tap(option(page, answer))
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    finger.tap(page.locator("[data-quick-start]"))
    play_alongside(page, Game(seed=seed, quick=True, **QUICK_START), answers, tap)


def test_a_whole_game_is_played_by_keyboard_alone(open_game):
    seed, answers = short_game()
    page = open_game(f"seed={seed}")

    def press(answer):
        assert page.evaluate("document.activeElement.closest('#stage') !== null")
        for _ in range(MOST_TABS):
            focused = page.evaluate(FOCUSED)
            if focused == answer:
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab" if focused.isupper() else "ArrowDown")
        raise AssertionError(f"the keyboard never reached {answer}")

    for _ in range(MOST_TABS):
        if page.evaluate("'quickStart' in document.activeElement.dataset"):
            break
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    play_alongside(page, Game(seed=seed, quick=True, **QUICK_START), answers, press)


def words_of(text):
    return set(re.findall(r"\b[^\W\d]{2,}\b", re.sub(r"\{\w+\}", " ", text).casefold()))


def polish_words():
    """Every word of the Polish catalogues and content, but for the loader's."""
    given = (text.translations | text.forms for text in walk(shipped_box(), Text))
    texts = [words for one in given for key, words in one.items() if key.startswith("pl")]
    for path in Path(wk.__file__).parent.rglob("pl.po"):
        for message in read_catalogue(path) if path.parent.name != "site" else ():
            if message.id:
                texts += message.string if message.pluralizable else [message.string]
    return words_of(" ".join(texts))


def test_a_whole_game_in_polish_shows_no_word_that_is_not_polish(open_game):
    seed, answers = short_game()
    page, seen = open_game(f"seed={seed}", locale="pl-PL", reduced_motion="reduce"), set()

    def click(answer):
        option(page, answer).dispatch_event("click")
        seen.update(words_of(page.evaluate(EVERY_WORD)))

    page.click("[data-quick-start]")
    play_alongside(page, Game(seed=seed, quick=True, **QUICK_START), answers, click)
    assert {"runda", "zatonięcie", "porażka"} <= seen
    assert seen - polish_words() - {"waste", "knights"} == set()
