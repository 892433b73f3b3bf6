"""The odds of a tactic, found by playing the exchange's own steps (L20-L23, L34-L36)."""

from collections.abc import Callable
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from wk.game import Game
from wk.model.decisions import Decision
from wk.model.options import Option, Wield
from wk.model.state import Knight
from wk.model.terms import Resource
from wk.odds.courses import every_end
from wk.odds.effort import effort_for, for_an_option
from wk.odds.rehearsal import Rehearsal
from wk.rules.challenge import combat


class FightOdds(NamedTuple):
    defeats: Fraction
    wounds: Fraction
    """The average number that the knight suffers in the exchange."""
    knocked_out: Fraction


class Upshot(NamedTuple):
    """One way for an exchange to end. Each number is the change since it began."""

    defeats: bool
    escaped: bool
    cut_short: bool
    """The knight is Lost or eliminated, or the game is over."""
    knocked_out: bool
    dealt: int
    wounds: int
    radiation: int
    damage: int
    breaches: int
    supplies: tuple[int, ...]
    """How much of each resource is gone."""
    broken: tuple[str, ...]


Upshots = dict[Upshot, Fraction]


@for_an_option
def ends(game: Game, decision: Decision, option: Option) -> Upshots | None:
    """The chance of each end of the exchange, if the knight spends nothing extra on it."""
    if not isinstance(option, Wield):
        return None
    trial = Rehearsal(game.table, decision.seat, effort_for(game))
    knight, battle, before = trial.knight, trial.scene.battle, game.state.knights[decision.seat]
    assert battle
    combat.engage(battle, option.tactic, trial.own(option.weapons))
    working, wounded = [item for item in knight.gear if not item.broken], battle.wounds
    found: Upshots = {}
    for chance in every_end(
        trial,
        step=lambda: combat.take_step(trial, knight, battle),
        is_over=lambda: trial.cut_short or not battle.steps,
    ):
        end = Upshot(
            defeats=battle.is_won and not (trial.cut_short or battle.escaped),
            escaped=battle.escaped,
            cut_short=trial.cut_short,
            knocked_out=knight.unconscious,
            dealt=min(battle.wounds, battle.health) - wounded,
            wounds=max(0, knight.wounds - before.wounds),
            radiation=max(0, knight.radiation - before.radiation),
            damage=max(0, knight.damage - before.damage),
            breaches=_hull_left(trial, before) - _hull_left(trial, knight),
            supplies=tuple(before.supplies[kind] - knight.supplies[kind] for kind in Resource),
            broken=tuple(item.card for item in working if item.broken),
        )
        found[end] = found[end] + chance if end in found else chance
    return found


def _hull_left(trial: Rehearsal, knight: Knight) -> int:
    return trial.ship_card(knight.ship).hull - knight.ship.breaches if knight.ship else 0


def average(found: Upshots, number: Callable[[Upshot], int]) -> Fraction:
    # Adding fractions one by one is slow, so this adds whole numbers.
    terms = [(n, *chance.as_integer_ratio()) for end, chance in found.items() if (n := number(end))]
    whole = lcm(*(below for _, _, below in terms))
    return Fraction(sum(n * above * (whole // below) for n, above, below in terms), whole)


@for_an_option
def weapons(game: Game, decision: Decision, option: Option) -> FightOdds | None:
    """The odds of an exchange that is fought with this tactic and these weapons."""
    if (found := ends(game, option)) is None:
        return None
    return FightOdds(
        defeats=average(found, lambda end: end.defeats),
        wounds=average(found, lambda end: end.wounds),
        knocked_out=average(found, lambda end: end.knocked_out),
    )
