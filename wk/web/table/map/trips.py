"""What waits on the map for a knight to stop by: landmarks, rumours and caches."""

from collections.abc import Iterator
from functools import lru_cache

from wk.model.haul import Haul
from wk.model.options import MoveTo, PickRumour
from wk.model.scene import CardRef
from wk.model.state import Cache
from wk.text.log import goods_text
from wk.text.voice import Voice
from wk.web.parts.controls import command, inspect
from wk.web.parts.icons import ICONS, icon, stamp
from wk.web.parts.markup import Content, Html, h, join
from wk.web.table.map import chart
from wk.web.table.view import Position, View

BUBBLE = "M0 0L-6-9H-11Q-16-9-16-14V-33Q-16-38-11-38H11Q16-38 16-33V-14Q16-9 11-9H6Z"


def trips(view: Position) -> Content:
    """The landmarks, caches and rumours. A click opens one or, in reach, drives there."""
    voice, state = view.voice, view.state
    in_reach, met = {one.target for one in view.options(MoveTo)}, state.encounters_met
    sights = _sights(view)
    return (
        [_landmark(voice, name, name in met, space in in_reach) for space, name in sights.items()],
        _own_places(voice, state.setup.adventure, tuple(sights)),
        [_cache(view, space, space in in_reach) for space in state.caches],
        [_rumour(voice, name, space, space in in_reach) for name, space in state.rumours.items()],
    )


def _sights(view: Position) -> dict[str, str]:
    """By hex, the landmark that stands there in this game."""
    every = view.box.landmarks.values()
    return {str(one.landmark): one.id for one in every if view.table.is_in_play(one)}


@lru_cache(maxsize=128)
def _landmark(voice: Voice, name: str, is_told: bool, in_reach: bool) -> Html:
    scene = voice.box.encounters[name]
    x, y = chart.centre(voice.box, str(scene.landmark))
    return h(
        f"g.sight.{'told-of' * is_told}.{'inert' * in_reach}",
        h("title", voice.text(scene.name)),
        h("circle", cx=x, cy=y, r=14),
        stamp(scene.icon, x, y, 21),
        **inspect(CardRef("encounter", name)),
    )


@lru_cache(maxsize=2)
def _own_places(voice: Voice, adventure_id: str, sights: tuple[str, ...]) -> Html:
    """The places that the adventure names. Only home has a picture, lest they pass for figures."""
    adventure, drawn = voice.box.adventures[adventure_id], list[Content]()
    for space in adventure.landmarks:
        x, y = chart.centre(voice.box, space)
        if space == adventure.start:
            disc = h("circle.port.landmark", cx=x, cy=y, r=21)
            drawn += disc, stamp(adventure.icon, x, y, 27, "port-mark")
        elif space not in sights:
            drawn.append(h("circle.port.landmark", cx=x, cy=y, r=8))
    return join(drawn)


def names(view: Position) -> Html:
    """One name for each named hex: the adventure's own, or else its landmark's."""
    sights = _sights(view)
    told = frozenset(space for space, name in sights.items() if name in view.state.encounters_met)
    return _names(view.voice, view.state.setup.adventure, tuple(sights.items()), told)


@lru_cache(maxsize=4)
def _names(
    voice: Voice, adventure_id: str, sights: tuple[tuple[str, str], ...], told: frozenset[str]
) -> Html:
    box, adventure = voice.box, voice.box.adventures[adventure_id]
    labels = {
        space: (f"minor.{'told-of' * (space in told)}", box.encounters[name].name)
        for space, name in sights
        if space not in box.towns
    } | {str(space): ("small", name) for space, name in adventure.landmarks.items()}
    drawn, below = [], list[chart.Point]()
    for space in sorted(labels, key=lambda space: chart.centre(box, space)):
        (x, y), (style, name) = chart.centre(box, space), labels[space]
        is_crowded = any(y == row and x - left < 1.1 * chart.HEX_WIDTH for left, row in below)
        below += [] if is_crowded else [(x, y)]
        down = -18 if is_crowded else 40 if space == adventure.start else 28
        drawn.append(h(f"text.place-name.{style}", voice.text(name), x=x, y=y + down))
    return join(drawn)


@lru_cache(maxsize=64)
def _rumour(voice: Voice, name: str, space: str, in_reach: bool) -> Html:
    card = CardRef("encounter", name)
    return h(f"g.rumour.{'inert' * in_reach}", _pin(voice, name, space), **inspect(card))


def _pin(voice: Voice, name: str, space: str) -> Content:
    """A speech bubble. It points at a hex's middle, or at the rim of a town's disc."""
    scene, (x, y) = voice.box.encounters[name], chart.centre(voice.box, space)
    y += -29 if space in voice.box.destinations else -20 if space in voice.box.towns else 8
    return (
        h("title", f"{voice.text(scene.name)}: {voice.text(scene.rumour or scene.name)}"),
        h("path", d=BUBBLE, transform=f"translate({x:.0f} {y:.0f})"),
        stamp(scene.icon, x, y - 23.5, 24),
    )


def offered(view: View) -> Iterator[Html]:
    """Where each of the rumours on offer would lie."""
    for option in view.options(PickRumour):
        x, y = chart.centre(view.box, option.space)
        pin = _pin(view.voice, option.target, option.space)
        yield h("g.rumour.offered", h("circle", cx=x, cy=y, r=36), pin, data_for=option.id)


def _cache(view: Position, space: str, in_reach: bool) -> Html:
    cache, (x, y) = view.state.caches[space], chart.centre(view.box, space)
    x, y = (x + 27, y + 22) if space in view.box.towns else (x + 16, y + 2)
    return h(
        f"g.cache.seat-{cache.seat}.{'inert' * in_reach}",
        h("title", contents(view.voice, cache)),
        h("rect", x=x - 15, y=y - 15, width=30, height=30, rx=3),
        stamp(ICONS["cache"], x, y, 19),
        **command("table.cache", space),
    )


def contents(voice: Voice, cache: Cache) -> str:
    goods = goods_text(voice, Haul.of([*cache.supplies, *cache.gear]))
    return voice._("Cache: {goods}", goods=goods)


def notes(view: Position, space: str) -> Html:
    """What waits on a space, for its line in a list. It is empty if nothing does."""
    voice, said = view.voice, list[Html]()
    if name := view.waiting.get(space):
        scene = view.box.encounters[name]
        if scene.rumour:
            words: Content = h("b", voice.text(scene.name), ". "), voice.text(scene.rumour)
            said.append(h("span.note", icon("rumour"), " ", words))
        else:
            said.append(h("span.note", icon("landmark"), " ", voice._("A story waits here")))
    if cache := view.state.caches.get(space):
        said.append(h("span.note", icon("cache"), " ", contents(voice, cache)))
    return join(said)
