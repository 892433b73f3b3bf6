"""The enemy's side of an exchange: its intent, its attack and what stops it (L21, L23, L34)."""

from enum import Enum, auto

from wk.model import decisions, events, fights
from wk.model.effects import EnemyDice
from wk.model.keywords import Moment, Perk, Stat
from wk.model.options import Break, Plain
from wk.model.scene import Battle, Die, Roll
from wk.model.state import Knight
from wk.model.terms import Intent, Range, Tactic
from wk.rules.challenge import dice, tactics
from wk.rules.core import triggers
from wk.rules.core.table import Play, Table
from wk.rules.knight import abilities, harm, loot, repairs, sources
from wk.rules.knight.abilities import bonus, has_perk
from wk.rules.knight.purse import gear_options
from wk.rules.sea import ships

SUCCESSES_PER_BREACH = 2


class Timing(Enum):
    """When the enemy attacks, beside the knight's attack in the same phase."""

    BEFORE = auto()
    TOGETHER = auto()
    AFTER = auto()
    """And so only if it is still standing."""


def show_intent(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    """Begin an exchange. An unconscious knight has nothing to answer, and is simply attacked."""
    stage = fights.stage_at(battle.enemy, battle.wounds)
    if battle.exchange and stage is not battle.stage:
        table.note(knight, events.StageReached(), "L37")
    battle.exchange, battle.stage = battle.exchange + 1, stage
    battle.tactic = battle.weapons = None
    if not knight.unconscious:
        possible = [one.value for one in fights.intents(battle.enemy, stage)]
        battle.intent = Intent((yield from table.chance("intent", possible)))
        table.note(knight, events.IntentShown(battle.intent), "L34")


def timing(table: Table, knight: Knight, battle: Battle) -> tuple[Range | None, Timing]:
    """The phase in which the enemy attacks, if it does, and who is quicker there."""
    phase = battle.enemy.attack
    sudden = battle.enemy.ambush and not has_perk(table, knight, Perk.IGNORE_AMBUSH)
    match battle.intent:
        case Intent.FLEE:
            return None, Timing.AFTER
        case Intent.HEAVY:
            return Range.MELEE, Timing.AFTER
        case Intent.SNIPE:
            return Range.RANGED, Timing.AFTER
        case Intent.RUSH if battle.tactic in (Tactic.CLOSE_IN, Tactic.RAM):
            return Range.MELEE, Timing.AFTER
        case Intent.RUSH:
            phase, sudden = Range.RANGED, True
    if has_perk(table, knight, Perk.FIRST_STRIKE) == sudden:
        return phase, Timing.TOGETHER
    return phase, Timing.BEFORE if sudden else Timing.AFTER


def enemy_dice(table: Table, knight: Knight, battle: Battle) -> list[Die]:
    extra = [
        one for _, more in abilities.in_force(table, knight, EnemyDice) for one in more.enemy_dice
    ]
    return [Die(colour) for colour in (*battle.enemy.dice, *extra)[: dice.MOST_DICE]]


def attack_if_standing(table: Table, knight: Knight, battle: Battle) -> None:
    """The attack is a step of its own, so that the odds play it once whatever the wounds."""
    if not battle.is_won:
        battle.steps.insert(0, (attack,))


def attack(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    """Throw the enemy's dice and resolve them. Wounds come before breaches (B3)."""
    enemy = battle.enemy
    roll = Roll(None, attack=enemy.attack, dice=enemy_dice(table, knight, battle))
    table.display.rolls.append(roll)
    yield from dice.throw_dice(table, roll.dice, "enemy-dice")
    rammed = enemy.ramming if roll.successes else 0
    if battle.intent is Intent.SMASH and battle.tactic is not Tactic.CLOSE_IN:
        each = SUCCESSES_PER_BREACH if table.scene.voyage else 1
        rammed += -(-roll.successes // each)
    elif battle.intent is Intent.SNATCH:
        taken = _past_cover(table, knight, battle, roll.successes)
        yield from loot.lose(table, knight, tactics.spare_supplies(knight, taken))
    else:
        table.note(knight, events.EnemyAttacked(roll.successes), "L21")
        yield from _wound(table, knight, battle, _past_cover(table, knight, battle, roll.successes))
    table.display.unread = True
    if rammed:
        ram = ships.breach if table.scene.voyage else repairs.damage_vehicle
        yield from ram(table, knight, rammed)


def _past_cover(table: Table, knight: Knight, battle: Battle, successes: int) -> int:
    if battle.tactic is not Tactic.COVER or not successes:
        return successes
    stopped = min(successes, fights.COVER)
    table.note(knight, events.CoverHeld(stopped), "L35")
    return successes - stopped


def _wound(table: Table, knight: Knight, battle: Battle, wounds: int) -> Play[None]:
    through = yield from _past_armour(table, knight, wounds)
    table.display.unread = True
    if (yield from harm.wound(table, knight, through)):
        yield from harm.irradiate(table, knight, int(battle.enemy.irradiating))
        yield from triggers.fire(table, knight, Moment.WOUNDED)


def _past_armour(table: Table, knight: Knight, wounds: int) -> Play[int]:
    """The wounds that get through armour, which may be broken to stop more (L21)."""
    if knight.unconscious or not wounds or has_perk(table, knight, Perk.NO_ARMOUR):
        return wounds
    worn = [
        item
        for item in knight.gear
        if table.box.gear[item.card].armour and item.equipped and not item.broken
        if sources.gear_works(table, item)
    ]
    value = sum(table.box.gear[item.card].armour for item in worn)
    stopped = max(0, value + bonus(table, knight, Stat.ARMOUR))
    while table.offers_remedies and worn and _is_worth_breaking(table, knight, wounds - stopped):
        breakable = gear_options(Break, knight, worn)
        decision = decisions.BreakArmour([Plain.ACCEPT, *breakable], wounds - stopped)
        answer = yield from table.ask(knight, decision)
        if not isinstance(answer, Break):
            break
        worn.remove(answer.item)
        repairs.break_item(table, knight, answer.item, "L21")
        stopped += table.box.numbers.broken_armour
    if stopped := min(stopped, wounds):
        table.note(knight, events.ArmourHeld(stopped), "L21")
    return wounds - stopped


def _is_worth_breaking(table: Table, knight: Knight, wounds: int) -> bool:
    """Nobody is asked to break armour for a single wound, until Health is low."""
    is_low = 2 * abilities.health_left(table, knight) <= abilities.health(table, knight)
    return wounds > 1 or (wounds == 1 and is_low)
