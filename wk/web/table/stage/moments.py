"""An upgrade or a new find, held up to the light. Neither takes a click."""

from typing import NamedTuple

from wk.model import events
from wk.model.scene import CardRef
from wk.model.state import Phase
from wk.web.parts import cards
from wk.web.parts.controls import card_button
from wk.web.parts.icons import picture
from wk.web.parts.markup import Content, Html, h
from wk.web.table.view import View

MOST_SHOWN = 3


class Prize(NamedTuple):
    event: events.Event
    card: CardRef
    lead: str


def fresh(view: View) -> list[Prize]:
    """Those since the last click. What a knight sets out with is no find."""
    if view.state.phase in (Phase.DRAFT, Phase.OPENING):
        return []
    found = (_moment(view, one) for one in view.news)
    return [one for one in found if one][-MOST_SHOWN:]


def _moment(view: View, event: events.Event) -> Prize | None:
    _ = view.voice._
    match event:
        case events.Upgraded(card=card):
            found = CardRef("upgrade", card), _("New upgrade")
        case events.GearGained(card=card, broken=broken):
            found = CardRef("gear", card), _("New gear, broken") if broken else _("New gear")
        case events.SpecialTaken(card=card):
            found = CardRef("special", card), _("Special card")
        case _:
            return None
    reference, lead = found
    try:
        cards.find(view.box, reference)
    except KeyError:
        return None  # an old save's news may name what this version no longer has
    if len(view.state.knights) > 1 and event.seat is not None:
        lead = f"{view.name(event.seat)} · {lead}"
    return Prize(event, reference, lead)


def _face(view: View, moment: Prize, *more: Content) -> Content:
    card = cards.find(view.box, moment.card)[1]
    words = h("small", moment.lead), " ", h("b", view.voice.text(card.name)), more
    return h("span.medal", picture(card.icon)), h("span.words", words)


def kept(view: View, moment: Prize) -> Html:
    """It stays among the news until the next click, and opens the card."""
    face = _face(view, moment, " ", cards.rules(view.voice, moment.card))
    return card_button(f"moment.{moment.card.kind}", face, moment.card)


def spotlight(view: View) -> Html | None:
    """The same, large and for a breath, over the picture or the map."""
    drawn = [h(f"div.moment.{one.card.kind}", _face(view, one)) for one in fresh(view)]
    return h("div.spotlight", drawn, id=f"spotlight-{view.game.step}") if drawn else None
