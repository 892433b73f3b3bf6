"""What lies on the board in play: claims, markers, bosses and the marks of the goals."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from wk.model.box import Box
from wk.model.scene import CardRef
from wk.rules.land import places
from wk.text.names import card_name
from wk.text.voice import Voice
from wk.web.parts.controls import inspect
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Html, h
from wk.web.table.map import chart, pins
from wk.web.table.map.goals import Rank
from wk.web.table.map.pins import Face, Pin
from wk.web.table.view import Position

CLAIM = 20
DIAMOND = "M0-11L11 0 0 11-11 0Z"


def _card_at(view: Position, place: str) -> CardRef:
    card = view.state.revealed.get(place)
    return CardRef("destination-card", card) if card else CardRef("destination", place)


def destination_cards(view: Position, answers: Mapping[str, str]) -> Iterator[Html]:
    """A click on a destination opens its card, unless it would sail there."""
    for place, (x, y) in chart.DESTINATIONS.items():
        if place not in answers:
            yield _opener(view.voice, _card_at(view, place), x, y)


@lru_cache(maxsize=64)
def _opener(voice: Voice, card: CardRef, x: float, y: float) -> Html:
    title = h("title", card_name(voice, *card))
    return h("circle.reach", title, cx=x, cy=y, r=36, **inspect(card))


def claims(view: Position) -> Iterator[Pin]:
    """For each destination's card that is face up, a box for each choice."""
    state = view.state
    for place, card in state.revealed.items():
        claimed = state.claims.get(place, {})
        seats = (claimed.get(one.id) for one in view.box.destination_cards[card].choices)
        knights = tuple(None if one is None else (one, state.knights[one].sheet) for one in seats)
        face = _claims(view.voice, card, knights)
        yield pins.on(view, place, "claims", face, **inspect(_card_at(view, place)))


@lru_cache(maxsize=64)
def _claims(voice: Voice, card: str, knights: tuple[tuple[int, str] | None, ...]) -> Face:
    arm, boxes = CLAIM * (len(knights) - 1) / 2, list[Html]()
    for nth, knight in enumerate(knights):
        x = CLAIM * nth - arm
        boxes.append(
            h(f"circle.seat-{knight[0]}" if knight else "circle", cx=x, r=9 if knight else 5)
        )
        if knight:
            boxes.append(stamp(voice.box.knights[knight[1]].icon, x, 0, 14))
    return pins.shaped(card_name(voice, "destination-card", card), boxes, 11, arm)


def on_the_map(view: Position) -> list[tuple[str, CardRef]]:
    """The bosses and markers, each with its space."""
    state = view.state
    bosses = [(one.space, CardRef("wasteland", one.card)) for one in state.bosses if one.space]
    return bosses + [
        (space, CardRef("marker", one)) for space, here in state.markers.items() for one in here
    ]


def markers(view: Position) -> Iterator[Pin]:
    marks = view.state.legacy.marks if view.state.legacy else ()
    for space, card in on_the_map(view):
        if any((one.space, one.marker) == (space, card.id) for one in marks):
            continue  # the campaign draws it
        is_hostile = card.kind != "marker" or view.box.markers[card.id].closes_port
        style = f"marker.{'hostile' * is_hostile}"
        yield pins.on(view, space, style, _tile(view, card), **inspect(card))
    for route in places.routes(view.table):
        if marker := view.state.blocks.get(route.id):
            card, point = CardRef("marker", marker), chart.label_point(view.box, route)
            yield pins.at(point, "marker.hostile", _tile(view, card), **inspect(card))


def _tile(view: Position, card: CardRef) -> Face:
    return pins.tile(card_name(view.voice, *card), view.box.shelf(card.kind)[card.id].icon)


def goal(view: Position, space: str, rank: Rank) -> Pin:
    if rank is Rank.MAIN:
        return pins.on(view, space, rank, pins.disc(view.voice._("Main goal"), ICONS["goal"], 17))
    return pins.on(view, space, rank, _diamond(view.voice._("Side goal")))


@lru_cache(maxsize=2)
def _diamond(title: str) -> Face:
    return Face(h("path.body", h("title", title), d=DIAMOND), 11)


@lru_cache(maxsize=32)
def beacon(box: Box, space: str) -> Html:
    """The light on the ground at a main goal."""
    x, y = chart.centre(box, space)
    radius = 32 if space in box.destinations else 27
    rings = h("circle.glow", cx=x, cy=y, r=radius + 13), h("circle", cx=x, cy=y, r=radius)
    return h("g.beacon", rings)
