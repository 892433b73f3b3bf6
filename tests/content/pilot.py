"""Playing a staged position through `Game.choose`, steering chance down its trails."""

from wk.bots.audit import Auditor
from wk.game import Checkpoint, Game
from wk.model.effects import RollValue
from wk.model.terms import BOTCH, Pile, SeaResult
from wk.situations.arrange import arrange

MOST_DECISIONS = 150
BEST, WORST = max, min
LUCK = {"success": BEST, "defeated": BEST, "failure": WORST, "survives": WORST}
OFFERS_OF_CARDS = ("use", "claim", "plot")


class Pilot:
    def __init__(self, box, plan, tracer, lots, audited):
        """`audited` holds the decisions whose every option has been tried, and is added to."""
        self.box, self.plan, self.tracer, self.lots = box, plan, tracer, lots
        self.audited = audited
        self.draws, self.errands = dict(plan.draws), list(plan.errands)
        self.luck = {dice: lots.choice([BEST, WORST, None]) for dice in ("dice", "enemy-dice")}
        self.taken = set()
        self.game = None

    def play(self):
        """From the start of the knight's turn to the first pause with nothing left to do."""
        self.game = game = self._start()
        with self.tracer.looking_away():
            auditor = Auditor(game)
        for _ in range(MOST_DECISIONS):
            self._audit(auditor)
            if game.scene.fight:
                self.tracer.mark(game.scene.fight.enemy)
            if not (option := game.decision and self._answer(game.decision)):
                return game
            self.tracer.mark(option.subject)
            if game.decision.kind == "explore" and option.id != "next":
                self.tracer.mark(game.decision.about["section"])
            game.choose(option)
        raise AssertionError(f"still going after {MOST_DECISIONS} decisions")

    def _start(self):
        situation = self.plan.situation
        if self.plan.trails[0].steps[0].key == "opening":
            seats = len(situation.given.knights)
            return Game(situation.adventure, seats, quick=True, box=self.box, fate=self._fate)
        state = arrange(self.box, situation)
        return Game.resume(Checkpoint(state, 0, 0, []), box=self.box, fate=self._fate)

    def _audit(self, auditor):
        """Every position is counted, and every option of a decision that is new for this card."""
        likeness = _likeness(self.game)
        with self.tracer.looking_away():
            if likeness in self.audited:
                auditor._check_position(self.game)
            else:
                self.audited.add(likeness)
                auditor.check()

    def _is_on_trail(self, subject):
        """An ability is offered together with the card that has it."""
        subject = subject[-1] if type(subject) is tuple and subject else subject
        return any(trail.passes(subject) for trail in self.plan.trails)

    def _answer(self, decision):
        named = {option.id: option for option in decision.options}
        on_trail = [
            option
            for option in decision.options
            if self._is_on_trail(option.subject) and option.id not in self.taken
        ]
        if decision.kind == "turn":
            return self._next_errand(decision, named, on_trail)
        if wanted := on_trail[0] if on_trail else named.get(f"ship:{self.plan.ship}"):
            return wanted
        if self.lots.random() < 0.2 or decision.kind in ("choose", "city", "camp", "shift"):
            return self.lots.choice(decision.options)
        return decision.options[0]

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
        if chance.source == "sea-die":
            return self._sea_die(chance.outcomes)
        if chance.source in self.luck and (luck := self._luck(chance.source)):
            return luck(chance.outcomes, key=lambda face: -1 if face == BOTCH else int(face))
        return self.lots.choice(chance.outcomes)

    def _keys(self, record):
        return [key for trail in self.plan.trails if (key := trail.key_of(record))]

    def _luck(self, dice):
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


def _likeness(game):
    """Pauses differ by what cards offer in them, and not by the hexes in reach."""
    if game.decision is None:
        return None
    if game.decision.kind == "turn":
        return tuple(one.id for one in game.decision.options if one.verb in OFFERS_OF_CARDS)
    return game.decision.kind, game.scene.card, *game.decision.ids
