"""What the latest events ask of the players, on their own table."""

from wk.model.events import Event
from wk.model.terms import Resource
from wk.rules.knight import cargo
from wk.web.parts.markup import Html
from wk.web.referee.view import View
from wk.web.referee.widgets import notes


def reminders(view: View) -> Html:
    voice = view.voice
    thirst = voice._("Draw a Dehydration card. It counts as an Injury."), "W11"
    room = voice._("Water takes another cargo slot. With no room, leave something behind."), "W2"
    return notes(
        voice,
        thirst if any(event.kind == "dehydrated" for event in view.news) else None,
        room if any(_fills_a_slot(view, event) for event in view.news) else None,
    )


def _fills_a_slot(view: View, event: Event) -> bool:
    table, gained = view.game.table, event.data.get("water")
    for knight in view.state.knights:
        if knight.seat == event.data.get("to", event.seat) and isinstance(gained, int):
            before = knight.copy()
            before.supplies[Resource.WATER] -= gained
            return cargo.water_slots(table, knight) > cargo.water_slots(table, before)
    return False
