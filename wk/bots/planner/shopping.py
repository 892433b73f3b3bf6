"""The city and the camp: what is worth buying, healing and mending."""

from math import ceil

from wk.bots.planner.belongings import improvement
from wk.bots.planner.mind import Advice, Mind, Reason
from wk.model import decisions
from wk.model.decisions import Decision
from wk.model.keywords import Stat
from wk.model.options import Buy, BuyGear, Cure, Heal, Mend, Option, Plain, Treat
from wk.model.state import Item
from wk.model.terms import Resource
from wk.rules.knight import abilities, cargo, purse
from wk.rules.land.barter import MARKET_WATER_PER_VALUE
from wk.rules.land.city import PLACES_VISITED

BROWSING = 0.5
"""The hope that the Market has a good card."""


def _loose_change(mind: Mind) -> int:
    """What could be spent without touching the fares to come, or the gear in use."""
    worn = (item for item in mind.knight.gear if item.equipped and not item.broken)
    return mind.spare - sum(purse.value(mind.table, item) for item in worn)


def _water_worth(mind: Mind, held: int, count: int) -> float:
    capacity = cargo.water_capacity(mind.table, mind.knight)
    return sum(
        mind.resource(Resource.WATER, nth)
        for nth in range(held + 1, min(capacity, held + count) + 1)
    )


def _market(mind: Mind, water_to_come: int) -> float:
    table, knight = mind.table, mind.knight
    if not purse.wealth(table, knight):
        return 0
    gain, held = 0.0, knight.water + water_to_come
    for bought in range(water_to_come, table.state.water_pool, MARKET_WATER_PER_VALUE):
        lot = min(MARKET_WATER_PER_VALUE, table.state.water_pool - bought)
        gain += max(0, _water_worth(mind, held, lot) - mind.value)
        held += lot
    bring = mind.errand.advice.bring
    lacking = sum(max(0, getattr(bring, kind) - knight.supplies[kind]) for kind in purse.DRY_GOODS)
    return gain + 1.5 * lacking + (BROWSING if _loose_change(mind) >= 3 else 0)


def _quack(mind: Mind) -> float:
    knight, treatment = mind.knight, mind.table.box.numbers.wounds_per_treatment
    water = _water_worth(mind, knight.water, min(1, mind.table.state.water_pool))
    free = max(mind.healing(treatment), mind.cleansing(1))
    paid = max(0, mind.healing(2 * treatment) - mind.healing(treatment) - mind.value)
    price = mind.table.box.numbers.injury_price
    cure = (
        _cure_worth(mind) - price * mind.value
        if knight.injuries and purse.wealth(mind.table, knight, knight.water) >= price
        else 0
    )
    return (2.2 if knight.dehydration else water) + free + paid + max(0, cure)


def _cure_worth(mind: Mind) -> float:
    return min(mind.injury, 12) * min(1, mind.table.state.time_left / 5) * 0.8


def _mending(mind: Mind, item: Item) -> float:
    half_price = purse.value(mind.table, item) * mind.value * 0.7
    return max(improvement(mind, item.card), half_price)


def _repairs(mind: Mind, points: int) -> float:
    shelf = mind.table.box.gear
    broken = [one for one in mind.knight.gear if one.broken and shelf[one.card].repair <= points]
    vehicle = mind.repairing(points) if mind.knight.damage else 0
    return max([vehicle, *(_mending(mind, item) for item in broken)])


def _visits(mind: Mind) -> dict[str, float]:
    free_water = min(1, mind.table.state.water_pool)
    return {"quack": _quack(mind), "market": _market(mind, free_water), "garage": _repairs(mind, 2)}


def city_worth(mind: Mind) -> tuple[float, Reason]:
    visits = _visits(mind)
    reasons = {"quack": Reason.HEAL, "market": Reason.SUPPLIES, "garage": Reason.REPAIR}
    is_dry = mind.knight.water < mind.errand.water
    reason = Reason.WATER if is_dry else reasons[max(visits, key=visits.__getitem__)]
    return sum(sorted(visits.values())[-PLACES_VISITED:]), reason


def camp_worth(mind: Mind) -> tuple[float, Reason]:
    table, knight, numbers = mind.table, mind.knight, mind.table.box.numbers
    rest = numbers.camp_healing + abilities.bonus(table, knight, Stat.CAMP_HEALING)
    doses = min(knight.supplies[Resource.MEDS], (knight.wounds - rest + 1) // 3)
    healing = mind.healing(rest + 3 * max(0, doses)) - 1.2 * max(0, doses)
    if knight.radiation and knight.supplies[Resource.MEDS]:
        healing += max(0, mind.cleansing(1) - 1.2)
    repairs = _repairs(mind, abilities.repair(table, knight))
    return healing + repairs, Reason.HEAL if healing >= repairs else Reason.REPAIR


def city(mind: Mind, decision: decisions.ChooseVisit) -> Advice:
    """The Quack comes first, as the free water changes what is left to buy."""
    visits = _visits(mind)
    options = {one.target: one for one in decision.options if visits.get(one.target)}
    chosen = sorted(options, key=visits.__getitem__, reverse=True)[: decision.left]
    reasons = {"quack": Reason.HEAL, "garage": Reason.REPAIR, "market": Reason.SUPPLIES}
    for place, reason in reasons.items():
        if place in chosen:
            return Advice(options[place], reason)
    return Advice(decision.options[-1], Reason.NOTHING_MORE)


def _if_worth_it(decision: Decision, worths: dict[str, tuple[float, Reason]]) -> Advice:
    option = max(decision.options, key=lambda one: worths.get(one.id, (0,))[0])
    worth, reason = worths.get(option.id, (0, Reason.NOTHING_MORE))
    return (
        Advice(option, reason) if worth > 0 else Advice(decision.options[-1], Reason.NOTHING_MORE)
    )


def barter(mind: Mind, decision: decisions.Barter) -> Advice:
    stall, spare = decision.stall, mind.spare - decision.bill
    worths = {}
    for option in decision.options:
        if isinstance(option, Buy):
            kind = option.resource
            held = mind.knight.supplies[kind] + stall.resources[kind]
            if kind == Resource.WATER:
                price = mind.value if spare > 0 else 2.5
                worths[option.id] = (
                    _water_worth(mind, held, option.count) - price - 0.3,
                    Reason.WATER,
                )
            elif held < getattr(mind.errand.advice.bring, kind):
                worths[option.id] = 1.0, Reason.GOAL
        elif (
            isinstance(option, BuyGear)
            and not stall.gear
            and _loose_change(mind) >= decision.bill + option.price
        ):
            lasts = min(1, mind.table.state.time_left / 8)
            worths[option.id] = (
                lasts * improvement(mind, option.target) - option.price * mind.value * 0.85,
                Reason.GEAR,
            )
    return _if_worth_it(decision, worths)


Care = decisions.AtTheQuack | decisions.AtTheGarage | decisions.AtTheCamp


def care(mind: Mind, decision: Care) -> Advice:
    """At the Quack, the Garage or the camp."""
    return _if_worth_it(
        decision, {one.id: _care_worth(mind, decision, one) for one in decision.options}
    )


def _care_worth(mind: Mind, decision: Care, option: Option) -> tuple[float, Reason]:
    numbers = mind.table.box.numbers
    treatment = numbers.wounds_per_treatment
    bill = 0 if isinstance(decision, decisions.AtTheCamp) else decision.bill
    owing = mind.value if mind.spare > bill else 2.2
    match option:
        case Plain.DRINK:
            return 5, Reason.THIRST
        case Treat() if isinstance(decision, decisions.AtTheQuack):
            cure = mind.healing(treatment) if isinstance(option, Heal) else mind.cleansing(1)
            return cure - decision.treatment_price * owing, Reason.HEAL
        case Treat():
            patient = Mind(mind.table, option.patient, mind.errand)
            if patient.knight is not mind.knight and mind.table.variant.competitive:
                return 0, Reason.HEAL
            heals = isinstance(option, Heal)
            cure = patient.healing(treatment + 1) if heals else patient.cleansing(1)
            meds = mind.resource(Resource.MEDS, mind.knight.supplies[Resource.MEDS])
            return cure - meds, Reason.HEAL
        case Cure():
            return _cure_worth(mind) - numbers.injury_price * owing, Reason.HEAL
        case Plain.REPAIR | Mend() if not isinstance(decision, decisions.AtTheQuack):
            points = mind.table.box.gear[option.item.card].repair if isinstance(option, Mend) else 1
            worth = _mending(mind, option.item) if isinstance(option, Mend) else mind.repairing(1)
            lots = ceil(max(0, points - (decision.points or 0)) / numbers.repairs_per_value)
            first = decision.lot_price if isinstance(decision, decisions.AtTheGarage) else 1
            price = sum(first + nth for nth in range(lots))
            return (worth - price * owing) / points**0.5 if points else worth, Reason.REPAIR
    return 0, Reason.NOTHING_MORE
