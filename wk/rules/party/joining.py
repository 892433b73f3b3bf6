"""A partner's part in another knight's fight (L43). `combat` plays it."""

from dataclasses import replace
from math import ceil

from wk.model.scene import Battle, Roll
from wk.model.state import Knight
from wk.model.terms import Intent, Range
from wk.rules.challenge import dice, weapons
from wk.rules.core.table import Table


def flank_of(battle: Battle) -> Battle:
    """The fight as a partner meets it: the same enemy, which attacks plainly with half its dice."""
    half = battle.enemy.dice[: ceil(len(battle.enemy.dice) / 2)]
    return replace(battle, enemy=replace(battle.enemy, dice=half), boss=None, intent=Intent.STRIKE)


def best_attack(table: Table, partner: Knight) -> Roll | None:
    """Of the partner's attacks, the one with the most dice. A tie saves the Ammo."""
    held, attacks = weapons.choices(table, partner)[0][0].weapons, []
    for phase in (Range.MELEE, Range.RANGED):
        if roll := weapons.attack_roll(table, partner, held, phase):
            table.scene.roll = roll
            roll.dice = dice.pool(table, partner, roll)
            attacks.append(roll)
    table.scene.roll = None
    return max(attacks, key=lambda roll: len(roll.dice), default=None)
