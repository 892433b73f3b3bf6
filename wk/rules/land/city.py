"""The city action: the Market, the Quack and the Garage (L13, W5).

The Quack's and the Garage's prices rise with each purchase, as both take the water that the Market
sells at half its worth (W3, W4).
"""

from math import ceil, isqrt

from wk.model import decisions, events
from wk.model.amounts import Loot
from wk.model.keywords import Moment
from wk.model.options import Barred, Cleanse, Cure, Heal, Plain, TakeLoot, Treat
from wk.model.state import Knight
from wk.rules.core import triggers
from wk.rules.core.table import Play, Table
from wk.rules.knight import harm, loot, payment, purse, repairs, water
from wk.rules.land import places
from wk.rules.land.barter import barter

PLACES_VISITED = 2
NOT_A_CITY = Barred(Plain.CITY, "not-a-city", "L13")


def visits(table: Table, knight: Knight) -> list[Plain] | Barred[Plain]:
    if places.is_city(table, knight.space):
        return [Plain.CITY]
    return NOT_A_CITY


def visit_city(table: Table, knight: Knight) -> Play[None]:
    unvisited = [Plain.MARKET, Plain.QUACK, Plain.GARAGE]
    yield from triggers.fire(table, knight, Moment.CITY)
    for left in range(PLACES_VISITED, 0, -1):
        if knight.unconscious:
            return
        answer = yield from table.ask(knight, decisions.ChooseVisit([*unvisited, Plain.DONE], left))
        if answer is Plain.DONE:
            return
        unvisited.remove(answer)
        table.note(knight, events.Visited(answer.target, knight.space), "L13")
        if answer is Plain.MARKET:
            yield from barter(table, knight, table.box.numbers.market_offer, market=True)
            continue
        bill = yield from (_quack if answer is Plain.QUACK else _garage)(table, knight)
        yield from payment.pay(table, knight, bill, "L13", knight.water)


def _quack(table: Table, knight: Knight) -> Play[int]:
    """Visit the Quack, and return the bill. Treatments cost 0, then 1, then 2 and so on."""
    numbers = table.box.numbers
    yield from free_water(table, knight)
    bill, price = 0, 0
    while True:
        prices: dict[Treat | Cure | Plain, int] = {
            treatment("", knight): price
            for treatment, needed in ((Heal, knight.wounds), (Cleanse, knight.radiation))
            if needed
        }
        prices.update(dict.fromkeys(harm.cure_options(knight), numbers.injury_price))
        means = purse.wealth(table, knight, knight.water)
        options = [option for option in prices if bill + prices[option] <= means]
        barred = [Barred(option, "cannot-pay", "L13") for option in prices if option not in options]
        if water.can_drink(knight) and bill < means:
            options.append(Plain.DRINK)
        decision = decisions.AtTheQuack([*options, Plain.DONE], bill, price, barred=barred)
        answer = yield from table.ask(knight, decision)
        bill += prices.get(answer, 0)
        match answer:
            case Heal():
                harm.heal(table, knight, numbers.wounds_per_treatment)
                price += 1
            case Cleanse():
                harm.cleanse(table, knight, 1)
                price += 1
            case Cure(target=injury):
                harm.cure(table, knight, injury)
            case Plain.DRINK:
                water.drink(table, knight)
            case _:
                return bill


def free_water(table: Table, knight: Knight) -> Play[None]:
    """Take the Quack's free water. A Dehydrated knight may drink it with the pool empty (W5)."""
    take = TakeLoot("", Loot(water=1))
    decision = decisions.FreeWater([Plain.DRINK, take])
    if not table.state.water_pool:
        decision = decisions.FreeWater([Plain.DRINK], barred=[Barred(take, "pool-empty", "W1")])
    if knight.dehydration and (yield from table.put(knight.seat, decision)) is Plain.DRINK:
        water.rehydrate(table, knight, 1)
    else:
        yield from loot.gain(table, knight, take.loot, "W5")


def _garage(table: Table, knight: Knight) -> Play[int]:
    """Visit the Garage, and return the bill. Lots of Repair points cost 0, then 1 and so on."""
    per_lot = table.box.numbers.repairs_per_value
    spent, lots = 0, 1
    while True:
        affordable = max(lots, _lots_for(purse.wealth(table, knight, knight.water)))
        jobs, barred = repairs.jobs(table, knight, affordable * per_lot - spent, "L13")
        bill, points = _price_of(lots), lots * per_lot - spent
        options = [*jobs, Plain.DONE]
        decision = decisions.AtTheGarage(options, bill, points, per_lot, lots, barred=barred)
        answer = yield from table.ask(knight, decision)
        if answer is Plain.DONE:
            return bill
        spent += repairs.points_needed(table, answer)
        lots = max(lots, ceil(spent / per_lot))
        repairs.carry_out(table, knight, answer)


def _price_of(lots: int) -> int:
    return lots * (lots - 1) // 2


def _lots_for(means: int) -> int:
    """The most lots of Repair points that these means can pay for."""
    return (1 + isqrt(1 + 8 * means)) // 2
