"""Setting up the board and drafting the knights (S1-S8, L1, M1, M3)."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from wk.model import decisions, events
from wk.model.box import Box
from wk.model.cards import Card, Gear, Kit, TokenSet
from wk.model.ids import GearId, VehicleId
from wk.model.legacy import Legacy
from wk.model.options import Barred, PickGear, PickKnight, PickVehicle, Plain, TakeResource
from wk.model.state import WATER_MARKERS, Deck, Knight, Setup, State
from wk.model.terms import Difficulty, Pile, Resource
from wk.rules.campaign import outset
from wk.rules.core import decks
from wk.rules.core.table import Play, Table
from wk.rules.knight import cargo
from wk.rules.knight.purse import DRY_GOODS

C = TypeVar("C", bound=Card)

STARTING_WATER = 2
TOKENS_ADDED = {
    Difficulty.VERY_EASY: TokenSet.EASY,
    Difficulty.EASY: TokenSet.EASY,
    Difficulty.HARD: TokenSet.HARD,
    Difficulty.VERY_HARD: TokenSet.HARD,
}


def set_up_board(table: Table) -> Play[None]:
    state, box = table.state, table.box
    bare = state.legacy and Legacy(state.legacy.campaign, state.legacy.chapter)
    lists = _fresh_decks(box, Setup(state.setup.adventure, water=table.uses_water, legacy=bare))
    state.decks = {pile: Deck(cards[:]) for pile, cards in lists.items()}
    state.water_pool = WATER_MARKERS if table.uses_water else 0
    state.time_left = table.variant.rounds
    state.harbour.unturned = sorted(
        _copies(table, (one for one in box.ships.values() if not one.adventure))
    )
    state.harbour.cutters = len(state.harbour.unturned)
    if state.legacy:
        outset.mark_the_board(table)
    yield from _fill_threat_bag(table)


@lru_cache(maxsize=16)
def _fresh_decks(box: Box, setup: Setup) -> dict[Pile, list[str]]:
    lists = deck_lists(Table(box, State(setup)))
    return {pile: sorted(cards) for pile, cards in lists.items()}


def deck_lists(table: Table) -> dict[Pile, list[str]]:
    """The cards of each deck, and the base threat tokens."""
    box = table.box
    by_pile: dict[Pile, Iterable[Card]] = {
        Pile.SEA: box.sea.values(),
        Pile.EXPLORATION: box.exploration.values(),
        Pile.INJURY: box.injuries.values(),
        Pile.DEHYDRATION: box.dehydration.values() if table.uses_water else (),
        Pile.SPECIAL: box.specials.values(),
        Pile.THREAT: [token for token in box.threats.values() if token.set == TokenSet.BASE],
    }
    for pile in (Pile.LOWLANDS, Pile.HIGHLANDS):
        by_pile[pile] = [card for card in box.wasteland.values() if card.deck == pile]
    for pile in (Pile.GEAR, Pile.AQUATIC_GEAR, Pile.STARTING_GEAR):
        by_pile[pile] = [card for card in box.gear.values() if card.pile == pile]
    lists = {pile: _copies(table, cards) for pile, cards in by_pile.items()}
    sides = _in_play(table, box.general_upgrades.values())
    lists[Pile.UPGRADE] = list(dict.fromkeys(side.card for side in sides))
    return lists


def _in_play(table: Table, cards: Iterable[C]) -> list[C]:
    return list(filter(table.is_in_play, cards))


def _copies(table: Table, cards: Iterable[Card]) -> list[str]:
    return [card.id for card in _in_play(table, cards) for _ in range(card.copies)]


def _fill_threat_bag(table: Table) -> Play[None]:
    """Add three tokens on easy and hard. Very easy and very hard also take out three (M1)."""
    difficulty, bag = table.state.setup.difficulty, table.state.decks[Pile.THREAT]
    tokens = table.box.threats.values()
    added = _copies(table, (one for one in tokens if one.set == TOKENS_ADDED.get(difficulty)))
    if difficulty in (Difficulty.VERY_EASY, Difficulty.VERY_HARD):
        for token in (yield from decks.draw_some(table, Pile.THREAT, len(added))):
            decks.keep(table, Pile.THREAT, token)
    bag.pool = sorted(bag.pool + added)


def draft(table: Table) -> Play[None]:
    """The next player picks a knight, a vehicle, starting gear and resources (L1)."""
    state, box = table.state, table.box
    seat = state.turn.seat = len(state.knights)
    sheets = _untaken(table, box.knights.values(), [knight.sheet for knight in state.knights])
    if state.legacy:
        sheets = outset.sheets_for(table, seat, sheets)
    if state.legacy and len(sheets) == 1:
        (sheet,) = sheets
    elif state.setup.quick:
        sheet = yield from table.chance("knight", sheets)
    else:
        options = [PickKnight(sheet) for sheet in sheets]
        sheet = (yield from table.put(seat, decisions.DraftKnight(options))).target

    kit = _available_kit(table, box.knights[sheet].kit)
    vehicle, usual = str(kit.vehicle), True
    if not state.setup.quick:
        vehicles = map(PickVehicle, _vehicles(table))
        decision = decisions.DraftVehicle([Plain.SUGGESTED, *vehicles], sheet, kit)
        answer = yield from table.put(seat, decision)
        vehicle, usual = answer.target or vehicle, answer is Plain.SUGGESTED

    knight = Knight(seat, sheet, vehicle, table.variant.start)
    knight.reach(knight.space)
    state.knights.append(knight)
    if state.legacy:
        outset.hand_back(table, knight)
    cargo.take(table, knight, Resource.WATER, STARTING_WATER)  # S4
    yield from _draft_gear(table, knight, list(kit.gear) if usual else None)
    if usual:
        for resource in DRY_GOODS:
            cargo.take(table, knight, resource, getattr(kit.supplies, resource))
    else:
        yield from _draft_supplies(table, knight)
    table.note(knight, events.Drafted(sheet, vehicle), "L1")


def _untaken(table: Table, cards: Iterable[Card], taken: list[str]) -> list[str]:
    return [card.id for card in _in_play(table, cards) if card.id not in taken]


def _vehicles(table: Table) -> list[str]:
    taken = [knight.vehicle for knight in table.state.knights]
    return _untaken(table, table.box.vehicles.values(), taken)


def _available_kit(table: Table, kit: Kit) -> Kit:
    """The usual kit, with the nearest thing in place of whatever another player has taken."""
    box, vehicles = table.box, _vehicles(table)
    weight = box.vehicles[kit.vehicle].weight
    vehicle: str = kit.vehicle
    if vehicle not in vehicles:
        vehicle = min(vehicles, key=lambda one: box.vehicles[one].weight != weight)
    pool, gear = table.state.decks[Pile.STARTING_GEAR].pool[:], []
    for card in kit.gear:
        if found := card if card in pool else _nearest_gear(box, box.gear[card], pool):
            gear.append(found)
            pool.remove(found)
    return Kit(VehicleId(vehicle), tuple(map(GearId, gear)), kit.supplies)


def _nearest_gear(box: Box, wanted: Gear, pool: list[str]) -> str:
    """The closest card left. Only a weapon may give way to a weapon, as two is the limit (S5)."""
    alike = [box.gear[one] for one in pool if bool(box.gear[one].weapon) <= bool(wanted.weapon)]
    return min(alike, key=lambda one: (not one.weapon, one.slot != wanted.slot)).id if alike else ""


def _draft_gear(table: Table, knight: Knight, usual: list[str] | None) -> Play[None]:
    """Pick the starting gear, with at most two weapons. A two-handed one is one pick (S5)."""
    box, pool = table.box, table.state.decks[Pile.STARTING_GEAR].pool
    for left in range(box.numbers.starting_gear, 0, -1):
        weapons = sum(bool(box.gear[item.card].weapon) for item in knight.gear)
        options, barred = [], []
        for card in dict.fromkeys(pool if usual is None else usual[len(knight.gear) :][:1]):
            option = PickGear(card)
            if box.gear[card].weapon and weapons >= box.numbers.starting_weapons:
                barred.append(Barred(option, "two-weapons", "L1"))
            else:
                options.append(option)
        if options:
            decision = decisions.DraftGear(options, left, barred=barred)
            card = (yield from table.ask(knight, decision)).target
            pool.remove(card)
            cargo.add_gear(table, knight, card, broken=False)


def _draft_supplies(table: Table, knight: Knight) -> Play[None]:
    options = [TakeResource(resource, resource) for resource in DRY_GOODS]
    for left in range(table.box.numbers.starting_supplies, 0, -1):
        answer = yield from table.ask(knight, decisions.GainResource(options, left))
        cargo.take(table, knight, answer.resource, 1)
