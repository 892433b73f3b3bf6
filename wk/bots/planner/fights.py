"""The choice of a tactic, weighed over the exact ends of the exchange."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from typing import Any

from wk.bots.planner import outlook
from wk.bots.planner.mind import RADIATION, XP, Mind
from wk.bots.planner.worth import NOTHING, Candidate, Reason, Worth, total
from wk.model import decisions
from wk.model.amounts import Supplies
from wk.model.fights import exchanges
from wk.model.keywords import Moment, Stat
from wk.model.options import Wield
from wk.model.scene import Battle
from wk.model.terms import Range, Resource, Tactic
from wk.odds.fights import Upshot, Upshots, ends
from wk.rules.challenge import tactics, weapons
from wk.rules.core.table import Table
from wk.rules.knight import abilities

CARD_STAKES = 3.5
PLOT_STAKES = 9.0
BREAKAGE = 1.6
WOUND_KEPT = 0.25
"""Of the prize for defeating a boss, the share that counts for wounds left on it for later."""
WOUND_FOLLOWED_UP = 0.8
"""The same, when another exchange is to come."""


def stakes(mind: Mind) -> float:
    """What hangs on a roll. In a fight, that is all the difference between its two outcomes."""
    card, battle = mind.table.scene.card, mind.table.scene.fight
    usual = PLOT_STAKES if card and card.kind in ("adventure", "task", "chapter") else CARD_STAKES
    if battle is None:
        return PLOT_STAKES if mind.knight.in_finale else usual
    enemy = battle.enemy
    seen = outlook.expect(mind, enemy.defeated) - outlook.expect(mind, enemy.survives)
    more_xp = abilities.bonus(mind.table, mind.knight, Stat.VICTORY_XP)
    rewards = mind.gaining(enemy.rewards).total + XP * more_xp
    # A story doesn't show all that a victory leads to.
    return rewards + (seen.total if battle.card else max(usual, seen.total))


def tactic(mind: Mind, decision: decisions.ChooseWeapons) -> Iterator[Candidate]:
    battle = mind.table.scene.fight
    assert battle
    prize, survives = stakes(mind), outlook.expect(mind, battle.enemy.survives)
    for option in worth_weighing(mind, decision):
        if (found := ends(mind.game, option)) is None:
            # A pack has put the odds out of reach. The plain attack comes first, and wins a tie.
            yield Candidate(option, survives + mind.wounds(mind.health))
            continue
        gained = _mean(found, lambda end: _share_won(battle, end))
        stays = _mean(found, lambda end: not end.escaped)
        outcome = Reason.VICTORY.of(gained * prize) + stays * survives
        outcome += _set_off(mind, battle, option, _mean(found, lambda end: end.defeats))
        yield Candidate(option, outcome + _costs(mind, found))


def worth_weighing(mind: Mind, decision: decisions.ChooseWeapons) -> list[Wield]:
    """Each tactic, and of the plain attacks the fullest, without Ammo, and without guns."""
    attacks = [one for one in decision.options if one.tactic is Tactic.ATTACK]
    thrifty = next(one for one in attacks if not weapons.ammo_needed(mind.table, one.weapons))
    blades = tactics.fullest(mind.table, attacks, Range.MELEE)
    gunless = next(one for one in attacks if one.weapons == blades)
    return [*dict.fromkeys([attacks[0], thrifty, gunless]), *decision.options[len(attacks) :]]


def _set_off(mind: Mind, battle: Battle, option: Wield, wins: float) -> Worth:
    """What the knight's abilities bring after the exchange, which may hang on the tactic."""
    table = Table(mind.table.box, mind.table.state)
    table.indexes, table.scene = mind.table.indexes, copy(mind.table.scene)

    def at(moment: Moment, spare: int = 0) -> Worth:
        fought = replace(battle, tactic=option.tactic, weapons=option.weapons, spare=spare)
        table.scene.battle = fought
        ready = abilities.in_force(table, mind.knight, moment)
        return total(
            max(NOTHING, outlook.expect(mind, one.do) + mind.paying(one.cost, source.item))
            for source, one in ready
        )

    if option.tactic is Tactic.RUN:
        return at(Moment.RAN)
    handsomely = wins**3  # roughly, as the odds count no success beyond the last that is needed
    return (wins - handsomely) * at(Moment.VICTORY) + handsomely * at(Moment.VICTORY, spare=2)


def _share_won(battle: Battle, end: Upshot) -> float:
    """How much of the prize an end secures. Wounds count only on an enemy that will keep them."""
    if end.defeats:
        return 0.4 if end.knocked_out else 1
    goes_on = battle.exchange < exchanges(battle.enemy) and not (end.knocked_out or end.cut_short)
    kept = WOUND_FOLLOWED_UP if goes_on else WOUND_KEPT * battle.enemy.boss
    return kept * end.dealt / max(1, battle.health - battle.wounds)


def _mean(found: Upshots, number: Callable[[Upshot], float]) -> float:
    return sum(float(chance) * number(end) for end, chance in found.items())


def _costs(mind: Mind, found: Upshots) -> Worth:
    """Each kind of cost is weighed once for each of its amounts, as the ends are many."""
    chances = [(end, float(chance)) for end, chance in found.items()]

    def weigh(amount: Callable[[Upshot], Any], worth: Callable[[Any], Worth]) -> Worth:
        spread: dict[Any, float] = defaultdict(float)
        for end, chance in chances:
            spread[amount(end)] += chance
        return total(chance * worth(one) for one, chance in spread.items() if one)

    def supplies(gone: tuple[int, ...]) -> Worth:
        counts = dict(zip(Resource, gone, strict=True))
        lost = Supplies(*(max(0, counts[kind]) for kind in Resource))
        return mind.losing(lost) + mind.gaining(Supplies(*(max(0, -counts[k]) for k in Resource)))

    def breakage(cards: tuple[str, ...]) -> Worth:
        return Reason.GEAR.of(-BREAKAGE * len(cards))

    return total(
        (
            weigh(lambda end: end.wounds + end.radiation, mind.wounds),
            weigh(lambda end: end.radiation, lambda n: (RADIATION - 1) * mind.wounds(n)),
            weigh(lambda end: 0 if end.cut_short else end.damage, mind.damage),
            weigh(lambda end: end.breaches, lambda n: outlook.breaches(mind, n)),
            weigh(lambda end: end.supplies, supplies),
            weigh(lambda end: end.broken, breakage),
        )
    )
