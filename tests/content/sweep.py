"""Playing one card again and again, until every part of it has fired."""

import pickle
from collections import defaultdict
from itertools import chain
from random import Random

from tests.content.outfits import Fortune
from tests.content.past import Impossible
from tests.content.pilot import Pilot
from tests.content.staging import Stage
from tests.content.trails import Step, Trail, originals, single_out_words, trails
from wk.model import effects, plots
from wk.model.adventures import PlotAction, Task
from wk.model.box import KINDS
from wk.model.cards import Card

PATIENCE = 400
"""Attempts at a part before it is called dead."""
DESTITUTE_ATTEMPTS = 2
"""The destitute can't do everything, so they aren't kept at any one part."""
MEETINGS = {
    "sea": ["card"],
    "wasteland": ["card"],
    "encounter": ["encounter"],
    "threat": ["threat"],
    "dehydration": ["severe"],
    "ship": ["sailed"],
    "destination-card": ["glance", "claimed"],
}
"""The events which show that a card of each kind was met."""
SIGHTINGS = {*chain(*MEETINGS.values())}
SCENES = effects.Tell | effects.Choose | effects.SkillTest | effects.Fight | PlotAction
"""The parts that ask something of a knight, and so must each be met by a destitute one."""
EARNED = {
    **{clause: clause for clause in ("deed", "special", "marker", "figure", "task", "completed")},
    "finale": "finale",
    "count": "track",
    "blocked_by": "marker",
    "near": "figure",
    "figure_at": "figure",
}


def traceable(box):
    """A copy of a box, in which each effect is an object of its own."""
    twin = pickle.loads(pickle.dumps(box))
    single_out_words(twin)
    return twin


def cards_of(box):
    """Stories are played with the cards that lead to them, and destinations with their cards."""
    kinds = [kind for kind in KINDS if kind != "destination"]
    records = [(kind, record) for kind in kinds for record in box.shelf(kind).values()]
    records += [("ship", box.numbers.cutter), ("ship", box.numbers.passage)]
    return {f"{kind}:{one.id}": (kind, one) for kind, one in records if isinstance(one, Card)}


def belongings(box, adventure):
    """The cards that name the adventure as theirs, and the tasks that it or they deal."""
    found = [one for one in cards_of(box).values() if one[1].adventure == adventure.id]
    found = [one for one in found if not one[1].campaign]
    waiting = [("adventure", adventure), *found]
    while waiting:
        for task in (trail.part for trail in trails(box, *waiting.pop())):
            if isinstance(task, Task) and not any(task is card for _, card in found):
                found.append(("task", task))
                waiting.append(("task", task))
    return found


def sweeps_of(box):
    """By name, the cards that between them bring every card in the box into a sweep."""
    theirs = {id(card) for one in box.adventures.values() for _, card in belongings(box, one)}
    cards = cards_of(box).items()
    return {name: one for name, one in cards if id(one[1]) not in theirs and not one[1].campaign}


class Sweep:
    """Of one card, or of an adventure together with its own cards."""

    def __init__(self, box, kind, card, tracer, patience=PATIENCE):
        self.box, self.tracer, self.patience = box, tracer, patience
        self.adventure = card.id if kind == "adventure" else None
        self.cards = self._cards(kind, card)
        self.trails = {id(one[1]): self._trails(*one) for one in self.cards}
        self.ways, self.makers = defaultdict(list), defaultdict(list)
        for trail in chain(*self.trails.values()):
            self.ways[id(trail.part)].append(trail)
            if kind in ("adventure", "campaign") and (fact := _made_by(box, trail.part)):
                self.makers[fact].append(id(trail.part))
        self.fired, self.met, self.audited = set(), set(), set()

    def _cards(self, kind, card):
        return [(kind, card), *(belongings(self.box, card) if self.adventure else ())]

    def _trails(self, kind, card):
        return trails(self.box, kind, card)

    def _stage(self, trail, fortune, lots):
        return Stage(self.box, trail, fortune, lots, self.adventure)

    def _look_back(self, trail, game):
        """Mark any part that shows only in how the game turned out."""

    def dead_parts(self):
        """Play in each fortune, and describe whatever never happened."""
        # The way to an inner part passes the outer ones.
        parts = list(reversed(self.ways.values()))
        scenes = [ways for ways in parts if isinstance(ways[0].part, SCENES)]

        self.tracer.originals = originals(self.box)
        self.fired = self.tracer.fired = set()
        self._try(parts, Fortune.SUPPLIED, self.patience)
        unmet = self._meet(Fortune.SUPPLIED)

        self.tracer.fired, self.met, self.audited = set(), set(), set()
        self._try(parts, Fortune.DESTITUTE, DESTITUTE_ATTEMPTS)
        unmet += self._meet(Fortune.DESTITUTE)
        live = [ways for ways in scenes if id(ways[0].part) in self.fired]
        unseen = self._try(live, Fortune.FRUGAL, self.patience)
        unmet += [f"{ways[0]}: not met destitute" for ways in reversed(unseen)]

        fired = self.fired | self.tracer.fired
        return unmet + [str(ways[0]) for part, ways in self.ways.items() if part not in fired]

    def _try(self, parts, fortune, attempts):
        """Go round the parts, as one may open the way to another. Returns those that are left."""
        for attempt in range(attempts):
            for ways in parts:
                if not self.tracer.has_seen(ways[0].part):
                    self._play(ways[attempt % len(ways)], fortune, attempt)
            parts = [ways for ways in parts if not self.tracer.has_seen(ways[0].part)]
        return parts

    def _meet(self, fortune):
        unmet = []
        for kind, card in self.cards:
            ways = [*self.trails[id(card)], Trail(kind, (Step(card, "id", 0),), card)]
            for attempt in range(self.patience):
                if self._was_met(kind, card):
                    break
                self._play(ways[attempt % len(ways)], fortune, attempt)
            if not self._was_met(kind, card):
                unmet.append(f"{kind} {card.id}: not met {fortune}")
        return unmet

    def _play(self, trail, fortune, attempt):
        name = f"{trail}, {fortune}, attempt {attempt + 1}"
        lots = Random(name)
        try:
            with self.tracer.looking_away():
                stage = self._stage(trail, fortune, lots)
                if not all(map(self._is_earned, stage.plan.wishes)):
                    return
                plan = stage.lay_out()
            game = Pilot(self.box, plan, self.tracer, lots, self.audited).play()
        except Impossible:
            return
        except Exception as error:
            error.add_note(f"while playing {name}")
            raise
        self.met.add(id(trail.card))
        self._look_back(trail, game)
        for event in game.journal:
            if event.kind in SIGHTINGS:
                self.met.update(
                    (event.kind, one) for one in event.data.values() if isinstance(one, str)
                )

    def _is_earned(self, wish):
        """A deed, piece or task of the adventure is given only once play has brought it about."""
        if not wish.granted or wish.clause not in EARNED:
            return True
        name = wish.value[0] if isinstance(wish.value, tuple) else wish.value
        makers = self.makers.get((EARNED[wish.clause], name))
        return not makers or not self.fired.isdisjoint(makers)

    def _was_met(self, kind, card):
        """A card that the knight holds is met from the start."""
        if kind == "exploration":
            return any(self.tracer.has_seen(trail.part) for trail in self.trails[id(card)])
        if kind in MEETINGS:
            return any((event, card.id) in self.met for event in MEETINGS[kind])
        return id(card) in self.met


def _made_by(box, part):
    match part:
        case effects.Remember(remember=deed):
            return "deed", deed
        case effects.Advance(advance=track) if part.by > 0 and not box.tracks[track].start:
            return "track", track
        case effects.TakeSpecial(take_special=card):
            return "special", card
        case effects.PlaceMarker(place_marker=marker) | plots.BlockRoute(block_route=marker):
            return "marker", marker
        case plots.PutFigure(put_figure=figure):
            return "figure", figure
        case plots.Complete(complete=task):
            return "completed", task
        case plots.Enter(enter=finale):
            return "finale", finale
        case Task():
            return "task", part.id
    return None
