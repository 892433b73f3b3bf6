"""What is equipped and what rides in the vehicle (L28, W2)."""

from wk.model.decisions import Barred, Option
from wk.model.keywords import Stat
from wk.model.state import Item, Knight
from wk.model.terms import Resource, Slot
from wk.rules import abilities, decks
from wk.rules.purse import gear_options
from wk.rules.table import DONE, Play, Table

HANDS = 2
ITEM_SLOTS = 2
WATER_PER_SLOT = 2


def hands(table: Table, knight: Knight) -> int:
    return HANDS + abilities.standing_bonus(table, knight, Stat.HANDS)


def fits(table: Table, knight: Knight, item: Item) -> bool:
    """Two hands' worth, one armour and two other items (L28)."""
    gear = table.box.gear[item.card]
    worn = [table.box.gear[one.card] for one in knight.gear if one.equipped and one is not item]
    if gear.hands:
        return gear.hands + sum(one.hands for one in worn) <= hands(table, knight)
    taken = sum(one.slot == gear.slot for one in worn)
    if gear.slot == Slot.ARMOUR:
        return taken == 0
    return taken < item_slots(table, knight)


def item_slots(table: Table, knight: Knight) -> int:
    return ITEM_SLOTS + abilities.standing_bonus(table, knight, Stat.ITEM_SLOTS)


def stowed(knight: Knight) -> list[Item]:
    return [item for item in knight.gear if not item.equipped]


def water_slots(table: Table, knight: Knight) -> int:
    """Every 2 water, rounded up, fill one slot (W2)."""
    return -(-_bulky_water(table, knight) // WATER_PER_SLOT)


def water_room(table: Table, knight: Knight) -> int:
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
    """Return as much as the knight has of that amount; how much that was."""
    amount = min(amount, knight.supplies[resource])
    knight.supplies[resource] -= amount
    if resource == Resource.WATER:
        table.state.water_pool += amount
    return amount


def take(table: Table, knight: Knight, resource: Resource, amount: int) -> int:
    """Only water runs out (W1). How much was taken."""
    if resource == Resource.WATER:
        amount = min(amount, table.state.water_pool)
        table.state.water_pool -= amount
    knight.supplies[resource] += amount
    return amount


def _is_overdressed(table: Table, knight: Knight) -> bool:
    shelf = table.box.gear
    worn = [shelf[item.card].slot for item in knight.gear if item.equipped]
    in_hand, items = worn.count(Slot.HAND) + 2 * worn.count(Slot.TWO_HANDS), worn.count(Slot.ITEM)
    return (
        worn.count(Slot.ARMOUR) > 1
        or (in_hand > 0 and in_hand > hands(table, knight))
        or (items > 0 and items > item_slots(table, knight))
    )


def make_room(table: Table, knight: Knight) -> Play[None]:
    """A knight with no room chooses what to leave behind (W2)."""
    if _is_overdressed(table, knight):  # a hand or a slot may have gone with its card
        for item in reversed(knight.gear):
            item.equipped = item.equipped and fits(table, knight, item)
    while (used := slots_used(table, knight)) and used > abilities.cargo(table, knight):
        options = gear_options("leave", knight, stowed(knight))
        if water := _bulky_water(table, knight):
            options.append(Option("leave:water", (water - 1) % WATER_PER_SLOT + 1))
        if not (table.scene.gear_locked or knight.unconscious):
            wearable = [item for item in stowed(knight) if fits(table, knight, item)]
            options = gear_options("equip", knight, wearable) + options
        answer = yield from table.ask(knight, "make-room", options)
        if answer.verb == "equip":
            answer.subject.equipped = True
        elif isinstance(answer.subject, Item):
            discard_gear(table, knight, answer.subject)
            table.note("left-behind", knight, "W2", gear=[answer.subject.card])
        else:
            give_up(table, knight, Resource.WATER, answer.subject)
            table.note("left-behind", knight, "W2", water=answer.subject)


def arrange(table: Table, knight: Knight, *, sailing: bool = False) -> Play[None]:
    """Each card moves at most once, which is enough to reach any arrangement."""
    moved: list[Item] = []
    while True:
        unmoved = [item for item in knight.gear if item not in moved]
        options = gear_options("stow", knight, [item for item in unmoved if item.equipped])
        barred = []
        for option in gear_options("equip", knight, [one for one in unmoved if not one.equipped]):
            if fits(table, knight, option.subject):
                options.append(option)
            else:
                barred.append(Barred(option, "no-free-slot", "L28"))
        answer = yield from table.ask(knight, "arrange", [DONE, *options], barred, sailing=sailing)
        if answer is DONE:
            break
        answer.subject.equipped = answer.verb == "equip"
        moved.append(answer.subject)
    if moved:
        table.note("arranged", knight, "L28")
        yield from make_room(table, knight)
