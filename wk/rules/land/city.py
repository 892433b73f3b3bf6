"""The city action: the Market, the Quack, the Garage and its people (L13, W5).

The Quack's and the Garage's prices rise with each purchase, as both take the water that the Market
sells at half its worth (W3, W4).
"""

from math import ceil, isqrt

from wk.model import decisions, events
from wk.model.amounts import Loot
from wk.model.keywords import Moment
from wk.model.options import Barred, BuyGear, CallOn, Cleanse, Cure, Heal, Plain, TakeLoot, Treat
from wk.model.scene import Scene
from wk.model.state import Knight
from wk.model.terms import Pile, Slot
from wk.rules.core import decks, deeds, stories, triggers
from wk.rules.core.table import Play, Table
from wk.rules.knight import cargo, harm, loot, payment, purse, repairs, water
from wk.rules.land import places, side_trips
from wk.rules.land.barter import barter

PLACES_VISITED = 2
FITTINGS_OFFERED = 2
NOT_A_CITY = Barred(Plain.CITY, "not-a-city", "L13")


def visits(table: Table, knight: Knight) -> list[Plain] | Barred[Plain]:
    if places.is_city(table, knight.space):
        return [Plain.CITY]
    return NOT_A_CITY


def visit_city(table: Table, knight: Knight) -> Play[None]:
    city, unvisited, left = knight.space, [Plain.MARKET, Plain.QUACK, Plain.GARAGE], PLACES_VISITED
    yield from triggers.fire(table, knight, Moment.CITY)
    calls = _who_is_about(table, knight)
    while left and not knight.unconscious:
        decision = decisions.ChooseVisit([*unvisited, *calls, Plain.DONE], left)
        answer = yield from table.ask(knight, decision)
        if answer is Plain.DONE:
            break
        if isinstance(answer, CallOn):
            calls = []
            yield from _call_on(table, knight, answer.target)
            if knight.space != city:
                return
            continue
        unvisited.remove(answer)
        left -= 1
        table.note(knight, events.Visited(answer.target, city), "L13")
        if answer is Plain.MARKET:
            yield from barter(table, knight, table.box.numbers.market_offer, market=True)
        else:
            yield from (_quack if answer is Plain.QUACK else _garage)(table, knight)
    if not (knight.unconscious or city in table.state.gossip_heard):
        table.state.gossip_heard.append(city)
        yield from side_trips.listen(table, knight)


def _who_is_about(table: Table, knight: Knight) -> list[CallOn]:
    """One of the city's people. They take turns by the round, so games don't all meet the same."""
    townsfolk = (one for one in table.box.encounters.values() if one.city == knight.space)
    waiting = deeds.next_scenes(table, knight, townsfolk)
    return [CallOn(waiting[table.state.round % len(waiting)].id)] if waiting else []


def _call_on(table: Table, knight: Knight, person: str) -> Play[None]:
    """Tell the person's scene apart from the city action, which then goes on as it was."""
    in_town = table.scene
    table.scene = Scene(action=in_town.action, used_this_action=in_town.used_this_action)
    yield from table.chance("reveal", [person])
    yield from stories.tell_encounter(table, knight, table.box.encounters[person], "L13")
    yield from table.read(knight)
    table.clear_scene()
    table.scene = in_town


def _quack(table: Table, knight: Knight) -> Play[None]:
    """Visit the Quack. Treatments cost 0, then 1, then 2 and so on."""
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
                break
    yield from payment.pay(table, knight, bill, "L13", knight.water)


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


def _garage(table: Table, knight: Knight) -> Play[None]:
    """Visit the Garage. Lots of Repair points cost 0, then 1 and so on. It sells fittings too."""
    per_lot = table.box.numbers.repairs_per_value
    wares = yield from _fittings_for_sale(table)
    spent, lots, bought = 0, 1, list[BuyGear]()
    while True:
        owed = sum(one.price for one in bought)
        means = purse.wealth(table, knight, knight.water)
        affordable = max(lots, _lots_for(means - owed))
        jobs, too_big = repairs.jobs(table, knight, affordable * per_lot - spent, "L13")
        bill, points = _price_of(lots) + owed, lots * per_lot - spent
        unsold = [one for one in wares if one not in bought]
        cheap = [one for one in unsold if bill + one.price <= means]
        barred: list[Barred[decisions.Job | BuyGear]] = [*too_big]
        barred += [Barred(one, "cannot-pay", "L13") for one in unsold if one not in cheap]
        options = [*jobs, *cheap, Plain.DONE]
        decision = decisions.AtTheGarage(options, bill, points, per_lot, lots, barred=barred)
        answer = yield from table.ask(knight, decision)
        if answer is Plain.DONE:
            break
        if isinstance(answer, BuyGear):
            bought.append(answer)
            continue
        spent += repairs.points_needed(table, answer)
        lots = max(lots, ceil(spent / per_lot))
        repairs.carry_out(table, knight, answer)
    yield from payment.pay(table, knight, bill, "L13", knight.water)
    for one in bought:
        decks.search(table, Pile.GEAR, one.target)
        yield from loot.receive_gear(table, knight, one.target, broken=False)
    yield from cargo.shed_overflow(table, knight)


def _fittings_for_sale(table: Table) -> Play[list[BuyGear]]:
    """Fittings picked at random from the gear deck and its discards, where they stay if unsold."""
    deck, gear = table.state.decks[Pile.GEAR], table.box.gear
    stock = sorted({one for one in deck.pool + deck.discards if gear[one].slot is Slot.FITTING})
    wares = []
    for _ in range(min(FITTINGS_OFFERED, len(stock))):
        card = yield from table.chance("fitting", stock[:])
        stock.remove(card)
        wares.append(BuyGear(card, gear[card].value))
    return wares


def _price_of(lots: int) -> int:
    return lots * (lots - 1) // 2


def _lots_for(means: int) -> int:
    """The most lots of Repair points that these means can pay for."""
    return (1 + isqrt(1 + 8 * means)) // 2
