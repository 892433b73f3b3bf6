"""The rounds and goals that a game will begin with, found by setting it up on trial."""

from functools import lru_cache
from typing import NamedTuple

from wk.game import Checkpoint, Game
from wk.model import decisions
from wk.model.adventures import Track
from wk.model.box import Box
from wk.model.plots import RaiseGoal
from wk.model.state import Setup, State
from wk.model.walk import walk
from wk.rules.adventure import tracks
from wk.rules.core.table import Table

LAYOUTS = 8
"""Trial set-ups: enough for a roll or draw of up to 8 outcomes to give each of them."""
MOST_ANSWERS = 100
"""Far more than a draft and an opening take, so that no pack can hold the form up."""


class Outset(NamedTuple):
    """Each number comes with all the values that chance may give it."""

    rounds: set[int]
    goals: list[tuple[Track, set[int]]]
    """The goal of each track that an option or a difficulty can change."""


@lru_cache(maxsize=8)
def outset(box: Box, setup: Setup) -> Outset:
    tables = [_laid_out(box, setup, nth) for nth in range(LAYOUTS)]
    adventure = box.adventures[setup.adventure]
    changes = walk((adventure.setup, adventure.options), RaiseGoal)
    moved = [box.tracks[name] for name in dict.fromkeys(one.raise_goal for one in changes)]
    return Outset(
        {table.state.time_left for table in tables},
        [
            (track, {tracks.goal(table, track.id) for table in tables})
            for track in moved
            if not (track.hidden or track.local)
        ],
    )


def _laid_out(box: Box, setup: Setup, nth: int) -> Table:
    """Play up to the first round or story choice, taking each draw's nth outcome."""
    game = Game.resume(
        Checkpoint(State(setup), 0, 0, []),
        box=box,
        fate=lambda chance: chance.outcomes[nth % len(chance.outcomes)],
    )
    game.keep_no_more_checkpoints()
    for _ in range(MOST_ANSWERS):
        if (
            game.state.round
            or game.decision is None
            or isinstance(game.decision, decisions.Dilemma)
        ):
            break
        game.choose(game.decision.options[0])
    return game.table
