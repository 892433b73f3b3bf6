"""A finale's board, which takes the map's place. Like the map, it is a picture of the options."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import dist

from wk.model import events
from wk.model.finales import Finale
from wk.model.options import Guard, Option
from wk.model.state import Knight
from wk.rules.adventure import finales, tracks
from wk.rules.core.conditions import holds
from wk.text.voice import Voice
from wk.web.adventure.progress import meter
from wk.web.finale import stations
from wk.web.finale.ground import Cell, ground
from wk.web.finale.posts import Post, Threat, counts, pawn, style
from wk.web.finale.tokens import in_short
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Html, h
from wk.web.scenes import casting, compose, settings
from wk.web.table.view import Position, View


def board(
    view: Position, knight: Knight, every: list[Post], happened: Sequence[events.Event]
) -> Html:
    """The board as this knight sees it. Blows that landed in what `happened` leave their mark."""
    voice, finale = view.voice, view.table.finale
    assert finale
    landed = {one.station: one for one in happened if isinstance(one, events.BlowLanded)}
    standing = {str(one.station.id): one for one in every}
    left, top = (min(one.at[axis] for one in finale.stations) - 1 for axis in (0, 1))
    cells: dict[str, Cell] = {
        one.id: (one.at[0] - left, one.at[1] - top) for one in finale.stations
    }
    columns, rows = (max(axis) for axis in zip(*cells.values(), strict=True))
    spaces = [
        _space(view, finale, standing[name], landed.get(name), cell)
        if name in standing
        else h("div.station.vacant", h("span.spot"), style=_area(cell))
        for name, cell in cells.items()
    ]
    waiting = _open_floor(cells, [cells[one] for one in standing])
    floor = dict.fromkeys([*cells.values(), *filter(None, [waiting])])
    unplaced = [_figure(view, one) for one in finales.crew(view.table) if not one.station]
    around = settings.OPEN_SEA.showing(["deck"])
    if knight.space and not finale.afloat:
        around = settings.at(view.table, knight.space)
    return h(
        "div.finale",
        compose.scene(settings.of(view.box, finale, around)),
        h("b.finale-name", voice.text(finale.name)),
        h("div.meters", _meters(view, finale, knight)),
        h(
            "div.stations",
            ground(tuple(floor)),
            spaces,
            h(
                "span.unplaced",
                unplaced,
                style=f"{_area(waiting)}; position: static" if waiting else None,
            ),
            style=f"--columns: {columns}; --rows: {rows}",
        ),
        role="img",
        aria_label=f"{voice.text(finale.name)}. {stations.summary(view, every)}",
    )


def _figure(view: Position, knight: Knight) -> Html:
    """A knight on the board. Its id changes with the station, so that it is seen to arrive."""
    looks = "active" * (knight is view.active), "down" * knight.unconscious
    return h(
        f"span.standee.seat-{knight.seat}.{'.'.join(looks)}",
        compose.figure(casting.figure_of(view.box.knights[knight.sheet])),
        id=f"standing-{knight.seat}-{knight.station}",
        title=view.name(knight.seat),
    )


def _area(cell: Cell) -> str:
    return f"grid-area: {cell[1]} / {cell[0]}"


def _open_floor(cells: Mapping[str, Cell], taken: list[Cell]) -> Cell | None:
    """Where knights wait who have no station yet: the free cell nearest the middle, if any."""
    columns, rows = zip(*cells.values(), strict=True)
    middle = sum(columns) / len(cells), sum(rows) / len(cells)
    every = product(range(1, max(columns) + 1), range(1, max(rows) + 1))
    free = (one for one in every if one not in taken)
    return min(free, key=lambda one: dist(one, middle), default=None)


def _meters(view: Position, finale: Finale, knight: Knight) -> Iterator[Html]:
    """A meter for each track. Where each knight holds their own, the others' counts follow."""
    others = [one for one in finales.crew(view.table) if one is not knight]
    for track in (view.box.tracks[name] for name in finale.tracks):
        if not track.hidden and holds(view.table, knight, track.when):
            theirs = [
                h(
                    f"small.seat-{one.seat}",
                    pawn(view, one),
                    tracks.count(view.table, one, track.id),
                )
                for one in (others if track.held else ())
            ]
            yield meter(view, knight, track, theirs)


def _space(
    view: Position, finale: Finale, post: Post, landed: events.BlowLanded | None, cell: Cell
) -> Html:
    voice, station = view.voice, post.station
    pawns = [_figure(view, one) for one in post.knights]
    fault = post.is_out and h("span.fault", voice._("Out of action"))
    deeds, guard = [], None
    if isinstance(view, View):
        options = stations.offered_at(view, station.id)
        deeds = [_deed(view, one) for one in options if not isinstance(one, Guard)]
        guard = next((one for one in options if isinstance(one, Guard)), None)
    blow = _mark(voice, finale, landed)
    if post.threat:
        blow = _threat(voice, finale, station.id, post.threat, None if post.threat.guard else guard)
    return h(
        f"div.station.{'out' * post.is_out}.{'leftmost' * (cell[0] == 1)}",
        h("span.spot", picture(station.icon), h("span.crew", pawns), fault),
        h("b.name", voice.text(station.name)),
        counts(view, station),
        blow,
        h("div.deeds", deeds),
        data_station=station.id,
        style=_area(cell),
    )


def _threat(
    voice: Voice, finale: Finale, station: str, threat: Threat, guard: Guard | None
) -> Html:
    """A blow and its outcomes. Where the knight may stand guard, the second is the button."""
    blow, guard = threat.blow, None if threat.is_to_dodge else guard
    lead = voice._("On guard") if guard else voice._("If caught") if threat.is_to_dodge else ""
    lands = not threat.is_to_dodge and in_short(voice, finale, threat.unguarded)
    return h(
        f"div.blow.{threat.style}",
        h("b", picture(blow.icon), h("span", voice.text(blow.name))),
        lands and h("p.lands", icon("blow"), lands),
        h(
            "p.taken",
            threat.sign,
            h("span", lead and h("b.said", lead, ": "), in_short(voice, finale, threat.guarded)),
            data_for=guard.id if guard else None,
        ),
        id=f"blow-{station}-{blow.id}",
    )


def _mark(voice: Voice, finale: Finale, landed: events.BlowLanded | None) -> Html | None:
    if landed is None or landed.finale != finale.id:
        return None
    blow = finale.blow(landed.blow)
    if blow.do:
        told = voice._("Landed") if landed.seat is None else voice._("Taken")
    else:
        told = voice._("Dodged") if landed.seat is None else voice._("Landed")
    return h(
        f"div.blow.landed.{style(blow, is_met=landed.seat is not None)}",
        h("b", picture(blow.icon), h("span", voice.text(blow.name))),
        h("p", told),
        id=f"landed-{landed.station}",
    )


def _deed(view: View, option: Option) -> Html:
    """A click on it presses the option's button in the list."""
    return h(f"span.deed.to-{option.verb}", stations.title(view, option), data_for=option.id)
