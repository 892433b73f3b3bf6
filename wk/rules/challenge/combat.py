"""Fights (L19-L23).

Between the choice of weapons and the outcome, a fight is the list `Battle.steps`. Each step is a
function of the table, the knight and the battle, and may add more steps. The odds play each step
many times over, so whatever a later step needs to know must be kept on the battle.
"""

from dataclasses import replace

from wk.model import decisions, events
from wk.model.effects import EnemyDice, Fight
from wk.model.keywords import Bare, Moment, Perk, Stat, Verb
from wk.model.options import Break, Plain, SwapForWater, TakeLoot
from wk.model.scene import AquaticChallenge, Battle, Die, Roll
from wk.model.state import Knight
from wk.model.terms import EnemyType, Range, Resource, Skill
from wk.rules.challenge import aquatic, dice, threats, weapons
from wk.rules.core import decks, triggers
from wk.rules.core.effects import effect, passes_over, resolve
from wk.rules.core.table import Play, Table
from wk.rules.knight import abilities, cargo, harm, loot, repairs, sources
from wk.rules.knight.abilities import bonus, has_perk
from wk.rules.knight.purse import gear_options
from wk.rules.sea import ships


@effect(Fight, scene=True)
def _fight_without_card(table: Table, knight: Knight, foe: Fight) -> Play[None]:
    yield from fight(table, knight, Battle(foe.fight, foe.name, foe.icon, foe.aquatic))


def fight(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    scene = table.scene
    outer_fight, outer_water, outer_salvage = scene.fight, scene.aquatic, scene.salvage
    boons = len(scene.boons)
    scene.battle, table.display.unread = battle, True

    battle.steps = [(_begin,), *((_exchange, phase) for phase in Range)]
    yield from _check_traits(table, knight, battle)
    if not (yield from _parley(table, knight, battle)):
        if battle.aquatic and not outer_water:
            yield from aquatic.place_tokens(table, knight)
        battle.weapons = (
            () if knight.unconscious else (yield from weapons.choose_weapons(table, knight))
        )
        while battle.steps:
            yield from take_step(table, knight, battle)
        yield from _outcome(table, knight, battle)

    battle.over = True
    del scene.boons[boons:]
    scene.battle = outer_fight or scene.battle
    scene.aquatic, scene.salvage = outer_water, outer_salvage


def _check_traits(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    """Play phase I, in which a red threat side can make the enemy Aquatic or tougher (M2)."""
    scene = table.scene
    battle.health, battle.wounds = battle.enemy.health, battle.boss.wounds if battle.boss else 0
    yield from threats.resolve_waiting(table, knight)
    battle.aquatic = battle.aquatic or has_perk(table, knight, Perk.AQUATIC_ENEMY)
    if battle.aquatic:
        scene.aquatic = scene.aquatic or AquaticChallenge()
        scene.salvage = True
    _measure(table, knight, battle)


def _measure(table: Table, knight: Knight, battle: Battle) -> None:
    battle.health = max(1, battle.enemy.health + bonus(table, knight, Stat.ENEMY_HEALTH))


def _parley(table: Table, knight: Knight, battle: Battle) -> Play[bool]:
    needed = battle.enemy.parley
    if not needed or knight.unconscious or has_perk(table, knight, Perk.NO_PARLEY):
        return False
    answer = yield from table.ask(knight, decisions.Parley([Plain.PARLEY, Plain.FIGHT], needed))
    if answer is Plain.PARLEY and (
        yield from dice.take_test(table, knight, Skill.NEGOTIATION, needed)
    ):
        table.note(knight, events.Parleyed(), "L23")
        return True
    return False


def take_step(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    """Play the next of the battle's steps."""
    rule, *arguments = battle.steps.pop(0)
    if play := rule(table, knight, battle, *arguments):
        yield from play


def _begin(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    yield from triggers.fire(table, knight, Moment.FIGHT_START)
    _measure(table, knight, battle)


def _exchange(table: Table, knight: Knight, battle: Battle, phase: Range) -> None:
    """Line up the attacks of phase III or IV: simultaneous, unless one side is quicker (L21)."""
    if battle.escaped or battle.is_won:
        return
    battle.steps.insert(0, (_knight_attack, phase))
    if battle.enemy.attack == phase:
        ambush = battle.enemy.ambush and not has_perk(table, knight, Perk.IGNORE_AMBUSH)
        lead = has_perk(table, knight, Perk.FIRST_STRIKE) - ambush
        if lead < 0:
            battle.steps.insert(0, (_enemy_attack,))
        else:
            battle.steps.insert(1, (_attack_if_standing if lead else _enemy_attack,))


def _attack_if_standing(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    if not battle.is_won:
        yield from _enemy_attack(table, knight, battle)


def enemy_armour(table: Table, knight: Knight, battle: Battle) -> int:
    return max(0, battle.enemy.armoured + bonus(table, knight, Stat.ENEMY_ARMOUR))


def _knight_attack(table: Table, knight: Knight, battle: Battle, phase: Range) -> Play[None]:
    roll = weapons.attack_roll(table, knight, battle.weapons or (), phase)
    if roll is None:
        return
    scene = table.scene
    ammo = cargo.give_up(table, knight, Resource.AMMO, weapons.ammo_needed(table, roll.weapons))
    outer, scene.roll = scene.roll, roll
    armoured = enemy_armour(table, knight, battle)
    roll.needed = battle.health - battle.wounds + armoured
    dice.lay_out(table, knight, roll)
    yield from dice.throw(table, knight, roll, enough=roll.needed)
    wounds = max(0, roll.successes - armoured)
    table.note(knight, events.Attacked(phase, ammo=ammo, n=wounds), "L20")
    _wound_enemy(table, battle, wounds)
    battle.attacks_made += 1
    yield from dice.break_botched_gear(table, knight, roll)
    scene.roll, table.display.unread = outer, True


@effect(Verb.STRIKE)
def _strike(table: Table, knight: Knight, wounds: int) -> None:
    battle = table.scene.fight
    if battle and not knight.unconscious:
        table.note(knight, events.Struck(wounds))
        _wound_enemy(table, battle, wounds)


def _wound_enemy(table: Table, battle: Battle, wounds: int) -> None:
    """Wound the enemy. A boss's wounds are kept at once, as the fight may be cut short (L22)."""
    battle.wounds += wounds
    if boss := battle.boss:
        boss.wounds = min(battle.wounds, battle.enemy.health - 1)  # borrowed Health will lapse
        if battle.is_won:
            battle.boss = None
            table.state.bosses.remove(boss)
            if boss.space:
                decks.give_back(table, boss.pile, boss.card)


@effect(Bare.ESCAPE)
def _escape(table: Table, knight: Knight) -> None:
    if battle := table.scene.fight:
        battle.escaped = True
        table.note(knight, events.Escaped())


def enemy_dice(table: Table, knight: Knight, battle: Battle) -> list[Die]:
    extra = [
        one for _, more in abilities.in_force(table, knight, EnemyDice) for one in more.enemy_dice
    ]
    return [Die(colour) for colour in (*battle.enemy.dice, *extra)[: dice.MOST_DICE]]


def _enemy_attack(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    """Throw the enemy's dice and resolve them. Wounds come before breaches (B3)."""
    enemy = battle.enemy
    roll = Roll(None, attack=enemy.attack, dice=enemy_dice(table, knight, battle))
    table.display.rolls.append(roll)
    yield from dice.throw_dice(table, roll.dice, "enemy-dice")
    table.note(knight, events.EnemyAttacked(roll.successes), "L21")
    through = yield from _stop_with_armour(table, knight, roll.successes)
    table.display.unread = True
    if (yield from harm.wound(table, knight, through)):
        yield from harm.irradiate(table, knight, int(enemy.irradiating))
        yield from triggers.fire(table, knight, Moment.WOUNDED)
    if enemy.ramming and roll.successes:
        ram = ships.breach if table.scene.voyage else repairs.damage_vehicle
        yield from ram(table, knight, enemy.ramming)


def _stop_with_armour(table: Table, knight: Knight, wounds: int) -> Play[int]:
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
    while stopped < wounds and worn:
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


def _outcome(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    """Play phase V: the rewards, and the enemy's effect for its defeat or survival (L22)."""
    if battle.escaped:
        return
    _wound_enemy(table, battle, 0)
    table.note(knight, events.EnemyDefeated() if battle.is_won else events.EnemySurvived(), "L22")
    if battle.is_won and not (knight.unconscious and passes_over(table, gain=True)):
        yield from _take_rewards(table, knight, battle)
    if battle.is_won and not knight.unconscious:
        yield from triggers.fire(table, knight, Moment.VICTORY)
    battle.over = True
    enemy = battle.enemy
    yield from resolve(table, knight, enemy.defeated if battle.is_won else enemy.survives)


def _take_rewards(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    enemy = battle.enemy
    xp = max(0, enemy.rewards.xp + bonus(table, knight, Stat.VICTORY_XP))
    options = [TakeLoot("", replace(enemy.rewards, xp=xp))]
    if enemy.type != EnemyType.MACHINE and not enemy.boss:
        options += loot.water_swaps(table, options[0].loot)  # W7
    answer = yield from table.ask(knight, decisions.ChooseRewards(options))
    rule = "W7" if isinstance(answer, SwapForWater) else "L22"
    yield from loot.gain(table, knight, answer.loot, rule)
