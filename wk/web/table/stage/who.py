"""The knight who must answer, at a glance."""

from wk.model import decisions
from wk.model.decisions import Decision
from wk.web.parts.icons import icon
from wk.web.parts.markup import Html, h
from wk.web.scenes import compose
from wk.web.table.panels import sheets, states
from wk.web.table.stage import party
from wk.web.table.view import View


def who(view: View, decision: Decision) -> Html:
    voice, seat = view.voice, decision.seat
    knight = view.knight(seat)
    picked = decision.sheet if isinstance(decision, decisions.DraftVehicle) else ""
    sheet = view.box.knights.get(knight.sheet if knight else picked)
    where = sheets.status(view, knight) if knight else voice.text(sheet.name) if sheet else ""
    where = party.role(view, decision) or where
    return h(
        f"div.who.seat-{seat}",
        sheet is not None and compose.portrait(sheet),
        h("h2", h("b", view.name(seat)), " ", h("small", where)),
        knight is not None and (h("span.vitals", sheets.vitals(view, knight)), drawer(view)),
        knight is not None and states.chips(view, knight),
        id=f"who-{seat}",
    )


def drawer(view: View) -> Html:
    """The button that opens the sheets and the log on a small screen."""
    name = view.voice._("Knights and log")
    return h("button.drawer", icon("sheets"), type="button", aria_label=name, data_drawer=True)
