"""The Glance and the destination action (P3-P6)."""

from wk.model import events
from wk.model.keywords import Moment
from wk.model.options import Barred, Claim
from wk.model.scene import CardRef, Origin
from wk.model.state import Knight
from wk.model.stories import DestinationChoice
from wk.rules.core import stories, triggers
from wk.rules.core.conditions import holds
from wk.rules.core.effects import coming_from
from wk.rules.core.table import Play, Table
from wk.rules.land import places


def glance(table: Table, knight: Knight, rule: str = "P3") -> Play[None]:
    """Reveal the destination's card, if this is the first conscious knight to get there."""
    place = knight.space
    if knight.unconscious or not places.is_destination(table, place):
        return
    deck = [
        card.id
        for card in table.box.destination_cards.values()
        if card.destination == place and table.is_in_play(card)
    ]
    if place in table.state.revealed or not deck:
        return
    setup = table.state.setup
    for seen in (setup.legacy.seen if setup.legacy else (), setup.seen):
        deck = [card for card in deck if card not in seen] or deck
    yield from table.read(knight)
    card = table.state.revealed[place] = yield from table.chance("destination", deck)
    table.show(CardRef("destination-card", card))
    table.note(knight, events.Glanced(place, card), rule)
    entry = table.box.destination_cards[card].glance
    yield from coming_from(table, Origin.WORLD, stories.tell(table, knight, entry))


def choices(table: Table, knight: Knight) -> tuple[list[Claim], list[Barred[Claim]]]:
    """The destination's choices. Each is claimed once, and a knight claims only one (P5, P6)."""
    if knight.space not in table.state.revealed:
        return [], []
    claims = table.state.claims.get(knight.space, {})
    options, barred = [], []
    for choice in table.box.destination_cards[table.state.revealed[knight.space]].choices:
        option = Claim(choice.id, choice)
        if choice.id in claims:
            barred.append(Barred(option, "claimed", "P5"))
        elif knight.seat in claims.values():
            barred.append(Barred(option, "one-claim", "P6"))
        elif not holds(table, knight, choice.when):
            barred.append(Barred(option, "condition", "P5"))
        else:
            options.append(option)
    return options, barred


def claim(table: Table, knight: Knight, choice: DestinationChoice) -> Play[None]:
    card = table.state.revealed[knight.space]
    table.state.claims.setdefault(knight.space, {})[choice.id] = knight.seat
    table.show(CardRef("destination-card", card))
    table.note(knight, events.Claimed(card, choice.id), "P5")
    yield from stories.tell(table, knight, choice.story)
    yield from triggers.fire(table, knight, Moment.CLAIM)
