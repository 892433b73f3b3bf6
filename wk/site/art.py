"""The sprite: the pictures that the game uses, and the coastlines."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from math import cos, dist, sin, tau
from pathlib import Path
from typing import Any

from wk.model.box import Box
from wk.model.walk import walk
from wk.site.errors import SiteError
from wk.web.parts.icons import ICONS
from wk.web.table.map import chart, engraving
from wk.web.table.map.chart import Point

Ring = list[Point]

# West, south, east and north of each coast that is drawn.
BOUNDS = {
    "australia": (112, -39.3, 154.5, -10.5),
    "tasmania": (143.5, -44, 149, -39.4),
    "new-zealand": (166, -47.5, 179, -34),
    "solomon-islands": (155.6, -11, 162.6, -6.4),
    "new-guinea": (130.5, -11, 151, 0),
}
# The two places that no atlas has, as a radius and a few swells round it.
INVENTED = {"trash-city": (52, (3, 7, 13)), "project-x": (50, (2, 5, 9))}
# In the order of ways.css, and the colours of base.css.
TOLLS = {
    "fuel": "#e9dcbc",
    "water": "#6cc6ee",
    "radiation": "#f2c14e",
    "contamination": "#b5d94c",
    "threat": "#f0915a",
}
TERRAIN = Path(__file__).with_name("terrain.svg")
FINEST_DETAIL = 1.5
FEWEST_POINTS = 8


def icon_set(node_modules: Path) -> dict[str, Any]:
    path = node_modules / "@iconify-json/game-icons/icons.json"
    icons: dict[str, Any] = json.loads(path.read_bytes())["icons"]
    return icons


def sprite(box: Box, node_modules: Path) -> str:
    icons = icon_set(node_modules)
    used = {part.icon for part in walk(box, object) if hasattr(part, "icon")}
    used |= {*ICONS.values(), *engraving.ORNAMENTS}
    if missing := used - set(icons):
        raise SiteError(f"the icon set has no {', '.join(sorted(missing))}")
    symbols = "".join(
        f'<symbol id="i-{name}" viewBox="0 0 512 512">{icons[name]["body"]}</symbol>'
        for name in sorted(used)
    )
    coasts = "".join(f'<path id="coast-{place}" d="{d}"/>' for place, d in _coasts(node_modules))
    return f'<svg xmlns="http://www.w3.org/2000/svg"><defs>{coasts}</defs>{symbols}</svg>'


def tolls(node_modules: Path) -> bytes:
    """Draw the icons of what a way may cost in one column, with a gap under each."""
    icons = icon_set(node_modules)
    pictures = "".join(
        f'<g color="{colour}" transform="translate(0 {1024 * nth})">'
        f"{icons[ICONS[idea]]['body']}</g>"
        for nth, (idea, colour) in enumerate(TOLLS.items())
    )
    frame = f'width="48" height="{96 * len(TOLLS)}" viewBox="0 0 512 {1024 * len(TOLLS)}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{pictures}</svg>'.encode()


def _coasts(node_modules: Path) -> Iterator[tuple[str, str]]:
    rings = _land(json.loads((node_modules / "world-atlas/land-50m.json").read_bytes()))
    for place, (west, south, east, north) in BOUNDS.items():
        project = chart.project if place == "australia" else partial(chart.project_inset, place)
        inside = [
            ring for ring in rings if all(west < x < east and south < y < north for x, y in ring)
        ]
        yield place, "".join(_outline(ring, project) for ring in inside)
    for place, (radius, swells) in INVENTED.items():
        x, y = chart.DESTINATIONS[place]
        angles = [tau * step / 90 for step in range(90)]
        reaches = [radius + sum(14 * sin(n * a + n) / n**0.7 for n in swells) for a in angles]
        ring = [
            (x + r * cos(a), y + 0.85 * r * sin(a)) for a, r in zip(angles, reaches, strict=True)
        ]
        yield place, f"M{chart.line(ring)}Z"


def _land(topology: dict[str, Any]) -> list[Ring]:
    """The outer rings of a TopoJSON file's land, in degrees."""
    scale_x, scale_y = topology["transform"]["scale"]
    left, bottom = topology["transform"]["translate"]

    def arc(index: int) -> Ring:
        steps = topology["arcs"][index if index >= 0 else ~index]
        sums = zip(accumulate(x for x, _ in steps), accumulate(y for _, y in steps), strict=True)
        points = [(x * scale_x + left, y * scale_y + bottom) for x, y in sums]
        return points if index >= 0 else points[::-1]

    (land,) = topology["objects"]["land"]["geometries"]
    return [[point for index in outer for point in arc(index)] for outer, *_ in land["arcs"]]


def _outline(ring: Ring, project: Callable[[float, float], Point]) -> str:
    kept = [project(*ring[0])]
    for point in (project(*degrees) for degrees in ring):
        if dist(point, kept[-1]) >= FINEST_DETAIL:
            kept.append(point)
    return f"M{chart.line(kept)}Z" if len(kept) >= FEWEST_POINTS else ""
