"""What to take, keep, wear and give up."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from heapq import nlargest
from itertools import combinations

from wk.bots.planner import cards, outlook
from wk.bots.planner.mind import Mind
from wk.bots.planner.worth import NOTHING, Candidate, Reason, Worth, total
from wk.model import decisions
from wk.model.box import Box
from wk.model.options import Equip, Leave, Plain, Stow, TakeLoot
from wk.model.state import Goods, Item
from wk.model.terms import Range, Resource, Slot
from wk.rules.knight import payment, purse

MOST_WIELDED = 10
"""Only this many of the best weapons and shields are weighed, as every mix of them is tried."""
WORTH_CHANGING = 1.0
"""What a new outfit must gain, for the change to be worth a player's clicks."""
DRY_GEAR_AT_SEA = 0.7
"""The share of its worth that a card keeps on a voyage, if it isn't Aquatic."""


def _outfit(mind: Mind, items: Iterable[Item], *, sailing: bool = False) -> tuple[float, list[int]]:
    """The worth of the best outfit among these cards, and the places of its cards in the list."""
    names = tuple(item.card for item in items)
    return _best_outfit(mind.table.box, mind.knight.sheet, names, *mind.slots, sailing)


@lru_cache(maxsize=2048)
def _best_outfit(
    box: Box, sheet: str, names: tuple[str, ...], hands: int, items: int, mounts: int, sailing: bool
) -> tuple[float, list[int]]:
    gear = [box.gear[name] for name in names]
    worth = [
        cards.in_use(box, sheet, one.id) * (DRY_GEAR_AT_SEA if sailing and not one.aquatic else 1)
        for one in gear
    ]

    def in_hands(held: tuple[int, ...]) -> float:
        # A second weapon for the same attack adds its dice, and not another attack.
        attacks = [weapon.attack for at in held if (weapon := gear[at].weapon)]
        twice = sum(attacks.count(attack) - 1 for attack in Range if attack in attacks)
        return sum(worth[at] for at in held) - 1.5 * twice

    wieldable = [at for at, one in enumerate(gear) if one.hands]
    wieldable = sorted(nlargest(MOST_WIELDED, wieldable, key=worth.__getitem__))
    grips = [
        held
        for size in range(min(hands, len(wieldable)) + 1)
        for held in combinations(wieldable, size)
        if sum(gear[at].hands for at in held) <= hands
    ]
    held = max(grips, key=in_hands, default=())
    worn: list[int] = []
    for slot, slots in ((Slot.ARMOUR, 1), (Slot.ITEM, items), (Slot.FITTING, mounts)):
        fitting = [at for at, one in enumerate(gear) if one.slot == slot]
        worn += sorted(fitting, key=lambda at: (gear[at].works_stowed, -worth[at]))[:slots]
    working = {*worn, *(at for at, one in enumerate(gear) if one.works_stowed)}
    return in_hands(held) + sum(worth[at] for at in sorted(working)), [*held, *worn]


def improvement(mind: Mind, card: str) -> Worth:
    """What a working card would add to the knight's gear."""
    own = [item for item in mind.knight.gear if not item.broken]
    return Reason.GEAR.of(_outfit(mind, [*own, Item(card)])[0] - _outfit(mind, own)[0])


def _of_gear(mind: Mind, items: list[Item]) -> Worth:
    """Their use, with broken cards counting half, and what they would fetch."""
    working = [item for item in items if not item.broken]
    use = (_outfit(mind, working)[0] + _outfit(mind, items)[0]) / 2
    price = sum(purse.value(mind.table, item) for item in items)
    return Reason.GEAR.of(use + 0.05 * len(items)) + Reason.GOODS.of(0.6 * mind.value * price)


def giving_up(mind: Mind, goods: Sequence[Goods]) -> Worth:
    """The cost of parting with all of these together."""
    gear, held = mind.knight.gear, mind.knight.supplies
    worth = -total(
        mind.resource(kind, held[kind] - nth)
        for kind in Resource
        for nth in range(goods.count(kind))
    )
    if gone := [one for one in goods if isinstance(one, Item)]:
        rest = [item for item in gear if item not in gone]
        worth += _of_gear(mind, rest) - _of_gear(mind, gear) + mind.disarming(gone)
    return worth


def breaking_or_mending(mind: Mind, card: Item) -> Worth:
    """The cost of breaking a working card, or the worth of mending a broken one."""
    gear = mind.knight.gear
    after = [Item(one.card, not one.broken) if one is card else one for one in gear]
    return _of_gear(mind, after) - _of_gear(mind, gear) + mind.disarming([card], breaks=True)


def _to_wear(mind: Mind, *, sailing: bool = False) -> list[Item]:
    """The best outfit. Where two are as good, it is the one that is being worn."""
    working = [one for one in mind.knight.gear if not one.broken]
    working.sort(key=lambda one: not one.equipped)
    return [working[at] for at in _outfit(mind, working, sailing=sailing)[1]]


def is_badly_dressed(mind: Mind) -> bool:
    return _gain_of_dressing(mind, sailing=False) > WORTH_CHANGING


def _gain_of_dressing(mind: Mind, *, sailing: bool) -> float:
    working = [one for one in mind.knight.gear if not one.broken]
    worn = [one for one in working if one.equipped or mind.table.box.gear[one.card].works_stowed]
    return _outfit(mind, working, sailing=sailing)[0] - _outfit(mind, worn, sailing=sailing)[0]


def starting_gear(mind: Mind, decision: decisions.DraftGear) -> Iterator[Candidate]:
    for one in decision.options:
        price = Reason.GOODS.of(0.5 * mind.table.box.gear[one.target].value)
        yield Candidate(one, improvement(mind, one.target) + price)


def arrange(mind: Mind, decision: decisions.ArrangeGear) -> Iterator[Candidate]:
    """Equip what belongs in the best outfit, and stow a card only to make room for that."""
    wanted, gear = _to_wear(mind, sailing=decision.sailing), mind.table.box.gear
    yield Candidate(Plain.DONE)
    if decision.sailing and _gain_of_dressing(mind, sailing=True) <= WORTH_CHANGING:
        return
    is_for_the_sea = decision.sailing and set(wanted) != set(_to_wear(mind))
    reason = Reason.AQUATIC if is_for_the_sea else Reason.GEAR
    waiting = [one.option for one in decision.barred]
    waiting_for = [one.item for one in waiting if isinstance(one, Equip) and one.item in wanted]
    for option in decision.options:
        if isinstance(option, Equip) and option.item in wanted:
            yield Candidate(option, reason.of(2))
            return
    for option in decision.all_of(Stow):
        worn = gear[option.item.card]
        blocked = (gear[item.card] for item in waiting_for)
        is_in_the_way = any(one.slot == worn.slot or (one.hands and worn.hands) for one in blocked)
        if is_in_the_way and option.item not in wanted:
            yield Candidate(option, reason.of(1))
            return


def overflow(mind: Mind, decision: decisions.Overflow) -> Iterator[Candidate]:
    for option in decision.options:
        if isinstance(option, Equip):
            yield Candidate(option)
        else:
            gone = [option.item] if isinstance(option, Leave) else decision.water * [Resource.WATER]
            yield Candidate(option, giving_up(mind, gone))


def finds(mind: Mind, decision: decisions.ChooseFinds) -> Iterator[Candidate]:
    risk = outlook.expect(mind, decision.section.risk)
    further = Reason.FINDS.of((1.35 + 0.2 * decision.cards_left) * mind.value)
    for one in decision.options:
        yield Candidate(
            one, mind.gaining(one.loot) + risk if isinstance(one, TakeLoot) else further
        )


def gear_deck(mind: Mind) -> Iterator[Candidate]:
    gear = mind.table.box.gear
    has_some = any(gear[item.card].aquatic and not item.broken for item in mind.knight.gear)
    yield Candidate(Plain.GEAR_DECK, Reason.GEAR.of(1))
    yield Candidate(
        Plain.AQUATIC_DECK, Reason.AQUATIC.of(2 if mind.errand.fares or not has_some else 0)
    )


def consent(mind: Mind, decision: decisions.Consent) -> Iterator[Candidate]:
    """A companion is trusted, and a rival must offer a bargain. Neither gets the last weapon."""
    table, stocked = mind.table, mind.knight.copy()
    stocked.gear = [*mind.knight.gear, *(one for one in decision.taken if isinstance(one, Item))]
    unarmed = Mind(mind.game, stocked).disarming(
        [one for one in decision.given if isinstance(one, Item)]
    )
    given, taken = (
        sum(payment.worth(table, one) for one in side) for side in (decision.given, decision.taken)
    )
    gain = Reason.GOODS.of(taken - given) if table.variant.competitive else Reason.TRUST.of(1)
    yield Candidate(Plain.AGREE, unarmed if unarmed < NOTHING else gain)
    yield Candidate(Plain.REFUSE)
