"""The ways and the guide's glow, in Chromium."""

from playwright.sync_api import expect

from tests.support.playing import deciding, first_game_to_reach
from tests.support.tables import option, show, step
from wk.web.learn import guide

TOXIC = "rgb(181, 217, 76)"


def test_the_guides_hex_glows_and_a_way_out_of_sight_has_a_name_and_takes_a_click(open_game):
    game, _ = first_game_to_reach(deciding("turn"))
    guide.switch(game, on=True)
    page = show(open_game(reduced_motion="reduce"), game)
    expect(page.locator(f'#lit [data-for="{guide.advised(game)}"]')).to_have_css("stroke", TOXIC)

    ways = page.eval_on_selector_all("#ways [data-option]", "all => all.map(one => one.id)")
    session = page.context.new_cdp_session(page)
    nodes = session.send("Accessibility.getFullAXTree")["nodes"]
    names = [one["name"]["value"] for one in nodes if one.get("role", {}).get("value") == "button"]
    farthest = option(page, ways[-1].removeprefix("option-"))
    title = farthest.locator("b").text_content().strip()
    assert any(name.startswith(title) for name in names), title

    expect(farthest).not_to_be_in_viewport()
    farthest.click()
    assert step(page) > game.step
