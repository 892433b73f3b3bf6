"""The camp action (L12)."""

from wk.model.decisions import Option
from wk.model.keywords import Moment, Stat
from wk.model.state import Knight
from wk.model.terms import Resource, Skill
from wk.rules.challenge import dice
from wk.rules.core import triggers
from wk.rules.core.table import DONE, Play, Table
from wk.rules.knight import abilities, cargo, harm, repairs, trade, water
from wk.rules.knight.abilities import bonus
from wk.rules.land import places

AID_DIFFICULTY = 1


def camp(table: Table, knight: Knight) -> Play[None]:
    """Only the active knight rests and repairs; any companion who is conscious may join."""
    table.note("camped", knight, "L12")
    harm.heal(
        table, knight, table.box.numbers.camp_healing + bonus(table, knight, Stat.CAMP_HEALING)
    )
    yield from triggers.fire(table, knight, Moment.CAMP)
    yield from _at_the_fire(table, knight, abilities.repair(table, knight))
    for guest in places.companions(table, knight):
        yield from table.aside(_at_the_fire(table, guest, None))


def _at_the_fire(table: Table, knight: Knight, points: int | None) -> Play[None]:
    offered: list[str] = []
    while not knight.unconscious:
        jobs, barred = ([], []) if points is None else repairs.jobs(table, knight, points, "L12")
        options = [*jobs, *_treatments(table, knight), *trade.partners(table, knight, offered)]
        if water.can_drink(knight):
            options.append(Option("drink"))
        answer = yield from table.ask(knight, "camp", [*options, DONE], barred, points=points)
        match answer.verb:
            case "done":
                return
            case "drink":
                water.drink(table, knight)
            case "trade":
                offered.append(answer.id)
                yield from trade.trade(table, knight, answer.subject)
            case "heal" | "cleanse":
                yield from _treat(table, knight, answer)
            case _:
                points = (points or 0) - repairs.points_needed(table, answer)
                repairs.carry_out(table, knight, answer)


def _treatments(table: Table, knight: Knight) -> list[Option]:
    if not knight.supplies[Resource.MEDS]:
        return []
    return [
        Option(f"{verb}:{patient.seat}", patient)
        for patient in (knight, *places.companions(table, knight))
        for verb, needed in (("heal", patient.wounds), ("cleanse", patient.radiation))
        if needed
    ]


def _treat(table: Table, knight: Knight, treatment: Option) -> Play[None]:
    """1 Meds heals 2 wounds or 1 radiation, and 1 wound more after an Aid test."""
    patient: Knight = treatment.subject
    cargo.give_up(table, knight, Resource.MEDS, 1)
    table.note("paid", knight, "L12", meds=1)
    if treatment.verb == "heal":
        extra = bonus(table, knight, Stat.MEDS_HEALING)
        harm.heal(table, patient, table.box.numbers.wounds_per_treatment + extra)
    else:
        harm.cleanse(table, patient, 1)
    table.scene.rolls = []
    if patient.wounds and (yield from dice.take_test(table, knight, Skill.AID, AID_DIFFICULTY)):
        harm.heal(table, patient, 1)
