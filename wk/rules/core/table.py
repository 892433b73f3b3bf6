"""The table that every rule is played on."""

from collections.abc import Callable, Generator, Hashable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from wk.model import decisions
from wk.model.adventures import Adventure, Task
from wk.model.box import Box
from wk.model.campaigns import Campaign, Chapter
from wk.model.cards import Card, ShipCard
from wk.model.decisions import BaseDecision, Chance, Decision
from wk.model.display import Display
from wk.model.events import Event
from wk.model.finales import Finale
from wk.model.options import Plain, SomeOption
from wk.model.scene import CardRef, Scene
from wk.model.state import CUTTER, PASSAGE, Knight, Ship, State
from wk.model.terms import Pile
from wk.rules.play import settings

T = TypeVar("T")
Play = Generator[Decision | Chance, str, T]
"""A procedure of the rules. Calling one does nothing without `yield from`."""


class Interrupted(Exception):
    """The knight is Lost or eliminated, and whatever was being resolved lapses (B4)."""


class GameOver(Exception):
    """An ending has been reached."""


class Handful(NamedTuple):
    """Dice that are thrown together, each given as its faces."""

    source: str
    dice: Sequence[Sequence[str]]
    add_up: Callable[[Any, int, str], Hashable]
    """Adds the face of the nth die to a running total. The total must hold all that the rules go
    on to use, as the odds try only one throw for each."""
    zero: Hashable


class Table:
    land_rules = True
    """False for the referee, whose players keep the land game on their own table."""
    offers_remedies = True
    """False when the odds rehearse a rule, as they leave every die as it falls."""

    def __init__(self, box: Box, state: State, journal: list[Event] | None = None) -> None:
        self.box = box
        self.state = state
        self.journal = [] if journal is None else journal
        self.scene, self.display = Scene(), Display()
        self.piles_drawn: list[Pile] = []
        """The piles from which a card may still be lying face up."""
        self.effects_resolved = self.depth = 0
        self.work_when_asked = self.work_done
        self.ran_away = False
        """A chain of effects has been cut, and no more resolve until the next decision."""
        self.indexes: dict[int, tuple[object, dict[int, Any]]] = {}
        """By seat, the cards that `sources` last saw, and their abilities by topic."""

    @cached_property
    def adventure(self) -> Adventure:
        return self.box.adventures[self.state.setup.adventure]

    @cached_property
    def campaign(self) -> Campaign | None:
        legacy = self.state.setup.legacy
        return self.box.campaigns[legacy.campaign] if legacy else None

    @cached_property
    def chapter(self) -> Chapter | None:
        legacy = self.state.setup.legacy
        return self.box.chapters[legacy.chapter] if legacy else None

    @cached_property
    def variant(self) -> settings.Variant:
        return settings.variant(self.box, self.state.setup)

    @property
    def work_done(self) -> int:
        return self.effects_resolved + self.state.chances

    @property
    def plots(self) -> list[Adventure | Task]:
        """The adventure, and the open tasks that add to it."""
        return [self.adventure, *(self.box.tasks[task] for task in self.state.tasks)]

    @property
    def finale(self) -> Finale | None:
        return self.box.finales.get(self.state.finale)

    def is_in_play(self, card: Card) -> bool:
        """Whether a card is in this game: not another adventure's (S9), nor one for water (M3)."""
        setup = self.state.setup
        if card.campaign and not (setup.legacy and setup.legacy.campaign == card.campaign):
            return False
        return card.adventure in (None, setup.adventure) and (setup.water or not card.needs_water)

    @cached_property
    def uses_water(self) -> bool:
        return self.state.setup.water

    @property
    def knights(self) -> list[Knight]:
        """The knights still in the game, in turn order."""
        return [knight for knight in self.state.knights if not knight.eliminated]

    def ship_card(self, ship: Ship) -> ShipCard:
        if ship.card == CUTTER:
            return self.box.numbers.cutter
        return self.box.numbers.passage if ship.card == PASSAGE else self.box.ships[ship.card]

    def note(self, knight: Knight | None, event: Event, rule: str = "") -> None:
        """Record what happened to the knight, or to the table, and the rule behind it."""
        event.seat, event.rule = knight.seat if knight else None, rule
        if self.scene.ability_at_work:
            event.by_ability = True
        self.journal.append(event)

    def clear_scene(self) -> None:
        self.scene, self.display = Scene(), Display()

    def show(self, card: CardRef) -> None:
        """Put a card before the players, in place of the last one."""
        self.scene.card, self.scene.battle = card, self.scene.fight
        self.display = Display(unread=True)

    def chance(self, source: str, outcomes: Sequence[str]) -> Play[str]:
        return (yield Chance(source, outcomes))

    def throw(self, handful: Handful) -> Play[list[str]]:
        """Throw dice together. Each die is a chance of its own."""
        faces = []
        for die in handful.dice:
            face = yield from self.chance(handful.source, die)
            faces.append(face)
        return faces

    def space_by_lot(self, spaces: list[str]) -> Play[str]:
        return spaces[0] if len(spaces) == 1 else (yield from self.chance("space", spaces))

    def walk(self, figure: str, steps: int, onward: Callable[[str], list[str]]) -> Play[None]:
        """Move a figure step by step. Where it has a choice of ways, chance picks."""
        on_board = self.state.figures
        for _ in range(steps):
            if ways := onward(on_board[figure]):
                on_board[figure] = yield from self.space_by_lot(ways)

    def put(self, seat: int, decision: BaseDecision[SomeOption]) -> Play[SomeOption]:
        """Put a decision to a player, even one with a single option."""
        decision.seat = seat
        self.display.unread, self.ran_away, self.work_when_asked = False, False, self.work_done
        asked: object = decision
        assert isinstance(asked, Decision), "a new kind belongs in the `Decision` union"
        return decision.option((yield asked))

    def ask(self, knight: Knight, decision: BaseDecision[SomeOption]) -> Play[SomeOption]:
        """A knight's decision. A forced option is taken; chance decides for the unconscious."""
        if len(decision.options) == 1:
            return decision.options[0]
        if knight.unconscious:
            return (yield from self.pick(decision))
        return (yield from self.put(knight.seat, decision))

    def pick(self, decision: BaseDecision[SomeOption]) -> Play[SomeOption]:
        """Let chance decide."""
        return decision.option((yield from self.chance("choice", decision.ids)))

    def read(self, knight: Knight) -> Play[None]:
        """Wait for the player, if there is a story or a result that they haven't seen."""
        if self.display.unread:
            yield from self.put(knight.seat, decisions.ReadOn([Plain.CONTINUE]))

    def give_the_floor(self, knight: Knight) -> Play[None]:
        """Show the card of the adventure or task that is about to tell something."""
        speaker, self.display.speaker = self.display.speaker, None
        if speaker and speaker != self.scene.card:
            if self.scene.card:
                yield from self.read(knight)
            self.show(speaker)

    def aside(self, play: Play[None], caller: Knight | None = None) -> Play[None]:
        """Play something for another knight, outside this one's voyage or fight."""
        scene, display = self.scene, self.display
        self.scene = Scene(scene.card, scene.action if scene.voyage is None else None)
        self.scene.caller, self.display = caller, replace(display)
        self.scene.ability_at_work = scene.ability_at_work
        try:
            yield from play
        except Interrupted:
            self.display.unread = True
        if self.display.unread:  # it stays on show until it has been read
            scene.card = self.scene.card
        else:
            self.display = replace(display, unread=False)
        self.scene = scene
