"""What lies on the board in play: claims, markers, bosses and the objective's flags."""

from collections.abc import Iterator
from functools import lru_cache

from wk.model.options import MoveTo, SailTo
from wk.model.scene import CardRef
from wk.text.names import card_name
from wk.text.voice import Voice
from wk.web.parts.controls import inspect
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Content, Html, h
from wk.web.table.map import chart
from wk.web.table.view import Position

Claimants = tuple[tuple[str, int, str], ...]
"""Each claimed choice, with the seat and the knight that claimed it."""


def pieces(view: Position) -> Content:
    cards = [_destination_card(view, place) for place in chart.DESTINATIONS]
    return cards, _markers(view), [_goal(view, space) for space in view.goals]


def _destination_card(view: Position, place: str) -> Html:
    """A destination's card, face down or with a box for each choice. In reach, a click sails."""
    state = view.state
    claims = state.claims.get(place, {}).items()
    claimants = tuple((choice, seat, state.knights[seat].sheet) for choice, seat in claims)
    in_reach = any(one.target == place for one in view.options(SailTo))
    return _drawn_card(view.voice, place, state.revealed.get(place), claimants, in_reach)


@lru_cache(maxsize=64)
def _drawn_card(
    voice: Voice, place: str, card: str | None, claimants: Claimants, in_reach: bool
) -> Html:
    x, y = chart.DESTINATIONS[place]
    shown = CardRef("destination-card", card) if card else CardRef("destination", place)
    choices = voice.box.destination_cards[card].choices if card else ()
    rows = {str(choice.id): y - 21 + 21 * nth for nth, choice in enumerate(choices)}
    return h(
        "g.inert" if in_reach else "g",
        h("title", card_name(voice, *shown)),
        h("circle.reach", cx=x, cy=y, r=36),
        [h("circle.claim", cx=x - 42, cy=row, r=7) for row in rows.values()],
        [
            _claim(seat, voice.box.knights[sheet].icon, x - 42, rows[choice])
            for choice, seat, sheet in claimants
            if choice in rows
        ],
        **inspect(shown),
    )


def _claim(seat: int, art: str, x: float, y: float) -> Content:
    return h(f"circle.claim.seat-{seat}", cx=x, cy=y, r=10), stamp(art, x, y, 15, "port-mark")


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
        x, y = x - left + 17 * earlier, y + down
        is_hostile = card.kind != "marker" or view.box.markers[card.id].closes_port
        yield h(
            f"g.marker.{'hostile' if is_hostile else ''}.{'inert' if inert else ''}",
            h("title", card_name(view.voice, *card)),
            h("rect", x=x - 15, y=y - 15, width=30, height=30, rx=6),
            stamp(view.box.shelf(card.kind)[card.id].icon, x, y, 24),
            **inspect(card),
        )


def _goal(view: Position, space: str) -> Html:
    x, y = chart.centre(view.box, space)
    radius = 39 if space in view.box.destinations else 28
    return h(
        "g",
        h("circle.goal", cx=x, cy=y, r=radius),
        h("circle.goal-badge", cx=x - radius * 0.5, cy=y - radius, r=13),
        stamp(ICONS["goal"], x - radius * 0.5, y - radius, 18, "port-mark"),
    )
