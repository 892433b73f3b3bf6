"""Drawing and discarding."""

from bisect import insort

from wk.model.terms import Pile
from wk.rules.core.table import Play, Table

SHUFFLED_BACK = (Pile.THREAT, Pile.DEHYDRATION, Pile.SPECIAL, Pile.STARTING_GEAR)


def draw(table: Table, pile: Pile) -> Play[str | None]:
    """Turn a card face up. An empty deck is remade from its own discards, if any (L10, A7)."""
    deck = table.state.decks[pile]
    if not (deck.pool or deck.size):
        deck.pool, deck.discards = sorted(deck.discards), []
    if deck.top:
        card = deck.top.pop(0)
    elif deck.pool:
        card = yield from table.chance(pile, deck.pool)
        deck.pool.remove(card)
    elif deck.bottom:
        card = deck.bottom.pop(0)
    else:
        return None
    deck.drawn.append(card)
    table.piles_drawn.append(pile)
    return card


def can_draw(table: Table, pile: Pile) -> bool:
    deck = table.state.decks[pile]
    return bool(deck.size or deck.discards)


def has(table: Table, pile: Pile, card: str) -> bool:
    """Whether the card is in the deck or its discards."""
    deck = table.state.decks[pile]
    return card in (*deck.discards, *deck.pool, *deck.top, *deck.bottom)


def draw_some(table: Table, pile: Pile, count: int) -> Play[list[str]]:
    cards = []
    for _ in range(count):
        if not (card := (yield from draw(table, pile))):
            break
        cards.append(card)
    return cards


def keep(table: Table, pile: Pile, card: str) -> None:
    """Take a drawn card off the table, to go on a knight's sheet or the map."""
    table.state.decks[pile].drawn.remove(card)


def search(table: Table, pile: Pile, card: str) -> bool:
    """Take a named card from its deck or discards; False if it isn't there."""
    deck = table.state.decks[pile]
    for cards in (deck.discards, deck.pool, deck.top, deck.bottom):
        if card in cards:
            cards.remove(card)
            return True
    return False


def give_back(table: Table, pile: Pile, card: str) -> None:
    """Discard a card that had been kept."""
    deck = table.state.decks[pile]
    if pile in SHUFFLED_BACK or (table.state.bosses and _is_a_wounded_boss(table, pile, card)):
        insort(deck.pool, card)
    else:
        deck.discards.append(card)


def _is_a_wounded_boss(table: Table, pile: Pile, card: str) -> bool:
    return any(boss.pile == pile and boss.card == card for boss in table.state.bosses)


def discard(table: Table, pile: Pile, card: str) -> None:
    """Discard a drawn card, unless it has been kept."""
    if card in table.state.decks[pile].drawn:
        keep(table, pile, card)
        give_back(table, pile, card)


def clear_table(table: Table) -> None:
    """Discard whatever is still face up when a step ends or is cut short."""
    while table.piles_drawn:
        drawn = table.state.decks[pile := table.piles_drawn.pop()].drawn
        while drawn:
            give_back(table, pile, drawn.pop(0))
