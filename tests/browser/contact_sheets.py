"""Draws the art as the page composes it: `python -m tests.browser.contact_sheets [SCENE ...]`.

A scene is its parts with commas between, and those given go to build/scenes.webp. With none, the
sheets of every part in docs/images are retaken.
"""

import io
import sys

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.site.hosting import LAUNCH, hosted
from tests.support.playing import ROOT
from wk.model.cast import FIGURES
from wk.model.scenery import BACKDROPS, HOURS, LIGHTS, SKIES, Picture
from wk.site.files import read_tree
from wk.web.parts.markup import h
from wk.web.scenes import compose

IMAGES = ROOT / "docs" / "images"
WIDTH = 1280
STYLE = """
body { display: grid; gap: 4px; margin: 0; background: #121413; color: #e9dcbc; }
figure { margin: 0; font: 13px sans-serif; }
figure > div { position: relative; aspect-ratio: 2; }
figure > .cutout { display: block; width: 100%; aspect-ratio: 4 / 3; background: #c9a27a; }
"""


def staged(parts, nth=0, left=None):
    picture = Picture("highway", HOURS[nth % len(HOURS)]).showing(parts)
    return h("div", compose.scene(picture, left))


def sheets(scenes):
    """Each sheet's file, its columns and its drawings by name."""
    if scenes:
        knight = compose.figure("knight-ranger")
        drawn = {one: staged(one.split(","), left=knight) for one in scenes}
        return [(ROOT / "build" / "scenes.webp", 2, drawn)]
    backdrops = {name: staged([name], nth) for nth, name in enumerate(BACKDROPS)}
    skies = {name: staged(["hall" if name in LIGHTS else "coast", name]) for name in SKIES}
    return [
        (IMAGES / "backdrops.webp", 5, backdrops),
        (IMAGES / "skies.webp", 6, skies),
        (IMAGES / "figures.webp", 11, {name: compose.figure(name) for name in FIGURES}),
    ]


def main(scenes):
    site = read_tree(ROOT / "static", "static/") | {"index.html": b"<!doctype html>"}
    with hosted(site) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**LAUNCH)
        page = browser.new_page(viewport={"width": WIDTH, "height": 1})
        page.goto(url)
        for file, columns, drawn in sheets(scenes):
            cells = [h("figure", one, name) for name, one in drawn.items()]
            body = h("body", cells, style=f"grid-template-columns: repeat({columns}, 1fr)")
            head = f'<link rel="stylesheet" href="static/css/scenes.css"><style>{STYLE}</style>'
            page.set_content(f"<!doctype html>{head}{body}", wait_until="networkidle")
            Image.open(io.BytesIO(page.screenshot(full_page=True))).save(file, quality=80)


if __name__ == "__main__":
    main(sys.argv[1:])
