"""What to take, keep, wear and give up."""

from functools import lru_cache
from heapq import nlargest
from itertools import combinations

from wk.bots.planner import cards, outlook
from wk.bots.planner.mind import Advice, Mind, Reason, Thought, best, named
from wk.model.box import Box
from wk.model.decisions import Decision, Option
from wk.model.state import Item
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


def _arrange(mind: Mind, decision: Decision) -> Advice:
    if is_badly_dressed(mind):
        wanted = _to_wear(mind)
        for verb, is_wanted in (("equip", True), ("stow", False)):
            for option in decision.options:
                if option.verb == verb and (option.subject in wanted) == is_wanted:
                    return Advice(option, Reason.GEAR)
    return Advice(decision.options[0], Reason.NOTHING_MORE)


def _loss(mind: Mind, option: Option) -> float:
    if option.verb == "equip":
        return 0
    if isinstance(option.subject, Item):
        return item_worth(mind, option.subject)
    kind, count = (
        (Resource.WATER, option.subject) if option.verb == "leave" else (option.subject, 1)
    )
    return sum(mind.resource(kind, mind.knight.supplies[kind] - nth) for nth in range(count))


def _give_up(mind: Mind, decision: Decision) -> Advice:
    return best(decision.options, lambda option: -_loss(mind, option), Reason.LEAST_LOSS)


def _pay(mind: Mind, decision: Decision) -> Advice:
    """One thing at a time: whichever costs least for the part of the debt that it clears."""
    owed = decision.about["owed"]

    def bargain(option: Option) -> float:
        return min(owed, payment.worth(mind.table, option.subject)) / (_loss(mind, option) + 0.01)

    return best((one for one in decision.options if one.verb == "give"), bargain, Reason.LEAST_LOSS)


def _gain(mind: Mind, decision: Decision) -> Advice:
    def worth(option: Option) -> float:
        return mind.resource(option.subject, mind.knight.supplies[option.subject] + 1)

    return best(decision.options, worth, Reason.GAIN)


def _rewards(mind: Mind, decision: Decision) -> Advice:
    return best(decision.options, lambda option: mind.gaining(option.subject), Reason.GAIN)


def _explore(mind: Mind, decision: Decision) -> Advice:
    risk = outlook.expect(mind, decision.about["section"].risk)

    def worth(option: Option) -> float:
        if option.id == "next":
            left: int = option.subject
            return (1.35 + 0.2 * left) * mind.value
        return mind.gaining(option.subject) + risk

    return best(decision.options, worth, Reason.GAIN)


def _mend(mind: Mind, decision: Decision) -> Advice:
    return best(decision.options, lambda option: item_worth(mind, option.subject), Reason.GEAR)


def _upgrade(mind: Mind, decision: Decision) -> Advice:
    box = mind.table.box
    return best(
        decision.options, lambda one: cards.abilities_worth(box, one.subject.abilities), Reason.GAIN
    )


def _cure(mind: Mind, decision: Decision) -> Advice:
    box = mind.table.box
    return best(
        decision.options,
        lambda one: -cards.abilities_worth(box, box.injuries[one.target].abilities),
        Reason.HEAL,
    )


def _gear_deck(mind: Mind, decision: Decision) -> Advice:
    has_some = any(
        mind.table.box.gear[item.card].aquatic and not item.broken for item in mind.knight.gear
    )
    return Advice(decision.options[0 if has_some and not mind.errand.fares else 1], Reason.GEAR)


def _trade(_: Mind, decision: Decision) -> Advice:
    return Advice(named(decision, "cancel") or decision.options[0], Reason.NOTHING_MORE)


def _consent(mind: Mind, decision: Decision) -> Advice:
    """A companion trusts whoever asks; a rival wants the better of the bargain."""
    agree, refuse = decision.options
    given, taken = (
        sum(payment.worth(mind.table, one) for one in decision.about[side])
        for side in ("given", "taken")
    )
    if mind.table.variant.competitive and taken <= given:
        return Advice(refuse, Reason.NOT_WORTH_IT)
    return Advice(agree, Reason.GAIN)


THOUGHTS: dict[str, Thought] = {
    "arrange": _arrange,
    "make-room": _give_up,
    "lose": _give_up,
    "lose-gear": _give_up,
    "break": _give_up,
    "pay": _pay,
    "gain": _gain,
    "rewards": _rewards,
    "explore": _explore,
    "mend": _mend,
    "upgrade": _upgrade,
    "cure": _cure,
    "gear-deck": _gear_deck,
    "trade": _trade,
    "consent": _consent,
}
