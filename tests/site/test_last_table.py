"""What a visit shows while Python starts: the title and its premise, or the last table."""

import pytest
from playwright.sync_api import expect

from tests.site.hosting import chromium, hosted, wait_for_picture, wait_until_ready
from tests.support.axe import violations
from tests.support.pages import Memory, app_with, open_app
from tests.support.tables import show
from wk import Game
from wk.saves.stored import head_key
from wk.storage.saved_games import bin_key
from wk.web.page import shows_save

PATIENCE_MS = 120_000
AWKWARD_NAME = '<img src=x data-option="a">'
STORE = "(items) => { localStorage.clear(); Object.assign(localStorage, items); }"
HOOKS = "[data-option], [data-for], [data-step], [data-decision], [data-ready], #table"


@pytest.fixture
def context(pytestconfig):
    with chromium(pytestconfig).new_context(locale="en-GB", service_workers="block") as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context


def visit_without_python(context, url):
    """Open a tab, and stop it where it has drawn all that it can by itself."""
    page = context.new_page()
    page.add_init_script("window.fetch = () => new Promise(() => (window.isHeld = true))")
    page.goto(url)
    page.wait_for_function("window.isHeld")
    return page


@pytest.mark.parametrize(
    ("query", "words"), [("", "charter a ship"), ("?lang=pl", "wyczarteruj statek")]
)
def test_a_first_visit_can_read_the_premise_on_a_phone(context, site, query, words):
    with hosted(site) as url:
        page = visit_without_python(context, url + query)
        page.set_viewport_size({"width": 360, "height": 640})
        expect(page.get_by_role("heading", name="Waste Knights")).to_be_in_viewport(ratio=1)
        expect(page.get_by_text(words)).to_be_in_viewport(ratio=1)
        assert page.get_attribute("html", "data-shown") is None


def test_a_return_visit_shows_the_last_table_only_if_it_will_open(context, site):
    with hosted(site) as url:
        live = context.new_page()
        live.goto(url)
        wait_until_ready(live)
        assert live.get_attribute("html", "data-shown") is not None
        show(live, Game(players=[AWKWARD_NAME], quick=True))
        stored = live.evaluate("({...localStorage})")
        wait_for_picture(live)
        assert live.evaluate("({...localStorage})") == stored

        save = head_key(stored["wk.open"])
        for address, change in (
            ("#g=another", {}),
            ("?lang=pl", {}),
            ("", {save: stored[save] + " "}),
            ("", {bin_key(stored["wk.open"]): "deleted"}),
        ):
            live.evaluate(STORE, stored | change)
            with visit_without_python(context, url + address) as page:
                assert page.locator("#last-table").count() == 0, (address, change)
                expect(page.locator("#loading-pitch")).to_be_visible()

        live.evaluate(STORE, stored)
        page = visit_without_python(context, url)
        page.wait_for_selector("html[data-shown]", state="attached")
        picture = page.frame_locator("#last-table")
        expect(picture.locator("#table")).to_contain_text(AWKWARD_NAME)
        assert picture.locator("[data-option], [data-for], img[src=x]").count() == 0
        assert page.locator(HOOKS).count() == 0
        assert page.evaluate("document.elementFromPoint(200, 200).id") == "loading"
        assert violations(page) == []

        for command in ("menu", "games.open", "games.delete"):
            live.locator(f'[data-command="{command}"]').last.dispatch_event("click")
        expect(page.locator("#last-table")).to_have_count(0)
        live.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        assert live.evaluate("caches.keys()") == []


def test_only_the_table_of_the_stored_game_is_pictured():
    def answer(app):
        app.answer(app.game.decision.ids[0], app.game.step)

    storage = Memory()
    app = app_with(Game(quick=True), storage=storage)
    assert shows_save(app.tab)
    app.command("title", "")
    assert not shows_save(app.tab)

    app.command("resume", "")
    other = open_app(storage)
    answer(other)
    assert (shows_save(app.tab), shows_save(other.tab)) == (False, True)

    storage.full = True
    answer(other)
    assert not shows_save(other.tab)
