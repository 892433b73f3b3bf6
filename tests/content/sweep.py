"""Playing one card again and again, until every part of it has fired."""

import pickle
from collections import defaultdict
from dataclasses import is_dataclass
from functools import partial
from random import Random

from tests.content.pilot import Pilot
from tests.content.staging import Fortune, Impossible, Stage
from tests.content.trails import Step, Trail, single_out_words, trails
from wk.model.box import KINDS
from wk.model.cards import Card
from wk.model.walk import walk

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


def traceable(box):
    """A copy of a box, in which each effect is an object of its own."""
    twin = pickle.loads(pickle.dumps(box))
    single_out_words([record for record in walk(twin, object) if is_dataclass(record)])
    return twin


def cards_of(box):
    """Stories are played with the cards that lead to them, and destinations with their cards."""
    kinds = [kind for kind in KINDS if kind != "destination"]
    records = [(kind, record) for kind in kinds for record in box.shelf(kind).values()]
    records += [("ship", box.numbers.cutter), ("ship", box.numbers.passage)]
    return {f"{kind}:{one.id}": (kind, one) for kind, one in records if isinstance(one, Card)}


class Sweep:
    def __init__(self, box, kind, card, tracer, patience=PATIENCE):
        self.box, self.kind, self.card = box, kind, card
        self.tracer, self.patience = tracer, patience
        self.trails = trails(box, kind, card)
        self.met, self.audited = False, set()

    def dead_parts(self):
        """Play the card in each fortune, and describe whatever never happened."""
        ways = defaultdict(list)
        for trail in self.trails:
            ways[id(trail.part)].append(trail)
        whole = Trail(self.kind, (Step(self.card, "id", 0),), self.card)
        unmet, fired = [], set()
        for fortune in Fortune:
            self.tracer.fired, self.audited, self.met = set(), set(), False
            attempts = self.patience if fortune is Fortune.SUPPLIED else DESTITUTE_ATTEMPTS
            for to_it in reversed(ways.values()):  # the way to an inner part passes the outer ones
                self._try(to_it, fortune, attempts, partial(self.tracer.has_seen, to_it[0].part))
            self._try(self.trails or [whole], fortune, self.patience, lambda: self.met)
            if not self.met:
                unmet.append(f"{self.kind} {self.card.id}: not met {fortune}")
            fired |= self.tracer.fired
        return unmet + [str(to_it[0]) for part, to_it in ways.items() if part not in fired]

    def _try(self, ways, fortune, attempts, is_done):
        for attempt in range(attempts):
            if is_done():
                return
            trail = ways[attempt % len(ways)]
            name = f"{trail}, {fortune}, attempt {attempt + 1}"
            lots = Random(name)
            try:
                plan = Stage(self.box, trail, fortune, lots).lay_out()
                game = Pilot(self.box, plan, self.tracer, lots, self.audited).play()
            except Impossible:
                continue
            except Exception as error:
                error.add_note(f"while playing {name}")
                raise
            self.met = self.met or self._was_met(game)

    def _was_met(self, game):
        """A card that the knight holds is met from the start."""
        if self.kind == "exploration":
            return any(self.tracer.has_seen(trail.part) for trail in self.trails)
        return self.kind not in MEETINGS or any(
            event.kind in MEETINGS[self.kind] and self.card.id in event.data.values()
            for event in game.journal
        )
