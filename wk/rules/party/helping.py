"""Helping with another knight's test (L42)."""

from wk.model import decisions, events
from wk.model.keywords import Moment, Stat
from wk.model.options import Plain
from wk.model.scene import Die, Roll, successes
from wk.model.state import Knight
from wk.model.terms import Action
from wk.rules.core import triggers
from wk.rules.core.table import Play, Table
from wk.rules.knight import harm
from wk.rules.knight.abilities import bonus
from wk.rules.land import places

DICE_LENT = 2


def helpers(table: Table, knight: Knight) -> list[Knight]:
    """The conscious partners on the knight's space and board. Rivals don't help each other."""
    if table.variant.competitive or not table.offers_remedies:
        return []
    near = (one for one in places.companions(table, knight) if one.in_finale == knight.in_finale)
    return [one for one in near if not one.unconscious]


def offer(table: Table, knight: Knight, helper: Knight, roll: Roll) -> decisions.Help | None:
    """The helper's decision, if the test falls short by no more than they could add.

    A camp's treatment isn't worth a wound, so nobody is asked there.
    """
    assert roll.skill
    faces = table.box.numbers.dice
    colours = table.box.knights[helper.sheet].skills[roll.skill]
    best = sorted(colours, key=lambda one: -sum(map(successes, faces[one])))[:DICE_LENT]
    extra = bonus(table, helper, Stat.HELP)
    most = extra + sum(max(map(successes, faces[one])) for one in best)
    if table.scene.action is Action.CAMP or not 0 < roll.needed - roll.successes <= most:
        return None
    dice = [Die(colour) for colour in best]
    return decisions.Help([Plain.HELP, Plain.DECLINE], knight.seat, roll, dice, extra)


def add_to(table: Table, helper: Knight, given: decisions.Help) -> Play[None]:
    """Add the thrown dice to the roll. Each that shows no success wounds the helper."""
    given.roll.dice += given.dice
    given.roll.extra += given.extra
    added = given.extra + sum(die.successes for die in given.dice)
    table.note(helper, events.Helped(given.partner, added), "L42")
    yield from table.aside(_pay_for_it(table, helper, sum(not d.successes for d in given.dice)))


def _pay_for_it(table: Table, helper: Knight, wounds: int) -> Play[None]:
    yield from harm.wound(table, helper, wounds)
    if not helper.unconscious:
        yield from triggers.fire(table, helper, Moment.HELPED)
