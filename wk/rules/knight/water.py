"""Spending water, and Dehydration (W9-W13, M3)."""

from wk.model import events
from wk.model.keywords import Bare, Verb
from wk.model.scene import Origin
from wk.model.state import Knight
from wk.model.terms import Pile, Resource
from wk.rules.core import decks
from wk.rules.core.effects import coming_from, effect, resolve
from wk.rules.core.table import Interrupted, Play, Table
from wk.rules.knight import cargo, harm


def spend_water(table: Table, knight: Knight, amount: int, rule: str) -> Play[None]:
    """Pay water as far as the knight can (W9). Each one missing is a step of Dehydration (W10)."""
    if not table.uses_water or amount <= 0:
        return
    paid = cargo.give_up(table, knight, Resource.WATER, amount)
    missing = amount - paid
    table.note(knight, events.WaterSpent(n=paid, missing=missing), rule)
    if missing and not knight.dehydration:
        missing -= 1
        yield from _draw_dehydration(table, knight, "W10")
    if missing and knight.dehydration and not knight.severe:
        missing -= 1
        try:
            yield from _turn_severe(table, knight, "W10")
        except Interrupted:
            # The card's effect may sink the ship, and the rest is still owed (B4).
            if not knight.eliminated:
                yield from harm.suffer(table, knight, missing, rule="W10")
            raise
    yield from harm.suffer(table, knight, missing, rule="W10")


@effect(Bare.DEHYDRATE)
def attach_severe_dehydration(table: Table, knight: Knight) -> Play[None]:
    """Give severe Dehydration to a knight who has none (W13), or without water an Injury (M3)."""
    if not table.uses_water:
        yield from harm.injure(table, knight, 1)
    elif not knight.dehydration:
        yield from _draw_dehydration(table, knight, "W13")
        if knight.dehydration:
            yield from _turn_severe(table, knight, "W13")


def _draw_dehydration(table: Table, knight: Knight, rule: str) -> Play[None]:
    if card := (yield from decks.draw(table, Pile.DEHYDRATION)):
        decks.keep(table, Pile.DEHYDRATION, card)
        knight.dehydration = card
        table.note(knight, events.Dehydrated(), rule)
        yield from harm.check_condition(table, knight)


def _turn_severe(table: Table, knight: Knight, rule: str) -> Play[None]:
    knight.severe = table.display.unread = True
    yield from table.chance("reveal", [knight.dehydration])
    table.note(knight, events.TurnedSevere(knight.dehydration), rule)
    severe = table.box.dehydration[knight.dehydration].severe
    yield from coming_from(table, Origin.KNIGHT, resolve(table, knight, severe))


def can_drink(knight: Knight) -> bool:
    return bool(knight.dehydration and knight.water)


def drink(table: Table, knight: Knight) -> None:
    cargo.give_up(table, knight, Resource.WATER, 1)
    rehydrate(table, knight, 1)


@effect(Verb.REHYDRATE, gain=True)
def rehydrate(table: Table, knight: Knight, steps: int) -> None:
    """Undo Dehydration: one step turns a severe card back, and the next discards it (W12)."""
    for _ in range(steps):
        if knight.severe:
            knight.severe = False
            table.note(knight, events.Eased(), "W12")
        elif knight.dehydration:
            decks.give_back(table, Pile.DEHYDRATION, knight.dehydration)
            knight.dehydration = ""
            table.note(knight, events.Quenched(), "W12")
