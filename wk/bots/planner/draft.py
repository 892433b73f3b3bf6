"""The draft. Knight and vehicle are picked by lot, so that simulated games try them all."""

from wk.bots.planner.mind import Advice, Reason
from wk.model import decisions
from wk.rules.core import luck

_OWN_STREAM = 1 << 41


def advise(decision: decisions.DraftKnight | decisions.DraftVehicle, seed: int) -> Advice:
    options, is_vehicle = decision.options, isinstance(decision, decisions.DraftVehicle)
    lot = luck.number(seed, _OWN_STREAM + 2 * decision.seat + is_vehicle)
    if is_vehicle and lot & 1:
        return Advice(options[0], Reason.DRAFT)  # the usual kit, half of the time
    return Advice(options[(lot >> 1) % len(options)], Reason.DRAFT)
