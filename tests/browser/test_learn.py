"""The guide, the rules reference and the captain's log, on a phone."""

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.tables import Finger

PHONE = {
    "viewport": {"width": 360, "height": 740},
    "has_touch": True,
    "reduced_motion": "reduce",
    "service_workers": "block",
}
MOST_TAPS = 25


def is_sound(page):
    too_wide = (
        "[...document.querySelectorAll('html, .leaf')].some(e => e.scrollWidth > e.clientWidth)"
    )
    return violations(page) == [] and not page.evaluate(too_wide)


def test_a_newcomer_sails_by_the_guide_and_settles_a_question(open_game):
    page = open_game("seed=1&lang=pl", **PHONE)
    finger = Finger(page)
    finger.tap(page.locator('[data-command="learn.guided"]'))
    pointer, lesson, labels = page.locator(".guide .pointer"), page.locator(".guide .lesson"), set()
    step = ""
    for _ in range(MOST_TAPS):
        expect(page.locator("body")).not_to_have_attribute("data-step", step)
        step = page.get_attribute("body", "data-step")
        if "Jesteś na morzu" in lesson.inner_text():
            break
        option = page.locator(f'[data-option="{pointer.get_attribute("data-for")}"]').first
        expect(option).to_have_css("outline-style", "solid")
        labels.add(pointer.inner_text())
        finger.tap(pointer)
    assert "Spróbuj: Płyń na Tasmanię" in labels
    assert is_sound(page)

    page.reload()
    expect(lesson).to_contain_text("Jesteś na morzu", timeout=120_000)
    page.tap('.guide [data-command="learn.rules"]')
    first = page.locator("[data-rule]").first
    expect(first).to_have_attribute("data-rule", "V9")
    page.fill("#rule-question", "jak pozbyc sie odwodnienia")
    expect(first).to_have_attribute("data-rule", "W12")
    assert is_sound(page)

    first.get_by_role("button", name="W5").press("Enter")
    expect(first).to_have_attribute("data-rule", "W5")
    expect(page.locator(".leaf")).to_be_focused()
    page.keyboard.press("Escape")
    page.tap('.guide [data-command="learn.guide"]')
    expect(page.locator(".guide")).to_have_count(0)


def test_the_front_page_the_log_and_the_cards_fit_a_phone(open_game):
    page = open_game(**PHONE)
    page.evaluate("""localStorage.setItem("wk.found", '["destination-card:windfalls"]')""")
    for room, sign in (("rules", ".basics"), ("cards", ".gallery"), ("log", ".places")):
        page.keyboard.press("Escape")
        page.tap(f'[data-command="learn.{room}"]')
        expect(page.locator(sign).first).to_be_visible()
        assert is_sound(page), room
    page.get_by_role("button", name="Windfalls").tap()
    expect(page.locator(".retold .unmet")).to_have_count(3)
    assert is_sound(page)
