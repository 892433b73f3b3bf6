"""Wounds, radiation, unconsciousness, Injuries and elimination (L24-L26)."""

from functools import partial

from wk.model import decisions, events
from wk.model.keywords import Bare, Harm, Moment, Verb
from wk.model.options import Cure
from wk.model.scene import Source
from wk.model.state import PASSAGE, Knight
from wk.model.terms import Pile, Resource
from wk.rules.adventure.ending import end_game
from wk.rules.core import decks, triggers
from wk.rules.core.effects import effect
from wk.rules.core.table import Interrupted, Play, Table
from wk.rules.knight import abilities, cargo


@effect(Verb.WOUNDS)
def wound(table: Table, knight: Knight, amount: int) -> Play[int]:
    """Deal wounds that abilities may prevent, and return how many got through."""
    return _harm(table, knight, Harm.WOUNDS, amount)


@effect(Verb.CONTAMINATION)
def contaminate(table: Table, knight: Knight, amount: int) -> Play[int]:
    return _harm(table, knight, Harm.CONTAMINATION, amount)


@effect(Verb.RADIATION)
def irradiate(table: Table, knight: Knight, amount: int) -> Play[int]:
    return _harm(table, knight, Harm.RADIATION, amount)


def _harm(table: Table, knight: Knight, harm: Harm, amount: int) -> Play[int]:
    if knight.unconscious or amount <= 0:
        return 0
    amount = yield from triggers.prevent(table, knight, harm, amount)
    yield from suffer(table, knight, amount, harm)
    return amount


def suffer(
    table: Table, knight: Knight, amount: int, harm: Harm = Harm.WOUNDS, rule: str = "L24"
) -> Play[None]:
    """Deal harm that nothing can prevent. It stops at the knight's Health."""
    if amount <= 0 or (knight.unconscious and table.land_rules):
        return
    if table.land_rules:
        amount = min(amount, max(0, abilities.health_left(table, knight)))
    table.note(knight, events.Harmed(harm, amount), rule)
    if harm == Harm.RADIATION:
        knight.radiation += amount
    else:
        knight.wounds += amount
    yield from check_condition(table, knight)


def check_condition(table: Table, knight: Knight) -> Play[None]:
    """Eliminate a knight with too many Injuries (L26), or knock out one with no Health (L24)."""
    if (knight.injuries or knight.dehydration) and knight.injury_count > abilities.resistance(
        table, knight
    ):
        yield from eliminate(table, knight, "L26")
    if (knight.wounds or knight.radiation) and abilities.health_left(table, knight) <= 0:
        yield from fall_unconscious(table, knight)


def settle(table: Table, knight: Knight) -> Play[None]:
    """Check Health and Cargo again, as a card that raised them may be broken or gone."""
    if not knight.eliminated:
        yield from check_condition(table, knight)
        yield from cargo.shed_overflow(table, knight)


@effect(Bare.KNOCK_OUT)
def fall_unconscious(table: Table, knight: Knight) -> Play[None]:
    if not knight.unconscious:
        # Asked while the knight can still choose to spend a card on it.
        injuries = yield from triggers.prevent(table, knight, Harm.INJURY, 1)
        knight.unconscious = table.display.unread = True
        table.note(knight, events.KnockedOut(), "L24")
        yield from _draw_injuries(table, knight, injuries)


@effect(Verb.INJURY)
def injure(table: Table, knight: Knight, count: int) -> Play[None]:
    count = yield from triggers.prevent(table, knight, Harm.INJURY, count)
    yield from _draw_injuries(table, knight, count)


def _draw_injuries(table: Table, knight: Knight, count: int) -> Play[None]:
    """Draw Injury cards. That deck never gives Dehydration (W11)."""
    for _ in range(count):
        if card := (yield from decks.draw(table, Pile.INJURY)):
            decks.keep(table, Pile.INJURY, card)
            knight.injuries.append(card)
            table.note(knight, events.Injured(card), "L26")
            yield from check_condition(table, knight)
            source = Source("injury", card, table.box.injuries[card].abilities)
            yield from triggers.fire_gained(table, knight, source)
        else:
            break


def come_round(table: Table, knight: Knight, rule: str) -> Play[None]:
    """Wake the knight, and heal wounds and then radiation down to half of Health (L25)."""
    excess = max(0, knight.wounds + knight.radiation - abilities.health(table, knight) // 2)
    wounds = min(excess, knight.wounds)
    knight.wounds -= wounds
    knight.radiation -= excess - wounds
    knight.unconscious = False
    table.note(knight, events.CameRound(), rule)
    yield from triggers.fire(table, knight, Moment.COME_ROUND)


@effect(Verb.HEAL, gain=True)
def heal(table: Table, knight: Knight, amount: int) -> None:
    if (amount := min(amount, knight.wounds)) > 0:
        knight.wounds -= amount
        table.note(knight, events.Healed(Harm.WOUNDS, amount))


@effect(Verb.CLEANSE, gain=True)
def cleanse(table: Table, knight: Knight, amount: int) -> None:
    if (amount := min(amount, knight.radiation)) > 0:
        knight.radiation -= amount
        table.note(knight, events.Healed(Harm.RADIATION, amount))


@effect(Verb.CURE, gain=True)
def _cure_some(table: Table, knight: Knight, count: int) -> Play[None]:
    for _ in range(min(count, len(knight.injuries))):
        answer = yield from table.ask(knight, decisions.CureInjury(cure_options(knight)))
        cure(table, knight, answer.target)


def cure_options(knight: Knight) -> list[Cure]:
    return [Cure(card) for card in dict.fromkeys(knight.injuries)]


def cure(table: Table, knight: Knight, card: str) -> None:
    knight.injuries.remove(card)
    decks.give_back(table, Pile.INJURY, card)
    table.note(knight, events.Cured(card))


def eliminate(table: Table, knight: Knight, rule: str) -> Play[None]:
    """Put the knight out of the game. A held ship returns only when the round ends (L26)."""
    if table.scene.downfalls is not None:
        table.scene.downfalls.insert(0, partial(eliminate, table, knight, rule))
        return
    table.note(knight, events.Eliminated(), rule)
    table.display.unread = True
    _return_belongings(table, knight)
    knight.eliminated = True
    knight.space = knight.bound_for = ""
    knight.lost_in_round = 0
    if knight.ship and knight.ship.card == PASSAGE:
        knight.ship = None
    if not table.knights:
        yield from end_game(table, table.adventure.wiped_out)
    raise Interrupted


def _return_belongings(table: Table, knight: Knight) -> None:
    for resource in Resource:
        cargo.give_up(table, knight, resource, knight.supplies[resource])
    for item in knight.gear[:]:
        cargo.discard_gear(table, knight, item)
    general = table.box.general_upgrades
    returned: dict[Pile, list[str]] = {
        Pile.INJURY: knight.injuries,
        Pile.SPECIAL: knight.specials,
        Pile.DEHYDRATION: [knight.dehydration] if knight.dehydration else [],
        Pile.UPGRADE: [general[side].card for side in knight.upgrades if side in general],
    }
    for pile, cards in returned.items():
        for card in cards:
            decks.give_back(table, pile, card)
    knight.injuries, knight.specials, knight.upgrades = [], [], []
    knight.dehydration, knight.severe = "", False
    knight.tracks = {}
