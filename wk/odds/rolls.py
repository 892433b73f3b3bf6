"""The chance to pass a test (L15-L18): before it is chosen, before the throw, and after."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from wk.game import Game
from wk.model import decisions
from wk.model.adventures import PlotAction
from wk.model.decisions import Decision
from wk.model.effects import Advance, Choice, Forget, Remember, Say, SkillTest
from wk.model.keywords import Stat
from wk.model.openings import first_challenge
from wk.model.options import Option, Pick, Plain, Reroll, TakePlotAction
from wk.model.scene import Die, Roll
from wk.model.state import Knight
from wk.model.terms import Action, Colour, Skill
from wk.odds.effort import Effort, effort_for, for_an_option
from wk.odds.pools import Faces
from wk.odds.rehearsal import Luck, Rehearsal
from wk.odds.remedies import Left, Thrower
from wk.rules.adventure import finales
from wk.rules.challenge import dice
from wk.rules.core.effects import Bill, resolve
from wk.rules.core.table import Table
from wk.rules.knight import abilities

HARMLESS = Say | Remember | Forget | Advance
"""What may come before a test that has odds, as it needs neither luck nor an answer."""


class RollOdds(NamedTuple):
    skill: Skill | None
    """None for a ram."""
    needed: int
    dice: tuple[Colour, ...]
    as_rolled: Fraction
    """The chance to pass if the next throw is the last."""
    rerolled: Fraction
    """The chance with the best use of the knight's free rerolls."""
    best: Fraction
    """The chance with the best use of the rerolls and a push."""


@for_an_option
def test(game: Game, decision: Decision, option: Option) -> RollOdds | None:
    """The odds of a test: its roll, an option that starts with it, a reroll, a push or help."""
    table, effort = game.table, effort_for(game)
    match decision, option:
        case decisions.StartTest(), _:
            return _fresh(table, table.state.knights[decision.seat], effort)
        case decisions.Parley(needed=needed), Plain.PARLEY:
            return _ahead(Rehearsal(table, decision.seat, effort), Skill.NEGOTIATION, needed)
        case decisions.Dilemma() as dilemma, Pick(choice=choice):
            return _of_a_choice(table, dilemma.subject, choice, effort)
        case decisions.NextAction(), TakePlotAction(action=action):
            return _of_a_choice(table, decision.seat, action, effort)
        case decisions.Help() as offer, Plain.HELP:
            return _of_help(table, offer, effort)
        case decisions.KeepRoll(), Plain.ACCEPT:
            return _reckon(table, [], (0, False), effort)
        case decisions.KeepRoll(rerolls=rerolls, pushed=pushed), Reroll(dice=again):
            push = not (pushed or dice.push_obstacle(table, table.state.knights[decision.seat]))
            return _reckon(table, again, (rerolls - 1, push), effort)
        case decisions.KeepRoll(roll=roll, rerolls=rerolls), Plain.PUSH:
            return _of_a_push(table, roll, rerolls, effort)
        case decisions.ChoosePush(rerolls=rerolls), Reroll(dice=again):
            return _reckon(table, again, (rerolls, False), effort)
    return None


def _of_a_choice(
    table: Table, seat: int, choice: Choice | PlotAction, effort: Effort
) -> RollOdds | None:
    first, before = first_challenge(choice.do, table.box.stories)
    if not (isinstance(first, SkillTest) and all(isinstance(one, HARMLESS) for one in before)):
        return None
    trial = Rehearsal(table, seat, effort)
    if isinstance(choice, PlotAction):
        trial.scene.action = None if choice.free else Action.PLOT
        finales.go_to_work(trial, trial.knight, choice)
    bills = [Bill(choice.cost)] if choice.cost else []
    trial.play(resolve(trial, trial.knight, [*bills, *before]))
    if trial.cut_short:
        return None
    return _ahead(trial, first.test, dice.difficulty(trial, first))


def _of_help(table: Table, offer: decisions.Help, effort: Effort) -> RollOdds:
    roll, thrower = offer.roll, _thrower(tuple(table.box.numbers.dice.items()), effort)
    assert roll.skill
    chance = thrower.chance(
        roll.needed - roll.extra - offer.extra, offer.dice, roll.dice, (0, False)
    )
    colours = tuple(die.colour for die in offer.dice)
    return RollOdds(roll.skill, roll.needed, colours, chance, chance, chance)


def _ahead(trial: Rehearsal, skill: Skill, needed: int) -> RollOdds:
    """The odds of a test that hasn't begun. The rules play it until its dice are to be thrown."""
    try:
        passed = Fraction(bool(trial.play(dice.attempt(trial, trial.knight, skill, needed))))
    except Luck:
        return _fresh(trial, trial.knight, trial.effort)
    return RollOdds(skill, needed, (), passed, passed, passed)


def _fresh(table: Table, knight: Knight, effort: Effort) -> RollOdds:
    """The odds of the scene's roll before any of its dice are thrown."""
    assert table.scene.roll
    left = abilities.bonus(table, knight, Stat.REROLLS), not dice.push_obstacle(table, knight)
    return _reckon(table, table.scene.roll.dice, left, effort)


def _of_a_push(table: Table, roll: Roll, rerolls: int, effort: Effort) -> RollOdds:
    """The odds of pushing the dice that serve best."""
    alike: dict[tuple[Colour, str], list[Die]] = {}
    for die in dice.pushable(table, roll):
        alike.setdefault((die.colour, die.face), []).append(die)
    pushable = [die for same in alike.values() for die in same[: dice.DICE_PUSHED]]
    each = [
        _reckon(table, handful, (rerolls, False), effort)
        for size in range(1, dice.DICE_PUSHED + 1)
        for handful in combinations(pushable, size)
    ]
    best = max(each, key=lambda odds: odds.best)
    return best._replace(as_rolled=max(odds.as_rolled for odds in each))


def _reckon(table: Table, again: Sequence[Die], left: Left, effort: Effort) -> RollOdds:
    """The odds of the scene's roll, if the dice in `again` are thrown and the rest are kept."""
    roll, thrown, rerolls = table.scene.roll, set(again), max(0, left[0])
    assert roll
    kept = [die for die in roll.dice if die not in thrown]
    thrower = _thrower(tuple(table.box.numbers.dice.items()), effort)
    uses = (0, False), (rerolls, False), (rerolls, left[1])
    chances = {one: thrower.chance(roll.needed - roll.extra, again, kept, one) for one in {*uses}}
    colours = tuple(die.colour for die in again)
    return RollOdds(roll.skill, roll.needed, colours, *(chances[one] for one in uses))


@lru_cache(maxsize=1)
def _thrower(dice: tuple[tuple[Colour, Faces], ...], effort: Effort) -> Thrower:
    """A decision's options share a thrower, as they lead to the same hands."""
    return Thrower(dict(dice), effort)
