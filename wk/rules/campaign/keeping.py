"""What a knight takes from a chapter: a scar, a keepsake and part of their growth (L53)."""

from collections.abc import Iterable

from wk.model import decisions, events
from wk.model.campaigns import Campaign, Memento
from wk.model.cards import PersonalUpgrade
from wk.model.legacy import Veteran
from wk.model.options import PickSpecial, PickUpgrade
from wk.model.scene import CardRef
from wk.model.state import Knight
from wk.rules.campaign import record
from wk.rules.core.conditions import holds
from wk.rules.core.table import Play, Table

SCARS_OFFERED = 2
KEEPSAKES_OFFERED = 3


def keepsake_brought(table: Table, knight: Knight) -> str:
    """The keepsake that the knight began this chapter with, their own or inherited."""
    before = table.state.setup.legacy
    assert before
    named = before.seats[knight.seat]
    owners = [one.keepsake for one in before.knights if one.sheet == named]
    return owners[-1] if owners else ""


def come_home(table: Table, campaign: Campaign, knight: Knight) -> Play[None]:
    table.show(CardRef("campaign", campaign.id))
    yield from _take_a_scar(table, campaign, knight)
    yield from _pick_a_keepsake(table, campaign, knight)
    yield from _keep_upgrades(table, campaign, knight)


def _veteran(table: Table, knight: Knight) -> Veteran:
    veteran = record.of(table).veteran(knight.sheet)
    assert veteran
    return veteran


def _spoken_for(table: Table) -> set[str]:
    """The cards that a veteran has, or that wait for a successor."""
    legacy = record.of(table)
    heirlooms = {one.keepsake for one in legacy.fallen if one.chapter == legacy.chapter}
    return heirlooms | {card for one in legacy.veterans for card in one.cards}


def _draw(table: Table, knight: Knight, mementos: Iterable[Memento], count: int) -> Play[list[str]]:
    taken = _spoken_for(table)
    fitting = (
        one.card
        for one in mementos
        if one.card not in taken and table.is_in_play(table.box.specials[one.card])
        if holds(table, knight, one.when)
    )
    pile: list[str] = list(dict.fromkeys(fitting))
    if len(pile) <= count:
        return pile
    drawn = []
    for _ in range(count):
        drawn.append((yield from table.chance("legacy", pile)))
        pile.remove(drawn[-1])
    return drawn


def _take_a_scar(table: Table, campaign: Campaign, knight: Knight) -> Play[None]:
    scars = _veteran(table, knight).scars
    if len(scars) >= campaign.most_scars:
        return
    if cards := (yield from _draw(table, knight, campaign.scars, SCARS_OFFERED)):
        decision = decisions.ChooseScar([PickSpecial(one) for one in cards])
        scar = (yield from table.put(knight.seat, decision)).target
        record.amend_veteran(table, knight, scars=(*scars, scar))
        table.note(knight, events.Scarred(scar), "L53")


def _pick_a_keepsake(table: Table, campaign: Campaign, knight: Knight) -> Play[None]:
    present, taken = _veteran(table, knight).keepsake, _spoken_for(table)
    held = [table.box.specials[one] for one in knight.specials if one not in taken]
    found = [one.id for one in held if one.abilities and not (one.adventure or one.campaign)]
    drawn = yield from _draw(table, knight, campaign.keepsakes, KEEPSAKES_OFFERED)
    if cards := [*found, *drawn]:
        options = [PickSpecial(one) for one in dict.fromkeys([present, *cards]) if one]
        answer = yield from table.put(knight.seat, decisions.ChooseKeepsake(options, present))
        record.amend_veteran(table, knight, keepsake=answer.target)
        table.note(knight, events.KeepsakeChosen(answer.target), "L53")


def _keep_upgrades(table: Table, campaign: Campaign, knight: Knight) -> Play[None]:
    """Pick them one by one, each step of a build after the one before it."""
    allowed = campaign.upgrades_after(len(record.of(table).played))
    cards = [table.box.upgrades[one] for one in knight.upgrades]
    cards = [one for one in cards if not one.adventure]
    kept: list[str] = [one.id for one in cards] if len(cards) <= allowed else []
    while options := [
        PickUpgrade(one.id)
        for one in cards
        if len(kept) < allowed and one.id not in kept
        if not isinstance(one, PersonalUpgrade) or one.after in (None, *kept)
    ]:
        decision = decisions.KeepUpgrade(options, allowed - len(kept), tuple(kept))
        answer = options[0] if len(options) == 1 else (yield from table.put(knight.seat, decision))
        kept.append(answer.target)
    record.amend_veteran(table, knight, upgrades=tuple(kept))
    if kept:
        table.note(knight, events.UpgradesKept(kept), "L53")
