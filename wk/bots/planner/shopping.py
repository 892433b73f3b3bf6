"""The city and the camp: what is worth buying, healing and mending."""

from collections.abc import Iterator
from math import ceil, sqrt

from wk.bots.planner import payments
from wk.bots.planner.belongings import improvement
from wk.bots.planner.mind import NEEDED_WATER, Mind
from wk.bots.planner.worth import NOTHING, Candidate, Reason, Worth, ranked, total
from wk.model import decisions
from wk.model.keywords import Stat
from wk.model.options import Buy, BuyGear, CallOn, Cure, Heal, Mend, Option, Plain, Treat
from wk.model.state import Item
from wk.model.terms import Resource
from wk.rules.challenge.weapons import ammo_needed
from wk.rules.knight import abilities, cargo, purse, repairs, sources
from wk.rules.land.barter import MARKET_WATER_PER_VALUE
from wk.rules.land.city import PLACES_VISITED

DRINK = Candidate(Plain.DRINK, Reason.THIRST.of(5))
BROWSING = Reason.FINDS.of(0.5)
"""The hope that the Market has a good card."""
MARGIN = Reason.PRICE.of(-0.45)
"""Added to a resource's price, so that one isn't bought with another that is just as good."""

Care = decisions.AtTheQuack | decisions.AtTheGarage | decisions.AtTheCamp


def _loose_change(mind: Mind) -> int:
    """What could be spent without touching the fares to come, or the gear in use."""
    worn = (item for item in mind.knight.gear if item.equipped and not item.broken)
    kept = sum(purse.value(mind.table, item) for item in worn)
    return mind.spare - max(0, kept - mind.weapon_value)


def _water_worth(mind: Mind, held: int, count: int) -> Worth:
    most = min(cargo.water_capacity(mind.table, mind.knight), held + count)
    return total(mind.resource(Resource.WATER, nth) for nth in range(held + 1, most + 1))


def _market(mind: Mind, *, before_the_quack: bool) -> Worth:
    knight, pool = mind.knight, mind.table.state.water_pool
    price = mind.price(1, water=False)
    if not purse.wealth(mind.table, knight) or price[Reason.WEAPON]:
        return NOTHING
    worth = BROWSING if _loose_change(mind) >= 3 else NOTHING
    free = min(before_the_quack, pool)
    for bought in range(free, pool, MARKET_WATER_PER_VALUE):
        lot = _water_worth(mind, knight.water + bought, min(MARKET_WATER_PER_VALUE, pool - bought))
        worth += max(NOTHING, lot + price + MARGIN)
    bring = mind.errand.note.bring
    lacking = sum(max(0, getattr(bring, kind) - knight.supplies[kind]) for kind in purse.DRY_GOODS)
    return worth + Reason.PROVISIONS.of(1.5 * lacking)


def _quack(mind: Mind) -> Worth:
    knight, numbers = mind.knight, mind.table.box.numbers
    water = _water_worth(mind, knight.water, min(1, mind.table.state.water_pool))
    once, twice = (mind.healing(n * numbers.wounds_per_treatment) for n in (1, 2))
    worth = Reason.THIRST.of(NEEDED_WATER) if knight.dehydration else water
    worth += max(once, mind.cleansing(1)) + max(NOTHING, twice - once + mind.price(1))
    if knight.injuries and purse.wealth(mind.table, knight, knight.water) >= numbers.injury_price:
        worth += max(NOTHING, _cure_worth(mind) + mind.price(numbers.injury_price))
    return worth


def _cure_worth(mind: Mind) -> Worth:
    return Reason.INJURY.of(min(mind.injury, 12) * min(1, mind.table.state.time_left / 5) * 0.8)


def _mending(mind: Mind, item: Item) -> Worth:
    half_price = Reason.GOODS.of(purse.value(mind.table, item) * mind.value * 0.7)
    return max(improvement(mind, item.card), half_price)


def _repairs(mind: Mind, points: int) -> Worth:
    gear = mind.table.box.gear
    broken = [one for one in mind.knight.gear if one.broken and gear[one.card].repair <= points]
    return max([mind.repairing(points), *(_mending(mind, item) for item in broken)])


def _visits(mind: Mind, *, before_the_quack: bool = True) -> list[Candidate]:
    """In the order of visiting. The Quack is first, as its water changes what is left to buy."""
    garage = _repairs(mind, mind.table.box.numbers.repairs_per_value)
    if _loose_change(mind) >= 3 and sources.fittings(mind.table, mind.knight) < mind.slots[2]:
        garage += BROWSING
    market = _market(mind, before_the_quack=before_the_quack)
    return [
        Candidate(Plain.QUACK, _quack(mind)),
        Candidate(Plain.GARAGE, garage),
        Candidate(Plain.MARKET, market),
    ]


def city_worth(mind: Mind) -> Worth:
    return total(visit.worth for visit in ranked(_visits(mind))[:PLACES_VISITED])


def camp_worth(mind: Mind) -> Worth:
    table, knight = mind.table, mind.knight
    meds, dose = knight.supplies[Resource.MEDS], Reason.GOODS.of(-1.2)
    rest = table.box.numbers.camp_healing + abilities.bonus(table, knight, Stat.CAMP_HEALING)
    doses = max(0, min(meds, (knight.wounds - rest + 1) // 3))
    worth = mind.healing(rest + 3 * doses) + doses * dose
    if meds:
        worth += max(NOTHING, mind.cleansing(1) + dose)
    return worth + _repairs(mind, abilities.repair(table, knight))


def city(mind: Mind, decision: decisions.ChooseVisit) -> list[Candidate]:
    for call in (one for one in decision.options if isinstance(one, CallOn)):
        if promise := mind.table.box.encounters[call.target].bot.worth:
            return [Candidate(call, Reason.STORY.of(promise)), Candidate(Plain.DONE)]
    visits = _visits(mind, before_the_quack=Plain.QUACK in decision.options)
    visits = [one for one in visits if one.option in decision.options]
    by_worth = ranked([Candidate(Plain.DONE), *visits])
    wanted = [one for one in by_worth[: decision.left] if one.worth.total > 0]
    if first := next((one for one in visits if one in wanted), None):
        return [first, *by_worth[len(wanted) :]]
    return by_worth


def barter(mind: Mind, decision: decisions.Barter) -> Iterator[Candidate]:
    table, stall = mind.table, decision.stall
    stocked = Mind(mind.game, payments.with_purchases(mind.knight, stall))
    stocked.value = mind.value  # or goods would seem to be worth more than their like pays for them
    bill = decision.bill or max(0, abilities.bonus(table, mind.knight, Stat.PRICES))
    held = stocked.knight.supplies
    yield Candidate(Plain.DONE)
    for option in decision.options:
        if isinstance(option, Buy) and option.resource == Resource.WATER:
            worth = _water_worth(stocked, held[Resource.WATER], option.count) + MARGIN
        elif isinstance(option, Buy):
            worth = stocked.one_more(option.resource) + MARGIN
        elif isinstance(option, BuyGear) and not stall.gear:
            if _loose_change(mind) < bill + option.price:
                continue
            worth = _buying(mind, option.target, option.price)
        else:
            continue
        cards = [*stall.gear, option.target] if isinstance(option, BuyGear) else stall.gear
        keeps_ammo = held[Resource.AMMO] and decision.means > bill + option.price
        if ammo_needed(table, tuple(map(Item, cards))) and not keeps_ammo:
            worth += payments.EMPTY_GUN
        yield Candidate(option, worth + mind.price(option.price, bill, water=not stall.market))


def _buying(mind: Mind, card: str, price: int) -> Worth:
    resale = Reason.PRICE.of(0.15 * price * mind.value)
    return min(1, mind.table.state.time_left / 8) * improvement(mind, card) + resale


def care(mind: Mind, decision: Care) -> Iterator[Candidate]:
    """Treatments and repairs, at the Quack, the Garage or a camp."""
    return (Candidate(one, _care_worth(mind, decision, one)) for one in decision.options)


def _care_worth(mind: Mind, decision: Care, option: Option) -> Worth:
    table, numbers = mind.table, mind.table.box.numbers
    treatment = numbers.wounds_per_treatment
    match option, decision:
        case Plain.DRINK, _:
            return DRINK.worth
        case Treat(), decisions.AtTheQuack(bill=bill, treatment_price=price):
            cure = mind.healing(treatment) if isinstance(option, Heal) else mind.cleansing(1)
            return cure + mind.price(price, bill)
        case Treat(patient=patient), _ if patient is mind.knight or not table.variant.competitive:
            hurt = Mind(mind.game, patient)
            cure = hurt.healing(treatment + 1) if isinstance(option, Heal) else hurt.cleansing(1)
            return cure - mind.resource(Resource.MEDS, mind.knight.supplies[Resource.MEDS])
        case BuyGear(target=card, price=price), decisions.AtTheGarage(bill=bill):
            if _loose_change(mind) >= bill + price:
                return _buying(mind, card, price) + mind.price(price, bill)
        case Cure(), decisions.AtTheQuack(bill=bill):
            return _cure_worth(mind) + mind.price(numbers.injury_price, bill)
        case Plain.REPAIR | Mend(), _:
            job = option if isinstance(option, Mend) else Plain.REPAIR
            points = repairs.points_needed(table, job)
            worth = _mending(mind, job.item) if isinstance(job, Mend) else mind.repairing(1)
            if isinstance(decision, decisions.AtTheGarage):
                lots = ceil(max(0, points - decision.points) / decision.lot)
                price = sum(decision.lot_price + nth for nth in range(lots))
                worth += mind.price(price, decision.bill)
            return 1 / sqrt(max(1, points)) * worth
    return NOTHING
