"""Where a knight can drive, as buttons: a few ways that matter, and a strip of all the others."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import atan2, dist, tau

from wk.model.board import Path
from wk.model.options import MoveTo
from wk.model.terms import Hazard, Resource
from wk.rules.land import places
from wk.text.names import card_name, space_name, term
from wk.text.options import path_text
from wk.text.voice import N_, Voice
from wk.web.learn import guide
from wk.web.parts.icons import drawing, icon
from wk.web.parts.markup import Content, Html, h, join
from wk.web.table.map import chart, goals, pieces, reach, trips
from wk.web.table.map.goals import Rank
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
MOST_ROWS = 4


def listed(view: View) -> Content:
    moves = {one.target: one for one in reach.moves(view)}
    if not moves:
        return None
    voice, start, ranks = view.voice, reach.start(view), goals.ranks(view)
    nearest = sorted(moves, key=lambda space: _distance(voice, start, space))
    leads = _leads(view, moves, nearest, ranks)
    shown = list(dict.fromkeys(_worth_a_row(view, nearest, ranks, leads)))
    rows = [_row(view, moves[one], ranks.get(one), leads.get(one)) for one in shown]
    adventure = view.state.setup.adventure
    plain = (moves[one] for one in nearest if one not in shown)
    chips = [_chip(voice, adventure, start, one.target, tuple(one.ways)) for one in plain]
    rows, chips = rows[:MOST_ROWS], rows[MOST_ROWS:] + chips
    return (
        h("h3.group", icon("move"), voice._("Drive"), h("small", voice._("Or pick any lit hex"))),
        h("div.options.rows", rows),
        bool(chips)
        and h(
            "div.options.strip", chips, role="group", aria_label=voice._("Other places in reach")
        ),
    )


def _worth_a_row(
    view: View, nearest: list[str], ranks: dict[str, Rank], leads: dict[str, str]
) -> Iterator[str]:
    """The places in reach that have a reason to be gone to, the strongest reason first."""
    state = view.state
    for wanted in (
        {guide.advised(view.game).removeprefix("move:")},
        {space for space, rank in ranks.items() if rank is Rank.MAIN},
        leads,
        ranks,
        set(state.rumours.values()),
        view.box.towns,
        {*view.waiting, *state.caches},
        {*state.figures.values(), *(space for space, _ in pieces.on_the_map(view))},
    ):
        yield from (space for space in nearest if space in wanted)


def _leads(
    view: View, moves: dict[str, MoveTo], nearest: list[str], ranks: dict[str, Rank]
) -> dict[str, str]:
    """If no main goal is in reach: the ports that sail to one, or else the hex nearest to one."""
    voice, table, start = view.voice, view.table, reach.start(view)
    main = [space for space, rank in ranks.items() if rank is Rank.MAIN]
    if not main or any(space in moves or space == start for space in main):
        return {}
    ports = {
        port: ends
        for port, routes in places.routes_by_port(table).items()
        if port in view.box.land.hexes
        if (
            ends := [
                one.far_end(port)
                for one in routes
                if one.far_end(port) in main and not places.obstacle(table, one)
                if places.is_destination(table, one.far_end(port))
            ]
        )
    }
    if start in ports:
        return {}
    found = {
        port: voice._("Sail from here: {places}", places=", ".join(map(view.place, ends)))
        for port, ends in ports.items()
        if port in moves
    }
    aims = [*(one for one in main if one in view.box.land.hexes), *ports]
    if found or not aims:
        return found
    aim = min(aims, key=lambda one: _distance(voice, start, one))
    best = min(nearest, key=lambda one: (_distance(voice, aim, one), _least_cost(moves[one])))
    if _distance(voice, aim, best) >= _distance(voice, aim, start):
        return {}
    return {best: voice._("On the way: {place}", place=view.place(aim))}


def _least_cost(move: MoveTo) -> int:
    return min((sum(way[1:]) for way in move.ways), default=0)


def _about(view: View, space: str) -> Html:
    """What a space holds, in words."""
    cards = [card for there, card in pieces.on_the_map(view) if there == space]
    names = [card_name(view.voice, *card) for card in cards]
    figures = (name for name, there in view.state.figures.items() if there == space)
    names += [card_name(view.voice, "figure", name) for name in figures]
    return join((bool(names) and h("span.note", ", ".join(names)), trips.notes(view, space)))


def _row(view: View, move: MoveTo, rank: Rank | None, lead: str | None) -> Html:
    voice, space = view.voice, move.target
    whereabouts = h("small", heading(voice, reach.start(view), space))
    title = h(
        "span.title", rank and (goals.sign(voice, rank), " "), view.place(space), " ", whereabouts
    )
    why = lead and h("span.note", icon("goal"), " ", lead)
    words = title, _costs(voice, _tolls(move.ways)), why, _about(view, space)
    return _button(space, words, Rank.MAIN if lead else rank or "")


@lru_cache(maxsize=512)
def _chip(voice: Voice, adventure: str, start: str, space: str, ways: tuple[Path, ...]) -> Html:
    name, whereabouts = space_name(voice, space, adventure), heading(voice, start, space)
    title = h("span.title", name, " ", h("small", whereabouts))
    return _button(space, (title, _costs(voice, _tolls(ways))), "")


def _button(space: str, words: Content, style: str) -> Html:
    return h(
        f"button.option.to-move.{style}",
        h("span.words", words),
        type="button",
        id=f"option-move:{space}",
        data_option=f"move:{space}",
    )


def heading(voice: Voice, start: str, space: str) -> str:
    """How far a space is and in which direction, as in "3 north-east"."""
    (x, y), (to_x, to_y) = chart.centre(voice.box, start), chart.centre(voice.box, space)
    bearing = BEARINGS[round(atan2(to_y - y, to_x - x) / tau * len(BEARINGS))]
    return f"{_distance(voice, start, space)} {voice._(bearing)}"


@lru_cache(maxsize=512)
def _distance(voice: Voice, start: str, space: str) -> int:
    """The distance in hexes. To or from a destination it is measured as the crow flies."""
    hexes = voice.box.land.hexes
    if start in hexes and space in hexes:
        return hexes[start].distance(hexes[space])
    ends = chart.centre(voice.box, start), chart.centre(voice.box, space)
    return round(dist(*ends) / chart.HEX_WIDTH)


def _tolls(ways: Sequence[Path]) -> tuple[Path, ...]:
    """The ways without their hexes. Few differ then, so their words are seldom made twice."""
    return tuple(Path((), *way[1:]) for way in ways)


@lru_cache(maxsize=256)
def _costs(voice: Voice, tolls: tuple[Path, ...]) -> Html | None:
    between = f" {voice._('or')} "
    signs = [(between * bool(nth), _signs(voice, one)) for nth, one in enumerate(tolls)]
    told = between.join(path_text(voice, one) for one in tolls)
    return drawing("span.way-line", signs, told) if tolls else None


def _signs(voice: Voice, path: Path) -> Content:
    costs = (
        (Resource.FUEL, path.fuel),
        (Resource.WATER, path.water),
        (Hazard.RADIATION, path.radiation),
        (Hazard.CONTAMINATION, path.contamination),
        (Hazard.THREAT, path.threats),
    )
    return [h(f"b.{idea}", n) for idea, n in costs if n] or h("span.free", voice._("Free"))


def way_line(voice: Voice, path: Path) -> Html:
    """The terrain of each hex entered, and what the way costs."""
    terrains = [voice.box.land.hexes[space].terrain for space in path.hexes]
    told = f"{', '.join(term(voice, one) for one in terrains)}: {path_text(voice, path)}"
    tiles = [h(f"i.{one}") for one in terrains]
    return drawing("span.way-line", (tiles, _signs(voice, path)), told)
