"""What to do for a partner, or to a rival: help, caches and rumours."""

from collections.abc import Iterator
from copy import copy

from wk.bots.planner import cards, fights, outlook, travel
from wk.bots.planner.errands import FARE, weigh
from wk.bots.planner.mind import XP, Mind
from wk.bots.planner.worth import Candidate, Reason, Worth, total
from wk.model import decisions
from wk.model.amounts import Supplies
from wk.model.options import Give, Plain
from wk.model.scene import successes
from wk.model.state import Knight
from wk.model.terms import Resource
from wk.rules.challenge.weapons import ammo_needed
from wk.rules.knight import purse

WORTH_LEAVING = 0.9
"""How much more a partner must want a resource, as they may never come for it."""
HEXES_AHEAD = 8
ONE_MOVE = 1.5
"""The longest drive, in `Way.turns_left`, that one move is likely to finish."""
TURN_SAVED = (0.4, 0.8, 1.3)
"""The turns that a call is worth to a partner who has no move to make, one move, and more."""
IN_DOUBT = 0.6
"""The share of the stakes that hangs on the help: a failure seldom loses everything."""


def help_out(mind: Mind, decision: decisions.Help) -> Iterator[Candidate]:
    faces = mind.table.box.numbers.dice
    pool = tuple(sorted(faces[die.colour] for die in decision.dice))
    roll = decision.roll
    chance = outlook.at_least(pool, roll.needed - roll.successes - decision.extra)
    blanks = sum(sum(not successes(face) for face in die) / len(die) for die in pool)
    partner = Mind(mind.game, mind.table.state.knights[decision.partner])
    gain = Reason.PARTNER.of(chance * IN_DOUBT * fights.stakes(partner))
    yield Candidate(Plain.HELP, gain + mind.wounds(blanks))
    yield Candidate(Plain.DECLINE)


def join(mind: Mind, decision: decisions.Join) -> Iterator[Candidate]:
    """Its wounds are worth their share of the fight, and spare the partner some harm too."""
    table, box, battle = mind.table, mind.table.box, mind.table.scene.fight
    assert battle
    dealt = cards.mean(box, (die.colour for die in decision.roll.dice)) - battle.enemy.armoured
    share = min(1, max(0, dealt) / max(1, battle.health - battle.wounds))
    partner, hits = (
        Mind(mind.game, table.state.knights[decision.partner]),
        cards.mean(box, battle.enemy.dice),
    )
    gain = share * (IN_DOUBT * fights.stakes(partner) - IN_DOUBT * partner.wounds(hits).total)
    worn = (
        box.gear[one.card].armour for one in mind.knight.gear if one.equipped and not one.broken
    )
    armour = sum(worn) * (not battle.aquatic)
    risk = total(1 / 3 * mind.wounds(hits + swing - armour) for swing in (-1, 0, 1))
    ammo = mind.losing(Supplies(ammo=ammo_needed(table, decision.roll.weapons)))
    yield Candidate(Plain.JOIN, Reason.PARTNER.of(gain) + Reason.XP.of(XP) + risk + ammo)
    yield Candidate(Plain.DECLINE)


def of_a_call(mind: Mind, partner: Knight) -> Worth:
    """What an extra action is worth to the partner: most where a second move would be made."""
    listener = Mind(mind.game, partner)
    way, stop = listener.errand.way, partner.space
    while stop in way.next and stop not in way.by_sea:
        stop = way.next[stop]
    driving = way.turns_left(partner.space) - way.turns_left(stop)
    saved = TURN_SAVED[(driving > 0) + (driving > ONE_MOVE)]
    return Reason.PARTNER.of(saved * listener.turn)


def choose_seat(mind: Mind, decision: decisions.ChooseSeat) -> Iterator[Candidate]:
    for one in decision.options:
        yield Candidate(one, outlook.for_another(mind, one.knight, decision.effects))


def listen(mind: Mind, decision: decisions.Listen) -> Iterator[Candidate]:
    """A rumour is worth what it promises, less the turns that it takes its listener aside."""
    table = mind.table
    for one in decision.options:
        listener = Mind(mind.game, table.state.knights[one.listener])
        here, way = listener.knight.space or listener.knight.bound_for, listener.errand.way
        there = travel.way_to(travel.means_of(table, listener.knight), here).turns_left(one.space)
        detour = there + way.turns_left(one.space) - way.turns_left(here)
        prize = weigh(table, listener.knight, table.box.encounters[one.target].bot)
        yield Candidate(one, Reason.SIDE_TRIP.of(prize) + Reason.WAY.of(-listener.turn * detour))


def spare_for_a_cache(mind: Mind, held: Knight) -> Candidate | None:
    """A resource that a partner who is coming this way needs much more than this knight does."""
    table, knight = mind.table, mind.knight
    cache = table.state.caches.get(knight.space)
    waiting = cache.supplies if cache else []
    for other in table.knights:
        is_needy = (table.uses_water and other.water < 2) or purse.wealth(table, other) < FARE
        if other.space == knight.space or not is_needy:
            continue
        partner = Mind(mind.game, other)
        if knight.space not in _road_ahead(partner):
            continue
        for kind in Resource:
            given = waiting.count(kind) + knight.supplies[kind] - held.supplies[kind]
            theirs = partner.resource(kind, other.supplies[kind] + given + 1).total
            gain = theirs - mind.resource(kind, held.supplies[kind]).total
            if held.supplies[kind] and gain > WORTH_LEAVING and given < 2:
                return Candidate(Give(kind, kind), Reason.PARTNER.of(gain))
    return None


def _road_ahead(mind: Mind) -> Iterator[str]:
    step = mind.knight.space
    for _ in range(HEXES_AHEAD):
        step = mind.errand.way.next.get(step, "")
        yield step


def fill_cache(mind: Mind, decision: decisions.FillCache) -> Iterator[Candidate]:
    held = copy(mind.knight)
    held.supplies = {kind: n - decision.left.count(kind) for kind, n in held.supplies.items()}
    yield from filter(None, [spare_for_a_cache(mind, held)])
    yield Candidate(Plain.DONE)
