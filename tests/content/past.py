"""Giving a staged position the past that its wishes ask for: deeds, tracks, pieces and tasks."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from math import ceil

from tests.content.wishes import GOAL
from wk.game import Checkpoint, Game
from wk.model.effects import PlaceMarker
from wk.model.plots import MoveFigure, PutFigure
from wk.model.state import WATER_MARKERS, Knight, Ship, State
from wk.model.terms import Resource
from wk.model.walk import walk
from wk.rules.adventure import tracks
from wk.rules.core.conditions import CLAUSES, deed_record
from wk.rules.land import places
from wk.rules.sea import ships

SET_UP = ("figures", "tracks", "goals", "blocks", "tasks", "markers", "deeds", "time_left")
HIGHEST = 99


class Impossible(Exception):
    """The wishes that were drawn contradict each other, or the card."""


@cache
def opened(box, setup):
    """A real game's first pause."""
    state = State(replace(setup, quick=True))
    game = Game.resume(Checkpoint(state, 0, 0, []), box=box)
    while game.decision.kind != "turn":
        game.choose(game.decision.options[setup.seed % len(game.decision.options)])
    return game.state


@cache
def haunts(box):
    """For each figure that never moves and is put only on named spaces, those spaces."""
    found, roaming = defaultdict(set), set()
    for effect in walk(box, PutFigure | MoveFigure):
        if isinstance(effect, MoveFigure):
            roaming.add(effect.move_figure)
        elif effect.on and effect.on.space:
            found[effect.put_figure].update(effect.on.space)
        else:
            roaming.add(effect.put_figure)
    return {figure: spaces for figure, spaces in found.items() if figure not in roaming}


def _can_stand(table, figure, space):
    if figure in haunts(table.box):
        return space in haunts(table.box)[figure]
    return space in table.box.towns if table.box.figures[figure].sails else bool(space)


def _can_be_cut_off(table, space):
    """Markers close ports on the mainland alone."""
    routes = places.routes_from(table, space)
    return all(places.in_australia(table, route.far_end(space)) for route in routes)


def fitting(table, wishes, spaces):
    """Those of the spaces where the wishes could be granted."""
    scout = Knight(0, "", "", "")

    def fits(space, clause, value, granted):
        scout.space = space
        match clause:
            case "at" if value == "port" and not granted:
                return _can_be_cut_off(table, space)
            case "at" | "terrain" | "space":
                return CLAUSES[clause](table, scout, (value,)) == granted
            case "figure" | "near":
                return _can_stand(table, value, space) or not granted
            case "blocked_by":
                return bool(places.routes_from(table, space)) or not granted
            case "marker" if granted and table.box.markers[value].port:
                return places.can_be_a_new_port(table, space)
            case "count":
                return bool(space) or not (granted and table.box.tracks[value[0]].local)
        return bool(space) or not granted

    for clause, value, granted, _ in wishes:
        if clause in ("at", "terrain", "space", "figure", "near", "blocked_by", "count", "marker"):
            spaces = [space for space in spaces if fits(space, clause, value, granted)]
    return spaces


class Past:
    """Where two wishes clash the earlier wins, as play meets it first and may change the fact."""

    def __init__(self, table, lots):
        self.table, self.state, self.lots = table, table.state, lots
        self.counts, self.rivalries, self.gaps = defaultdict(list), [], []

    def begin_as(self, opening):
        opening = opening.copy()
        for name in SET_UP:
            setattr(self.state, name, getattr(opening, name))
        for knight, model in zip(self.state.knights, opening.knights, strict=True):
            knight.deeds, knight.tracks = model.deeds, model.tracks

    def grant(self, knight, wishes):
        self._grant(knight, wishes)
        for wanted in self.counts.values():
            self._count(wanted[::-1])
        for rivalry in self.rivalries:
            self._rank(*rivalry)
        for holder, wish in self.gaps:
            self._space_out(holder, *wish.value, wish.granted)
        self._set_the_clock(wishes)
        self._share_out_water()

    def recall(self, knight, wishes):
        """The deeds once more, for those that the start of a turn wipes."""
        self._grant(knight, [wish for wish in wishes if wish.clause == "deed"])

    def _grant(self, knight, wishes):
        state = self.state
        for wish in reversed(wishes):
            clause, value, granted, _ = wish
            match clause:
                case "deed":
                    _include(*deed_record(self.table, knight, value), granted)
                case "task":
                    _include(state.tasks, value, granted)
                case "completed":
                    _include(state.tasks_done, value, granted)
                    _include(state.tasks_closed, value, granted)
                    _include(state.tasks, value, value in state.tasks and not granted)
                case "marker":
                    self._mark(knight.space, value, granted)
                case "at" if value == "port" and not granted:
                    self._cut_off(knight.space)
                case "blocked_by":
                    self._block(knight.space, value, granted)
                case "figure" | "near" if granted:
                    state.figures[value] = knight.space
                case "figure" | "near" if CLAUSES[clause](self.table, knight, (value,)):
                    del state.figures[value]
                case "figure_at" if granted:
                    self._stand(knight, *value)
                case "figure_at":
                    state.figures.pop(value[0], None)
                case "afloat" if granted and value not in ships.named_ships_afloat(self.table):
                    state.harbour.quay[state.harbour.quay.index(None)] = Ship(value)
                case "count":
                    counts, key = tracks.record(self.table, knight, value[0])
                    self.counts[id(counts), key].append((knight, wish))
                case "leads" | "trails":
                    self.rivalries.append((knight, wish))
                case "close":
                    self.gaps.append((knight, wish))
                case "company" if not granted:
                    for other in state.knights[1:]:
                        other.space = "darwin" if knight.space == "perth" else "perth"
                case "company":
                    state.knights[1].space = knight.space
                case "others":
                    for other in state.knights[1:]:
                        other.space = self._space(value, other.space)
                        self._grant(other, value)

    def _space(self, wishes, present, figure=None):
        """The present space if it will do, most of the time."""
        if present and self.lots.random() < 0.8 and fitting(self.table, wishes, [present]):
            return present
        box = self.table.box
        spaces = fitting(self.table, wishes, [*box.land.hexes, *box.destinations])
        spaces = [one for one in spaces if not figure or _can_stand(self.table, figure, one)]
        if any(wish.clause == "occupied" and wish.granted for wish in wishes):
            spaces = [one.space for one in self.state.knights if one.space in spaces]
        if not spaces:
            raise Impossible
        return self.lots.choice(spaces)

    def _stand(self, knight, figure, wishes):
        space = self._space(wishes, self.state.figures.get(figure), figure)
        self.state.figures[figure] = space
        self._grant(knight.as_if_at(space), wishes)

    def _mark(self, space, marker, granted):
        markers = self.state.markers
        elsewhere = [one for one in markers if one != space and marker in markers[one]]
        if granted and len(elsewhere) >= self.table.box.markers[marker].copies:
            self._mark(elsewhere[0], marker, granted=False)
        _include(markers.setdefault(space, []), marker, granted)
        if not markers[space]:
            del markers[space]

    def _cut_off(self, space):
        box = self.table.box
        for route in places.routes_from(self.table, space):
            placed = {one.place_marker for one in walk(self.table.plots, PlaceMarker)}
            if not (closing := sorted(one for one in placed if box.markers[one].closes_port)):
                raise Impossible
            self._mark(route.far_end(space), closing[0], granted=True)

    def _block(self, space, marker, granted):
        routes = [route.id for route in places.routes_from(self.table, space)]
        for route in routes:
            if self.state.blocks.get(route) == marker:
                del self.state.blocks[route]
        if granted:
            self.state.blocks[self.lots.choice(routes)] = marker

    def _count(self, wanted):
        knight, name = wanted[0][0], wanted[0][1].value[0]
        most = self.table.box.tracks[name].most or HIGHEST
        low, high = 0, most
        for _, wish in wanted:
            least = wish.value[1]
            if isinstance(least, str):
                percent = 100 if least == GOAL else int(least.rstrip("%"))
                least = ceil(tracks.goal(self.table, name) * percent / 100)
            least -= wish.lead
            bounds = (max(low, least), high) if wish.granted else (low, min(high, least - 1))
            if bounds[0] <= bounds[1]:
                low, high = bounds
        now = tracks.count(self.table, knight, name)
        likely = [low, low, low + 1, low + 2, low - 1, *[now] * 4 * (low <= now <= high)]
        likely += [high] * (high < most)  # a step short of what is refused
        self._set(knight, name, max(0, min(high, self.lots.choice(likely))))

    def _set(self, knight, track, count):
        counts, key = tracks.record(self.table, knight, track)
        counts[key] = min(count, self.table.box.tracks[track].most or count)

    def _rank(self, knight, wish):
        """To neither lead nor trail is to tie."""
        track, step = wish.value, {"leads": -1, "trails": 1}[wish.clause] * wish.granted
        if CLAUSES[wish.clause](self.table, knight, (track,)) != wish.granted:
            own = max(tracks.count(self.table, knight, track), -step)
            self._set(knight, track, own)
            for other in self.state.knights:
                if other.seat != knight.seat:
                    self._set(other.as_if_at(knight.space), track, own + step)

    def _space_out(self, knight, track, gap, granted):
        if CLAUSES["close"](self.table, knight, {track: gap}) != granted:
            count = tracks.count(self.table, knight, track) + (0 if granted else gap + 1)
            for other in self.state.knights:
                if other.seat != knight.seat:
                    self._set(other.as_if_at(knight.space), track, count)

    def _set_the_clock(self, wishes):
        def wished(clause, granted):
            return [one.value for one in wishes if (one.clause, one.granted) == (clause, granted)]

        state, rounds = self.state, self.state.time_left
        ending = [rounds + 1 - left for left in wished("time_left", True)]
        state.round = max([1, *wished("round", True), *ending])
        state.time_left = rounds + 1 - state.round
        if state.time_left < 1:
            raise Impossible

    def _share_out_water(self):
        """What stands on a track comes from the pool, and then from the last knight back."""
        state, shelf = self.state, self.table.box.tracks
        stored = sum(n for name, n in state.tracks.items() if name in shelf and shelf[name].water)
        if stored > WATER_MARKERS:
            raise Impossible
        state.water_pool -= stored
        for knight in reversed(state.knights):
            taken = min(knight.water, max(0, -state.water_pool))
            knight.supplies[Resource.WATER] -= taken
            state.water_pool += taken


def _include(record, entry, wanted):
    if wanted and entry not in record:
        record.append(entry)
    elif entry in record and not wanted:
        record.remove(entry)
