"""Retakes the pictures in docs/images from the built site: `make pictures`.

They follow the game that docs/how-to-play.md describes, which takes the guide's advice throughout.
If the rules change, that page needs another look too.
"""

import io

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.site.hosting import LAUNCH, hosted, wait_until_ready
from tests.support.playing import ROOT, deciding
from tests.support.tables import DESKTOP, PAINTED, PHONE, QUICK_START, option, show
from wk import Game, clicks
from wk.bots import planner
from wk.site.current import current_site
from wk.web.learn.lessons import advice

IMAGES = ROOT / "docs" / "images"
SEED, BOSS_SEED, CHRONICLE_SEED = 11, 8, 3
FOOTER = 46
"""The foot of a chronicle has the site's address, which here is a test server's."""
MARGIN = 8
BACKDROP = "#4d493c"
LOADED = "[...document.images].every((one) => one.complete)"


def play_until(game, condition):
    while not condition(game):
        clicks.click(game, advice(game).button)
    return game


def quick_start(seed=SEED):
    return Game(seed=seed, quick=True, **QUICK_START)


def offering(name):
    return lambda game: name in game.decision.ids


def on(page, game):
    show(page, game)
    page.wait_for_load_state("networkidle")
    return page


def answer(page, options):
    for name in options.split():
        option(page, name).dispatch_event("click")


def picture(page, *selectors, margin=MARGIN):
    """The whole window, or the smallest part of it that holds those elements."""
    page.evaluate("document.activeElement.blur()")
    page.evaluate("document.fonts.ready")
    page.wait_for_function(LOADED)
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
    game = quick_start()

    def stop(condition):
        return on(page, play_until(game, condition))

    stop(deciding("turn"))
    save("sheet.webp", picture(page, "#sheet-0"))
    option(page, advice(game).button).hover()
    save("table.jpg", picture(page))
    page.mouse.move(0, 0)

    def scene(name, condition):
        save(f"{name}.jpg", picture(stop(condition), "#stage", margin=0))

    scene("market", lambda game: game.decision.kind == "barter" and game.decision.bill)
    scene("charter", deciding("ship"))
    scene("voyage", lambda game: game.scene.voyage and game.decision.kind == "read")
    save("fight.jpg", picture(stop(deciding("weapons"))))
    scene("attacks", lambda game: game.scene.battle.is_won)
    scene("story", offering("choose:talk"))
    scene(
        "test",
        lambda game: "push" in game.decision.ids and game.scene.card and not game.scene.battle,
    )
    save(
        "finale.jpg", picture(stop(lambda game: game.state.blows and game.decision.kind == "turn"))
    )
    assert play_until(game, lambda game: game.outcome).outcome == "won"

    game = quick_start(BOSS_SEED)
    scene("boss", lambda game: game.scene.fight and game.scene.fight.exchange > 1)

    page.click("#banner [data-command='learn.rules']")
    for name, rule in (("symbols", "V9"), ("dice", "L16")):
        section = f".basics section:has([data-argument={rule}])"
        page.eval_on_selector(section, "one => one.scrollIntoView({block: 'center'})")
        save(f"{name}.webp", picture(page, section))


def phone(page):
    game = quick_start()
    stops = deciding("turn"), deciding("ship"), deciding("weapons"), offering("choose:talk")
    save("phone.jpg", *(picture(on(page, play_until(game, stop))) for stop in stops))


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


def chronicle(page):
    game = Game("from-the-depths", ["Ada", "Bo"], seed=CHRONICLE_SEED, quick=True)
    game.keep_every_checkpoint()
    while game.decision:
        game.choose(planner.advice(game).option)
    with on(page, game).expect_download() as saved:
        page.click("[data-command='chronicle.picture']")
    sheet = Image.open(saved.value.path()).convert("RGB").reduce(2)
    save("chronicle.jpg", sheet.crop((0, 0, sheet.width, sheet.height - FOOTER)))


def main():
    with hosted(current_site()) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**LAUNCH)
        takes = (desktop, DESKTOP), (phone, PHONE), (referee, PHONE), (chronicle, DESKTOP)
        for take, device in takes:
            page = browser.new_page(reduced_motion="reduce", service_workers="block", **device)
            page.goto(f"{url}?lang=en")
            wait_until_ready(page)
            take(page)
            page.close()


if __name__ == "__main__":
    main()
