"""Whether a saved position can be played with this box."""

from collections.abc import Collection, Iterable, Iterator

from wk.model.box import Box
from wk.model.state import CUTTER, QUAY_PLACES, Phase, State
from wk.model.terms import Pile, Resource


def flaws(box: Box, state: State) -> Iterator[str]:
    for kind, names, known in _ids(box, state):
        for name in names:
            if name not in known:
                yield f"it names an unknown {kind}, '{name[:40]}'"
    seats = len(state.setup.players)
    drafting = state.phase in (Phase.BOARD, Phase.DRAFT)
    seated = [knight.seat for knight in state.knights]
    if seated != list(range(min(len(seated), seats - 1) if drafting else seats)):
        yield "its knights don't match its players"
    if not 0 <= state.turn.seat < seats:
        yield "it is the turn of a seat that nobody has"
    if state.phase != Phase.BOARD and set(state.decks) != set(Pile):
        yield "a deck is missing"
    if len(state.harbour.quay) < QUAY_PLACES:
        yield f"the quay doesn't have {QUAY_PLACES} places"
    if any(set(knight.supplies) != set(Resource) for knight in state.knights):
        yield "a knight's resources are missing"


def _ids(box: Box, state: State) -> Iterator[tuple[str, Iterable[str], Collection[str]]]:
    spaces = {"", *box.land.hexes, *box.destinations}
    upgrade_cards = {side.card for side in box.general_upgrades.values()}
    cards: dict[Pile, Collection[str]] = {
        Pile.SEA: box.sea,
        Pile.LOWLANDS: box.wasteland,
        Pile.HIGHLANDS: box.wasteland,
        Pile.EXPLORATION: box.exploration,
        Pile.INJURY: box.injuries,
        Pile.DEHYDRATION: box.dehydration,
        Pile.UPGRADE: upgrade_cards,
        Pile.SPECIAL: box.specials,
        Pile.THREAT: box.threats,
    }
    for pile, deck in state.decks.items():
        listed = deck.pool + deck.top + deck.bottom + deck.discards + deck.drawn
        listed += [boss.card for boss in state.bosses if boss.pile == pile]
        yield "card", listed, cards.get(pile, box.gear)
    harbour = state.harbour
    ships = [ship.card for ship in (*harbour.quay, *(one.ship for one in state.knights)) if ship]
    yield "ship", ships + harbour.unturned + harbour.sunk, {CUTTER, *box.ships}
    yield "space", [*state.markers, *(boss.space for boss in state.bosses)], spaces
    yield "destination", [*state.revealed, *state.claims], box.destinations
    yield "destination card", state.revealed.values(), box.destination_cards
    yield "marker", [marker for here in state.markers.values() for marker in here], box.markers
    yield "track", [key.partition("@")[0] for key in state.tracks], box.tracks
    yield "ending", [state.ending] * (state.phase == Phase.OVER), box.endings
    for knight in state.knights:
        yield "knight", [knight.sheet], box.knights
        yield "vehicle", [knight.vehicle], box.vehicles
        yield "space", [knight.space, knight.bound_for], spaces
        yield "card", [item.card for item in knight.gear], box.gear
        yield "upgrade", knight.upgrades, box.upgrades
        yield "card", knight.specials, box.specials
        yield "card", knight.injuries, box.injuries
        yield "card", [knight.dehydration], {"", *box.dehydration}
        yield "track", knight.tracks, box.tracks
