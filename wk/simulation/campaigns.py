"""Whole campaigns, played by bots, and how their chapters went."""

import hashlib
import traceback
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from wk import campaigns, saves
from wk.game import Game
from wk.model.adventures import MOST_KNIGHTS
from wk.model.legacy import Legacy
from wk.rules.core import luck
from wk.simulation.measures import Share, shares
from wk.simulation.playing import Plan, Result, box_with, play_out

_COMPANY_STREAM = 1 << 44
"""Far from the part of the seed's numbers that the game's own rolls use."""

Trial = tuple[Legacy, bool]
"""The record as a chapter began, and whether that chapter was won."""

BREAKDOWNS: dict[str, Callable[[Legacy], str]] = {
    "position": lambda before: str(len(before.played) + 1),
    "record": lambda before: f"{len(before.played) + 1} after {before.wins} won",
    "chapter": lambda before: before.chapter,
}


def play_campaign(plan: Plan) -> Result:
    """Play from the plan's chapter to the campaign's end, or to the first error."""
    box, setup, chapters = box_with(plan.packs), plan.setup, list[Result]()
    while True:
        game = Game.from_setup(setup, box=box)
        chapters.append(play_out(game, replace(plan, setup=setup)))
        if chapters[-1].error or campaigns.outcome(game):
            break
        try:
            setup = campaigns.next_setup(game, _company(game) if plan.comings_and_goings else None)
        except Exception:
            error, save = traceback.format_exc(), saves.dumps(game)
            chapters[-1] = chapters[-1]._replace(outcome="error", error=error, save=save)
            break
    return Result(
        plan.setup,
        "error" if chapters[-1].error else str(campaigns.outcome(game)),
        sum(one.decisions for one in chapters),
        hashlib.sha256("".join(one.digest for one in chapters).encode()).hexdigest(),
        chapters[-1].error,
        "",
        None,
        tuple(chapters),
    )


def _company(game: Game) -> list[campaigns.Member]:
    """Some of those who could play next, drawn by the seed: the party, the resting and the new."""
    pool = [
        *campaigns.roster(game),
        *campaigns.resting(game),
        campaigns.Member(),
        campaigns.Member(),
    ]
    lots = (
        luck.number(game.state.setup.seed, _COMPANY_STREAM + n) for n in range(MOST_KNIGHTS + 1)
    )
    size = 1 + next(lots) % min(MOST_KNIGHTS, len(pool))
    return [pool.pop(next(lots) % len(pool)) for _ in range(size)]


def trials(chapters: Iterable[Result]) -> list[Trial]:
    played = (one for one in chapters if not one.error)
    return [(one.setup.legacy, one.outcome == "won") for one in played if one.setup.legacy]


def wins_by(played: Sequence[Trial], breakdown: str) -> dict[str, Share]:
    """The share of chapters won, by one of the `BREAKDOWNS`, in order."""
    found = shares((BREAKDOWNS[breakdown](before), won) for before, won in played)
    return dict(sorted(found.items()))
