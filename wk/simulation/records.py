"""What a report wants to know of each game."""

from collections import Counter
from typing import NamedTuple

from wk.game import Game
from wk.model import decisions, events
from wk.model.decisions import Decision
from wk.model.options import BuyGear, Option, PickGear, PickUpgrade, TakeShip
from wk.model.state import Setup


class Sailing(NamedTuple):
    ends: tuple[str, ...]
    ship: str
    sank: bool


class Record(NamedTuple):
    setup: Setup
    competitive: bool
    knights: tuple[tuple[str, str], ...]
    """Each seat's knight and vehicle."""
    winners: tuple[int, ...]
    ending: str
    rounds: int
    voyages: tuple[Sailing, ...]
    offered: Counter[tuple[str, str]]
    picked: Counter[tuple[str, str]]


class Recorder:
    def __init__(self) -> None:
        self._offered: Counter[tuple[str, str]] = Counter()
        self._picked: Counter[tuple[str, str]] = Counter()
        self._stall: object = None

    def watch(self, decision: Decision, answer: Option) -> None:
        """Count the cards offered and picked. A barter's count once, however often it asks."""
        stall = decision.stall if isinstance(decision, decisions.Barter) else None
        if stall is None or stall is not self._stall:
            self._offered.update(filter(None, map(_card, decision.options)))
        if card := _card(answer):
            self._picked[card] += 1
        self._stall = stall

    def record(self, game: Game) -> Record:
        state, voyages = game.state, list[Sailing]()
        at_sea = None
        for event in game.journal:
            match event:
                case events.Sailed():
                    voyages.append(Sailing(tuple(sorted(event.ends)), event.ship, sank=False))
                    at_sea = event.seat
                case events.Sunk() if at_sea is not None and event.seat == at_sea:
                    voyages[-1] = voyages[-1]._replace(sank=True)
                case events.Arrived() | events.TurnBegan():
                    at_sea = None
        return Record(
            state.setup,
            game.table.variant.competitive,
            tuple((knight.sheet, knight.vehicle) for knight in state.knights),
            tuple(state.winners),
            state.ending,
            state.round,
            tuple(voyages),
            self._offered,
            self._picked,
        )


def _card(option: Option) -> tuple[str, str] | None:
    """The kind and id of the ship, gear card or upgrade that an option picks."""
    match option:
        case TakeShip() | PickGear() | PickUpgrade():
            return option.verb, option.target
        case BuyGear():
            return "gear", option.target
    return None
