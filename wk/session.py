"""A game in play on this device: who may answer, undo, saving and the bot's turns.

A session draws nothing and words nothing. It sends a `Report` of whatever happens to its listener.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from time import perf_counter
from typing import TYPE_CHECKING, TypeVar

from wk import clicks
from wk.game import Game, IllegalAnswer
from wk.model.decisions import Barter, ReadOn
from wk.model.state import Phase
from wk.rules.land.barter import basket
from wk.saves.document import new_id
from wk.storage.saved_games import SavedGames, SaveSlot

if TYPE_CHECKING:
    from wk.bots.planner import Advice

PARTY_PHASES = (Phase.OPENING, Phase.ROUND_START, Phase.ROUND_END)

T = TypeVar("T")


class Player(Enum):
    """Who gives an answer."""

    PERSON = auto()
    BOT = auto()


@dataclass(frozen=True)
class Changed:
    """The game was answered, undone or otherwise changed here, and then saved."""

    left_the_bin: bool = False
    """It had been deleted in another tab."""


@dataclass(frozen=True)
class CaughtUp:
    """Another tab had played on, and the session now holds that tab's game."""

    set_aside: bool = False
    """This tab had moves that storage refused. They are now in the bin."""


@dataclass(frozen=True)
class Unreadable:
    """Another tab has saved a game that this one can't open. The session must be closed."""

    slot: str
    error: Exception


@dataclass(frozen=True)
class RuleFailed:
    """A rule raised an error, so the answer was taken back."""

    option: str
    error: Exception


Report = Changed | CaughtUp | Unreadable | RuleFailed
Listener = Callable[[Report], None]


def people(game: Game) -> list[int]:
    """The seats that the bot doesn't play."""
    return [seat for seat in range(len(game.state.setup.players)) if seat not in game.bots]


def shows_landed_blows(game: Game) -> bool:
    """Whether the game waits for the players to see what a finale's blows did (L48)."""
    card, is_told = game.scene.card, game.display.passages or game.display.rolls
    is_read = isinstance(game.decision, ReadOn) and game.state.phase is Phase.ROUND_END
    return is_read and card is not None and card.kind == "finale" and not is_told


def waits_for(game: Game) -> Player | None:
    """Who is to answer next. What the whole party is shown waits for the people."""
    if (decision := game.decision) is None:
        return None
    if decision.seat not in game.bots:
        return Player.PERSON
    is_story = isinstance(decision, ReadOn) and game.display.in_story
    is_for_people = (is_story and game.state.phase in PARTY_PHASES) or shows_landed_blows(game)
    is_for_people |= isinstance(decision, ReadOn) and bool(game.state.ending)  # a homecoming
    return Player.PERSON if is_for_people and people(game) else Player.BOT


class Session:
    def __init__(self, game: Game, slot: SaveSlot, saved: SavedGames, listener: Listener) -> None:
        self._saved, self._report = saved, listener
        self._take_up(game, slot)

    @classmethod
    def start(cls, game: Game, saved: SavedGames, listener: Listener) -> Session:
        """Begin a game that is new to this device, and save it in a slot of its own."""
        game.id = game.id or new_id()
        (slot := saved.slot()).save(game)
        return cls(game, slot, saved, listener)

    @classmethod
    def load(
        cls, name: str, saved: SavedGames, listener: Listener, *, earlier: bool = False
    ) -> Session:
        """Resume the game in the slot of this name, or its save from one answer `earlier`."""
        slot = saved.slot(name)
        return cls(slot.load(earlier=earlier), slot, saved, listener)

    def _take_up(self, game: Game, slot: SaveSlot) -> None:
        self.game, self.slot = game, slot
        self.bot_is_paused = self.bot_is_skipping = False
        self._saved.mark_open(slot.name)

    @property
    def waits_for(self) -> Player | None:
        return waits_for(self.game)

    def may_answer(self, player: Player) -> bool:
        """The people here may also step in for the bot, but it never answers for them."""
        return self.waits_for in (player, Player.BOT)

    def answer(
        self, option: str, step: int, by: Player = Player.PERSON, *, by_hand: bool = False
    ) -> bool:
        """Answer as a click does the decision that was on show at `step`. False if it's dropped."""
        if self.catch_up() or not self.may_answer(by):
            return False
        try:
            clicks.click(self.game, option, step, by_hand=by_hand)
        except IllegalAnswer:
            return False  # a click on a button that has just gone
        except Exception as error:
            self._report(RuleFailed(option, error))
            return False
        self.save()
        return True

    def undo(self) -> None:
        """Take back the last click. The bot then waits, or it would give the same answer again."""
        if not self.catch_up() and clicks.can_undo(self.game):
            clicks.undo(self.game)
            self.bot_is_paused = True
            self.save()

    def put_back(self, ware: str) -> None:
        """Take one purchase out of a barter's basket, as if its option had never been chosen."""
        decision = self.game.decision
        if not self.catch_up() and isinstance(decision, Barter) and ware in basket(decision.stall):
            self.game.withdraw(ware)
            self.bot_is_paused = True
            self.save()

    def change(self, edit: Callable[[Game], T]) -> T | None:
        """Make and save a change that is no answer. None if another tab had played on."""
        if self.catch_up():
            return None
        result = edit(self.game)
        self.save()
        return result

    def switch_seat(self, seat: int) -> None:
        """Give a seat to the bot, or take it back."""
        if seat in range(len(self.game.state.setup.players)) and not self.catch_up():
            self.game.bots = sorted({*self.game.bots} ^ {seat})
            self.save()

    def save(self) -> None:
        """Save the game after a change. If storage refuses it, `slot.is_behind` says so."""
        if self.waits_for is not Player.BOT:
            self.bot_is_paused = self.bot_is_skipping = False
        if was_binned := self.slot.binned is not None:
            self.slot.move(None)
        self.slot.save(self.game)
        self._report(Changed(left_the_bin=was_binned))

    def catch_up(self) -> bool:
        """If another tab has played on, load its game so as not to overwrite it, and say True."""
        was_behind, name = self.slot.is_behind, self.slot.name
        self._saved.set_aside_overtaken()
        if not self.slot.is_in_play:
            name = self._saved.in_play(self.game.id) or name
        if name == self.slot.name and self.slot.still_holds(self.game):
            return False
        slot = self._saved.slot(name)
        try:
            game = slot.load()
        except Exception as error:
            self._report(Unreadable(name, error))
        else:
            self._take_up(game, slot)
            self._report(CaughtUp(set_aside=was_behind))
        return True

    def advice(self) -> Advice:
        """What the planner would answer now, and why."""
        from wk.bots.planner import advice  # late, to keep the page's start short

        return advice(self.game)

    def pause_bot(self) -> None:
        """Pause the bot, or let it play on."""
        self.bot_is_paused, self.bot_is_skipping = not self.bot_is_paused, False

    def skip_bot(self) -> None:
        """Let the bot play without stopping, until a person has to answer."""
        self.bot_is_paused, self.bot_is_skipping = False, True

    def play_bot(self, seconds: float) -> None:
        """Give one answer for the bot or, while it is skipping, as many as fit in that time."""
        game, until = self.game, perf_counter() + seconds
        while self.may_answer(Player.BOT):
            if not self.answer(self.advice().button, game.step, Player.BOT):
                self.bot_is_paused = self.game is game  # or a rule that failed would fail again
                return
            if not self.bot_is_skipping or perf_counter() > until:
                return
