"""What effects are likely to come to, read from the same records that the rules obey."""

from copy import copy
from functools import lru_cache
from typing import assert_never

from wk.bots.planner import cards
from wk.bots.planner.mind import BROKEN_GEAR, ELIMINATION, FINDS, RADIATION, XP, Mind
from wk.bots.planner.worth import NOTHING, Reason, Worth, total
from wk.model import effects as fx
from wk.model import plots
from wk.model.conditions import When
from wk.model.keywords import Bare, Stat, Verb
from wk.model.openings import first_challenge
from wk.model.scene import Roll
from wk.model.state import Knight
from wk.model.terms import Action, Range, Skill
from wk.odds import pools
from wk.rules.adventure import tracks
from wk.rules.challenge import dice
from wk.rules.core.conditions import holds, spaces_where, tally
from wk.rules.core.table import Table
from wk.rules.knight import abilities, purse
from wk.rules.land import places

SEA_DIE_FACES = 8
MOST_WEIGHED = 20
"""The most dice of a roll that are weighed, as a pack can give a knight a thousand."""
BREACH = 0.7
TRACK_STEP = 2.0
RUMOUR = 1.0
STATION = 6.0
HOPE = 0.5
"""What a story's option is expected to bring, when nothing more is known of it."""


def expect(mind: Mind, effects: fx.Effects) -> Worth:
    return total(_of_an_effect(mind, effect) for effect in effects)


def _of_an_effect(mind: Mind, effect: fx.Effect) -> Worth:
    table, knight, box = mind.table, mind.knight, mind.table.box
    match effect:
        case fx.Counted(verb, amount):
            return _of_a_verb(mind, verb, amount)
        case Bare():
            return _of_a_word(mind, effect)
        case fx.Gain(loot):
            return mind.gaining(loot)
        case fx.Lose(supplies):
            return mind.losing(supplies)
        case fx.DrawGear(count, working=False):
            return Reason.GOODS.of(count * BROKEN_GEAR * mind.value)
        case fx.DrawGear(count):
            return Reason.GEAR.of(3.2 * count)
        case fx.TakeGear():
            return Reason.GEAR.of(3)
        case fx.SkillTest(skill, success=success, failure=failure):
            chance = chance_of(mind, skill, dice.difficulty(table, effect))
            return chance * expect(mind, success) + (1 - chance) * expect(mind, failure)
        case fx.Choose(choices, rival):
            worths = [of_a_choice(mind, one) for one in choices if _is_open(mind, one)]
            return min(worths) if rival else max(worths)
        case fx.RollValue(outcomes):
            floors = (0, *(one.up_to for one in outcomes))
            return total(
                (one.up_to - floor) / SEA_DIE_FACES * expect(mind, one.do)
                for floor, one in zip(floors, outcomes, strict=False)
            )
        case fx.Branch(when, then, otherwise):
            return expect(mind, then if holds(table, knight, when) else otherwise)
        case fx.ForEach(counted, do):
            return tally(table, knight, counted) * expect(mind, do)
        case fx.Per(track, do):
            return tracks.count(table, knight, track) * expect(mind, do)
        case fx.Everyone(do):
            others = 0 if table.variant.competitive else len(table.knights) - 1
            return (1 + 0.6 * others) * expect(mind, do)
        case fx.Another(do):
            shares = (for_another(mind, one, do) for one in places.others(table, knight))
            return max(shares, default=NOTHING)
        case fx.Fight(enemy):
            return of_a_fight(mind, enemy)
        case fx.Boon(lent):
            return Reason.ABILITY.of(cards.SOMETIMES * cards.abilities_worth(box, lent))
        case fx.TakeSpecial(card):
            return _of_a_special(mind, card)
        case fx.LoseSpecial(card):
            return (card in knight.specials) * -_of_a_special(mind, card)
        case fx.PlaceMarker(marker):
            return _of_a_marker(mind, marker)
        case fx.RemoveMarker(marker):
            return -_of_a_marker(mind, marker)
        case fx.Peek():
            return Reason.TROUBLE.of(0.5)
        case fx.AddHazard():
            return Reason.TROUBLE.of(-0.6)
        case fx.Again():
            return _of_another_action(mind, effect.again)
        case fx.Advance(track, by):
            return by * _of_a_step(mind, track)
        case fx.End(ending):
            return Reason.GOAL.of(4 * ELIMINATION * (1 if box.endings[ending].won else -1))
        case fx.Say() | fx.Tell() | fx.Remember() | fx.Forget():
            return NOTHING  # words do nothing, and the rest matter only in stories yet untold
        case _:
            return _of_a_plot_effect(mind, effect)


def _of_a_plot_effect(mind: Mind, effect: plots.PlotEffect) -> Worth:
    table, knight = mind.table, mind.knight
    match effect:
        case plots.PutFigure(figure):
            return Reason.DANGER.of(-table.box.figures[figure].hostile)
        case plots.RemoveFigure(figure):
            return Reason.DANGER.of(table.box.figures[figure].hostile)
        case plots.GoTo(where):
            spaces = spaces_where(table, knight, where) if knight.space else []
            return max((progress(mind, space) for space in spaces), default=NOTHING)
        case plots.BlockRoute():
            return Reason.TROUBLE.of(-2)
        case plots.UnblockRoute():
            return Reason.TROUBLE.of(3)
        case plots.Launch():
            return Reason.TROUBLE.of(2)
        case plots.Complete():
            return Reason.GOAL.of(10)
        case plots.DropTask():
            return Reason.GOAL.of(-3)
        case plots.RaiseGoal(track, by):
            return -by * _of_a_step(mind, track)
        case plots.Hear():
            return Reason.SIDE_TRIP.of(RUMOUR)
        case plots.Disable():
            return Reason.DANGER.of(-STATION)
        case plots.Restore():
            return Reason.STATION.of(STATION * bool(table.state.disabled))
        case plots.MoveFigure() | plots.Deal() | plots.Enter():
            return NOTHING  # each may help or harm, and the record doesn't say which
        case _:
            assert_never(effect)


def _of_a_verb(mind: Mind, verb: Verb, n: int) -> Worth:
    knight, scene = mind.knight, mind.table.scene
    match verb:
        case Verb.WOUNDS | Verb.CONTAMINATION:
            return mind.wounds(n)
        case Verb.RADIATION:
            return RADIATION * mind.wounds(n)
        case Verb.HEAL:
            return mind.healing(n)
        case Verb.CLEANSE:
            return mind.cleansing(n)
        case Verb.INJURY:
            return Reason.INJURY.of(-mind.injury * n)
        case Verb.CURE:
            return Reason.INJURY.of(min(8, mind.injury) * min(n, len(knight.injuries)))
        case Verb.REHYDRATE:
            return Reason.THIRST.of(2 * min(n, bool(knight.dehydration) + knight.severe))
        case Verb.DAMAGE:
            return mind.damage(n)
        case Verb.REPAIR:
            return mind.repairing(n)
        case Verb.LOSE_GEAR:
            return mind.losing_cards(n)
        case Verb.BREAK_GEAR:
            working = [item for item in knight.gear if not item.broken]
            unarmed = mind.disarming(working if n >= len(working) else [], breaks=True)
            return Reason.GEAR.of(-1.6 * min(n, len(working))) + unarmed
        case Verb.MEND_GEAR:
            return Reason.GEAR.of(2 * min(n, sum(item.broken for item in knight.gear)))
        case Verb.BREACH:
            return breaches(mind, n)
        case Verb.PATCH:
            return Reason.SHIP.of(BREACH * min(n, knight.ship.breaches if knight.ship else 0.5))
        case Verb.SEA_DICE:
            return n * (
                Reason.TROUBLE.of(-0.4) + 0.25 * breaches(mind, 1) + 0.13 * breaches(mind, 2)
            )
        case Verb.BREACH_QUAY:
            is_casting_off = scene.voyage and mind.table.variant.competitive
            return Reason.RIVAL.of(1.5 * n) if is_casting_off else Reason.SHIP.of(-0.6 * n)
        case Verb.HINDRANCE:
            return Reason.TROUBLE.of(-0.6 * n if scene.voyage else 0)
        case Verb.EASE:
            return Reason.TROUBLE.of(0.7 * n if scene.voyage else 0)
        case Verb.THREAT:
            return Reason.TROUBLE.of(-0.9 * n)
        case Verb.AQUATIC_TOKENS:
            return Reason.AQUATIC.of((1.7 if scene.aquatic else 0.4) * min(n, 2))
        case Verb.STRIKE:
            return Reason.FIGHT.of(n)
        case Verb.BARTER:
            return Reason.FINDS.of(0.4 if mind.spare > 4 else 0)
        case Verb.EXPLORE:
            return Reason.FINDS.of(FINDS * mind.value)
        case Verb.SHIFT:
            return Reason.WAY.of(n * mind.turn / 4 * (knight.space in mind.errand.way.next))
        case Verb.STRAY:
            return Reason.TIME.of(-n * mind.turn / 5)
        case Verb.GAIN_TIME:
            return Reason.TIME.of(n * mind.turn * len(mind.table.knights))
        case Verb.LOSE_TIME:
            return -_of_a_verb(mind, Verb.GAIN_TIME, n)
        case Verb.RUMOUR:
            return Reason.SIDE_TRIP.of(n * RUMOUR)
        case Verb.PARRY:
            return Reason.BLOW.of(STATION * min(n, len(mind.table.state.blows)))
        case _:
            assert_never(verb)


def _of_a_word(mind: Mind, word: Bare) -> Worth:
    scene = mind.table.scene
    match word:
        case Bare.LOST:
            return Reason.LOST.of(-mind.turn - 1.5)
        case Bare.TURN_BACK:
            return Reason.TIME.of(-mind.turn - 5)
        case Bare.WRECK:
            return mind.damage(9)
        case Bare.KNOCK_OUT:
            return Reason.INJURY.of(-mind.knock_out - 3)
        case Bare.DEHYDRATE if not mind.table.uses_water:
            return Reason.INJURY.of(-mind.injury)  # M3
        case Bare.DEHYDRATE:
            return NOTHING if mind.knight.dehydration else mind.thirst(2)
        case Bare.UPGRADE:
            return Reason.ABILITY.of(4 * XP + 1)
        case Bare.ESCAPE:
            return -of_a_fight(mind, scene.fight.enemy) if scene.fight else NOTHING
        case Bare.END_TURN:
            actions = 0 if scene.voyage else mind.table.state.turn.actions_left
            return Reason.TIME.of(-0.5 * mind.turn * actions)
        case Bare.NEW_SHIP | Bare.CLEAR_HAZARDS:
            return Reason.TROUBLE.of(0.5)
        case Bare.DRAW_CARD:
            return Reason.FINDS.of(1) + mind.wounds(1.5)
        case Bare.WITHDRAW:
            return NOTHING
        case Bare.DISABLE_TARGET:
            return Reason.DANGER.of(-STATION)
        case _:
            assert_never(word)


def for_another(mind: Mind, other: Knight, effects: fx.Effects) -> Worth:
    """What it is worth to this knight that these effects happen to that one."""
    theirs = Mind(mind.game, other)
    theirs.table = Table(mind.table.box, mind.table.state)  # outside this knight's voyage or fight
    if not mind.table.variant.competitive:
        return Reason.PARTNER.of(expect(theirs, effects).total)
    is_ahead = holds(mind.table, other, When(winning=True))
    return Reason.RIVAL.of(-expect(theirs, effects).total * (0.8 if is_ahead else 0.5))


def _of_another_action(mind: Mind, action: Action) -> Worth:
    """It is worth little before the turn's own actions are used, as it may find nothing to do."""
    turn, knight = mind.table.state.turn, mind.knight
    if action is Action.PLOT:
        has_work = knight.in_finale or any(one.startswith(action) for one in turn.taken)
    else:
        has_work = not knight.in_finale and knight.space != mind.errand.place
    is_early = turn.actions_left and not mind.table.scene.action
    share = 0.1 if is_early or not has_work else 2.5 if knight.in_finale else 0.7
    return Reason.TIME.of(share * mind.turn)


def _of_a_step(mind: Mind, name: str) -> Worth:
    track = mind.table.box.tracks[name]
    if track.danger:
        return Reason.DANGER.of(-TRACK_STEP)
    return (Reason.GOAL if track.goal else Reason.PLOT).of(TRACK_STEP)


def _of_a_special(mind: Mind, card: str) -> Worth:
    box = mind.table.box
    return Reason.ABILITY.of(1 + 0.5 * cards.abilities_worth(box, box.specials[card].abilities))


def _of_a_marker(mind: Mind, name: str) -> Worth:
    """Its abilities count for little, as they work only on its own space."""
    box, marker = mind.table.box, mind.table.box.markers[name]
    lent = Reason.ABILITY.of(0.15 * cards.abilities_worth(box, marker.abilities))
    return lent + Reason.TROUBLE.of(0.4 * bool(marker.port) - 2 * marker.closes_port)


def _is_open(mind: Mind, choice: fx.Choice) -> bool:
    table, knight = mind.table, mind.knight
    return holds(table, knight, choice.when) and purse.can_afford(table, knight, choice.cost)


def of_a_choice(mind: Mind, choice: fx.Choice) -> Worth:
    return expect(mind, choice.do) + mind.paying(choice.cost)


def noted(mind: Mind, worth: float, effects: fx.Effects) -> Worth:
    """A note's worth. Its reason is the goal or a danger only if the visible effects show that."""
    seen = expect(mind, effects)
    reason = max(Reason.GOAL, Reason.DANGER, key=seen.__getitem__)
    return (reason if seen[reason] > 0 else Reason.PLOT).of(worth)


def unseen(mind: Mind, effects: fx.Effects, prize: Worth) -> Worth:
    """The worth of effects that a story hides: a prize, and the first obstacle on the way to it."""
    (reason,) = prize.parts  # passing an obstacle usually brings a little more of the same
    match first_challenge(effects, mind.table.box.stories).challenge:
        case fx.SkillTest() as test:
            chance = chance_of(mind, test.test, dice.difficulty(mind.table, test))
            failing = Reason.ODDS.of((1 - chance) * (mind.wounds(1.5).total - 1.5 - HOPE))
            return chance * prize + reason.of(1.5 + (1 - chance) * HOPE) + failing
        case fx.Fight():
            return 0.7 * (prize + reason.of(2)) + mind.wounds(2)
        case fx.Branch(when, then, otherwise):
            return unseen(mind, then if holds(mind.table, mind.knight, when) else otherwise, prize)
        case None:
            return prize


def progress(mind: Mind, space: str) -> Worth:
    """The turns that the knight would save by being on that space."""
    way = mind.errand.way
    return Reason.WAY.of(mind.turn * (way.turns_left(mind.knight.space) - way.turns_left(space)))


def pool_for(mind: Mind, roll: Roll) -> tuple[tuple[pools.Faces, ...], int]:
    """The dice of a roll that is yet to be made, and the successes added to them."""
    table = Table(mind.table.box, mind.table.state)
    table.indexes = mind.table.indexes
    table.scene = copy(mind.table.scene)
    table.scene.roll, table.display.rolls = roll, []
    dice.lay_out(table, mind.knight, roll)
    weighed = roll.dice[:MOST_WEIGHED]
    return tuple(sorted(table.box.numbers.dice[die.colour] for die in weighed)), roll.extra


def chance_of(mind: Mind, skill: Skill, needed: int) -> float:
    pool, extra = pool_for(mind, Roll(skill, needed))
    chance = at_least(pool, needed - extra)
    # A push saves about a third of the near misses.
    return chance + (mind.health > 3) * (at_least(pool, needed - extra - 1) - chance) / 3


@lru_cache(maxsize=4096)
def at_least(pool: tuple[pools.Faces, ...], needed: int) -> float:
    ways = pools.totals(pool)
    return sum(count for rolled, count in ways.items() if rolled >= needed) / sum(ways.values())


def of_a_fight(mind: Mind, enemy: fx.Enemy) -> Worth:
    box, knight = mind.table.box, mind.knight
    skills = box.knights[knight.sheet].skills
    worn = [box.gear[item.card] for item in knight.gear if item.equipped and not item.broken]
    weapons = [gear.weapon for gear in worn if gear.weapon]
    strength = cards.mean(box, skills[Skill.BLADES]) - 0.4 - enemy.armoured
    strength += sum(cards.mean(box, one.dice) for one in weapons)
    if any(one.attack == Range.RANGED for one in weapons):
        strength += cards.mean(box, skills[Skill.GUNS]) * 0.7
    wins = min(0.95, max(0.05, 0.58 + 0.17 * (strength - enemy.health)))
    armour = sum(gear.armour for gear in worn) + abilities.bonus(mind.table, knight, Stat.ARMOUR)
    blows = cards.mean(box, enemy.dice)
    harm = total(1 / 3 * mind.wounds(blows + swing - armour) for swing in (-1.3, 0, 1.3))
    ram = breaches(mind, 1) if mind.table.scene.voyage else Reason.VEHICLE.of(-0.5)
    won = mind.gaining(enemy.rewards) + expect(mind, enemy.defeated)
    return (
        wins * won + (1 - wins) * expect(mind, enemy.survives) + 0.85 * (harm + enemy.ramming * ram)
    )


def breaches(mind: Mind, count: int) -> Worth:
    """In a contest they cost less, as a leaking ship is the next knight's trouble."""
    ship = mind.knight.ship
    if ship is None:
        return NOTHING
    if ship.breaches + count >= mind.table.ship_card(ship).hull:
        return sinking(mind)
    return Reason.SHIP.of(-count * BREACH * (0.3 if mind.table.variant.competitive else 1))


def sinking(mind: Mind) -> Worth:
    return Reason.SHIP.of(-1.7 * mind.turn - 2 - (mind.health <= 2) * 5)
