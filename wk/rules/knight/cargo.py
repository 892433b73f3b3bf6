"""What is equipped and what rides in the vehicle (L28, W2)."""

from wk.model import decisions, events
from wk.model.haul import Haul
from wk.model.keywords import Stat
from wk.model.options import Barred, Equip, Leave, Plain, Stow
from wk.model.state import HANDS, ITEM_SLOTS, MOUNTS, Item, Knight
from wk.model.terms import Resource, Slot
from wk.rules.core import decks
from wk.rules.core.table import Play, Table
from wk.rules.knight import abilities
from wk.rules.knight.purse import gear_options, item_keys

WATER_PER_SLOT = 2
_CAPACITIES = (Stat.HANDS, Stat.ITEM_SLOTS, Stat.CARGO, Stat.FREE_WATER)


def hands(table: Table, knight: Knight) -> int:
    return HANDS + abilities.standing_bonus(table, knight, Stat.HANDS)


def fits(table: Table, knight: Knight, item: Item) -> bool:
    """Whether it can be equipped: two hands, one armour, two items, two mounts (L28)."""
    shelf = table.box.gear
    gear, in_hand, taken = shelf[item.card], 0, 0
    for one in knight.gear:
        if one.equipped and one is not item:
            worn = shelf[one.card]
            in_hand += worn.hands
            taken += worn.slot is gear.slot
    if gear.hands:
        return gear.hands + in_hand <= hands(table, knight)
    if gear.slot is Slot.FITTING:
        return taken < mounts(table, knight)
    return taken == 0 if gear.slot is Slot.ARMOUR else taken < item_slots(table, knight)


def mounts(table: Table, knight: Knight) -> int:
    return MOUNTS + abilities.standing_bonus(table, knight, Stat.MOUNTS)


def item_slots(table: Table, knight: Knight) -> int:
    return ITEM_SLOTS + abilities.standing_bonus(table, knight, Stat.ITEM_SLOTS)


def stowed(knight: Knight) -> list[Item]:
    return [item for item in knight.gear if not item.equipped]


def water_slots(table: Table, knight: Knight) -> int:
    """The cargo slots that water fills: one for every 2, rounded up (W2)."""
    return -(-_bulky_water(table, knight) // WATER_PER_SLOT)


def water_capacity(table: Table, knight: Knight) -> int:
    """The most water that fits beside the gear now stowed."""
    slots = max(0, abilities.cargo(table, knight) - len(stowed(knight)))
    return slots * WATER_PER_SLOT + abilities.standing_bonus(table, knight, Stat.FREE_WATER)


def slots_used(table: Table, knight: Knight) -> int:
    return len(stowed(knight)) + water_slots(table, knight)


def _bulky_water(table: Table, knight: Knight) -> int:
    water = knight.water
    return water and max(0, water - abilities.standing_bonus(table, knight, Stat.FREE_WATER))


def equip_if_free(table: Table, knight: Knight, item: Item) -> None:
    """Working gear goes to an empty slot unasked, unless gear must stay put (V6, L6)."""
    if not (item.broken or table.scene.gear_locked) and fits(table, knight, item):
        item.equipped = True


def add_gear(table: Table, knight: Knight, card: str, *, broken: bool) -> Item:
    item = Item(card, broken)
    knight.gear.append(item)
    equip_if_free(table, knight, item)
    return item


def discard_gear(table: Table, knight: Knight, item: Item) -> None:
    knight.gear.remove(item)
    decks.give_back(table, table.box.gear[item.card].pile, item.card)


def give_up(table: Table, knight: Knight, resource: Resource, amount: int) -> int:
    """Take up to that much from the knight, and return how much it was."""
    amount = min(amount, knight.supplies[resource])
    knight.supplies[resource] -= amount
    if resource == Resource.WATER:
        table.state.water_pool += amount
    return amount


def take(table: Table, knight: Knight, resource: Resource, amount: int) -> int:
    """Give the knight a resource, and return how much. Only water can run out (W1)."""
    if resource == Resource.WATER:
        amount = min(amount, table.state.water_pool)
        table.state.water_pool -= amount
    knight.supplies[resource] += amount
    return amount


def is_in_order(table: Table, knight: Knight) -> bool:
    """Whether all that is equipped fits on the knight, and all the rest in the vehicle."""
    shelf, in_hand, items, armour, fitted, load = table.box.gear, 0, 0, 0, 0, 0
    for item in knight.gear:
        if not item.equipped:
            load += 1
        elif needed := shelf[item.card].hands:
            in_hand += needed
        elif shelf[item.card].slot is Slot.ARMOUR:
            armour += 1
        elif shelf[item.card].slot is Slot.FITTING:
            fitted += 1
        else:
            items += 1
    more_hands, more_items, more_cargo, free = (
        abilities.standing_bonus(table, knight, stat) for stat in _CAPACITIES
    )
    if (water := knight.water - free) > 0:
        load += -(-water // WATER_PER_SLOT)
    return (
        armour <= 1
        and (not fitted or fitted <= mounts(table, knight))
        and in_hand <= HANDS + more_hands
        and items <= ITEM_SLOTS + more_items
        and load <= table.box.vehicles[knight.vehicle].cargo + more_cargo
    )


def shed_overflow(table: Table, knight: Knight) -> Play[None]:
    """A knight whose cargo overflows chooses what to leave behind (W2)."""
    if is_in_order(table, knight):
        return
    for item in reversed(knight.gear):  # a hand or a slot may have gone with its card
        item.equipped = item.equipped and fits(table, knight, item)
    while (used := slots_used(table, knight)) and used > abilities.cargo(table, knight):
        options: list[Equip | Leave | Plain] = []
        if not (table.scene.gear_locked or knight.unconscious):
            wearable = [item for item in stowed(knight) if fits(table, knight, item)]
            options += gear_options(Equip, knight, wearable)
        options += gear_options(Leave, knight, stowed(knight))
        if water := _bulky_water(table, knight):
            options.append(Plain.LEAVE_WATER)
            water = (water - 1) % WATER_PER_SLOT + 1
        match (yield from table.ask(knight, decisions.Overflow(options, water))):
            case Equip(item=item):
                item.equipped = True
            case Leave(item=item):
                discard_gear(table, knight, item)
                table.note(knight, events.LeftBehind(Haul.of([item])), "W2")
            case _:
                give_up(table, knight, Resource.WATER, water)
                table.note(knight, events.LeftBehind(Haul(water=water)), "W2")


def arrange(table: Table, knight: Knight, *, sailing: bool = False) -> Play[None]:
    """Let the knight equip and stow gear. Each card moves once, which reaches any arrangement."""
    moved: list[Item] = []
    while True:
        stow, equip, barred = [], [], []
        for item, key in zip(knight.gear, item_keys(knight), strict=True):
            if item in moved:
                continue
            if item.equipped:
                stow.append(Stow(key, item))
            elif fits(table, knight, item):
                equip.append(Equip(key, item))
            else:
                barred.append(Barred(Equip(key, item), "no-free-slot", "L28"))
        decision = decisions.ArrangeGear([Plain.DONE, *stow, *equip], sailing, barred=barred)
        answer = yield from table.ask(knight, decision)
        if isinstance(answer, Plain):
            break
        answer.item.equipped = not answer.item.equipped
        moved.append(answer.item)
    if moved:
        table.note(knight, events.Arranged(), "L28")
        yield from shed_overflow(table, knight)
