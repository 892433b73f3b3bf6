"""What health, supplies, weapons and time are worth to one knight just now."""

from collections.abc import Collection
from functools import cached_property

from wk.bots.planner.errands import FARE, Errand, errand_of
from wk.bots.planner.worth import NOTHING, Reason, Worth, total
from wk.game import Game
from wk.model.amounts import Cost, Loot, Supplies
from wk.model.state import Item, Knight
from wk.model.terms import Resource
from wk.rules.challenge.weapons import ammo_needed
from wk.rules.knight import abilities, cargo, purse, sources

TURN = 4.5
HURRIED_TURN = 9.0
XP = 0.7
INJURY = 3.5
ELIMINATION = 30.0
BROKEN_GEAR = 1.1
FINDS = 1.6
"""What exploring brings, in barter value."""
WOUNDS_BY_HEALTH_LEFT = (0.0, 2.6, 2.0, 1.5, 1.1, 0.9, 0.7)
RADIATION = 1.4
"""How much worse radiation is than a wound, as it is harder to heal."""
LAST_WEAPON = 20.0
"""More than any other card or purchase is worth."""
LAST_AQUATIC_WEAPON = 4.5
"""More than the two water that fit in its cargo slot."""
LAST_AMMO = 2.5
NEEDED_WATER = 2.2


class Mind:
    def __init__(self, game: Game, knight: Knight, owing: int = 0) -> None:
        self.game, self.table, self.knight, self._owing = game, game.table, knight, owing

    @cached_property
    def errand(self) -> Errand:
        return errand_of(self.game, self.knight.seat)

    @property
    def turn(self) -> float:
        return HURRIED_TURN if self.errand.hurried else TURN

    @cached_property
    def health(self) -> int:
        return abilities.health_left(self.table, self.knight)

    @cached_property
    def slots(self) -> tuple[int, int, int]:
        """The number of hands, of item slots and of mounts."""
        holder = self.table, self.knight
        return cargo.hands(*holder), cargo.item_slots(*holder), cargo.mounts(*holder)

    @cached_property
    def weapons(self) -> list[Item]:
        """The knight's working weapons."""
        gear = self.table.box.gear
        return [item for item in self.knight.gear if gear[item.card].weapon and not item.broken]

    @cached_property
    def weapon_value(self) -> int:
        """The barter value that has to stay unspent, for the knight to keep a weapon."""
        return min((purse.value(self.table, item) for item in self.weapons), default=0)

    @cached_property
    def spare(self) -> int:
        """The barter value left after debts, the fares to come and one weapon."""
        kept = self._owing + FARE * self.errand.fares + self.weapon_value
        return purse.wealth(self.table, self.knight) - kept

    @cached_property
    def value(self) -> float:
        """What 1 in barter value is worth. It rises as the knight nears being stranded."""
        return 0.8 if self.spare > 7 else 1.0 if self.spare > 2 else 1.3 if self.spare > -2 else 2.0

    @cached_property
    def injury(self) -> float:
        left = abilities.resistance(self.table, self.knight) - self.knight.injury_count
        return ELIMINATION if left <= 0 else INJURY * (1.6 if left == 1 else 1)

    @cached_property
    def knock_out(self) -> float:
        """An Injury and an action, less the Health that is regained on coming round."""
        return self.injury + 0.4 * self.turn - 3

    def wounds(self, count: float) -> Worth:
        worth, health = NOTHING, self.health
        while count > 0 and health > 0:
            worth += Reason.HEALTH.of(-min(1, count) * _wound_at(health))
            if health == 1:
                worth += Reason.INJURY.of(-min(1, count) * self.knock_out)
            count, health = count - 1, health - 1
        return worth

    def healing(self, count: int, harm: int | None = None) -> Worth:
        healed = min(count, self.knight.wounds if harm is None else harm)
        danger = 1.5 if self.injury == ELIMINATION else 1
        return Reason.HEALTH.of(danger * sum(_wound_at(self.health + n + 1) for n in range(healed)))

    def cleansing(self, count: int) -> Worth:
        return 1.1 * self.healing(count, self.knight.radiation)

    def damage(self, count: int) -> Worth:
        left = sources.durability(self.table, self.knight) - self.knight.damage
        return Reason.VEHICLE.of(-0.5 * min(count, left) - (0 < left <= count) * 0.7 * self.turn)

    def repairing(self, count: int) -> Worth:
        is_wreck = sources.is_wreck(self.table, self.knight)
        return Reason.VEHICLE.of(0.5 * min(count, self.knight.damage) + is_wreck * self.turn)

    def thirst(self, missing: float) -> Worth:
        """The cost of owing this much more water than the knight has."""
        if missing <= 0 or not self.table.uses_water:
            return NOTHING
        if self.knight.severe:
            first = 0.5 - self.wounds(1).total
        else:
            is_fatal = self.injury == ELIMINATION
            first = 2.5 if self.knight.dehydration else 1.8 + is_fatal * ELIMINATION
        return Reason.THIRST.of(-first * min(1, missing) - NEEDED_WATER * max(0, missing - 1))

    def resource(self, kind: Resource, nth: int) -> Worth:
        """The worth of the knight's first, second or later unit of a resource."""
        if kind == Resource.WATER:
            wanted = self.errand.water + bool(self.knight.dehydration) + self.knight.severe
            spare = Reason.GOODS.of(0.9 if nth == wanted + 1 else 0.3)
            worth = Reason.WATER.of(NEEDED_WATER) if nth <= wanted else spare
            return worth if self.table.uses_water else NOTHING
        uses = {Resource.FUEL: 0.3, Resource.AMMO: 0.5 * self.has_a_gun, Resource.MEDS: 0.6}
        worth = Reason.GOODS.of(self.value * 0.8 + (uses[kind] if nth <= 2 else 0))
        if nth <= getattr(self.errand.note.bring, kind):
            worth = Reason.PROVISIONS.of(self.value + 1.5)
        is_last_shot = kind == Resource.AMMO and nth == 1 and self.has_a_gun
        return worth + Reason.AMMO.of(LAST_AMMO) if is_last_shot else worth

    def one_more(self, kind: Resource) -> Worth:
        return self.resource(kind, self.knight.supplies[kind] + 1)

    @cached_property
    def has_a_gun(self) -> bool:
        return ammo_needed(self.table, tuple(self.weapons)) > 0

    def gaining(self, supplies: Supplies) -> Worth:
        parts = [Reason.GOODS.of(supplies.any * self.value * 1.15)]
        for kind in Resource:
            count, held = getattr(supplies, kind), self.knight.supplies[kind]
            count = min(count, self.table.state.water_pool) if kind == Resource.WATER else count
            parts += [self.resource(kind, held + nth + 1) for nth in range(count)]
        if isinstance(supplies, Loot):
            parts += [Reason.GOODS.of(supplies.gear * BROKEN_GEAR * self.value)]
            parts += [Reason.XP.of(supplies.xp * XP)]
        return total(parts)

    def losing(self, supplies: Supplies) -> Worth:
        chosen = min(supplies.any, sum(self.knight.supplies.values()))
        parts = [Reason.GOODS.of(chosen * self.value * 0.8)]
        for kind in Resource:
            count, held = getattr(supplies, kind), self.knight.supplies[kind]
            parts += [self.resource(kind, held - nth) for nth in range(min(count, held))]
        return self.thirst(supplies.water - self.knight.water) - total(parts)

    def disarming(self, gone: Collection[Item], *, breaks: bool = False) -> Worth:
        """The cost of losing or breaking these cards, if they include the last weapon."""
        rest = [item for item in self.knight.gear if item not in gone]
        rest += [Item(item.card, broken=True) for item in gone if breaks]
        return self._arms(rest) - self._arms(self.knight.gear)

    def _arms(self, items: list[Item]) -> Worth:
        gear, ammo = self.table.box.gear, self.knight.supplies[Resource.AMMO]
        weapons = [item for item in items if gear[item.card].weapon]
        working = [item for item in weapons if not item.broken]
        is_ready = any(ammo_needed(self.table, (item,)) <= ammo for item in working)
        is_aquatic = any(gear[item.card].aquatic for item in working)
        armed = Reason.WEAPON.of(
            LAST_WEAPON * (0.2 * bool(weapons) + bool(working) + 0.2 * is_ready)
        )
        return armed + Reason.AQUATIC.of(LAST_AQUATIC_WEAPON * is_aquatic)

    def losing_cards(self, count: int) -> Worth:
        """The cost of discarding cards of the knight's choice."""
        gear = self.knight.gear
        worth = Reason.GEAR.of(-2.2 * min(count, len(gear)))
        return worth + self.disarming(gear) if count >= len(gear) else worth

    def price(self, price: int, bill: int = 0, *, water: bool = True) -> Worth:
        """The cost of adding a price to a bill. Ships and the Market accept no `water`."""
        if not price:
            return NOTHING
        means = purse.wealth(self.table, self.knight, self.knight.water * water)
        is_short = self.errand.fares and bill + price > self.spare
        worth = (Reason.FARE if is_short else Reason.PRICE).of(-price * self.value)
        takes_the_weapon = bill + price > means - self.weapon_value
        return worth + self.disarming(self.weapons) if takes_the_weapon else worth

    def paying(self, cost: Cost | None, this: Item | None = None) -> Worth:
        """`this` is the card whose ability has the cost."""
        if cost is None:
            return NOTHING
        parts = [self.losing(cost), self.price(cost.value), self.wounds(cost.wounds)]
        if cost.gear:
            parts += [self.losing_cards(cost.gear)]
        if cost.this:
            parts += [Reason.GEAR.of(-1.5 * self.value), self.disarming([this] if this else [])]
        return total([*parts, self.damage(cost.damage)])


def _wound_at(health: int) -> float:
    return WOUNDS_BY_HEALTH_LEFT[health] if health < len(WOUNDS_BY_HEALTH_LEFT) else 0.55
