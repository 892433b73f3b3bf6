"""The table's controls, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.playing import AWKWARD_NAME, deciding, first_game_to_reach, in_mid_fight
from tests.support.tables import PAINTED, PHONE, option, show, step
from wk import clicks

MOVING = "document.getAnimations().map((one) => one.effect.target.id)"
ROOT_STYLE = "(name) => document.documentElement.style.getPropertyValue(name)"
DECODED_TYPE = """async (address) => {
  const picture = await (await fetch(address)).blob();
  await createImageBitmap(picture);
  return picture.type;
}"""
PAINTED_LATE = ("#sheets", "#log", "#ways")
# Both halves are stamped first, so that a busy machine can't pull them apart.
DOUBLE_CLICK = """(options) => [1, 2]
    .map((detail) => new MouseEvent("click", { bubbles: true, detail }))
    .forEach((half, nth) => document.getElementById(`option-${options[nth]}`).dispatchEvent(half))
"""
COUNT_SOUNDS = """() => {
    window.sounds = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { sounds += 1; start.call(this, when); };
}"""


def at(until, **settings):
    return first_game_to_reach(until, **settings)[0]


def offering(name):
    return lambda game: name in game.decision.ids


def lit(page, name):
    return page.locator(f'#lit :is(polygon[data-for="{name}"], [data-for="{name}"] .plate)')


def test_a_reload_in_mid_fight_shows_the_same_dice_and_allows_no_undo(open_game):
    page = show(open_game(), at(in_mid_fight))
    before = step(page), page.inner_text("#stage"), page.inner_html("#rolls")
    assert page.locator("#stage .die:not(.unrolled)").count() > 0
    page.reload()
    page.wait_for_selector("html[data-ready]", state="attached")
    assert (step(page), page.inner_text("#stage"), page.inner_html("#rolls")) == before
    expect(page.locator("[data-command=undo]")).to_be_disabled()


def test_a_mouse_sees_a_way_on_hovering_and_takes_it_with_one_click(open_game):
    page = show(open_game(), at(offering("move:melbourne")))
    before = step(page)
    lit(page, "move:melbourne").hover()
    expect(page.locator("#preview")).to_contain_text("Melbourne")
    assert page.get_attribute("#lit .previewed", "d")

    show(page, game := at(offering("voyage:tasmania")))
    assert game.step != before
    lit(page, "voyage:tasmania").click(force=True)
    expect(page.locator("#choices h2")).to_have_text("Charter a ship to Tasmania")
    page.click("[data-command=undo]")
    assert step(page) == game.step


def test_what_a_new_turn_paints_late_is_there_two_frames_on(open_game):
    game = at(deciding("turn"), players=2)
    page = show(open_game(), game)
    before = [page.inner_text(region) for region in PAINTED_LATE]
    option(page, "end-turn").click()
    page.evaluate(PAINTED)
    played = [page.inner_text(region) for region in PAINTED_LATE]
    page.reload()
    page.wait_for_selector("html[data-ready]", state="attached")
    page.evaluate(PAINTED)
    assert before != played == [page.inner_text(region) for region in PAINTED_LATE]
    assert page.locator("#ways [data-option]").last.inner_text()


def test_each_picture_that_styles_use_is_a_bitmap_that_no_canvas_made(open_game):
    """A browser that resists fingerprinting gives noise for a canvas's pixels."""
    page = open_game()
    for name in ("--stains", "--corrosion", "--terrain", "--tolls"):
        address = page.wait_for_function(ROOT_STYLE, arg=name).json_value().split('"')[1]
        assert address.startswith("http"), name
        assert page.evaluate(DECODED_TYPE, address) in {"image/png", "image/webp"}, name


def touch(page, *fingers):
    """Each finger goes from one point of the map's window to another."""
    session, top = page.context.new_cdp_session(page), page.locator("#viewport").bounding_box()["y"]
    for kind, share in (("touchStart", 0), *(("touchMove", n / 4) for n in range(1, 5))):
        points = [
            {"id": nth, "x": x + (to_x - x) * share, "y": top + y + (to_y - y) * share}
            for nth, (x, y, to_x, to_y) in enumerate(fingers)
        ]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.evaluate(PAINTED)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.evaluate(PAINTED)


def test_a_finger_sees_a_way_before_taking_it_and_pans_and_pinches_without_answering(open_game):
    game = at(offering("move:melbourne"))
    page = show(open_game(reduced_motion="reduce", **PHONE), game)
    hexagon = lit(page, "move:melbourne")
    page.wait_for_function("document.getElementById('board').style.transform.includes('scale(2')")
    page.evaluate(PAINTED)
    start = hexagon.bounding_box()
    assert start["width"] >= 44 - 2  # the outline is drawn just inside the hex

    touch(page, (180, 180, 180, 120))
    assert hexagon.bounding_box()["y"] == pytest.approx(start["y"] - 60, abs=2)
    touch(page, (150, 150, 120, 150), (210, 150, 240, 150))
    assert hexagon.bounding_box()["width"] > start["width"] * 1.1

    hexagon.tap()
    expect(page.locator("#preview")).to_contain_text("Melbourne")
    expect(page.locator("#preview .way-line").first).to_be_visible()
    assert step(page) == game.step
    page.tap("#preview button")
    assert step(page) == game.step + 1
    expect(page.locator("#preview")).to_be_hidden()


def test_a_double_click_is_one_answer_except_at_the_market(open_game):
    page = show(open_game(), game := at(deciding("turn")))
    page.evaluate(DOUBLE_CLICK, ["end-turn", "end-turn"])
    assert step(page) == game.step + 1

    show(page, game := at(deciding("barter")))
    page.evaluate(DOUBLE_CLICK, ["buy:fuel", "buy:fuel"])
    assert step(page) == game.step + 2

    show(page, game := at(offering("choose:door")))
    clicks.click(game, "choose:door")
    page.evaluate(DOUBLE_CLICK, ["choose:door", game.decision.ids[0]])
    assert step(page) == game.step


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_pawn_travels_and_the_news_is_announced(open_game, motion, moves):
    page = show(open_game(reduced_motion=motion), at(offering("move:melbourne")))
    drive = """() => {
        const press = (selector) => document.querySelector(selector)?.click();
        press('[data-option="move:melbourne"]');
        press('[data-option^="path:"]');
    }"""
    assert ("pawn-0" in page.evaluate(f"({drive})(), {MOVING}")) == moves
    expect(page.locator("#announcer[role=status]")).to_contain_text("drives to Melbourne")


def test_sound_is_off_until_asked_for_and_the_language_changes_in_mid_game(open_game):
    page = show(
        open_game("lang=en"),
        at(lambda game: getattr(game.decision, "sailing", False), players=[AWKWARD_NAME]),
    )
    page.evaluate(COUNT_SOUNDS)
    option(page, "done").click()
    assert page.evaluate("sounds") == 0
    page.click("#sound")
    assert page.evaluate("sounds") > 0

    expect(page.locator("#log")).to_contain_text(f"{AWKWARD_NAME} sails")
    page.click("[data-command=menu]")
    page.click("[data-command=language][data-argument=pl]")
    expect(page.locator("#log")).to_contain_text(f"{AWKWARD_NAME} wypływa")
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("[data-command=language]")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("[data-command=menu]")).to_be_focused()
    expect(page).to_have_url(re.compile(r"\?lang=pl$"))

    page.keyboard.press("Enter")
    page.click("[data-command=title]")
    page.click("[data-command=language]")
    expect(page.get_by_role("button", name="Polski")).to_be_focused()
    page.wait_for_function("history.state.depth === 0")
    expect(page).to_have_url(re.compile(r"\?lang=en$"))
