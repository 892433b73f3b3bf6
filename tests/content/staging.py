"""Laying out a position from which one card can be met, and a trail on it followed."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache

from tests.content import outfits
from tests.content.trails import trails
from tests.content.wishes import Wish, provocations, wishes_on
from wk.model.adventures import PlotAction
from wk.model.cards import TokenSet
from wk.model.conditions import Occasion
from wk.model.effects import Remember, Trigger
from wk.model.keywords import Moment
from wk.model.state import CUTTER, PASSAGE, Knight, Setup, Ship, State
from wk.model.stories import DestinationChoice, Scope
from wk.model.terms import Action, Difficulty, Hazard, Pile, Terrain
from wk.rules import places
from wk.rules.challenges import pile_for
from wk.rules.conditions import CLAUSES
from wk.rules.table import Table
from wk.situations.position import Expectation, KnightPosition, Position, Situation

HOSTS = ("sea", "wasteland", "encounter", "destination-card")
ACTIONS = (Action.MOVE, Action.VOYAGE, Action.EXPLORE, Action.CAMP, Action.CITY)
PLACE = ("at", "terrain", "space")
AT_SEA = ""
DIFFICULTIES = {TokenSet.EASY: Difficulty.EASY, TokenSet.HARD: Difficulty.HARD}


class Fortune(StrEnum):
    SUPPLIED = "well supplied"
    DESTITUTE = "destitute"


class Impossible(Exception):
    """The wishes that were drawn contradict each other, or the card."""


@dataclass
class Plan:
    situation: Situation
    trails: list
    """The trail to follow, and that of the card which sets it off."""
    wishes: list
    errands: list = field(default_factory=list)
    """The options to take at the knight's pauses."""
    ship: str = ""
    draws: dict = field(default_factory=dict)
    """The first outcome for each source of chance."""


@cache
def host_trails(box):
    cards = [(kind, card) for kind in HOSTS for card in box.shelf(kind).values()]
    return [trail for kind, card in cards for trail in trails(box, kind, card)]


class Stage:
    """One attempt. Whatever the trail leaves open is drawn by lot."""

    def __init__(self, box, trail, fortune, lots):
        self.box, self.trail, self.lots = box, trail, lots
        self.destitute = fortune is Fortune.DESTITUTE
        self.table = Table(box, State(Setup()))
        self.hero = KnightPosition()
        self.given = Position(quay=(self.pick(box.ships),), markers={}, revealed={})
        situation = Situation(str(trail), self.given, Expectation())
        self.plan = Plan(situation, [trail], list(wishes_on(trail, lots)))
        self.moments = [one.on for one in trail.records if isinstance(one, Trigger)]

    def lay_out(self):
        self._find_a_host()
        for trail in self.plan.trails:
            self._bring_on(trail)
        action = self._action()
        if action is Action.VOYAGE:
            self._plan_a_voyage()
        else:
            self._plan_on_land(action)
        outfits.fit_out(self)
        self._record_the_past()
        if {Moment.ROUND_START, Moment.ROUND_END} & {*self.moments}:
            self.plan.errands.append("end-turn")
        return self.plan

    def wished(self, clause, granted=True):
        wishes = self.plan.wishes
        return [one.value for one in wishes if (one.clause, one.granted) == (clause, granted)]

    def pick(self, candidates):
        if not (candidates := list(candidates)):
            raise Impossible
        return self.lots.choice(candidates)

    def suits(self, clauses, vehicle="", space=AT_SEA, ship=None, but=()):
        """Whether the engine would find these clauses as they are wished."""
        knight = Knight(0, "", vehicle, space, ship=ship)
        return all(
            CLAUSES[clause](self.table, knight, (value,)) == granted
            for clause, value, granted in self.plan.wishes
            if clause in clauses and value not in but
        )

    def _find_a_host(self):
        if self.trail.kind in (*HOSTS, "adventure"):
            return
        if tests := list(provocations(self.trail, self.plan.wishes)):
            hosts = _sample(host_trails(self.box), self.lots)
            if host := next((one for one in hosts if all(test(one) for test in tests)), None):
                self.plan.trails.append(host)
                self.plan.wishes += wishes_on(host, self.lots)

    def _bring_on(self, trail):
        """Stack the decks for a card, and wish for the place where it is drawn."""
        plan, card = self.plan, trail.card
        match trail.kind:
            case "sea":
                plan.draws[Pile.SEA] = card.id
                plan.wishes.append(Wish("during", Occasion.VOYAGE))
            case "wasteland":
                plan.draws[card.deck] = card.id
                elsewhere = [t for t in Terrain if t is Terrain.CITY or pile_for(t) != card.deck]
                plan.wishes += [Wish("terrain", one, granted=False) for one in elsewhere]
                plan.wishes.append(Wish("during", Occasion.MOVE))
            case "encounter":
                plan.draws["encounter"] = card.id
                self._bring_on_a_letter(trail, lambda letter: letter)
            case "exploration":
                plan.draws[Pile.EXPLORATION] = card.id
                plan.wishes.append(Wish("during", Occasion.EXPLORE))
            case "destination-card" if trail.steps[0].key == "glance":
                plan.draws["destination"] = card.id
                plan.wishes += [Wish("space", card.destination), Wish("during", Occasion.VOYAGE)]
            case "destination-card":
                self.given.revealed[card.destination] = card.id
                self.table.state.revealed = self.given.revealed
                plan.wishes.append(Wish("space", card.destination))
            case "threat":
                plan.draws[Pile.THREAT] = card.id
                plan.situation.difficulty = DIFFICULTIES.get(card.set, Difficulty.NORMAL)
            case "ship":
                plan.ship = card.id
                plan.wishes.append(Wish("during", Occasion.VOYAGE))
            case "marker":
                plan.wishes += [Wish("marker", card.id), Wish("at", "australia")]
            case "adventure":
                plan.situation.adventure = card.id
                if trail.steps[0].key == "encounters":
                    wanted = list(card.encounters)[trail.steps[0].place]
                    self._bring_on_a_letter(trail, lambda letter: letter == wanted)
            case "general-upgrade":
                plan.draws[Pile.UPGRADE] = card.card
            case "gear" | "injury" if Moment.GAINED in self.moments:
                plan.draws[getattr(card, "pile", Pile.INJURY)] = card.id

    def _bring_on_a_letter(self, trail, fits):
        kind = "sea" if self.suits(PLACE) and self.lots.random() < 0.9 else "wasteland"
        card = self.pick(one for one in self.box.shelf(kind).values() if fits(one.encounter))
        first = trail.steps[0]._replace(record=card)
        self._bring_on(trail._replace(kind=kind, steps=(first,)))

    def _action(self):
        """None for whatever is done in a pause."""
        wanted = {Action(one) for one in self.wished("during") if one in ACTIONS}
        if self.wished("ship") or self.wished("hindrances") or "sea" in self.wished("at"):
            wanted.add(Action.VOYAGE)
        if len(wanted) > 1:
            raise Impossible
        records = [record for trail in self.plan.trails for record in trail.records]
        if not wanted and any(isinstance(one, DestinationChoice | PlotAction) for one in records):
            return None
        return self.pick(wanted or ACTIONS)

    def _plan_on_land(self, action):
        hexes = self.box.land.hexes
        new_port = any(self.box.markers[one].port for one in self.wished("marker"))
        spaces = [
            space
            for space in (hexes if action is Action.MOVE else [*hexes, *self.box.destinations])
            if self.suits(PLACE, space=space)
            and (action is not Action.CITY or places.is_city(self.table, space))
            and (not new_port or places.can_be_a_new_port(self.table, space))
        ]
        self.hero.space = self.place = self.pick(spaces)
        if action is Action.MOVE:
            self.hero.space = self.pick(hexes[self.place].neighbours)
            self.plan.errands.append(f"move:{self.place}")
        elif action:
            self.plan.errands.append(action.value)

    def _plan_a_voyage(self):
        """Wishes for a place that the sea doesn't meet are for the port of arrival."""
        plan = self.plan
        hindrances, at_sea = max(self.wished("hindrances"), default=0), self.suits(PLACE)
        route, self.hero.space = self.pick(
            (route, home)
            for route in self.box.routes.values()
            if route.count(Hazard.HINDRANCE) + route.count(Hazard.SEA_DIE) >= hindrances
            if all(route.count(Hazard.HINDRANCE) < n for n in self.wished("hindrances", False))
            for home in route.ends
            if at_sea or self.suits(PLACE, space=route.far_end(home))
            if plan.ship != PASSAGE or home in self.box.destinations
        )
        self.place = route.far_end(self.hero.space)
        plan.errands.append(f"voyage:{self.place}")
        if self.lots.random() < 0.3:
            self.given.sea_hazards = {route.id: (Hazard.WATER,)}
        plan.ship = plan.ship or self.pick(
            ship
            for ship in self.box.ships
            if self.suits(["ship"], ship=Ship(ship), but=["breached"])
        )
        if plan.ship == PASSAGE:
            self.given.cutters = 0
            self.given.quay = ()
        elif plan.ship not in (CUTTER, *self.given.quay):
            self.given.quay += (plan.ship,)

    def _record_the_past(self):
        box, hero, given = self.box, self.hero, self.given
        given.round = max(self.wished("round"), default=1)
        given.markers[self.place] = tuple(dict.fromkeys(self.wished("marker")))
        deeds = [box.deeds[deed] for deed in dict.fromkeys(self.wished("deed"))]
        if not all(_can_be_done_first(box, deed, self.plan.trails[-1]) for deed in deeds):
            raise Impossible
        hero.deeds = tuple(deed.id for deed in deeds if deed.scope is Scope.KNIGHT)
        given.deeds = tuple(
            f"{deed.id}@{self.place}" if deed.scope is Scope.PLACE else deed.id
            for deed in deeds
            if deed.scope is not Scope.KNIGHT
        )
        counts = {track: self.lots.randint(1, 2) for track in self.wished("holds")}
        for track in self.wished("reached"):
            counts[track] = box.tracks[track].goal_for(len(given.knights))
        hero.tracks = {track: n for track, n in counts.items() if box.tracks[track].held}
        given.tracks = {track: n for track, n in counts.items() if not box.tracks[track].held}


def _sample(population, lots):
    """In a random order, without shuffling the whole of it."""
    start = lots.randrange(len(population))
    stride = 7919  # a prime, so that every entry comes up
    return (population[(start + n * stride) % len(population)] for n in range(len(population)))


def _can_be_done_first(box, deed, trail):
    """A destination shows one card a game, and a knight claims one choice on it (P3, P6)."""

    def precedes(doing):
        if trail.kind != "destination-card" or doing.kind != "destination-card":
            return True
        if doing.card is not trail.card:
            elsewhere = doing.card.destination != trail.card.destination
            return elsewhere and deed.scope is not Scope.PLACE
        by_this_knight = doing.steps[0].key == "glance" or doing.steps[0] == trail.steps[0]
        return by_this_knight or deed.scope is not Scope.KNIGHT

    doings = [one for one in host_trails(box) if one.part == Remember(deed.id)]
    return not doings or any(map(precedes, doings))
