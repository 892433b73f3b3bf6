"""Driving the table in a browser."""

from functools import cache
from math import dist

from tests.support.playing import at_random, play
from wk import Game, clicks, saves

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}

QUICK_START = {"options": {"time": "ample"}}
DOUBLE_TAP_PIXELS, DOUBLE_TAP_MS = 150, 550

DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""
PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def option(page, name):
    return page.locator(f'[data-option="{name}"]').first


class Finger:
    """Taps as a person does. Two quick taps on one spot would be a double tap, and count once."""

    def __init__(self, page):
        self.page, self.last = page, None

    def tap(self, target):
        self.page.evaluate(PAINTED)
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if self.last and dist(spot, self.last) < DOUBLE_TAP_PIXELS:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
        target.tap()
        self.last = spot


def step(page):
    return int(page.get_attribute("body", "data-step"))


def show(page, game):
    """Open a game by dropping its save on the page."""
    page.evaluate(DROP, saves.dumps(game))
    page.wait_for_selector(f'body[data-screen="table"][data-step="{game.step}"]')
    page.evaluate(PAINTED)
    return page


@cache
def short_game():
    """The seed and answers of a brief quick start that has a drive, a voyage and a fight."""
    for seed in range(500):
        game = Game(seed=seed, quick=True, **QUICK_START)
        answers = play(game, at_random(seed), lambda game: game.step > 60, clicks.click)
        if game.outcome and {"drove", "sailed", "attack"} <= {one.kind for one in game.journal}:
            return seed, answers
    raise AssertionError("no game was short enough")
