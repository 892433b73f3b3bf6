"""The drawings, the vocabulary that names them and the content that uses them all agree."""

import re
from xml.etree import ElementTree

import pytest

from tests.support.playing import ROOT
from wk.content import shipped_box
from wk.model.box import KINDS
from wk.model.cast import FIGURES
from wk.model.effects import Enemy
from wk.model.scenery import BACKDROPS, HOME_PORT, PARTS, SKIES, Structure
from wk.model.walk import walk
from wk.web.scenes import casting, compose, settings

ART = ROOT / "static" / "art"
STYLES = (ROOT / "static" / "css" / "scenes.css").read_text("utf-8")
STAGED = (
    *("adventure", "finale", "task", "ending", "story", "encounter"),
    *("destination", "destination-card", "sea", "wasteland", "exploration", "dehydration"),
)
"""The kinds of record that take the stage. The rest are things that a knight has or draws."""


def drawings(folder):
    return {file.stem: file.read_text("utf-8") for file in (ART / folder).glob("*.svg")}


def records(*kinds):
    return [one for kind in kinds for one in shipped_box().shelf(kind).values()]


def test_each_part_has_one_name_and_one_drawing():
    assert len(set(PARTS)) == len(PARTS)
    assert drawings("backdrops").keys() == BACKDROPS.keys()
    assert drawings("skies").keys() == set(SKIES)
    assert drawings("portraits").keys() == shipped_box().knights.keys()


def test_each_figure_is_listed_at_the_size_that_it_is_drawn():
    boxes = {
        name: ElementTree.fromstring(svg).get("viewBox").split()
        for name, svg in drawings("figures").items()
    }
    assert {name: (int(box[2]), int(box[3])) for name, box in boxes.items()} == FIGURES


def test_each_backdrop_has_both_layers_in_colours_that_every_sky_gives():
    given = [re.search(f'data-sky="{sky}"[^{{]*{{([^}}]*)', STYLES)[1] for sky in SKIES]
    (palette,) = {frozenset(re.findall(r"--(\w+):", colours)) for colours in given}
    mixed = re.findall(r"(?m)^  --(\w+): (?:color-mix|#)", STYLES)
    for name, svg in drawings("backdrops").items():
        assert [layer.get("id") for layer in ElementTree.fromstring(svg)] == ["far", "near"], name
        assert set(re.findall(r"var\(--(\w+)\)", svg)) <= {*palette, *mixed}, name


def test_each_structure_and_stage_of_the_home_port_is_drawn():
    drawn = {one.get("id") for one in ElementTree.parse(ART / "structures.svg").getroot()}
    assert drawn == {*Structure, *(f"grown-{n + 1}" for n in range(compose.STAGES_OF_GROWTH))}


@pytest.mark.parametrize("kind", STAGED)
def test_every_card_and_story_names_its_scene(kind):
    assert [one.id for one in records(kind) if not one.scene] == []


def test_every_enemy_knight_vehicle_and_ship_has_a_figure_of_its_own():
    assert all(enemy.figure for enemy in walk(records(*KINDS), Enemy))
    pieces = [*records("knight", "vehicle", "ship"), shipped_box().numbers.cutter]
    assert len({casting.figure_of(one) for one in pieces}) == len(pieces)


def test_every_drawing_is_used():
    used = {enemy.figure for enemy in walk(records(*KINDS), Enemy)}
    used |= {casting.figure_of(one) for one in records("knight", "vehicle", "ship")}
    used.add(casting.figure_of(shipped_box().numbers.cutter))
    used.add(HOME_PORT)  # every campaign's homecoming has it
    for record in records(*STAGED):
        backdrop, sky, cast = settings.of(shipped_box(), record)
        used |= {backdrop, sky, *cast}
    assert set(PARTS) - used == set()


def test_no_scene_of_ours_stands_anyone_on_open_water():
    assert casting.NEED_NO_GROUND.issubset(FIGURES)
    afloat = [
        one
        for one in records(*STAGED)
        if any(BACKDROPS[part].afloat for part in one.scene if part in BACKDROPS)
    ]
    assert afloat
    assert [one.id for one in afloat if not settings.of(shipped_box(), one).afloat] == []


def test_the_manual_names_every_backdrop_and_sky():
    named = re.findall(r"`([\w-]+)`", (ROOT / "docs" / "pictures.md").read_text("utf-8"))
    assert {*BACKDROPS, *SKIES} - set(named) == set()
