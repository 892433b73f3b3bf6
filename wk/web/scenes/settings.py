"""Which picture belongs to a place, a voyage, a card or a story.

Each lays the parts that it names over the picture of where it happens.
"""

from collections.abc import Iterator

from wk import clicks
from wk.game import Game
from wk.model.adventures import Ending
from wk.model.board import Destination, Hex
from wk.model.box import KINDS, Box
from wk.model.cards import Card, Challenge
from wk.model.effects import Enemy
from wk.model.legacy import Legacy
from wk.model.scene import Voyage
from wk.model.scenery import BACKDROPS, HOME_PORT, LIGHTS, Picture, Structure
from wk.model.state import Knight
from wk.model.stories import DestinationCard, Story
from wk.model.terms import Hazard, Terrain
from wk.rules.core.table import Table
from wk.web.scenes import casting

ROUNDS = ("dusk", "day", "dawn", "glare", "dusk", "night", "dawn", "day")
"""The sky of each round in turn, where nothing names another."""
SECOND_VIEWS = {Terrain.HIGHWAY: "billboard", Terrain.DESERT: "dunes"}
"""The commonest terrains look different in every other column of the map."""
OPEN_ROAD = Picture("highway", ROUNDS[0])
OPEN_SEA = Picture("open-sea", ROUNDS[0])
ADRIFT = Picture("open-sea", "fog")

Pictured = Card | Story | Ending


def now(game: Game, knight: Knight | None) -> Picture:
    """The picture of what is happening to a knight."""
    table, sight = game.table, clicks.sight(game)
    if space := knight.space if knight else table.variant.start:
        picture = at(table, space)
    else:
        picture = at_sea(table, sight.scene.voyage) if sight.scene.voyage else ADRIFT
    for record in _on_show(table, sight, knight):
        picture = picture.showing(record.scene)
    return _with_footing(picture, sight.scene.battle.enemy if sight.scene.battle else None)


def _on_show(table: Table, sight: clicks.Sight, knight: Knight | None) -> Iterator[Pictured]:
    """The records that have a say in the picture, the weakest first."""
    box, state, card = table.box, table.state, sight.scene.card
    if state.ending:
        yield box.endings[(state.legacy and state.legacy.ending) or state.ending]
        return
    # An adventure's own scene is its cover: what it has to say is said where the knight is.
    if card and card.kind in KINDS.keys() - {"adventure"} and card.id in box.shelf(card.kind):
        yield box.shelf(card.kind)[card.id]
    if knight and knight.in_finale and state.finale:
        yield box.finales[state.finale]
    for passage in sight.display.passages[:1]:
        if (story := box.stories.get(passage.record)) and story.text == passage:
            yield story


def _with_footing(picture: Picture, enemy: Enemy | None) -> Picture:
    """Whoever is met at sea and can't float has come aboard."""
    met = [casting.foe(enemy, afloat=True)] if enemy else picture.cast
    is_aboard = picture.afloat and not casting.NEED_NO_GROUND.issuperset(met)
    return picture._replace(backdrop="deck") if is_aboard else picture


def at(table: Table, space: str) -> Picture:
    """A hex or a destination, as it looks this round."""
    box, anywhere = table.box, OPEN_ROAD._replace(sky=_hour(table))
    if space in box.destinations:
        card = box.destination_cards.get(table.state.revealed.get(space, ""))
        return of(box, card or box.destinations[space], anywhere)._replace(cast=())
    if table.campaign and table.campaign.port.space == space:
        return anywhere.showing([HOME_PORT])
    land = box.land.hexes[space]
    if land.terrain is Terrain.CITY:
        return anywhere.showing([space if space in BACKDROPS else "township"])
    landmark = next((one for one in box.landmarks.values() if one.landmark == space), None)
    picture = anywhere.showing([_country(land)])
    if landmark:
        picture = picture.showing([part for part in landmark.scene if _is_outdoors(part)])
    return picture.showing(["fallout"]) if Hazard.RADIATION in land.hazards else picture


def _country(land: Hex) -> str:
    if land.is_coast and land.terrain in (Terrain.DESERT, Terrain.SCRUB):
        return "coast"
    return (land.column % 2 == 0 and SECOND_VIEWS.get(land.terrain)) or land.terrain.value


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


def of(box: Box, record: Pictured, around: Picture | None = None) -> Picture:
    """A record's picture away from any game, with its enemy if it has one."""
    picture = around or (OPEN_SEA if box.sea.get(record.id) is record else OPEN_ROAD)
    if isinstance(record, DestinationCard):
        picture = of(box, box.destinations[record.destination], picture)
    elif isinstance(record, Destination):
        picture = picture.showing([record.id])
    picture = picture.showing(record.scene)
    if isinstance(record, Challenge) and record.enemy:
        picture = picture.showing([casting.foe(record.enemy, afloat=picture.afloat)])
    return _with_footing(picture, None)


def built(box: Box, legacy: Legacy | None) -> tuple[Structure, ...]:
    """What stands in the home port. A building with no plot of its own gets the first free one."""
    standing: list[Structure] = []
    for name in legacy.buildings if legacy else ():
        choices = (box.buildings[name].structure, *Structure)
        standing += [one for one in choices if one and one not in standing][:1]
    return tuple(standing)


def _hour(table: Table) -> str:
    return ROUNDS[max(0, table.state.round - 1) % len(ROUNDS)]
