"""Which picture belongs to a place, a voyage, a card or a story.

Each lays the parts that it names over the picture of where it happens.
"""

from collections.abc import Iterator

from wk import clicks
from wk.game import Game
from wk.model.adventures import Ending
from wk.model.box import KINDS, Box
from wk.model.cards import Card
from wk.model.scene import CardRef, Voyage
from wk.model.scenery import BACKDROPS, LIGHTS, Picture
from wk.model.state import Knight
from wk.model.stories import DestinationCard, Story
from wk.model.terms import Hazard, Terrain
from wk.rules.core.table import Table

ROUNDS = ("dusk", "day", "dawn", "glare", "dusk", "night", "dawn", "day")
"""The sky of each round in turn, where nothing names another."""
OPEN_ROAD = Picture("highway", ROUNDS[0])
OPEN_SEA = Picture("open-sea", ROUNDS[0])


def now(game: Game, knight: Knight | None) -> Picture:
    """The picture of what is happening to a knight."""
    table = game.table
    space, voyage = (
        knight.space if knight else table.adventure.start,
        clicks.sight(game).scene.voyage,
    )
    if space:
        picture = at(table, space)
    else:
        picture = at_sea(table, voyage) if voyage else OPEN_SEA.showing(["fog"])
    for record in _on_show(game, knight):
        picture = picture.showing(record.scene)
    return picture


def _on_show(game: Game, knight: Knight | None) -> Iterator[Card | Story | Ending]:
    """The records that have a say in the picture, the weakest first."""
    box, state, sight = game.box, game.state, clicks.sight(game)
    passages = sight.display.passages
    if state.ending:
        yield box.endings[state.ending]
        return
    # An adventure's own scene is its cover: what it has to say is said where the knight is.
    if (card := sight.scene.card) and card.kind != "adventure":
        yield from _shown(box, card)
    if knight and knight.in_finale and state.finale:
        yield box.finales[state.finale]
    story = box.stories.get(passages[0].record) if passages else None
    if story and story.text == passages[0]:
        yield story


def _shown(box: Box, card: CardRef) -> Iterator[Card]:
    if card.kind in KINDS and (record := box.shelf(card.kind).get(card.id)):
        yield record


def at(table: Table, space: str) -> Picture:
    """A hex or a destination, as it looks this round."""
    box, anywhere = table.box, OPEN_ROAD._replace(sky=_hour(table))
    if space in box.destinations:
        picture = anywhere.showing([space]).showing(box.destinations[space].scene)
        card = box.destination_cards.get(table.state.revealed.get(space, ""))
        return picture.showing(card.scene)._replace(cast=()) if card else picture
    land = box.land.hexes[space]
    if land.terrain is Terrain.CITY:
        return anywhere.showing([space if space in BACKDROPS else "township"])
    landmark = next((one for one in box.landmarks.values() if one.landmark == space), None)
    is_beach = land.is_coast and land.terrain in (Terrain.DESERT, Terrain.SCRUB)
    picture = anywhere.showing(["coast" if is_beach else land.terrain.value])
    if landmark:
        picture = picture.showing([part for part in landmark.scene if _is_outdoors(part)])
    return picture.showing(["fallout"]) if Hazard.RADIATION in land.hazards else picture


def _is_outdoors(part: str) -> bool:
    return part in BACKDROPS and BACKDROPS[part].sky not in LIGHTS


def at_sea(table: Table, voyage: Voyage) -> Picture:
    """The weather that the route and the sea dice have brought so far."""
    route, sky = voyage.route, _hour(table)
    if voyage.hindrances > 1:
        return OPEN_SEA.showing(["high-seas"])
    if voyage.rolled_water and not voyage.hindrances:
        return OPEN_SEA.showing(["doldrums"])
    if voyage.hindrances:
        sky = "rain" if table.state.round % 2 else "fog"
    elif route.count(Hazard.RADIATION):
        sky = "fallout"
    if route.count(Hazard.CONTAMINATION):
        return Picture("slick", sky)
    return Picture("reef" if route.count(Hazard.THREAT) else "open-sea", sky)


def of(box: Box, record: Card | Story | Ending, around: Picture | None = None) -> Picture:
    """A record's picture away from any game, as in the card browser."""
    picture = around or (OPEN_SEA if box.sea.get(record.id) is record else OPEN_ROAD)
    if isinstance(record, DestinationCard):
        picture = of(box, box.destinations[record.destination], picture)
    elif box.destinations.get(record.id) is record:
        picture = picture.showing([record.id])
    return picture.showing(record.scene)


def _hour(table: Table) -> str:
    return ROUNDS[max(0, table.state.round - 1) % len(ROUNDS)]
