"""The tactics that a knight can choose from, and the price of running (L35, L36)."""

from wk.model import decisions
from wk.model.amounts import Cost
from wk.model.fights import RUN_COST
from wk.model.keywords import Perk, Stat
from wk.model.options import Barred, UseTactic, Wield
from wk.model.scene import Battle
from wk.model.state import Item, Knight
from wk.model.terms import Intent, Range, Tactic
from wk.rules.challenge import weapons
from wk.rules.core.table import Table
from wk.rules.knight import abilities, sources
from wk.rules.knight.purse import DRY_GOODS


def decision(table: Table, knight: Knight) -> decisions.ChooseWeapons:
    """The plain attack with each set of weapons, and then the other tactics."""
    attacks, barred = weapons.choices(table, knight)
    guns, blades = (fullest(table, attacks, phase) for phase in (Range.RANGED, Range.MELEE))
    can_strike = weapons.attack_roll(table, knight, blades, Range.MELEE)
    options = [*attacks]
    for tactic, held, obstacle in (
        (Tactic.AIM, guns, None if guns else ("no-shot", "L35")),
        (Tactic.CLOSE_IN, blades, None if can_strike else ("no-strike", "L35")),
        (Tactic.COVER, attacks[0].weapons, None),
        (Tactic.RAM, (), _why_no_ram(table, knight)),
        (Tactic.RUN, (), None),
    ):
        if obstacle:
            barred.append(Barred(UseTactic(tactic.value, held), *obstacle))
        else:
            options.append(UseTactic(tactic.value, held))
    return decisions.ChooseWeapons(options, barred=barred)


def fullest(table: Table, attacks: list[Wield], phase: Range) -> tuple[Item, ...]:
    """The most weapons that can be held together and all attack in that phase."""

    def suits(item: Item) -> bool:
        weapon = table.box.gear[item.card].weapon
        return bool(weapon and weapon.attack is phase)

    return next(one.weapons for one in attacks if all(map(suits, one.weapons)))


def _why_no_ram(table: Table, knight: Knight) -> tuple[str, str] | None:
    if table.scene.voyage:
        return "at-sea", "V7"
    if table.scene.aquatic:
        return "in-the-water", "A6"
    if sources.is_wreck(table, knight):
        return "wreck", "L27"
    return ("forbidden", "L35") if abilities.has_perk(table, knight, Perk.NO_RAM) else None


def can_break_off(battle: Battle) -> bool:
    """Whether running is free, and leaves the enemy to have its way (L36)."""
    return battle.exchange > 1 or battle.intent is Intent.FLEE


def gets_clear(battle: Battle) -> bool:
    """Whether running spares the knight the enemy's effect for surviving."""
    return battle.card is not None and not can_break_off(battle)


def price_of_running(table: Table, knight: Knight, battle: Battle) -> Cost:
    """Supplies, then wounds for any that are lacking, but never the knight's last."""
    if can_break_off(battle):
        return Cost()
    owed = max(0, RUN_COST + abilities.bonus(table, knight, Stat.RUN_COST))
    price = spare_supplies(knight, owed)
    lacking = owed - price.fuel - price.ammo - price.meds
    price.wounds = max(0, min(lacking, abilities.health_left(table, knight) - 1))
    return price


def spare_supplies(knight: Knight, count: int) -> Cost:
    """Up to that much Fuel, Ammo and Meds, each taken from whichever is then most plentiful."""
    left, taken = {kind: knight.supplies[kind] for kind in DRY_GOODS}, Cost()
    for _ in range(min(count, sum(left.values()))):
        kind = max(left, key=left.__getitem__)
        left[kind] -= 1
        setattr(taken, kind, getattr(taken, kind) + 1)
    return taken
