"""The parts that a scene's picture is composed from. docs/pictures.md shows them."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from wk.model.cast import FIGURES

MOST_FIGURES = 3

HOURS = ("dawn", "day", "glare", "dusk", "night")
WEATHERS = ("rain", "storm", "fog", "dust", "fire", "fallout")
LIGHTS = ("lamplight", "striplight", "alarm", "blue-glow", "deep")
"""What takes the sky's place indoors and under water."""
SKIES = (*HOURS, *WEATHERS, *LIGHTS)


class Surroundings(StrEnum):
    """What a backdrop sounds like."""

    LAND = "land"
    TOWN = "town"
    SHORE = "shore"
    SEA = "sea"
    FOREST = "forest"
    INDOORS = "indoors"
    UNDERWATER = "underwater"
    ENGINES = "engines"


HOME_PORT = "home-port"
"""The backdrop that shows what a campaign's party has built."""


class Structure(StrEnum):
    """What a building looks like there. Each has its own plot."""

    HOUSES = "houses"
    TANKS = "tanks"
    FORGE = "forge"
    SCHOOL = "school"
    GROVE = "grove"
    LOOKOUT = "lookout"
    STILL = "still"
    BOATHOUSE = "boathouse"
    MAST = "mast"
    INFIRMARY = "infirmary"
    SLIPWAY = "slipway"
    CRANE = "crane"
    TOWER = "tower"


class Backdrop(NamedTuple):
    setting: Surroundings
    sky: str = ""
    """The sky that it has unless a scene names another. With none, it has the sky around it."""
    afloat: bool = False
    """There is nothing to stand on."""


_LAND, _TOWN, _SHORE, _SEA, _FOREST, _INDOORS, _UNDERWATER, _ENGINES = Surroundings

BACKDROPS = {
    # The terrains
    "highway": Backdrop(_LAND),
    "billboard": Backdrop(_LAND),
    "desert": Backdrop(_LAND),
    "dunes": Backdrop(_LAND),
    "scrub": Backdrop(_LAND),
    "mountains": Backdrop(_LAND),
    "crater": Backdrop(_LAND, "fallout"),
    "coast": Backdrop(_SHORE),
    # The cities
    "sydney": Backdrop(_TOWN, "dusk"),
    "melbourne": Backdrop(_TOWN, "rain"),
    "adelaide": Backdrop(_TOWN, "dawn"),
    "perth": Backdrop(_TOWN, "glare"),
    "darwin": Backdrop(_TOWN, "dusk"),
    "cairns": Backdrop(_TOWN, "day"),
    # The destinations, and the five sites of Project X
    "tasmania": Backdrop(_FOREST, "dawn"),
    "trash-city": Backdrop(_TOWN, "dust"),
    "new-zealand": Backdrop(_TOWN, "day"),
    "solomon-islands": Backdrop(_SHORE, "dusk"),
    "new-guinea": Backdrop(_FOREST, "fire"),
    "project-x": Backdrop(_SHORE, "fallout"),
    "suburb": Backdrop(_TOWN, "day"),
    "great-ear": Backdrop(_LAND, "fog"),
    "frozen-blast": Backdrop(_LAND, "night"),
    "test-track": Backdrop(_SHORE, "dawn"),
    "rain-store": Backdrop(_LAND, "glare"),
    # At sea
    "open-sea": Backdrop(_SEA, afloat=True),
    "high-seas": Backdrop(_SEA, "storm", afloat=True),
    "doldrums": Backdrop(_SEA, "glare", afloat=True),
    "reef": Backdrop(_SEA, afloat=True),
    "slick": Backdrop(_SEA, afloat=True),
    "atoll": Backdrop(_SEA, afloat=True),
    "volcano": Backdrop(_SEA, "fire", afloat=True),
    "oil-rig": Backdrop(_SEA, afloat=True),
    "wind-farm": Backdrop(_SEA, afloat=True),
    "drowned-towers": Backdrop(_SEA, afloat=True),
    "deck": Backdrop(_SEA),
    "underwater": Backdrop(_UNDERWATER, "deep"),
    # Landmarks
    "uluru": Backdrop(_LAND),
    "boulders": Backdrop(_LAND),
    "salt-lake": Backdrop(_LAND),
    "dish": Backdrop(_LAND),
    "cliffs": Backdrop(_SHORE),
    "gorge": Backdrop(_FOREST),
    "summit": Backdrop(_LAND),
    "woomera": Backdrop(_LAND),
    # Out of doors
    "camp": Backdrop(_LAND, "night"),
    "market": Backdrop(_TOWN),
    "quay": Backdrop(_SHORE),
    "township": Backdrop(_TOWN),
    "homestead": Backdrop(_LAND),
    "roadhouse": Backdrop(_LAND),
    "railway": Backdrop(_LAND),
    "mine": Backdrop(_LAND),
    "ruins": Backdrop(_LAND),
    "scrapyard": Backdrop(_LAND),
    "oval": Backdrop(_TOWN),
    "billabong": Backdrop(_FOREST),
    "forest": Backdrop(_FOREST),
    "jungle": Backdrop(_FOREST),
    "orchard": Backdrop(_FOREST),
    "village": Backdrop(_SHORE),
    "fiord": Backdrop(_SHORE),
    "lighthouse": Backdrop(_SHORE),
    "hulk": Backdrop(_SHORE),
    HOME_PORT: Backdrop(_SHORE),
    # Indoors
    "garage": Backdrop(_ENGINES, "lamplight"),
    "quack": Backdrop(_INDOORS, "striplight"),
    "bar": Backdrop(_INDOORS, "lamplight"),
    "parlour": Backdrop(_INDOORS, "lamplight"),
    "hall": Backdrop(_INDOORS, "lamplight"),
    "warehouse": Backdrop(_INDOORS, "striplight"),
    "vault": Backdrop(_INDOORS, "striplight"),
    "control-room": Backdrop(_ENGINES, "striplight"),
    "cave": Backdrop(_INDOORS, "lamplight"),
    # The finales
    "convention": Backdrop(_INDOORS, "lamplight"),
    "embarkation": Backdrop(_SHORE, "dusk"),
    "reactor": Backdrop(_ENGINES, "blue-glow"),
    "pump-house": Backdrop(_ENGINES, "lamplight"),
    "kraken-deck": Backdrop(_SEA, "storm"),
    "last-mile": Backdrop(_TOWN, "day"),
    "concert": Backdrop(_FOREST, "night"),
}

PARTS = (*BACKDROPS, *SKIES, *FIGURES)


class Picture(NamedTuple):
    backdrop: str
    sky: str
    cast: tuple[str, ...] = ()

    @property
    def setting(self) -> Surroundings:
        return BACKDROPS[self.backdrop].setting

    @property
    def afloat(self) -> bool:
        return BACKDROPS[self.backdrop].afloat

    def showing(self, parts: Sequence[str]) -> Picture:
        """This picture with those parts in place of its own. A new backdrop clears the stage."""
        backdrop, sky, cast = self
        if named := next((part for part in parts if part in BACKDROPS), None):
            backdrop, cast = named, ()
            sky = BACKDROPS[named].sky or ("day" if sky in LIGHTS else sky)
        return Picture(
            backdrop,
            next((part for part in parts if part in SKIES), sky),
            tuple(part for part in parts if part in FIGURES) or cast,
        )
