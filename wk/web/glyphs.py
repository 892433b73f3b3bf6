"""Plain line signs for the page's own controls, where a picture from the game would mislead."""

from wk.web.parts.markup import Html, h

STROKES = {
    "back": "M15 5l-7 7 7 7",
    "forward": "M9 5l7 7-7 7",
    "earlier": "M12 6l-6 6 6 6M19 6l-6 6 6 6",
    "later": "M12 6l6 6-6 6M5 6l6 6-6 6",
    "play": "M8 5v14l11-7z",
    "pause": "M8 5v14M16 5v14",
    "replay": "M4 12a8 8 0 1 0 2.6-5.9M4 3v4h4M11 9v6l4.5-3z",
    "rename": "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    "delete": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
    "export": "M12 4v11M7 11l5 5 5-5M5 20h14",
    "import": "M12 16V5M7 9l5-5 5 5M5 20h14",
    "link": "M9.5 14.5l5-5M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
    "folder": "M3 6h6l2 2h10v11H3z",
    "home": "M3 12l9-8 9 8M6 10v10h12V10",
    "globe": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
    "chat": "M4 5h16v11h-9l-5 4v-4H4z",
    "friends": "M9 5a3 3 0 1 0 .1 0M2 20a7 6 0 0 1 14 0M16 5a3 3 0 0 1 0 6m2 4q4 1 4 5",
    "new": "M12 5v14M5 12h14",
}


def glyph(name: str) -> Html:
    return h("svg.icon.glyph", h("path", d=STROKES[name]), viewBox="0 0 24 24", aria_hidden="true")
