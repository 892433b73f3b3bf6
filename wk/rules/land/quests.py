"""Each knight's own quest: scenes that come to that knight, or wait along the way (L51)."""

from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush
from itertools import permutations

from wk.model import events
from wk.model.box import Box
from wk.model.state import Knight
from wk.model.stories import RandomEncounter
from wk.rules.adventure import plots
from wk.rules.core import stories
from wk.rules.core.conditions import holds, spaces_where
from wk.rules.core.table import Play, Table
from wk.rules.land import movement, places
from wk.rules.land.paths import Costs, tolls_from

ONE_MOVE = 4
"""The movement points of an ordinary drive."""
VOYAGE = 5
"""What a voyage counts as, in movement points."""
NO_WAY = 999

Lanes = tuple[tuple[str, ...], ...]
"""The two ends of each open route."""


def follow(table: Table, knight: Knight) -> Play[None]:
    """At the start of a turn, tell a scene that comes by itself, and keep the next on the way."""
    if not table.land_rules or knight.in_finale or knight.unconscious:
        return
    if table.state.round >= table.adventure.quests_from and not waiting_for(table, knight):
        unbidden = (one for one in _untold(table, knight) if not one.rumour)
        if scene := next((one for one in unbidden if holds(table, knight, one.when)), None):
            yield from table.chance("reveal", [scene.id])
            yield from stories.tell_encounter(table, knight, scene, "L51")
    lay_the_trail(table, knight)


def waiting_for(table: Table, knight: Knight) -> RandomEncounter | None:
    """The scene of the knight's quest that is on the map."""
    scenes = table.box.quests.get(knight.sheet, ())
    return next((one for one in scenes if one.id in table.state.rumours), None)


def lay_the_trail(table: Table, knight: Knight) -> None:
    """Put the quest's next scene on the map, or move one that has been left far behind."""
    if not knight.space or knight.in_finale:
        return
    waiting = waiting_for(table, knight)
    if waiting and _is_near(table, knight, table.state.rumours[waiting.id]):
        return
    for scene in [waiting] if waiting else _untold(table, knight):
        if scene.rumour and (suitable := spaces_where(table, knight, scene.when)):
            if space := _new_place(table, knight, scene, suitable):
                table.state.rumours[scene.id] = space
                table.note(knight, events.RumourHeard(scene.id, space), "L51")
            return


def _untold(table: Table, knight: Knight) -> list[RandomEncounter]:
    scenes, met = table.box.quests.get(knight.sheet, ()), table.state.encounters_met
    return [one for one in scenes if one.id not in met and table.is_in_play(one)]


def _new_place(table: Table, knight: Knight, scene: RandomEncounter, suitable: list[str]) -> str:
    """The space that is least out of the knight's way, or "" to leave things as they are."""
    there = _distances(table, knight, [knight.space])
    onward = _distances(table, knight, _goals(table, knight))

    def journey(space: str) -> int:
        return there.get(space, NO_WAY) + onward.get(space, 0)

    towns, rumours = table.box.towns, table.state.rumours
    taken = {*rumours.values(), *(one.landmark for one in table.box.landmarks.values())}
    free = [one for one in suitable if one in there and (one in towns or one not in taken)]
    best = min(
        (one for one in free if one != knight.space),
        key=lambda one: (journey(one), one not in towns, abs(there[one] - ONE_MOVE), one),
        default="",
    )
    if not (best and (present := rumours.get(scene.id))):
        return best
    return best if journey(present) > journey(best) + ONE_MOVE else ""


def _is_near(table: Table, knight: Knight, space: str) -> bool:
    return _distances(table, knight, [knight.space]).get(space, NO_WAY) <= VOYAGE


def _goals(table: Table, knight: Knight) -> list[str]:
    """Where the main objectives send the knight next."""
    main = (one.places for one in plots.objectives(table, knight) if one.places and not one.side)
    spaces = {space for where in main for space in spaces_where(table, knight, where)}
    return sorted(spaces - {knight.space})


def _distances(table: Table, knight: Knight, starts: Iterable[str]) -> dict[str, int]:
    lanes = tuple(one.ends for one in places.routes(table) if not places.obstacle(table, one))
    return _search(table.box, movement.entry_costs(table, knight), lanes, tuple(starts))


@lru_cache(maxsize=128)
def _search(box: Box, costs: Costs, lanes: Lanes, starts: tuple[str, ...]) -> dict[str, int]:
    """The movement points from the nearest of `starts` to each space that can be reached."""
    steps = _steps(box, costs, lanes)
    found: dict[str, int] = {}
    edge = [(0, one) for one in starts]
    while edge:
        so_far, space = heappop(edge)
        if space in found:
            continue
        found[space] = so_far
        for cost, other in steps.get(space, ()):
            if other not in found:
                heappush(edge, (so_far + cost, other))
    return found


@lru_cache(maxsize=16)
def _steps(box: Box, costs: Costs, lanes: Lanes) -> dict[str, list[tuple[int, str]]]:
    """By space, the cost of each hex beside it and of each port that a voyage reaches."""
    steps = {
        space: [(toll.points, other) for other, toll in beside]
        for space, beside in tolls_from(box.land, costs).items()
    }
    for lane in lanes:
        for port, other in permutations(lane):
            steps.setdefault(port, []).append((VOYAGE, other))
    return steps
