"""Fights (L19-L23, L34-L38).

A fight is one exchange or several. Once the tactic is chosen, an exchange is the list
`Battle.steps`. Each step is a function of the table, the knight and the battle, and may add more
steps. The odds play each step many times over, so whatever a later step needs to know must be kept
on the battle.
"""

from dataclasses import replace

from wk.model import decisions, events, fights
from wk.model.amounts import Loot
from wk.model.effects import Fight
from wk.model.keywords import Bare, Moment, Perk, Stat, Verb
from wk.model.options import Plain, SwapForWater, TakeLoot
from wk.model.scene import AquaticChallenge, Battle
from wk.model.state import Item, Knight
from wk.model.terms import EnemyType, Intent, Range, Resource, Skill, Tactic
from wk.rules.challenge import aquatic, dice, foes, tactics, threats, weapons
from wk.rules.challenge.foes import Timing
from wk.rules.core import decks, triggers
from wk.rules.core.effects import Bill, effect, passes_over, resolve
from wk.rules.core.table import Play, Table
from wk.rules.knight import cargo, loot, repairs
from wk.rules.knight.abilities import bonus, has_perk
from wk.rules.party import helping, joining


@effect(Fight, scene=True)
def _fight_without_card(table: Table, knight: Knight, foe: Fight) -> Play[None]:
    table.note(knight, events.FightBegan(foe.name.record, foe.name.en), "L19")
    yield from fight(table, knight, Battle(foe.fight, foe.name, foe.icon, foe.aquatic))


def fight(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    scene = table.scene
    outer_fight, outer_water, outer_salvage = scene.fight, scene.aquatic, scene.salvage
    boons = len(scene.boons)
    scene.battle, table.display.unread = battle, True

    yield from _check_traits(table, knight, battle)
    yield from foes.show_intent(table, knight, battle)
    if not (yield from _parley(table, knight, battle)):
        if battle.aquatic and not outer_water:
            yield from aquatic.place_tokens(table, knight)
        ally = yield from _call_for_backup(table, knight, battle)
        if not battle.is_won:
            yield from _exchange(table, knight, battle)
        while _goes_on(knight, battle):
            yield from foes.show_intent(table, knight, battle)
            yield from _exchange(table, knight, battle)
        if ally and battle.is_won and not (ally.unconscious or battle.escaped):
            yield from table.aside(loot.gain(table, ally, Loot(xp=fights.ALLY_XP), "L43"))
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


def _call_for_backup(table: Table, knight: Knight, battle: Battle) -> Play[Knight | None]:
    """Ask each partner on the space in turn, until one joins in (L43)."""
    for partner in [] if knight.unconscious else helping.helpers(table, knight):
        flank = joining.flank_of(battle)
        yield from table.aside(_join(table, partner, knight, flank))
        if flank.tactic:
            _wound_enemy(table, battle, flank.wounds - battle.wounds)
            return partner
    return None


def _join(table: Table, partner: Knight, knight: Knight, flank: Battle) -> Play[None]:
    table.scene.battle, table.scene.aquatic = flank, AquaticChallenge() if flank.aquatic else None
    roll = joining.best_attack(table, partner)
    if not (roll and roll.attack):
        return
    offer = decisions.Join([Plain.JOIN, Plain.DECLINE], knight.seat, roll)
    if (yield from table.ask(partner, offer)) is Plain.JOIN:
        flank.tactic, flank.weapons = Tactic.ATTACK, roll.weapons
        table.note(partner, events.Joined(knight.seat), "L43")
        yield from _knight_attack(table, partner, flank, roll.attack)
        yield from foes.attack(table, partner, flank)
        if not partner.unconscious:
            yield from triggers.fire(table, partner, Moment.HELPED)
        yield from table.read(partner)


def _exchange(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    """Play phases II to IV."""
    if knight.unconscious:
        engage(battle, Tactic.ATTACK, ())
    else:
        answer = yield from table.put(knight.seat, tactics.decision(table, knight))
        table.display.rolls = []
        engage(battle, answer.tactic, answer.weapons)
        if answer.tactic is not Tactic.ATTACK:
            table.note(knight, events.TacticChosen(answer.tactic), "L35")
    while battle.steps:
        yield from take_step(table, knight, battle)


def _goes_on(knight: Knight, battle: Battle) -> bool:
    is_over = battle.is_won or battle.escaped or battle.tactic is Tactic.RUN or knight.unconscious
    is_gone = battle.intent is Intent.FLEE
    return not (is_over or is_gone) and battle.exchange < fights.exchanges(battle.enemy)


def engage(battle: Battle, tactic: Tactic, chosen: tuple[Item, ...]) -> None:
    """Line up the steps of an exchange that is fought in this way."""
    battle.tactic, battle.weapons = tactic, chosen
    if tactic is Tactic.RUN:
        battle.steps = [(_run,)]
    else:
        battle.steps = [(_begin,), *((_phase, phase) for phase in Range)]


def take_step(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    """Play the next of the battle's steps."""
    rule, *arguments = battle.steps.pop(0)
    if play := rule(table, knight, battle, *arguments):
        yield from play


def _run(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    """Pay to get away. A story has no place for that, and goes on as if the fight were lost."""
    table.display.unread = True
    yield from resolve(table, knight, [Bill(tactics.price_of_running(table, knight, battle))])
    if tactics.gets_clear(battle):
        _escape(table, knight)
    yield from triggers.fire(table, knight, Moment.RAN)


def _begin(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    if battle.exchange == 1:
        yield from triggers.fire(table, knight, Moment.FIGHT_START)
    _measure(table, knight, battle)


def _phase(table: Table, knight: Knight, battle: Battle, phase: Range) -> None:
    """Line up the attacks of phase III or IV: simultaneous, unless one side is quicker (L21)."""
    if battle.escaped or battle.is_won:
        return
    battle.steps.insert(0, (_knight_attack, phase))
    its_phase, timing = foes.timing(table, knight, battle)
    if its_phase is phase:
        answer = foes.attack_if_standing if timing is Timing.AFTER else foes.attack
        battle.steps.insert(0 if timing is Timing.BEFORE else 1, (answer,))


def enemy_armour(table: Table, knight: Knight, battle: Battle) -> int:
    return max(0, battle.enemy.armoured + bonus(table, knight, Stat.ENEMY_ARMOUR))


def _knight_attack(table: Table, knight: Knight, battle: Battle, phase: Range) -> Play[None]:
    roll = weapons.attack_in(table, knight, battle, phase)
    if roll is None:
        return
    scene = table.scene
    if phase is Range.RANGED and table.offers_remedies:
        roll.followed = weapons.attack_in(table, knight, battle, Range.MELEE) is not None
    ammo = cargo.give_up(table, knight, Resource.AMMO, weapons.ammo_needed(table, roll.weapons))
    outer, scene.roll = scene.roll, roll
    armoured = enemy_armour(table, knight, battle)
    roll.needed = battle.health - battle.wounds + armoured
    dice.lay_out(table, knight, roll)
    yield from dice.throw(table, knight, roll, enough=roll.needed)
    wounds = max(0, roll.successes - armoured)
    if roll.ram:
        table.note(knight, events.Rammed(wounds), "L35")
    else:
        table.note(knight, events.Attacked(phase, ammo=ammo, n=wounds), "L20")
    _wound_enemy(table, battle, wounds)
    battle.attacks_made += 1
    yield from dice.break_botched_gear(table, knight, roll)
    scene.roll, table.display.unread = outer, True
    if roll.ram:
        yield from repairs.damage_vehicle(table, knight, fights.RAM_DAMAGE)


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


def _outcome(table: Table, knight: Knight, battle: Battle) -> Play[None]:
    """Play phase V: the rewards, and the enemy's effect for its defeat or survival (L22)."""
    if battle.escaped:
        return
    _wound_enemy(table, battle, 0)
    battle.spare = max(0, battle.wounds - battle.health)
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
