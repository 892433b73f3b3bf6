"""An adventure's pieces on the map: its figures, and the tracks that are kept by place."""

from collections.abc import Iterator
from functools import lru_cache

from wk.model.scene import CardRef
from wk.text.names import card_name
from wk.text.voice import Voice
from wk.web.parts.controls import inspect
from wk.web.parts.icons import stamp
from wk.web.parts.markup import Content, h
from wk.web.table.map import pins
from wk.web.table.map.goals import Rank
from wk.web.table.map.pins import Face, Pin
from wk.web.table.view import Position, View

TAB = 6
"""How far a number or a diamond sticks out from a figure's disc."""
COUNT = 40
"""The width of one holder's count."""


def figures(view: Position, unmarked: dict[str, Rank]) -> Iterator[Pin]:
    """The hostile figures first. A friendly one at a goal takes that goal out of `unmarked`."""
    standing = view.state.figures.items()
    for name, space in sorted(standing, key=lambda one: not view.box.figures[one[0]].hostile):
        is_hostile = view.box.figures[name].hostile
        rank = None if is_hostile else unmarked.pop(space, None)
        yield (pins.over if is_hostile else pins.on)(
            view,
            space,
            f"plot-figure.{'hostile' if is_hostile else rank or ''}",
            _face(view.voice, name, rank),
            id=f"figure-{name}" if isinstance(view, View) else None,
            **inspect(CardRef("figure", name)),
        )


@lru_cache(maxsize=128)
def _face(voice: Voice, name: str, rank: Rank | None) -> Face:
    figure = voice.box.figures[name]
    radius = 21 if figure.hostile or rank is Rank.MAIN else 17
    marks: list[Content] = [stamp(figure.icon, 0, 0, 1.4 * radius)]
    rim = 0.6 * radius
    if rank is Rank.SIDE:
        marks.append(h("path.tab", d=f"M{-rim:.0f} {-rim - 8:.0f}l8 8-8 8-8-8z"))
    if figure.number:
        marks += h("circle.tab", cx=rim, cy=rim, r=9), h("text", figure.number, x=rim, y=rim + 5)
    face = pins.shaped(voice.text(figure.name), marks, radius)
    return face._replace(radius=radius + TAB) if len(marks) > 1 else face


def local_counts(view: Position) -> dict[str, list[tuple[str, int | None, int]]]:
    """By space: each track kept there, the seat that holds it if one does, and its count."""
    found: dict[str, list[tuple[str, int | None, int]]] = {}
    holders = [(None, view.state.tracks), *((one.seat, one.tracks) for one in view.state.knights)]
    for seat, counts in holders:
        for key, count in counts.items():
            track, _, space = key.partition("@")
            if space and count and not view.box.tracks[track].hidden:
                found.setdefault(space, []).append((track, seat, count))
    return found


def counts(view: Position) -> Iterator[Pin]:
    sheets = tuple(one.sheet for one in view.state.knights)
    for space, here in local_counts(view).items():
        yield pins.on(view, space, "place-count", _counts(view.voice, sheets, tuple(here)))


@lru_cache(maxsize=32)
def _counts(
    voice: Voice, sheets: tuple[str, ...], here: tuple[tuple[str, int | None, int], ...]
) -> Face:
    box, cells, half = voice.box, [], COUNT * len(here) / 2
    for nth, (track, seat, count) in enumerate(here):
        left = COUNT * nth - half
        holder = box.tracks[track] if seat is None else box.knights[sheets[seat]]
        cell = stamp(holder.icon, left + 12, 0, 17), h("text", count, x=left + 30, y=6)
        cells.append(h(f"g.seat-{seat}", h("title", card_name(voice, "track", track)), cell))
    return pins.shaped("", cells, 12, half - 10)
