"""The city action: the Market, the Quack and the Garage (L13, W5).

The Quack's and the Garage's prices rise with each purchase, as both take the water that the Market
sells at half its worth (W3, W4).
"""

from math import ceil, isqrt

from wk.model.amounts import Loot
from wk.model.decisions import Barred, Option
from wk.model.keywords import Moment
from wk.model.state import Knight
from wk.rules.core import triggers
from wk.rules.core.table import DONE, Play, Table
from wk.rules.knight import harm, loot, payment, purse, repairs, water
from wk.rules.land import places
from wk.rules.land.barter import barter

PLACES = ("market", "quack", "garage")
PLACES_VISITED = 2
NOT_A_CITY = Barred(Option("city"), "not-a-city", "L13")


def visits(table: Table, knight: Knight) -> list[Option] | Barred:
    if places.is_city(table, knight.space):
        return [Option("city")]
    return NOT_A_CITY


def visit_city(table: Table, knight: Knight) -> Play[None]:
    unvisited = [Option(f"visit:{place}") for place in PLACES]
    yield from triggers.fire(table, knight, Moment.CITY)
    for left in range(PLACES_VISITED, 0, -1):
        if knight.unconscious:
            return
        answer = yield from table.ask(knight, "city", [*unvisited, DONE], left=left)
        if answer is DONE:
            return
        unvisited.remove(answer)
        table.note("visited", knight, "L13", place=answer.target, space=knight.space)
        if answer.target == "market":
            yield from barter(table, knight, table.box.numbers.market_offer, market=True)
            continue
        bill = yield from (_quack if answer.target == "quack" else _garage)(table, knight)
        yield from payment.pay(table, knight, bill, "L13", knight.water)


def _quack(table: Table, knight: Knight) -> Play[int]:
    """The first treatment is free, and each costs 1 more. Returns the bill."""
    numbers = table.box.numbers
    yield from free_water(table, knight)
    bill, treatment = 0, 0
    while True:
        wanted = [
            Option(verb, treatment)
            for verb, needed in (("heal", knight.wounds), ("cleanse", knight.radiation))
            if needed
        ]
        wanted += [Option(cure.id, numbers.injury_price) for cure in harm.cure_options(knight)]
        means = purse.wealth(table, knight, knight.water)
        options = [option for option in wanted if bill + option.subject <= means]
        barred = [Barred(option, "cannot-pay", "L13") for option in wanted if option not in options]
        if water.can_drink(knight) and bill < means:
            options.append(Option("drink"))
        answer = yield from table.ask(knight, "quack", [*options, DONE], barred, bill=bill)
        bill += answer.subject or 0
        match answer.verb:
            case "heal":
                harm.heal(table, knight, numbers.wounds_per_treatment)
                treatment += 1
            case "cleanse":
                harm.cleanse(table, knight, 1)
                treatment += 1
            case "cure":
                harm.cure(table, knight, answer.target)
            case "drink":
                water.drink(table, knight)
            case _:
                return bill


def free_water(table: Table, knight: Knight) -> Play[None]:
    """A Dehydrated knight may drink it even if the pool is empty (W5)."""
    drink, take = Option("drink"), Option("take", Loot(water=1))
    options, barred = [drink, take], []
    if not table.state.water_pool:
        options, barred = [drink], [Barred(take, "pool-empty", "W1")]
    answer = take
    if knight.dehydration:
        answer = yield from table.put(knight.seat, "free-water", options, barred)
    if answer is drink:
        water.rehydrate(table, knight, 1)
    else:
        yield from loot.gain(table, knight, take.subject, "W5")


def _garage(table: Table, knight: Knight) -> Play[int]:
    """Repair points come in lots: the first is free, and each costs 1 more. Returns the bill."""
    per_lot = table.box.numbers.repairs_per_value
    spent, lots = 0, 1
    while True:
        affordable = max(lots, _lots_for(purse.wealth(table, knight, knight.water)))
        jobs, barred = repairs.jobs(table, knight, affordable * per_lot - spent, "L13")
        bill = _price_of(lots)
        about = {"bill": bill, "points": lots * per_lot - spent, "lot": per_lot, "price": lots}
        answer = yield from table.ask(knight, "garage", [*jobs, DONE], barred, **about)
        if answer is DONE:
            return bill
        spent += repairs.points_needed(table, answer)
        lots = max(lots, ceil(spent / per_lot))
        repairs.carry_out(table, knight, answer)


def _price_of(lots: int) -> int:
    return lots * (lots - 1) // 2


def _lots_for(means: int) -> int:
    """The most whose price is within the means."""
    return (1 + isqrt(1 + 8 * means)) // 2
