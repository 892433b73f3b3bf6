"""Where a knight can drive, as buttons: a few ways that matter, and a strip of all the others."""

from collections.abc import Iterator
from functools import lru_cache, partial
from math import atan2, dist, tau

from wk.model.board import Path
from wk.model.terms import Hazard, Resource
from wk.rules.land import places
from wk.text.names import card_name, space_name, term
from wk.text.options import path_text
from wk.text.voice import N_, Voice
from wk.web.learn import guide
from wk.web.parts.icons import drawing, icon
from wk.web.parts.markup import Content, Html, h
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
    ways = reach.ways(view)
    if not ways:
        return None
    voice, start, ranks = view.voice, reach.start(view), goals.ranks(view)
    nearest = sorted(ways, key=partial(_distance, voice, start))
    leads = _leads(view, ranks)
    notable = list(dict.fromkeys(_worth_a_row(view, nearest, ranks, leads)))
    rows = [_row(view, one, ranks.get(one), leads.get(one)) for one in notable[:MOST_ROWS]]
    chips = [_chip(view, one, _notes(view, one, leads.get(one))) for one in notable[MOST_ROWS:]]
    chips += [_chip(view, one) for one in nearest if one not in notable]
    return (
        h("h3.group", icon("move"), voice._("Drive"), h("small", voice._("Pick any lit hex"))),
        h("div.options.rows", rows),
        chips and h("div.strip", chips, role="group", aria_label=voice._("Other places in reach")),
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
        {space for space, name in view.waiting.items() if name in state.rumours},
        view.box.towns,
        {*view.waiting, *state.caches},
        {*state.figures.values(), *(space for space, _ in pieces.on_the_map(view))},
    ):
        yield from (space for space in nearest if space in wanted)


def _leads(view: View, ranks: dict[str, Rank]) -> dict[str, str]:
    """If no main goal is in reach: the ports that sail to one, or else the hex nearest to one."""
    voice, start, ways = view.voice, reach.start(view), reach.ways(view)
    main = [space for space, rank in ranks.items() if rank is Rank.MAIN]
    ports = _ports_for(view, main)
    if start in (*main, *ports) or any(space in ways for space in main):
        return {}
    if in_reach := {port: ends for port, ends in ports.items() if port in ways}:
        return {
            port: voice._("Sail from here: {places}", places=", ".join(map(view.place, ends)))
            for port, ends in in_reach.items()
        }
    aims = [*(one for one in main if one in view.box.land.hexes), *ports]
    if not aims:
        return {}
    aim = min(aims, key=partial(_distance, voice, start))
    best = min((start, *ways), key=lambda one: (_distance(voice, aim, one), _cheapest(ways, one)))
    return {} if best == start else {best: voice._("On the way: {place}", place=view.place(aim))}


def _ports_for(view: View, spaces: list[str]) -> dict[str, list[str]]:
    """By port, those of the spaces that lie overseas and have an open route from it."""
    ports: dict[str, list[str]] = {}
    for space in spaces:
        for route in places.routes_from(view.table, space) if space in chart.DESTINATIONS else ():
            if not places.obstacle(view.table, route):
                ports.setdefault(route.far_end(space), []).append(space)
    return ports


def _cheapest(ways: dict[str, reach.Ways], space: str) -> int:
    return min((sum(way[1:]) for way in ways.get(space, ())), default=0)


def _notes(view: View, space: str, lead: str | None) -> Content:
    """Why a knight might go to a space, and what it holds."""
    cards = [card for there, card in pieces.on_the_map(view) if there == space]
    names = [card_name(view.voice, *card) for card in cards]
    figures = (name for name, there in view.state.figures.items() if there == space)
    names += [card_name(view.voice, "figure", name) for name in figures]
    why = lead and h("span.note", icon("goal"), " ", lead)
    return why, names and h("span.note", ", ".join(names)), trips.notes(view, space)


def _row(view: View, space: str, rank: Rank | None, lead: str | None) -> Html:
    voice, tolls = view.voice, _tolls(view, space)
    signs = [
        (nth > 0 and f" {voice._('or')} ", _signs(voice, one)) for nth, one in enumerate(tolls)
    ]
    words = (
        h("span.title", rank and (goals.sign(voice, rank), " "), view.place(space), " "),
        h("small.heading", heading(voice, reach.start(view), space)),
        tolls and drawing("span.way-line", signs, _in_words(voice, tolls)),
        _notes(view, space, lead),
    )
    return _button(f"option.{Rank.MAIN if lead else rank or ''}", space, h("span.words", words))


def _chip(view: View, space: str, notes: Content = None) -> Html:
    """There may be sixty, and each element takes time to draw, so a chip is plain text."""
    voice, tolls = view.voice, _tolls(view, space)
    name = _bold_name(voice, view.state.setup.landscape, space)
    cost = tolls and f" · {_in_words(voice, tolls)}"
    return _button("way-chip", space, (name, heading(voice, reach.start(view), space), cost, notes))


def _button(style: str, space: str, face: Content) -> Html:
    option = f"move:{space}"
    return h(f"button.{style}", face, type="button", id=f"option-{option}", data_option=option)


@lru_cache(maxsize=256)
def _bold_name(voice: Voice, adventure: str, space: str) -> Html:
    return h("b", space_name(voice, space, adventure), " ")


@lru_cache(maxsize=512)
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


def _tolls(view: View, space: str) -> reach.Ways:
    """The ways to a space without their hexes. Few differ then, so few have to be worded."""
    return tuple([Path((), *way[1:]) for way in reach.ways(view)[space]])


@lru_cache(maxsize=256)
def _in_words(voice: Voice, tolls: reach.Ways) -> str:
    return f"; {voice._('or')} ".join(path_text(voice, one) for one in tolls)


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
