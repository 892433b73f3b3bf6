"""Listing every card and marker, to show that play makes none and loses none."""

from wk.model.state import CUTTER, PASSAGE, Cache, Knight
from wk.model.terms import Pile, Resource
from wk.rules.core.table import Table


def census(table: Table) -> dict[str, list[str]]:
    """The components of each kind, wherever they lie, in order."""
    state, box = table.state, table.box
    found: dict[str, list[str]] = {
        pile: deck.pool + deck.top + deck.bottom + deck.discards + deck.drawn
        for pile, deck in state.decks.items()
    }
    for boss in state.bosses:
        if boss.space:
            found[boss.pile].append(boss.card)
    holders: list[Knight | Cache] = [*state.knights, *state.caches.values()]
    for item in (item for holder in holders for item in holder.gear):
        found[box.gear[item.card].pile].append(item.card)
    for knight in state.knights:
        found[Pile.INJURY] += knight.injuries
        found[Pile.SPECIAL] += knight.specials
        found[Pile.DEHYDRATION] += filter(None, [knight.dehydration])
        sides = filter(None, map(box.general_upgrades.get, knight.upgrades))
        found[Pile.UPGRADE] += [side.card for side in sides]
    stored = [
        n for name, n in state.tracks.items() if name in box.tracks and box.tracks[name].water
    ]
    stored += [cache.supplies.count(Resource.WATER) for cache in state.caches.values()]
    water = state.water_pool + sum(one.water for one in state.knights) + sum(stored)
    found["water"] = ["water"] * water * table.uses_water

    harbour = state.harbour
    afloat = [*harbour.quay, *(knight.ship for knight in state.knights)]
    ships = [ship.card for ship in afloat if ship and ship.card != PASSAGE] + harbour.sunk
    ships = [card for card in ships if card == CUTTER or not box.ships[card].adventure]
    found["ships"] = [card for card in ships if card != CUTTER] + harbour.unturned
    found["ship cards"] = ["card"] * (len(ships) + harbour.cutters)
    return {kind: sorted(components) for kind, components in found.items()}
