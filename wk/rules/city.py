"""The city action: the Market, the Quack and the Garage (L13, W5)."""

from dataclasses import dataclass

from wk.model.amounts import Loot
from wk.model.decisions import Barred, Option
from wk.model.keywords import Moment
from wk.model.state import Knight
from wk.model.terms import Resource
from wk.rules import harm, loot, payment, places, purse, repairs, triggers, water
from wk.rules.barter import barter
from wk.rules.table import DONE, Play, Table

PLACES = ("market", "quack", "garage")
PLACES_VISITED = 2
WATER_ACCEPTED = 1
NOT_A_CITY = Barred(Option("city"), "not-a-city", "L13")


@dataclass
class _Visit:
    old_water: int
    """Water brought into the city: none gained here is accepted as payment."""

    def water_accepted(self, water_held: int) -> int:
        return min(WATER_ACCEPTED, self.old_water, water_held)


def visits(table: Table, knight: Knight) -> list[Option] | Barred:
    if places.is_city(table, knight.space):
        return [Option("city")]
    return NOT_A_CITY


def visit_city(table: Table, knight: Knight) -> Play[None]:
    visit = _Visit(knight.water)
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
        bill = yield from (_quack if answer.target == "quack" else _garage)(table, knight, visit)
        paid = yield from payment.pay(
            table, knight, bill, "L13", visit.water_accepted(knight.water)
        )
        visit.old_water -= paid.count(Resource.WATER)


def _quack(table: Table, knight: Knight, visit: _Visit) -> Play[int]:
    """The first treatment is free. Returns the bill."""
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
        means = purse.wealth(table, knight, visit.water_accepted(knight.water))
        options = [option for option in wanted if bill + option.subject <= means]
        barred = [Barred(option, "cannot-pay", "L13") for option in wanted if option not in options]
        means_after_a_drink = purse.wealth(table, knight, visit.water_accepted(knight.water - 1))
        if water.can_drink(knight) and bill <= means_after_a_drink:
            options.append(Option("drink"))
        answer = yield from table.ask(knight, "quack", [*options, DONE], barred, bill=bill)
        bill += answer.subject or 0
        match answer.verb:
            case "heal":
                harm.heal(table, knight, numbers.wounds_per_treatment)
                treatment = 1
            case "cleanse":
                harm.cleanse(table, knight, 1)
                treatment = 1
            case "cure":
                harm.cure(table, knight, answer.target)
            case "drink":
                water.drink(table, knight)
                visit.old_water = min(visit.old_water, knight.water)
            case _:
                return bill


def free_water(table: Table, knight: Knight) -> Play[None]:
    """A Dehydrated knight may drink it even if the pool is empty (W5)."""
    options = [Option("take", Loot(water=1))]
    if knight.dehydration:
        options.insert(0, Option("drink"))
    if (yield from table.ask(knight, "free-water", options)).id == "drink":
        water.rehydrate(table, knight, 1)
    else:
        yield from loot.gain(table, knight, Loot(water=1), "W5")


def _garage(table: Table, knight: Knight, visit: _Visit) -> Play[int]:
    """The first two Repair points are free, and each value paid buys two more. Returns the bill."""
    per_value, points = table.box.numbers.repairs_per_value, 0
    while True:
        bill = max(0, -(-points // per_value) - 1)
        means = purse.wealth(table, knight, visit.water_accepted(knight.water))
        jobs, barred = repairs.jobs(table, knight, (1 + means) * per_value - points, "L13")
        paid_for = (1 + bill) * per_value - points
        answer = yield from table.ask(
            knight, "garage", [*jobs, DONE], barred, bill=bill, points=paid_for
        )
        if answer is DONE:
            return bill
        points += repairs.points_needed(table, answer)
        repairs.carry_out(table, knight, answer)
