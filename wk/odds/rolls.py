"""The chance to pass a test (L15-L18): before it is chosen, before the throw, and after."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from wk.game import Game
from wk.model.decisions import Decision, Option
from wk.model.effects import Choice, Say, SkillTest
from wk.model.keywords import Perk, Stat
from wk.model.scene import Die, Roll
from wk.model.state import Knight
from wk.model.terms import BOTCH, Colour, Skill
from wk.odds import pools
from wk.odds.rehearsal import Rehearsal, for_an_option
from wk.rules import abilities, dice
from wk.rules.effects import Bill, resolve
from wk.rules.table import Table


class RollOdds(NamedTuple):
    skill: Skill
    needed: int
    dice: tuple[Colour, ...]
    as_rolled: Fraction
    """If the next throw is the last."""
    rerolled: Fraction
    """With the best use of the knight's free rerolls."""
    best: Fraction
    """With the best use of those and of a push."""


@for_an_option
def test(game: Game, decision: Decision, option: Option) -> RollOdds | None:
    """For a test's roll, a parley, a choice that starts with a test, a reroll or a push."""
    table, knight = game.table, game.state.knights[decision.about.get("victim", decision.seat)]
    match decision.kind, option.verb:
        case "test", "roll":
            return _fresh(table, knight, option.subject)
        case "parley", "parley":
            return _ahead(Rehearsal(table, knight.seat), Skill.NEGOTIATION, option.subject)
        case "choose", _:
            return _of_a_choice(Rehearsal(table, knight.seat), option.subject)
        case "roll", "accept":
            return _thrown(game, [], 0, push=False)
        case "roll", "reroll":
            push = _may_push(table, knight) and not _has_pushed(game)
            return _thrown(game, option.subject, decision.about["rerolls"] - 1, push=push)
        case "roll", "push":
            return _of_a_push(game, decision.about["rerolls"])
        case "push", _:
            return _thrown(game, option.subject, _rerolls_before(game, knight), push=False)
    return None


def _of_a_choice(trial: Rehearsal, choice: Choice) -> RollOdds | None:
    first = next((one for one in choice.do if not isinstance(one, Say)), None)
    if not isinstance(first, SkillTest):
        return None
    if choice.cost:
        trial.play(resolve(trial.table, trial.knight, [Bill(choice.cost)]))
    return _ahead(trial, first.test, dice.difficulty(trial.table, first))


def _ahead(trial: Rehearsal, skill: Skill, needed: int) -> RollOdds:
    table, knight = trial.table, trial.knight
    roll = table.scene.roll = Roll(skill, needed)
    if knight.unconscious or abilities.has_perk(table, knight, Perk.SURE_SUCCESS):
        settled = Fraction(not knight.unconscious)
        return RollOdds(skill, needed, (), settled, settled, settled)
    dice.lay_out(table, knight, roll)
    return _fresh(table, knight, roll)


def _fresh(table: Table, knight: Knight, roll: Roll) -> RollOdds:
    rerolls = max(0, abilities.bonus(table, knight, Stat.REROLLS))
    return _reckon(table, roll, roll.dice, rerolls, _may_push(table, knight))


def _thrown(game: Game, again: Sequence[Die], rerolls: int, *, push: bool) -> RollOdds:
    assert game.scene.roll
    return _reckon(game.table, game.scene.roll, again, max(0, rerolls), push)


def _of_a_push(game: Game, rerolls: int) -> RollOdds:
    """With the dice that serve best."""
    assert game.scene.roll
    unbotched = [die for die in game.scene.roll.dice if die.face != BOTCH]
    each = [
        _thrown(game, handful, rerolls, push=False)
        for size in range(1, dice.DICE_PUSHED + 1)
        for handful in combinations(unbotched, size)
    ]
    best = max(each, key=lambda odds: odds.best)
    return best._replace(as_rolled=max(odds.as_rolled for odds in each))


def _reckon(table: Table, roll: Roll, again: Sequence[Die], rerolls: int, push: bool) -> RollOdds:
    assert roll.skill
    faces = table.box.numbers.dice
    unthrown = [faces[die.colour] for die in again]
    kept = [(faces[die.colour], die.face) for die in roll.dice if die not in again]
    needed = roll.needed - roll.extra
    return RollOdds(
        roll.skill,
        roll.needed,
        tuple(die.colour for die in again),
        pools.chance(needed, unthrown, kept),
        pools.chance(needed, unthrown, kept, rerolls),
        pools.chance(needed, unthrown, kept, rerolls, push),
    )


def _may_push(table: Table, knight: Knight) -> bool:
    """Nobody can push into unconsciousness (L18)."""
    cost = 0 if abilities.has_perk(table, knight, Perk.FREE_PUSH) else 1
    barred = abilities.has_perk(table, knight, Perk.NO_PUSH)
    return not barred and abilities.health_left(table, knight) > cost


def _has_pushed(game: Game) -> bool:
    """Each roll is closed by a `test` or an `attack` in the journal."""
    marks = (one.kind for one in reversed(game.journal) if one.kind in ("pushed", "test", "attack"))
    return next(marks, "") == "pushed"


def _rerolls_before(game: Game, knight: Knight) -> int:
    """Those left when the knight chose to push, which only that decision records."""
    if abilities.bonus(game.table, knight, Stat.REROLLS) <= 0:
        return 0
    start = game.checkpoint
    before = Game.resume(start._replace(events=0, moves=start.moves[:-1]), box=game.box).decision
    assert before
    return int(before.about["rerolls"])
