"""The draft. Knight and vehicle are picked by lot, so that simulated games try them all."""

from wk.bots.planner.belongings import improvement
from wk.bots.planner.errands import Errand
from wk.bots.planner.mind import Advice, Mind, Reason, best
from wk.model.decisions import Decision
from wk.rules.core import luck
from wk.rules.core.table import Table

_OWN_STREAM = 1 << 41


def advise(table: Table, decision: Decision, seed: int) -> Advice:
    options = decision.options
    if decision.kind == "draft-gear":
        mind = Mind(table, table.state.knights[decision.seat], Errand())
        return best(
            options,
            lambda one: improvement(mind, one.target) + 0.5 * one.subject.value,
            Reason.GEAR,
        )
    is_vehicle = decision.kind == "draft-vehicle"
    lot = luck.number(seed, _OWN_STREAM + 2 * decision.seat + is_vehicle)
    if is_vehicle and lot & 1:
        return Advice(options[0], Reason.DRAFT)  # the usual kit, half of the time
    return Advice(options[(lot >> 1) % len(options)], Reason.DRAFT)
