"""What has happened since your last turn: and its trails and marks on the board."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from wk.model import decisions, events
from wk.model.events import Event
from wk.model.keywords import Harm
from wk.model.state import Knight, Phase
from wk.rules.party import radio
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Content, Html, h
from wk.web.table.map import chart, pins, routes
from wk.web.table.map.chart import Point
from wk.web.table.map.pins import Face
from wk.web.table.view import Position, View

LONGEST_ROUND = 500
"""How many events back your last turn is looked for."""
NOTABLE: dict[type[Event], str] = {
    events.Eliminated: "eliminated",
    events.KnockedOut: "unconscious",
    events.BecameLost: "lost",
    events.Wrecked: "durability",
    events.Injured: "botch",
    events.TaskDone: "goal",
    events.Claimed: "claim",
    events.PlotActionTaken: "goal",
    events.EnemyDefeated: "fight",
    events.EnemySurvived: "fight",
    events.Upgraded: "xp",
    events.GearGained: "gear",
    events.Visited: "city",
    events.Explored: "explore",
    events.Camped: "camp",
    events.Radioed: "radio",
}
"""What is worth telling of another knight's turn, the weightiest first, each with its picture."""
MOST_MARKS = 2
MARK = 21


@lru_cache(maxsize=1)
def unseen(view: Position) -> list[Event]:
    """The events since your last turn, without your own doings in it. Your first action ends it."""
    if not isinstance(view, View) or not view.you or view.state.ending:
        return []
    state, seat = view.state, view.you.seat
    is_yours = state.turn.seat == seat and state.phase in (Phase.TURN_START, Phase.PAUSE)
    has_acted = any(one != radio.ON_AIR for one in state.turn.taken)
    if is_yours and (has_acted or not isinstance(view.game.decision, decisions.NextAction)):
        return []
    found, turns_to_pass = list[Event](), int(is_yours)
    for event in islice(reversed(view.game.journal), LONGEST_ROUND):
        if isinstance(event, events.RoundBegan) and event.n == 1:
            break
        if isinstance(event, events.TurnBegan) and event.seat == seat:
            if not turns_to_pass:
                break
            turns_to_pass -= 1
        found.append(event)
    return found[::-1]


def others(view: Position, happened: list[Event]) -> Iterator[tuple[Knight, list[Event]]]:
    """The other knights in the order that they played, each with what befell it."""
    seats = (one.seat for one in happened if isinstance(one, events.TurnBegan))
    for seat in dict.fromkeys(seats):
        if seat is not None and (knight := view.knight(seat)) and knight is not view.you:
            yield knight, [one for one in happened if one.seat == seat]


def trails(view: Position, happened: list[Event]) -> Iterator[Html]:
    for knight, its_own in others(view, happened):
        if legs := _legs(view, its_own):
            way = "".join(f"M{chart.line(leg)}" for leg in legs)
            x, y = legs[0][0]
            lines = h("path.casing", d=way), h("path.ink", d=way), h("circle", cx=x, cy=y, r=6)
            yield h(f"g.journey.lately.seat-{knight.seat}", lines)


def _legs(view: Position, its_own: list[Event]) -> list[list[Point]]:
    """A save's journal may name any hex, so only those that exist are believed."""
    box, legs, route, driven = view.box, list[list[Point]](), None, list[str]()
    for event in its_own:
        match event:
            case events.Drove(path=path) if path and all(one in box.land.hexes for one in path):
                driven = path
                legs.append([chart.centre(box, space) for space in path])
            case events.Halted(space=space) if space in driven:
                del legs[-1][driven.index(space) + 1 :]
            case events.Sailed(ends=[home, port]) if route := routes.between(view, home, port):
                legs.append(chart.crossing(box, route, home))
            case events.Arrived(space=port) if route and port in route.ends and port != home:
                legs[-1] = chart.sailing(box, route, home)
    return legs


def marks(view: Position, happened: list[Event]) -> Iterator[tuple[Knight, Face]]:
    """For beside each other knight's pawn: pictures of what befell it, and the Health it lost."""
    for knight, its_own in others(view, happened):
        kinds = set(map(type, its_own))
        ideas = [*dict.fromkeys(idea for kind, idea in NOTABLE.items() if kind in kinds)]
        hurt = (one for one in its_own if isinstance(one, events.Harmed))
        wounds = sum(one.n for one in hurt if one.harm in (Harm.WOUNDS, Harm.RADIATION))
        if ideas or wounds:
            yield knight, _marked(ideas[:MOST_MARKS], wounds)


def _marked(ideas: list[str], wounds: int) -> Face:
    ideas = [*ideas, "health"] if wounds else ideas
    arm = MARK * (len(ideas) + bool(wounds) - 1) / 2
    signs: Content = (
        [
            stamp(ICONS[idea], MARK * nth - arm, 0, 18, "of-health" * (idea == "health"))
            for nth, idea in enumerate(ideas)
        ],
        wounds > 0 and h("text", f"−{wounds}", x=arm, y=6),
    )
    return pins.shaped("", signs, 14, arm)
