"""How a fight goes with a choice of weapons (L20-L23), with every die left as it falls."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import product
from math import prod
from typing import NamedTuple

from wk.game import Game
from wk.model.decisions import Decision
from wk.model.keywords import Moment, Perk, Stat
from wk.model.options import Option, Wield
from wk.model.scene import Battle, Die, Roll
from wk.model.terms import BOTCH, Colour, Range, Resource
from wk.odds import pools
from wk.odds.effort import Effort, effort_for
from wk.odds.pools import Faces
from wk.odds.rehearsal import Rehearsal, for_an_option
from wk.rules.challenge import combat, dice
from wk.rules.challenge.weapons import ammo_needed, attack_roll
from wk.rules.core import triggers
from wk.rules.core.table import Play
from wk.rules.knight import cargo, sources
from wk.rules.knight.abilities import bonus, has_perk


class FightOdds(NamedTuple):
    defeats: Fraction
    wounds: Fraction
    """The average number that the knight suffers before the fight's outcome."""
    knocked_out: Fraction


class Course(NamedTuple):
    """The ways in which a fight can reach one table. They differ only in the wounds rolled."""

    trial: Rehearsal
    dealt: dict[int, int]
    """By the wounds that the knight's dice have dealt, the number of ways."""
    out_of: int

    @property
    def battle(self) -> Battle:
        assert self.trial.table.scene.battle
        return self.trial.table.scene.battle

    def where(self, *, won: bool) -> "Course":
        left = self.battle.health - self.battle.wounds
        dealt = {wounds: ways for wounds, ways in self.dealt.items() if (wounds >= left) == won}
        return self._replace(dealt=dealt)

    def beaten(self) -> "Course":
        """The ways that are won, at a table where the enemy has its wounds."""
        won = self.where(won=True)._replace(trial=self.trial.branch())
        won.battle.wounds = won.battle.health
        return won

    @property
    def chance(self) -> Fraction:
        return Fraction(sum(self.dealt.values()), self.out_of)


@for_an_option
def weapons(game: Game, decision: Decision, option: Option) -> FightOdds | None:
    """For a choice of weapons: no reroll or push, no armour broken, no optional ability."""
    if not isinstance(option, Wield):
        return None
    trial = Rehearsal(game.table, decision.seat, effort_for(game))
    wounds_before, battle = trial.knight.wounds, trial.table.scene.battle
    assert battle
    battle.weapons = trial.own(option.weapons)
    courses = [
        Course(begun, {0: share.numerator}, share.denominator)
        for begun, share in trial.every_way(_begin)
    ]
    for phase in Range:
        courses = [one for course in courses for one in _phase(course, phase) if one.dealt]

    defeats = wounds = knocked_out = Fraction()
    for course in courses:
        if not (course.trial.cut_short or course.battle.escaped):
            defeats += course.where(won=True).chance
        wounds += course.chance * max(0, course.trial.knight.wounds - wounds_before)
        knocked_out += course.chance * course.trial.knight.unconscious
    return FightOdds(defeats, wounds, knocked_out)


def _begin(trial: Rehearsal) -> Play[None]:
    table, knight, battle = trial.table, trial.knight, trial.table.scene.battle
    assert battle
    yield from triggers.fire(table, knight, Moment.FIGHT_START)
    battle.health = max(1, battle.enemy.health + bonus(table, knight, Stat.ENEMY_HEALTH))


def _phase(course: Course, phase: Range) -> Iterator[Course]:
    """Attacks are simultaneous, unless one side is quicker (L21, L23)."""
    if course.trial.cut_short or course.battle.escaped:
        yield course
        return
    yield course.where(won=True)
    course = course.where(won=False)
    if not course.dealt:
        return
    table, knight, enemy = course.trial.table, course.trial.knight, course.battle.enemy
    ambush = enemy.ambush and not has_perk(table, knight, Perk.IGNORE_AMBUSH)
    lead = has_perk(table, knight, Perk.FIRST_STRIKE) - ambush
    if enemy.attack != phase:
        yield from _knight_attack(course, phase)
    elif lead < 0:
        for struck in _enemy_attack(course):
            yield from _knight_attack(struck, phase)
    else:
        for after in _knight_attack(course, phase):
            if lead:
                yield after.where(won=True)
                yield from _enemy_attack(after.where(won=False))
            elif sources.working(table, knight, Moment.WOUNDED):
                # What a wound sets off may hang on whether the enemy is already beaten.
                yield from _enemy_attack(after.beaten())
                yield from _enemy_attack(after.where(won=False))
            else:
                yield from _enemy_attack(after)


def _enemy_attack(course: Course) -> Iterator[Course]:
    """The rules play it out once for each total that the enemy's dice can show."""
    table, knight = course.trial.table, course.trial.knight
    thrown = combat.enemy_dice(table, knight, course.battle)
    pool = tuple(table.box.numbers.dice[die.colour] for die in thrown)
    for ways, faces in _by_total(pool, course.trial.effort) if course.dealt else ():
        after = Course(
            course.trial.branch(),
            {wounds: count * ways for wounds, count in course.dealt.items()},
            course.out_of * prod(map(len, pool)),
        )
        attack = combat.enemy_attack(after.trial.table, after.trial.knight, after.battle)
        after.trial.play(attack, faces)
        yield after


def _by_total(pool: tuple[Faces, ...], effort: Effort) -> Iterable[tuple[int, Faces]]:
    """For each total, the ways to roll it and one throw that does."""
    throws: dict[int, tuple[int, Faces]] = {0: (1, ())}
    for die in pool:
        effort.spend(len(throws) * len(die))
        before, throws = throws, {}
        for (earlier, (ways, faces)), face in product(before.items(), die):
            total = earlier + pools.successes(face)
            known, _ = throws.get(total, (0, ()))
            throws[total] = known + ways, (*faces, face)
    return throws.values()


def _knight_attack(course: Course, phase: Range) -> Iterator[Course]:
    """It needs no copy of the table: only fights that are already won share this one."""
    trial, battle = course.trial, course.battle
    table, knight = trial.table, trial.knight
    roll = attack_roll(table, knight, battle.weapons or (), phase)
    if roll is None or trial.cut_short:
        yield course
        return
    cargo.give_up(table, knight, Resource.AMMO, ammo_needed(table, roll.weapons))
    table.scene.roll = roll
    armoured = combat.enemy_armour(table, knight, battle)
    dice.lay_out(table, knight, roll)
    table.scene.roll = None
    battle.attacks_made += 1

    pool, enough = _pool(trial, roll), max(0, battle.health + armoured - roll.extra)
    for botched, totals in _throws(pool, enough, trial.effort).items():
        trial.effort.spend(len(totals) * len(course.dealt))
        dealt: Counter[int] = Counter()
        for total, ways in totals.items():
            wounds = max(0, total + roll.extra - armoured)
            for earlier, count in course.dealt.items():
                dealt[min(battle.health, earlier + wounds)] += count * ways
        after = _with_broken(trial, botched) if botched else trial
        yield Course(after, dealt, course.out_of * prod(len(die) for die, _ in pool))


Pool = tuple[tuple[Faces, int | None], ...]
"""Each die, and the place among the knight's gear of a card that would be missed if it broke."""


def _pool(trial: Rehearsal, roll: Roll) -> Pool:
    box, gear = trial.table.box, trial.knight.gear
    missed = [
        item
        for item in gear
        if (card := box.gear[item.card]) and (card.abilities or card.armour) and not card.sturdy
    ]
    return tuple(
        (box.numbers.dice[die.colour], gear.index(die.item) if die.item in missed else None)
        for die in roll.dice
    )


def _throws(pool: Pool, enough: int, effort: Effort) -> dict[frozenset[int], Counter[int]]:
    """By the cards botched (L17), the ways to roll each number of successes, up to `enough`."""
    throws = {frozenset[int](): Counter({0: 1})}
    for die, card in pool:
        faces = Counter(die)
        effort.spend(sum(map(len, throws.values())) * len(faces))
        before, throws = throws, {}
        for (botched, totals), (face, sides) in product(before.items(), faces.items()):
            key = botched | {card} if face == BOTCH and card is not None else botched
            ways, more = throws.setdefault(key, Counter()), pools.successes(face)
            for total, count in totals.items():
                ways[min(enough, total + more)] += count * sides
    return throws


def _with_broken(trial: Rehearsal, places: frozenset[int]) -> Rehearsal:
    after = trial.branch()
    botches = [Die(Colour.WHITE, after.knight.gear[place], BOTCH) for place in sorted(places)]
    after.play(dice.break_botched_gear(after.table, after.knight, Roll(None, dice=botches)))
    return after
