"""The table as the referee keeps it: the players may supply any chance, and judge all harm."""

from collections.abc import Sequence

from wk.model import events
from wk.model.box import Box
from wk.model.decisions import BaseDecision
from wk.model.events import Event
from wk.model.options import Option, Plain, RefereeEntry, SomeOption
from wk.model.state import Knight, State
from wk.model.terms import Pile
from wk.referee import decisions as own
from wk.referee.pieces import BASE_TOKENS
from wk.rules.core.table import Play, Table
from wk.rules.knight import harm

SEA_DIE, SEA_VALUE, SHIP, THREAT = "sea-die", "sea-value", "ship", Pile.THREAT.value
DRAW = RefereeEntry("draw")
UNCONSCIOUS = RefereeEntry("unconscious")
ELIMINATED = RefereeEntry("eliminated")
ANY_BASE_TOKEN = "base"

ABOUT_BLANKS = (events.ThreatResolved, events.ThreatsDrawn, events.Ended)
"""Events that say nothing when the piece is blank."""
SEA_RULES: dict[type[Event], str] = {events.Harmed: "V9", events.Wrecked: "B2"}
"""The sea rule to cite for an event that cites a land rule in the full game."""


class RefereeTable(Table):
    land_rules = False

    def __init__(self, box: Box, state: State, journal: list[Event]) -> None:
        super().__init__(box, state, journal)
        self.from_own_bag: set[str] = set()
        """Base tokens whose numbers mean nothing, as the players drew them."""
        self._harmed: Knight | None = None
        self._run: list[tuple[str, str]] = []

    def note(self, knight: Knight | None, event: Event, rule: str = "") -> None:
        if isinstance(event, events.Harmed | events.Dehydrated | events.TurnedSevere):
            self._harmed = knight
        if rule.startswith("L"):
            rule = SEA_RULES.get(type(event), "")
        if not isinstance(event, ABOUT_BLANKS):
            super().note(knight, event, rule)

    def put(self, seat: int, decision: BaseDecision[SomeOption]) -> Play[SomeOption]:
        self._harmed = None
        if not isinstance(decision, own.EnterChance):
            self._run = []
        return (yield from super().put(seat, decision))

    def read(self, knight: Knight) -> Play[None]:
        yield from self.judge_harm()
        if self.scene.voyage:
            yield from super().read(knight)

    def judge_harm(self) -> Play[None]:
        """Ask whether a harmed knight is still standing, as only the players know their Health."""
        if (knight := self._harmed) and not knight.eliminated:
            decision = own.JudgeHarm([Plain.CONTINUE, *downfalls(knight)])
            answer = yield from self.put(knight.seat, decision)
            yield from fall(self, knight, answer)

    def chance(self, source: str, outcomes: Sequence[str]) -> Play[str]:
        """Have the players enter a die, token or ship, or leave it to the app."""
        if source not in (SEA_DIE, SEA_VALUE, SHIP, THREAT):
            return outcomes[0]
        yield from self.judge_harm()
        entries = self._entries(source, outcomes)
        options = [DRAW, *(RefereeEntry(f"enter:{name}") for name in entries)]
        so_far = [outcome for kind, outcome in self._run if kind == source]
        answer = yield from self.put(self.state.turn.seat, own.EnterChance(options, source, so_far))
        outcome = entries.get(answer.target) or (yield from super().chance(source, outcomes))
        self._run.append((source, outcome))
        if source == SHIP:
            self.note(None, events.ShipTurnedOver(outcome), "S6")
        elif source == THREAT:
            self._note_token(outcome, unnumbered=answer.target == ANY_BASE_TOKEN)
        return outcome

    def _entries(self, source: str, outcomes: Sequence[str]) -> dict[str, str]:
        """What a player can say they got, and an outcome that it stands for."""
        if source == SEA_DIE:
            results = self.box.numbers.sea_die
            return {results[int(face) - 1].value: face for face in outcomes}
        # The highest number stands for an unnumbered token, so that those left still count from 1.
        return {ANY_BASE_TOKEN if one in BASE_TOKENS else one: one for one in outcomes}

    def _note_token(self, token: str, *, unnumbered: bool) -> None:
        if unnumbered:
            self.from_own_bag.add(token)
        name = ANY_BASE_TOKEN if unnumbered else token
        if self.state.round:
            self.note(None, events.TokenDrawn(name), "V9")
        else:
            self.note(None, events.TokenRemoved(name), "M1")

    @property
    def tokens_drawn(self) -> list[str]:
        drawn = self.state.decks[Pile.THREAT].drawn
        return [ANY_BASE_TOKEN if token in self.from_own_bag else token for token in drawn]


def downfalls(knight: Knight) -> list[RefereeEntry]:
    return [ELIMINATED] if knight.unconscious else [UNCONSCIOUS, ELIMINATED]


def fall(table: Table, knight: Knight, answer: Option) -> Play[None]:
    if answer == UNCONSCIOUS:
        yield from harm.fall_unconscious(table, knight)
        table.display.unread = False
    elif answer == ELIMINATED:
        yield from harm.eliminate(table, knight, "")
