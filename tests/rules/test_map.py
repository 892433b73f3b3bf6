"""The shape of the land map (L4)."""

from itertools import combinations

import pytest

from wk.content import shipped_box
from wk.model.terms import Terrain
from wk.rules.land import paths

pytestmark = pytest.mark.rules("L4")

HEXES = shipped_box().land.hexes
CITIES = {"adelaide", "cairns", "darwin", "melbourne", "perth", "sydney"}


def having(*terrains):
    return {name for name, one in HEXES.items() if one.terrain in terrains}


def reached(start, allowed):
    found, waiting = {start}, [start]
    while waiting:
        new = set(HEXES[waiting.pop()].neighbours) & allowed - found
        found |= new
        waiting += new
    return found


def eastings(name):
    return HEXES[name].column + HEXES[name].row % 2 / 2


def test_there_are_about_120_hexes():
    assert 108 <= len(HEXES) <= 132


def test_every_terrain_is_on_the_map():
    assert {one.terrain for one in HEXES.values()} == set(Terrain)


def test_neighbours_are_the_hexes_one_step_apart():
    for one, other in combinations(HEXES.values(), 2):
        adjacent = one.distance(other) == 1
        assert (other.id in one.neighbours) == (one.id in other.neighbours) == adjacent


def test_the_six_cities_stand_on_the_coast():
    assert having(Terrain.CITY) == CITIES
    assert all(HEXES[city].is_coast for city in CITIES)


def test_the_cities_lie_as_they_do_in_australia():
    west_to_east = ["perth", "darwin", "adelaide", "melbourne", "sydney"]
    north_to_south = ["darwin", "cairns", "perth", "sydney", "melbourne"]
    assert sorted(CITIES - {"cairns"}, key=eastings) == west_to_east
    assert sorted(CITIES - {"adelaide"}, key=lambda city: HEXES[city].row) == north_to_south


def test_highways_form_one_network_with_the_cities():
    roads = having(Terrain.HIGHWAY, Terrain.CITY)
    assert reached("perth", roads) == roads


def test_a_highway_crosses_the_interior_from_the_north_coast_to_the_south():
    inland = {name for name in having(Terrain.HIGHWAY) if not HEXES[name].is_coast}
    top, bottom = HEXES["darwin"].row, HEXES["adelaide"].row
    spans = [{HEXES[name].row for name in reached(start, inland)} for start in inland]
    assert any(min(rows) <= top + 2 and max(rows) >= bottom - 2 for rows in spans)


def test_craters_cut_nothing_off():
    passable = set(HEXES) - having(Terrain.CRATER)
    assert reached("perth", passable) == passable


@pytest.mark.parametrize(("speed", "fuel"), [(2, 0), (4, 3)])
def test_the_ways_to_a_hex_are_the_same_whether_it_is_asked_for_first_or_last(speed, fuel):
    """The page looks at every hex and a replay at one, and both must mean the same path."""
    box = shipped_box()
    costs = tuple(one for one in box.numbers.entry_costs.items() if one[0] != "crater")
    for start in list(box.land.hexes)[::5]:
        drive = paths.Drive(box.land, start, costs, speed, fuel, 1)
        every = paths.Survey(drive)
        for goal in paths.reach(drive):
            assert every.paths_to(goal) == paths.Survey(drive).paths_to(goal) != []
