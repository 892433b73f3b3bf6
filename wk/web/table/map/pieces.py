"""What lies on the board in play: claims, markers, bosses and the objective's flags."""

from collections.abc import Iterator
from functools import lru_cache

from wk.model.box import Box
from wk.model.options import MoveTo, SailTo
from wk.model.scene import CardRef
from wk.text.names import card_name
from wk.text.voice import Voice
from wk.web.parts.controls import inspect
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Content, Html, h
from wk.web.table.map import chart
from wk.web.table.view import Position


def pieces(view: Position) -> Content:
    return _destination_cards(view), _markers(view), _goals(view)


def _destination_cards(view: Position) -> Iterator[Html]:
    state = view.state
    in_reach = [one.target for one in view.options(SailTo)]
    for place in chart.DESTINATIONS:
        claims = tuple(
            (choice, seat, state.knights[seat].sheet)
            for choice, seat in state.claims.get(place, {}).items()
        )
        card = state.revealed.get(place)
        yield _destination_card(view.voice, place, card, claims, in_reach=place in in_reach)


@lru_cache(maxsize=64)
def _destination_card(
    voice: Voice,
    place: str,
    card: str | None,
    claims: tuple[tuple[str, int, str], ...],
    *,
    in_reach: bool,
) -> Html:
    """A destination's card, face down or with a box for each choice. In reach, a click sails."""
    x, y = chart.DESTINATIONS[place]
    shown = CardRef("destination-card", card) if card else CardRef("destination", place)
    choices = voice.box.destination_cards[card].choices if card else ()
    rows = {choice.id: y - 21 + 21 * nth for nth, choice in enumerate(choices)}
    return h(
        "g.inert" if in_reach else "g",
        h("title", card_name(voice, *shown)),
        h("circle.reach", cx=x, cy=y, r=36),
        [h("circle.claim", cx=x - 42, cy=row, r=7) for row in rows.values()],
        [
            (
                h(f"circle.claim.seat-{seat}", cx=x - 42, cy=row, r=10),
                stamp(voice.box.knights[sheet].icon, x - 42, row, 15, "port-mark"),
            )
            for choice, seat, sheet in claims
            for name, row in rows.items()
            if name == choice
        ],
        **inspect(shown),
    )


def on_the_map(view: Position) -> list[tuple[str, CardRef]]:
    """The markers and bosses, each with its space."""
    state = view.state
    cards = [
        (space, CardRef("marker", one)) for space, here in state.markers.items() for one in here
    ]
    return cards + [
        (one.space, CardRef("wasteland", one.card)) for one in state.bosses if one.space
    ]


def _markers(view: Position) -> Iterator[Html]:
    cards, inert = on_the_map(view), bool(view.options(MoveTo))
    for nth, (space, card) in enumerate(cards):
        earlier = sum(other == space for other, _ in cards[:nth])
        x, y = chart.centre(view.box, space)
        on_a_disc = space in view.box.destinations or view.box.land.hexes[space].name
        left, down = (26, 20) if on_a_disc else (11, 9)
        yield _marker(view.voice, card, x - left + 17 * earlier, y + down, inert=inert)


@lru_cache(maxsize=64)
def _marker(voice: Voice, card: CardRef, x: float, y: float, *, inert: bool) -> Html:
    is_hostile = card.kind != "marker" or voice.box.markers[card.id].closes_port
    return h(
        f"g.marker.{'hostile' if is_hostile else ''}.{'inert' if inert else ''}",
        h("title", card_name(voice, *card)),
        h("rect", x=x - 15, y=y - 15, width=30, height=30, rx=6),
        stamp(voice.box.shelf(card.kind)[card.id].icon, x, y, 24),
        **inspect(card),
    )


def _goals(view: Position) -> Iterator[Html]:
    return (_goal(view.box, space) for space in view.goals)


@lru_cache(maxsize=64)
def _goal(box: Box, space: str) -> Html:
    x, y = chart.centre(box, space)
    radius = 39 if space in box.destinations else 28
    return h(
        "g",
        h("circle.goal", cx=x, cy=y, r=radius),
        h("circle.goal-badge", cx=x - radius * 0.5, cy=y - radius, r=13),
        stamp(ICONS["goal"], x - radius * 0.5, y - radius, 18, "port-mark"),
    )
