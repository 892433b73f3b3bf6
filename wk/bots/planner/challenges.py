"""Choices on cards and in stories, rolls and fights."""

from collections.abc import Sequence
from itertools import combinations

from wk.bots.planner import cards, outlook
from wk.bots.planner.errands import weigh
from wk.bots.planner.mind import Advice, Mind, Reason, best
from wk.model import decisions
from wk.model.effects import Prevent, Trigger
from wk.model.keywords import Harm
from wk.model.options import Option, Pick, Plain, Reroll, TokenOnGear, Use, Wield
from wk.model.scene import Die, Roll
from wk.model.terms import BOTCH, Range, Skill
from wk.odds import pools
from wk.rules.challenge import combat, dice, weapons

CARD_STAKES = 3.5
PLOT_STAKES = 9.0


def choose(mind: Mind, decision: decisions.Dilemma) -> Advice:
    table = mind.table
    sign = 1
    if decision.victim is not None:
        mind = Mind(table, table.state.knights[decision.victim], mind.errand)
        sign = -1 if table.variant.competitive else 1

    def worth(option: Pick) -> float:
        choice = option.choice
        advised = weigh(table, mind.knight, choice.bot) if choice.bot else None
        if advised == 0:
            return -1000
        if not table.display.in_story:
            return outlook.of_a_choice(mind, choice) + (advised or 0)
        price = mind.paying(choice.cost)
        # What has a price, or needs something, usually has a reward to match.
        hope = 0.5 + min(price, 3) * 0.85 + 1.5 * bool(choice.when)
        return outlook.unseen(mind, choice.do, advised or hope) - price

    return best(decision.options, lambda option: sign * worth(option), Reason.ODDS)


def _stakes(mind: Mind) -> float:
    card = mind.table.scene.card
    return PLOT_STAKES if card and card.kind in ("adventure", "task") else CARD_STAKES


def _chance_after(mind: Mind, roll: Roll, again: Sequence[Die]) -> float:
    faces = mind.table.box.numbers.dice
    kept = roll.successes - sum(die.successes for die in again)
    return outlook.at_least(tuple(sorted(faces[die.colour] for die in again)), roll.needed - kept)


def keep_roll(mind: Mind, decision: decisions.KeepRoll) -> Advice:
    roll, rerolls = decision.roll, decision.all_of(Reroll)
    if rerolls:
        saving = [one for one in rerolls if one.dice[0].face == BOTCH and one.dice[0].item]
        return Advice((saving or rerolls)[0], Reason.ODDS)
    short, stakes = roll.needed - roll.successes, _stakes(mind)
    last_attack = roll.attack != Range.RANGED

    def worth(option: Option) -> float:
        if option is Plain.PUSH:
            unbotched = [die for die in roll.dice if die.face != BOTCH][: outlook.MOST_WEIGHED]
            handfuls = combinations(unbotched, min(dice.DICE_PUSHED, len(unbotched)))
            wounds = dice.push_wounds(mind.table, mind.knight)
            chance = max(_chance_after(mind, roll, handful) for handful in handfuls)
            return chance * stakes * (1 if last_attack else 0.5) - mind.wounds(wounds) + 0.01
        if isinstance(option, Use):
            chance = 0.75 if short == 1 else 0.35 if short == 2 else 0.05
            return chance * stakes * (1 if last_attack else 0.5) - mind.paying(option.ability.cost)
        return 0

    choice = max(decision.options, key=worth)
    return Advice(choice, Reason.NOT_WORTH_IT if choice is Plain.ACCEPT else Reason.ODDS)


def push(mind: Mind, decision: decisions.ChoosePush) -> Advice:
    return best(
        decision.options, lambda one: _chance_after(mind, decision.roll, one.dice), Reason.ODDS
    )


def parley(mind: Mind, decision: decisions.Parley) -> Advice:
    fight, (talk, attack) = mind.table.scene.fight, decision.options
    assert fight
    prize = outlook.of_a_fight(mind, fight.enemy)
    worth_fighting = prize > 0 or outlook.chance_of(mind, Skill.NEGOTIATION, decision.needed) == 0
    return Advice(attack, Reason.GAIN) if worth_fighting else Advice(talk, Reason.LEAST_LOSS)


def wield(mind: Mind, decision: decisions.ChooseWeapons) -> Advice:
    table, knight, battle = mind.table, mind.knight, mind.table.scene.fight
    assert battle
    armoured = combat.enemy_armour(table, knight, battle)
    stakes = _stakes(mind) + mind.gaining(battle.enemy.rewards) / 2
    spared = mind.wounds(1.5) * (battle.enemy.attack == Range.MELEE)

    def worth(option: Wield) -> float:
        dealt, total = {0: 1.0}, 0.0
        for phase in Range:
            if roll := weapons.attack_roll(table, knight, option.weapons, phase):
                pool, extra = outlook.pool_for(mind, roll)
                dealt = _added(dealt, pool, extra - armoured)
                total -= weapons.ammo_needed(table, roll.weapons) * mind.value * 1.1
            wins = sum(p for n, p in dealt.items() if n + battle.wounds >= battle.health)
            total += wins * (spared if phase == Range.RANGED else stakes)
        return total + 0.15 * sum(n * p for n, p in dealt.items()) - 0.1 * len(option.weapons)

    return best(decision.options, worth, Reason.ODDS)


def _added(dealt: dict[int, float], pool: tuple[pools.Faces, ...], extra: int) -> dict[int, float]:
    ways, after = pools.totals(pool), dict[int, float]()
    every = sum(ways.values())
    for earlier, chance in dealt.items():
        for total, count in ways.items():
            wounds = earlier + max(0, total + extra)
            after[wounds] = after.get(wounds, 0) + chance * count / every
    return after


def armour(mind: Mind, decision: decisions.BreakArmour) -> Advice:
    wounds, (accept, broken, *_) = decision.wounds, decision.options
    saved = mind.wounds(wounds) - mind.wounds(wounds - mind.table.box.numbers.broken_armour)
    return Advice(broken, Reason.HEAL) if saved > 2.6 else Advice(accept, Reason.NOT_WORTH_IT)


def token(mind: Mind, decision: decisions.PlaceToken) -> Advice:
    box, fighting = mind.table.box, bool(mind.table.scene.fight)

    def worth(option: Option) -> float:
        if isinstance(option, TokenOnGear):
            gear = box.gear[option.item.card]
            if fighting:
                return cards.in_use(box, mind.knight.sheet, gear.id) * (
                    1 if gear.weapon or gear.armour else 0.3
                )
            return cards.abilities_worth(box, gear.abilities)
        if option is Plain.DONE:
            return 0
        return 3 if option is Plain.TOKEN_ON_KNIGHT and fighting else 1

    return best(decision.options, worth, Reason.ODDS)


def of_an_ability(mind: Mind, ability: Trigger | Prevent, amount: int = 0) -> float:
    if isinstance(ability, Trigger):
        return outlook.expect(mind, ability.do) - mind.paying(ability.cost)
    left = max(0, amount - ability.up_to)
    match ability.prevent:
        case Harm.WOUNDS | Harm.CONTAMINATION | Harm.RADIATION:
            saved = mind.wounds(amount) - mind.wounds(left)
        case Harm.BREACH:
            saved = outlook.breaches(mind, amount) - outlook.breaches(mind, left)
        case Harm.DAMAGE:
            saved = mind.damage(amount) - mind.damage(left)
        case Harm.INJURY:
            saved = mind.injury
        case Harm.LOST:
            saved = mind.turn + 1.5
        case _:
            saved = 1.2
    return saved - mind.paying(ability.cost)


def use_ability(mind: Mind, decision: decisions.UseAbility) -> Advice:
    (use,) = decision.all_of(Use)
    if of_an_ability(mind, use.ability, decision.harm) > 0:
        return Advice(use, Reason.GAIN)
    return Advice(Plain.DECLINE, Reason.NOT_WORTH_IT)


def peek(mind: Mind, decision: decisions.KeepOnTop) -> Advice:
    kind, name = decision.card
    card = mind.table.box.shelf(kind)[name]
    worth = outlook.of_a_fight(mind, card.enemy) if getattr(card, "enemy", None) else 0
    worth += outlook.expect(mind, getattr(card, "event", ()))
    return Advice(Plain.BURY if worth < -0.5 else Plain.LEAVE_ON_TOP, Reason.LEAST_LOSS)


def task(mind: Mind, decision: decisions.ChooseTask) -> Advice:
    tasks = mind.table.box.tasks
    return best(
        decision.options,
        lambda one: weigh(mind.table, mind.knight, tasks[one.target].bot),
        Reason.GOAL,
    )
