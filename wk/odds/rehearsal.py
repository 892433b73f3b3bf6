"""A copy of the table on which a rule can be tried out, so that the odds restate few rules."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import wraps
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from wk.game import Game
from wk.model.decisions import Decision, Option
from wk.model.scene import AquaticChallenge
from wk.model.state import Item, Knight
from wk.rules.table import GameOver, Interrupted, Play, Table

T = TypeVar("T")

PLAIN_ANSWERS = ("decline", "accept", "suggested", "done")
"""What a knight who spends nothing extra answers."""


class Rehearsal:
    """One knight at a copy of the table. Nothing done here touches the original."""

    def __init__(self, original: Table, seat: int) -> None:
        self.table = Table(original.box, original.state.copy())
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
        twin = Rehearsal(self.table, self.knight.seat)
        twin.cut_short = self.cut_short
        return twin

    def play(self, rule: Play[Any], faces: Iterable[str] = ()) -> None:
        """Play a rule through plainly. Chance gives these faces, and then its first outcome."""
        script = iter(faces)
        try:
            question = next(rule)
            while True:
                if isinstance(question, Decision):
                    plain = (one for one in PLAIN_ANSWERS if one in question.ids)
                    question = rule.send(next(plain, question.ids[0]))
                else:
                    question = rule.send(next(script, question.outcomes[0]))
        except StopIteration:
            pass
        except (Interrupted, GameOver):
            self.cut_short = True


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
            results[wanted] = reckon(game, decision, decision.options[decision.ids.index(wanted)])
        return results[wanted]

    return odds
