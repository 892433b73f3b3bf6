"""The end of a game: who won, what became of each knight, and the way that each went."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from wk.model.state import Knight
from wk.rules.adventure import ending
from wk.rules.land import places
from wk.text.names import space_name
from wk.web.adventure.standings import standings
from wk.web.bot import seats
from wk.web.parts.markup import Content, Html, h
from wk.web.scenes import compose
from wk.web.table.map import chart
from wk.web.table.view import Position, View


def verdict(view: View) -> str:
    winners, voice = view.state.winners, view.voice
    if not (winners and view.table.variant.competitive):
        return voice._("Victory") if winners else voice._("Defeat")
    if seats.result(view.game) == "lost":
        return voice._("Defeat: {knight} wins", knight=view.name(winners[0]))
    return voice._("{knight} wins", knight=view.name(winners[0]))


def epilogue(view: Position) -> Content:
    told = zip(view.state.knights, ending.fates(view.table), strict=True)
    fates = [
        h(
            f"section.fate.seat-{knight.seat}",
            h("h3", compose.portrait(view.box.knights[knight.sheet]), view.name(knight.seat)),
            h("p", view.voice.text(fate)) if fate else None,
            h("p.travelled", " → ".join(_stops(view, knight))),
        )
        for knight, fate in told
    ]
    return fates, view.table.variant.competitive and standings(view)


def _stops(view: Position, knight: Knight) -> list[str]:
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
    return [space_name(view.voice, space) for space, _ in groupby(named)]


def trails(view: Position) -> Iterator[Html]:
    """Each knight's route on the map at the end, offset a little so that all can be seen."""
    routes = {frozenset(map(str, route.ends)): route for route in places.routes(view.table)}
    for knight in view.state.knights if view.state.ending else ():
        legs = [
            chart.curve(view.box, routes[frozenset(leg)])
            if frozenset(leg) in routes
            else f"M{chart.line([chart.centre(view.box, space) for space in leg])}"
            for leg in pairwise(knight.trail)
        ]
        shift = 6 * knight.seat - 3 * (len(view.state.knights) - 1)
        way = [h(f"path.{part}", d="".join(legs)) for part in ("casing", "ink")]
        yield h(f"g.journey.inert.seat-{knight.seat}", way, transform=f"translate({shift} {shift})")
