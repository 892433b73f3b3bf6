"""The hexes in reach, lit on the map and listed with the way to each and its cost."""

from collections.abc import Iterator
from functools import lru_cache
from math import atan2, dist, tau

from wk.model.board import Path
from wk.model.options import MoveTo, TakePath
from wk.model.terms import Hazard, Resource
from wk.text.names import card_name, term
from wk.text.options import path_text
from wk.text.voice import N_, Voice
from wk.web.parts.icons import drawing, icon
from wk.web.parts.markup import Content, Html, h
from wk.web.table.map import chart, pieces, trips
from wk.web.table.view import View

BEARINGS = (
    N_("east"),
    N_("south-east"),
    N_("south"),
    N_("south-west"),
    N_("west"),
    N_("north-west"),
    N_("north"),
    N_("north-east"),
)
WAY_STYLES = 4
CAN = "v-10l-1-3 2-1 2 2h6v12z"


def _moves(view: View) -> list[MoveTo]:
    return [option for option in view.options(MoveTo) if option.target in view.box.land.hexes]


def _start(view: View) -> str:
    assert view.game.decision
    return view.state.knights[view.game.decision.seat].space


def lit_hexes(view: View) -> Iterator[Html]:
    """The hexes in reach. A click on one presses its button in the list, through `data-for`."""
    moves = _moves(view)
    if moves:
        start = _start(view)
        lit = {start, *(option.target for option in moves)}
        dark = (chart.centre(view.box, one) for one in view.box.land.hexes if one not in lit)
        yield h("path.shade", d="".join(f"M{chart.hexagon(one)}Z" for one in dark))
        for option in moves:
            yield _lit_hex(view.voice, start, option.target, tuple(option.ways))
        yield h("path.cans", d="".join(_cans(view, option) for option in moves))
    for nth, way in enumerate(view.options(TakePath)):
        trail = _trail(view.voice, _start(view), way.path, 8 * nth - 4)
        lines = h("path.reach", d=trail), h("path.trail", d=trail)
        yield h(f"g.way.way-{nth % WAY_STYLES}", lines, data_for=way.id)


@lru_cache(maxsize=512)
def _lit_hex(voice: Voice, start: str, space: str, ways: tuple[Path, ...]) -> Html:
    return h(
        "polygon.step",
        points=chart.hexagon(chart.centre(voice.box, space), 2),
        data_for=f"move:{space}",
        data_trail="".join(_trail(voice, start, way) for way in ways),
    )


def _cans(view: View, move: MoveTo) -> str:
    """A can for each Fuel that the cheapest way burns. One path is quicker than many pictures."""
    fuel = min((way.fuel for way in move.ways), default=0)
    x, y = chart.centre(view.box, move.target)
    return "".join(f"M{x + 11 * (nth - fuel / 2) + 1:.0f},{y + 20:.0f}{CAN}" for nth in range(fuel))


def _trail(voice: Voice, start: str, path: Path, nudge: float = 0) -> str:
    points = [chart.centre(voice.box, space) for space in (start, *path.hexes)]
    return "M" + chart.line([(x + nudge, y + nudge) for x, y in points])


def listed(view: View) -> Content:
    """The hexes in reach as a list: places with a name or a piece first, then the nearest."""
    moves = _moves(view)
    if not moves:
        return None
    voice, start, hexes = view.voice, _start(view), view.box.land.hexes
    there = {space: card_name(voice, *card) for space, card in pieces.on_the_map(view)}
    notes = {space: trips.notes(view, space) for space in (*view.waiting, *view.state.caches)}
    notable = {*there, *notes, *view.table.adventure.landmarks}
    rumoured = view.state.rumours.values()

    def rank(space: str) -> tuple[bool, bool, bool, int]:
        plain = space not in notable and not hexes[space].name
        return space not in view.goals, space not in rumoured, plain, _distance(voice, start, space)

    rows = [
        _row(
            voice,
            start,
            option.target,
            tuple(option.ways),
            view.place(option.target),
            there.get(option.target, ""),
            notes.get(option.target),
            is_goal=option.target in view.goals,
            is_rumoured=option.target in rumoured,
        )
        for option in sorted(moves, key=lambda option: rank(option.target))
    ]
    hint = h("small", voice._("Choose a lit hex, on the map or here"))
    return h("h3.group", icon("move"), voice._("Drive"), hint), h("div.options", rows)


@lru_cache(maxsize=512)
def _row(
    voice: Voice,
    start: str,
    space: str,
    ways: tuple[Path, ...],
    name: str,
    piece: str,
    notes: Html | None,
    *,
    is_goal: bool,
    is_rumoured: bool,
) -> Html:
    whereabouts = h("small", heading(voice, start, space), piece and f" · {piece}")
    title = h("span.title", name, " ", is_goal and flag(voice), " ", whereabouts)
    return h(
        "button.option.to-move" + ".to-goal" * is_goal + ".rumoured" * is_rumoured,
        h("span.words", title, [way_line(voice, way) for way in ways], notes),
        type="button",
        id=f"option-move:{space}",
        data_option=f"move:{space}",
    )


def heading(voice: Voice, start: str, space: str) -> str:
    """How far a space is and in which direction, as in "3 north-east"."""
    (x, y), (to_x, to_y) = chart.centre(voice.box, start), chart.centre(voice.box, space)
    bearing = BEARINGS[round(atan2(to_y - y, to_x - x) / tau * len(BEARINGS))]
    return f"{_distance(voice, start, space)} {voice._(bearing)}"


@lru_cache(maxsize=256)
def _distance(voice: Voice, start: str, space: str) -> int:
    """The distance in hexes. From a destination it is measured as the crow flies."""
    hexes = voice.box.land.hexes
    if start in hexes:
        return hexes[start].distance(hexes[space])
    ends = chart.centre(voice.box, start), chart.centre(voice.box, space)
    return round(dist(*ends) / chart.HEX_WIDTH)


def flag(voice: Voice) -> Content:
    return icon("goal"), h("span.unseen", voice._("Objective"))


@lru_cache(maxsize=256)
def way_line(voice: Voice, path: Path) -> Html:
    """The terrain of each hex entered, and what the way costs."""
    terrains = [voice.box.land.hexes[space].terrain for space in path.hexes]
    costs = (
        (Resource.FUEL, path.fuel),
        (Resource.WATER, path.water),
        (Hazard.RADIATION, path.radiation),
        (Hazard.CONTAMINATION, path.contamination),
        (Hazard.THREAT, path.threats),
    )
    told = f"{', '.join(term(voice, one) for one in terrains)}: {path_text(voice, path)}"
    tiles = [h(f"i.{one}") for one in terrains]
    tolls = [h(f"b.{idea}", n) for idea, n in costs if n] or h("span.free", voice._("Free"))
    return drawing("span.way-line", (tiles, tolls), told)
