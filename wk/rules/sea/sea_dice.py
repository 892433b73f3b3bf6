"""The sea die (D1-D3)."""

from collections import Counter

from wk.model import decisions, events
from wk.model.effects import RollValue
from wk.model.keywords import Stat, Verb
from wk.model.options import Plain, RerollSeaDie
from wk.model.state import Knight
from wk.model.terms import SeaResult
from wk.rules.challenge import threats
from wk.rules.core.effects import effect, resolve
from wk.rules.core.table import Handful, Play, Table
from wk.rules.knight.abilities import bonus
from wk.rules.knight.water import spend_water
from wk.rules.sea import ships

FACES = ("1", "2", "3", "4", "5", "6", "7", "8")
BREACHES = {SeaResult.BREACH: 1, SeaResult.TWO_BREACHES: 2}


def _throw(table: Table) -> Play[int]:
    return int((yield from table.chance("sea-die", FACES)))


@effect(RollValue)
def _roll_for_value(table: Table, knight: Knight, roll: RollValue) -> Play[None]:
    """Throw the sea die for a number from 1 to 8, ignoring its symbols (D1)."""
    value = yield from _throw(table)
    if table.state.round:  # before the first round, the die only lays out the adventure
        table.note(knight, events.SeaValueRolled(value), "D1")
    table.display.unread = True
    yield from resolve(table, knight, next(one.do for one in roll.roll if value <= one.up_to))


def roll_symbols(table: Table, knight: Knight, count: int) -> Play[Counter[SeaResult]]:
    """Throw sea dice together, offer any rerolls, and count the symbols (D3, V9)."""
    if count <= 0:
        return Counter()
    results = table.box.numbers.sea_die

    def add_up(symbols: tuple[SeaResult, ...], _: int, face: str) -> tuple[SeaResult, ...]:
        return tuple(sorted((*symbols, results[int(face) - 1])))

    faces = yield from table.throw(Handful("sea-die", [FACES] * count, add_up, ()))
    dice = [int(face) for face in faces]
    if voyage := table.scene.voyage:
        voyage.sea_dice = dice
    for left in range(rerolls(table, knight), 0, -1):
        options = [RerollSeaDie(str(face), results[face - 1]) for face in sorted(set(dice))]
        answer = yield from table.ask(knight, decisions.KeepSeaDice([Plain.ACCEPT, *options], left))
        if answer is Plain.ACCEPT:
            break
        dice[dice.index(int(answer.target))] = yield from _throw(table)
    table.note(knight, events.SeaDiceRolled([results[face - 1] for face in dice]), "D2")
    table.display.unread = True
    return Counter(results[face - 1] for face in dice)


def rerolls(table: Table, knight: Knight) -> int:
    """How many sea dice the knight may reroll. An unconscious knight has none (V12)."""
    return 0 if knight.unconscious else max(0, bonus(table, knight, Stat.SEA_REROLLS))


def resolve_all_but_water(table: Table, knight: Knight, rolled: Counter[SeaResult]) -> Play[None]:
    hinder(table, knight, rolled[SeaResult.HINDRANCE])
    yield from threats.draw_threats(table, knight, rolled[SeaResult.THREAT])
    breaches = sum(rolled[symbol] * each for symbol, each in BREACHES.items())
    yield from ships.breach(table, knight, breaches)


@effect(Verb.SEA_DICE)
def _roll_off_route(table: Table, knight: Knight, count: int) -> Play[None]:
    rolled = yield from roll_symbols(table, knight, count)
    yield from resolve_all_but_water(table, knight, rolled)
    yield from spend_water(table, knight, rolled[SeaResult.WATER], "D2")


@effect(Verb.HINDRANCE)
def hinder(table: Table, knight: Knight, amount: int) -> None:
    """Add to the voyage's hindrances, which are only counted, for the sea card to use (V9)."""
    voyage = table.scene.voyage
    if voyage and (total := max(0, voyage.hindrances + amount)) != voyage.hindrances:
        voyage.hindrances = total
        table.note(knight, events.Hindered(total), "V9")


@effect(Verb.EASE)
def _ease(table: Table, knight: Knight, amount: int) -> None:
    hinder(table, knight, -amount)
