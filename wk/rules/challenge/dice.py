"""Tests, and the knight's roll in an attack (L15-L18)."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import nlargest
from itertools import combinations, product
from math import inf
from typing import TypeVar

from wk.model import decisions, events
from wk.model.box import Box
from wk.model.effects import ExtraDice, SkillTest
from wk.model.fights import RAM_DICE
from wk.model.keywords import Harm, Moment, Perk, Stat
from wk.model.options import Barred, Option, Plain, PushDice, Reroll, Use
from wk.model.scene import Die, Roll, successes
from wk.model.state import Item, Knight
from wk.model.terms import BOTCH, Colour, Range, Skill
from wk.rules.core import triggers
from wk.rules.core.effects import effect, resolve
from wk.rules.core.table import Handful, Play, Table
from wk.rules.knight import abilities, harm, repairs
from wk.rules.knight.abilities import bonus, has_perk
from wk.rules.party import helping

R = TypeVar("R", bound=Reroll)
Total = tuple[float, frozenset[Item]]
"""The successes of some dice, and the gear whose dice show a botch."""

MAX_DIFFICULTY = 4
DICE_PUSHED = 2
MOST_DICE = 1_200
"""The most dice in one roll, however many a pack adds."""
MOST_DICE_OFFERED = 16
"""The most dice offered for a reroll or push. Of a greater pool, the most promising are offered."""


def difficulty(table: Table, test: SkillTest) -> int:
    """The successes needed: more in the terrain that the card names (L8), or if hindered (V11)."""
    voyage = table.scene.voyage
    hindrances = voyage.hindrances if voyage and test.hindered else 0
    return min(MAX_DIFFICULTY, test.difficulty + table.scene.harder + hindrances)


@effect(SkillTest, scene=True)
def _skill_test(table: Table, knight: Knight, test: SkillTest) -> Play[None]:
    passed = yield from take_test(table, knight, test.test, difficulty(table, test))
    yield from resolve(table, knight, test.success if passed else test.failure)


def take_test(table: Table, knight: Knight, skill: Skill, needed: int) -> Play[bool]:
    """Play a test and the abilities that its result sets off. True if it was passed."""
    scene, outer = table.scene, table.scene.roll
    passed = yield from attempt(table, knight, skill, needed)
    yield from triggers.fire(table, knight, Moment.TEST_PASSED if passed else Moment.TEST_FAILED)
    scene.tests_made += 1
    scene.roll, table.display.unread = outer, True
    return passed


def attempt(table: Table, knight: Knight, skill: Skill, needed: int) -> Play[bool]:
    """Play a test as far as its result. An unconscious knight fails every test (V12)."""
    roll = table.scene.roll = Roll(skill, needed)
    if knight.unconscious or has_perk(table, knight, Perk.SURE_SUCCESS):
        passed = not knight.unconscious
        table.note(knight, events.TestedUnrolled(skill, passed), "L15")
        return passed
    lay_out(table, knight, roll)
    yield from table.put(knight.seat, decisions.StartTest([Plain.ROLL], roll))
    yield from throw(table, knight, roll, enough=needed)
    yield from _call_for_help(table, knight, roll)
    table.note(knight, events.Tested(skill, n=roll.successes, needed=needed), "L15")
    yield from break_botched_gear(table, knight, roll)
    return roll.successes >= needed


def _call_for_help(table: Table, knight: Knight, roll: Roll) -> Play[None]:
    """Ask each partner on the space in turn, until one helps with a failing test (L42)."""
    for helper in helping.helpers(table, knight):
        offer = helping.offer(table, knight, helper, roll)
        if offer and (yield from table.ask(helper, offer)) is Plain.HELP:
            yield from throw_dice(table, offer.dice)
            yield from helping.add_to(table, helper, offer)
            return


def pool(table: Table, knight: Knight, roll: Roll) -> list[Die]:
    """The skill's dice, and those of gear and upgrades. `roll` must be the scene's roll."""
    sheet, vehicle = table.box.knights[knight.sheet], table.box.vehicles[knight.vehicle]
    colours = list(sheet.skills[roll.skill] if roll.skill else RAM_DICE[vehicle.weight])
    change = bonus(table, knight, Stat.DICE)
    if roll.attack == Range.MELEE and not roll.weapons:
        change -= not has_perk(table, knight, Perk.BRAWLER)
    colours = colours[: max(1, len(colours) + change)] + [Colour.WHITE] * change
    dice = [Die(colour) for colour in colours]
    for item in roll.weapons:
        if weapon := table.box.gear[item.card].weapon:
            dice += [Die(colour, item) for colour in weapon.dice]
    for source, extra in abilities.in_force(table, knight, ExtraDice):
        dice += [Die(colour, source.item) for colour in extra.dice[: max(0, MOST_DICE - len(dice))]]
    return dice


def lay_out(table: Table, knight: Knight, roll: Roll) -> None:
    roll.dice = pool(table, knight, roll)
    roll.extra = _extra_successes(table, knight, roll)
    table.display.rolls.append(roll)


def _extra_successes(table: Table, knight: Knight, roll: Roll) -> int:
    hits = bonus(table, knight, Stat.HITS) if roll.is_attack else 0
    return hits + bonus(table, knight, Stat.SUCCESSES)


def throw_dice(
    table: Table, dice: Sequence[Die], source: str = "dice", enough: float = inf
) -> Play[None]:
    """Throw dice that count for their successes, up to `enough`, and for the gear they botch."""

    def add_up(total: Total, nth: int, face: str) -> Total:
        (scored, botched), item = total, dice[nth].item
        if face == BOTCH and item:
            botched |= {item}
        return min(enough, scored + successes(face)), botched

    sides = [table.box.numbers.dice[die.colour] for die in dice]
    faces = yield from table.throw(Handful(source, sides, add_up, (0, frozenset())))
    for die, face in zip(dice, faces, strict=True):
        die.face = face


def throw(table: Table, knight: Knight, roll: Roll, enough: float = inf) -> Play[None]:
    """Roll, then let the knight reroll, push and call on abilities while that could help.

    Give `enough` only if more successes than that change nothing: the odds rely on it.
    """
    boons = len(table.scene.boons)
    yield from throw_dice(table, roll.dice, enough=enough - roll.extra)
    rerolled = 0
    spent: list[Option] = []
    while table.offers_remedies and not knight.unconscious:
        if spent:  # a push or an ability may have changed what the knight's cards add
            roll.extra = _extra_successes(table, knight, roll)
        rerolls = bonus(table, knight, Stat.REROLLS) - rerolled
        answer = yield from table.ask(knight, _remedies(table, knight, roll, rerolls, spent))
        match answer:
            case Reroll(dice=dice):
                rerolled += 1
                yield from throw_dice(table, dice)
            case Plain.PUSH:
                spent.append(answer)
                yield from _push(table, knight, roll, rerolls)
            case Use():
                spent.append(answer)
                known = {id(source) for source in table.scene.boons}
                yield from triggers.use(table, knight, answer)
                yield from _throw_lent_dice(table, knight, roll, known)
            case _:
                break
    del table.scene.boons[boons:]


def _throw_lent_dice(table: Table, knight: Knight, roll: Roll, known: set[int]) -> Play[None]:
    lent = {id(source) for source in table.scene.boons} - known
    dice = [
        Die(colour)
        for source, extra in abilities.in_force(table, knight, ExtraDice)
        if id(source) in lent
        for colour in extra.dice
    ][: max(0, MOST_DICE - len(roll.dice))]
    roll.dice += dice
    yield from throw_dice(table, dice)


def _remedies(
    table: Table, knight: Knight, roll: Roll, rerolls: int, spent: list[Option]
) -> decisions.KeepRoll:
    short, pushed = roll.successes < roll.needed, Plain.PUSH in spent
    options: list[Reroll | Use | Plain] = [Plain.ACCEPT]
    barred = []
    if rerolls > 0:
        worth_it = [die for die in roll.dice if short or (die.face == BOTCH and die.item)]
        options += _dice_options(Reroll, table, roll, worth_it, 1)
    if short and not pushed and _is_worth_pushing(table, knight, roll):
        if obstacle := push_obstacle(table, knight):
            barred.append(Barred(Plain.PUSH, obstacle, "L18"))
        else:
            options.append(Plain.PUSH)
    if short:
        options += [one for one in triggers.usable(table, knight, Moment.ROLL) if one not in spent]
    return decisions.KeepRoll(options, roll, rerolls, pushed, barred=barred)


def push_wounds(table: Table, knight: Knight) -> int:
    return 0 if has_perk(table, knight, Perk.FREE_PUSH) else 1


def push_obstacle(table: Table, knight: Knight) -> str:
    """Why the knight can't push, if anything. Nobody can push into unconsciousness (L18)."""
    if has_perk(table, knight, Perk.NO_PUSH):
        return "forbidden"
    return "too-weak" if abilities.health_left(table, knight) <= push_wounds(table, knight) else ""


def pushable(table: Table, roll: Roll) -> list[Die]:
    return [die for die in roll.dice if die.face != BOTCH and _could_improve(table, die)]


def _is_worth_pushing(table: Table, knight: Knight, roll: Roll) -> bool:
    """A push that costs a wound is kept for an exchange's last attack, if it could win (L18)."""
    dice = pushable(table, roll)
    if not (roll.is_attack and push_wounds(table, knight)):
        return bool(dice)
    faces = _successes_by_colour(table.box)
    gains = nlargest(DICE_PUSHED, (max(faces[die.colour]) - die.successes for die in dice))
    return not roll.followed and roll.successes + sum(gains) >= roll.needed


def _likeliest(table: Table, roll: Roll, handfuls: list[PushDice]) -> PushDice:
    """The dice with the best chance of making up the roll, and then the least risk to gear."""
    faces = _successes_by_colour(table.box)

    def merit(handful: PushDice) -> tuple[float, int]:
        short = roll.needed - roll.extra - sum(die.successes for die in roll.dice)
        short += sum(die.successes for die in handful.dice)
        throws = [sum(one) >= short for one in product(*(faces[d.colour] for d in handful.dice))]
        return sum(throws) / len(throws), -sum(bool(die.item) for die in handful.dice)

    return max(handfuls, key=merit)


def _push(table: Table, knight: Knight, roll: Roll, rerolls: int) -> Play[None]:
    """Suffer 1 wound to reroll up to two dice that show no botch (L18)."""
    handfuls = _dice_options(PushDice, table, roll, pushable(table, roll), DICE_PUSHED)
    if roll.is_attack and rerolls <= 0 and push_wounds(table, knight):
        handfuls = [_likeliest(table, roll, handfuls)]
    answer = yield from table.ask(knight, decisions.ChoosePush(handfuls, roll, rerolls))
    table.note(knight, events.Pushed(), "L18")
    yield from harm.suffer(table, knight, push_wounds(table, knight), rule="L18")
    yield from throw_dice(table, answer.dice)


@lru_cache(maxsize=8)
def _successes_by_colour(box: Box) -> dict[Colour, list[int]]:
    return {colour: list(map(successes, sides)) for colour, sides in box.numbers.dice.items()}


def _could_improve(table: Table, die: Die) -> bool:
    return die.successes < max(_successes_by_colour(table.box)[die.colour])


def _dice_options(sort: type[R], table: Table, roll: Roll, dice: list[Die], most: int) -> list[R]:
    """Each distinct handful of dice that could roll higher, the most promising first."""
    faces = _successes_by_colour(table.box)

    def promise(handful: tuple[Die, ...]) -> int:
        return sum(
            sum(faces[die.colour]) - len(faces[die.colour]) * die.successes for die in handful
        )

    improvable = [die for die in dice if _could_improve(table, die)]
    if len(improvable) > MOST_DICE_OFFERED:
        improvable = nlargest(MOST_DICE_OFFERED, improvable, key=lambda die: promise((die,)))
    handfuls: dict[tuple[tuple[str, str, int], ...], tuple[Die, ...]] = {}
    for size in range(1, most + 1):
        for handful in combinations(improvable, size):
            look = sorted((die.colour, die.face, id(die.item)) for die in handful)
            handfuls.setdefault(tuple(look), handful)
    return [
        sort("+".join(str(roll.dice.index(die) + 1) for die in handful), handful)
        for handful in sorted(handfuls.values(), key=promise, reverse=True)
    ]


def break_botched_gear(table: Table, knight: Knight, roll: Roll) -> Play[None]:
    """Break each gear card that added a die which shows a botch (L17)."""
    for item in dict.fromkeys(die.item for die in roll.dice if die.item and die.face == BOTCH):
        if item.broken or item not in knight.gear or table.box.gear[item.card].sturdy:
            continue
        if (yield from triggers.prevent(table, knight, Harm.BREAKING, 1)) and not item.broken:
            repairs.break_item(table, knight, item, "L17")
