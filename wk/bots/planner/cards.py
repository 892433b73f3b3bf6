"""What lasting abilities, and the cards that carry them, are worth."""

from collections.abc import Iterable
from functools import lru_cache
from typing import assert_never

from wk.bots.planner.worth import Reason, Worth
from wk.model import effects as fx
from wk.model.box import Box
from wk.model.cards import AbilityCard
from wk.model.keywords import Harm, Perk, Stat, Verb
from wk.model.scene import successes
from wk.model.terms import Colour, Range
from wk.model.walk import walk
from wk.rules.challenge.weapons import SKILLS

HARMFUL = (Verb.WOUNDS, Verb.CONTAMINATION, Verb.RADIATION, Verb.DAMAGE, Verb.BREACH, Verb.THREAT)
SOMETIMES = 0.55
"""What a condition, or a cost, leaves of an ability's worth."""
SUCCESS = 2.2
"""The worth of one more success in each attack."""


def mean(box: Box, colours: Iterable[Colour]) -> float:
    return sum(_mean(box.numbers.dice[colour]) for colour in colours)


@lru_cache(maxsize=16)
def _mean(faces: tuple[str, ...]) -> float:
    return sum(map(successes, faces)) / len(faces)


def of_a_card(box: Box, card: AbilityCard) -> Worth:
    return Reason.ABILITY.of(abilities_worth(box, card.abilities))


def abilities_worth(box: Box, abilities: fx.Abilities) -> float:
    return sum(_worth(box, one) * (SOMETIMES if one.when else 1) for one in abilities)


def _worth(box: Box, ability: fx.Ability) -> float:
    match ability:
        case fx.Bonus(stat, by):
            return _of_a_point(stat) * by
        case fx.Grant(perk):
            return _of_a_perk(perk)
        case fx.ExtraDice(colours):
            return 3 * mean(box, colours)
        case fx.EnemyDice(colours):
            return -2.4 * mean(box, colours)
        case fx.Prevent(harm, cost=cost):
            return _of_preventing(harm) * (SOMETIMES if cost else 1.3)
        case fx.Trigger(do=do, cost=cost, may=may):
            harms = any(one.verb in HARMFUL for one in walk(do, fx.Counted)) or any(
                walk(do, fx.Lose)
            )
            return 2.6 * (SOMETIMES if cost else -1 if harms and not may else 1)
        case _:
            assert_never(ability)


def _of_a_point(stat: Stat) -> float:
    """The worth of 1 more, over the rest of a game."""
    match stat:
        case Stat.SPEED | Stat.SUCCESSES:
            return 3.5
        case Stat.RESISTANCE | Stat.DICE:
            return 3.0
        case Stat.ARMOUR | Stat.HITS | Stat.SEA_REROLLS:
            return 2.3
        case Stat.HEALTH | Stat.REROLLS | Stat.HANDS:
            return 1.6
        case Stat.REPAIR | Stat.EXPLORATION | Stat.ITEM_SLOTS | Stat.CARGO | Stat.TANK:
            return 0.8
        case Stat.CAMP_HEALING | Stat.MEDS_HEALING | Stat.VICTORY_XP | Stat.MOUNTS | Stat.HELP:
            return 0.8
        case Stat.FREE_WATER | Stat.DURABILITY | Stat.OFFER:
            return 0.4
        case Stat.ENEMY_ARMOUR | Stat.MOUNTAINS_COST | Stat.RUN_COST:
            return -0.8
        case Stat.DESERT_COST | Stat.SCRUB_COST | Stat.HINDRANCES:
            return -1.3
        case Stat.ENEMY_HEALTH | Stat.PRICES | Stat.MOVE_WATER:
            return -2.2
        case Stat.SEA_DICE | Stat.VOYAGE_WATER | Stat.CHARTER_COST:
            return -3.0
        case _:
            assert_never(stat)


def _of_a_perk(perk: Perk) -> float:
    match perk:
        case Perk.SURE_SUCCESS | Perk.FREE_PUSH:
            return 3.5
        case Perk.AQUATIC | Perk.FIRST_STRIKE | Perk.WORKING_FINDS:
            return 2.3
        case Perk.CROSS_CRATERS | Perk.ANY_SHIP | Perk.IGNORE_AMBUSH | Perk.BRAWLER:
            return 1.0
        case Perk.NO_PUSH | Perk.NO_PARLEY | Perk.NO_RAM | Perk.AQUATIC_ENEMY:
            return -1.0
        case Perk.LAWLESS_ROADS:
            return -0.5
        case Perk.NO_RANGED | Perk.NO_MELEE | Perk.NO_ARMOUR | Perk.NO_VOYAGE:
            return -2.0
        case _:
            assert_never(perk)


def _of_preventing(harm: Harm) -> float:
    match harm:
        case Harm.LOST | Harm.INJURY:
            return 2.7
        case Harm.BREACH | Harm.WOUNDS:
            return 2.0
        case Harm.CONTAMINATION | Harm.RADIATION | Harm.DAMAGE | Harm.THREAT | Harm.BREAKING:
            return 1.2
        case _:
            assert_never(harm)


@lru_cache(maxsize=1024)
def in_use(box: Box, sheet: str, card: str) -> float:
    """What a card adds while it is equipped and working."""
    gear = box.gear[card]
    worth = gear.armour * _of_a_point(Stat.ARMOUR)
    if weapon := gear.weapon:
        worth += SUCCESS * mean(box, weapon.dice)
        if weapon.attack == Range.RANGED:
            # A gun brings a whole attack, at 1 Ammo a time.
            skill = mean(box, box.knights[sheet].skills[SKILLS[Range.RANGED]])
            worth += SUCCESS * 0.7 * skill - 1.5 * weapon.ammo
        else:
            worth += SUCCESS * 0.6  # the die that an unarmed strike loses
    return (worth * (1.2 if gear.aquatic else 1)) + abilities_worth(box, gear.abilities)
