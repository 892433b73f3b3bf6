"""Which upgrade to take: what it would do for this knight, and what it leads to."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from wk.bots.planner import cards, outlook
from wk.bots.planner.mind import Mind
from wk.bots.planner.worth import Candidate, Reason, Worth
from wk.model import decisions
from wk.model import effects as fx
from wk.model.cards import AbilityCard, PersonalUpgrade, Upgrade
from wk.model.conditions import AttackTrait, When, Whereabouts
from wk.model.keywords import Limit, Moment, Perk, Stat
from wk.model.state import Item
from wk.model.terms import Range, Resource, Tactic, Weight
from wk.rules.core.conditions import holds

ROUNDS = 6
"""The rounds of play over which `cards` values an ability."""
OFTEN = {
    **dict.fromkeys((Moment.ROUND_START, Moment.ROUND_END, Moment.TURN_START), 1.0),
    **dict.fromkeys((Moment.PAUSE, Moment.MOVE_END, Moment.TEST_PASSED), 0.55),
    **dict.fromkeys((Moment.FIGHT_START, Moment.ROLL, Moment.CITY, Moment.CAMP), 0.35),
    **dict.fromkeys((Moment.VOYAGE_START, Moment.SEA_CARD, Moment.ARRIVAL), 0.35),
    **dict.fromkeys((Moment.VICTORY, Moment.EXPLORE, Moment.WOUNDED, Moment.TEST_FAILED), 0.25),
}
"""About how many times in a round each moment comes."""
SELDOM = 0.12
AN_ACTION = 2.5
OF_THE_SEA = (
    *(Moment.VOYAGE_START, Moment.SEA_CARD, Moment.ARRIVAL, Moment.AQUATIC_CHALLENGE),
    *(Stat.SEA_DICE, Stat.VOYAGE_WATER, Stat.CHARTER_COST, Stat.HINDRANCES, Perk.AQUATIC),
)
OF_THE_ROAD = (Moment.MOVE_END, Moment.SIDE_TRIP, Stat.SPEED)
ON_THE_WAY = 0.3
"""How much more, or less, an ability of the sea or the road counts for the journey ahead."""
POSSESSIONS = ("carries", "upgrade", "fittings")
NOT_YET = 0.25
"""What is left of an ability that waits for gear, or for another upgrade."""
CIRCUMSTANCES = ("has", "vehicle", "company")
JUST_NOW = 0.15
"""How much likelier one of these is for holding now, or less likely for not."""
NEXT_STEP = 0.6
"""The share of the next upgrade's worth that counts for the one that opens it."""
DEEPER = 0.6
"""How much more a step of a build counts for each one before it."""


class _View(NamedTuple):
    """The knight as they are, or else as they would be in an average game."""

    mind: Mind
    is_actual: bool


def upgrades(mind: Mind, decision: decisions.ChooseUpgrade) -> Iterator[Candidate]:
    box = mind.table.box
    actual, typical = _View(mind, is_actual=True), _View(average(mind), is_actual=False)
    offered = [box.upgrades[one.target] for one in decision.options]
    held = [_build(box.upgrades[one]) for one in mind.knight.upgrades]
    usual = {one.id: _with_sequels(typical, one) for one in offered}
    for option, card in zip(decision.options, offered, strict=True):
        worth = (_with_sequels(actual, card) + usual[card.id]) / 2
        if _build(card) and usual[card.id] > 0:
            # Builds are closer in strength than these estimates, so only fit and depth decide.
            steps = [usual[one.id] for one in offered if _build(one)]
            worth *= sum(steps) / len(steps) / usual[card.id]
            worth *= 1 + DEEPER * held.count(_build(card))
        yield Candidate(option, Reason.ABILITY.of(worth))


def as_a_rule(mind: Mind, card: AbilityCard) -> Worth:
    """What a card is worth over a whole game, wherever that game leads."""
    view = _View(mind, is_actual=False)
    return Reason.ABILITY.of(
        sum(_of_an_ability(mind, one) * _likelihood(view, one.when) for one in card.abilities)
    )


def _build(card: Upgrade) -> str | None:
    return card.build if isinstance(card, PersonalUpgrade) else None


def average(mind: Mind) -> Mind:
    knight = mind.knight.copy()
    kit = mind.table.box.knights[knight.sheet].kit
    knight.wounds, knight.radiation, knight.damage = 1, 1, 0
    knight.supplies = {Resource.FUEL: 2, Resource.AMMO: 1, Resource.MEDS: 1, Resource.WATER: 2}
    knight.gear = [Item(one, equipped=True) for one in kit.gear]
    return Mind(mind.game, knight)


def _with_sequels(view: _View, card: Upgrade) -> float:
    """What the card is worth, with part of what the best line of upgrades after it is."""
    table, worth, share = view.mind.table, 0.0, 1.0
    line, seen = [card], set[str]()
    while line and share:
        worth += share * max(_of_a_card(view, one) for one in line)
        last = {str(one.id) for one in line}
        seen |= last
        sequels = table.box.personal_upgrades.values()
        line = [one for one in sequels if one.after in last and one.id not in seen]
        share *= NEXT_STEP * (table.state.time_left > 2)
    return worth


def _of_a_card(view: _View, card: Upgrade) -> float:
    return sum(
        _of_an_ability(view.mind, one) * _likelihood(view, one.when) * _journey(view, card, one)
        for one in card.abilities
    )


def _of_an_ability(mind: Mind, ability: fx.Ability) -> float:
    if not isinstance(ability, fx.Trigger):
        return cards.abilities_worth(mind.table.box, (replace(ability, when=None),))
    if ability.on is Moment.HELPED and len(mind.table.knights) == 1:
        return 0
    # An extra action is otherwise weighed by what is left to do in this very turn.
    rest = tuple(one for one in ability.do if not isinstance(one, fx.Again))
    once = AN_ACTION * (len(ability.do) - len(rest)) + outlook.expect(mind, rest).total
    if ability.cost or ability.may:
        once = max(1, once + mind.paying(ability.cost).total)  # it is used only when it pays
    is_once = ability.on is Moment.GAINED or ability.limit is Limit.GAME
    return once if is_once else once * ROUNDS * OFTEN.get(ability.on, SELDOM)


def _journey(view: _View, card: Upgrade, ability: fx.Ability) -> float:
    """How well an ability suits the way that the knight has to go."""
    topic, places = fx.topic(ability), ability.when.at if ability.when else ()
    at_sea = any(topic is one for one in OF_THE_SEA) or Whereabouts.SEA in places
    by_road = any(topic is one for one in OF_THE_ROAD) or card.through_vehicle
    if not view.is_actual or at_sea == by_road:
        return 1
    return 1 + ON_THE_WAY if at_sea == bool(view.mind.errand.fares) else 1 - ON_THE_WAY


def _likelihood(view: _View, when: When | None) -> float:
    """How much of the time a condition will hold."""
    share = 1.0
    for name, wanted in when.clauses if when else ():
        share *= _of_a_clause(view, name, wanted)
    return share


def _of_a_clause(view: _View, name: str, wanted: Any) -> float:
    table = view.mind.table
    if name == "either":
        return max(_likelihood(view, one) for one in wanted)
    if name == "unless":
        return 1 - _likelihood(view, wanted)
    if name == "rivals":
        return table.variant.competitive
    if name == "company" and len(table.knights) == 1:
        return 0
    if name in ("tactic", "attack"):
        is_so = any(_is_equipped_for(view.mind, one) for one in wanted)
    elif name in POSSESSIONS + CIRCUMSTANCES:
        is_so = holds(table, view.mind.knight, When(**{name: wanted}))
    else:
        return cards.SOMETIMES
    if name in POSSESSIONS:
        return 1 if is_so else NOT_YET
    is_known = view.is_actual or name == "has"  # the average knight has supplies of their own
    return cards.SOMETIMES + is_known * (JUST_NOW if is_so else -JUST_NOW)


def _is_equipped_for(mind: Mind, way: Tactic | AttackTrait) -> bool:
    box, knight = mind.table.box, mind.knight
    attacks = [weapon.attack for one in mind.weapons if (weapon := box.gear[one.card].weapon)]
    match way:
        case Tactic.RAM:
            return box.vehicles[knight.vehicle].weight is Weight.HEAVY
        case Tactic.AIM | AttackTrait.RANGED:
            return Range.RANGED in attacks and knight.supplies[Resource.AMMO] > 0
        case Tactic.CLOSE_IN | AttackTrait.MELEE:
            return Range.MELEE in attacks
        case AttackTrait.UNARMED:
            return Range.MELEE not in attacks
    return bool(attacks)
