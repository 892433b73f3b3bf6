"""Which ship to take, and what to do with the sea dice."""

from collections import Counter
from functools import lru_cache

from wk.bots.planner import outlook, travel
from wk.bots.planner.mind import Advice, Mind, Reason, best
from wk.model import decisions
from wk.model.board import Route
from wk.model.effects import Bonus, Prevent, Trigger
from wk.model.keywords import Harm, Moment, Stat
from wk.model.options import Option, RerollSeaDie, TakeShip
from wk.model.terms import Hazard, Resource, SeaResult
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


def passage_cost(mind: Mind, route: Route, offer: TakeShip) -> float:
    """The fare, the water and the risk of sinking, less what the ship does for its knight."""
    table, knight, card = mind.table, mind.knight, mind.table.ship_card(offer.ship)
    own = [one for one in card.abilities if holds(table, knight, one.when)]

    def changed(stat: Stat) -> int:
        by_the_ship = sum(one.by for one in own if isinstance(one, Bonus) and one.bonus is stat)
        return by_the_ship + abilities.bonus(table, knight, stat)

    dice = max(0, route.count(Hazard.SEA_DIE) + changed(Stat.SEA_DICE))
    hull = card.hull - offer.ship.breaches
    hull += sum(one.up_to for one in own if isinstance(one, Prevent) and one.prevent is Harm.BREACH)
    cost = offer.cost * mind.value + 0.35 * dice + 0.25 * changed(Stat.HINDRANCES)
    cost += _sinks(table.box.numbers.sea_die, dice, hull) * outlook.sinking(mind)
    owed = route.count(Hazard.WATER) + card.speed + changed(Stat.VOYAGE_WATER)
    rolled = min(0.6, 0.25 * dice)
    cost += (1 - rolled) * _water_cost(mind, owed) + rolled * _water_cost(mind, owed + 1)
    cost -= AQUATIC_TOKENS[min(3, card.aquatic_tokens)] * (
        0.6 if sources.is_aquatic(table, knight) else 1
    )
    for trigger in (one for one in own if isinstance(one, Trigger)):
        gain = (
            A_FIGHT * 1.8 if trigger.on == Moment.FIGHT_START else outlook.expect(mind, trigger.do)
        )
        cost -= max(0, gain) * (0.6 if trigger.cost else 1)
    return cost


def _water_cost(mind: Mind, owed: int) -> float:
    """Water that was bought for this voyage is cheap to spend, and dear to lack."""
    if not mind.table.uses_water or owed <= 0:
        return 0
    held = mind.knight.supplies[Resource.WATER]
    is_short = held < mind.errand.water
    missing = max(0, owed - held)
    return min(owed, held) * (1.2 if is_short else 0.7) + (
        missing and mind.thirst + 2.2 * (missing - 1)
    )


def danger(mind: Mind, route: Route) -> float:
    """What sailing now, and not after a rest and some shopping, would risk."""
    harm = route.count(Hazard.RADIATION) + route.count(Hazard.CONTAMINATION)
    missing = max(0, travel.water_for(route) - mind.knight.water) * mind.table.uses_water
    return _fright(mind, harm + 1) + min(1, missing) * mind.thirst * 0.5 + max(0, missing - 1)


def _fright(mind: Mind, harm: int) -> float:
    """Of falling unconscious, if a card were to bring up to three wounds beyond these."""
    return {1: 0.4, 2: 0.25, 3: 0.12}.get(max(1, mind.health - harm + 1), 0) * (mind.knock_out + 4)


def card_danger(mind: Mind) -> float:
    return _fright(mind, 1) * 0.8


def ship(mind: Mind, decision: decisions.Charter) -> Advice:
    return best(decision.options, lambda one: -passage_cost(mind, decision.route, one), Reason.SHIP)


def sea_dice(mind: Mind, decision: decisions.KeepSeaDice) -> Advice:
    def harm(result: SeaResult) -> float:
        if result in BREACHES:
            return outlook.breaches(mind, BREACHES[result]) + 0.3 * BREACHES[result]
        return {SeaResult.WATER: 1.0, SeaResult.HINDRANCE: 0.5}.get(result, 0.9)

    faces = mind.table.box.numbers.sea_die
    usual = sum(map(harm, faces)) / len(faces)

    def relief(option: Option) -> float:
        return harm(option.result) - usual if isinstance(option, RerollSeaDie) else 0

    return best(decision.options, relief, Reason.ODDS)


def unblock(mind: Mind, decision: decisions.ClearRoute) -> Advice:
    way = mind.errand.way
    return best(decision.options, lambda one: -sum(map(way.from_, one.route.ends)), Reason.GOAL)
