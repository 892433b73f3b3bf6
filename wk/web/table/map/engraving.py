"""The chart's own artwork: its margin, the open sea and the relief of each terrain."""

from collections.abc import Iterator
from math import cos, sin, tau

from wk.model.terms import Terrain
from wk.text.voice import N_, Voice
from wk.web.parts.icons import stamp
from wk.web.parts.markup import Content, Html, h
from wk.web.table.map.chart import MARGIN, QUAY_TOP, TOP, WIDTH, line

ORNAMENTS = {
    "sea-serpent": (1140, 650, 70),
    "ship-wreck": (350, 60, 54),
    "shark-fin": (985, 955, 40),
}
ROSE = (480, 936)
RHUMB_CENTRES = (ROSE, (1010, 40))
SLICKS = ((150, 270, 260, 190), (1080, 420, 190, 260), (230, 860, 300, 150), (640, 110, 200, 110))
WAVES = (
    (215, 40), (520, -10), (930, 20), (1130, 20), (40, 90), (950, 270), (1170, 300), (990, 545),
    (40, 690), (300, 745), (470, 760), (255, 965), (640, 965), (1160, 970), (990, 800), (620, 20),
)  # fmt: skip
SEAS = {
    N_("Timor Sea"): (285, 232),
    N_("Coral Sea"): (1000, 352),
    N_("Tasman Sea"): (1075, 600),
    N_("Southern Ocean"): (385, 728),
}
DEGREE = 40

# Each is drawn round the middle of a hex, as styles and their paths.
RELIEF = {
    Terrain.MOUNTAINS: {
        "lit": "M-3 5 11-15 25 7Z M-24 12-7-19 11 12Z",
        "dark": "M11-15 25 7 13 7 14-2 10-7Z M-7-19 11 12-3 12-2 2-8-4-5-10Z",
        "ink": "M-24 12-7-19 11 12 M4-5 11-15 25 7 M-13 3l-3 6 M-9 17h9 M7 16h8",
    },
    Terrain.DESERT: {
        "dark": "M-3-12Q5-5 16-4L1-3Q2-8-3-12Z M5 4Q12 11 22 12L8 13Q10 8 5 4Z",
        "ink": "M-21-3Q-12-4-3-12Q5-5 16-4 M-15 13Q-4 12 5 4Q12 11 22 12 M-20 6h1 M-2 19h1",
    },
    Terrain.SCRUB: {
        "dark": "M-19 1a6 6 0 0 1 2-10a7 7 0 0 1 13-1a6 6 0 0 1 2 11Z"
        "M3 14a5 5 0 0 1 2-9a6 6 0 0 1 11 0a5 5 0 0 1 1 9Z",
        "ink": "M-10 6v-7 M10 18v-5 M11-7l-3-7 M13-7v-9 M15-7l4-6M-11 18l-3-5 M-9 18v-7 M-7 18l3-5",
    },
    Terrain.CRATER: {
        "lit": "M-22 2a22 16 0 1 0 44 0a22 16 0 1 0-44 0",
        "dark": "M-17 1a17 11 0 1 0 34 0a17 11 0 1 0-34 0",
        "glow": "M-12 5a12 6 0 1 0 24 0a12 6 0 1 0-24 0 M-5-8a2 2 0 1 0 .1 0 M4-15a3 3 0 1 0 .1 0",
    },
}


def definitions() -> Html:
    fade = [h("stop", offset=at, stop_opacity=opacity) for at, opacity in ((0, 0.42), (1, 0))]
    mainland = h("clipPath", h("use", href="#coast-australia"), id="mainland")
    reliefs = [
        h("g", [h(f"path.relief-{style}", d=d) for style, d in parts.items()], id=f"relief-{name}")
        for name, parts in RELIEF.items()
    ]
    return h("defs", mainland, h("radialGradient.slick", fade, id="slick"), reliefs)


def open_sea(voice: Voice) -> Content:
    rhumbs = "".join(
        f"M{x},{y}l{line([(1600 * cos(tau * nth / 16), 1600 * sin(tau * nth / 16))])}"
        for x, y in RHUMB_CENTRES
        for nth in range(16)
    )
    ripple = "q5 5 10 0q5 5 10 0q5 5 10 0m-22 8q5 5 10 0q5 5 10 0"
    return (
        h("rect.open-sea", x=0, y=TOP, width=WIDTH, height=QUAY_TOP - TOP),
        [h("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill="url(#slick)") for x, y, rx, ry in SLICKS],
        h("path.rhumbs", d=rhumbs),
        h("path.ripples", d="".join(f"M{x - 15},{y}{ripple}" for x, y in WAVES)),
        [stamp(name, *where, "ornament") for name, where in ORNAMENTS.items()],
        [h("text.sea-name", voice._(name), x=x, y=y) for name, (x, y) in SEAS.items()],
        h("g.rose", _rose(), transform=f"translate({line([ROSE])})"),
    )


def _rose() -> Iterator[Html]:
    yield h("circle", r=36)
    yield h("circle.ticks", r=41)
    for angle in (45, 135, 225, 315, 0, 90, 180, 270):
        reach = 34 if angle % 90 else 56
        for style, side in (("lit", -7), ("dark", 7)):
            yield h(f"path.{style}", d=f"M0 0V{-reach}L{side} -7Z", transform=f"rotate({angle})")


def margin() -> Content:
    """Paper round the sea, with a scale of degrees."""
    sea = f"M0,{TOP}H{WIDTH}V{QUAY_TOP}H0Z"
    paper = f"M{-MARGIN},{TOP - MARGIN}H{WIDTH + MARGIN}V{QUAY_TOP + MARGIN}H{-MARGIN}Z"
    scale = f"M-4,{TOP - 4}H{WIDTH + 4}V{QUAY_TOP + 4}H-4Z"
    return (
        h("path.margin", d=paper + sea),
        h("path.neatline", d=scale),
        h("path.degrees", d=scale, stroke_dasharray=DEGREE),
    )
