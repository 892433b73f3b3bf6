"""The numbers of intents and tactics (L34-L37). Most of what each does is a lent ability."""

from wk.model.conditions import When
from wk.model.effects import Abilities, Bonus, Enemy, EnemyDice, ExtraDice, Grant, Stage
from wk.model.ids import Signed
from wk.model.keywords import Perk, Stat
from wk.model.terms import Colour, EnemyType, Intent, Range, Tactic, Weight

BOSS_EXCHANGES = 3
COVER = 3
"""The successes of the enemy's attack that cover stops."""
ALLY_XP = 1
RUN_COST = 2
RAM_DAMAGE = 2
RAM_DICE = {
    Weight.LIGHT: (Colour.RED, Colour.RED, Colour.WHITE),
    Weight.MEDIUM: (Colour.RED, Colour.RED, Colour.BLUE),
    Weight.HEAVY: (Colour.RED, Colour.RED, Colour.RED),
}

_PIERCING = Bonus(Stat.ENEMY_ARMOUR, Signed(-999))
_EXPOSED = EnemyDice((Colour.RED,))

LENT_BY_INTENT: dict[Intent, Abilities] = {
    Intent.STRIKE: (),
    Intent.HEAVY: (EnemyDice((Colour.RED, Colour.RED)),),
    Intent.RUSH: (EnemyDice((Colour.GREEN,)),),
    Intent.SNIPE: (EnemyDice((Colour.BLUE,)), Grant(Perk.NO_ARMOUR)),
    Intent.GUARD: (Bonus(Stat.ENEMY_ARMOUR, Signed(1)),),
    Intent.SNATCH: (),
    Intent.SMASH: (),
    Intent.FLEE: (
        Grant(Perk.NO_MELEE, When(tactic=(Tactic.ATTACK, Tactic.COVER))),
        Bonus(Stat.VICTORY_XP, Signed(1)),
    ),
}
LENT_BY_TACTIC: dict[Tactic | None, Abilities] = {
    None: (),
    Tactic.ATTACK: (),
    Tactic.AIM: (ExtraDice((Colour.BLUE,)), _PIERCING, Grant(Perk.NO_MELEE), _EXPOSED),
    Tactic.CLOSE_IN: (ExtraDice((Colour.RED,)), _EXPOSED),
    Tactic.COVER: (Bonus(Stat.HITS, Signed(-1)),),
    Tactic.RAM: (Grant(Perk.NO_MELEE),),
    Tactic.RUN: (),
}


def exchanges(enemy: Enemy) -> int:
    """The most exchanges that one fight with it lasts."""
    return enemy.exchanges or (BOSS_EXCHANGES if enemy.boss else 1)


def stage_at(enemy: Enemy, wounds: int) -> Stage | None:
    return next((one for one in reversed(enemy.stages) if wounds >= one.wounds), None)


def intents(enemy: Enemy, stage: Stage | None = None) -> tuple[Intent, ...]:
    """What it may do, each entry as likely as another. One that lists none goes by its kind."""
    if listed := (stage.intents if stage else ()) or enemy.intents:
        return listed
    is_wary = enemy.armoured or enemy.type in (EnemyType.HUMAN, EnemyType.MACHINE)
    eager = Intent.SNIPE if enemy.attack is Range.RANGED else Intent.RUSH
    return Intent.STRIKE, Intent.STRIKE, Intent.HEAVY, eager, *[Intent.GUARD] * bool(is_wary)
