"""One game, played by bots."""

import gc
import hashlib
import traceback
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wk import saves
from wk.bots import BOTS
from wk.bots.audit import Auditor, Violation
from wk.game import Game
from wk.model.box import Box
from wk.model.state import Setup
from wk.packs.reading import read_paths, with_packs
from wk.rules.core import luck
from wk.simulation.records import Record, Recorder

MAX_DECISIONS = 20_000
"""A game with more decisions than this is taken never to end."""


class Audit(StrEnum):
    PIECES = "pieces"
    OPTIONS = "options"


@dataclass(frozen=True)
class Plan:
    setup: Setup
    bot: str = "random"
    audit: Audit | None = None
    keep_save: bool = False
    keep_record: bool = False
    rivals: str = ""
    """Another bot, for every seat but one. That seat is drawn by the seed."""
    packs: tuple[Path, ...] = ()
    comings_and_goings: bool = False
    """Players join and leave between a campaign's chapters."""

    @property
    def own_seat(self) -> int:
        return luck.number(self.setup.seed, -1) % len(self.setup.players)


class Result(NamedTuple):
    setup: Setup
    outcome: str
    """One of "won", "lost" and "error"."""
    decisions: int
    digest: str
    error: str
    save: str
    record: Record | None
    chapters: tuple["Result", ...] = ()
    """If it is a campaign's result, that of each chapter."""


@cache
def box_with(packs: tuple[Path, ...]) -> Box:
    box = with_packs(read_paths(packs))
    gc.freeze()  # the content never goes, and the collector would walk all of it again and again
    gc.set_threshold(20_000)  # more than a game makes, so that few objects are looked at twice
    return box


def start(setup: Setup, box: Box | None = None) -> Game:
    return Game(
        setup.adventure,
        setup.players,
        seed=setup.seed,
        difficulty=setup.difficulty,
        water=setup.water,
        quick=setup.quick,
        options={name: value for name, _, value in (one.partition(":") for one in setup.options)},
        box=box,
    )


def play(plan: Plan) -> Result:
    return play_out(start(plan.setup, box_with(plan.packs)), plan)


def play_out(game: Game, plan: Plan) -> Result:
    """Play one game. If it errs, it is saved just before the answer that failed."""
    seed = plan.setup.seed
    if plan.keep_save:
        game.keep_every_checkpoint()
    elif plan.audit != Audit.OPTIONS and "planner" not in (plan.bot, plan.rivals):
        game.keep_no_more_checkpoints()
    bot = BOTS[plan.bot](game, seed)
    rival = BOTS[plan.rivals](game, seed) if plan.rivals else bot
    bots = [bot if seat == plan.own_seat else rival for seat in range(len(plan.setup.players))]
    recorder = Recorder() if plan.keep_record else None
    decisions, error, answer = 0, "", None
    try:
        auditor = Auditor(game) if plan.audit else None
        while decision := game.decision:
            if game.step > MAX_DECISIONS:
                raise Violation(f"the game hasn't ended after {MAX_DECISIONS} decisions")
            if auditor:
                auditor.check(every_option=plan.audit == Audit.OPTIONS)
            decisions += len(decision.options) > 1
            answer = bots[decision.seat].decide(decision)
            if recorder:
                recorder.watch(decision, answer)
            game.choose(answer)
            answer = None
    except Exception:
        error = traceback.format_exc() + (f"The answer was '{answer.id}'.\n" if answer else "")
    won = plan.own_seat in game.winners if plan.rivals else game.outcome == "won"
    return Result(
        plan.setup,
        "error" if error else "won" if won else "lost",
        decisions,
        hashlib.sha256(saves.canonical(game.state).encode()).hexdigest(),
        error,
        saves.dumps(game) if plan.keep_save or error else "",
        recorder.record(game) if recorder and not error else None,
    )
