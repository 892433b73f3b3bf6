"""The end of a game: who won, with what score, and the way that each went."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from wk import campaigns
from wk.model.adventures import Ending
from wk.model.ids import SpaceId
from wk.model.state import Knight
from wk.rules.adventure.final_score import FinalScore, final_score
from wk.rules.land import places
from wk.web.bot import seats
from wk.web.parts.markup import Content, Html, h
from wk.web.table.map import chart
from wk.web.table.view import Position, View

LONG_VERDICT = 16
"""More letters than this are set smaller."""


def headline(tag: str, view: View, *more: Content) -> Html:
    told = verdict(view)
    return h(f"{tag}.{'long' * (len(told) > LONG_VERDICT)}", told, more)


def verdict(view: View) -> str:
    winners, voice = view.state.winners, view.voice
    if outcome := campaigns.outcome(view.game):
        return voice._("Victory") if outcome == "won" else voice._("Defeat")
    if not (winners and view.table.variant.competitive):
        return voice._("Victory") if winners else voice._("Defeat")
    if seats.result(view.game) == "lost":
        return voice._("Defeat: {knight} wins", knight=view.name(winners[0]))
    return voice._("{knight} wins", knight=view.name(winners[0]))


def ending_of(view: Position) -> Ending:
    """After a campaign's last chapter, it is the campaign's own."""
    legacy = view.state.legacy
    return view.box.endings[(legacy and legacy.ending) or view.state.ending]


def score(view: View) -> FinalScore:
    """The party's score. In a contest it is that of the best person here, or else the winner's."""
    ours = (one.knight.seat for one in view.standings if one.knight.seat in seats.here(view.game))
    return final_score(view.table, next(ours, None))


def medal(view: Position, score: FinalScore) -> Html:
    unit = view.voice.ngettext("point", "points", score.total)
    is_a_rivals = score.seat not in view.state.winners and len(view.state.knights) > 1
    whose = score.seat is not None and is_a_rivals and view.name(score.seat)
    total = str(score.total).replace("-", "−")
    return h("p.final-score", h("b", total), " ", h("span", unit), " ", whose and h("small", whose))


def stops(view: Position, knight: Knight) -> str:
    """The start, the end, and the places with names in between."""
    ends, landmarks = (*knight.trail[:1], *knight.trail[-1:]), view.table.adventure.landmarks
    named = [
        space
        for space in knight.trail
        if space in ends
        or space in landmarks
        or places.is_city(view.table, space)
        or places.is_destination(view.table, space)
    ]
    return ", ".join(view.place(space) for space, _ in groupby(named))


def trails(view: Position) -> Iterator[Html]:
    """Each knight's route on the map at the end, offset a little so that all can be seen."""
    for knight in view.state.knights if view.state.ending else ():
        legs: dict[str, dict[str, None]] = {}
        for style, leg in _legs(view, knight):
            legs.setdefault(style, {})[leg] = None
        way = [
            h(f"path.{part}.{style}", d="".join(drawn))
            for part in ("casing", "ink")
            for style, drawn in legs.items()
        ]
        ends = [chart.centre(view.box, one) for one in knight.trail[-1:] if one == knight.space]
        way += [h("circle", cx=x, cy=y, r=7) for x, y in ends]
        down = 5 * knight.seat - 2.5 * (len(view.state.knights) - 1)
        aside = f"translate({1.7 * down:.1f} {down})"  # along no line from hex to hex
        yield h(f"g.journey.inert.seat-{knight.seat}", way, transform=aside)


def _legs(view: Position, knight: Knight) -> Iterator[tuple[str, str]]:
    """How each stretch was travelled, and its line."""
    box, routes = view.box, {frozenset(one.ends): one for one in view.box.routes.values()}
    for start, end in pairwise(knight.trail):
        if route := routes.get(frozenset((SpaceId(start), SpaceId(end)))):
            yield "by-sea", chart.curve(box, route)
        elif start != end:
            is_driven = start in box.land.hexes and end in box.land.hexes[start].neighbours
            yield "by-land" if is_driven else "carried", chart.through(box, (start, end))
    last = frozenset(map(SpaceId, (*knight.trail[-1:], knight.bound_for)))
    if route := routes.get(last):  # a voyage that never arrived
        yield "by-sea", f"M{chart.line(chart.sailing(box, route, knight.trail[-1], 0.5))}"
