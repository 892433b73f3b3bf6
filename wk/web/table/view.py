"""What every part of the table is drawn from."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from wk import clicks
from wk.game import Game
from wk.model.adventures import Objective
from wk.model.decisions import ArrangeGear, Barter, ChoosePath, ChooseSpace, Listen, Payment, Sort
from wk.model.display import Display
from wk.model.events import Event
from wk.model.scene import Scene
from wk.model.state import Knight, Phase, State
from wk.rules.adventure import finales, plots, scores
from wk.rules.core.conditions import spaces_where
from wk.rules.core.table import Table
from wk.rules.land import side_trips
from wk.text.names import knight_name, space_name
from wk.text.voice import Voice
from wk.web.bot import seats

if TYPE_CHECKING:
    from wk.bots.planner import Advice

SUGGESTED_AT = Payment, Barter, ArrangeGear
"""The decisions at which the table shows the advice and its reason unasked."""
BETWEEN_TURNS = Phase.ROUND_START, Phase.ROUND_END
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

    @property
    def at_the_finale(self) -> Knight | None:
        """The knight in a finale whose board takes the map's place, if any."""
        crew = [] if self.state.ending else finales.crew(self.table)
        if self.active and self.active.in_finale and crew:
            return self.active
        return next(iter(crew), None) if self.state.phase in BETWEEN_TURNS else None

    @cached_property
    def objectives(self) -> list[tuple[Objective, Sequence[str]]]:
        """The objectives on screen, each with the places that it points to."""
        table, knight = self.table, self.you
        if knight is None or knight.eliminated:
            return []
        return [
            (one, spaces_where(table, knight, one.places) if one.places else [])
            for one in plots.objectives(table, knight)
        ]

    @cached_property
    def goals(self) -> list[str]:
        """The places that are flagged on the map."""
        each = [] if self.state.ending else [places for _, places in self.objectives]
        return list(dict.fromkeys(one for some in each if len(some) <= MOST_FLAGS for one in some))

    @cached_property
    def waiting(self) -> dict[str, str]:
        """By space, the scene that would be told there first to the knight whose turn it is."""
        scenes = side_trips.waiting(self.table, self.active)
        return {space: name for name, space in reversed(scenes.items())}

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

    def place(self, space: str) -> str:
        return space_name(self.voice, space, self.state.setup.landscape)


class View(Position):
    """A game in play, which also has a decision, a scene and news."""

    def __init__(self, game: Game, voice: Voice) -> None:
        super().__init__(voice, game.state)
        self.game = game

    @cached_property
    def you(self) -> Knight | None:
        return self.knight(seats.addressed(self.game))

    @property
    def at_the_finale(self) -> Knight | None:
        is_on_the_map = isinstance(self.game.decision, ChoosePath | ChooseSpace | Listen)
        return None if is_on_the_map else super().at_the_finale

    @property
    def is_homecoming(self) -> bool:
        """Whether a chapter's adventure has ended, and its players have yet to finish with it."""
        return bool(self.state.ending and self.game.decision)

    @property
    def scene(self) -> Scene:
        """The game's scene or, if the last click has played it out, the one that stays on show."""
        return clicks.sight(self.game).scene

    @property
    def display(self) -> Display:
        return clicks.sight(self.game).display

    @cached_property
    def news(self) -> list[Event]:
        """What has happened since the last click."""
        return clicks.sight(self.game).news

    @cached_property
    def advice(self) -> Advice | None:
        if not isinstance(self.game.decision, SUGGESTED_AT):
            return None
        from wk.bots.planner import advice  # late, to keep the page's start short

        return advice(self.game)

    def options(self, sort: type[Sort]) -> list[Sort]:
        return self.game.decision.all_of(sort) if self.game.decision else []
