"""One visit, then no network; a new build; a build that can't start."""

import json

import pytest
from playwright.sync_api import expect

from tests.packs.samples import DOCS, only_sea_card
from tests.site.hosting import chromium, hosted, republished, wait_for_picture, wait_until_ready
from tests.support.axe import violations
from tests.support.pages import Memory, open_app
from wk.saves import canonical
from wk.site import server

PATIENCE_MS = 120_000
GLUE = "static/glue.js"
RAIN = "{id: rain, name: Żabi deszcz, event: [gain: {xp: 2}]}"
INSTALLED = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((go) => (worker.onstatechange = go));
  return Boolean(registration.waiting);
}"""

CACHE = "await caches.open((await caches.keys()).find((name) => name.includes('precache')))"
CLEAR = f"""async (pattern) => {{
  const cache = {CACHE};
  for (const key of await cache.keys()) if (key.url.match(pattern)) await cache.delete(key);
}}"""
KEPT = f"async () => (await ({CACHE}).keys()).length"
NOTE_PICTURE = """new MutationObserver(() => {
  globalThis.wasPictured ??= Boolean(document.getElementById("last-table"));
}).observe(document, { subtree: true, attributeFilter: ["data-shown"] })"""
RETURN_TO_TAB = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture
def page(pytestconfig):
    with chromium(pytestconfig).new_context(locale="en-GB", reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def visit(page, url):
    page.goto(url)
    wait_until_ready(page)
    page.wait_for_selector("html[data-offline]", state="attached")


def answer(page, *beginnings):
    """Take the first option that begins so, or else any."""
    ids = page.eval_on_selector_all("[data-option]", "all => all.map((one) => one.dataset.option)")
    option = next((one for start in beginnings for one in ids if one.startswith(start)), ids[0])
    page.locator(f'[data-option="{option}"]').first.dispatch_event("click")


def test_after_one_visit_a_pack_is_added_and_its_card_played_with_no_network(page, site):
    with hosted(site) as url:
        visit(page, url)
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["url"]) == ([], url + "manifest.webmanifest")
    page.context.set_offline(True)
    page.goto(url + "?seed=3")
    wait_until_ready(page)

    page.click('[data-command="packs.open"]')
    piano = (DOCS / "packs/the-piano.yaml").read_text("utf-8")
    for text, told in (
        ("sea: [{id: a, nmae: A}]", "did you mean 'name'?"),
        (piano + only_sea_card(RAIN), "has been added"),
    ):
        file = {"name": "mine.yaml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        page.set_input_files('[data-file="packs.add"]', file)
        expect(page.locator(".pack-report")).to_contain_text(told, timeout=PATIENCE_MS)
    assert violations(page) == []
    page.get_by_role("button", name="See its cards").click()
    expect(page.locator("dialog .kind-sea")).to_contain_text("Żabi deszcz")
    page.keyboard.press("Escape")

    page.click('[data-command="setup.open"]')
    page.locator('label:has([value="the-piano"])').click()
    page.click('[data-form="setup.start"] [type=submit]')
    for _ in range(40):
        if "Żabi deszcz" in page.text_content("#stage"):
            break
        answer(page, "suggested", "continue", "voyage", "route", "ship", "roll", "decline")
    expect(page.locator("#stage")).to_contain_text("Żabi deszcz")
    answer(page, "continue")
    game = open_app(Memory(page.evaluate("({...localStorage})"))).game
    assert game.state.knights[0].xp == 2

    wait_for_picture(page, of=f'data-step="{game.step}"')
    page.add_init_script(NOTE_PICTURE)
    page.reload()
    wait_until_ready(page)
    assert page.evaluate("wasPictured")
    assert page.locator("#last-table").count() == 0
    expect(page.locator("body")).to_have_attribute("data-step", str(game.step))


def test_a_new_build_is_offered_whole_and_the_game_survives_it(page, site):
    newer = republished(site, {GLUE: site[GLUE] + b"globalThis.edition = 2;", "new.txt": b"new"})
    hosting = dict(site)
    with hosted(hosting) as url:
        visit(page, url)
        page.click("[data-quick-start]")
        answer(page)

        # A host half way through publishing has the new worker, and some old files.
        hosting.update(newer | {GLUE: site[GLUE]})
        assert not page.evaluate(INSTALLED)

        hosting.update(newer)
        page.reload()
        wait_until_ready(page)
        expect(page.locator("#update")).to_contain_text("new version", timeout=PATIENCE_MS)
        assert page.evaluate("globalThis.edition") is None

        with page.expect_navigation():
            page.get_by_role("button", name="Update now").click()
        wait_until_ready(page)
        assert page.evaluate("globalThis.edition") == 2
        expect(page.locator("body")).to_have_attribute("data-step", "1")
        expect(page.locator("#update")).to_be_hidden()


def test_a_version_kept_from_a_host_that_does_not_know_wasm_starts(page, site, monkeypatch):
    monkeypatch.delitem(server.MEDIA_TYPES, ".wasm")
    with hosted(site) as url:
        visit(page, url)
    page.reload()
    wait_until_ready(page)


def test_offline_play_is_claimed_only_while_every_file_is_kept(page, site):
    hosting = dict(site)
    with hosted(hosting) as url:
        visit(page, url)
        del hosting["game.bin"]
        page.evaluate(CLEAR, "fonts/|game.bin")
        page.evaluate(RETURN_TO_TAB)
        page.wait_for_selector("html:not([data-offline])", state="attached")

        hosting.update(site)
        page.evaluate(RETURN_TO_TAB)
        page.wait_for_selector("html[data-offline]", state="attached")
        assert page.evaluate(KEPT) == len(site) - 1  # all but the worker itself

        page.evaluate(CLEAR, "licences.txt")
    page.reload()  # with the host gone, what is left is still used
    wait_until_ready(page)


def test_a_version_is_kept_without_a_stale_or_missing_picture_and_gets_it_later(page, site):
    stale, missing = "static/art/stale.svg", "static/art/missing.svg"
    whole = republished(site, {stale: b"<svg/>", missing: b"<svg/>"})
    hosting = whole | {stale: b"<svg></svg>"}
    del hosting[missing]
    with hosted(hosting) as url:
        page.goto(url)
        page.wait_for_function("navigator.serviceWorker.controller")
        assert page.evaluate(KEPT) == len(whole) - 3  # the worker and those two

        page.reload()
        wait_until_ready(page)
        assert page.evaluate("performance.getEntriesByType('navigation')[0].workerStart")
        assert page.get_attribute("html", "data-offline") is None

        hosting.update(whole)
        page.evaluate(RETURN_TO_TAB)
        page.wait_for_selector("html[data-offline]", state="attached")


@pytest.mark.parametrize("cleared", ["glue.js", "index.html|loader.js|fonts/"])
def test_a_partly_cleared_version_gives_way_to_the_next_build(page, site, cleared):
    hosting = dict(site)
    with hosted(hosting) as url:
        visit(page, url)
        page.click("[data-quick-start]")
        answer(page)
        page.evaluate(CLEAR, cleared)
        hosting.update(republished(site, {GLUE: site[GLUE] + b"globalThis.edition = 2;"}))
        visit(page, url)
        assert page.evaluate("globalThis.edition") == 2
        assert page.evaluate(KEPT) >= len(site) - 1
        expect(page.locator("body")).to_have_attribute("data-step", "1")


def test_the_failure_screen_hands_over_stored_games_that_import_again(page, site):
    storage = Memory()
    app = open_app(storage)
    app.command("setup.quick", "")
    app.answer(app.game.decision.ids[0], 0)
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(storage.items)})")
    with hosted(site | {"game.bin": site["game.bin"][:1000]}) as url:
        page.goto(url)
        with page.expect_download() as download:
            page.get_by_role("button", name="Save my games to a file").click()
        assert violations(page) == []

    elsewhere = open_app(Memory())
    elsewhere.receive("games.import", "rescue.json", download.value.path().read_bytes())
    (entry,) = elsewhere.saved.entries()
    elsewhere.open_saved(entry.slot)
    assert elsewhere.game.step == 1
    assert canonical(elsewhere.game.state) == canonical(app.game.state)
