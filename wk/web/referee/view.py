"""A refereed game as one language sees it."""

from dataclasses import dataclass
from functools import cached_property

from wk.model import events
from wk.model.decisions import Decision
from wk.model.events import Event
from wk.model.options import Option
from wk.model.state import Knight, State
from wk.referee import RefereeGame, Values
from wk.referee import decisions as own
from wk.referee.pieces import Printed
from wk.text.names import knight_name
from wk.text.voice import Voice


@dataclass
class RefereeView:
    game: RefereeGame
    voice: Voice

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def decision(self) -> Decision:
        assert self.game.decision, "a refereed game never ends"
        return self.game.decision

    @property
    def knight(self) -> Knight:
        return self.state.knights[self.decision.seat]

    @property
    def printed(self) -> Printed | None:
        """The printed card or story whose outcome is being entered, if any is."""
        return self.decision.printed if isinstance(self.decision, own.EnterOutcome) else None

    @cached_property
    def values(self) -> Values:
        return self.game.values

    @cached_property
    def offered(self) -> frozenset[str]:
        return frozenset(self.decision.ids)

    @property
    def news(self) -> list[Event]:
        """What the last answer brought about in this turn."""
        fresh = self.game.journal[self.game.news_from :]
        opening = events.TurnBegan | events.RoundBegan
        starts = [at for at, event in enumerate(fresh) if isinstance(event, opening)]
        return fresh[starts[-1] + 1 :] if starts else fresh

    def options(self, verb: str) -> list[Option]:
        return [option for option in self.decision.options if option.verb == verb]

    def name(self, seat: int) -> str:
        return knight_name(self.voice, self.state, seat)
