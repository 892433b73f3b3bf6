"""Changing the campaign's record, and the conditions that ask about it."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from typing import Any

from wk.model.conditions import When
from wk.model.legacy import Legacy, MapMark, Veteran
from wk.model.state import Knight
from wk.rules.core.conditions import CLAUSES, holds
from wk.rules.core.table import Table


def of(table: Table) -> Legacy:
    assert table.state.legacy, "this game is no chapter of a campaign"
    return table.state.legacy


def amend(table: Table, **changes: Any) -> None:
    table.state.legacy = replace(of(table), **changes)


def amend_veteran(table: Table, knight: Knight, **changes: Any) -> None:
    veterans = {one.sheet: one for one in of(table).veterans}
    veterans[knight.sheet] = replace(veterans.get(knight.sheet, Veteran(knight.sheet)), **changes)
    amend(table, veterans=tuple(veterans.values()))


def holds_for_the_party(table: Table, when: When | None) -> bool:
    """Whether it holds for any knight. The fallen count, as they may be all that there are."""
    return any(holds(table, knight, when) for knight in table.state.knights)


def note_wreck(table: Table, ship: str, knight: Knight | None) -> None:
    """Leave a named ship's wreck on the map. With no marker left, the oldest is raised (L55)."""
    campaign, card = table.campaign, table.box.ships.get(ship)
    if not (campaign and campaign.wreck and card) or card.adventure:
        return
    legacy = of(table)
    space = (knight and (knight.space or knight.bound_for)) or campaign.port.space
    marks = [*legacy.marks, MapMark(campaign.wreck, space, legacy.chapter, ship)]
    wrecks = [one for one in marks if one.ship]
    if len(wrecks) > table.box.markers[campaign.wreck].copies:
        marks.remove(wrecks[0])
    amend(table, marks=tuple(marks))


def predecessor(table: Table, seat: int) -> str:
    """The sheet of the fallen knight whom this seat's knight succeeds, or ""."""
    before = table.state.setup.legacy
    return before.seats[seat] if before and not before.veteran(before.seats[seat]) else ""


def is_a_newcomer(table: Table, knight: Knight) -> bool:
    before = table.state.setup.legacy
    return bool(before and before.played and not before.veteran(before.seats[knight.seat]))


def _any_of(found: Iterable[str], wanted: Collection[str]) -> bool:
    return any(one in wanted for one in found)


FACTS: dict[str, Callable[[Legacy, Any], bool]] = {
    "chapter": lambda now, wanted: now.chapter in wanted,
    "chapters": lambda now, least: len(now.played) >= least,
    "won": lambda now, wanted: _any_of((one.chapter for one in now.played if one.won), wanted),
    "lost": lambda now, wanted: _any_of((one.chapter for one in now.played if not one.won), wanted),
    "wins": lambda now, least: now.wins >= least,
    "losses": lambda now, least: now.losses >= least,
    "ended": lambda now, wanted: _any_of([now.ending, *(one.ending for one in now.played)], wanted),
    "built": lambda now, wanted: _any_of(now.buildings, wanted),
    "buildings": lambda now, least: len(now.buildings) >= least,
    "marked": lambda now, wanted: _any_of((one.marker for one in now.marks), wanted),
    "sunk": lambda now, wanted: _any_of((one.ship for one in now.marks), wanted),
    "fallen": lambda now, least: len(now.fallen) >= least,
}


def _check(fact: Callable[[Legacy, Any], bool]) -> Callable[[Table, Knight, Any], bool]:
    return lambda table, _, wanted: bool(table.state.legacy and fact(table.state.legacy, wanted))


CLAUSES.update({name: _check(fact) for name, fact in FACTS.items()})
CLAUSES["newcomer"] = lambda table, knight, _: is_a_newcomer(table, knight)
CLAUSES["successor"] = lambda table, knight, _: bool(predecessor(table, knight.seat))
