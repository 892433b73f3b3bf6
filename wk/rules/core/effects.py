"""Resolving effects. Each topic's module registers the effects that belong to it.

The rules call each other through this table, so that a fight can resolve a story that starts a
fight without their modules importing each other.
"""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from wk.model import events
from wk.model.amounts import Cost
from wk.model.effects import Counted, Effect, Say
from wk.model.keywords import Bare, Verb
from wk.model.scene import Origin, Source
from wk.model.state import Knight
from wk.rules.core.table import Play, Table

Handler = Callable[..., Play[Any] | None]
H = TypeVar("H", bound=Handler)
Key = Verb | Bare | type

MOST_UNASKED = 5_000
"""The most effects, rolls and draws between two decisions. A longer chain is cut."""
MOST_NESTED = 125
"""How deep effects may nest, as when cards draw cards, before Python's stack would run out."""

_BLOWS = (Verb.BREACH, Verb.WOUNDS, Verb.CONTAMINATION, Verb.RADIATION)


class Bill(NamedTuple):
    """Paying a cost, as an effect. `source` is the card that "this" means."""

    cost: Cost
    source: Source | None = None


class _Entry(NamedTuple):
    handler: Handler
    gain: bool
    scene: bool


HANDLERS: dict[Key, _Entry] = {}


def effect(key: Key, *, gain: bool = False, scene: bool = False) -> Callable[[H], H]:
    """Register a handler.

    An unconscious knight is passed over by every `gain` (V12), and on land by every new `scene`
    too, as the turn is ending (L24). `Origin` has the exceptions.
    """

    def register(handler: H) -> H:
        HANDLERS[key] = _Entry(handler, gain, scene)
        return handler

    return register


def resolve(table: Table, knight: Knight, effects: Sequence[Effect | Bill]) -> Play[None]:
    depth = table.depth
    for one in _wounds_first(effects) if len(effects) > 1 else effects:
        key, arguments = _unpack(one)
        handler, gain, scene = HANDLERS[key]
        if knight.unconscious and passes_over(table, gain=gain, scene=scene):
            continue
        table.effects_resolved += 1
        if table.ran_away or _runs_away(table, depth):
            return
        if table.display.speaker and (scene or key is Say):
            yield from table.give_the_floor(knight)
        if play := handler(table, knight, *arguments):
            table.depth = depth + 1
            yield from play
            table.depth = depth


def _runs_away(table: Table, depth: int) -> bool:
    if depth > MOST_NESTED or table.work_done - table.work_when_asked > MOST_UNASKED:
        table.ran_away = True
        table.note(None, events.RanAway(MOST_NESTED if depth > MOST_NESTED else MOST_UNASKED))
    return table.ran_away


def passes_over(table: Table, *, gain: bool, scene: bool = False) -> bool:
    """Whether such an effect is withheld from an unconscious knight."""
    origin = table.scene.origin
    if origin is Origin.PLOT:
        return False
    return (gain and origin is not Origin.STORY) or (scene and not table.scene.voyage)


def is_a_gain(one: Effect) -> bool:
    return HANDLERS[_unpack(one)[0]].gain


def coming_from(table: Table, origin: Origin, play: Play[None]) -> Play[None]:
    """Play effects, noting whose they are. A knight's fall waits until a plot's are over (L3)."""
    scene = table.scene
    outer, scene.origin = scene.origin, origin
    downfalls: list[Callable[[], Play[None]]] = []
    if origin is Origin.PLOT and scene.downfalls is None:
        scene.downfalls = downfalls
    yield from play
    scene.origin = outer
    if scene.downfalls is downfalls:
        scene.downfalls = None
    for downfall in downfalls:
        yield from downfall()


def _wounds_first(effects: Sequence[Effect | Bill]) -> Sequence[Effect | Bill]:
    """The effects, reordered so that one blow's wounds come before its breaches (B3)."""
    if not any(map(_is_breach, effects[:-1])):
        return effects
    runs = groupby(effects, lambda one: isinstance(one, Counted) and one.verb in _BLOWS)
    return [one for _, run in runs for one in sorted(run, key=_is_breach)]


def _is_breach(one: Effect | Bill) -> bool:
    return isinstance(one, Counted) and one.verb is Verb.BREACH


def _unpack(one: Effect | Bill) -> tuple[Key, tuple[Any, ...]]:
    if isinstance(one, Counted):
        return one.verb, (one.amount,)
    if isinstance(one, Bare):
        return one, ()
    return type(one), (one,)
