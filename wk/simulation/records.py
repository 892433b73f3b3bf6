"""What a report wants to know of each game."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from wk.game import Game
from wk.model import decisions, events
from wk.model.decisions import Decision
from wk.model.legacy import Legacy
from wk.model.options import BuyGear, Option, PickGear, PickUpgrade, TakeShip
from wk.model.state import Setup


class Milestone(StrEnum):
    """Something that shows how much of the box a game has used."""

    UPGRADE = "Upgrades"
    GEAR = "Gear gained"
    CARD = "Cards faced"
    STORY = "Destination stories"
    ENCOUNTER = "Written encounters"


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
    milestones: Counter[Milestone]
    """Over all the knights."""
    destinations: frozenset[str]
    """Those that a knight reached."""
    decisions: int
    """Those with more than one option."""
    legacy: Legacy | None = None
    """The campaign's record as the game ended, if it was a chapter."""


class Recorder:
    def __init__(self) -> None:
        self._offered: Counter[tuple[str, str]] = Counter()
        self._picked: Counter[tuple[str, str]] = Counter()
        self._stall: object = None
        self._decisions = 0

    def watch(self, decision: Decision, answer: Option) -> None:
        """Count the cards offered and picked. A barter's count once, however often it asks."""
        stall = decision.stall if isinstance(decision, decisions.Barter) else None
        if stall is None or stall is not self._stall:
            self._offered.update(filter(None, map(_card, decision.options)))
        if card := _card(answer):
            self._picked[card] += 1
        self._stall = stall
        self._decisions += len(decision.options) > 1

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
            Counter(_milestones(game)),
            frozenset(one for one in _spaces_reached(game) if one in game.box.destinations),
            self._decisions,
            state.legacy,
        )


def _milestones(game: Game) -> Iterator[Milestone]:
    """An encounter card and the random encounter that it brings count as one encounter."""
    for event in game.journal:
        match event:
            case events.Upgraded():
                yield Milestone.UPGRADE
            case events.GearGained():
                yield Milestone.GEAR
            case events.Claimed():
                yield Milestone.STORY
            case events.Encountered(card=name):
                scene = game.box.encounters[name]
                yield from [] if scene.is_random else [Milestone.ENCOUNTER]
            case events.CardDrawn(shelf=shelf, card=name):
                yield Milestone.CARD
                yield from [Milestone.ENCOUNTER] if game.box.shelf(shelf)[name].encounter else []


def _spaces_reached(game: Game) -> Iterator[str]:
    return (space for knight in game.state.knights for space in knight.trail)


def _card(option: Option) -> tuple[str, str] | None:
    """The kind and id of the ship, gear card or upgrade that an option picks."""
    match option:
        case TakeShip() | PickGear() | PickUpgrade():
            return option.verb, option.target
        case BuyGear():
            return "gear", option.target
    return None
