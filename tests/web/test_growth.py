"""Builds and fittings: in the draft, on the sheet, at an upgrade and at the Garage."""

from tests.support.markup import Parsed
from tests.support.pages import words
from tests.support.siege import at_the_table, box, siege
from wk import Game
from wk.model.state import Item
from wk.model.terms import Resource, Slot
from wk.web import page


def first_build(knight):
    """The knight's first build, and its upgrades from the first to the last."""
    build, line = box().knights[knight.sheet].builds[0], []
    own = [one for one in box().personal_upgrades.values() if one.knight == knight.sheet]
    after = {one.after: one for one in own if one.build == build.id}
    while upgrade := after.get(line[-1].id if line else None):
        line.append(upgrade)
    return build, line


def one_step_on(state):
    knight = state.knights[0]
    knight.xp, knight.upgrades = box().numbers.upgrade_xp[0] + 1, [first_build(knight)[1][0].id]


def test_the_draft_says_what_each_knight_grows_into():
    shown = words(at_the_table(Game("siege", seed=1, box=box())), "choices")
    builds = [build for sheet in box().knights.values() for build in sheet.builds]
    assert len(builds) == 2 * len(box().knights)
    assert all(f"{one.name.en}. {one.text.en}" in shown for one in builds)


def test_the_sheet_shows_the_steps_taken_and_the_way_to_the_next_upgrade():
    app = at_the_table(siege(change=one_step_on))
    knight, steps = app.game.state.knights[0], box().numbers.upgrade_xp
    first, second, *_ = first_build(knight)[1]
    assert f"XP to the next upgrade {steps[0] + 1}/{steps[1]}" in words(app, "sheets")
    labels = Parsed(page.regions(app)["sheets"]).values("aria-label")
    assert {first.name.en, f"{second.name.en} (not yet)"} <= set(labels)


def test_an_upgrade_on_offer_gives_its_build_its_step_and_what_follows():
    app = at_the_table(siege("plot:drill", change=one_step_on))
    build, line = first_build(app.game.state.knights[0])
    step = f"{build.name.en}, step 2 of {len(line)}. {build.text.en}"
    assert f"{step} Leads to: {line[2].name.en}" in words(app, "choices")
    assert words(app, "choices").count("General upgrade") == 2


def test_a_fitting_is_shown_on_the_vehicle_and_the_garage_offers_more_as_cards():
    fitting = next(one for one in box().gear.values() if one.slot is Slot.FITTING)

    def in_town(state):
        knight = state.knights[0]
        knight.space, knight.supplies[Resource.AMMO] = "perth", 9
        knight.gear.append(Item(fitting.id, equipped=True))

    app = at_the_table(siege("city", "visit:garage", change=in_town))
    assert f"Mounts 1/2 {fitting.name.en}" in words(app, "sheets")
    wares = words(app, "choices").partition("Fittings Mounts: 1/2")[2]
    assert wares.count("Buy and fit") == wares.count("It works through your vehicle") == 2
