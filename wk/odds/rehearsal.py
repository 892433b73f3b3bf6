"""A copy of the table on which a rule can be tried out, so that the odds restate few rules."""

from collections import Counter
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import replace
from fractions import Fraction
from functools import wraps
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from wk.game import Game
from wk.model import decisions, events
from wk.model.box import Box
from wk.model.decisions import Chance, Decision
from wk.model.events import Event
from wk.model.options import Option, Plain
from wk.model.scene import AquaticChallenge
from wk.model.state import Item, Knight
from wk.model.terms import Pile
from wk.odds.effort import Effort, Unreckonable
from wk.rules.core.table import GameOver, Interrupted, Play, Table
from wk.rules.sea.sea_dice import FACES

T = TypeVar("T")
E = TypeVar("E", bound=Event)

PLAIN_ANSWERS = (Plain.DECLINE, Plain.ACCEPT, Plain.SUGGESTED, Plain.DONE)
"""What a knight who spends nothing extra answers."""
LEFT_OUT = (Pile.INJURY, Pile.DEHYDRATION)
"""Draws whose cards the odds don't claim to count."""
STEPS_PER_COPY = 40
STEPS_PER_EFFECT = 5


class Luck(Unreckonable):
    """A rule has asked for a roll or a draw that wasn't foreseen."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance


class Rehearsal:
    """One knight at a copy of the table. Nothing done here touches the original."""

    def __init__(self, original: Table, seat: int, effort: Effort, box: Box | None = None) -> None:
        effort.spend(STEPS_PER_COPY)
        self.effort = effort
        self.table = Table(box or original.box, original.state.copy())
        self.knight: Knight = self.table.state.knights[seat]
        self.cut_short = False
        """The knight is Lost or eliminated, or the game is over."""
        self._twins = dict(zip(original.state.knights[seat].gear, self.knight.gear, strict=True))

        scene = self.table.scene = copy(original.scene)
        for name, value in vars(scene).items():
            if isinstance(value, list | dict):
                setattr(scene, name, value.copy())
        scene.voyage, scene.battle = copy(scene.voyage), copy(scene.battle)
        if battle := scene.battle:
            battle.boss = None
            battle.weapons = battle.weapons and self.own(battle.weapons)
        if placed := scene.aquatic:
            on_gear = list(self.own(placed.on_gear))
            scene.aquatic = AquaticChallenge(placed.on_knight, on_gear, placed.on_upgrades[:])

    def own(self, items: Iterable[Item]) -> tuple[Item, ...]:
        """This table's copies of the original's gear."""
        return tuple(self._twins[item] for item in items if item in self._twins)

    def branch(self) -> "Rehearsal":
        twin = Rehearsal(self.table, self.knight.seat, self.effort)
        twin.cut_short, twin.table.journal = self.cut_short, self.table.journal[:]
        return twin

    def befallen(self, sort: type[E]) -> list[E]:
        """What has befallen the knight in this rehearsal."""
        seat = self.knight.seat
        return [one for one in self.table.journal if isinstance(one, sort) and one.seat == seat]

    def play(self, rule: Play[Any], faces: Iterable[str] = ()) -> None:
        """Play a rule through plainly. Dice show these faces; raises Luck if more are needed."""
        script, effects_before = iter(faces), self.table.effects_resolved
        try:
            question = next(rule)
            while True:
                self.effort.spend(1)
                if isinstance(question, Decision):
                    question = rule.send(_plain_answer(question))
                elif self._is_foregone(question):
                    question = rule.send(question.outcomes[0])
                elif face := next(script, None):
                    question = rule.send(face)
                else:
                    raise Luck(question)
        except StopIteration:
            pass
        except (Interrupted, GameOver):
            self.cut_short = True
        finally:
            self.effort.spend(STEPS_PER_EFFECT * (self.table.effects_resolved - effects_before))

    def _is_foregone(self, chance: Chance) -> bool:
        """Threat tokens that wait for the sea card are left out with it."""
        waits = chance.source == Pile.THREAT and self.table.scene.waiting_threats is not None
        return waits or chance.source in (*LEFT_OUT, "reveal")

    def every_way(
        self, rule: Callable[["Rehearsal"], Play[Any]], *, by_symbol: bool = True
    ) -> list[tuple["Rehearsal", Fraction]]:
        """Each table that the luck within a rule can lead to, and its chance."""
        symbols = self.table.box.numbers.sea_die
        first_alike = {face: FACES[symbols.index(symbols[at])] for at, face in enumerate(FACES)}
        ways: dict[str, tuple[Rehearsal, Fraction]] = {}
        scripts: list[tuple[tuple[str, ...], Fraction]] = [((), Fraction(1))]
        for script, share in scripts:
            trial = self.branch()
            try:
                trial.play(rule(trial), script)
            except Luck as luck:
                outcomes = luck.chance.outcomes
                if by_symbol and luck.chance.source == "sea-die":
                    outcomes = [first_alike[face] for face in outcomes]
                self.effort.spend(len(outcomes))
                for outcome, count in Counter(outcomes).items():
                    scripts.append(((*script, outcome), share * count / len(outcomes)))
                continue
            if by_symbol and any(
                isinstance(one, events.SeaValueRolled) for one in trial.table.journal
            ):
                return self.every_way(rule, by_symbol=False)  # its number counted (D1)
            look = trial._look() if script else ""
            ways[look] = trial, share + (ways[look][1] if look in ways else 0)
        return [*ways.values()]

    def _look(self) -> str:
        """The same for two tables from which the rest would go the same way."""
        self.effort.spend(STEPS_PER_COPY)
        scene, battle = self.table.scene, self.table.scene.battle
        return repr(
            (
                replace(self.table.state, decks={}),
                self.cut_short,
                scene.boons,
                scene.used_this_action,
                scene.voyage and scene.voyage.hindrances,
                battle and (battle.wounds, battle.escaped),
                sum(one.missing for one in self.befallen(events.WaterSpent)),
            )
        )


def _plain_answer(decision: Decision) -> str:
    if isinstance(decision, decisions.Dilemma) and len(decision.options) > 1:
        raise Unreckonable  # the odds would hang on the answer
    return next((one.id for one in PLAIN_ANSWERS if one in decision.options), decision.ids[0])


Reckoning = Callable[[Game, Decision, Option], T | None]


def for_an_option(reckon: Reckoning[T]) -> Callable[..., T | None]:
    """Take an option, its id, or nothing for the first; and reckon each once per decision."""
    known: WeakKeyDictionary[Game, tuple[Decision, dict[str, T | None]]] = WeakKeyDictionary()

    @wraps(reckon)
    def odds(game: Game, option: Option | str | None = None) -> T | None:
        decision = game.decision
        if decision is None:
            return None
        wanted = option.id if isinstance(option, Option) else option or decision.ids[0]
        if wanted not in decision.ids:
            return None
        if game not in known or known[game][0] is not decision:
            known[game] = decision, {}
        results = known[game][1]
        if wanted not in results:
            try:
                chosen = decision.options[decision.ids.index(wanted)]
                results[wanted] = reckon(game, decision, chosen)
            except Unreckonable:
                results[wanted] = None
        return results[wanted]

    return odds
