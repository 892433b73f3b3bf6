"""Choices on cards and in stories, rolls and fights."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import assert_never

from wk.bots.planner import cards, fights, outlook
from wk.bots.planner.errands import weigh
from wk.bots.planner.mind import Mind
from wk.bots.planner.worth import NOTHING, Candidate, Reason, Worth
from wk.model import decisions
from wk.model.effects import Boon, Choice, Trigger
from wk.model.keywords import Bare, Harm
from wk.model.openings import reward_of
from wk.model.options import Break, Plain, Reroll, TokenOnGear, Use
from wk.model.scene import Die, Roll
from wk.model.terms import BOTCH, Skill
from wk.rules.challenge import dice

NEVER = Reason.PLOT.of(-1000)
"""The worth of an option whose note gives it none."""


def choose(mind: Mind, decision: decisions.Dilemma) -> Iterator[Candidate]:
    table = mind.table
    mind = Mind(mind.game, table.state.knights[decision.subject])
    is_hostile = decision.victim is not None and table.variant.competitive
    for option in decision.options:
        worth = _of_a_choice(mind, option.choice)
        yield Candidate(option, Reason.RIVAL.of(-worth.total) if is_hostile else worth)


def _of_a_choice(mind: Mind, choice: Choice) -> Worth:
    note = weigh(mind.table, mind.knight, choice.bot) if choice.bot else 0
    if choice.bot and not note:
        return NEVER
    if not mind.table.display.in_story or reward_of(choice, mind.table.box.specials):
        return outlook.of_a_choice(mind, choice) + outlook.noted(mind, note, choice.do)
    price = mind.paying(choice.cost)
    # What has a price, or needs something, usually has a reward to match.
    hope = outlook.HOPE + min(-price.total, 3) * 0.85 + 1.5 * bool(choice.when)
    prize = Reason.PLOT.of(note) if note else Reason.HOPE.of(hope)
    return outlook.unseen(mind, choice.do, prize) + price


def _chance_after(mind: Mind, roll: Roll, again: Sequence[Die]) -> float:
    """The chance that the roll succeeds once these dice have been thrown again."""
    faces = mind.table.box.numbers.dice
    kept = roll.successes - sum(die.successes for die in again)
    return outlook.at_least(tuple(sorted(faces[die.colour] for die in again)), roll.needed - kept)


def keep_roll(mind: Mind, decision: decisions.KeepRoll) -> Iterator[Candidate]:
    """Free rerolls are used before anything that has a cost."""
    roll, rerolls = decision.roll, decision.all_of(Reroll)
    at_stake = fights.stakes(mind) * (0.5 if roll.followed else 1)
    yield Candidate(Plain.ACCEPT)
    if rerolls:
        saving = [one for one in rerolls if one.dice[0].face == BOTCH and one.dice[0].item]
        option = (saving or rerolls)[0]  # the rules list the most promising die first
        yield Candidate(option, (Reason.GEAR if saving else Reason.FREE).of(1))
        return
    if Plain.PUSH in decision.options:
        unbotched = [die for die in roll.dice if die.face != BOTCH][: outlook.MOST_WEIGHED]
        handfuls = combinations(unbotched, min(dice.DICE_PUSHED, len(unbotched)))
        chance = max(_chance_after(mind, roll, handful) for handful in handfuls)
        wounds = mind.wounds(dice.push_wounds(mind.table, mind.knight))
        yield Candidate(
            Plain.PUSH, Reason.ODDS.of(chance * at_stake) + wounds + Reason.FREE.of(0.01)
        )
    for use in decision.all_of(Use):
        chance = {1: 0.75, 2: 0.35}.get(roll.needed - roll.successes, 0.05)
        cost = mind.paying(use.ability.cost, use.source.item)
        side = use.ability.do if isinstance(use.ability, Trigger) else ()
        cost += outlook.expect(mind, tuple(one for one in side if not isinstance(one, Boon)))
        yield Candidate(use, Reason.ODDS.of(chance * at_stake) + cost)


def push(mind: Mind, decision: decisions.ChoosePush) -> Iterator[Candidate]:
    for one in decision.options:
        yield Candidate(one, Reason.ODDS.of(_chance_after(mind, decision.roll, one.dice)))


def parley(mind: Mind, decision: decisions.Parley) -> Iterator[Candidate]:
    assert mind.table.scene.fight
    fight = outlook.of_a_fight(mind, mind.table.scene.fight.enemy)
    yield Candidate(Plain.FIGHT, fight)
    yield Candidate(
        Plain.PARLEY, (1 - outlook.chance_of(mind, Skill.NEGOTIATION, decision.needed)) * fight
    )


def armour(mind: Mind, decision: decisions.BreakArmour) -> Iterator[Candidate]:
    fewer = mind.wounds(decision.wounds - mind.table.box.numbers.broken_armour)
    yield Candidate(Plain.ACCEPT, mind.wounds(decision.wounds))
    for one in decision.all_of(Break):
        yield Candidate(one, fewer + Reason.GEAR.of(-2.6) + mind.disarming([one.item], breaks=True))


def token(mind: Mind, decision: decisions.PlaceToken) -> Iterator[Candidate]:
    box, fighting = mind.table.box, bool(mind.table.scene.fight)
    for option in decision.options:
        if option is Plain.DONE:
            worth = 0.0
        elif not isinstance(option, TokenOnGear):
            worth = 3 if option is Plain.TOKEN_ON_KNIGHT and fighting else 1
        elif not fighting:
            worth = cards.abilities_worth(box, box.gear[option.item.card].abilities)
        else:
            gear = box.gear[option.item.card]
            share = 1 if gear.weapon or gear.armour else 0.3
            worth = share * cards.in_use(box, mind.knight.sheet, gear.id)
        yield Candidate(option, (Reason.FIGHT if fighting else Reason.AQUATIC).of(worth))


def of_an_ability(mind: Mind, use: Use, harm: int = 0) -> Worth:
    """`harm` is how much there is to prevent."""
    ability, cost = use.ability, mind.paying(use.ability.cost, use.source.item)
    if isinstance(ability, Trigger):
        return outlook.expect(mind, ability.do) + cost
    left = _of_harm(mind, ability.prevent, max(0, harm - ability.up_to))
    return left - _of_harm(mind, ability.prevent, harm) + cost


def _of_harm(mind: Mind, harm: Harm, amount: int) -> Worth:
    match harm:
        case Harm.WOUNDS | Harm.CONTAMINATION | Harm.RADIATION:
            return mind.wounds(amount)
        case Harm.BREACH:
            return outlook.breaches(mind, amount)
        case Harm.DAMAGE:
            return mind.damage(amount)
        case Harm.INJURY:
            return Reason.INJURY.of(-mind.injury * amount)
        case Harm.LOST:
            return amount * outlook.expect(mind, (Bare.LOST,))
        case Harm.THREAT:
            return Reason.TROUBLE.of(-1.2 * amount)
        case Harm.BREAKING:
            return Reason.GEAR.of(-1.2 * amount)
        case _:
            assert_never(harm)


def peek(mind: Mind, decision: decisions.KeepOnTop) -> Iterator[Candidate]:
    kind, name = decision.card
    card = mind.table.box.shelf(kind)[name]
    worth = outlook.of_a_fight(mind, card.enemy) if getattr(card, "enemy", None) else NOTHING
    yield Candidate(Plain.LEAVE_ON_TOP, worth + outlook.expect(mind, getattr(card, "event", ())))
    yield Candidate(Plain.BURY, Reason.TROUBLE.of(-0.5))  # as an average card would bring
