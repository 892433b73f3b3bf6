"""The home port, as a picture and on the map with the campaign's marks."""

from collections.abc import Iterator

from wk.model.box import Box
from wk.model.legacy import Legacy, MapMark
from wk.model.scene import CardRef
from wk.model.scenery import HOME_PORT, Picture
from wk.text.names import card_name
from wk.text.voice import Voice
from wk.web.parts.controls import command, inspect
from wk.web.parts.markup import Content, Html, h
from wk.web.scenes import compose, settings
from wk.web.table.map import pins
from wk.web.table.map.pins import Pin
from wk.web.table.view import Position

HOURS = ("dusk", "dawn", "day", "night")
"""The port is seen in another light each time that it has grown."""


def view_of(box: Box, legacy: Legacy, over: Content = None) -> Html:
    picture = Picture(HOME_PORT, HOURS[len(legacy.buildings) % len(HOURS)])
    return h("div.harbour", compose.scene(picture, over=over, built=settings.built(box, legacy)))


def mark_name(voice: Voice, mark: MapMark) -> str:
    name = card_name(voice, "marker", mark.marker)
    return f"{name}: {card_name(voice, 'ship', mark.ship)}" if mark.ship else name


def marks_on_show(view: Position, legacy: Legacy) -> list[MapMark]:
    """In play, one that has been cleared from the board is gone until the next chapter."""
    here, is_over = view.state.markers, view.state.ending
    return [
        one
        for one in legacy.marks
        if is_over or one.chapter == legacy.chapter or one.marker in here.get(one.space, ())
    ]


def lasting(view: Position, legacy: Legacy) -> Iterator[Pin]:
    """The pins of the home port and of the marks."""
    voice, campaign = view.voice, view.box.campaigns[legacy.campaign]
    face = pins.disc(voice.text(campaign.port.name), campaign.icon, 19)
    yield pins.on(view, campaign.port.space, "home-port", face, **command("campaign.story"))
    for mark in marks_on_show(view, legacy):
        face = pins.tile(mark_name(voice, mark), view.box.markers[mark.marker].icon)
        yield pins.on(view, mark.space, "mark", face, **inspect(CardRef("marker", mark.marker)))
