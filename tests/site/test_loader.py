from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.site.hosting import chromium, hosted, republished, wait_until_ready
from wk.site import server

PATIENCE_MS = 120_000


@pytest.fixture
def page(pytestconfig):
    context = chromium(pytestconfig).new_context(locale="en-GB", service_workers="block")
    context.set_default_timeout(PATIENCE_MS)
    yield context.new_page()
    context.close()


def expect_failure(page, *phrases):
    for phrase in phrases:
        expect(page.locator("#loading-failure")).to_contain_text(phrase, timeout=PATIENCE_MS)
    expect(page.locator("#loading-retry")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()


def without(site, name):
    return {path: data for path, data in site.items() if path != name}


def test_the_game_starts_under_a_sub_path_and_fetches_each_of_its_files_once(page, site):
    asked = Counter()
    page.on("request", lambda request: asked.update([request.url]))
    with hosted(site) as url:
        page.goto(url)
        wait_until_ready(page)
    assert {address.removeprefix(url) for address in asked} <= {"", *site}
    assert [address for address, times in asked.items() if times > 1] == []
    assert page.get_attribute("#loading-bar", "aria-valuenow") == "100"
    expect(page.locator("#loading")).to_be_hidden()


def test_the_game_starts_while_chromium_samples_memory(page, site):
    """Its sampler walks the stack, and runs off the end of one that WebAssembly switched to."""
    with hosted(site) as url:
        page.goto(url + "licences.txt")
        browser = page.context.new_cdp_session(page)
        browser.send("Memory.startSampling", {"samplingInterval": 2000})
        page.goto(url)
        wait_until_ready(page)
        assert browser.send("Memory.getSamplingProfile")["profile"]["samples"]
    expect(page.locator("[data-quick-start]")).to_be_visible()


@pytest.mark.parametrize(
    "name", ["game.bin", "pyodide/pyodide.asm.mjs", "vendor/idiomorph.js", "static/css/game.css"]
)
def test_a_missing_file_is_named(page, site, name):
    with hosted(without(site, name)) as url:
        page.goto(url)
        expect_failure(page, "missing", name)


def test_a_missing_loader_is_reported(page, site):
    with hosted(without(site, "static/loader.js")) as url:
        page.goto(url)
        expect_failure(page, "loader")


@pytest.mark.parametrize("name", ["pyodide/pyodide.asm.wasm", "pyodide/pyodide.asm.mjs"])
def test_a_file_cut_short_is_named_and_a_retry_recovers(page, site, name):
    damaged = site | {name: site[name][:50_000]}
    with hosted(damaged) as url:
        page.goto(url)
        expect_failure(page, "cut short", name)
        damaged[name] = site[name]
        page.click("#loading-retry")
        wait_until_ready(page)


def test_modules_served_as_plain_text_are_explained(page, site, monkeypatch):
    monkeypatch.setitem(server.MEDIA_TYPES, ".mjs", "text/plain")
    with hosted(site) as url:
        page.goto(url)
        expect_failure(page, "wrong type", ".mjs: text/plain")


def test_the_game_starts_on_a_host_that_does_not_know_wasm(page, site, monkeypatch):
    monkeypatch.delitem(server.MEDIA_TYPES, ".wasm")
    with hosted(site) as url:
        page.goto(url)
        wait_until_ready(page)


def test_a_browser_without_webassembly_is_told_so(page, site):
    page.add_init_script("delete globalThis.WebAssembly")
    with hosted(site) as url:
        page.goto(url)
        expect_failure(page, "needs WebAssembly")


def test_webassembly_that_will_not_compile_is_reported(page, site):
    name = "pyodide/pyodide.asm.wasm"
    with hosted(republished(site, {name: bytes(100)})) as url:
        page.goto(url)
        expect_failure(page, "couldn't run", "CompileError")


def test_a_python_error_at_start_is_shown(page, site):
    holed = site["index.html"].replace(b"start()", b"raise ValueError('holed hull')")
    with hosted(site | {"index.html": holed}) as url:
        page.goto(url)
        expect_failure(page, "met an error", "ValueError: holed hull")


@pytest.mark.parametrize("name", ["game.bin", "static/glue.js"])
def test_a_file_from_another_version_is_not_used(page, site, name):
    """F10, for a first visit that meets a host in the middle of publishing."""
    with hosted(site | {name: site[name][:-1] + b" "}) as url:
        page.goto(url)
        expect_failure(page, "updated as it loaded", name)


def test_a_stalled_download_offers_a_retry(page, site):
    page.clock.install()
    page.add_init_script("window.fetch = () => new Promise(() => {})")
    with hosted(site) as url:
        page.goto(url)
        page.wait_for_load_state("networkidle")
        page.clock.fast_forward("01:00")
        expect_failure(page, "seems to have stopped")


@pytest.mark.parametrize(
    ("query", "stored", "preferred", "retry"),
    [
        ("?lang=pl", "en", "en-GB", "Spróbuj ponownie"),
        ("", "pl", "en-GB", "Spróbuj ponownie"),
        ("", "en", "pl-PL", "Try again"),
        ("?lang=xx", "", "pl-PL", "Spróbuj ponownie"),
        ("", "", "de-DE", "Try again"),
    ],
)
def test_language_comes_from_the_address_then_storage_then_the_browser(
    pytestconfig, site, query, stored, preferred, retry
):
    with (
        hosted(without(site, "game.bin")) as url,
        chromium(pytestconfig).new_context(locale=preferred) as context,
    ):
        context.add_init_script(f"localStorage.setItem('wk.lang', '{stored}')")
        page = context.new_page()
        page.goto(url + query)
        expect(page.locator("#loading-retry")).to_have_text(retry)
