"""What a list of effects is likely to come to, read from the record that the rules obey."""

from collections.abc import Callable
from copy import copy
from functools import lru_cache

from wk.bots.planner import cards
from wk.bots.planner.mind import BROKEN_GEAR, ELIMINATION, FINDS, RADIATION, XP, Mind
from wk.model import effects as fx
from wk.model import plots
from wk.model.keywords import Bare, Stat, Tally, Verb
from wk.model.scene import Roll
from wk.model.terms import Range, Skill
from wk.odds import pools
from wk.rules.challenge import dice
from wk.rules.core.conditions import holds
from wk.rules.core.table import Table
from wk.rules.knight import abilities, purse

SEA_DIE_FACES = 8
MOST_WEIGHED = 20
"""Of a roll's dice, as a pack can give a knight a thousand."""
BREACH = 0.7
TRACK_STEP = 2.0


def expect(mind: Mind, effects: fx.Effects) -> float:
    """An untold story counts for nothing, good or bad."""
    return sum(_one(mind, effect) for effect in effects)


def _one(mind: Mind, effect: fx.Effect) -> float:
    table, knight = mind.table, mind.knight
    match effect:
        case fx.Counted(verb=verb, amount=n):
            return _COUNTED[verb](mind, n)
        case Bare():
            return _BARE[effect](mind)
        case fx.Gain():
            return mind.gaining(effect.gain)
        case fx.Lose():
            return -mind.losing(effect.lose)
        case fx.DrawGear():
            return effect.draw_gear * (3.2 if effect.working else BROKEN_GEAR * mind.value)
        case fx.SkillTest():
            chance = chance_of(mind, effect.test, dice.difficulty(table, effect))
            return chance * expect(mind, effect.success) + (1 - chance) * expect(
                mind, effect.failure
            )
        case fx.Choose():
            worths = [of_a_choice(mind, one) for one in effect.choose if _is_open(mind, one)]
            return min(worths) if effect.rival else max(worths)
        case fx.RollValue():
            floors = (0, *(one.up_to for one in effect.roll))
            shares = (
                (one.up_to - floor, one) for floor, one in zip(floors, effect.roll, strict=False)
            )
            return sum(faces * expect(mind, one.do) for faces, one in shares) / SEA_DIE_FACES
        case fx.Branch():
            return expect(
                mind, effect.then if holds(table, knight, effect.when) else effect.otherwise
            )
        case fx.ForEach():
            return _tally(mind, effect.for_each) * expect(mind, effect.do)
        case fx.Everyone():
            return expect(mind, effect.everyone) * (
                1 if table.variant.competitive else len(table.knights) ** 0.7
            )
        case fx.Fight():
            return of_a_fight(mind, effect.fight)
        case fx.Advance():
            return effect.by * TRACK_STEP * (-1 if table.box.tracks[effect.advance].danger else 1)
        case fx.End():
            return 4 * ELIMINATION * (1 if table.box.endings[effect.end].won else -1)
        case fx.Boon():
            return 0.55 * cards.abilities_worth(table.box, effect.boon)
        case fx.Again():
            return 0.7 * mind.turn
    return _FLAT.get(type(effect), 0)


def _is_open(mind: Mind, choice: fx.Choice) -> bool:
    table, knight = mind.table, mind.knight
    return holds(table, knight, choice.when) and purse.can_afford(table, knight, choice.cost)


def of_a_choice(mind: Mind, choice: fx.Choice) -> float:
    return expect(mind, choice.do) - mind.paying(choice.cost)


def _tally(mind: Mind, tally: Tally) -> int:
    voyage = mind.table.scene.voyage
    return (voyage.hindrances if voyage else 0) if tally == Tally.HINDRANCE else 1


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
    return sum(count for total, count in ways.items() if total >= needed) / sum(ways.values())


def of_a_fight(mind: Mind, enemy: fx.Enemy) -> float:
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
    harm = sum(mind.wounds(blows + swing - armour) for swing in (-1.3, 0, 1.3)) / 3
    harm += enemy.ramming * (breaches(mind, 1) if mind.table.scene.voyage else 0.5)
    won = mind.gaining(enemy.rewards) + expect(mind, enemy.defeated)
    return wins * won + (1 - wins) * expect(mind, enemy.survives) - 0.85 * harm


def breaches(mind: Mind, count: int) -> float:
    """What they would cost. In a race, a leaking ship is the next knight's trouble."""
    ship = mind.knight.ship
    if ship is None:
        return 0
    sinks = ship.breaches + count >= mind.table.ship_card(ship).hull
    return (
        sinking(mind) if sinks else count * BREACH * (0.3 if mind.table.variant.competitive else 1)
    )


def sinking(mind: Mind) -> float:
    return 1.7 * mind.turn + 2 + (mind.health <= 2) * 5


def _cost_of(each: float) -> Callable[[Mind, int], float]:
    return lambda _, n: -each * n


def _at_sea(each: float) -> Callable[[Mind, int], float]:
    return lambda mind, n: each * n * bool(mind.table.scene.voyage)


def _patching(mind: Mind, count: int) -> float:
    return BREACH * min(count, mind.knight.ship.breaches if mind.knight.ship else 0.5)


_COUNTED: dict[Verb, Callable[[Mind, int], float]] = {
    Verb.WOUNDS: lambda mind, n: -mind.wounds(n),
    Verb.CONTAMINATION: lambda mind, n: -mind.wounds(n),
    Verb.RADIATION: lambda mind, n: -mind.wounds(n) * RADIATION,
    Verb.HEAL: Mind.healing,
    Verb.CLEANSE: Mind.cleansing,
    Verb.INJURY: lambda mind, n: -mind.injury * n,
    Verb.CURE: lambda mind, n: min(8, mind.injury) * min(n, len(mind.knight.injuries)),
    Verb.REHYDRATE: lambda mind, n: (
        2.0 * min(n, bool(mind.knight.dehydration) + mind.knight.severe)
    ),
    Verb.DAMAGE: lambda mind, n: -mind.damage(n),
    Verb.REPAIR: Mind.repairing,
    Verb.LOSE_GEAR: lambda mind, n: -2.2 * min(n, len(mind.knight.gear)),
    Verb.BREAK_GEAR: lambda mind, n: -1.6 * min(n, len(mind.knight.gear)),
    Verb.MEND_GEAR: lambda mind, n: 2.0 * min(n, sum(item.broken for item in mind.knight.gear)),
    Verb.BREACH: lambda mind, n: -breaches(mind, n),
    Verb.BREACH_QUAY: _cost_of(0.6),
    Verb.PATCH: _patching,
    Verb.HINDRANCE: _at_sea(-0.6),
    Verb.EASE: _at_sea(0.7),
    Verb.SEA_DICE: lambda mind, n: -n * (0.4 + 0.25 * breaches(mind, 1) + 0.13 * breaches(mind, 2)),
    Verb.THREAT: _cost_of(0.9),
    Verb.AQUATIC_TOKENS: lambda mind, n: (1.7 if mind.table.scene.aquatic else 0.4) * min(n, 2),
    Verb.STRIKE: _cost_of(-1.0),
    Verb.BARTER: lambda _mind, _n: 0.4,
    Verb.EXPLORE: lambda mind, _: FINDS * mind.value,
    Verb.SHIFT: lambda mind, n: (
        n * mind.turn / 4 * bool(mind.errand.way.next.get(mind.knight.space))
    ),
    Verb.STRAY: lambda mind, n: -n * mind.turn / 5,
    Verb.GAIN_TIME: lambda mind, n: n * mind.turn * len(mind.table.knights),
    Verb.LOSE_TIME: lambda mind, n: -n * mind.turn * len(mind.table.knights),
}
_BARE: dict[Bare, Callable[[Mind], float]] = {
    Bare.LOST: lambda mind: -mind.turn - 1.5,
    Bare.TURN_BACK: lambda mind: -mind.turn - 5,
    Bare.WRECK: lambda mind: -mind.damage(9),
    Bare.KNOCK_OUT: lambda mind: -mind.knock_out - 3,
    Bare.DEHYDRATE: lambda mind: 0 if mind.knight.dehydration else -2.5 - mind.thirst,
    Bare.UPGRADE: lambda _: 4 * XP + 1,
    Bare.ESCAPE: lambda mind: (
        -of_a_fight(mind, fight.enemy) if (fight := mind.table.scene.fight) else 0
    ),
    Bare.END_TURN: lambda mind: (
        -0.5 * mind.turn * mind.table.state.turn.actions_left * (not mind.table.scene.voyage)
    ),
    Bare.NEW_SHIP: lambda _: 0.7,
    Bare.CLEAR_HAZARDS: lambda _: 0.3,
    Bare.DRAW_CARD: lambda mind: 1 - mind.wounds(1.5),
}
_FLAT: dict[type, float] = {
    fx.TakeGear: 3.0,
    fx.TakeSpecial: 2.0,
    fx.Peek: 0.5,
    fx.PlaceMarker: 0.4,
    fx.AddHazard: -0.6,
    plots.Complete: 10.0,
    plots.DropTask: -3.0,
    plots.UnblockRoute: 3.0,
    plots.BlockRoute: -2.0,
}


def first_challenge(mind: Mind, effects: fx.Effects) -> fx.SkillTest | fx.Fight | None:
    """What a story's option tells the player that it starts with, as `text.previews` does."""
    for index, effect in enumerate(effects):
        match effect:
            case fx.SkillTest() | fx.Fight():
                return effect
            case fx.Choose() | fx.RollValue():
                break
            case fx.Tell():
                return first_challenge(
                    mind, mind.table.box.stories[effect.story].do + effects[index + 1 :]
                )
            case fx.Branch():
                arm = (
                    effect.then if holds(mind.table, mind.knight, effect.when) else effect.otherwise
                )
                return first_challenge(mind, arm + effects[index + 1 :])
    return None


def unseen(mind: Mind, effects: fx.Effects, prize: float) -> float:
    """For effects that the player can't read: a prize, and the first obstacle on the way to it."""
    match first_challenge(mind, effects):
        case fx.SkillTest() as test:
            chance = chance_of(mind, test.test, dice.difficulty(mind.table, test))
            return chance * (prize + 1.5) - (1 - chance) * mind.wounds(1.5)
        case fx.Fight():
            return 0.7 * (prize + 2) - mind.wounds(2)
    return prize
