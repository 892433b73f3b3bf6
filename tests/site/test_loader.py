import json
import re
import subprocess
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.site.hosting import LAUNCH, chromium, hosted, republished, wait_until_ready
from tests.site.sizes import before_play
from wk.site import server
from wk.site.current import CHECKOUT

PATIENCE_MS = 120_000
MEDDLING = """setInterval(() => {
  Promise.reject(new Error("from an extension"));
  Promise.reject("from an extension");
  const script = Object.assign(document.createElement("script"), { text: "wallet.connect()" });
  document.head?.append(script);
  throw new Error("from an extension");
}, 50)"""
PARSE = """
const { parse } = require("acorn");
for (const [name, text, ecmaVersion] of JSON.parse(require("fs").readFileSync(0, "utf8"))) {
  const sourceType = ecmaVersion > 5 ? "module" : "script";
  try {
    parse(text, { ecmaVersion, sourceType });
  } catch (error) {
    console.log(name, error.message);
  }
}"""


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
    from_hosts = [address for address in asked if not address.startswith("blob:")]
    assert {address.removeprefix(url) for address in from_hosts} <= {"", *site}
    assert [address for address, times in asked.items() if times > 1] == []
    assert page.get_attribute("#loading-bar", "aria-valuenow") == "100"
    expect(page.locator("#loading")).to_be_hidden()


def test_a_game_is_played_with_only_the_files_that_count_as_needed_before_play(page, site):
    with hosted(before_play(site)) as url:
        page.goto(url)
        wait_until_ready(page)
        page.click("[data-quick-start]")
        page.locator("[data-option]").first.click()
        expect(page.locator("body")).not_to_have_attribute("data-step", "0")


def test_the_game_starts_while_chromium_samples_memory(pytestconfig, site):
    """Its sampler walks the stack, and runs off the end of one that WebAssembly switched to."""
    launch = chromium(pytestconfig).browser_type.launch  # the tests' lighter one takes no samples
    with hosted(site) as url, launch(**LAUNCH) as whole:
        page = whole.new_page(locale="en-GB", service_workers="block")
        page.set_default_timeout(PATIENCE_MS)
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


def test_an_old_browser_is_told_so_in_both_languages_and_may_try_anyway(page, site):
    page.add_init_script("CSS.supports = (test) => !test.includes(':has')")
    with hosted(site) as url:
        page.goto(url)
        expect(page.get_by_text("too old")).to_be_visible()
        expect(page.get_by_text("za stara")).to_be_visible()
        expect_failure(page, "Firefox 121")
        page.get_by_role("button", name="Try anyway").click()
        wait_until_ready(page)


def test_a_browser_that_cannot_read_the_loader_is_told_that_it_is_old(page, site):
    page.add_init_script("delete window.CSS")
    with hosted(site | {"static/loader.js": b"syntax from the future"}) as url:
        page.goto(url)
        expect(page.get_by_text("too old")).to_be_visible()
        expect(page.locator("#loading-cause")).to_be_hidden()


def test_any_browser_can_read_the_check_and_the_oldest_that_pass_it_can_read_the_rest(site):
    check = re.search(r'(?s)id="browser-check">(.*?)</script>', site["index.html"].decode())[1]
    scripts = [
        (name, data.decode(), 2022) for name, data in site.items() if name.endswith((".js", ".mjs"))
    ]
    given = json.dumps([("the check", check, 3), *scripts])
    faults = subprocess.check_output(["node", "-e", PARSE], input=given, text=True, cwd=CHECKOUT)
    assert faults == ""


def test_an_extensions_errors_are_not_blamed_on_the_game(page, site):
    errors = []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.add_init_script(MEDDLING)
    with hosted(site) as url:
        page.goto(url)
        wait_until_ready(page)
    assert {"from an extension", "wallet is not defined"} <= set(errors)


@pytest.mark.parametrize("way", ["setTimeout", "Promise.resolve().then"])
def test_a_stray_error_in_the_games_own_scripts_is_shown(page, site, way):
    name = "static/glue.js"
    leak = f"{way}(() => {{ throw new Error('sprung a leak') }});".encode()
    with hosted(republished(site, {name: site[name] + leak})) as url:
        page.goto(url)
        expect_failure(page, "met an error", "sprung a leak")


def test_webassembly_that_will_not_compile_is_reported(page, site):
    name = "pyodide/pyodide.asm.wasm"
    with hosted(republished(site, {name: bytes(100)})) as url:
        page.goto(url)
        expect_failure(page, "couldn't run", "CompileError")


def test_a_browser_with_no_memory_for_python_is_told_so(page, site):
    page.add_init_script(
        "WebAssembly.instantiateStreaming = () => Promise.reject(new RangeError('Out of memory'))"
    )
    with hosted(site) as url:
        page.goto(url)
        expect_failure(page, "couldn't run", "Out of memory")


def test_a_python_error_at_start_is_shown(page, site):
    holed = site["index.html"].replace(b"start()", b"raise ValueError('holed hull')")
    with hosted(site | {"index.html": holed}) as url:
        page.goto(url)
        expect_failure(page, "met an error", "ValueError: holed hull")


@pytest.mark.parametrize("name", ["game.bin", "static/glue.js"])
def test_a_file_from_another_version_is_not_used(page, site, name):
    """As for a first visit that meets a host in the middle of publishing."""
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
        ("", "", "zu-ZA", "Try again"),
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
