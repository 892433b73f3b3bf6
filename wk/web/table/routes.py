"""The sea routes with their symbols, and the ports at their ends."""

from collections.abc import Iterator
from functools import lru_cache

from wk.model.board import Route
from wk.model.ids import Id, SpaceId
from wk.model.terms import Hazard
from wk.rules import places
from wk.text.names import space_name
from wk.text.options import route_text
from wk.text.voice import Voice
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Content, Html, h, join
from wk.web.table import board, chart
from wk.web.table.view import Position, View

SYMBOL = 27


def symbols(view: Position, route: Route) -> tuple[Hazard, ...]:
    return tuple(one for one in route.symbols if one != Hazard.WATER or view.table.uses_water)


def routes(view: Position) -> Content:
    drawn = [_route(view, route) for route in places.routes(view.table)]
    return (
        [h("g.route", line) for line, _ in drawn],
        [h("g.plaque", plaque) for _, plaque in drawn],
    )


def lit_routes(view: View) -> Iterator[Html]:
    """Those that can be sailed now, or the one being sailed."""
    decision, voyage = view.game.decision, view.game.scene.voyage
    if chosen := voyage.route if voyage else decision and decision.about.get("route"):
        line, plaque = _route(view, chosen)
        yield h("g.route.sailed", line, h("g.plaque", plaque))
    for option in view.options("voyage"):
        line, plaque = _route(view, option.subject)
        yield h("g.route.open", line, h("g.plaque", plaque), data_for=option.id)


def _route(view: Position, route: Route) -> tuple[Html, Html]:
    return _drawn(view.voice, route.id, route.ends, symbols(view, route))


@lru_cache(maxsize=128)
def _drawn(
    voice: Voice, id: Id, ports: tuple[SpaceId, ...], shown: tuple[Hazard, ...]
) -> tuple[Html, Html]:
    route = Route(id, ports, shown)
    curve = chart.curve(voice.box, route)
    width = SYMBOL * len(route.symbols) + 14
    x, y = chart.label_point(voice.box, route)
    left = min(max(4, x - width / 2), chart.WIDTH - 4 - width)
    ends = "–".join(space_name(voice, end) for end in route.ends)
    plaque = (
        h("title", f"{ends}: {route_text(voice, route)}"),
        h("rect.reach", x=left - 6, y=y - 29, width=width + 12, height=58),
        h("rect.plate", x=left, y=y - 17, width=width, height=34, rx=7),
        [
            stamp(ICONS[symbol], left + 7 + SYMBOL * (nth + 0.5), y, 24, f"of-{symbol}")
            for nth, symbol in enumerate(route.symbols)
        ],
    )
    return join((h("path.reach", d=curve), h("path.course", d=curve))), join(plaque)


@lru_cache(maxsize=4)
def ports(voice: Voice, adventure_id: str) -> Html:
    """The cities, the destinations and the adventure's landmarks."""
    adventure, landmarks = voice.box.adventures[adventure_id], []
    for space, name in adventure.landmarks.items():
        x, y = chart.centre(voice.box, space)
        landmarks += [
            h("circle.port.landmark", cx=x, cy=y, r=21),
            stamp(adventure.icon, x, y, 27, "port-mark"),
            h("text.place-name.small", voice.text(name), x=x, y=y + 40),
        ]
    return join((board.places(voice), landmarks))
