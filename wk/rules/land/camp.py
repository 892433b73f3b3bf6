"""The camp action (L12)."""

from wk.model import decisions, events
from wk.model.haul import Haul
from wk.model.keywords import Moment, Stat
from wk.model.options import Cleanse, Heal, Mend, Plain, TradeWith, Treat
from wk.model.state import Knight
from wk.model.terms import Resource, Skill
from wk.rules.challenge import dice
from wk.rules.core import triggers
from wk.rules.core.table import Play, Table
from wk.rules.knight import abilities, cargo, harm, repairs, trade, water
from wk.rules.knight.abilities import bonus
from wk.rules.land import places

AID_DIFFICULTY = 1


def camp(table: Table, knight: Knight) -> Play[None]:
    """Make camp. This knight rests and repairs; conscious companions may treat and trade."""
    table.note(knight, events.Camped(), "L12")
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
        options: list[Mend | Treat | TradeWith | Plain] = [*jobs, *_treatments(table, knight)]
        options += trade.partners(table, knight, offered)
        if water.can_drink(knight):
            options.append(Plain.DRINK)
        decision = decisions.AtTheCamp([*options, Plain.DONE], points, barred=barred)
        match answer := (yield from table.ask(knight, decision)):
            case Plain.DONE:
                return
            case Plain.DRINK:
                water.drink(table, knight)
            case TradeWith():
                offered.append(answer.id)
                yield from trade.trade(table, knight, answer.partner)
            case Treat():
                yield from _treat(table, knight, answer)
            case _:
                points = (points or 0) - repairs.points_needed(table, answer)
                repairs.carry_out(table, knight, answer)


def _treatments(table: Table, knight: Knight) -> list[Treat]:
    if not knight.supplies[Resource.MEDS]:
        return []
    return [
        treatment(str(patient.seat), patient)
        for patient in (knight, *places.companions(table, knight))
        for treatment, needed in ((Heal, patient.wounds), (Cleanse, patient.radiation))
        if needed
    ]


def _treat(table: Table, knight: Knight, treatment: Treat) -> Play[None]:
    """1 Meds heals 2 wounds or 1 radiation, and 1 wound more after an Aid test."""
    patient = treatment.patient
    cargo.give_up(table, knight, Resource.MEDS, 1)
    table.note(knight, events.Paid(Haul(meds=1)), "L12")
    if isinstance(treatment, Heal):
        extra = bonus(table, knight, Stat.MEDS_HEALING)
        harm.heal(table, patient, table.box.numbers.wounds_per_treatment + extra)
    else:
        harm.cleanse(table, patient, 1)
    table.display.rolls = []
    if patient.wounds and (yield from dice.take_test(table, knight, Skill.AID, AID_DIFFICULTY)):
        harm.heal(table, patient, 1)
