"""How the adventure stands: its goals, tracks, checklists, tasks and standings."""

from collections.abc import Iterator, Sequence

from wk.model.adventures import Adventure, Objective, Panel, Row, Task, Track
from wk.model.scene import CardRef
from wk.model.state import Knight
from wk.rules.adventure import finales, tracks
from wk.rules.core.conditions import holds
from wk.rules.land import places
from wk.text.names import card_name, route_name, space_name
from wk.web.adventure.figures import local_counts
from wk.web.adventure.standings import standings
from wk.web.parts.controls import button, card_button
from wk.web.parts.icons import drawing, icon, picture
from wk.web.parts.markup import Content, Html, h
from wk.web.table.map import arrows, goals, trips
from wk.web.table.view import Position

IN_THE_BANNER = 3
MOST_NAMED = 4


def _objectives(view: Position, plot: Adventure | Task) -> list[Objective]:
    return [one for one in plot.objectives if any(one is each for each, _ in view.objectives)]


def _worded(view: Position, objective: Objective) -> str:
    """An objective's text, and then its places if they are few and it doesn't name them."""
    text = view.voice.text(objective.text)
    spaces = next(spaces for one, spaces in view.objectives if one is objective)
    if len(spaces) > MOST_NAMED or view.at_the_finale:
        return text
    names = [view.place(space) for space in spaces]
    if all(_mentions(text, one) for one in names):
        return text
    return f"{text} {view.voice._('On the map')}: {', '.join(names)}."


def _mentions(text: str, name: str) -> bool:
    """Whether the text has the name, in any inflection: each of its words but for the ending."""
    return all(word[: max(3, len(word) - 2)] in text for word in name.split())


def goal(view: Position) -> str:
    adventure = view.table.adventure
    main = (_worded(view, one) for one in _objectives(view, adventure) if not one.side)
    return next(main, view.voice.text(adventure.premise))


def headline(view: Position) -> Content:
    """What stays on screen at any size: the standings, and the first tracks that have a goal.

    Where a party has no such track, it gets those that score.
    """
    knight = view.you
    if knight is None:
        return None
    counted = [one for one in _shown_tracks(view, knight) if tracks.goal(view.table, one.id)]
    if not (counted or view.table.variant.competitive):
        scored = {line.per for line in view.table.adventure.scoring}
        counted = [one for one in _shown_tracks(view, knight) if str(one.id) in scored]
    shown = [
        _counter(view, knight, one)
        for one in counted[: 1 if view.table.variant.competitive else IN_THE_BANNER]
    ]
    return shown, view.table.variant.competitive and [
        h(
            f"span.progress.points.seat-{one.knight.seat}",
            picture(view.box.knights[one.knight.sheet].icon),
            h("span.unseen", f"{view.name(one.knight.seat)}: "),
            h("b", one.points),
            title=view.name(one.knight.seat),
        )
        for one in view.standings
    ]


def _shown_tracks(view: Position, knight: Knight) -> list[Track]:
    lasting = view.table.campaign.tracks if view.table.campaign else ()
    listed = (view.box.tracks[name] for name in (*view.table.adventure.tracks, *lasting))
    return [
        one
        for one in listed
        if not (one.hidden or one.local) and holds(view.table, knight, one.when)
    ]


def _count(view: Position, knight: Knight, track: Track) -> tuple[int, int]:
    return tracks.count(view.table, knight, track.id), tracks.goal(view.table, track.id)


def _counter(view: Position, knight: Knight, track: Track) -> Html:
    (count, most), name = _count(view, knight, track), view.voice.text(track.name)
    return h(
        f"span.progress.{'danger' if track.danger else ''}",
        picture(track.icon),
        h("span", f"{name}: "),
        h("b", f"{count}/{most}" if most else count),
        title=name,
    )


def progress(view: Position) -> Content:
    voice, adventure, knight = view.voice, view.table.adventure, view.you
    if knight is None:
        return None
    acts = [one for one in adventure.acts if holds(view.table, knight, one.when)]
    sides = [one for one in _objectives(view, adventure) if one.side]
    metered = [one for one in _shown_tracks(view, knight) if not one.held]
    on_the_board = view.table.finale.tracks if view.table.finale and view.at_the_finale else ()
    pieces = list(_whereabouts(view))
    name = voice.text(acts[-1].name if acts else adventure.name)
    head = picture(adventure.icon), h("b", name), h("small", voice._("How it works"))
    mark = goals.sign(voice, goals.Rank.SIDE)
    errands = [(mark, _worded(view, one)) for one in sides if not view.state.ending]
    return h(
        "section.adventure-sheet",
        card_button("adventure-head", head, CardRef("adventure", adventure.id)),
        _listed("threats", list(_threats(view))),
        _listed("side-goals", errands),
        [meter(view, knight, one) for one in metered if str(one.id) not in on_the_board],
        view.table.variant.competitive and standings(view),
        _listed("tasks", [*_finale(view), *(_task(view, task) for task in view.state.tasks)]),
        not (view.state.ending or knight.in_finale) and _rumours(view),
        bool(pieces)
        and h("details", h("summary", voice._("On the map")), _listed("chips", pieces)),
    )


def _threats(view: Position) -> Iterator[Content]:
    """What the map's arrows say."""
    voice = view.voice
    for name, course in arrows.courses(view).items():
        figure = view.box.figures[name]
        ends = f" {voice._('or')} ".join(map(view.place, course.ends))
        told = voice._("Next stop, {when}: {place}", when=arrows.when(view, course), place=ends)
        yield (
            picture(figure.icon),
            h("span", h("b", voice.text(figure.name)), " ", h("small", told)),
        )


def checklists(view: Position) -> Content:
    """The adventure's checklists. They are long, so they stand under the knights' sheets."""
    knight, panels = view.you, view.table.adventure.panels
    if knight is None:
        return None
    shown = [_panel(view, knight, one) for one in panels if holds(view.table, knight, one.when)]
    return bool(shown) and h("section.adventure-sheet", shown)


def _listed(style: str, entries: Sequence[Content]) -> Content:
    return bool(entries) and h(f"ul.{style}", [h("li", one) for one in entries])


def meter(view: Position, knight: Knight, track: Track, after: Content = None) -> Html:
    count, most = _count(view, knight, track)
    share = f"--share: {min(1, count / most):.2f}" if most else None
    return h(
        f"p.meter.{'danger' if track.danger else ''}",
        picture(track.icon),
        h("span", view.voice.text(track.name)),
        h("b", f"{count}/{most}" if most else count),
        after,
        style=share,
    )


def _task(view: Position, name: str) -> Html:
    task = view.box.tasks[name]
    now = next(iter(_objectives(view, task)), None)
    words = (
        h("b", view.voice.text(task.name)),
        h("small", _worded(view, now) if now else view.voice.text(task.text)),
    )
    return card_button("", (picture(task.icon), h("span", words)), CardRef("task", name))


def _finale(view: Position) -> Iterator[Html]:
    if (finale := view.table.finale) and not view.state.ending:
        crew = view.voice.join(view.name(one.seat) for one in finales.crew(view.table))
        told = view.voice._("In the finale: {knights}", knights=crew)
        words = h("span", h("b", view.voice.text(finale.name)), h("small", told))
        yield card_button("", (picture(finale.icon), words), CardRef("finale", finale.id))


def _rumours(view: Position) -> Content:
    entries = []
    for name, space in view.state.rumours.items():
        scene = view.box.encounters[name]
        if scene.quest:
            continue  # it is on its knight's sheet
        words = h("span", h("b", view.voice.text(scene.name)), h("small", view.place(space)))
        entries.append(card_button("", (picture(scene.icon), words), CardRef("encounter", name)))
    return bool(entries) and (h("h3", view.voice._("Rumours")), _listed("tasks.rumours", entries))


def _panel(view: Position, knight: Knight, panel: Panel) -> Content:
    rows = [_row(view, knight, row) for row in panel.rows]
    name = view.voice.text(panel.name)
    if view.table.variant.competitive:
        name = f"{view.name(knight.seat)} · {name}"
    return h("h3", name), h("ul.checklist", rows)


def _row(view: Position, knight: Knight, row: Row) -> Html:
    voice, style, sign, word = view.voice, "", "○", view.voice._("Not yet")
    if row.blocked and holds(view.table, knight, row.blocked):
        style, sign, word = "blocked", "✕", voice._("Blocked")
    elif row.done and holds(view.table, knight, row.done):
        style, sign, word = "done", "✓", voice._("Ready")
    words = h("b", voice.text(row.name)), h("small", voice.text(row.text)) if row.text else None
    return h(f"li.{style}", picture(row.icon), h("span", words), drawing("i", sign, word))


def _whereabouts(view: Position) -> Iterator[Content]:
    """All that the map shows of the adventure, in words."""
    voice, state = view.voice, view.state

    def chip(card: CardRef, where: str) -> Html:
        printed = view.box.shelf(card.kind)[card.id]
        words = f"{voice.text(printed.name)}: {where}"
        return card_button("chip", (picture(printed.icon), words), card)

    for name, space in state.figures.items():
        yield chip(CardRef("figure", name), view.place(space))
    for route in places.routes(view.table):
        if marker := state.blocks.get(route.id):
            ends = route_name(voice, route.ends)
            yield chip(CardRef("marker", marker), ends)
    for space, cache in state.caches.items():
        words = icon("cache"), f"{trips.contents(voice, cache)} ({view.place(space)})"
        yield button("chip", words, "table.cache", space)
    for space, counts in local_counts(view).items():
        told = ", ".join(
            f"{card_name(voice, 'track', track)} {count}"
            + ("" if seat is None else f" ({view.name(seat)})")
            for track, seat, count in counts
        )
        yield h("small", f"{space_name(voice, space)}: {told}")
