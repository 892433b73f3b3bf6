"""The parts that are fetched late, in Chromium."""

from playwright.sync_api import expect

from tests.site.hosting import chromium, hosted, wait_until_ready

PATIENCE_MS = 120_000


def test_a_part_is_fetched_when_needed_and_a_damaged_one_loses_nothing(pytestconfig, site):
    with (
        hosted(site) as url,
        chromium(pytestconfig).new_context(locale="pl", service_workers="block") as context,
    ):
        context.set_default_timeout(PATIENCE_MS)
        page, asked = context.new_page(), []
        page.on("request", lambda request: asked.append(request.url.removeprefix(url)))
        page.goto(url)
        wait_until_ready(page)
        assert [path for path in asked if "parts/" in path or "referee" in path] == []

        page.click('[data-command="referee.open"]')
        page.click(".rf-form .rf-main")
        page.wait_for_selector(".rf-screen")
        assert {"parts/referee.bin", "static/css/referee.css"} <= {*asked}
        in_polish = page.inner_text(".rf-screen")

        page.route("**/referee.bin", lambda route: route.fulfill(body=site["parts/packs.bin"]))
        page.reload()
        wait_until_ready(page)
        expect(page.locator("#notice")).to_contain_text("Nie udało się pobrać")
        assert page.evaluate("localStorage.getItem('wk.open')")

        page.unroute("**/referee.bin")
        page.click('[data-command="retry"]')
        page.wait_for_selector(".rf-screen")
        assert page.inner_text(".rf-screen") == in_polish
        page.click('.rf-screen [data-command$="menu"]')
        assert "Save" not in page.inner_text("#dialog")
