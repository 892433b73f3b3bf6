"""The move action (L4-L7, W8), and effects that displace a knight."""

from collections.abc import Sequence
from functools import lru_cache

from wk.model import decisions, events
from wk.model.board import Path
from wk.model.box import Box
from wk.model.keywords import Moment, Perk, Stat, Verb
from wk.model.options import Barred, MoveTo, Plain, TakePath
from wk.model.plots import GoTo
from wk.model.state import Knight
from wk.model.terms import Hazard, Resource, Terrain
from wk.rules.adventure.ending import check_goals
from wk.rules.challenge import challenges, threats
from wk.rules.core import triggers
from wk.rules.core.conditions import spaces_where
from wk.rules.core.effects import effect
from wk.rules.core.table import Play, Table
from wk.rules.knight import abilities, cargo, harm
from wk.rules.knight.abilities import bonus, has_perk
from wk.rules.knight.water import spend_water
from wk.rules.land import paths, places
from wk.rules.land.paths import Costs, Drive, Survey, Ways
from wk.rules.party import caches
from wk.rules.sea import destinations

ON_A_DESTINATION = Barred(Plain.MOVE, "on-a-destination", "P2")
COST_BONUSES = {
    Terrain.DESERT: Stat.DESERT_COST,
    Terrain.SCRUB: Stat.SCRUB_COST,
    Terrain.MOUNTAINS: Stat.MOUNTAINS_COST,
}
_COST_STATS = tuple(COST_BONUSES.values())


def entry_costs(table: Table, knight: Knight) -> Costs:
    return _costs(table.box, _handling(table, knight))


def _handling(table: Table, knight: Knight) -> tuple[int, ...]:
    """Whether an effect allows craters (L4), and the changes to the other terrains' costs."""
    changes = [bonus(table, knight, stat) for stat in _COST_STATS]
    return has_perk(table, knight, Perk.CROSS_CRATERS), *changes


@lru_cache(maxsize=64)
def _costs(box: Box, handling: tuple[int, ...]) -> Costs:
    crosses_craters, *changes = handling
    by_terrain = dict(zip(COST_BONUSES, changes, strict=True))
    return tuple(
        (terrain, max(1, cost + by_terrain.get(terrain, 0)))
        for terrain, cost in box.numbers.entry_costs.items()
        if crosses_craters or terrain != Terrain.CRATER
    )


def moves(table: Table, knight: Knight) -> list[MoveTo] | Barred[Plain]:
    """An option for each hex in reach, with the ways there."""
    if knight.space not in table.box.land.hexes:
        return ON_A_DESTINATION
    held = knight.supplies[Resource.FUEL]
    fuel = held and min(held, abilities.tank(table, knight))
    speed = abilities.speed(table, knight)
    water = water_for(table, knight, paths.DRY_HEXES_FOR_WATER)
    return _options(table.box, knight.space, _handling(table, knight), speed, fuel, water)


@lru_cache(maxsize=1024)
def _options(
    box: Box, start: str, handling: tuple[int, ...], speed: int, fuel: int, water: int
) -> list[MoveTo]:
    drive = Drive(box.land, start, _costs(box, handling), speed, fuel, water)
    survey = Survey(drive)
    return [MoveTo(space, Ways(survey, space)) for space in paths.reach(drive)]


def water_for(table: Table, knight: Knight, dry_hexes: int) -> int:
    """The water that a drive costs: 1 for two or more dry hexes, however many (W8)."""
    if not table.uses_water or dry_hexes < paths.DRY_HEXES_FOR_WATER:
        return 0
    return max(0, 1 + bonus(table, knight, Stat.MOVE_WATER))


def drive(table: Table, knight: Knight, ways: Sequence[Path]) -> Play[None]:
    scene = table.scene
    options = [TakePath("-".join(way.hexes), way) for way in ways]
    path = (yield from table.ask(knight, decisions.ChoosePath(options))).path
    cargo.give_up(table, knight, Resource.FUEL, path.fuel)
    scene.gear_locked, scene.waiting_threats = True, []
    table.note(knight, events.Drove([knight.space, *path.hexes], path.fuel), "L5")

    dry_hexes, waylaid_at = 0, outskirts(table, knight, path)
    for space in path.hexes:
        knight.reach(space)
        if symbols := paths.symbols(table.box.land, space):
            yield from _meet_symbols(table, knight, symbols)
        dry_hexes += table.box.land.hexes[space].terrain in paths.DRY
        if knight.unconscious:
            break
        caches.pick_up(table, knight)
        if space == waylaid_at:
            yield from _meet_the_wasteland(table, knight)
            if knight.unconscious or knight.space != space:
                break
    if knight.space != path.hexes[-1]:
        table.note(knight, events.Halted(knight.space), "L6")
    yield from spend_water(table, knight, water_for(table, knight, dry_hexes), "W8")
    yield from check_goals(table)
    if not knight.unconscious:
        yield from triggers.fire(table, knight, Moment.MOVE_END)
    if not (knight.unconscious or waylaid_at):
        yield from _meet_the_wasteland(table, knight)


def outskirts(table: Table, knight: Knight, path: Path) -> str:
    """The hex before a city, if the roads are lawless and the way meets its card there (L7)."""
    *before, last = path.hexes
    is_lawless = places.is_city(table, last) and has_perk(table, knight, Perk.LAWLESS_ROADS)
    return before[-1] if before and is_lawless else ""


def _meet_symbols(table: Table, knight: Knight, symbols: tuple[Hazard, ...]) -> Play[None]:
    yield from harm.irradiate(table, knight, symbols.count(Hazard.RADIATION))
    yield from harm.contaminate(table, knight, symbols.count(Hazard.CONTAMINATION))
    yield from threats.draw_threats(table, knight, symbols.count(Hazard.THREAT))


def _meet_the_wasteland(table: Table, knight: Knight) -> Play[None]:
    """Face a boss that waits here (L22) or a card; in a city, only threats (L7)."""
    for boss in table.state.bosses:
        if boss.space == knight.space:
            return challenges.face(table, knight, boss.pile, boss.card)
    if places.is_city(table, knight.space):
        return threats.resolve_waiting(table, knight)
    return challenges.draw_and_face(table, knight)


def _within(table: Table, knight: Knight, steps: int) -> dict[str, int]:
    """Passable hexes by their distance, up to that many steps away."""
    hexes, passable = table.box.land.hexes, dict(entry_costs(table, knight))
    found, edge = {knight.space: 0}, [knight.space]
    for space in edge:
        for neighbour in hexes[space].neighbours if found[space] < steps else ():
            if neighbour not in found and hexes[neighbour].terrain in passable:
                found[neighbour] = found[space] + 1
                edge.append(neighbour)
    return found


@effect(Verb.SHIFT, gain=True)
def _shift(table: Table, knight: Knight, steps: int) -> Play[None]:
    if places.can_wander(table, knight):
        _, *near = _within(table, knight, steps)
        decision = decisions.ChooseSpace([Plain.STAY, *map(MoveTo, near)])
        _displace(table, knight, (yield from table.ask(knight, decision)).target)


@effect(Verb.STRAY)
def _stray(table: Table, knight: Knight, steps: int) -> Play[None]:
    if places.can_wander(table, knight):
        near = _within(table, knight, steps)
        most = max(near.values())
        farthest = [space for space, distance in near.items() if distance == most]
        _displace(table, knight, (yield from table.chance("space", farthest)))


@effect(GoTo)
def _go_to(table: Table, knight: Knight, go: GoTo) -> Play[None]:
    options = [MoveTo(space) for space in spaces_where(table, knight, go.go_to)]
    if knight.space and options and not knight.in_finale:
        answer = yield from table.ask(knight, decisions.ChooseSpace(options))
        _displace(table, knight, answer.target)
        yield from destinations.glance(table, knight)


def _displace(table: Table, knight: Knight, space: str) -> None:
    if space and space != knight.space:
        knight.reach(space)
        table.note(knight, events.Displaced(space))
