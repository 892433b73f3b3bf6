"""The campaign in Chromium, where its content and its screens are fetched late."""

from playwright.sync_api import expect

from tests.site.hosting import wait_until_ready
from tests.support.axe import violations
from tests.support.tables import PHONE


def test_a_campaign_is_begun_resumed_and_looked_back_over(open_game):
    page = open_game("seed=1", reduced_motion="reduce", **PHONE)
    page.click('[data-command="campaign.open"]')
    page.get_by_role("button", name="Begin the campaign").click()
    page.wait_for_selector("[data-option]")
    page.reload()
    wait_until_ready(page)
    assert page.get_attribute("body", "data-decision") == "draft-knight"
    page.click('#banner [data-command="campaign.story"]')
    expect(page.locator("#dialog")).to_contain_text("Chapter 1: Fresh Paint")
    assert violations(page) == []
