"""Limits on the work that odds may take, as a pack can stack dice and rerolls without end."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from wk.game import Game
from wk.model.decisions import Decision
from wk.model.options import Option

T = TypeVar("T")

STEPS_PER_DECISION = 150_000
"""For all of a decision's options together. A step is one face of one die added to one sum."""
MOST_REROLLS = 20
"""Each reroll makes the search a few calls deeper, and Python's stack is limited."""


class Unreckonable(Exception):
    """Exact odds would take too long, or hang on luck or a choice that they don't count."""


class Effort:
    """The work that is left. It is in steps, not seconds, so every device shows the same odds."""

    def __init__(self, steps: int) -> None:
        self._left = steps

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise Unreckonable


_EFFORTS: WeakKeyDictionary[Game, tuple[object, Effort]] = WeakKeyDictionary()


def effort_for(game: Game) -> Effort:
    """The effort that is left for the game's pending decision."""
    if game not in _EFFORTS or _EFFORTS[game][0] is not game.decision:
        _EFFORTS[game] = game.decision, Effort(STEPS_PER_DECISION)
    return _EFFORTS[game][1]


def for_an_option(reckon: Callable[..., T | None]) -> Callable[..., T | None]:
    """Let a function take an option, its id or None (the first), and keep its result."""
    known: WeakKeyDictionary[Game, tuple[Decision, dict[object, T | None]]] = WeakKeyDictionary()

    @wraps(reckon)
    def odds(game: Game, option: Option | str | None = None, *more: object) -> T | None:
        decision = game.decision
        if decision is None:
            return None
        wanted = option.id if isinstance(option, Option) else option or decision.ids[0]
        if wanted not in decision.ids:
            return None
        if game not in known or known[game][0] is not decision:
            known[game] = decision, {}
        results = known[game][1]
        if (wanted, more) not in results:
            try:
                chosen = decision.options[decision.ids.index(wanted)]
                results[wanted, more] = reckon(game, decision, chosen, *more)
            except Unreckonable:
                results[wanted, more] = None
        return results[wanted, more]

    return odds
