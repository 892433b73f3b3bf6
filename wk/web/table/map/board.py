"""The printed board: the sea, the coasts and Australia's hexes. Nothing here changes in play."""

from collections.abc import Iterator
from functools import lru_cache

from wk.model.board import Destination, Hex
from wk.model.terms import Terrain
from wk.text.voice import Voice
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Html, h
from wk.web.table.map import chart, engraving

ROADS = (Terrain.HIGHWAY, Terrain.CITY)
COASTS = ("australia", *chart.INSETS, "trash-city", "project-x")
# Where each city's name stands, clear of its routes.
NAME_OFFSETS = {
    "darwin": (-62, -14),
    "cairns": (62, 30),
    "sydney": (68, -12),
    "melbourne": (88, 24),
    "adelaide": (-84, 52),
    "perth": (-58, 7),
}


@lru_cache(maxsize=2)
def board(voice: Voice) -> Html:
    hexes = voice.box.land.hexes.values()
    return h(
        "svg.printed",
        engraving.definitions(),
        engraving.open_sea(voice),
        [
            h(f"use.{style}", href=f"#coast-{place}")
            for style in ("deeps", "slope", "shallows", "land")
            for place in COASTS
        ],
        h(
            "g",
            [_hex(voice, one, "terrain") for one in hexes],
            [_relief(voice, one) for one in hexes if one.terrain not in ROADS],
            h("use.beach", href="#coast-australia"),
            clip_path="url(#mainland)",
        ),
        [_hex(voice, one, "grid") for one in hexes],
        h("use.shoreline", href="#coast-australia"),
        _roads(voice),
        [_hazards(voice, one) for one in hexes],
        engraving.margin(),
        _dock(),
        viewBox=chart.VIEW_BOX,
        aria_hidden="true",
    )


def _dock() -> Html:
    left, top = -chart.MARGIN, chart.QUAY_TOP + chart.MARGIN
    width = chart.WIDTH + 2 * chart.MARGIN
    seams = "".join(f"M{x},{top}v{chart.QUAY_HEIGHT}" for x in range(left, width + left, 31))
    return h(
        "g",
        h("rect.dock", x=left, y=top, width=width, height=chart.QUAY_HEIGHT),
        h("path.seams", d=seams),
    )


def _hex(voice: Voice, one: Hex, layer: str) -> Html:
    return h(
        f"polygon.{layer}.{one.terrain}", points=chart.hexagon(chart.centre(voice.box, one.id))
    )


def _roads(voice: Voice) -> Html:
    hexes = voice.box.land.hexes
    paved = {one.id for one in hexes.values() if one.terrain in ROADS}

    pairs = [
        (one, other)
        for one in paved
        for other in hexes[one].neighbours
        if other in paved and one < other
    ]
    links: set[frozenset[str]] = set()
    # Of three paved hexes that touch, two links are enough; those along a row come first.
    for one, other in sorted(
        pairs, key=lambda pair: (hexes[pair[0]].row != hexes[pair[1]].row, pair)
    ):
        if not any(
            {frozenset((one, third)), frozenset((other, third))} <= links for third in paved
        ):
            links.add(frozenset((one, other)))
    stretches = "".join(
        f"M{chart.line([chart.centre(voice.box, end) for end in ends])}"
        for ends in sorted(map(sorted, links))
    )
    return h("g", h("path.road", d=stretches), h("path.road-line", d=stretches))


def _relief(voice: Voice, one: Hex) -> Html:
    """A hex's terrain picture. Some are mirrored, so that a range doesn't look stamped."""
    mirror = " scale(-1 1)" if (one.column * 5 + one.row * 7) % 3 == 0 else ""
    where = f"translate({chart.line([chart.centre(voice.box, one.id)])}){mirror}"
    return h(f"use.relief.{one.terrain}", href=f"#relief-{one.terrain}", transform=where)


def _hazards(voice: Voice, one: Hex) -> Iterator[Html]:
    x, y = chart.centre(voice.box, one.id)
    for place, hazard in enumerate(one.hazards):
        left = x + 13 - 22 * place
        yield h(f"circle.hazard.of-{hazard}", cx=left, cy=y - 12, r=12)
        yield stamp(ICONS[hazard], left, y - 12.5, 18, "hazard-mark")


def places(voice: Voice) -> Iterator[Html]:
    """Cities and destinations, which are drawn over the routes that end in them."""
    for one in voice.box.land.hexes.values():
        if one.name:
            (x, y), (right, down) = chart.centre(voice.box, one.id), NAME_OFFSETS[one.id]
            yield h("circle.port.city", cx=x, cy=y, r=22)
            yield stamp(ICONS["city"], x, y - 1, 27, "port-mark")
            yield h("text.place-name", voice.text(one.name), x=x + right, y=y + down)
    for destination in voice.box.destinations.values():
        yield _destination(voice, destination)


def _destination(voice: Voice, destination: Destination) -> Html:
    x, y = chart.DESTINATIONS[destination.id]
    traits = [*filter(None, [destination.terrain]), *["city"] * destination.city]
    badges = [
        (
            h("circle.trait", cx=x + 31, cy=y - 22 + 27 * nth, r=13),
            stamp(ICONS[trait], x + 31, y - 22 + 27 * nth, 17),
        )
        for nth, trait in enumerate(traits)
    ]
    return h(
        "g",
        h("circle.port", cx=x, cy=y, r=31),
        stamp(destination.icon, x, y, 42, "port-mark"),
        badges,
        h("text.place-name.overseas", voice.text(destination.name), x=x, y=y + 57),
    )
