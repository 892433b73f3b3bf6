"""A whole game through Selenium, for the browsers that `make test` leaves out."""

from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.site.hosting import hosted, republished
from tests.support.pages import Memory, open_app
from tests.support.playing import first_game_to_reach, play
from tests.support.tables import QUICK_START
from wk import clicks, saves
from wk.site.current import current_site

START_SECONDS = 180
GLUE = "static/glue.js"
WATCH = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));"""


def play_in(launch, screenshot=None):
    game, answers = first_game_to_reach(
        lambda game: "plot:fit-filters" in game.decision.ids, give=clicks.click, **QUICK_START
    )
    answers += play(game, give=clicks.click)
    site = current_site()
    with hosted(site) as url, launch() as browser:

        def find(selector):
            wait = WebDriverWait(browser, START_SECONDS)
            return wait.until(lambda _: browser.find_element(By.CSS_SELECTOR, selector))

        def click(selector):
            button = find(selector)
            browser.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")
            browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", button)
            button.click()

        browser.get(f"{url}?seed={game.state.setup.seed}&lang=en")
        browser.execute_script(WATCH)
        click("html[data-ready] [data-quick-start]")
        for answer in answers:
            click(f'[data-option="{answer}"]')
        assert browser.execute_script("return document.body.dataset.outcome") == game.outcome
        if screenshot:
            browser.save_screenshot(screenshot)
        click('[data-command="menu"]')
        for left in ('[data-screen="table"] dialog:not([open])', '[data-screen="title"]'):
            browser.execute_script("history.back()")
            find(left)
        find("html[data-offline]")
        assert browser.execute_script("return faults") == []

        site.update(republished(site, {GLUE: site[GLUE] + b"document.body.id = 'updated';"}))
        browser.get(url)
        click("#update:not([hidden]) #update-accept")
        find("html[data-ready] #updated")
        stored = open_app(Memory(browser.execute_script("return {...localStorage}"))).game
        assert saves.canonical(stored.state) == saves.canonical(game.state)
        name = "{browserName} {browserVersion}".format_map(browser.capabilities)
    print(f"{name}: {game.outcome} after {len(answers)} answers, as under CPython.")
