"""What lasting abilities, and the cards that carry them, are worth."""

from collections.abc import Iterable
from functools import lru_cache

from wk.model.box import Box
from wk.model.effects import Abilities, Ability, Bonus, EnemyDice, ExtraDice, Grant, Prevent
from wk.model.keywords import Harm, Perk, Stat
from wk.model.scene import successes
from wk.model.terms import Colour, Range
from wk.rules.challenge.weapons import SKILLS

# For each point, over the rest of a game. A cost is worth less than nothing.
_STATS = {
    Stat.HEALTH: 1.6,
    Stat.RESISTANCE: 3.0,
    Stat.SPEED: 3.5,
    Stat.ARMOUR: 2.4,
    Stat.HITS: 2.2,
    Stat.DICE: 3.0,
    Stat.SUCCESSES: 3.5,
    Stat.REROLLS: 1.5,
    Stat.SEA_REROLLS: 2.0,
    Stat.FREE_WATER: 0.4,
    Stat.ENEMY_HEALTH: -2.2,
    Stat.SEA_DICE: -3.0,
    Stat.VOYAGE_WATER: -3.0,
    Stat.CHARTER_COST: -3.0,
    Stat.MOVE_WATER: -2.5,
    Stat.HINDRANCES: -1.5,
    Stat.PRICES: -2.0,
    Stat.ENEMY_ARMOUR: -0.8,
    Stat.DESERT_COST: -1.2,
    Stat.SCRUB_COST: -1.2,
    Stat.MOUNTAINS_COST: -0.8,
}
_PERKS = {Perk.AQUATIC: 2.2, Perk.FIRST_STRIKE: 2.5, Perk.FREE_PUSH: 3.0, Perk.SURE_SUCCESS: 4.0}
_HARMS = {Harm.INJURY: 2.5, Harm.LOST: 3.0, Harm.BREACH: 2.0, Harm.WOUNDS: 2.0}
SOMETIMES = 0.55
"""What a condition, or a cost, leaves of an ability's worth."""
SUCCESS = 2.2
"""Of one more success in each attack."""


def mean(box: Box, colours: Iterable[Colour]) -> float:
    return sum(_mean(box.numbers.dice[colour]) for colour in colours)


@lru_cache(maxsize=16)
def _mean(faces: tuple[str, ...]) -> float:
    return sum(map(successes, faces)) / len(faces)


def abilities_worth(box: Box, abilities: Abilities) -> float:
    return sum(_worth(box, one) * (SOMETIMES if one.when else 1) for one in abilities)


def _worth(box: Box, ability: Ability) -> float:
    match ability:
        case Bonus():
            return _STATS.get(ability.bonus, 0.8) * ability.by
        case Grant():
            return _PERKS.get(ability.perk, -1.0 if ability.perk.startswith("no-") else 1.0)
        case ExtraDice():
            return 3 * mean(box, ability.dice)
        case EnemyDice():
            return -2.4 * mean(box, ability.enemy_dice)
        case Prevent():
            return _HARMS.get(ability.prevent, 1.2) * (SOMETIMES if ability.cost else 1.3)
    return 2.6 * (SOMETIMES if ability.cost else 1)


@lru_cache(maxsize=1024)
def in_use(box: Box, sheet: str, card: str) -> float:
    """What a card adds while it is equipped and working."""
    gear = box.gear[card]
    worth = gear.armour * _STATS[Stat.ARMOUR]
    if weapon := gear.weapon:
        worth += SUCCESS * mean(box, weapon.dice)
        if weapon.attack == Range.RANGED:
            # A gun brings a whole attack, at 1 Ammo a time.
            skill = mean(box, box.knights[sheet].skills[SKILLS[Range.RANGED]])
            worth += SUCCESS * 0.7 * skill - 1.5 * weapon.ammo
        else:
            worth += SUCCESS * 0.6  # the die that an unarmed strike loses
    return (worth * (1.2 if gear.aquatic else 1)) + abilities_worth(box, gear.abilities)
