"""Retakes the pictures in docs/images from the built site: `make pictures`.

The answers below are the game that docs/how-to-play.md describes. If the rules change so that one
is no longer on offer, this stops there, and that page needs another look too.
"""

import io

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.site.hosting import LAUNCH, hosted, wait_until_ready
from tests.support.playing import ROOT
from tests.support.tables import DESKTOP, PAINTED, PHONE, option, step
from wk.site.current import current_site

IMAGES = ROOT / "docs" / "images"
SEED = 15
MARGIN = 8
BACKDROP = "#4d493c"

DRIVE = "move:melbourne path:l11-m12-melbourne"
SHOP = "city visit:market buy:water done"
LISTEN = "give:fuel visit:quack"
GO_TO_THE_QUAY = "rumour:rumour-prawn end-turn voyage:tasmania"
SAIL = "ship:cutter give:swag give:fuel done reroll:2 continue"
FIGHT = "tactic:cover"
LAND = "take continue"
SEARCH = "plot:find-filters choose:talk roll continue"
SAIL_BACK = (
    "upgrade:food-of-chiefs voyage:adelaide ship:cutter give:meds give:meds done reroll:3 continue "
    "use:gear:paddle tactic:close-in take"
)
DRIVE_HOME = "move:l10 choose:accuse roll"
TO_THE_PUMP = (
    "push dice:1+2 take:meds take:meds take:fuel upgrade:taiaha plot:fit-filters continue continue "
    "end-turn"
)
PUMP = "plot:call-crowd roll continue plot:swing-flywheel"


def answer(page, options):
    for name in options.split():
        before = step(page)
        option(page, name).dispatch_event("click")
        page.wait_for_selector(f'body[data-step="{before + 1}"]', state="attached")


def lit(space):
    return f"#lit [data-for='move:{space}']"


def picture(page, *selectors, margin=MARGIN):
    """The whole window, or the smallest part of it that holds those elements."""
    page.evaluate("document.activeElement.blur()")
    page.evaluate("document.fonts.ready")
    page.evaluate(PAINTED)
    window = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    if not selectors:
        return window
    boxes = [page.locator(selector).first.bounding_box() for selector in selectors]
    left = min(box["x"] for box in boxes) - margin
    top = min(box["y"] for box in boxes) - margin
    right = max(box["x"] + box["width"] for box in boxes) + margin
    bottom = max(box["y"] + box["height"] for box in boxes) + margin
    return window.crop(
        (max(left, 0), max(top, 0), min(right, window.width), min(bottom, window.height))
    )


def save(name, *pictures):
    """Write the pictures side by side, as one file."""
    width = sum(one.width + MARGIN for one in pictures) - MARGIN
    row = Image.new("RGB", (width, max(one.height for one in pictures)), BACKDROP)
    left = 0
    for one in pictures:
        row.paste(one, (left, 0))
        left += one.width + MARGIN
    row.save(IMAGES / name, quality=75, optimize=True)


def desktop(page):
    save("start.webp", picture(page, ".start.main", ".start[data-command='setup.open']"))
    page.click("[data-quick-start]")
    answer(page, "continue")
    save("sheet.webp", picture(page, "#sheet-0"))
    option(page, "move:melbourne").hover()
    save("table.jpg", picture(page))
    save("drive.webp", picture(page, *map(lit, ("g10", "h7", "o10", "melbourne")), margin=50))
    page.mouse.move(0, 0)

    answer(page, f"{DRIVE} {SHOP}")
    save("pay.webp", picture(page, "#choices"))
    answer(page, LISTEN)
    save("rumour.webp", picture(page, "#choices"))
    answer(page, GO_TO_THE_QUAY)
    save("charter.webp", picture(page, "#choices"))
    answer(page, SAIL)
    save("fight.jpg", picture(page))
    save("enemy.webp", picture(page, "#card", "#choices [data-option]", margin=5))
    answer(page, FIGHT)
    save("attacks.webp", picture(page, "#rolls", "#news", margin=5))
    answer(page, LAND)
    save("overseas.webp", picture(page, "#choices"))
    answer(page, SEARCH)
    save("upgrade.webp", picture(page, "#choices"))
    answer(page, f"{SAIL_BACK} {DRIVE_HOME}")
    save("test.webp", picture(page, "#card", "#choices"))
    answer(page, TO_THE_PUMP)
    save("finale.jpg", picture(page))
    answer(page, f"{PUMP} end-turn {PUMP}")
    page.wait_for_selector("body[data-outcome=won]")

    page.click("#banner [data-command='learn.rules']")
    for name, rule in (("symbols", "V9"), ("dice", "L16")):
        section = f".basics section:has([data-argument={rule}])"
        page.eval_on_selector(section, "one => one.scrollIntoView({block: 'center'})")
        save(f"{name}.webp", picture(page, section))


def phone(page):
    page.click("[data-quick-start]")
    answer(page, "continue")
    page.tap(lit("melbourne"))
    page.wait_for_timeout(1000)  # for the browser's own highlight of the tap to fade
    driving = picture(page)
    answer(page, f"{DRIVE} {SHOP} {LISTEN} {GO_TO_THE_QUAY}")
    chartering = picture(page)
    answer(page, SAIL)
    save("phone.jpg", driving, chartering, picture(page))


def referee(page):
    page.click("[data-command='referee.open']")
    page.click('label:has([name=knights][value="1"])')
    page.fill("[name=name-0]", "Ada")
    page.select_option("[name=space-0]", "sydney")
    page.click("[type=submit]")
    screens = []
    for answers in (
        "enter:trawler continue market",
        "voyage:new-zealand ship:trawler done enter:breach",
        "enter:hindrance continue",
        "done done end-turn",
    ):
        answer(page, answers)
        screens.append(picture(page))
    save("referee.webp", *screens)


def main():
    with hosted(current_site()) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**LAUNCH)
        for take, device in ((desktop, DESKTOP), (phone, PHONE), (referee, PHONE)):
            page = browser.new_page(reduced_motion="reduce", service_workers="block", **device)
            page.goto(f"{url}?seed={SEED}&lang=en")
            wait_until_ready(page)
            take(page)
            page.close()


if __name__ == "__main__":
    main()
