"""The door to the engine: start a game, see its decision, answer it, undo."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from wk.content import add_campaigns, shipped_box
from wk.model.box import Box
from wk.model.decisions import Chance, Decision
from wk.model.display import Display
from wk.model.events import Event
from wk.model.options import Option
from wk.model.scene import Scene
from wk.model.state import Phase, Setup, State
from wk.model.terms import Difficulty
from wk.rules.core import luck
from wk.rules.core.table import Play, Table
from wk.rules.play import rounds
from wk.rules.play.settings import InvalidSetup, check_seats, check_setup

UNDO_DEPTH = 200
ANSWER = "answer"

Fate = Callable[[Chance], str | None]
"""Decides a roll or draw in place of the seeded generator; None leaves it to the generator."""


class IllegalAnswer(ValueError):
    """The answer isn't one of the pending decision's options. The game is unchanged."""


class StaleAnswer(IllegalAnswer):
    """The answer was meant for an earlier decision. The game is unchanged."""


class CannotUndo(Exception):
    """There is no answer to take back, or luck has been seen since."""


class Move(NamedTuple):
    """An answer (`source` is "answer"), or the outcome of a roll or draw."""

    source: str
    outcome: str


class Checkpoint(NamedTuple):
    """The game as it stood before a step, and the moves made in that step."""

    state: State
    step: int
    events: int
    moves: list[Move]
    news_from: int = 0


class Bookmark(NamedTuple):
    """A place in a game: a checkpoint, and how many of its moves had been made."""

    checkpoint: Checkpoint
    moves: int


def setup_for(box: Box, adventure: str, players: int | Sequence[str], difficulty: str) -> Setup:
    """A set-up from the arguments that `Game` takes, with the usual settings for the rest."""
    if difficulty not in tuple(Difficulty):
        known = ", ".join(Difficulty)
        raise InvalidSetup(f"unknown difficulty '{difficulty}'; expected one of: {known}")
    if isinstance(players, str):
        raise InvalidSetup("players is a number or a list of names")
    check_seats(box, adventure, players if isinstance(players, int) else len(players))
    names = ("",) * players if isinstance(players, int) else tuple(players)
    return Setup(adventure, names, Difficulty(difficulty))


class Game:
    """One game. docs/api.md describes its use."""

    mode = ""
    """Names a subclass that plays other steps, so that a save can find it again."""

    def __init__(
        self,
        adventure: str = "first-crossing",
        players: int | Sequence[str] = 1,
        *,
        seed: int = 0,
        difficulty: str = "normal",
        water: bool = True,
        quick: bool = False,
        relaxed_undo: bool = False,
        options: Mapping[str, str] | None = None,
        seen: Iterable[str] = (),
        box: Box | None = None,
        fate: Fate | None = None,
    ) -> None:
        box = box or shipped_box()
        chosen = tuple(f"{option}:{value}" for option, value in sorted((options or {}).items()))
        setup = replace(
            setup_for(box, adventure, players, difficulty),
            water=water,
            seed=seed,
            quick=quick,
            relaxed_undo=relaxed_undo,
            options=chosen,
            seen=tuple(sorted(seen)),
        )
        check_setup(box, setup)
        self._open(box, Checkpoint(State(setup), 0, 0, []), [], fate)

    @classmethod
    def from_setup(cls, setup: Setup, *, box: Box | None = None, fate: Fate | None = None) -> Self:
        """Start a game from a whole set-up, such as that of a campaign's next chapter."""
        box = box or shipped_box()
        if setup.legacy:
            add_campaigns(box)
        check_setup(box, setup)
        return cls.resume(Checkpoint(State(setup), 0, 0, []), box=box, fate=fate)

    @classmethod
    def resume(
        cls,
        checkpoint: Checkpoint,
        journal: Iterable[Event] = (),
        *,
        box: Box | None = None,
        fate: Fate | None = None,
    ) -> Self:
        """Carry on from a checkpoint. `replayed` says whether its moves all still applied."""
        game = cls.__new__(cls)
        game._open(box or shipped_box(), checkpoint, list(journal), fate)
        return game

    def _open(self, box: Box, start: Checkpoint, journal: list[Event], fate: Fate | None) -> None:
        if start.state.setup.legacy:
            add_campaigns(box)
        self.box = box
        self.journal = journal
        self.decision: Decision | None = None
        self.step = start.step
        self.picks: list[int] = []
        """The place of each of the latest answers among its options, oldest first."""
        # Saved with the game for whoever shows it. No rule reads these four.
        self.id = ""
        self.name = ""
        self.bots: list[int] = []
        self.notes: dict[str, str] = {}
        self.elsewhere: list[int] = []
        """At an online table, the seats of the people at other devices. It isn't saved."""
        self.fate = fate
        self._checkpoints_wanted = True
        self._history: deque[Checkpoint] = deque(maxlen=UNDO_DEPTH)
        self.replayed = self._restore(start)
        if not self.replayed:
            self._history.clear()
            self._restore(start._replace(moves=[]))

    @property
    def state(self) -> State:
        return self.table.state

    @property
    def scene(self) -> Scene:
        return self.table.scene

    @property
    def display(self) -> Display:
        return self.table.display

    @property
    def checkpoint(self) -> Checkpoint:
        return self._history[-1]

    @property
    def checkpoints(self) -> Sequence[Checkpoint]:
        """The latest checkpoints, oldest first: as far back as undo could reach."""
        return self._history

    def keep_every_checkpoint(self) -> None:
        """Lift the limit on checkpoints, so that a game saved only at its end replays whole."""
        self._history = deque(self._history)

    def keep_no_more_checkpoints(self) -> None:
        """Stop copying the state at each step, for a game that nobody watches or plans for.

        Undo and saves then replay it from the last checkpoint that was kept.
        """
        self._checkpoints_wanted = False

    @property
    def outcome(self) -> str | None:
        """ "won" or "lost", once the game is over."""
        if self.state.phase != Phase.OVER:
            return None
        return "won" if self.box.endings[self.state.ending].won else "lost"

    @property
    def winners(self) -> list[int]:
        """The seats that won: all of them, unless the game was competitive (L32)."""
        return self.state.winners

    def choose(self, option: str | Option, step: int | None = None) -> None:
        """Answer the decision. Give the `step` that was on show, to have a late answer refused."""
        answer = option.id if isinstance(option, Option) else option
        if step is not None and step != self.step:
            raise StaleAnswer(f"that answer was for step {step}, and the game is at {self.step}")
        if self.decision is None:
            raise IllegalAnswer("the game is over")
        if answer not in (offered := self.decision.ids):
            raise IllegalAnswer(f"'{answer}' isn't an option now; these are: {', '.join(offered)}")
        before = self.mark()
        try:
            self._answer(answer, offered, None)
        except Exception:
            # A fault in a rule leaves the game where it was before the answer.
            self.go_back(before)
            raise

    def fork(self) -> Self:
        """A separate game at the same decision, with the same luck to come and no history."""
        return self.resume(self.checkpoint._replace(events=0), box=self.box, fate=self.fate)

    @property
    def can_undo(self) -> bool:
        return self.before_answer() is not None

    def undo(self) -> None:
        """Take back the last answer. Answering the same again meets the same luck."""
        last = self.before_answer()
        if last is None:
            raise CannotUndo("there is no answer since the last roll, draw or reveal")
        self.go_back(last)

    def mark(self) -> Bookmark:
        return Bookmark(self.checkpoint, len(self._moves))

    def before_answer(self, nth: int = 1) -> Bookmark | None:
        """The place before the nth answer from the last, if undo may go that far."""
        for checkpoint in reversed(self._history):
            for index in range(len(checkpoint.moves) - 1, -1, -1):
                if checkpoint.moves[index].source != ANSWER:
                    if not self.state.setup.relaxed_undo:
                        return None
                elif not (nth := nth - 1):
                    return Bookmark(checkpoint, index)
        return None

    def go_back(self, mark: Bookmark) -> None:
        """Return to an earlier place, whatever luck has been seen since."""
        checkpoint, moves = mark
        self._replay(checkpoint, checkpoint.moves[:moves])

    def withdraw(self, answer: str) -> None:
        """Play this step again without its latest such answer, on which no later one may depend."""
        checkpoint, moves = self.checkpoint, self._moves[::-1]
        moves.remove(Move(ANSWER, answer))
        if not self._replay(checkpoint, moves[::-1]):
            self._replay(checkpoint, checkpoint.moves)
            raise CannotUndo(f"what has happened since depends on '{answer}'")

    def _replay(self, checkpoint: Checkpoint, moves: list[Move]) -> bool:
        while self._history.pop().state is not checkpoint.state:
            pass
        return self._restore(checkpoint._replace(moves=moves))

    def _restore(self, checkpoint: Checkpoint) -> bool:
        """Replay a checkpoint's moves into a new state; False if they no longer fit the rules."""
        del self.journal[checkpoint.events :]
        del self.picks[max(0, len(self.picks) - self.step + checkpoint.step) :]
        self.step = checkpoint.step
        self.news_from = min(checkpoint.news_from, checkpoint.events)
        """Where the events since the last answer begin in the journal."""
        self.table = Table(self.box, checkpoint.state.copy(), self.journal)
        script = deque(checkpoint.moves)
        self._begin_step(checkpoint.state)
        fits = self._run(None, script)
        while fits and script:
            source, answer = script.popleft()
            offered = self.decision.ids if self.decision else []
            fits = source == ANSWER and answer in offered and self._answer(answer, offered, script)
        return fits

    def _begin_step(self, before: State) -> None:
        self._moves: list[Move] = []
        self._history.append(
            Checkpoint(before, self.step, len(self.journal), self._moves, self.news_from)
        )
        self.table.clear_scene()
        self._play: Play[None] = self._next_step()

    def _next_step(self) -> Play[None]:
        return rounds.step(self.table)

    def _answer(self, answer: str, offered: list[str], script: deque[Move] | None) -> bool:
        self.picks.append(offered.index(answer))
        self._moves.append(Move(ANSWER, answer))
        self.step += 1
        self.news_from = len(self.journal)
        return self._run(answer, script)

    def _run(self, reply: str | None, script: deque[Move] | None) -> bool:
        """Play on to the next decision, or the end, answering chance on the way."""
        self.decision = None
        state = self.table.state
        while state.phase is not Phase.OVER:
            try:
                question = next(self._play) if reply is None else self._play.send(reply)
            except StopIteration:
                if self._checkpoints_wanted or state.ending:
                    self._begin_step(state.copy())
                else:
                    self.table.clear_scene()
                    self._play = self._next_step()
                reply = None
                continue
            if isinstance(question, Decision):
                self.decision = question
                break
            if script:
                source, reply = script.popleft()
                if source != question.source or reply not in question.outcomes:
                    return False
            else:
                reply = self._draw_lot(question)
            state.chances += 1
            self._moves.append(Move(str(question.source), reply))
        return True

    def _draw_lot(self, chance: Chance) -> str:
        """Decide a roll or draw. All chance passes through here."""
        outcome, state = self.fate(chance) if self.fate else None, self.table.state
        if outcome is None:
            return luck.outcome(chance, state.setup.seed, state.chances)
        if outcome not in chance.outcomes:
            possible = ", ".join(dict.fromkeys(chance.outcomes))
            raise IllegalAnswer(
                f"'{chance.source}' can't give '{outcome}'; it can give: {possible}"
            )
        return outcome

    def __repr__(self) -> str:
        now = self.outcome or self.decision
        return f"<Game {self.state.setup.adventure}, round {self.state.round}: {now}>"
