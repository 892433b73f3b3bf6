"""The daily crossing in a browser: its link, its par, and the result on the clipboard."""

from datetime import date

from tests.support.axe import violations
from tests.support.pages import stored_game
from wk import daily

DAY = date(2026, 3, 14)


def test_a_link_opens_its_day_with_cpythons_par_and_the_result_is_copied(open_game):
    page = open_game(
        f"#daily={DAY}", reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"]
    )
    par = daily.crossing(DAY).par
    assert page.get_attribute("[data-par]", "data-par", timeout=120_000) == str(par)
    assert violations(page) == []
    page.click('[data-command="daily.start"]')
    page.wait_for_selector("[data-option]")
    while stored_game(page).decision:
        rest = page.locator('[data-option="end-turn"]')
        (rest if rest.count() else page.locator("[data-option]")).first.dispatch_event("click")
    page.click('[data-command="daily.open"]')
    page.click("[data-copy]")
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert f"against par {par}" in lines[1]
    assert lines[-1].endswith(f"#daily={DAY}")
    assert violations(page) == []
