"""Gaining and losing resources and gear."""

from wk.model import decisions, events
from wk.model.amounts import Loot, Supplies
from wk.model.effects import DrawGear, Gain, Lose, TakeGear
from wk.model.haul import Haul
from wk.model.keywords import Perk, Verb
from wk.model.options import Give, Plain, SwapForWater, TakeResource
from wk.model.scene import Source
from wk.model.state import Item, Knight
from wk.model.terms import Pile, Resource
from wk.rules.core import decks, triggers
from wk.rules.core.effects import effect
from wk.rules.core.table import Play, Table
from wk.rules.knight import cargo, growth
from wk.rules.knight.abilities import has_perk
from wk.rules.knight.purse import DRY_GOODS, gear_options
from wk.rules.knight.water import spend_water

SWAPPABLE = ("fuel", "ammo", "meds", "any", "gear", "xp")


@effect(Gain, gain=True)
def _gain(table: Table, knight: Knight, effect: Gain) -> Play[None]:
    return gain(table, knight, effect.gain)


def gain(table: Table, knight: Knight, loot: Loot, rule: str = "") -> Play[None]:
    gained = Haul(xp=loot.xp)
    for resource in knight.supplies:
        if count := getattr(loot, resource):
            gained.add(resource, cargo.take(table, knight, resource, count))
    if gained.water < loot.water and table.uses_water:
        table.note(knight, events.PoolEmpty(), "W1")
    for left in range(loot.any, 0, -1):
        # Water can be picked whenever any resource can (W1).
        kinds = Resource if table.state.water_pool else DRY_GOODS
        options = [TakeResource(resource, resource) for resource in kinds]
        picked = (yield from table.ask(knight, decisions.GainResource(options, left))).resource
        gained.add(picked, cargo.take(table, knight, picked, 1))
    if gained:
        table.note(knight, events.Gained(gained), rule)
    if loot.gear or gained.water:
        yield from draw_gear(table, knight, DrawGear(loot.gear))  # which also sheds any overflow
    if loot.xp:
        yield from growth.gain_xp(table, knight, loot.xp)


def water_swaps(table: Table, loot: Loot) -> list[SwapForWater]:
    """The same loot with one thing swapped for 1 water (W6, W7)."""
    if table.state.water_pool <= loot.water:
        return []
    return [
        SwapForWater(thing, Loot(**vars(loot) | {"water": loot.water + 1, thing: count - 1}))
        for thing in SWAPPABLE
        if (count := getattr(loot, thing))
    ]


@effect(DrawGear, gain=True)
def draw_gear(table: Table, knight: Knight, draw: DrawGear) -> Play[None]:
    """Draw gear, which comes broken (L29). One card of each draw may be Aquatic instead (A9)."""
    piles = [Pile.AQUATIC_GEAR if draw.aquatic else Pile.GEAR] * draw.draw_gear
    if piles and not draw.aquatic and (yield from _wants_salvage(table, knight)):
        piles[0] = Pile.AQUATIC_GEAR
    for pile in piles:
        if card := (yield from decks.draw(table, pile)):
            decks.keep(table, pile, card)
            broken = not (draw.working or has_perk(table, knight, Perk.WORKING_FINDS))
            yield from receive_gear(table, knight, card, broken=broken)
        elif pile is piles[-1]:
            break
    yield from cargo.shed_overflow(table, knight)


def _wants_salvage(table: Table, knight: Knight, named: str = "") -> Play[bool]:
    if not (table.scene.salvage and decks.can_draw(table, Pile.AQUATIC_GEAR)):
        return False
    decision = decisions.ChooseDeck([Plain.GEAR_DECK, Plain.AQUATIC_DECK], named)
    return (yield from table.ask(knight, decision)) is Plain.AQUATIC_DECK


@effect(TakeGear, gain=True)
def _take_gear(table: Table, knight: Knight, taken: TakeGear) -> Play[None]:
    card = table.box.gear[taken.take_gear]
    if not decks.has(table, card.pile, card.id):
        return
    if not card.aquatic and (yield from _wants_salvage(table, knight, card.id)):
        yield from draw_gear(table, knight, DrawGear(1, working=True, aquatic=True))
    else:
        decks.search(table, card.pile, card.id)
        yield from receive_gear(table, knight, card.id, broken=False)
        yield from cargo.shed_overflow(table, knight)


def receive_gear(table: Table, knight: Knight, card: str, *, broken: bool) -> Play[None]:
    item = cargo.add_gear(table, knight, card, broken=broken)
    table.note(knight, events.GearGained(card, broken))
    source = Source("gear", card, table.box.gear[card].abilities, item)
    yield from triggers.fire_gained(table, knight, source)


@effect(Lose)
def _lose(table: Table, knight: Knight, effect: Lose) -> Play[None]:
    return lose(table, knight, effect.lose)


def lose(
    table: Table,
    knight: Knight,
    supplies: Supplies,
    noted_as: type[events.Paid | events.LostGoods] = events.LostGoods,
) -> Play[None]:
    """Give up as much of these supplies as the knight has. Only missing water hurts (W10)."""
    lost = Haul()
    for kind in DRY_GOODS:
        if count := getattr(supplies, kind):
            lost.add(kind, cargo.give_up(table, knight, kind, count))
    for left in range(supplies.any, 0, -1):
        spare = knight.supplies | {Resource.WATER: knight.water - supplies.water}
        if options := [Give(kind, kind) for kind, n in spare.items() if n > 0]:
            picked = Resource(
                (yield from table.ask(knight, decisions.LoseResource(options, left))).target
            )
            lost.add(picked, cargo.give_up(table, knight, picked, 1))
        else:
            break
    if lost:
        table.note(knight, noted_as(lost))
    yield from spend_water(table, knight, supplies.water, "W9")


@effect(Verb.LOSE_GEAR)
def lose_gear(table: Table, knight: Knight, count: int) -> Play[None]:
    for _ in range(min(count, len(knight.gear))):
        options = gear_options(Give, knight, knight.gear)
        item = (yield from table.ask(knight, decisions.LoseGear(options))).goods
        assert isinstance(item, Item)
        cargo.discard_gear(table, knight, item)
        table.note(knight, events.LostGoods(Haul.of([item])))
