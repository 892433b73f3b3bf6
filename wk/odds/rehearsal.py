"""Playing the real rules on a copy of the table, once for each way that their luck can fall."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from copy import copy
from fractions import Fraction
from math import prod
from typing import Any, NamedTuple, TypeVar

from wk.model import decisions
from wk.model.box import Box
from wk.model.decisions import Chance, Decision
from wk.model.display import Display
from wk.model.events import Event
from wk.model.options import Plain
from wk.model.scene import Scene
from wk.model.terms import Pile
from wk.odds.effort import Effort, Unreckonable
from wk.odds.snapshot import PIECES, Snapshot
from wk.rules.core.table import GameOver, Handful, Interrupted, Play, Table

T = TypeVar("T")
E = TypeVar("E", bound=Event)
Outcome = tuple[str, ...]
"""The faces of a handful of dice, or the one outcome of any other chance."""

PLAIN_ANSWERS = (Plain.DECLINE, Plain.ACCEPT, Plain.SUGGESTED, Plain.DONE)
"""What a knight who spends nothing extra answers."""
LEFT_OUT = (Pile.INJURY, Pile.DEHYDRATION, "reveal")
"""Chances that the odds don't count. Each gives its first outcome."""
STEPS_PER_COPY = 40
"""The effort of copying a table, marking it or going back to a mark."""
STEPS_PER_EFFECT = 5


class Luck(Unreckonable):
    """A rule has asked for a throw or a draw that the rehearsal has no outcome for."""

    def __init__(self, handful: Handful) -> None:
        self.handful = handful


class Mark(NamedTuple):
    """A moment of a rehearsal that it can go back to."""

    near: Snapshot
    far: Snapshot
    """All but the scene, the knight and the bosses. It seldom changes, so marks share it."""
    scene: Scene
    cut_short: bool
    journal: list[Event]


def _no_luck(handful: Handful) -> Outcome:
    raise Luck(handful)


class Rehearsal(Table):
    """A copy of a table, with one knight at it. Nothing done here touches the original."""

    offers_remedies = False

    def __init__(self, original: Table, seat: int, effort: Effort, box: Box | None = None) -> None:
        effort.spend(STEPS_PER_COPY)
        super().__init__(box or original.box, original.state.copy())
        self.effort, self.knight = effort, self.state.knights[seat]
        self.cut_short = False
        """The knight is Lost or eliminated, or the game is over."""
        self._luck: Callable[[Handful], Outcome] = _no_luck
        theirs = *original.state.knights[seat].gear, *original.state.bosses
        self._twins = dict(
            zip(map(id, theirs), (*self.knight.gear, *self.state.bosses), strict=True)
        )
        self.scene = self.own(original.scene)
        self._far: Snapshot | None = None

    def own(self, thing: Any) -> Any:
        """This table's copy of something in the original's scene."""
        kind = type(thing)
        if kind in (list, tuple):
            return kind(map(self.own, thing))
        if kind in PIECES and id(thing) not in self._twins:
            twin = object.__new__(kind)
            vars(twin).update({name: self.own(part) for name, part in vars(thing).items()})
            return twin
        return copy(thing) if isinstance(thing, dict | set) else self._twins.get(id(thing), thing)

    def mark(self) -> Mark:
        """Remember the table as it is now."""
        self.effort.spend(STEPS_PER_COPY)
        pieces = [self.knight, self.state.bosses]
        if not (self._far and self._far.is_current()):
            self._far = Snapshot([self.state], but=pieces)
        near = Snapshot([self.scene, *pieces], but=self.state.knights)
        return Mark(near, self._far, self.scene, self.cut_short, self.journal[:])

    def is_at(self, mark: Mark) -> bool:
        """Whether the rules would go on from here just as they would from a mark."""
        here = self.scene is mark.scene and self.cut_short == mark.cut_short
        return here and mark.near.is_current() and mark.far.is_current()

    def go_to(self, mark: Mark) -> None:
        """Put the table back as it was at a mark."""
        self.effort.spend(STEPS_PER_COPY)
        mark.near.restore()
        if not mark.far.is_current():
            mark.far.restore()
        self.scene, self.cut_short, self.journal = mark.scene, mark.cut_short, mark.journal[:]
        self.display, self.depth, self.ran_away = Display(), 0, False
        self.work_when_asked = self.work_done

    def befallen(self, sort: type[E]) -> list[E]:
        """The events of one kind that have befallen the knight in this rehearsal."""
        seat = self.knight.seat
        return [one for one in self.journal if isinstance(one, sort) and one.seat == seat]

    def throw(self, handful: Handful) -> Play[list[str]]:
        self.effort.spend(len(handful.dice))
        yield from ()
        return list(self._luck(handful))

    def play(self, rule: Play[T], luck: Callable[[Handful], Outcome] = _no_luck) -> T | None:
        """Play a rule with plain answers. `luck` decides each throw or draw."""
        self._luck, effects_before = luck, self.effects_resolved
        try:
            question = next(rule)
            while True:
                question = rule.send(self._answer(question))
        except StopIteration as end:
            result: T = end.value
            return result
        except (Interrupted, GameOver):
            self.cut_short = True
            return None
        finally:
            self.effort.spend(STEPS_PER_EFFECT * (self.effects_resolved - effects_before))

    def _answer(self, question: Decision | Chance) -> str:
        self.effort.spend(1)
        if isinstance(question, Chance):
            if question.source in LEFT_OUT:
                return question.outcomes[0]
            draw = Handful(question.source, [question.outcomes], lambda _, __, face: face, "")
            return self._luck(draw)[0]
        if isinstance(question, decisions.Dilemma) and len(question.options) > 1:
            raise Unreckonable  # the odds would hang on the answer
        return next((one.id for one in PLAIN_ANSWERS if one in question.options), question.ids[0])

    def every_way(self, start: Mark, rule: Callable[[], Play[Any]]) -> Iterator[Fraction]:
        """Play a rule from a mark once for each way its luck can fall, and yield that chance."""
        script, chance = list[Outcome](), Fraction(1)
        scripts = [(script, chance)]

        def luck(handful: Handful) -> Outcome:
            """Follow the script. Past its end, take one outcome and leave the others for later."""
            nonlocal script, chance
            if len(played) == len(script):
                out_of = prod(map(len, handful.dice))
                for faces, ways in _unlike_throws(handful, self.effort):
                    scripts.append(([*script, faces], chance * Fraction(ways, out_of)))
                script, chance = scripts.pop()
            played.append(script[len(played)])
            return played[-1]

        while scripts:
            script, chance = scripts.pop()
            played: list[Outcome] = []
            self.go_to(start)
            self.play(rule(), luck)
            yield chance


def _unlike_throws(handful: Handful, effort: Effort) -> Iterable[tuple[Outcome, int]]:
    """For each total that the dice can make, one throw that makes it and how many do."""
    throws: dict[Hashable, tuple[Outcome, int]] = {handful.zero: ((), 1)}
    for nth, die in enumerate(handful.dice):
        sides = Counter(die)
        effort.spend(len(throws) * len(sides))
        before, throws = throws, {}
        for so_far, (faces, ways) in before.items():
            for face, count in sides.items():
                total = handful.add_up(so_far, nth, face)
                example, known = throws.get(total) or ((*faces, face), 0)
                throws[total] = example, known + ways * count
    return throws.values()
