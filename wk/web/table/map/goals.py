"""The places that the objectives point to: the banner's own, and all the others."""

from enum import StrEnum
from functools import lru_cache

from wk.text.voice import Voice
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, h
from wk.web.table.view import Position


class Rank(StrEnum):
    """Each is also its class on the page."""

    MAIN = "main-goal"
    SIDE = "side-goal"


@lru_cache(maxsize=1)
def ranks(view: Position) -> dict[str, Rank]:
    """By space, each place that is marked. The main goal is the objective in the banner."""
    own = view.table.adventure.objectives
    main = {
        space
        for objective, spaces in view.objectives
        if not objective.side and any(objective is one for one in own)
        for space in spaces
    }
    return {space: Rank.MAIN if space in main else Rank.SIDE for space in view.goals}


def sign(voice: Voice, rank: Rank | None) -> Content:
    """The same mark as the map's, for a line of text."""
    if rank is Rank.MAIN:
        return icon("goal"), h("span.unseen", voice._("Main goal"))
    return rank and h("i.side-goal", h("span.unseen", voice._("Side goal")))
