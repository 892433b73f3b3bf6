"""Threat tokens (L9, M1, M2)."""

from wk.model import events
from wk.model.keywords import Harm, Verb
from wk.model.scene import Origin
from wk.model.state import Knight
from wk.model.terms import Pile
from wk.rules.core import decks, triggers
from wk.rules.core.effects import coming_from, effect, resolve
from wk.rules.core.table import Play, Table


@effect(Verb.THREAT)
def draw_threats(table: Table, knight: Knight, count: int) -> Play[None]:
    """Draw threat tokens. If a move's or voyage's card is to come, they wait for it (V9, L6)."""
    if count <= 0:
        return
    count = yield from triggers.prevent(table, knight, Harm.THREAT, count)
    tokens = yield from decks.draw_some(table, Pile.THREAT, count)
    if table.scene.waiting_threats is None:
        yield from _resolve(table, knight, tokens)
    elif tokens:
        table.scene.waiting_threats += tokens
        table.note(knight, events.ThreatsDrawn(len(tokens)), "L9")


def resolve_waiting(table: Table, knight: Knight) -> Play[None]:
    tokens, table.scene.waiting_threats = table.scene.waiting_threats or [], None
    return _resolve(table, knight, tokens)


def _resolve(table: Table, knight: Knight, tokens: list[str]) -> Play[None]:
    """Resolve each token's red side in a fight, and its yellow side otherwise."""
    for name in tokens:
        token, red = table.box.threats[name], table.scene.fight is not None
        table.note(knight, events.ThreatResolved(name, red), "L9")
        side = token.red if red else token.yellow
        yield from coming_from(table, Origin.WORLD, resolve(table, knight, side))


def return_tokens(table: Table) -> None:
    for token in table.state.decks[Pile.THREAT].drawn[:]:
        decks.discard(table, Pile.THREAT, token)
