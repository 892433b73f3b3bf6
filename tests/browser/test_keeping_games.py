"""Saves, links and the replay in Chromium, with its real storage, tabs and clipboard."""

from playwright.sync_api import expect

from tests.saves.samples import FORMAT_2
from tests.site.hosting import wait_until_ready
from tests.support.axe import violations
from tests.support.pages import stored_game
from tests.support.playing import AWKWARD_NAME
from wk import saves
from wk.saves import links

PHONE = {"viewport": {"width": 360, "height": 740}, "reduced_motion": "reduce"}
SAMPLE = saves.loads(FORMAT_2)
SAMPLE.bots = []

FILL_STORAGE = """() => {
    for (let size = 2 ** 22, n = 0; size >= 1; ) {
        try { localStorage.setItem(`other-${n++}`, "x".repeat(size)); } catch { size = size >> 1; }
    }
}"""
COUNT_LISTENERS = """() => {
    const { addEventListener: add, removeEventListener: remove } = EventTarget.prototype;
    const lasting = (target) => target === window || target === document || target?.id === "app";
    window.listeners = 0;
    EventTarget.prototype.addEventListener = function (...all) {
        window.listeners += lasting(this ?? window);
        return add.apply(this, all);
    };
    EventTarget.prototype.removeEventListener = function (...all) {
        window.listeners -= lasting(this ?? window);
        return remove.apply(this, all);
    };
}"""
ANSWER_MANY = """async (count) => {
    for (let n = 0; n < count; n++) {
        const options = document.querySelectorAll("[data-option]");
        if (options.length) options[(n * 7) % options.length].click();
        else {
            for (const command of ["menu", "title", "setup.quick"]) {
                document.querySelector(`[data-command="${command}"]`).click();
            }
        }
        if (n % 20 === 0) await new Promise(setTimeout);
    }
}"""
PYTHON_SIDE = """async () => {
    const { whenDefined } = await import("./pyscript/core.js");
    const { interpreter } = await whenDefined("py");
    return interpreter.runPython(`
import gc, sys
gc.collect()
objects = gc.get_objects()
callbacks = [one for one in objects if getattr(one, "__module__", "") == "wk.web.dom"]
sum(map(sys.getrefcount, callbacks))`) + "/" + interpreter._module._hiwire_num_refs();
}"""


def command(page, *names):
    for name in names:
        page.locator(f'[data-command="{name}"]:visible').last.click()


def answer(page):
    page.locator("[data-option]:visible").last.click()


def step(page):
    return int(page.get_attribute("body", "data-step"))


def load(page, url):
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached", timeout=120_000)
    return page


def assert_fit_for_a_phone(page):
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_link_is_opened_played_on_in_two_tabs_and_sent_back(open_game, site_url):
    page = open_game(
        links.game_link(SAMPLE), permissions=["clipboard-read", "clipboard-write"], **PHONE
    )
    expect(page.locator(".recap")).to_contain_text(f"{AWKWARD_NAME}'s turn")
    assert step(page) == SAMPLE.step
    assert_fit_for_a_phone(page)

    stale = load(page.context.new_page(), site_url)
    page.bring_to_front()
    for _ in range(3):
        answer(page)
    reached = step(page)
    assert reached >= SAMPLE.step + 3  # a click also gives the forced answers after it
    stale.wait_for_function(
        "one => Object.values(localStorage).join().includes(one)", arg=f'"step":{reached}'
    )
    answer(stale)
    expect(stale.locator("#notice")).to_contain_text("another tab")
    assert step(stale) == stored_game(stale).step == reached
    stale.close()

    command(page, "menu", "share.open")
    page.click("[data-copy=link-game]")
    expect(page.locator("[data-copy=link-game]")).to_have_text("Copied")
    assert_fit_for_a_phone(page)
    link = page.evaluate("navigator.clipboard.readText()")
    command(page, "close")
    page.goto(link[:-50])
    expect(page.locator("#notice")).to_contain_text("cut short")
    page.goto(link)
    expect(page.locator(".recap")).to_be_visible()
    assert step(page) == reached
    page.goto(site_url + links.game_link(SAMPLE))
    expect(page.locator("#notice")).to_contain_text("here is the later position")
    assert step(page) == reached


def test_a_linked_game_survives_open_in_browser_and_a_reload_with_no_fuss(open_game, site_url):
    viewer = open_game(link := links.game_link(SAMPLE), **PHONE)
    answer(viewer)
    played = links.game_link(stored_game(viewer), site_url)
    assert played != site_url + link
    viewer.wait_for_function("link => location.href === link", arg=played)
    assert step(open_game(played.removeprefix(site_url))) == SAMPLE.step + 1

    viewer.reload()
    wait_until_ready(viewer)
    assert (step(viewer), viewer.inner_text("#notice")) == (SAMPLE.step + 1, "")
    command(viewer, "menu", "title", "setup.quick")
    viewer.wait_for_function("site => location.href === site", arg=site_url)


def test_send_names_its_error_unless_the_player_changed_their_mind(open_game):
    page = open_game(links.game_link(SAMPLE))
    page.evaluate("document.documentElement.classList.add('can-send')")
    command(page, "dismiss", "menu", "share.open")
    fail = "name => { navigator.share = async () => { throw new DOMException('No way', name) } }"
    page.evaluate(fail, "AbortError")
    page.click("[data-send=link-game]")
    assert page.inner_text(".dialog-notice") == ""
    page.evaluate(fail, "NotAllowedError")
    page.click("[data-send=link-game]")
    expect(page.locator(".dialog-notice")).to_contain_text("couldn't pass the link on (No way)")


def test_a_game_is_stored_on_the_way_out_once_room_has_been_freed(open_game):
    page = open_game("seed=1")
    page.evaluate(FILL_STORAGE)
    page.click("[data-quick-start]")
    answer(page)
    expect(page.locator("#notice")).to_contain_text("won't store the game")
    page.evaluate("localStorage.removeItem('other-0')")
    page.reload()
    wait_until_ready(page)
    assert step(page) == 1


def test_a_game_outlives_full_storage_and_cleared_storage_as_a_file(open_game, tmp_path):
    page = open_game(**PHONE)
    page.evaluate("() => { navigator.storage.persist = async () => (window.asked = true) }")
    assert_fit_for_a_phone(page)
    command(page, "setup.open")
    page.get_by_label("Player 1").press_sequentially("Żółć")
    assert_fit_for_a_phone(page)
    page.dblclick("[type=submit]")
    assert (step(page), page.evaluate("window.asked")) == (0, True)

    page.evaluate(FILL_STORAGE)
    for _ in range(2):
        answer(page)
    expect(page.locator("#notice")).to_contain_text("won't store the game")
    assert (step(page), stored_game(page).step) == (2, 0)
    with page.expect_download() as download:
        command(page, "games.export")
    download.value.save_as(file := tmp_path / "game.json")

    page.evaluate("localStorage.clear()")
    command(page, "games.open")
    page.set_input_files("[data-file='games.import']", file)
    expect(page.locator("dialog")).to_be_hidden()
    assert saves.dumps(stored_game(page)) == file.read_text("utf-8")
    assert stored_game(page).state.setup.players == ("Żółć",)


def test_games_are_renamed_deleted_and_replayed(open_game):
    page = open_game(**PHONE)
    command(page, "games.open")
    file = {"name": "a.json", "mimeType": "application/json", "buffer": FORMAT_2.encode()}
    page.set_input_files("[data-file='games.import']", file)
    command(page, "menu", "games.open", "games.edit")
    page.keyboard.type("Friday")
    page.keyboard.press("Enter")
    command(page, "games.delete")
    expect(page.locator(".saved-game")).to_have_count(0)
    command(page, "games.bin")
    assert_fit_for_a_phone(page)
    command(page, "games.restore")
    expect(page.locator(".saved-game b")).to_have_text("Friday")
    assert_fit_for_a_phone(page)

    command(page, "replay.open")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".scrubber")).to_contain_text("Action 2 of")
    assert_fit_for_a_phone(page)
    page.locator("#replay-stop").press("End")
    page.locator("#replay-stop").press("ArrowLeft")
    command(page, "replay.play")
    expect(page.locator('[data-command="replay.next"]')).to_be_disabled(timeout=20_000)
    expect(page.locator("#replay-head")).to_contain_text(f"Round {SAMPLE.state.round}")


def test_play_goes_on_where_storage_is_blocked(site_url, browser):
    with browser.new_context(locale="en-GB", service_workers="block") as context:
        context.add_init_script("""for (const name of ["localStorage", "sessionStorage"]) {
            Object.defineProperty(window, name, { get() { throw new DOMException("Blocked") } })
        }""")
        page = load(context.new_page(), site_url)
        page.click("[data-quick-start]")
        answer(page)
        expect(page.locator("#notice")).to_contain_text("won't store the game")
        assert step(page) == 1


def test_listeners_and_proxies_do_not_grow_with_the_answers(open_game):
    """One more of either for each answer would show at once."""
    page = open_game("seed=1", reduced_motion="reduce")
    page.click("[data-quick-start]")
    page.evaluate(COUNT_LISTENERS)
    page.evaluate(ANSWER_MANY, 10)
    before = page.evaluate("listeners"), page.evaluate(PYTHON_SIDE)
    page.evaluate(ANSWER_MANY, 80)
    assert (page.evaluate("listeners"), page.evaluate(PYTHON_SIDE)) == before
