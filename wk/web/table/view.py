"""What every part of the table is drawn from."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from wk.game import Game
from wk.model.decisions import ArrangeGear, Barter, Payment, Sort
from wk.model.events import Event
from wk.model.state import Knight, State
from wk.rules.adventure import plots, scores
from wk.rules.core.conditions import spaces_where
from wk.rules.core.table import Table
from wk.text.log import knight_name
from wk.text.voice import Voice
from wk.web.bot import seats

if TYPE_CHECKING:
    from wk.bots.planner import Advice

SUGGESTED_AT = Payment, Barter, ArrangeGear
"""The decisions at which the table shows the advice and its reason unasked."""
MOST_FLAGS = 14
"""The most places that one objective flags. "Anywhere on the coast" is better just said."""


class Position:
    """A state and a language: enough for the map and the sheets."""

    def __init__(self, voice: Voice, state: State) -> None:
        self.voice, self.state, self.box = voice, state, voice.box
        self.table = Table(voice.box, state)
        """A table with no scene in force, for the numbers on the sheets."""

    @cached_property
    def active(self) -> Knight | None:
        """The knight whose turn it is, once drafted."""
        return self.knight(self.state.turn.seat)

    @cached_property
    def you(self) -> Knight | None:
        """The knight whom the objectives and the adventure's panels speak to."""
        return self.active

    @cached_property
    def goals(self) -> list[str]:
        """The places that the objectives on screen point to."""
        table, knight = self.table, self.you
        if knight is None or knight.eliminated or self.state.ending:
            return []
        wanted = [one.places for one in plots.objectives(table, knight) if one.places]
        each = (spaces_where(table, knight, when) for when in wanted)
        return list(dict.fromkeys(one for some in each if len(some) <= MOST_FLAGS for one in some))

    @cached_property
    def standings(self) -> list[scores.Standing]:
        return scores.standings(self.table)

    def options(self, sort: type[Sort]) -> list[Sort]:
        """The pending decision's options of one class; a bare position has none."""
        return []

    def knight(self, seat: int) -> Knight | None:
        return self.state.knights[seat] if seat < len(self.state.knights) else None

    def name(self, seat: int) -> str:
        return knight_name(self.voice, self.state, seat)


class View(Position):
    """A game in play, which also has a decision, a scene and news."""

    def __init__(self, game: Game, voice: Voice) -> None:
        super().__init__(voice, game.state)
        self.game = game

    @cached_property
    def you(self) -> Knight | None:
        return self.knight(seats.addressed(self.game))

    @cached_property
    def news(self) -> list[Event]:
        """What has happened since the last answer."""
        return self.game.journal[self.game.news_from :]

    @cached_property
    def advice(self) -> Advice | None:
        if not isinstance(self.game.decision, SUGGESTED_AT):
            return None
        from wk.bots.planner import advice  # late, to keep the page's start short

        return advice(self.game)

    def options(self, sort: type[Sort]) -> list[Sort]:
        return self.game.decision.all_of(sort) if self.game.decision else []
