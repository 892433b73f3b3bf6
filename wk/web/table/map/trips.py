"""What waits on the map for a knight to stop by: landmarks, rumours, quests and caches."""

from collections.abc import Container, Iterator
from functools import lru_cache

from wk.model.haul import Haul
from wk.model.options import PickRumour
from wk.model.scene import CardRef
from wk.model.state import Cache
from wk.model.stories import RandomEncounter
from wk.text.amounts import goods_label
from wk.text.voice import Voice
from wk.web.parts import cards
from wk.web.parts.controls import command, inspect
from wk.web.parts.icons import ICONS, icon, stamp
from wk.web.parts.markup import Content, Html, h, join
from wk.web.table.map import chart, pins
from wk.web.table.map.names import Name
from wk.web.table.map.pins import Face, Pin
from wk.web.table.view import Position

BUBBLE = "M-15 9A16 16 0 1 1-6 15L-13 16Z"
STAR = "M0-22 8-11 21-7 13 4 13 18 0 13-13 18-13 4-21-7-8-11Z"
DOT = pins.shaped("", None, 4)


def _sights(view: Position) -> dict[str, RandomEncounter]:
    """By hex, the landmark that stands there in this game."""
    every = view.box.landmarks.values()
    return {str(one.landmark): one for one in every if view.table.is_in_play(one)}


def landmarks(view: Position, occupied: Container[str]) -> Iterator[Pin]:
    """A picture where a story waits. Home and other named hexes are marked while they are empty."""
    adventure, sights = view.table.adventure, _sights(view)
    for space in dict.fromkeys((*sights, *adventure.landmarks)):
        sight = sights.get(space)
        opens = inspect(CardRef("encounter", sight.id)) if sight else {}
        if sight and sight.id not in view.state.encounters_met:
            face = pins.disc(view.voice.text(sight.name), sight.icon, 13)
            yield pins.on(view, space, "sight", face, **opens)
        elif space not in occupied:
            is_home = space == view.table.variant.start
            face = pins.disc("", adventure.icon, 19) if is_home else DOT
            yield pins.on(view, space, "place", face, **opens)


def names(view: Position) -> list[Name]:
    """One name for each named hex: a home port's, the adventure's own, or else its landmark's."""
    met = view.state.encounters_met
    labels = {
        space: (one.name, "told-of" * (one.id in met))
        for space, one in _sights(view).items()
        if space not in view.box.towns
    } | {str(space): (name, "own") for space, name in view.table.adventure.landmarks.items()}
    if (campaign := view.table.campaign) and campaign.port.space not in view.box.towns:
        labels[campaign.port.space] = campaign.port.name, "own"
    return [
        Name(view.voice.text(name), f"minor.{style}", 16, chart.centre(view.box, space))
        for space, (name, style) in labels.items()
    ]


def rumours(view: Position) -> Iterator[Pin]:
    """Those that have been heard, and those on offer where they would lie."""
    seats = {one.sheet: one.seat for one in view.table.knights}
    for name, space in view.state.rumours.items():
        opens, owner = inspect(CardRef("encounter", name)), view.box.encounters[name].quest
        if not owner:
            yield pins.on(view, space, "rumour", _bubble(view.voice, name), **opens)
        elif owner in seats:
            face = _star(view.voice, name, view.name(seats[owner]))
            yield pins.on(view, space, f"quest.seat-{seats[owner]}", face, **opens)
    for one in view.options(PickRumour):
        yield pins.on(view, one.space, "rumour", _bubble(view.voice, one.target), data_for=one.id)


@lru_cache(maxsize=64)
def _bubble(voice: Voice, name: str) -> Face:
    scene = voice.box.encounters[name]
    title = h("title", f"{voice.text(scene.name)}: {voice.text(scene.rumour or scene.name)}")
    return Face(join((title, h("path.body", d=BUBBLE), stamp(scene.icon, 0, 0, 22))), 18)


@lru_cache(maxsize=16)
def _star(voice: Voice, name: str, knight: str) -> Face:
    scene = voice.box.encounters[name]
    title = h("title", f"{cards.quest_stage(voice, scene)} · {knight}: {voice.text(scene.name)}")
    return Face(join((title, h("path.body", d=STAR), stamp(scene.icon, 0, 0, 18))), 23)


def offered(view: Position, advised: str) -> Iterator[Html]:
    """A ring round the place of each rumour on offer."""
    for option in view.options(PickRumour):
        x, y = chart.centre(view.box, option.space)
        style = "advised" * (option.id == advised)
        yield h(f"circle.offered.{style}", cx=x, cy=y, r=36, data_for=option.id)


def caches(view: Position) -> Iterator[Pin]:
    for space, cache in view.state.caches.items():
        face = pins.tile(contents(view.voice, cache), ICONS["cache"])
        yield pins.on(
            view, space, f"cache.seat-{cache.seat}", face, **command("table.cache", space)
        )


def contents(voice: Voice, cache: Cache) -> str:
    goods = goods_label(voice, Haul.of([*cache.supplies, *cache.gear]))
    return voice._("Cache: {goods}", goods=goods)


def notes(view: Position, space: str) -> Html:
    """What waits on a space, for its line in a list. It is empty if nothing does."""
    voice, said = view.voice, list[Html]()
    if name := view.waiting.get(space):
        scene = view.box.encounters[name]
        if scene.quest:
            title = f"{cards.quest_stage(voice, scene)}: {voice.text(scene.name)}"
            said.append(
                h(f"span.note.seat-{view.state.turn.seat}", icon("quest"), " ", h("b", title))
            )
        elif scene.rumour:
            words: Content = h("b", voice.text(scene.name), ". "), voice.text(scene.rumour)
            said.append(h("span.note", icon("rumour"), " ", words))
        else:
            said.append(h("span.note", icon("landmark"), " ", voice._("A story waits here")))
    if cache := view.state.caches.get(space):
        said.append(h("span.note", icon("cache"), " ", contents(voice, cache)))
    return join(said)
