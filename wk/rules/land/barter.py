"""Bartering, at the Market or wherever a card offers it (L13, L14, W3, W4, A8)."""

from wk.model import decisions, events
from wk.model.decisions import Ware
from wk.model.haul import Haul
from wk.model.keywords import Stat, Verb
from wk.model.options import Barred, Buy, BuyGear, Plain, SwapForAquatic
from wk.model.scene import Stall
from wk.model.state import Knight
from wk.model.terms import Pile, Resource
from wk.rules.core import decks
from wk.rules.core.effects import effect
from wk.rules.core.table import Play, Table
from wk.rules.knight import cargo, loot, payment, purse
from wk.rules.knight.abilities import bonus
from wk.rules.land import places

MARKET_WATER_PER_VALUE = 2


@effect(Verb.BARTER, gain=True)
def barter(table: Table, knight: Knight, cards: int, *, market: bool = False) -> Play[None]:
    offer = yield from decks.draw_some(table, Pile.GEAR, cards + bonus(table, knight, Stat.OFFER))
    stall = Stall(market, offer, places.is_coast(table, knight.space) or table.scene.salvage)
    water = water_accepted(knight, stall)
    means = purse.wealth(table, knight, water)
    while True:
        options, barred = _wares(table, knight, stall, means)
        bill = _bill(table, knight, stall.total)
        decision = decisions.Barter([*options, Plain.DONE], stall, bill, means, barred=barred)
        answer = yield from table.put(knight.seat, decision)
        if isinstance(answer, Plain):
            break
        if isinstance(answer, SwapForAquatic):
            yield from _swap_for_aquatic(table, stall, answer.target)
        else:
            _add_to_basket(stall, answer)
    yield from payment.pay(table, knight, bill, "W3" if market else "L14", water, stall)
    yield from _collect(table, knight, stall)


def water_accepted(knight: Knight, stall: Stall) -> int:
    """How much water the knight may pay with. The Market takes none (W3)."""
    return 0 if stall.market else knight.water


def basket(stall: Stall) -> list[str]:
    """The ids of the options that have put something in the basket."""
    goods = [f"buy:{kind}" for kind in stall.resources]
    return goods + [f"buy-gear:{card}" for card in stall.gear]


def _bill(table: Table, knight: Knight, total: int) -> int:
    return max(1, total + bonus(table, knight, Stat.PRICES)) if total else 0


def _wares(
    table: Table, knight: Knight, stall: Stall, means: int
) -> tuple[list[Ware | SwapForAquatic], list[Barred[Ware]]]:
    wares: list[Ware] = [Buy(resource, resource, count=1, price=1) for resource in purse.DRY_GOODS]
    barred: list[Barred[Ware]] = []
    if table.uses_water:
        lot = MARKET_WATER_PER_VALUE if stall.market else 1  # W4
        if left := table.state.water_pool - stall.resources[Resource.WATER]:
            wares.insert(0, Buy("water", Resource.WATER, min(lot, left), price=1))
        else:
            barred.append(Barred(Buy("water", Resource.WATER, lot, price=1), "pool-empty", "W1"))
    on_offer = dict.fromkeys(stall.offer)
    wares += [BuyGear(card, table.box.gear[card].value) for card in on_offer]
    options: list[Ware | SwapForAquatic] = []
    for ware in wares:
        if _bill(table, knight, stall.total + ware.price) <= means:
            options.append(ware)
        else:
            barred.append(Barred(ware, "cannot-pay", "L14"))
    if stall.can_swap and decks.can_draw(table, Pile.AQUATIC_GEAR):
        options += [SwapForAquatic(card) for card in on_offer]
    return options, barred


def _swap_for_aquatic(table: Table, stall: Stall, card: str) -> Play[None]:
    """Swap a card on offer for an Aquatic one: once, on a coast (A8) or for a sea card (A9)."""
    stall.can_swap = False
    if drawn := (yield from decks.draw(table, Pile.AQUATIC_GEAR)):
        stall.offer[stall.offer.index(card)] = drawn
        decks.discard(table, Pile.GEAR, card)


def _add_to_basket(stall: Stall, ware: Ware) -> None:
    stall.total += ware.price
    if isinstance(ware, Buy):
        stall.resources[ware.resource] += ware.count
    else:
        stall.offer.remove(ware.target)
        stall.gear.append(ware.target)


def _collect(table: Table, knight: Knight, stall: Stall) -> Play[None]:
    bought = Haul()
    for kind, count in stall.resources.items():
        bought.add(kind, cargo.take(table, knight, kind, count))
    if bought:
        table.note(knight, events.Gained(bought), "L14")
    for card in stall.offer:
        decks.discard(table, table.box.gear[card].pile, card)
    for card in stall.gear:
        decks.keep(table, table.box.gear[card].pile, card)
        yield from loot.receive_gear(table, knight, card, broken=False)
    yield from cargo.shed_overflow(table, knight)
