"""The odds of a choice of weapons, found by playing the fight's own steps (L20-L23)."""

from fractions import Fraction
from typing import NamedTuple

from wk.game import Game
from wk.model.decisions import Decision
from wk.model.options import Option, Wield
from wk.model.scene import Battle
from wk.odds.courses import every_end
from wk.odds.effort import effort_for, for_an_option
from wk.odds.rehearsal import Rehearsal
from wk.rules.challenge import combat


class FightOdds(NamedTuple):
    defeats: Fraction
    wounds: Fraction
    """The average number that the knight suffers before the fight's outcome."""
    knocked_out: Fraction


@for_an_option
def weapons(game: Game, decision: Decision, option: Option) -> FightOdds | None:
    """The odds of a fight with these weapons, if the knight spends nothing extra on it."""
    if not isinstance(option, Wield):
        return None
    start = Rehearsal(game.table, decision.seat, effort_for(game))
    _battle(start).weapons, wounds_before = start.own(option.weapons), start.knight.wounds
    defeats = wounds = knocked_out = Fraction()
    for end, chance in every_end(
        start,
        lambda trial: combat.take_step(trial, trial.knight, _battle(trial)),
        lambda trial: trial.cut_short or not _battle(trial).steps,
    ):
        if not end.cut_short and _battle(end).is_won and not _battle(end).escaped:
            defeats += chance
        wounds += chance * max(0, end.knight.wounds - wounds_before)
        knocked_out += chance * end.knight.unconscious
    return FightOdds(defeats, wounds, knocked_out)


def _battle(trial: Rehearsal) -> Battle:
    assert trial.scene.battle
    return trial.scene.battle
