"""Spending an action to talk a distant partner through the country ahead (L49)."""

from wk.model import events
from wk.model.effects import Again
from wk.model.options import Radio
from wk.model.state import Knight
from wk.model.terms import Action
from wk.rules.core.effects import resolve
from wk.rules.core.table import Play, Table
from wk.rules.land import places

ON_AIR = "radio"
"""In a turn's `taken`, this says that the knight has made a call or is following one."""


def calls(table: Table, knight: Knight) -> list[Radio]:
    """An option for each conscious partner who is elsewhere, and has nobody's directions yet."""
    if table.variant.competitive or ON_AIR in table.state.turn.taken:
        return []
    return [
        Radio(str(one.seat), one)
        for one in places.others(table, knight)
        if one.space != knight.space and not (one.unconscious or one.in_finale or one.guided)
    ]


def call(table: Table, knight: Knight, partner: Knight) -> None:
    turn = table.state.turn
    turn.actions_left -= 1
    turn.taken.append(ON_AIR)
    partner.guided = True
    table.note(knight, events.Radioed(partner.seat), "L49")


def follow(table: Table, knight: Knight) -> Play[None]:
    """Begin a turn with the extra action. It can't be passed back, or no call would ever end."""
    if knight.guided:
        knight.guided = False
        table.state.turn.taken.append(ON_AIR)
        table.note(knight, events.Guided(), "L49")
        yield from resolve(table, knight, [Again(Action.MOVE)])
