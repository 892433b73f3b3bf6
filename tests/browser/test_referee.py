"""Three knights refereed on a phone, with entered dice. Each figure comes from the rules."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from wk.packs.reading import read_path, with_packs

START_MS = 120_000
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
SHIPS = {
    "cutter": {"weight": "medium", "hull": 3, "cost": 2, "speed": 0},
    "raft": {"weight": "light", "hull": 2, "cost": 0, "speed": 1},
    "speedboat": {"weight": "light", "hull": 3, "cost": 1, "speed": -2},
    "trawler": {"weight": "medium", "hull": 4, "cost": 2, "speed": 0},
    "catamaran": {"weight": "medium", "hull": 3, "cost": 2, "speed": -1},
    "barge": {"weight": "heavy", "hull": 5, "cost": 1, "speed": 1},
}
NO_SYMBOLS = dict.fromkeys(["radiation", "contamination", "threat", "hindrance"], 0)
ROUTES = {
    "melbourne tasmania": NO_SYMBOLS | {"sea-die": 1, "water": 1},
    "sydney new-zealand": NO_SYMBOLS | {"sea-die": 2, "water": 2, "hindrance": 1},
}
KNIGHTS = [("Ada", "light", "sydney"), ("Bo", "medium", "melbourne"), ("Cy", "heavy", "melbourne")]
TOO_SMALL = """() => [...document.querySelectorAll("#app :is(button, select, summary)")]
    .filter(one => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map(one => one.outerHTML.slice(0, 100))"""
TOO_WIDE = """() => [...document.querySelectorAll("html, .rf-page, .frame-body")]
    .some(one => one.scrollWidth > one.clientWidth)"""


class Phone:
    def __init__(self, page):
        self.page = page

    def ask(self, command, argument=None):
        chosen = f'[data-argument="{argument}"]' if argument else ""
        inside = "dialog[open] " if self.page.locator("dialog[open]").count() else ""
        self.page.locator(f'{inside}[data-command="{command}"]{chosen}').first.click()

    def tap(self, options):
        for option in options.split():
            self.page.click(f'[data-option="{option}"]')

    def enter(self, entry, values):
        self.ask("referee.edit", entry)
        for name, value in values.items():
            self.page.select_option(f'dialog [name="{name}"]', str(value))
        self.page.click("dialog [type=submit]")
        if self.page.locator("dialog form").count():  # it has gone on to the next entry
            self.ask("referee.values")

    def shows(self, tile, *texts, hull=None):
        found = self.page.locator(f'[data-tile="{tile}"]')
        for text in texts:
            expect(found).to_contain_text(text)
        if hull:
            expect(found.locator(".pips")).to_have_attribute("aria-label", f"Hull: {hull}")

    def says(self, *texts):
        for text in texts:
            expect(self.page.locator("#app")).to_contain_text(text)

    def hindrances(self):
        return int(self.page.inner_text("[data-count=hindrance] strong"))

    def reload_offline(self):
        self.page.wait_for_selector("html[data-offline]", state="attached", timeout=START_MS)
        self.page.context.set_offline(True)
        self.page.reload()
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=START_MS)

    def is_fit_for_use(self):
        assert violations(self.page) == []
        assert self.page.evaluate(TOO_SMALL) == []
        assert not self.page.evaluate(TOO_WIDE)


def set_up(phone):
    phone.ask("referee.open")
    phone.is_fit_for_use()
    phone.ask("referee.values")
    for ship, values in SHIPS.items():
        phone.enter(f"ship {ship}", values)
    for ends, symbols in ROUTES.items():
        phone.enter(f"route {ends}", symbols)
    phone.is_fit_for_use()
    phone.ask("close")
    phone.page.click('label:has([name=knights][value="3"])')
    for seat, (name, vehicle, space) in enumerate(KNIGHTS):
        phone.page.fill(f"[name=name-{seat}]", name)
        phone.page.select_option(f"[name=vehicle-{seat}]", vehicle)
        phone.page.select_option(f"[name=space-{seat}]", space)
    phone.page.click("[type=submit]")

    # Cy's Heavy vehicle needs a Heavy ship, which replaces the rightmost (S7).
    phone.tap("enter:raft enter:speedboat enter:trawler enter:catamaran enter:barge")
    phone.says("On the quay, from the left: Raft, Speedboat, Barge.")
    phone.tap("continue")
    phone.shows("deck", "7 cards")
    phone.shows("pool", "6 / 12")  # 2 each (S4)
    phone.is_fit_for_use()


def first_round(phone):
    # Two breaches fill the Raft's hull (B2). Its water is still owed (B4): 2 printed, 1 rolled
    # and 1 for a slow ship (V10). Ada has 2, and each of the other 2 is a step (W10).
    phone.tap("voyage:new-zealand ship:raft done enter:two-breaches enter:water")
    phone.says("Raft sinks", "Ada's vehicle is wrecked", "4 water on the voyage, but is 2 short")
    phone.is_fit_for_use()
    phone.tap("continue")
    phone.says("resolve its one-off effect")
    phone.tap("done")
    phone.shows("knight-0", "Lost → New Zealand", "No water", "Severe Dehydration")
    phone.shows("sunk", "Raft")
    phone.shows("pool", "8 / 12")

    # One breach from the die and one from the printed card. The first to arrive has the Glance.
    phone.tap("end-turn voyage:tasmania ship:cutter done enter:breach continue")
    assert phone.hindrances() == 0
    phone.is_fit_for_use()
    phone.tap("breach done")
    phone.says("The Glance")
    phone.tap("done")
    phone.shows("knight-1", "Tasmania", "Water: 1, in 1 cargo slot", "Voyage token", hull="1/3")

    phone.tap("end-turn voyage:tasmania")
    assert phone.page.locator("[data-option]").count() == 1  # only the Barge is Heavy (V3)
    phone.tap("ship:barge done enter:hindrance continue")
    assert phone.hindrances() == 1
    phone.tap("done")
    phone.says("Arrived: Tasmania")  # with no second Glance (P3)
    phone.shows("pool", "11 / 12")  # 8, then 1 from Bo, then 1 + 1 from Cy

    # The Barge takes the leftmost free place, which the Raft's sinking left (V15).
    phone.tap("end-turn end-round")
    phone.shows("quay-0", "Barge", hull="5/5")
    phone.shows("quay-1", "Speedboat")
    phone.shows("quay-2", "free")
    phone.shows("deck", "7 cards", hull="1/3")


def second_round(phone):
    # Finding the way costs 1 water (B6), which is a wound for the severely Dehydrated (W10).
    phone.tap("wash-ashore")
    phone.says("Ada takes 1 wound")
    phone.tap("continue done")
    phone.shows("knight-0", "New Zealand", "Voyage token")

    phone.tap("end-turn claim:2 gain-water gain-water done")
    phone.shows("knight-1", "Water: 3, in 2 cargo slots")  # W2
    phone.tap("voyage:melbourne ship:barge done enter:water continue done")
    phone.shows("knight-1", "Melbourne", "No water")  # 1 printed, 1 rolled, 1 slow

    # With the Barge gone nothing fits, so the Cutter costs 2 + 1 (V4), and is still breached (B1).
    phone.tap("end-turn")
    expect(phone.page.locator('[data-option="claim:2"]')).to_have_count(0)  # P5
    phone.tap("claim:1 done find-water voyage:melbourne ship:cutter")
    phone.says("Pay 3 ")
    phone.tap("done enter:threat enter:base continue")
    phone.says("A base token")
    phone.tap("done")
    phone.shows("knight-2", "Melbourne", "No water", hull="1/3")
    phone.shows("pool", "12 / 12")
    phone.tap("end-turn end-round")


def third_round(phone):
    # New Zealand is a city (P1). The Quack's water and 1 of the Market's 2 are the two steps (W12).
    phone.tap("quack drink market drink")
    phone.shows("knight-0", "Water: 1, in 1 cargo slot")
    expect(phone.page.locator("[data-tile=knight-0]")).not_to_contain_text("Dehydration")
    phone.tap("voyage:sydney ship:cutter done enter:hindrance enter:hindrance")
    phone.says("2 water on the voyage, but is 1 short", "Ada is Dehydrated")
    phone.tap("continue")
    assert phone.hindrances() == 3
    phone.tap("done")
    phone.shows("knight-0", "Sydney", "Dehydration", hull="1/3")

    phone.tap("end-turn market voyage:tasmania ship:cutter done enter:breach continue done")
    phone.shows("knight-1", hull="2/3")
    phone.shows("deck", "5 cards", hull="3/3")
    phone.tap("end-turn dry-move continue go:inland")
    phone.shows("knight-2", "Outside a city", "Dehydration")  # W8 with no water

    # Both Cutters go back in turn order, and only Bo's, the last, keeps its breach (V16).
    phone.tap("end-turn end-round")
    phone.shows("deck", "7 cards", hull="2/3")
    phone.shows("pool", "11 / 12")
    phone.says("Round 4")


def correct_and_undo(phone):
    phone.page.press('[data-option="correct:knight:2"]', "Enter")
    for key in ("Tab", "Tab", "Enter"):  # past the stage itself, to the only key of its water
        phone.page.keyboard.press(key)
    phone.says("Corrected by hand: Cy. Water: 0 → 1.")
    phone.shows("pool", "10 / 12")
    phone.is_fit_for_use()
    phone.ask("undo")
    phone.shows("pool", "11 / 12")
    phone.tap("done")
    phone.ask("referee.log")
    expect(phone.page.locator("dialog")).to_contain_text("Raft sinks")
    expect(phone.page.locator("dialog")).not_to_contain_text("Corrected by hand")
    phone.ask("close")


def use_the_tools(phone):
    phone.ask("referee.encounter")
    phone.ask("referee.encounter", "sea")
    expect(phone.page.locator("dialog article")).to_be_visible()
    phone.ask("close")
    phone.ask("referee.values")
    with phone.page.expect_download() as download:
        phone.ask("referee.export")
    box = with_packs([read_path(download.value.path())])
    assert {ship: box.ships[ship].hull for ship in ("raft", "barge")} == {"raft": 2, "barge": 5}
    phone.ask("close")


@pytest.mark.rules("S7", "V4", "V10", "V15", "V16", "B2", "B4", "B6", "P3", "P5", "W10", "W12")
def test_three_knights_are_refereed_through_a_sinking_dehydration_and_two_cutters(open_game):
    phone = Phone(open_game("lang=en", service_workers="allow", **PHONE))
    set_up(phone)
    first_round(phone)
    phone.reload_offline()
    second_round(phone)
    third_round(phone)
    correct_and_undo(phone)
    use_the_tools(phone)

    # Another device has none of the values, but the link carries them: a Cutter's hull of 3.
    phone.ask("menu")
    phone.ask("share.open")
    link = phone.page.input_value("#link-game")
    other = Phone(open_game(link[link.index("#") :], **PHONE))
    other.shows("deck", "7 cards", hull="2/3")
    other.shows("knight-0", "Ada", "Sydney", "Dehydration")
