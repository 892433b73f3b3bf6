"""Laying out a position from which one card can be met, and a trail on it followed."""

from dataclasses import dataclass, field, replace

from tests.content import boards, outfits
from tests.content.hosts import HOSTS, can_be_done_first, host_for
from tests.content.outfits import Fortune
from tests.content.past import Impossible, Past, fitting, opened
from tests.content.wishes import Wish, wishes_on
from wk.model.adventures import PlotAction, Task
from wk.model.cards import TokenSet
from wk.model.conditions import Occasion
from wk.model.effects import Trigger
from wk.model.finales import Blow
from wk.model.keywords import Moment
from wk.model.state import CUTTER, PASSAGE, Knight, Phase, Setup, Ship, State
from wk.model.stories import DestinationChoice
from wk.model.terms import Action, Difficulty, Hazard, Pile, Terrain
from wk.rules.challenge.challenges import pile_for
from wk.rules.core.conditions import CLAUSES
from wk.rules.core.table import Table
from wk.rules.land import places
from wk.rules.play import settings
from wk.situations.arrange import arrange
from wk.situations.position import Arrangement, Expectation, KnightPosition, Situation

ACTIONS = (Action.MOVE, Action.VOYAGE, Action.EXPLORE, Action.CAMP, Action.CITY)
PLOTS = ("adventure", "task", "finale", "campaign", "chapter")
SET_UP = ("options", "setup", "opening")
PHASES = {Moment.ROUND_START: Phase.ROUND_START, Moment.ROUND_END: Phase.ROUND_END}
HOARDERS = 2
AT_SEA = ""
DIFFICULTIES = {TokenSet.EASY: Difficulty.EASY, TokenSet.HARD: Difficulty.HARD}


@dataclass
class Plan:
    situation: Situation
    trails: list
    """The trail to follow, and that of the card which sets it off."""
    wishes: list
    state: State | None = None
    """None if the trail is part of setting up."""
    errands: list = field(default_factory=list)
    """The options to take at the knight's pauses."""
    ship: str = ""
    draws: dict = field(default_factory=dict)
    """The first outcome for each source of chance."""


class Stage:
    """One attempt. Whatever the trail leaves open is drawn by lot."""

    def __init__(self, box, trail, fortune, lots, adventure=None):
        """With an `adventure`, the table is as that one's set-up leaves it."""
        self.box, self.trail, self.fortune, self.lots = box, trail, fortune, lots
        self.adventure, self.seats = adventure, 1
        self.table = Table(box, State(Setup()))
        self.hero = KnightPosition()
        self.given = Arrangement(quay=(self.pick(self.in_play(box.ships)),), revealed={})
        situation = Situation("", self.given, Expectation())
        situation.adventure = adventure or situation.adventure
        self.plan = Plan(situation, [trail], wishes_on(trail, lots))
        self.moments = [one.on for one in trail.records if isinstance(one, Trigger)]
        self.moments += [Moment.ROUND_END for one in trail.records if isinstance(one, Blow)]

    def lay_out(self):
        plan = self.plan
        self._find_a_host()
        for trail in plan.trails:
            self._bring_on(trail)
        self.finale = boards.finale_wished(self)
        self._agree_terms()
        if self.trail.kind == "adventure" and self.trail.steps[0].key in SET_UP:
            self.given.knights = (self.hero,) * self.seats
            return plan
        action = self._action()
        if action is Action.VOYAGE:
            self._plan_a_voyage()
        else:
            self._plan_on_land(action)
        outfits.fit_out(self)
        self._record_the_past()
        if self.finale:
            boards.lay_out(self, self.finale, plan.state)
        if self.wished("helper"):
            self._change_places()
        if phase := next(filter(None, map(PHASES.get, self.moments)), None):
            if action:
                plan.errands.append("end-turn")
            else:
                self._skip_to(phase)
        return plan

    def in_play(self, shelf):
        """An adventure's own ships and gear are there only if they are wished for."""
        return [name for name, card in shelf.items() if not (card.adventure or card.campaign)]

    def wished(self, clause, granted=True):
        wishes = self.plan.wishes
        return [one.value for one in wishes if (one.clause, one.granted) == (clause, granted)]

    def pick(self, candidates):
        if not (candidates := list(candidates)):
            raise Impossible
        return self.lots.choice(candidates)

    def suits(self, clauses, vehicle="", ship=None, but=()):
        """Whether the engine would find these clauses as they are wished."""
        knight = Knight(0, "", vehicle, AT_SEA, ship=ship)
        return all(
            CLAUSES[clause](self.table, knight, (value,)) == granted
            for clause, value, granted, _ in self.plan.wishes
            if clause in clauses and value not in but
        )

    def _agree_terms(self):
        """How many knights play, at what difficulty, and with which options."""
        situation = self.plan.situation
        if self.wished("rivals") and not self.adventure:
            situation.adventure = self.pick(
                a for a, it in self.box.adventures.items() if it.competitive
            )
        adventure = self.box.adventures[situation.adventure]
        wanted, refused = self.wished("option"), self.wished("option", granted=False)
        options = {
            option.id: [
                one
                for one in option.values
                if (name := f"{option.id}:{one.id}") not in refused
                and self._suits_the_rivalry(option, one)
                and all(each == name for each in wanted if each.startswith(f"{option.id}:"))
            ]
            for option in settings.options_of(self.box, adventure)
        }
        seats = [
            n
            for n in range(adventure.fewest_knights, adventure.most_knights + 1)
            if all((n >= one.value) == one.granted for one in self._wishes("knights"))
            and all(any(settings.suits(one, n) for one in values) for values in options.values())
        ]
        if self.fortune is Fortune.DESTITUTE and 1 + HOARDERS in seats:
            seats = [1 + HOARDERS]
        self.seats = self.pick(seats[:2])
        situation.options = {
            option: self.pick(one.id for one in values if settings.suits(one, self.seats))
            for option, values in options.items()
        }
        if wishes := self._wishes("difficulty"):
            situation.difficulty = self.pick(
                level
                for level in Difficulty
                if all((level == w.value) == w.granted for w in wishes)
            )

    def _suits_the_rivalry(self, option, value):
        is_a_mode = any(one.competitive for one in option.values)
        return not is_a_mode or all(value.competitive == w.granted for w in self._wishes("rivals"))

    def _change_places(self):
        """The card's holder waits where the first knight's drive will end, to help there."""
        knights = self.plan.state.knights
        helper, driver = knights[:2]
        helper.seat, driver.seat, helper.space, driver.space = 1, 0, self.place, helper.space
        knights[:2] = driver, helper

    def _wishes(self, clause):
        return [wish for wish in self.plan.wishes if wish.clause == clause]

    def _find_a_host(self):
        kind = self.trail.kind
        is_an_ability = any(step.key == "abilities" for step in self.trail.steps[:2])
        if kind in HOSTS or (kind in PLOTS and (not is_an_ability or self._is_routine())):
            return
        if host := host_for(self.box, self.trail, self.plan.wishes, self.lots):
            self.plan.trails.append(host)
            self.plan.wishes += wishes_on(host, self.lots)

    def _is_routine(self):
        """Whether the trail starts at a moment that comes round whatever the knight does."""
        root = next((one for one in self.trail.records[1:3] if isinstance(one, Trigger)), None)
        return getattr(root, "on", None) in (*PHASES, Moment.TURN_START)

    def _bring_on(self, trail):
        """Stack the decks for a card, and wish for the place where it is drawn."""
        plan, card = self.plan, trail.card
        for task in trail.records[1:]:
            if isinstance(task, Task) and trail.key_of(task) != "reward":
                plan.draws["task"] = task.id
        match trail.kind:
            case "sea":
                plan.draws[Pile.SEA] = card.id
                plan.wishes.append(Wish("during", Occasion.VOYAGE))
            case "wasteland":
                plan.draws[card.deck] = card.id
                elsewhere = [t for t in Terrain if t is Terrain.CITY or pile_for(t) != card.deck]
                plan.wishes += [Wish("terrain", one, granted=False) for one in elsewhere]
                plan.wishes.append(Wish("during", Occasion.MOVE))
            case "encounter" if card.quest:
                opens = self.box.adventures[plan.situation.adventure].quests_from
                plan.wishes += [Wish("sheet", card.quest), Wish("round", opens)]
                plan.wishes += [Wish("at", "land"), Wish("side-trip", card)]
            case "encounter" if card.rumour or card.landmark:
                plan.wishes += [Wish("space", card.landmark)] if card.landmark else []
                plan.wishes += [Wish("at", "land"), Wish("side-trip", card)]
            case "encounter" if card.city:
                plan.wishes += [Wish("space", card.city), Wish("during", Occasion.CITY)]
                plan.wishes.append(Wish("side-trip", card))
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
                plan.wishes += [
                    Wish("marker", card.id),
                    Wish("at", "land" if self.adventure else "australia"),
                ]
            case "adventure" if trail.steps[0].key == "encounters":
                wanted = list(card.encounters)[trail.steps[0].place]
                self._bring_on_a_letter(trail, lambda letter: letter == wanted)
            case "adventure" if trail.steps[0].key == "on_encounter":
                self._bring_on_a_letter(trail, lambda letter: letter)
            case "general-upgrade":
                plan.draws[Pile.UPGRADE] = card.card
            case "gear" | "injury" if Moment.GAINED in self.moments:
                plan.draws[getattr(card, "pile", Pile.INJURY)] = card.id

    def _bring_on_a_letter(self, trail, fits):
        kind = "sea" if self._fitting([AT_SEA]) and self.lots.random() < 0.7 else "wasteland"
        cards = [one for one in self.box.shelf(kind).values() if fits(one.encounter)]
        card = self.pick(one for one in cards if one.adventure in (None, self.adventure))
        first = trail.steps[0]._replace(record=card)
        self._bring_on(trail._replace(kind=kind, steps=(first,)))

    def _fitting(self, spaces):
        return fitting(self.table, self.plan.wishes, spaces)

    def _action(self):
        """None for whatever is done in a pause."""
        wanted = {Action(one) for one in self.wished("during") if one in ACTIONS}
        if any(map(self.wished, ("ship", "aboard", "hindrances"))) or "sea" in self.wished("at"):
            wanted.add(Action.VOYAGE)
        if len(wanted) > 1 or (Action.VOYAGE in wanted and "ram" in self.wished("tactic")):
            raise Impossible
        records = [record for trail in self.plan.trails for record in trail.records]
        in_a_pause = any(isinstance(one, DestinationChoice | PlotAction) for one in records)
        in_a_pause = in_a_pause or self.finale or self.wished("side-trip")
        if not wanted and (in_a_pause or (self._is_routine() and len(self.plan.trails) == 1)):
            return None
        return self.pick(wanted or ACTIONS)

    def _plan_on_land(self, action):
        hexes = self.box.land.hexes
        spaces = [
            space
            for space in self._fitting([*hexes, *self.box.destinations])
            if (action is not Action.MOVE or space in hexes)
            and (action is not Action.CITY or places.is_city(self.table, space))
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
        hindrances = max(self.wished("hindrances"), default=0)
        ports = self._fitting([AT_SEA, *self.box.towns])
        route, self.hero.space = self.pick(
            (route, home)
            for route in self.box.routes.values()
            if route.count(Hazard.HINDRANCE) + route.count(Hazard.SEA_DIE) >= hindrances
            if all(route.count(Hazard.HINDRANCE) < n for n in self.wished("hindrances", False))
            for home in route.ends
            if AT_SEA in ports or route.far_end(home) in ports
            if plan.ship != PASSAGE or home in self.box.destinations
        )
        self.place = route.far_end(self.hero.space)
        plan.errands.append(f"voyage:{self.place}")
        if self.lots.random() < 0.3:
            self.given.sea_hazards = {route.id: (Hazard.WATER,)}
        plan.ship = plan.ship or self.pick(
            ship
            for ship in self.wished("aboard") or self.in_play(self.box.ships)
            if self.suits(["ship"], ship=Ship(ship), but=["breached"])
        )
        if plan.ship == PASSAGE:
            self.given.cutters = 0
            self.given.quay = ()
        elif plan.ship not in (CUTTER, *self.given.quay):
            self.given.quay += (plan.ship,)

    def _record_the_past(self):
        box, plan = self.box, self.plan
        deeds = [box.deeds[deed] for deed in self.wished("deed")]
        if not all(can_be_done_first(box, deed, plan.trails[-1]) for deed in deeds):
            raise Impossible
        trips = self.wished("side-trip")
        self.given.rumours = {one.id: self.place for one in trips if one.rumour}
        plan.situation.side_trips = [one.id for one in box.encounters.values() if one.rumour]
        plan.situation.side_trips += [one.id for one in trips]
        plan.state = arrange(box, plan.situation)
        past = Past(Table(box, plan.state), self.lots)
        if self.adventure:
            past.begin_as(opened(box, replace(plan.state.setup, seed=self.lots.randrange(3))))
        past.grant(plan.state.knights[0].as_if_at(self.place), plan.wishes)
        self.given.round = plan.state.round

    def _skip_to(self, phase):
        state = self.plan.state
        state.phase = phase
        if phase is Phase.ROUND_START:
            state.round -= 1
            state.time_left += bool(state.round)
