"""Which of the objectives on screen a knight goes after, and where."""

from math import ceil, inf
from typing import NamedTuple
from weakref import WeakKeyDictionary

from wk.bots.planner import travel
from wk.bots.planner.travel import Way
from wk.game import Game
from wk.model.adventures import by_knights
from wk.model.bot_notes import BotNote
from wk.model.state import Knight, Phase, State
from wk.model.terms import Action, Resource
from wk.rules.adventure import plots
from wk.rules.core.conditions import holds, spaces_where
from wk.rules.core.table import Table
from wk.rules.knight import cargo, purse
from wk.rules.land import places

NOWHERE = Way({}, {}, frozenset())
FARE = 2
PATIENCE = 1.5
"""Turns added to every distance, so that a near trifle doesn't outweigh a far prize."""
TAKEN = 0.3
"""What is left of a place's worth once a companion is better placed for it."""
CONTESTED = 0.75
FEW_PLACES = 12


class Errand(NamedTuple):
    """Where a knight is heading, and what the journey needs."""

    place: str = ""
    way: Way = NOWHERE
    """The way to the place, or to a city first if something must be bought."""
    note: BotNote = BotNote(0)
    water: int = 0
    """What the knight should carry."""
    fares: int = 0
    hurried: bool = False
    relaxed: bool = False
    """There is time to stock up on water, and to carry one more than is needed."""
    actions: tuple[tuple[Action, float], ...] = ()
    """Actions that an objective asks for right here, and their worth."""

    def asks_for(self, action: Action) -> float:
        return max((worth for wanted, worth in self.actions if wanted == action), default=0)


class _Prospect(NamedTuple):
    score: float
    seat: int
    place: str
    note: BotNote


def weigh(table: Table, knight: Knight, note: BotNote) -> int:
    """What a note in the content says that its option is worth just now."""
    return note.worth if holds(table, knight, note.when) else 0


_CHOSEN: WeakKeyDictionary[Game, tuple[State, dict[int, Errand]]] = WeakKeyDictionary()


def errand_of(game: Game, seat: int) -> Errand:
    """The knight's errand. It is chosen from the state before this action, so it stays put."""
    state = game.checkpoint.state
    if state.phase is Phase.OPENING:  # the checkpoint is from before the adventure was set up
        return _choose(Table(game.box, game.state), game.state.knights[seat])
    if game not in _CHOSEN or _CHOSEN[game][0] is not state:
        _CHOSEN[game] = state, {}
    errands = _CHOSEN[game][1]
    if seat not in errands and state.phase is not Phase.DRAFT:
        errands[seat] = _choose(Table(game.box, state), state.knights[seat])
    return errands.get(seat, Errand())


def _choose(table: Table, knight: Knight) -> Errand:
    here = knight.space or knight.bound_for
    if not here:
        return Errand()
    means = travel.means_of(table, knight)
    prospects = _prospects(table, knight, means)
    actions = tuple(
        (one.note.by, one.note.worth)
        for one in prospects
        if one.note.by and one.place in ("", here)
    )
    prospects = [one for one in prospects if one.place]
    if not prospects:
        return Errand(water=2, actions=actions)
    best = _share_out(table, knight, prospects, means)
    way = travel.way_to(means, best.place)
    hurried = table.state.time_left <= way.from_(here) + 2
    water, fares = travel.needs(table, way, here)
    if not hurried and (city := _shop_on_the_way(table, knight, best, means)):
        way = travel.way_to(means, city)
    relaxed = _has_time_to_spare(table)
    wanted = (ceil(water - 0.3) + best.note.bring.water + relaxed) * table.uses_water
    return Errand(best.place, way, best.note, wanted, fares, hurried, relaxed, actions)


def _has_time_to_spare(table: Table) -> bool:
    """Whether an option gives more rounds, with no more to do, and some of those are left."""
    usual = by_knights(table.adventure.rounds, len(table.state.knights))
    is_longer = any(one.rounds and not one.do for one in table.variant.chosen.values())
    return is_longer and table.state.time_left > usual


def _prospects(table: Table, knight: Knight, means: travel.Means) -> list[_Prospect]:
    here = knight.space or knight.bound_for
    found = []
    for objective in plots.objectives(table, knight):
        worth = weigh(table, knight, objective.bot)
        if worth and not objective.places:
            found.append(_Prospect(0, knight.seat, "", objective.bot))
        elif worth and objective.places:
            spaces = spaces_where(table, knight, objective.places)
            for place in spaces:
                # Searches from goals are kept and met again; a journey is much the same both ways.
                goal, start = (place, here) if len(spaces) <= FEW_PLACES else (here, place)
                turns = travel.way_to(means, goal).from_(start)
                in_time = 1 if turns <= 1.6 * table.state.time_left else 0.1
                if turns < inf:
                    score = in_time * worth / (turns + PATIENCE)
                    found.append(_Prospect(score, knight.seat, place, objective.bot))
    return found


def _share_out(
    table: Table, knight: Knight, own: list[_Prospect], means: travel.Means
) -> _Prospect:
    """Whoever is best placed gets first pick, and the rest think less of what was picked."""
    if len(own) == 1 or len(table.knights) == 1:
        return max(own, key=lambda one: one.score)
    waiting = own + [
        one
        for other in table.knights
        if other is not knight
        for one in _prospects(table, other, means)
        if one.place
    ]
    discount = CONTESTED if table.variant.competitive else TAKEN
    while (best := max(waiting, key=lambda one: one.score)).seat != knight.seat:
        waiting = [
            one._replace(score=one.score * discount)
            if one.place == best.place and one.note is best.note and not one.note.together
            else one
            for one in waiting
            if one.seat != best.seat
        ]
    return best


def _shop_on_the_way(table: Table, knight: Knight, goal: _Prospect, means: travel.Means) -> str:
    """The city that is least out of the way, if the knight has under half of what to bring."""
    bring = goal.note.bring
    wanted = {kind: getattr(bring, kind) for kind in Resource}
    can_get = min(knight.water + table.state.water_pool, cargo.water_capacity(table, knight))
    wanted[Resource.WATER] = min(bring.water, can_get) if table.state.water_pool else 0
    if all(2 * knight.supplies[kind] >= n for kind, n in wanted.items()):
        return ""
    if not (purse.wealth(table, knight) or wanted[Resource.WATER]):
        return ""
    reach = travel.way_to(means, knight.space or knight.bound_for)
    onward = travel.way_to(means, goal.place)
    cities = [one for one in table.box.towns if places.is_city(table, one)]
    return min(cities, key=lambda city: reach.from_(city) + onward.from_(city))
