"""Counting every card and marker, to show that play makes none and loses none."""

from collections import Counter

from wk.model.state import CUTTER, PASSAGE, Ship
from wk.model.terms import Pile
from wk.rules.table import Table


def census(table: Table) -> Counter[tuple[str, str]]:
    """How many there are of each component, wherever it lies."""
    state, box = table.state, table.box
    found: list[tuple[str, str]] = [("water", "")] * state.water_pool
    for pile, deck in state.decks.items():
        cards = deck.pool + deck.top + deck.bottom + deck.discards + deck.drawn
        found += [(pile, card) for card in cards]
    found += [(boss.pile, boss.card) for boss in state.bosses if boss.space]
    for knight in state.knights:
        found += [("water", "")] * knight.water
        found += [(box.gear[item.card].pile, item.card) for item in knight.gear]
        found += [(Pile.INJURY, card) for card in knight.injuries]
        found += [(Pile.SPECIAL, card) for card in knight.specials]
        found += [(Pile.DEHYDRATION, card) for card in [knight.dehydration] if card]
        sides = [box.general_upgrades.get(upgrade) for upgrade in knight.upgrades]
        found += [(Pile.UPGRADE, side.card) for side in sides if side]

    harbour = state.harbour
    afloat: list[Ship | None] = [*harbour.quay, *(knight.ship for knight in state.knights)]
    ships = [ship.card for ship in afloat if ship and ship.card != PASSAGE] + harbour.sunk
    found += [("ship", card) for card in ships + harbour.unturned if card != CUTTER]
    counts = Counter(found)
    # Each card that is still Cutter side up is in the deck, held or sunk, so this stays 0.
    counts["ship", CUTTER] = harbour.cutters + ships.count(CUTTER) - len(harbour.unturned)
    return counts
