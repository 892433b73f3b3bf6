"""What to take, keep, wear and give up."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import nlargest
from itertools import combinations

from wk.bots.planner import cards, outlook
from wk.bots.planner.mind import Advice, Mind, Reason, best
from wk.model import decisions
from wk.model.box import Box
from wk.model.options import (
    Break,
    Equip,
    Give,
    Leave,
    Option,
    PickGear,
    Plain,
    Stow,
    TakeLoot,
    TakeResource,
)
from wk.model.state import Goods, Item
from wk.model.terms import Range, Resource, Slot
from wk.rules.knight import payment, purse

MOST_WIELDED = 10
"""Of the cards that could be held, as every mix of them is tried."""


def outfit(mind: Mind, gear: list[str]) -> tuple[float, list[int]]:
    """The best of these cards to wear: its worth, and their places in the list."""
    return _outfit(mind.table.box, mind.knight.sheet, tuple(gear), *mind.slots)


@lru_cache(maxsize=2048)
def _outfit(
    box: Box, sheet: str, names: tuple[str, ...], hands: int, items: int
) -> tuple[float, list[int]]:
    gear = [box.gear[name] for name in names]
    worth = [cards.in_use(box, sheet, name) for name in names]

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
    for slot, slots in ((Slot.ARMOUR, 1), (Slot.ITEM, items)):
        fitting = [at for at, one in enumerate(gear) if one.slot == slot]
        worn += sorted(fitting, key=lambda at: (gear[at].works_stowed, -worth[at]))[:slots]
    working = {*worn, *(at for at, one in enumerate(gear) if one.works_stowed)}
    return in_hands(held) + sum(worth[at] for at in sorted(working)), [*held, *worn]


def improvement(mind: Mind, card: str, but: Item | None = None) -> float:
    """What a working card would add to the knight's other gear."""
    own = [item.card for item in mind.knight.gear if not item.broken and item is not but]
    return outfit(mind, [*own, card])[0] - outfit(mind, own)[0]


def item_worth(mind: Mind, item: Item) -> float:
    use = improvement(mind, item.card, item) * (0.5 if item.broken else 1)
    return max(use, 0.7 * mind.value * purse.value(mind.table, item)) + 0.05


def _to_wear(mind: Mind) -> list[Item]:
    working = sorted(
        (one for one in mind.knight.gear if not one.broken), key=lambda one: not one.equipped
    )
    return [working[at] for at in outfit(mind, [one.card for one in working])[1]]


def is_badly_dressed(mind: Mind) -> bool:
    if all(item.equipped or item.broken for item in mind.knight.gear):
        return False
    return not all(item.equipped for item in _to_wear(mind))


def starting_gear(mind: Mind, decision: decisions.DraftGear) -> Advice:
    def worth(option: PickGear) -> float:
        return improvement(mind, option.target) + 0.5 * mind.table.box.gear[option.target].value

    return best(decision.options, worth, Reason.GEAR)


def arrange(mind: Mind, decision: decisions.ArrangeGear) -> Advice:
    if is_badly_dressed(mind):
        wanted = _to_wear(mind)
        moves: list[Option] = [one for one in decision.all_of(Equip) if one.item in wanted]
        moves += [one for one in decision.all_of(Stow) if one.item not in wanted]
        if moves:
            return Advice(moves[0], Reason.GEAR)
    return Advice(Plain.DONE, Reason.NOTHING_MORE)


def _loss(mind: Mind, goods: Goods, count: int = 1) -> float:
    if isinstance(goods, Item):
        return item_worth(mind, goods)
    return sum(mind.resource(goods, mind.knight.supplies[goods] - nth) for nth in range(count))


def overflow(mind: Mind, decision: decisions.Overflow) -> Advice:
    def loss(option: Equip | Leave | Plain) -> float:
        if isinstance(option, Plain):
            return _loss(mind, Resource.WATER, decision.water)
        return _loss(mind, option.item) if isinstance(option, Leave) else 0

    return best(decision.options, lambda option: -loss(option), Reason.LEAST_LOSS)


def give_up(mind: Mind, options: Sequence[Give | Break]) -> Advice:
    def loss(option: Give | Break) -> float:
        return _loss(mind, option.goods if isinstance(option, Give) else option.item)

    return best(options, lambda option: -loss(option), Reason.LEAST_LOSS)


def pay(mind: Mind, decision: decisions.Payment) -> Advice:
    """One thing at a time: whichever costs least for the part of the debt that it clears."""

    def bargain(option: Give) -> float:
        cleared = min(decision.owed, payment.worth(mind.table, option.goods))
        return cleared / (_loss(mind, option.goods) + 0.01)

    return best(decision.all_of(Give), bargain, Reason.LEAST_LOSS)


def gain(mind: Mind, decision: decisions.GainResource) -> Advice:
    def worth(option: TakeResource) -> float:
        return mind.resource(option.resource, mind.knight.supplies[option.resource] + 1)

    return best(decision.options, worth, Reason.GAIN)


def finds(mind: Mind, decision: decisions.ChooseFinds) -> Advice:
    risk = outlook.expect(mind, decision.section.risk)

    def worth(option: TakeLoot | Plain) -> float:
        if isinstance(option, TakeLoot):
            return mind.gaining(option.loot) + risk
        return (1.35 + 0.2 * decision.cards_left) * mind.value

    return best(decision.options, worth, Reason.GAIN)


def mend(mind: Mind, decision: decisions.MendGear) -> Advice:
    return best(decision.options, lambda option: item_worth(mind, option.item), Reason.GEAR)


def upgrade(mind: Mind, decision: decisions.ChooseUpgrade) -> Advice:
    box = mind.table.box
    return best(
        decision.options,
        lambda one: cards.abilities_worth(box, box.upgrades[one.target].abilities),
        Reason.GAIN,
    )


def cure(mind: Mind, decision: decisions.CureInjury) -> Advice:
    box = mind.table.box
    return best(
        decision.options,
        lambda one: -cards.abilities_worth(box, box.injuries[one.target].abilities),
        Reason.HEAL,
    )


def gear_deck(mind: Mind) -> Advice:
    has_some = any(
        mind.table.box.gear[item.card].aquatic and not item.broken for item in mind.knight.gear
    )
    deck = Plain.GEAR_DECK if has_some and not mind.errand.fares else Plain.AQUATIC_DECK
    return Advice(deck, Reason.GEAR)


def consent(mind: Mind, decision: decisions.Consent) -> Advice:
    """A companion trusts whoever asks; a rival wants the better of the bargain."""
    given, taken = (
        sum(payment.worth(mind.table, one) for one in side)
        for side in (decision.given, decision.taken)
    )
    if mind.table.variant.competitive and taken <= given:
        return Advice(Plain.REFUSE, Reason.NOT_WORTH_IT)
    return Advice(Plain.AGREE, Reason.GAIN)
