"""Each kind of screen at the table, held to axe-core and to a fingertip."""

import pytest

from tests.support.axe import violations
from tests.support.courier import courier
from tests.support.playing import at_random, play
from tests.support.tables import DESKTOP, PHONE, show
from wk import Game

KINDS = (
    *("draft-knight", "draft-vehicle", "read", "turn", "path", "ship", "pay", "arrange", "choose"),
    *("test", "roll", "weapons", "barter", "trade"),
)
"""The other decisions are plain lists of buttons, as `choose` is."""

SMALL_TARGETS = """() => [...document.querySelectorAll("#table :is(button, summary):not(.keyword)")]
    .filter((one) => one.checkVisibility({ visibilityProperty: true }))
    .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map((one) => one.outerHTML.slice(0, 120))"""
TOO_WIDE = """() => [...document.querySelectorAll("html, #banner, .scroller, #foot, #side")]
    .filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.id)"""
NO_PICTURE = """() => [...document.querySelectorAll("#app use[href^='#']")]
    .map((one) => one.getAttribute("href")).filter((id) => !document.querySelector(id))"""


def screens():
    """A game at each kind of decision, then an adventure with standings, and its end."""
    wanted = set(KINDS)
    for seed in range(100):
        game, stray = Game(players=2, seed=seed), at_random(seed)
        while game.decision and wanted:
            if game.decision.kind in wanted:
                wanted.remove(game.decision.kind)
                yield game
            game.choose(stray(game) if seed % 2 else courier(game))
    assert not wanted
    game = Game("crown-of-australia", players=2, seed=1, quick=True)
    play(game, at_random(1), until=lambda game: game.state.round > 1)
    yield game
    play(game, at_random(1))
    yield game


@pytest.mark.parametrize(
    ("size", "language"), [(PHONE, "pl"), (DESKTOP, "en")], ids=["phone", "wide"]
)
def test_every_screen_passes_axe_and_fits(open_game, size, language):
    page, faults = open_game(f"lang={language}", reduced_motion="reduce", **size), []

    def check(name):
        found = violations(page) + page.evaluate(TOO_WIDE) + page.evaluate(NO_PICTURE)
        found += page.evaluate(SMALL_TARGETS) if size is PHONE else []
        faults.extend(f"{name}: {fault}" for fault in found)

    for game in screens():
        show(page, game)
        check(game.decision.kind if game.decision else "ending")
    if size is PHONE:
        page.tap("#who [data-drawer]")
        check("drawer")
    else:
        page.click("#to-and-fro")
        check("the ending's map")
    page.click('[data-command="table.log"]')
    check("log")
    assert faults == []
