"""A knight's quest on the map, on the sheet and at its last choice."""

import pytest

from tests.odds.enumeration import position
from tests.support.markup import Parsed
from tests.support.pages import Memory, open_app, words
from wk.web import page
from wk.web.parts import cards

PLANK, CURTAIN = "quest-pirate-plank", "quest-pirate-curtain"
PIRATE = {"knight": "pirate", "vehicle": "pursuit-car", "deeds": ["quest-pirate-invited"]}
RANGER = {"knight": "ranger", "vehicle": "trail-bike"}


def table(folder, *knights, kind="turn", scene=PLANK, at="sydney"):
    app = open_app(Memory())
    app.play(position(folder, kind, given={"knights": list(knights), "rumours": {scene: at}}))
    return app


def test_the_next_scene_is_a_star_of_its_knights_colour_and_is_on_that_sheet(tmp_path):
    app = table(tmp_path, RANGER, PIRATE)
    pins = Parsed(page.regions(app)["pins"]).values("class")
    assert "pin quest seat-1" in pins
    assert "pin rumour" not in pins
    rangers, _, pirates = words(app, "sheets").partition("Pirate")
    assert "Audience Participation Quest 2/3 · Sydney" in pirates
    assert "Audience" not in rangers + words(app, "progress")


@pytest.mark.parametrize(
    ("knights", "shown"), [((PIRATE, RANGER), True), ((RANGER, PIRATE), False)]
)
def test_only_its_own_knight_is_told_of_it_among_the_ways(tmp_path, knights, shown):
    assert ("Quest 2/3: Audience" in words(table(tmp_path, *knights), "ways")) == shown


def test_each_ending_shows_its_price_and_its_card_but_not_its_story(tmp_path):
    pirate = PIRATE | {"deeds": ["quest-pirate-rehearsed"]}
    app = table(tmp_path, pirate, kind="choose", scene=CURTAIN, at="melbourne")
    markup = "".join(page.regions(app).values())
    button = markup.partition('data-option="choose:play"')[2].partition("</button>")[0]
    assert "3 wounds" in button
    assert "Admiral of the Forty Hulls" in button
    assert "at sea" in button.lower()
    assert "Lie still" not in markup


@pytest.mark.parametrize(
    ("opening", "has_initial"),
    [("A log.", True), ("Nan,\nHe is here.", False), ("0400. Log.", False), ("ŁÓDŹ: Jest.", False)],
)
def test_only_prose_opens_with_an_initial(opening, has_initial):
    assert ("set-out" not in cards.passage(opening)) == has_initial
