"""Words for amounts of supplies, loot, dice and costs."""

from collections import Counter
from collections.abc import Sequence

from wk.model.amounts import Cost, Loot, Sacrifice, Supplies
from wk.model.haul import Haul
from wk.model.terms import Colour
from wk.text.names import amount, card_name
from wk.text.voice import N_, Voice

SUPPLIES = ("fuel", "ammo", "meds", "water", "any")


def infinitive(voice: Voice, msgid: str, **values: object) -> str:
    """Translate a verb to follow "may". Its message starts with "to", to differ from the order."""
    return voice._(msgid, **values).removeprefix("to ")


def signed(n: int) -> str:
    return f"+{n}" if n >= 0 else f"−{-n}"


def more(voice: Voice, count: str) -> str:
    """Turn "2 wounds" into "2 more wounds"."""
    n, _, noun = count.partition(" ")
    return voice._("{n} more {noun}", n=n, noun=noun)


def fewer(voice: Voice, count: str, *, mass: bool = False) -> str:
    n, _, noun = count.partition(" ")
    return voice._(N_("{n} less {noun}") if mass else N_("{n} fewer {noun}"), n=n, noun=noun)


def supplies_list(voice: Voice, supplies: Supplies) -> list[str]:
    return [amount(voice, thing, n) for thing in SUPPLIES if (n := getattr(supplies, thing))]


def loot_list(voice: Voice, loot: Loot) -> list[str]:
    """Each part of the loot as a verb's object, which Polish puts in the accusative."""
    things = supplies_list(voice, loot)
    if loot.gear:
        things.append(gear_cards(voice, loot.gear))
    if loot.xp:
        things.append(amount(voice, "xp", loot.xp))
    return things


def loot_text(voice: Voice, loot: Loot) -> str:
    """The loot as a list to follow a label, and so in the nominative."""
    things = (*SUPPLIES, "gear", "xp")
    listed = voice.join(tally(voice, thing, n) for thing in things if (n := getattr(loot, thing)))
    return listed or voice._("nothing")


def goods_label(voice: Voice, goods: Haul) -> str:
    """The goods as a list to follow a label, and so in the nominative."""
    counts = [tally(voice, thing, n) for thing, n in vars(goods).items() if n and thing != "gear"]
    return voice.join(counts + [card_name(voice, "gear", card) for card in goods.gear])


def tally(voice: Voice, thing: str, n: int) -> str:
    """A number of things as a label, in the nominative."""
    # Only feminine nouns in the singular differ between the two cases.
    match thing, n:
        case "ammo", 1:
            return voice.pgettext("nominative", "1 Ammo")
        case "water", 1:
            return voice.pgettext("nominative", "1 water")
        case "gear", 1:
            return voice.pgettext("nominative", "1 broken gear card")
        case "gear", _:
            return gear_cards(voice, n)
    return amount(voice, thing, n)


def gear_cards(voice: Voice, n: int, *, working: bool = False, aquatic: bool = False) -> str:
    if working and aquatic:
        return voice.ngettext("{n} working Aquatic gear card", "{n} working Aquatic gear cards", n)
    if aquatic:
        return voice.ngettext("{n} broken Aquatic gear card", "{n} broken Aquatic gear cards", n)
    if working:
        return voice.ngettext("{n} working gear card", "{n} working gear cards", n)
    return voice.ngettext("{n} broken gear card", "{n} broken gear cards", n)


def dice_list(voice: Voice, dice: Sequence[Colour]) -> list[str]:
    """The dice of each colour as a verb's object, as in "add 2 white dice"."""
    return [_dice(voice, colour, n) for colour, n in Counter(dice).items()]


def dice_labels(voice: Voice, dice: Sequence[Colour]) -> list[str]:
    """The dice of each colour as a label, in the nominative."""
    counts = Counter(dice).items()
    return [_die(voice, colour) if n == 1 else _dice(voice, colour, n) for colour, n in counts]


def _dice(voice: Voice, colour: Colour, n: int) -> str:
    match colour:
        case Colour.WHITE:
            return voice.ngettext("{n} white die", "{n} white dice", n)
        case Colour.GREEN:
            return voice.ngettext("{n} green die", "{n} green dice", n)
        case Colour.BLUE:
            return voice.ngettext("{n} blue die", "{n} blue dice", n)
        case Colour.RED:
            return voice.ngettext("{n} red die", "{n} red dice", n)


def _die(voice: Voice, colour: Colour) -> str:
    match colour:
        case Colour.WHITE:
            return voice.pgettext("nominative", "1 white die")
        case Colour.GREEN:
            return voice.pgettext("nominative", "1 green die")
        case Colour.BLUE:
            return voice.pgettext("nominative", "1 blue die")
        case Colour.RED:
            return voice.pgettext("nominative", "1 red die")


def cost_order(voice: Voice, cost: Cost) -> str:
    """The cost as an order, such as "pay 2 Fuel"."""
    return voice.join(voice._(order, price=price) for order, _, price in _payments(voice, cost))


def cost_infinitive(voice: Voice, cost: Cost) -> str:
    return voice.join(infinitive(voice, to, price=price) for _, to, price in _payments(voice, cost))


def _payments(voice: Voice, cost: Cost) -> list[tuple[str, str, str]]:
    """Each part of a cost: its order, its infinitive and its price."""
    paid = supplies_list(voice, cost)
    if cost.value:
        paid.append(voice._("goods worth {n}", n=cost.value))
    this = voice._("this card")
    discarded = [amount(voice, "gear", cost.gear)] if cost.gear else []
    if cost.this is Sacrifice.DISCARD:
        discarded.append(this)
    suffered = [amount(voice, "wounds", cost.wounds)] if cost.wounds else []
    if cost.damage:
        suffered.append(amount(voice, "vehicle-damage", cost.damage))
    broken = [this] if cost.this is Sacrifice.BREAK else []
    payments = [
        (N_("pay {price}"), N_("to pay {price}"), paid),
        (N_("discard {price}"), N_("to discard {price}"), discarded),
        (N_("suffer {price}"), N_("to suffer {price}"), suffered),
        (N_("break {price}"), N_("to break {price}"), broken),
    ]
    return [(order, to, voice.join(price)) for order, to, price in payments if price]
