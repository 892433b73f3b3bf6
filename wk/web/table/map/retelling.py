"""The recap in words: what has moved or struck, and a line for each other knight's turn."""

from collections.abc import Iterator

from wk.model import events
from wk.model.decisions import NextAction
from wk.model.events import Event
from wk.text import log
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, h
from wk.web.scenes import compose
from wk.web.table.map import recap
from wk.web.table.view import View

JOURNEYS = events.Drove, events.Halted, events.Sailed, events.Arrived, events.TurnedBack
MEETINGS = events.CardDrawn, events.BossMet, events.FightBegan
FIGHTS_END = events.EnemyDefeated, events.EnemySurvived
MOST_OF_THE_WORLD = 4


def lines(view: View, *, is_on_the_map: bool) -> Content:
    """It stands beside the map, and over a turn that begins in a scene. A finale has its board."""
    if view.at_the_finale or not (is_on_the_map or isinstance(view.game.decision, NextAction)):
        return None
    voice, happened = view.voice, recap.unseen(view)
    earlier = happened[: max(0, len(happened) - len(view.news))]  # the news stands under this
    world = [*log.entries(voice, view.state, _of_the_world(view, earlier))]
    told = [h("li", icon("threat"), h("span", one.text)) for one in world[-MOST_OF_THE_WORLD:]]
    told += [
        h(
            f"li.seat-{knight.seat}",
            h("span.medallion", compose.portrait(view.box.knights[knight.sheet])),
            h("span", " ".join(one.text for one in log.entries(voice, view.state, gist))),
        )
        for knight, its_own in recap.others(view, happened)
        if (gist := _gist(its_own))
    ]
    return bool(told) and h("div.meanwhile", h("h3", voice._("Meanwhile")), h("ul", told))


def _gist(its_own: list[Event]) -> list[Event]:
    """Where a knight went last, and the weightiest thing that befell it, in their order."""
    latest = {kind: nth for nth, kind in enumerate(map(type, its_own))}
    kept = {max((latest[kind] for kind in JOURNEYS if kind in latest), default=None)}
    kept.add(weightiest := next((latest[kind] for kind in recap.NOTABLE if kind in latest), None))
    if weightiest is not None and isinstance(its_own[weightiest], FIGHTS_END):
        met = (nth for nth in range(weightiest) if isinstance(its_own[nth], MEETINGS))
        kept.add(max(met, default=None))
    return [one for nth, one in enumerate(its_own) if nth in kept]


def _of_the_world(view: View, happened: list[Event]) -> Iterator[Event]:
    """Figures on the move, blocked routes, and what a raid or the like did between turns."""
    is_between_turns = has_a_cause = False
    for event in happened:
        if isinstance(event, events.RoundBegan | events.TurnBegan):
            is_between_turns = isinstance(event, events.RoundBegan)
        if not isinstance(event, events.TrackMoved):
            has_a_cause = isinstance(event, events.Because) and is_between_turns
        if has_a_cause or isinstance(event, events.RouteBlocked) or _is_a_threat(view, event):
            yield event


def _is_a_threat(view: View, event: Event) -> bool:
    if not isinstance(event, events.FigureMoved | events.FigurePut):
        return False
    return event.card in view.box.figures and view.box.figures[event.card].hostile
