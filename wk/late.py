"""The parts of the game that the page fetches only when they are first needed.

Until a part has arrived, importing one of its modules raises `NotFetched`. The page then fetches
it and does the same thing again, so code asks for a part before it changes anything. Outside the
browser nothing is late. See docs/building.md.
"""

from fnmatch import fnmatchcase


class LatePart:
    def __init__(self, *files: str, needs: tuple[str, ...] = ()) -> None:
        self.files = files
        """Patterns of paths: code, catalogues and data in the source, and styles and scripts."""
        self.needs = needs
        """The parts that are fetched with it."""


FOR_GAMES = ("packs", "referee", "campaign", "daily")
"""The parts that it may take to open a game."""

PARTS = {
    "campaign": LatePart(
        "wk/web/campaign/*", "wk/content/campaign*.pickle", "static/css/campaign.css"
    ),
    "captains-log": LatePart("wk/web/learn/captains_log/*", needs=("campaign",)),
    "chronicle": LatePart("wk/web/chronicle/*", "static/chronicle/*", "static/css/chronicle.css"),
    "daily": LatePart("wk/daily/*", "wk/web/daily/*", "static/css/daily.css"),
    # A table hears of its game from the network, at a moment that can't be done again.
    "online": LatePart(
        "wk/online/*", "wk/web/online/*", "online/*", "static/online/*", needs=FOR_GAMES
    ),
    "packs": LatePart(
        *("wk/content/[!_]*.py", "wk/packs/[!_]*.py"),
        *("wk/web/packs/previews.py", "wk/web/packs/views.py"),
        *("yaml/*", "cattrs/*", "attr/*", "attrs/*", "typing_extensions.py"),
        needs=("campaign",),  # a pack may name or replace the campaign's records
    ),
    "referee": LatePart("wk/referee/*", "wk/web/referee/*", "static/css/referee.css"),
    "rulebook": LatePart(
        *("wk/web/learn/basics.py", "wk/web/learn/reference.py"),
        *("wk/web/learn/rulebook/*.md", "wk/web/learn/rulebook/search.py"),
    ),
}

absent: set[str] = set()
"""The parts that have yet to be fetched."""


class NotFetched(BaseException):
    """Not an `Exception`, so that nothing on its way to the page mistakes it for a fault."""

    def __init__(self, *parts: str) -> None:
        super().__init__(*parts)
        self.parts = {*parts, *(other for part in parts for other in PARTS[part].needs)}


def part_of(path: str) -> str | None:
    """The first part that has this file, or None if the game starts with it."""
    for name, part in PARTS.items():
        if any(fnmatchcase(path, pattern) for pattern in part.files):
            return name
    return None


def need(*parts: str) -> None:
    """Raise `NotFetched` unless all of these are here."""
    if missing := absent.intersection(parts):
        raise NotFetched(*sorted(missing))


class AbsentModules:
    """The last of `sys.meta_path`, and so asked only for a module that isn't here."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        stem = name.replace(".", "/")
        need(part_of(f"{stem}.py") or part_of(f"{stem}/__init__.py") or "")
