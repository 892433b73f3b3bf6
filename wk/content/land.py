"""Reads the picture of Australia in `board/land.yaml` into hexes."""

from dataclasses import dataclass
from string import ascii_lowercase

from wk.model.board import DIRECTIONS, Hex, Land
from wk.model.ids import Id
from wk.model.terms import Hazard, Terrain, Text

SEA = "."
TERRAINS = {
    "H": Terrain.HIGHWAY,
    "D": Terrain.DESERT,
    "S": Terrain.SCRUB,
    "M": Terrain.MOUNTAINS,
    "X": Terrain.CRATER,
}
HAZARDS = {"r": Hazard.RADIATION, "c": Hazard.CONTAMINATION, "t": Hazard.THREAT}


@dataclass
class City:
    id: Id
    name: Text


@dataclass
class LandPicture:
    rows: str
    cities: dict[str, City]


def lay_out(picture: LandPicture) -> Land:
    """Build the map. Raises ValueError for an unknown mark, or a missing or repeated city."""
    hexes = [
        _hex(picture, mark, column, row)
        for row, line in enumerate(picture.rows.splitlines(), 1)
        for column, mark in enumerate(line.split(), 1)
        if mark != SEA
    ]
    names = [one.id for one in hexes]
    for city in picture.cities.values():
        if (count := names.count(city.id)) != 1:
            raise ValueError(f"the city '{city.id}' is on the map {count} times, not once")
    at = {one.axial: one.id for one in hexes}
    for one in hexes:
        q, r = one.axial
        around = ((q + step_q, r + step_r) for step_q, step_r in DIRECTIONS)
        one.neighbours = tuple(at[place] for place in around if place in at)
    return Land({one.id: one for one in hexes})


def _hex(picture: LandPicture, mark: str, column: int, row: int) -> Hex:
    if column > len(ascii_lowercase):
        raise ValueError(f"row {row} of the map is more than {len(ascii_lowercase)} hexes wide")
    if city := picture.cities.get(mark):
        return Hex(city.id, column, row, Terrain.CITY, name=city.name)
    if mark[0] not in TERRAINS or any(letter not in HAZARDS for letter in mark[1:]):
        raise ValueError(f"unknown mark '{mark}' in row {row} of the map")
    hazards = tuple(HAZARDS[letter] for letter in mark[1:])
    return Hex(f"{ascii_lowercase[column - 1]}{row}", column, row, TERRAINS[mark[0]], hazards)
