"""The box: every definition that a game is played with."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from wk.model import cards
from wk.model.adventures import Adventure, Cause, Ending, Figure, SetupOption, Task, Track
from wk.model.board import Destination, Land, Route
from wk.model.campaigns import Building, Campaign, Chapter
from wk.model.finales import Finale
from wk.model.stories import Deed, DestinationCard, RandomEncounter, Story
from wk.model.terms import Colour, SeaResult, Terrain

Records = dict[str, dict[str, Any]]
"""Records by their field of the box, and then by id."""


@dataclass
class Numbers:
    """The values that are this edition's own, and may be tuned."""

    dice: dict[Colour, tuple[str, ...]]
    sea_die: tuple[SeaResult, ...]
    entry_costs: dict[Terrain, int]
    upgrade_xp: tuple[int, ...]
    starting_gear: int
    starting_weapons: int
    starting_supplies: int
    wreck_speed: int
    market_offer: int
    camp_healing: int
    wounds_per_treatment: int
    injury_price: int
    repairs_per_value: int
    broken_armour: int
    cutter: cards.ShipCard
    passage: cards.ShipCard
    encounter_option: SetupOption


@dataclass(eq=False)
class Box:
    numbers: Numbers
    land: Land
    routes: dict[str, Route]
    destinations: dict[str, Destination]
    destination_cards: dict[str, DestinationCard]
    ships: dict[str, cards.ShipCard]
    sea: dict[str, cards.Challenge]
    wasteland: dict[str, cards.WastelandCard]
    exploration: dict[str, cards.ExplorationCard]
    gear: dict[str, cards.Gear]
    injuries: dict[str, cards.AbilityCard]
    dehydration: dict[str, cards.DehydrationCard]
    threats: dict[str, cards.ThreatToken]
    specials: dict[str, cards.Special]
    knights: dict[str, cards.KnightSheet]
    vehicles: dict[str, cards.Vehicle]
    personal_upgrades: dict[str, cards.PersonalUpgrade]
    general_upgrades: dict[str, cards.GeneralUpgrade]
    markers: dict[str, cards.Marker]
    encounters: dict[str, RandomEncounter]
    stories: dict[str, Story]
    deeds: dict[str, Deed]
    tracks: dict[str, Track]
    causes: dict[str, Cause]
    endings: dict[str, Ending]
    adventures: dict[str, Adventure]
    figures: dict[str, Figure]
    tasks: dict[str, Task]
    finales: dict[str, Finale]
    campaigns: dict[str, Campaign]
    chapters: dict[str, Chapter]
    buildings: dict[str, Building]

    def __post_init__(self) -> None:
        self.upgrades: dict[str, cards.Upgrade] = {
            **self.personal_upgrades,
            **self.general_upgrades,
        }
        self.landmarks = {one.id: one for one in self.encounters.values() if one.landmark}
        self.quests: dict[str, list[RandomEncounter]] = {}
        """By knight, the scenes of that knight's quest, in order."""
        for scene in self.encounters.values():
            if scene.quest:
                self.quests.setdefault(scene.quest, []).append(scene)
        cities = (one.id for one in self.land.hexes.values() if one.terrain == Terrain.CITY)
        self.towns: tuple[str, ...] = (*self.destinations, *cities)
        """The destinations, and the cities of Australia."""

    def shelf(self, kind: str) -> dict[str, Any]:
        """The records of one kind, by id."""
        records: dict[str, Any] = getattr(self, KINDS[kind])
        return records

    def take_in(self, records: Records) -> None:
        """Add records that were loaded apart. Any that a pack has replaced stay replaced."""
        for field, found in records.items():
            shelf = getattr(self, field)
            shelf.update({name: one for name, one in found.items() if name not in shelf})
        self.__post_init__()


KINDS = {
    "adventure": "adventures",
    "knight": "knights",
    "vehicle": "vehicles",
    "personal-upgrade": "personal_upgrades",
    "general-upgrade": "general_upgrades",
    "ship": "ships",
    "sea": "sea",
    "wasteland": "wasteland",
    "exploration": "exploration",
    "gear": "gear",
    "special": "specials",
    "injury": "injuries",
    "dehydration": "dehydration",
    "threat": "threats",
    "destination": "destinations",
    "destination-card": "destination_cards",
    "marker": "markers",
    "figure": "figures",
    "task": "tasks",
    "finale": "finales",
    "encounter": "encounters",
    "route": "routes",
    "story": "stories",
    "deed": "deeds",
    "track": "tracks",
    "cause": "causes",
    "ending": "endings",
    "campaign": "campaigns",
    "chapter": "chapters",
    "building": "buildings",
}
"""Each kind of record, as content files name it, and its field of the box."""
