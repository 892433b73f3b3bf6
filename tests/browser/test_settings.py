"""Browsers as people have set them up."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.site.hosting import LAUNCH, wait_until_ready
from tests.support.playing import deciding, first_game_to_reach, in_mid_fight
from tests.support.tables import PAINTED, option, show, step

BLOCK_COOKIES = {"profile": {"default_content_setting_values": {"cookies": 2}}}
# As Firefox does when cookies are blocked.
NO_CHANNELS = "BroadcastChannel = function () { throw new DOMException('', 'SecurityError') }"
TRANSLATE = """() => {
    document.documentElement.lang = "de";
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
        if (!text.data.trim() || text.parentElement.closest("script, svg, font")) continue;
        const font = document.createElement("font");
        font.appendChild(document.createElement("font")).textContent = `de:${text.data}`;
        text.replaceWith(font);
    }
}"""
QUESTION = "document.getElementById('choices').textContent.replaceAll('de:', '')"
ZOOM = "new DOMMatrix(document.getElementById('board').style.transform).a"
SWIPE = """([events, init]) => {
    const viewport = document.getElementById("viewport");
    const { x, y } = viewport.getBoundingClientRect();
    const at = { clientX: x + 200, clientY: y + 200 };
    while (events--) viewport.dispatchEvent(new WheelEvent("wheel", { ...at, ...init }));
}"""
ROOM = """() => {
    const stage = document.getElementById("stage");
    stage.scrollIntoView();
    const { top, bottom } = stage.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
}"""
TOO_WIDE = """() => [...document.querySelectorAll("html, #banner, .who, .scroller, .frame-body")]
    .filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.id || one.className)"""


def test_with_cookies_blocked_the_game_plays_and_says_that_it_cannot_save(
    browser, site_url, tmp_path
):
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(BLOCK_COOKIES))
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path, locale="en-GB", **LAUNCH) as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.add_init_script(NO_CHANNELS)
        page.goto(site_url)
        wait_until_ready(page)
        assert page.evaluate("try { localStorage } catch (error) { error.name }") == "SecurityError"
        page.click("[data-quick-start]")
        expect(page.locator("#notice")).to_contain_text("blocked")
        page.locator("[data-option]").first.dispatch_event("click")
        assert step(page) == 1
        assert page.get_attribute("html", "data-offline") is None


def test_a_translated_page_starts_and_plays_on(browser, site_url):
    with browser.new_context(locale="pl-PL", service_workers="block") as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(site_url + "?seed=1")
        page.evaluate(TRANSLATE)
        wait_until_ready(page)
        expect(page.locator("[data-quick-start]")).to_contain_text("Szybki start")
        page.evaluate(TRANSLATE)
        page.click("[data-quick-start] font font")
        option(page, "continue").dispatch_event("click")
        first = page.evaluate(QUESTION)
        page.evaluate(TRANSLATE)
        option(page, "camp").locator("font font").first.click()
        assert step(page) == 2
        assert page.evaluate(QUESTION) != first
        page.evaluate(TRANSLATE)
        page.click('[data-command="undo"]')
        assert page.evaluate(QUESTION) == first
        assert page.get_attribute("html", "lang") == "de"
        assert page.page_errors() == []


def test_forced_colours_leave_pips_and_dice_as_they_are(open_game):
    game, _ = first_game_to_reach(lambda game: in_mid_fight(game) and game.scene.voyage)
    page = show(open_game(reduced_motion="reduce"), game)

    def colours():
        """At the middle of each."""
        pieces = ("#who .pips i", ".swatches i", ".die:not(.sea) > i", ".voyage .pips i")
        shots = [page.locator(f"{piece}:visible").first.screenshot() for piece in pieces]
        pictures = [Image.open(io.BytesIO(shot)) for shot in shots]
        return [one.getpixel((one.width // 2, one.height // 2)) for one in pictures]

    usual = colours()
    page.emulate_media(forced_colors="active")
    assert colours() == usual


def test_a_trackpad_zooms_by_how_far_the_fingers_go(open_game):
    page = show(open_game(), first_game_to_reach(deciding("turn"))[0])

    def zoomed_by(events, **init):
        before = page.evaluate(ZOOM)
        page.evaluate(SWIPE, [events, init])
        page.evaluate(PAINTED)
        return page.evaluate(ZOOM) / before

    notch = zoomed_by(1, deltaY=-100)
    assert 1.1 < notch < 1.5
    assert zoomed_by(25, deltaY=-4) == pytest.approx(notch, rel=0.01)
    assert zoomed_by(10, deltaY=-2, ctrlKey=True) == pytest.approx(notch, rel=0.01)
    assert zoomed_by(1, deltaY=3, deltaMode=1) == pytest.approx(1 / notch, rel=0.01)
    assert zoomed_by(20, deltaX=30) == pytest.approx(1)


def test_large_text_and_a_high_zoom_leave_the_decision_most_of_the_window(open_game):
    page = open_game("lang=pl", reduced_motion="reduce")
    fight = first_game_to_reach(in_mid_fight)[0]
    show(page, fight)
    # 400% zoom, as a page sees it; then 200% text on a phone and on a laptop.
    for width, height, text in ((320, 180, "100%"), (360, 740, "200%"), (1280, 720, "200%")):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("(size) => (document.documentElement.style.fontSize = size)", text)
        page.evaluate(PAINTED)
        page.evaluate(PAINTED)
        assert page.evaluate(ROOM) > 0.9 * height
        for name in fight.decision.ids:
            option(page, name).click(trial=True)
        page.click('[data-command="menu"]')
        assert page.evaluate(TOO_WIDE) == []
        page.keyboard.press("Escape")
