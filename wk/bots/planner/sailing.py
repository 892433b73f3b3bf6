"""Which ship to take, and what to do with the sea dice."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from wk.bots.planner import outlook, travel
from wk.bots.planner.mind import Mind
from wk.bots.planner.worth import NOTHING, Candidate, Reason, Worth, total
from wk.model import decisions
from wk.model.board import Route
from wk.model.effects import Bonus, Prevent, Trigger
from wk.model.keywords import Harm, Moment, Stat
from wk.model.options import RerollSeaDie, TakeShip
from wk.model.terms import Hazard, SeaResult
from wk.rules.core.conditions import holds
from wk.rules.knight import abilities, sources

BREACHES = {SeaResult.BREACH: 1, SeaResult.TWO_BREACHES: 2}
FROM_THE_CARD = (0.62, 0.22, 0.11, 0.05)
"""How often a sea card brings no breach, one, two and three."""
AQUATIC_TOKENS = (0.0, 0.55, 0.9, 1.1)
A_FIGHT = 0.35
"""How often the sea card is an enemy."""


@lru_cache(maxsize=256)
def _sinks(faces: tuple[SeaResult, ...], dice: int, hull_left: int) -> float:
    if not dice:
        return sum(FROM_THE_CARD[max(0, hull_left) :])
    tolls = Counter(BREACHES.get(face, 0) for face in faces)
    return sum(n * _sinks(faces, dice - 1, hull_left - toll) for toll, n in tolls.items()) / len(
        faces
    )


def passage(mind: Mind, route: Route, offer: TakeShip) -> Worth:
    """What the ship does for its knight, less the fare, the water and the risk of sinking."""
    table, knight, card = mind.table, mind.knight, mind.table.ship_card(offer.ship)
    own = [one for one in card.abilities if holds(table, knight, one.when)]

    def changed(stat: Stat) -> int:
        by_the_ship = sum(one.by for one in own if isinstance(one, Bonus) and one.bonus is stat)
        return by_the_ship + abilities.bonus(table, knight, stat)

    dice = max(0, route.count(Hazard.SEA_DIE) + changed(Stat.SEA_DICE))
    hull = card.hull - offer.ship.breaches
    hull += sum(one.up_to for one in own if isinstance(one, Prevent) and one.prevent is Harm.BREACH)
    worth = mind.price(offer.cost, water=False)
    worth += Reason.TROUBLE.of(-0.35 * dice - 0.25 * changed(Stat.HINDRANCES))
    worth += _sinks(table.box.numbers.sea_die, dice, hull) * outlook.sinking(mind)
    owed = route.count(Hazard.WATER) + card.speed + changed(Stat.VOYAGE_WATER)
    rolled = min(0.6, 0.25 * dice)
    worth += (1 - rolled) * _drinking(mind, owed) + rolled * _drinking(mind, owed + 1)
    tokens = AQUATIC_TOKENS[min(3, card.aquatic_tokens)]
    worth += Reason.AQUATIC.of(tokens * (0.6 if sources.is_aquatic(table, knight) else 1))
    for trigger in (one for one in own if isinstance(one, Trigger)):
        in_a_fight = trigger.on == Moment.FIGHT_START
        gain = A_FIGHT * 1.8 if in_a_fight else outlook.expect(mind, trigger.do).total
        worth += Reason.ABILITY.of(max(0, gain) * (0.6 if trigger.cost else 1))
    return worth


def _drinking(mind: Mind, owed: int) -> Worth:
    """Water that was bought for this voyage is cheap to spend, and dear to lack."""
    held = mind.knight.water
    spent = max(0, min(owed, held)) * (1.2 if held < mind.errand.water else 0.7)
    return Reason.WATER.of(-spent) + mind.thirst(owed - held)


def danger(mind: Mind, route: Route) -> Worth:
    """What sailing now, and not after a rest and some shopping, would risk."""
    harm = route.count(Hazard.RADIATION) + route.count(Hazard.CONTAMINATION)
    return fright(mind, harm + 1) + 0.5 * mind.thirst(travel.water_for(route) - mind.knight.water)


def fright(mind: Mind, harm: int) -> Worth:
    """The risk of falling unconscious, if a card brings up to three wounds beyond these."""
    chance = {1: 0.4, 2: 0.25, 3: 0.12}.get(max(1, mind.health - harm + 1), 0)
    return Reason.INJURY.of(-chance * (mind.knock_out + 4))


def sea_dice(mind: Mind, decision: decisions.KeepSeaDice) -> Iterator[Candidate]:
    def harm(result: SeaResult) -> Worth:
        if result in BREACHES:
            return outlook.breaches(mind, BREACHES[result]) + Reason.SHIP.of(
                -0.3 * BREACHES[result]
            )
        if result is SeaResult.WATER:
            return Reason.WATER.of(-1)
        return Reason.TROUBLE.of(-0.5 if result is SeaResult.HINDRANCE else -0.9)

    faces = mind.table.box.numbers.sea_die
    usual = 1 / len(faces) * total(map(harm, faces))
    for one in decision.options:
        yield Candidate(one, usual - harm(one.result) if isinstance(one, RerollSeaDie) else NOTHING)


def opening(mind: Mind, route: Route) -> Worth:
    """The worth of unblocking a route, which is greater the nearer it is to the goal."""
    return Reason.WAY.of(1 / (1 + sum(map(mind.errand.way.turns_left, route.ends))))
