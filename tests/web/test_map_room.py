"""No pin stacks on another or covers a name, measured on the markup that the page is given."""

from itertools import combinations
from math import dist, hypot
from typing import NamedTuple
from xml.etree import ElementTree

import pytest

from tests.support.languages import LANGUAGES
from tests.support.playing import deciding, first_game_to_reach
from wk import Game
from wk.bots.planner import advice
from wk.content import shipped_box
from wk.text.voice import Voice
from wk.web.table.map import atlas, chart, routes
from wk.web.table.view import Position, View

OUTLINES = {"rumour": 16, "quest": 22, "side-goal": 11}
"""The radius of each pin whose body is a path."""


class Shape(NamedTuple):
    """A box with round corners: the half-sizes of its core, and the radius all round that."""

    what: str
    x: float
    y: float
    wide: float
    high: float
    radius: float

    def gap(self, other):
        across = max(0, abs(self.x - other.x) - self.wide - other.wide)
        down = max(0, abs(self.y - other.y) - self.high - other.high)
        return hypot(across, down) - self.radius - other.radius


def numbers(element, *names):
    return [float(element.get(name)) for name in names]


def box(what, rect, east=0.0, south=0.0):
    x, y, width, height, corner = numbers(rect, "x", "y", "width", "height", "rx")
    middle = east + x + width / 2, south + y + height / 2
    return Shape(what, *middle, width / 2 - corner, height / 2 - corner, corner)


def shapes(layers):
    """The pins, and all that they must leave in sight."""
    root = ElementTree.fromstring(f"<map>{''.join(layers[one] for one in atlas.LAYERS[1:])}</map>")
    pins, names, printed = [], [], []
    for one in root.iter():
        styles = one.get("class", "").split()
        if "pin" in styles:
            x, y = (float(part[:-2]) for part in one.get("style").split()[1:])
            what, body = f"{' '.join(styles)} {one.findtext('title')}", one.find("rect")
            if body is None:
                (radius,) = (OUTLINES[style] for style in styles if style in OUTLINES)
            pins.append(Shape(what, x, y, 0, 0, radius) if body is None else box(what, body, x, y))
        elif "place-name" in styles:
            x, y, width, size = numbers(one, "x", "y", "textLength", "font-size")
            names.append(Shape(one.text, x, y - 0.35 * size, width / 2, size / 2, 0))
        elif styles in (["plate"], ["ship-tile"]):
            printed.append(box(styles[0], one))
        elif styles == ["port"]:
            printed.append(Shape("port", *numbers(one, "cx", "cy"), 0, 0, *numbers(one, "r")))
    return pins, names, printed


def faults(view):
    pins, names, printed = shapes(atlas.layers(view))
    for one, other in combinations([*pins, *names], 2):
        if one.gap(other) <= 0:
            yield f"{one.what} covers {other.what}"
    for one in (*pins, *names):
        if not (one.wide + one.radius <= one.x <= chart.WIDTH - one.wide - one.radius):
            yield f"{one.what} is off the board"
        for other in printed:
            stands_in_it = other.what == "port" and dist(one[1:3], other[1:3]) < 1
            if one.gap(other) <= 0 and not stands_in_it:
                yield f"{one.what} covers a {other.what}"


@pytest.mark.parametrize("adventure", shipped_box().adventures)
def test_nothing_covers_anything_in_a_simulated_game_of_four(adventure):
    game, seen = Game(adventure, 4, seed=1, quick=True), set()
    voices = [Voice(game.box, language) for language in LANGUAGES]
    while game.decision and not game.state.finale:
        moment = game.state.round, game.state.turn.seat, bool(game.scene.voyage)
        if moment not in seen and (game.scene.voyage or game.decision.kind == "turn"):
            seen.add(moment)
            assert not list(faults(View(game, voices[len(seen) % 2]))), game.step
        game.choose(advice(game).option)
    assert len(seen) > 12


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_knight_whose_turn_it_is_stands_in_the_middle_of_any_space(language):
    game, _ = first_game_to_reach(deciding("turn"))
    voice = Voice(game.box, language)
    for space in (*game.box.land.hexes, *game.box.destinations):
        game.state.knights[0].space = space
        x, y = chart.centre(game.box, space)
        assert (
            f"translate: {x:.0f}px {y:.0f}px" in atlas.layers(Position(voice, game.state))["pawns"]
        )


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_name_pushes_a_printed_routes_symbols_off_it(language):
    game = Game(quick=True)
    plaques = routes.charted(Position(Voice(game.box, language), game.state)).plaques
    for route, plaque in zip(game.box.routes.values(), plaques, strict=True):
        x, y = chart.label_point(game.box, route)
        assert plaque.y == y, route.id
        assert abs(plaque.x - x) <= plaque.arm, route.id


@pytest.mark.parametrize("space", ["melbourne", "trash-city", "i8"])
def test_there_is_room_for_everything_on_one_space(space):
    game, _ = first_game_to_reach(deciding("turn"), adventure="from-the-depths", players=4)
    state = game.state
    state.figures = dict.fromkeys(state.figures, space)
    state.markers[space] = ["depths-boom", "depths-saved"]
    for knight in state.knights:
        knight.space = space
    assert not list(faults(View(game, Voice(game.box, "pl"))))
