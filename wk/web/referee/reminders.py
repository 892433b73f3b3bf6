"""What the latest events ask of the players, on their own table."""

from wk.model import events
from wk.model.events import Event
from wk.model.terms import Resource
from wk.rules.knight import cargo
from wk.web.parts.markup import Html
from wk.web.referee.view import RefereeView
from wk.web.referee.widgets import notes


def reminders(view: RefereeView) -> Html:
    voice, lines = view.voice, []
    if any(isinstance(event, events.Dehydrated) for event in view.news):
        lines.append((voice._("Draw a Dehydration card. It counts as an Injury."), "W11"))
    if any(_fills_a_slot(view, event) for event in view.news):
        line = voice._("Water takes another cargo slot. With no room, leave something behind.")
        lines.append((line, "W2"))
    return notes(voice, *lines)


def _fills_a_slot(view: RefereeView, event: Event) -> bool:
    if not isinstance(event, events.Gained | events.Traded):
        return False
    seat = event.to if isinstance(event, events.Traded) else event.seat
    for knight in (one for one in view.state.knights if one.seat == seat):
        before, table = knight.copy(), view.game.table
        before.supplies[Resource.WATER] -= event.goods.water
        return cargo.water_slots(table, knight) > cargo.water_slots(table, before)
    return False
