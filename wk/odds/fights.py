"""The odds of a choice of weapons, found by playing the fight's own steps (L20-L23)."""

from fractions import Fraction
from typing import NamedTuple

from wk.game import Game
from wk.model.decisions import Decision
from wk.model.options import Option, Wield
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
    trial = Rehearsal(game.table, decision.seat, effort_for(game))
    knight, battle = trial.knight, trial.scene.battle
    assert battle
    battle.weapons, wounds_before = trial.own(option.weapons), knight.wounds
    defeats = wounds = knocked_out = Fraction()
    for chance in every_end(
        trial,
        step=lambda: combat.take_step(trial, knight, battle),
        is_over=lambda: trial.cut_short or not battle.steps,
    ):
        if not (trial.cut_short or battle.escaped) and battle.is_won:
            defeats += chance
        if knight.wounds > wounds_before:
            wounds += chance * (knight.wounds - wounds_before)
        if knight.unconscious:
            knocked_out += chance
    return FightOdds(defeats, wounds, knocked_out)
