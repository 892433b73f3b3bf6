"""The players resolve a printed card or story; the referee takes what came of it."""

from wk.model import events
from wk.model.amounts import Loot, Supplies
from wk.model.effects import Bonus, Counted, Effect, Gain, Lose
from wk.model.ids import Signed
from wk.model.keywords import Bare, Stat, Verb
from wk.model.options import Barred, Option, Plain, RefereeEntry
from wk.model.scene import Source
from wk.model.state import Knight
from wk.referee import decisions as own
from wk.referee.pieces import AtTheTable, Printed
from wk.referee.table import SEA_VALUE, downfalls, fall
from wk.rules.core.effects import effect, resolve
from wk.rules.core.table import Play, Table
from wk.rules.knight import water
from wk.rules.knight.abilities import bonus
from wk.rules.sea import sea_dice, ships

EFFECTS: dict[str, Effect] = {
    "spend-water": Lose(Supplies(water=1)),
    "gain-water": Gain(Loot(water=1)),
    "dehydrate": Bare.DEHYDRATE,
    "breach": Counted(Verb.BREACH, 1),
    "patch": Counted(Verb.PATCH, 1),
    "lost": Bare.LOST,
    "turn-back": Bare.TURN_BACK,
    "hinder": Counted(Verb.HINDRANCE, 1),
    "ease": Counted(Verb.EASE, 1),
    "sea-die": Counted(Verb.SEA_DICE, 1),
    "threat": Counted(Verb.THREAT, 1),
    "new-ship": Bare.NEW_SHIP,
}
ADJUSTABLE = (Stat.SEA_DICE, Stat.VOYAGE_WATER, Stat.HINDRANCES)
MOST_ADJUSTMENT = 6


@effect(AtTheTable)
def _at_the_table(table: Table, knight: Knight, left: AtTheTable) -> Play[None]:
    if left.printed == Printed.CHARTER:
        yield from _take_abilities(table, knight)
        return
    if left.printed == Printed.SEVERE:
        yield from table.read(knight)  # what led up to it
    yield from take_outcome(table, knight, left.printed)


def _take_abilities(table: Table, knight: Knight) -> Play[None]:
    """Ask, before casting off, whether a printed ability changes what the route will ask."""
    while True:
        changes: dict[Option, Bonus] = {
            RefereeEntry(f"{verb}:{stat}"): Bonus(stat, Signed(by))
            for stat in ADJUSTABLE
            for verb, by in (("fewer", -1), ("more", 1))
            if abs(bonus(table, knight, stat) + by) <= MOST_ADJUSTMENT
            and (table.uses_water or stat != Stat.VOYAGE_WATER)
        }
        answer = yield from table.put(knight.seat, own.CastOff([Plain.DONE, *changes]))
        if answer is Plain.DONE:
            return
        table.scene.boons.append(Source("boon", "", (changes[answer],)))
        table.note(knight, events.Adjusted(Stat(answer.target), changes[answer].by))


def take_outcome(table: Table, knight: Knight, printed: Printed) -> Play[None]:
    """Ask what came of a printed card, one unit at a time, until the players are done."""
    while True:
        answer = yield from table.put(knight.seat, _outcomes(table, knight, printed))
        if answer is Plain.DONE:
            return
        match answer.verb:
            case "drink":
                water.drink(table, knight)
            case "use-token":
                table.scene.aquatic_tokens -= 1
                table.note(knight, events.TokenUsed(), "A4")
            case "sea-value":
                value = yield from table.chance(SEA_VALUE, sea_dice.FACES)
                table.note(knight, events.SeaValueRolled(int(value)), "D1")
            case "breach-quay":
                moored = {ship.card: ship for ship in table.state.harbour.moored}
                ships.breach_moored(table, moored[answer.target], 1)
            case "unconscious" | "eliminated":
                yield from fall(table, knight, answer)
            case verb:
                yield from resolve(table, knight, [EFFECTS[verb]])


def _outcomes(table: Table, knight: Knight, printed: Printed) -> own.EnterOutcome:
    scene, ship, awake = table.scene, knight.ship, not knight.unconscious
    at_sea = scene.voyage is not None and not knight.is_lost
    possible = {
        "spend-water": table.uses_water,
        "gain-water": table.uses_water and awake,
        "dehydrate": table.uses_water and not knight.dehydration,
        "drink": water.can_drink(knight) and awake and not scene.voyage,
        "breach": ship,
        "patch": ship and ship.breaches,
        "lost": not knight.is_lost,
        "turn-back": at_sea and scene.voyage and knight.bound_for != scene.voyage.home,
        "hinder": at_sea,
        "ease": scene.voyage and scene.voyage.hindrances,
        "use-token": scene.aquatic_tokens and awake,
        "sea-die": True,
        "sea-value": True,
        "threat": True,
        "new-ship": ships.can_add_a_ship(table),
    }
    options = [RefereeEntry(name) for name, is_possible in possible.items() if is_possible]
    options += [RefereeEntry(f"breach-quay:{one.card}") for one in table.state.harbour.moored]
    barred: list[Barred[Option]] = []
    if not table.uses_water:
        barred.append(Barred(RefereeEntry("dehydrate"), "injury-instead", "M3"))
    return own.EnterOutcome([Plain.DONE, *options, *downfalls(knight)], printed, barred=barred)
