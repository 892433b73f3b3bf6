"""Whether a saved position can be refereed."""

from collections.abc import Iterator
from dataclasses import replace

from wk.model.box import Box
from wk.model.state import WATER_MARKERS, Phase, State
from wk.referee.values import BadValue, Values
from wk.rules.core.census import census
from wk.rules.core.table import Table
from wk.saves import soundness
from wk.saves.causes import N_, BadSave


def flaws(box: Box, state: State) -> Iterator[BadSave]:
    yield from soundness.setup_flaws(box, replace(state.setup, options=()))
    try:
        Values.read(state.setup.options)
    except BadValue as error:
        yield BadSave(N_("a printed value in it is impossible ({error})"), error=error)
    yield from soundness.flaws(box, state)
    if any(not (one.space or one.bound_for or one.eliminated) for one in state.knights):
        yield BadSave(N_("a knight is nowhere"))
    if state.phase not in (Phase.OPENING, Phase.PAUSE, Phase.ROUND_END):
        yield BadSave(N_("it is at a step that the referee doesn't have"))
    elif state.phase != Phase.OPENING:
        found = census(Table(box, state))
        if len(found["water"]) != WATER_MARKERS * state.setup.water:
            yield BadSave(N_("its water markers don't add up"))
        if found["ships"] != sorted(box.ships) or len(found["ship cards"]) != len(box.ships):
            yield BadSave(N_("its ships don't add up"))
