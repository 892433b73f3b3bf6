"""Which goods to pay with, weighed as whole baskets."""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from itertools import combinations

from wk.bots.planner import belongings
from wk.bots.planner.mind import LAST_WEAPON, Mind
from wk.bots.planner.worth import Candidate, Reason, Worth, ranked
from wk.game import Game
from wk.model import decisions
from wk.model.options import Plain
from wk.model.scene import Stall
from wk.model.state import Goods, Item, Knight
from wk.model.terms import Resource
from wk.rules.challenge.weapons import ammo_needed
from wk.rules.knight import payment, purse

MOST_CARDS = 8
"""Only this many of the least missed cards are weighed, as every mix of them is tried."""
EMPTY_GUN = Reason.AMMO.of(-0.6 * LAST_WEAPON)
"""The cost of buying a gun and keeping no Ammo for it."""


def pay(mind: Mind, decision: decisions.Payment) -> Iterator[Candidate]:
    """A plan's option is the first answer on the way to its basket."""
    for plan in baskets(mind.game, mind.knight, decision.owed, decision.water, decision.stall)[:2]:
        is_at_once = Counter(plan.basket) == Counter(decision.at_once)
        yield plan if is_at_once else plan._replace(option=decision.giving(plan.basket[0]))


def baskets(
    game: Game, knight: Knight, owed: int, water: int = 0, stall: Stall | None = None
) -> list[Candidate]:
    """The ways to pay, best first. The rules' own fixed order wins a tie."""
    mind = Mind(game, with_purchases(knight, stall), owed)
    fixed = tuple(payment.in_fixed_order(game.table, knight, owed, water))
    buys_a_gun = stall and ammo_needed(game.table, tuple(map(Item, stall.gear)))

    def worth(basket: tuple[Goods, ...]) -> Worth:
        is_empty = buys_a_gun and basket.count(Resource.AMMO) == mind.knight.supplies[Resource.AMMO]
        return belongings.giving_up(mind, basket) + bool(is_empty) * EMPTY_GUN

    others = _baskets(mind, knight, owed, water)
    every = [fixed, *(one for one in others if Counter(one) != Counter(fixed))]
    return ranked(Candidate(Plain.SUGGESTED, worth(basket), basket) for basket in every)


def _baskets(mind: Mind, knight: Knight, owed: int, water: int) -> Iterator[tuple[Goods, ...]]:
    """Each mix of cards that has none to spare, made up with the least missed resources."""
    held = knight.supplies | {Resource.WATER: water}
    units = [
        (mind.resource(kind, mind.knight.supplies[kind] - nth), kind)
        for kind in Resource
        for nth in range(min(owed, held[kind]))
    ]
    resources = [kind for _, kind in sorted(units, key=lambda unit: unit[0])]
    values = {item: value for item in knight.gear if (value := purse.value(mind.table, item))}
    cards = nlargest(MOST_CARDS, values, key=lambda item: belongings.giving_up(mind, [item]))
    for size in range(min(owed, len(cards)) + 1):
        for mix in combinations(cards, size):
            rest = owed - sum(values[item] for item in mix)
            if rest <= len(resources) and all(rest + values[item] > 0 for item in mix):
                yield (*mix, *resources[: max(0, rest)])


def with_purchases(knight: Knight, stall: Stall | None) -> Knight:
    """A stand-in who already has what is in the stall's basket."""
    if stall is None:
        return knight
    stocked = knight.copy()
    stocked.gear = [*knight.gear, *map(Item, stall.gear)]
    for kind, count in stall.resources.items():
        stocked.supplies[kind] += count
    return stocked
