"""Rumours and landmarks: written encounters that wait on the map (L40, L41)."""

from wk.model import decisions, events
from wk.model.keywords import Moment, Verb
from wk.model.options import PickRumour
from wk.model.plots import Hear
from wk.model.state import Knight
from wk.model.stories import RandomEncounter
from wk.rules.core import stories, triggers
from wk.rules.core.conditions import spaces_where
from wk.rules.core.effects import effect
from wk.rules.core.table import Play, Table
from wk.rules.land import movement, places, quests

RUMOURS_OFFERED = 2
SPARE_RUMOURS = 2
"""The map holds this many more rumours than there are knights."""
NEAREST, FURTHEST = 2, 4
"""How many hexes from a knight a rumour is put, where its kind of place allows."""


def waiting(table: Table, knight: Knight | None = None) -> dict[str, str]:
    """The space of each scene that is still to be told: to anyone, or to that `knight`."""
    met, scenes = table.state.encounters_met, table.box.encounters
    rumours = {
        name: space
        for name, space in table.state.rumours.items()
        if knight is None or scenes[name].quest in (None, knight.sheet)
    }
    landmarks = {
        str(one.id): str(one.landmark)
        for one in table.box.landmarks.values()
        if one.id not in met and table.is_in_play(one)
    }
    return rumours | landmarks


def found_by(table: Table, knight: Knight) -> RandomEncounter | None:
    here = (name for name, where in waiting(table, knight).items() if where == knight.space)
    return table.box.encounters.get(next(here, "")) if table.land_rules else None


def visit(table: Table, knight: Knight, scene: RandomEncounter) -> Play[None]:
    table.state.rumours.pop(scene.id, None)
    yield from table.chance("reveal", [scene.id])
    rule = "L51" if scene.quest else "L40" if scene.rumour else "L41"
    yield from stories.tell_encounter(table, knight, scene, rule)
    if scene.quest:
        quests.lay_the_trail(table, knight)
    if not knight.unconscious:
        yield from triggers.fire(table, knight, Moment.SIDE_TRIP)


@effect(Verb.RUMOUR, gain=True)
def listen(table: Table, knight: Knight, count: int = 1) -> Play[None]:
    """Pick one of two rumours for oneself, or one to pass on to a partner who is elsewhere."""
    for _ in range(min(count, len(table.box.encounters))):
        options: list[PickRumour] = []
        unheard = [one for one in _unheard(table) if not one.sequel]
        for listener in [knight] * RUMOURS_OFFERED + _partners_afar(table, knight):
            options += yield from _draw(table, listener, unheard)
        if not options:
            return
        _put_on_the_map(table, knight, (yield from table.ask(knight, decisions.Listen(options))))


@effect(Hear, gain=True)
def _hear(table: Table, knight: Knight, hear: Hear) -> Play[None]:
    named = [one for one in _unheard(table) if one.id == str(hear.hear)]
    for rumour in (yield from _draw(table, knight, named)):
        _put_on_the_map(table, knight, rumour)


def _unheard(table: Table) -> list[RandomEncounter]:
    known = (*table.state.rumours, *table.state.encounters_met)
    rumours = (one for one in table.box.encounters.values() if one.rumour and not one.quest)
    return [one for one in rumours if one.id not in known and table.is_in_play(one)]


def _partners_afar(table: Table, knight: Knight) -> list[Knight]:
    others = [] if table.variant.competitive else places.others(table, knight)
    return [one for one in others if one.space != knight.space and not one.in_finale]


def _draw(table: Table, listener: Knight, deck: list[RandomEncounter]) -> Play[list[PickRumour]]:
    """Take a rumour from the deck and find it a place. There may be none with a place."""
    while deck:
        drawn = table.box.encounters[(yield from table.chance("rumour", [one.id for one in deck]))]
        deck.remove(drawn)
        if spaces := _places_for(table, listener, drawn):
            space = yield from table.chance("space", spaces)
            return [PickRumour(drawn.id, space, listener.seat)]
    return []


def _places_for(table: Table, knight: Knight, rumour: RandomEncounter) -> list[str]:
    """The free spaces that suit the rumour, and of those the ones at a short drive."""
    hexes, taken = table.box.land.hexes, {knight.space, *waiting(table).values()}
    passable = dict(movement.entry_costs(table, knight))
    spaces = [one for one in spaces_where(table, knight, rumour.when) if one not in taken]
    inland = [one for one in spaces if one in hexes and hexes[one].terrain in passable]
    inland = [one for one in inland if one not in table.box.towns]
    if not inland:
        return [one for one in spaces if one in table.box.towns]
    here = knight.space or knight.bound_for
    ports = [route.far_end(here) for route in places.routes_from(table, here)]
    starts = [hexes[one] for one in ([here] if here in hexes else ports) if one in hexes]

    def beyond_a_short_drive(space: str) -> int:
        distance = min((hexes[space].distance(start) for start in starts), default=0)
        return max(0, NEAREST - distance, distance - FURTHEST)

    least = min(map(beyond_a_short_drive, inland))
    return [one for one in inland if beyond_a_short_drive(one) == least]


def _put_on_the_map(table: Table, knight: Knight, rumour: PickRumour) -> None:
    rumours = table.state.rumours
    rumours[rumour.target] = rumour.space
    to = None if rumour.listener == knight.seat else rumour.listener
    table.note(knight, events.RumourHeard(rumour.target, rumour.space, to), "L40")
    scenes = table.box.encounters
    common = [one for one in rumours if not (scenes[one].sequel or scenes[one].quest)]
    if len(common) > len(table.state.knights) + SPARE_RUMOURS:
        del rumours[common[0]]
        table.note(None, events.RumourFaded(common[0]), "L40")
