"""The printed board: the sea, the coasts and Australia's hexes. Nothing here changes in play."""

from collections.abc import Iterator
from functools import lru_cache

from wk.model.board import Hex
from wk.model.box import Box
from wk.model.terms import Terrain
from wk.text.names import space_name
from wk.text.voice import N_, Voice
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Html, h, join
from wk.web.table.map import chart, engraving
from wk.web.table.map.names import Name
from wk.web.table.map.spacing import Spot

ROADS = (Terrain.HIGHWAY, Terrain.CITY)
COASTS = ("australia", *chart.INSETS, "trash-city", "project-x")
# Where each city's name stands, clear of its routes.
NAME_OFFSETS = {
    "darwin": (-72, -20),
    "cairns": (96, 30),
    "sydney": (82, -12),
    "melbourne": (93, 18),
    "adelaide": (-100, 46),
    "perth": (-68, 0),
}
SEAS = {
    N_("Coral Sea"): (1000, 346),
    N_("Tasman Sea"): (1132, 600),
    N_("Southern Ocean"): (385, 722),
}


@lru_cache(maxsize=2)
def board(voice: Voice) -> Html:
    hexes = voice.box.land.hexes.values()
    return h(
        "svg.printed",
        engraving.definitions(),
        engraving.open_sea(),
        [
            h(f"use.{style}", href=f"#coast-{place}")
            for style in ("deeps", "slope", "shallows", "land")
            for place in COASTS
        ],
        h(
            "g",
            [h(f"polygon.terrain.{one.terrain}", points=_outline(voice, one)) for one in hexes],
            [_relief(voice, one) for one in hexes if one.terrain not in ROADS],
            h("path.grid", d="".join(f"M{_outline(voice, one)}Z" for one in hexes)),
            clip_path="url(#mainland)",
        ),
        h("use.shoreline", href="#coast-australia"),
        _roads(voice),
        [_hazards(voice, one) for one in hexes],
        viewBox=chart.VIEW_BOX,
        aria_hidden="true",
    )


def _outline(voice: Voice, one: Hex) -> str:
    return chart.hexagon(chart.centre(voice.box, one.id))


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
    stretches = "".join(chart.through(voice.box, ends) for ends in sorted(map(sorted, links)))
    return h("g", h("path.road", d=stretches), h("path.road-line", d=stretches))


def _relief(voice: Voice, one: Hex) -> Html:
    """A hex's terrain picture. Some are mirrored, so that a range doesn't look stamped."""
    mirror = " scale(-1 1)" if (one.column * 5 + one.row * 7) % 3 == 0 else ""
    where = f"translate({chart.line([chart.centre(voice.box, one.id)])}){mirror}"
    return h(f"use.relief.{one.terrain}", href=f"#relief-{one.terrain}", transform=where)


def _hazards(voice: Voice, one: Hex) -> Iterator[Html]:
    x, y = chart.centre(voice.box, one.id)
    for place, hazard in enumerate(one.hazards):
        yield stamp(ICONS[hazard], x + 12 - 19 * place, y - 14, 18, f"hazard.{hazard}")


@lru_cache(maxsize=2)
def places(voice: Voice) -> Html:
    """Cities and destinations, which are drawn over the routes that end in them."""
    box = voice.box
    icons: dict[str, str] = {one.id: one.icon for one in box.destinations.values()}
    discs = [
        (
            h("circle.port", cx=x, cy=y, r=radius),
            stamp(icons.get(town, ICONS["city"]), x, y, 1.3 * radius, "port-mark"),
        )
        for town, (x, y, radius, _) in _discs(box).items()
    ]
    traits = [
        stamp(ICONS[trait], spot.x, spot.y, 2 * spot.radius, "trait")
        for trait, spot in _traits(box)
    ]
    return join((discs, traits, [one.drawn() for one in _names(voice)]))


@lru_cache(maxsize=2)
def kept_clear(voice: Voice) -> tuple[Spot, ...]:
    """What no pin may cover."""
    traits = (spot for _, spot in _traits(voice.box))
    return *_discs(voice.box).values(), *traits, *(one.spot for one in _names(voice))


def _discs(box: Box) -> dict[str, Spot]:
    return {
        town: Spot(*chart.centre(box, town), 26 if town in box.destinations else 19)
        for town in box.towns
    }


def _traits(box: Box) -> Iterator[tuple[str, Spot]]:
    """A destination's terrain, and its city if it has one, in a row under its name."""
    for one in box.destinations.values():
        x, y = chart.DESTINATIONS[one.id]
        traits = [*filter(None, [one.terrain]), *["city"] * one.city]
        for nth, trait in enumerate(traits):
            yield trait, Spot(x + 22 * nth - 11 * (len(traits) - 1), y + 64, 9)


def _names(voice: Voice) -> Iterator[Name]:
    for town in voice.box.towns:
        (x, y), (right, down) = chart.centre(voice.box, town), NAME_OFFSETS.get(town, (0, 42))
        yield Name(space_name(voice, town).upper(), "town", 20, (x + right, y + down))
    for sea, point in SEAS.items():
        yield Name(voice._(sea), "sea", 19, point)
