"""The chart's own artwork: the open sea and the relief of each terrain."""

from wk.model.terms import Terrain
from wk.web.parts.icons import stamp
from wk.web.parts.markup import Content, Html, h

ORNAMENTS = {"sea-serpent": (1150, 665, 62), "shark-fin": (985, 955, 36)}
WAVES = (
    (520, 25), (1130, 50), (950, 270), (1170, 300), (990, 545), (40, 690), (470, 760), (255, 965),
    (480, 960), (1160, 970), (990, 800), (190, 330),
)  # fmt: skip
RIPPLE = "q5 5 10 0q5 5 10 0q5 5 10 0m-22 8q5 5 10 0q5 5 10 0"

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
    mainland = h("clipPath", h("use", href="#coast-australia"), id="mainland")
    reliefs = [
        h("g", [h(f"path.relief-{style}", d=d) for style, d in parts.items()], id=f"relief-{name}")
        for name, parts in RELIEF.items()
    ]
    return h("defs", mainland, reliefs)


def open_sea() -> Content:
    return (
        h("path.ripples", d="".join(f"M{x - 15},{y}{RIPPLE}" for x, y in WAVES)),
        [stamp(name, *where, "ornament") for name, where in ORNAMENTS.items()],
    )
