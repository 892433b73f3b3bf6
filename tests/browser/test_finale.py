"""A pack's finale by mouse, touch and keyboard, and its screens held to axe-core."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.siege import PACK, under_fire
from tests.support.tables import DESKTOP, PHONE, Finger, option, show, step


@pytest.fixture
def with_the_pack(open_game):
    def opened(size):
        page = open_game(reduced_motion="reduce", **size)
        page.click('[data-command="packs.open"]')
        page.set_input_files('[data-file="packs.add"]', PACK)
        expect(page.locator("dialog")).to_contain_text("The Siege", timeout=60_000)
        page.keyboard.press("Escape")
        return page

    return opened


def test_a_finale_is_played_on_its_board_by_mouse_and_in_its_list_by_keyboard(with_the_pack):
    page = show(with_the_pack(DESKTOP), under_fire())
    expect(page.locator("#finale .scenery")).to_be_visible()
    expect(page.locator("#lit [data-for]")).to_have_count(0)
    assert violations(page) == []
    guard = page.locator('#finale [data-for="guard:tower"]')
    guard.hover()
    expect(page.locator("#preview")).to_contain_text("Ends your turn")
    guard.click()
    expect(page.locator('#finale [data-station="tower"] .seat-0')).to_be_visible()

    option(page, "plot:flee").focus()
    page.keyboard.press("ArrowDown")
    expect(option(page, "plot:charge")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#foot")).to_contain_text("Nothing needs a guard now.")
    option(page, "end-turn").press("Enter")
    expect(option(page, "continue")).to_be_focused()
    assert violations(page) == []


def test_a_tap_on_a_station_answers_nothing_and_brings_up_its_actions(with_the_pack):
    page = show(with_the_pack(PHONE), under_fire())
    finger, before = Finger(page), step(page)
    assert violations(page) == []
    expect(option(page, "plot:douse")).not_to_be_in_viewport()
    finger.tap(page.locator('#finale [data-station="well"]'))
    expect(option(page, "plot:douse")).to_be_in_viewport(ratio=1)
    assert step(page) == before

    finger.tap(option(page, "plot:flee"))
    expect(page.locator("#finale")).to_be_hidden()
