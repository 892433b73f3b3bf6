"""A whole game in Firefox: `python -m tests.browser.firefox`. docs/page.md says what it needs."""

import shutil
import sys

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.site.hosting import hosted
from tests.support.pages import Memory, open_app
from tests.support.playing import first_game_to_reach, play
from tests.support.tables import QUICK_START
from wk import saves
from wk.site.current import current_site

START_SECONDS = 180
WATCH = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));"""


def firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver")
    if not (program and driver):
        sys.exit("This needs Firefox and geckodriver on PATH.")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    for argument in ("-headless", "--width=1440", "--height=980"):
        options.add_argument(argument)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def main(screenshot=None):
    game, answers = first_game_to_reach(
        lambda game: "plot:fit-filters" in game.decision.ids, **QUICK_START
    )
    answers += play(game)
    with hosted(current_site()) as url, firefox() as browser:

        def click(selector):
            wait = WebDriverWait(browser, START_SECONDS)
            button = wait.until(lambda _: browser.find_element(By.CSS_SELECTOR, selector))
            browser.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")
            browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", button)
            button.click()

        browser.get(f"{url}?seed={game.state.setup.seed}&lang=en")
        browser.execute_script(WATCH)
        click("html[data-ready] [data-quick-start]")
        for step, answer in enumerate(answers):
            click(f'body[data-step="{step}"] [data-option="{answer}"]')
        if screenshot:
            browser.save_screenshot(screenshot)
        stored = open_app(Memory(browser.execute_script("return {...localStorage}"))).game
        assert browser.execute_script("return faults") == []
        assert browser.execute_script("return document.body.dataset.outcome") == game.outcome
        assert saves.canonical(stored.state) == saves.canonical(game.state)
        version = browser.capabilities["browserVersion"]
    print(f"Firefox {version}: {game.outcome} after {len(answers)} answers, as under CPython.")


if __name__ == "__main__":
    main(*sys.argv[1:])
