"""The weapons that can be chosen, and what they allow (L20, A1, A2)."""

from itertools import combinations

from wk.model.keywords import Perk, Stat
from wk.model.options import Barred, Wield
from wk.model.scene import Battle, Roll
from wk.model.state import HANDS, Item, Knight
from wk.model.terms import Range, Resource, Skill, Tactic
from wk.rules.core.table import Table
from wk.rules.knight import sources
from wk.rules.knight.abilities import bonus, has_perk
from wk.rules.knight.purse import item_keys

SKILLS = {Range.RANGED: Skill.GUNS, Range.MELEE: Skill.BLADES}
MOST_MIXED = 6
"""With more weapons in hand than this, a knight fights with all, one or none."""
FORBIDDING = {Range.RANGED: Perk.NO_RANGED, Range.MELEE: Perk.NO_MELEE}


def choices(table: Table, knight: Knight) -> tuple[list[Wield], list[Barred[Wield]]]:
    """Each set of equipped, working weapons, the fullest first, and the weapons ruled out."""
    usable, barred = [], []
    keys = dict(zip(knight.gear, item_keys(knight), strict=True))
    for item in (item for item in knight.gear if table.box.gear[item.card].weapon):
        if obstacle := _obstacle(table, knight, item):
            barred.append(Barred(Wield(keys[item], (item,)), *obstacle))
        else:
            usable.append(item)
    shields = [
        item
        for item in _shields(table, knight)
        if sources.gear_works(table, item) and not item.broken
    ]
    options = [
        Wield("+".join(keys[item] for item in chosen) or "none", chosen)
        for size in (
            range(len(usable), -1, -1) if len(usable) <= MOST_MIXED else (len(usable), 1, 0)
        )
        for chosen in combinations(usable, size)
        if not chosen or _free_hands(table, knight, (*chosen, *shields)) >= 0
    ]
    return options, barred


def _obstacle(table: Table, knight: Knight, item: Item) -> tuple[str, str] | None:
    weapon = table.box.gear[item.card].weapon
    assert weapon
    if item.broken:
        return "broken", "L29"
    if not item.equipped:
        return "stowed", "L28"
    if not sources.gear_works(table, item):
        return "not-aquatic", "A1"
    if has_perk(table, knight, FORBIDDING[weapon.attack]):
        return "forbidden", "L20"
    if ammo_needed(table, (item,)) > knight.supplies[Resource.AMMO]:
        return "no-ammo", "L20"
    return None


def ammo_needed(table: Table, weapons: tuple[Item, ...]) -> int:
    """A ranged attack costs 1 Ammo, however many guns make it."""
    used = (table.box.gear[item.card].weapon for item in weapons)
    return int(any(one and one.attack == Range.RANGED and one.ammo for one in used))


def attack_in(table: Table, knight: Knight, battle: Battle, phase: Range) -> Roll | None:
    """The roll that the knight makes in a phase with the tactic and weapons chosen, if any."""
    if battle.tactic is Tactic.RAM and phase is Range.RANGED and not knight.unconscious:
        return Roll(None, ram=True)
    return attack_roll(table, knight, battle.weapons or (), phase)


def attack_roll(
    table: Table, knight: Knight, chosen: tuple[Item, ...], phase: Range
) -> Roll | None:
    """The roll that the knight makes in a phase with these weapons, if any."""
    if knight.unconscious or has_perk(table, knight, FORBIDDING[phase]):
        return None
    weapons = tuple(
        item
        for item in chosen
        if (weapon := table.box.gear[item.card].weapon)
        and weapon.attack == phase
        and item in knight.gear
        and not item.broken
    )
    if weapons:
        possible = ammo_needed(table, weapons) <= knight.supplies[Resource.AMMO]
    else:
        possible = phase == Range.MELEE and _can_strike_unarmed(table, knight, chosen)
    return Roll(SKILLS[phase], attack=phase, weapons=weapons) if possible else None


def _can_strike_unarmed(table: Table, knight: Knight, chosen: tuple[Item, ...]) -> bool:
    """An unarmed attack needs a free hand and, in the water, an Aquatic knight."""
    if table.scene.aquatic and not sources.is_aquatic(table, knight):
        return False
    held = [item for item in chosen if item in knight.gear]
    return _free_hands(table, knight, (*held, *_shields(table, knight))) > 0


def _shields(table: Table, knight: Knight) -> list[Item]:
    """The gear that the knight holds in hand, other than weapons."""
    shelf = table.box.gear
    return [
        one
        for one in knight.gear
        if one.equipped and shelf[one.card].hands and not shelf[one.card].weapon
    ]


def _free_hands(table: Table, knight: Knight, held: tuple[Item, ...]) -> int:
    """The hands left over. One that a card gives is gone while that card is off (L28)."""
    return (
        HANDS
        + bonus(table, knight, Stat.HANDS)
        - sum(table.box.gear[one.card].hands for one in held)
    )
