"""Damage to vehicles and gear, and mending it (L27, L29)."""

from wk.model import decisions, events
from wk.model.decisions import Job
from wk.model.keywords import Bare, Harm, Verb
from wk.model.options import Barred, Break, Mend, Plain
from wk.model.state import Item, Knight
from wk.rules.core import triggers
from wk.rules.core.effects import effect
from wk.rules.core.table import Play, Table
from wk.rules.knight import cargo, sources
from wk.rules.knight.purse import gear_options


@effect(Verb.DAMAGE)
def damage_vehicle(table: Table, knight: Knight, amount: int) -> Play[None]:
    if not sources.is_wreck(table, knight):
        add_damage(table, knight, (yield from triggers.prevent(table, knight, Harm.DAMAGE, amount)))


def add_damage(table: Table, knight: Knight, amount: int) -> None:
    most = sources.damage_to_wreck(table, knight)
    if (amount := min(amount, most)) > 0:
        table.note(knight, events.Damaged(amount), "L27")
        if amount == most:
            wreck(table, knight)
        else:
            knight.damage += amount


@effect(Bare.WRECK)
def wreck(table: Table, knight: Knight) -> None:
    if not sources.is_wreck(table, knight):
        knight.damage = sources.durability(table, knight)
        table.note(knight, events.Wrecked(), "L27")


@effect(Verb.REPAIR, gain=True)
def repair_vehicle(table: Table, knight: Knight, amount: int) -> None:
    if (amount := min(amount, knight.damage)) > 0:
        knight.damage = max(0, min(knight.damage, sources.durability(table, knight)) - amount)
        table.note(knight, events.Repaired(amount))


def break_item(table: Table, knight: Knight, item: Item, rule: str = "L29") -> None:
    item.broken = True
    table.note(knight, events.Broke(item.card), rule)


def mend_item(table: Table, knight: Knight, item: Item) -> None:
    item.broken = False
    cargo.equip_if_free(table, knight, item)
    table.note(knight, events.Mended(item.card), "L29")


@effect(Verb.BREAK_GEAR)
def _break_some(table: Table, knight: Knight, count: int) -> Play[None]:
    for _ in range(min(count, len(knight.gear))):
        if options := gear_options(Break, knight, [i for i in knight.gear if not i.broken]):
            break_item(
                table, knight, (yield from table.ask(knight, decisions.BreakGear(options))).item
            )


@effect(Verb.MEND_GEAR, gain=True)
def _mend_some(table: Table, knight: Knight, count: int) -> Play[None]:
    for _ in range(min(count, len(knight.gear))):
        if options := gear_options(Mend, knight, [i for i in knight.gear if i.broken]):
            mend_item(
                table, knight, (yield from table.ask(knight, decisions.MendGear(options))).item
            )


def points_needed(table: Table, job: Job) -> int:
    """The Repair points that a job takes: 1 for a damage, or the card's repair cost (L12)."""
    return table.box.gear[job.item.card].repair if isinstance(job, Mend) else 1


def jobs(
    table: Table, knight: Knight, points: int, rule: str
) -> tuple[list[Job], list[Barred[Job]]]:
    """The repairs that these points can pay for, and those that they can't."""
    wanted: list[Job] = [Plain.REPAIR] if knight.damage else []
    wanted += gear_options(Mend, knight, [item for item in knight.gear if item.broken])
    possible = [job for job in wanted if points_needed(table, job) <= points]
    return possible, [Barred(job, "too-few-points", rule) for job in wanted if job not in possible]


def carry_out(table: Table, knight: Knight, job: Job) -> None:
    if isinstance(job, Mend):
        mend_item(table, knight, job.item)
    else:
        repair_vehicle(table, knight, 1)
