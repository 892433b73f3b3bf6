"""XP, upgrades and special cards (L30, L31)."""

from wk.model import decisions, events
from wk.model.cards import GeneralUpgrade
from wk.model.effects import LoseSpecial, TakeSpecial
from wk.model.keywords import Bare
from wk.model.options import PickUpgrade
from wk.model.scene import Source
from wk.model.state import Knight
from wk.model.terms import Pile
from wk.rules.core import decks, triggers
from wk.rules.core.effects import effect
from wk.rules.core.table import Play, Table

GENERAL_CARDS_DRAWN = 1


def gain_xp(table: Table, knight: Knight, amount: int) -> Play[None]:
    before, knight.xp = knight.xp, knight.xp + amount
    for step in table.box.numbers.upgrade_xp:
        if before < step <= knight.xp:
            yield from take_upgrade(table, knight)


@effect(Bare.UPGRADE, gain=True)
def take_upgrade(table: Table, knight: Knight) -> Play[None]:
    """Choose an upgrade: the next step of a build, or a side of one general card."""
    box = table.box
    drawn = yield from decks.draw_some(table, Pile.UPGRADE, GENERAL_CARDS_DRAWN)
    own = [one for one in box.personal_upgrades.values() if one.knight == knight.sheet]
    own = [one for one in own if one.after in (None, *knight.upgrades)]
    sides = [side for side in box.general_upgrades.values() if side.card in drawn]
    options = [
        PickUpgrade(one.id)
        for one in (*own, *sides)
        if one.id not in knight.upgrades and table.is_in_play(one)
    ]
    chosen = None
    if options:
        answer = yield from table.ask(knight, decisions.ChooseUpgrade(options))
        chosen = box.upgrades[answer.target]
    if isinstance(chosen, GeneralUpgrade):
        decks.keep(table, Pile.UPGRADE, chosen.card)
    for card in drawn:
        decks.discard(table, Pile.UPGRADE, card)
    if chosen:
        knight.upgrades.append(chosen.id)
        table.note(knight, events.Upgraded(chosen.id), "L30")
        source = Source("upgrade", chosen.id, chosen.abilities)
        yield from triggers.fire_gained(table, knight, source)


@effect(TakeSpecial, gain=True)
def _take_special(table: Table, knight: Knight, taken: TakeSpecial) -> Play[None]:
    card = taken.take_special
    may_have_it = table.box.specials[card].knight in (None, knight.sheet)
    if may_have_it and decks.search(table, Pile.SPECIAL, card):
        knight.specials.append(card)
        table.note(knight, events.SpecialTaken(card), "L31")
        source = Source("special", card, table.box.specials[card].abilities)
        yield from triggers.fire_gained(table, knight, source)


@effect(LoseSpecial)
def _lose_special(table: Table, knight: Knight, lost: LoseSpecial) -> None:
    return_special(table, knight, lost.lose_special)


def return_special(table: Table, knight: Knight, card: str) -> None:
    if card in knight.specials:
        knight.specials.remove(card)
        decks.give_back(table, Pile.SPECIAL, card)
        table.note(knight, events.SpecialLost(card), "L31")
