"""Playing a staged position through `Game.choose`, steering chance down its trails."""

from tests.content.past import Past
from wk.bots.audit import Auditor
from wk.game import Checkpoint, Game
from wk.model.adventures import PlotAction
from wk.model.effects import RollValue
from wk.model.options import CallOn, PickCard
from wk.model.terms import BOTCH, Pile, SeaResult
from wk.rules.core.table import Table

MOST_DECISIONS = 150
BEST, WORST = max, min
LUCK = {"success": BEST, "defeated": BEST, "failure": WORST, "survives": WORST, "stages": BEST}
OFFERS_OF_CARDS = ("use", "claim", "plot")


class Pilot:
    def __init__(self, box, plan, tracer, lots, audited):
        """`audited` holds the options that have been tried, and is added to."""
        self.box, self.plan, self.tracer, self.lots = box, plan, tracer, lots
        self.audited = audited
        self.draws, self.errands = dict(plan.draws), list(plan.errands)
        self.luck = {dice: lots.choice([BEST, WORST, None]) for dice in ("dice", "enemy-dice")}
        self.taken = set()
        self.game, self.first_pause = None, True

    def play(self):
        """From the start of the knight's turn to the first pause with nothing left to do."""
        self.game = game = self._start()
        with self.tracer.looking_away():
            auditor = Auditor(game)
        for _ in range(MOST_DECISIONS):
            if self._has_missed_its_action():
                self.game = game = self._with_the_deeds_again()
                with self.tracer.looking_away():
                    auditor = Auditor(game)
            self._audit(auditor)
            if game.scene.fight:
                self.tracer.mark(game.scene.fight.enemy)
            if not (option := game.decision and self._answer(game.decision)):
                opened = [one.data["card"] for one in game.journal if one.kind == "task-opened"]
                self.tracer.mark(*map(self.box.tasks.get, opened))
                return game
            self.tracer.mark(self._record(option))
            if game.decision.kind == "explore" and option.id != "next":
                self.tracer.mark(game.decision.section)
            game.choose(option)
        raise AssertionError(f"still going after {MOST_DECISIONS} decisions")

    def _record(self, option):
        """The piece of content that an option stands for, if any."""
        if isinstance(option, PickCard):
            return (self.box.upgrades if option.verb == "upgrade" else self.box.shelf(option.verb))[
                option.target
            ]
        fields = ("choice", "action", "route", "loot", "ability")
        record = next((getattr(option, name) for name in fields if hasattr(option, name)), None)
        return self.tracer.originals.get(id(record), record)

    def _start(self):
        situation, parts = self.plan.situation, {"box": self.box, "fate": self._fate}
        if self.plan.state:
            return self._resume(self.plan.state)
        terms = {"options": situation.options, "difficulty": situation.difficulty}
        return Game(situation.adventure, len(situation.given.knights), quick=True, **terms, **parts)

    def _has_missed_its_action(self):
        decision, records = self.game.decision, self.plan.trails[0].records
        action = next((one for one in records[1:3] if isinstance(one, PlotAction)), None)
        if not (self.first_pause and decision and decision.kind == "turn"):
            return False
        self.first_pause = False
        return isinstance(action, PlotAction) and f"plot:{action.id}" not in decision.ids

    def _with_the_deeds_again(self):
        state = self.game.state.copy()
        Past(Table(self.box, state), self.lots).recall(state.knights[0], self.plan.wishes)
        return self._resume(state)

    def _resume(self, state):
        return Game.resume(Checkpoint(state, 0, 0, []), box=self.box, fate=self._fate)

    def _audit(self, auditor):
        """Every position is counted, and every option is tried that is new for this card."""
        game = self.game
        with self.tracer.looking_away():
            auditor.check(every_option=False)
            for option in game.decision.options if game.decision else ():
                if (likeness := _likeness(game, option)) not in self.audited:
                    self.audited.add(likeness)
                    trial = game.fork()
                    assert trial.replayed, "the moves since the checkpoint don't replay"
                    trial.choose(option.id)
                    auditor._check_position(trial)

    def _is_on_trail(self, subject):
        """An ability is offered together with the card that has it."""
        subject = subject[-1] if type(subject) is tuple and subject else subject
        return any(trail.passes(subject) for trail in self.plan.trails)

    def _answer(self, decision):
        named = {option.id: option for option in decision.options}
        on_trail = [
            option
            for option in decision.options
            if self._is_on_trail(self._record(option)) and option.id not in self.taken
        ]
        if decision.kind == "turn":
            return self._next_errand(decision, named, on_trail)
        on_trail += [one for one in decision.options if isinstance(one, CallOn)]
        if wanted := on_trail[0] if on_trail else named.get(f"ship:{self.plan.ship}"):
            return wanted
        for tactic in self._wished("tactic"):
            if f"tactic:{tactic}" in named:
                return named[f"tactic:{tactic}"]
        if self.lots.random() < 0.2 or decision.kind in ("choose", "city", "camp", "shift"):
            return self.lots.choice(decision.options)
        return decision.options[0]

    def _wished(self, clause):
        return [one.value for one in self.plan.wishes if one.clause == clause and one.granted]

    def _next_errand(self, decision, named, on_trail):
        if decision.seat:
            first_round = self.game.state.round == self.plan.situation.given.round
            return named["end-turn"] if first_round and "end-turn" in self.plan.errands else None
        if on_trail:
            self.taken.add(on_trail[0].id)
            return on_trail[0]
        return named.get(self.errands.pop(0)) if self.errands else None

    def _fate(self, chance):
        if not self.tracer.watching:
            return None
        if self.draws.get(chance.source) in chance.outcomes:
            return self.draws.pop(chance.source)
        if chance.source == "intent":
            wished = [one for one in chance.outcomes if one in self._wished("intent")]
            return self.lots.choice(wished or chance.outcomes)
        if chance.source == "sea-die":
            return self._sea_die(chance.outcomes)
        if chance.source in self.luck and (luck := self._luck(chance.source)):
            return luck(chance.outcomes, key=lambda face: -1 if face == BOTCH else int(face))
        return self.lots.choice(chance.outcomes)

    def _keys(self, record):
        return [key for trail in self.plan.trails if (key := trail.key_of(record))]

    def _luck(self, dice):
        if dice == "dice" and self._wished("spare"):
            return BEST
        fight = self.game and self.game.scene.fight
        steered = [LUCK.get(key) for key in self._keys(fight.enemy if fight else self.tracer.test)]
        return (dice == "dice" and steered and steered[0]) or self.luck[dice]

    def _sea_die(self, faces):
        roll, self.tracer.effect = self.tracer.effect, None
        if isinstance(roll, RollValue):
            wanted = [str(one.up_to) for one in roll.roll if self._is_on_trail(one)]
            return self.lots.choice(wanted or faces)
        results = list(SeaResult)
        if Pile.THREAT in self.draws:
            results = [SeaResult.THREAT]
        elif any(wish.clause == "hindrances" and wish.granted for wish in self.plan.wishes):
            results = [SeaResult.HINDRANCE]
        sides = zip(faces, self.box.numbers.sea_die, strict=True)
        return self.lots.choice([face for face, result in sides if result in results])


def _likeness(game, option):
    """One hex in reach stands for them all. A story's options are new beside other options."""
    decision = game.decision
    if decision.kind == "choose":
        return id(option.choice), *decision.ids
    if decision.kind in ("turn", "shift"):
        return decision.kind, option.id if option.verb in OFFERS_OF_CARDS else option.verb
    return decision.kind, game.scene.card, option.id
