"""The printed board: the sea, the coasts and Australia's hexes. Nothing here changes in play."""

from collections.abc import Iterator
from functools import lru_cache

from wk.model.board import Destination, Hex
from wk.model.terms import Terrain
from wk.text.voice import Voice
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Html, h
from wk.web.table import chart

ROADS = (Terrain.HIGHWAY, Terrain.CITY)
GRATICULE = 115
ORNAMENTS = {"compass": (505, 945, 76), "sea-serpent": (1150, 640, 64), "seagull": (975, 70, 46)}
# Where each city's name stands, clear of its routes.
NAME_OFFSETS = {
    "darwin": (-62, -14),
    "cairns": (62, 30),
    "sydney": (68, -12),
    "melbourne": (88, 24),
    "adelaide": (-84, 52),
    "perth": (-58, 7),
}


@lru_cache(maxsize=1)
def board(voice: Voice) -> Html:
    hexes = voice.box.land.hexes.values()
    return h(
        "svg.printed",
        h("clipPath", h("use", href="#coast-australia"), id="mainland"),
        _sea(),
        [_coast(place) for place in ("australia", *chart.INSETS, "trash-city", "project-x")],
        h("g", [_hex(voice, one, "terrain") for one in hexes], clip_path="url(#mainland)"),
        [_hex(voice, one, "grid") for one in hexes],
        h("use.shoreline", href="#coast-australia"),
        _roads(voice),
        [_symbols(voice, one) for one in hexes],
        viewBox=chart.VIEW_BOX,
        aria_hidden="true",
    )


def _sea() -> Html:
    meridians = (f"M{x},0V{chart.QUAY_TOP}" for x in range(GRATICULE, chart.WIDTH, GRATICULE))
    parallels = (f"M0,{y}H{chart.WIDTH}" for y in range(GRATICULE, chart.QUAY_TOP, GRATICULE))
    return h(
        "g",
        h("path.graticule", d="".join((*meridians, *parallels))),
        [stamp(name, *where, "ornament") for name, where in ORNAMENTS.items()],
    )


def _coast(place: str) -> Html:
    shape = f"#coast-{place}"
    return h("g", [h(f"use.{style}", href=shape) for style in ("deeps", "shallows", "land")])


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


def _symbols(voice: Voice, one: Hex) -> Iterator[Html]:
    x, y = chart.centre(voice.box, one.id)
    if one.terrain not in ROADS:
        yield stamp(ICONS[one.terrain], x, y + 3 * len(one.hazards), 30, f"relief.{one.terrain}")
    for place, hazard in enumerate(one.hazards):
        left = x + 13 - 20 * place
        yield h("circle.hazard", cx=left, cy=y - 12, r=12.5)
        yield stamp(ICONS[hazard], left, y - 12.5, 19, f"of-{hazard}")


def places(voice: Voice) -> Iterator[Html]:
    """Cities and destinations, which are drawn over the routes that end in them."""
    for one in voice.box.land.hexes.values():
        if one.name:
            (x, y), (right, down) = chart.centre(voice.box, one.id), NAME_OFFSETS[one.id]
            yield h("circle.port", cx=x, cy=y, r=23)
            yield stamp(ICONS["city"], x, y - 1, 28, "port-mark")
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
