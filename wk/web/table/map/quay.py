"""The edges of the sea board: the quay, the ship deck, the Lost space and the decks."""

from collections.abc import Iterator
from functools import lru_cache

from wk.model.scene import CardRef
from wk.model.state import CUTTER, QUAY_PLACES
from wk.model.terms import Pile, Resource
from wk.text.names import term
from wk.text.voice import Voice
from wk.web.parts import cards
from wk.web.parts.controls import inspect
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Html, h
from wk.web.table.map import chart
from wk.web.table.view import Position

BERTH, CARD_WIDTH, CARD_HEIGHT = 202, 190, 126
TOP = chart.QUAY_TOP + chart.MARGIN + 12
DECKS = (
    Pile.SEA,
    Pile.LOWLANDS,
    Pile.HIGHLANDS,
    Pile.EXPLORATION,
    Pile.GEAR,
    Pile.AQUATIC_GEAR,
    Pile.THREAT,
)
LONG_NAME = 16


def quay(view: Position) -> Iterator[Html]:
    voice, harbour = view.voice, view.state.harbour
    last = len(harbour.quay)
    ships = [
        _ship(voice, one.card, one.breaches, nth) for nth, one in enumerate(harbour.quay) if one
    ]
    if harbour.cutters:
        ships.append(_ship(voice, CUTTER, harbour.cutter_breaches, last, harbour.cutters))
    # An adventure may add a berth, and then they all shrink to fit.
    scale = min(1.0, (QUAY_PLACES + 1) / (last + 1))
    shrunk = f"translate(0 {(TOP + CARD_HEIGHT / 2) * (1 - scale):.0f}) scale({scale:.3f})"
    middles = [BERTH * place + CARD_WIDTH / 2 for place in range(last + 1)]
    berths = [(_berth(x), stamp(ICONS["hull"], x, TOP + 63, 52, "ornament")) for x in middles]
    yield h("g", berths, ships, transform=shrunk)
    yield _lost_space(voice)


def decks(view: Position) -> Iterator[Html]:
    voice = view.voice
    for place, pile in enumerate(DECKS):
        if deck := view.state.decks.get(pile):
            yield _deck(pile, term(voice, pile), deck.size, place)
    if view.table.uses_water:
        yield _deck("water", term(voice, Resource.WATER), view.state.water_pool, len(DECKS))


def _berth(middle: float, style: str = "") -> Html:
    left = middle - CARD_WIDTH / 2
    return h(f"rect.berth.{style}", x=left, y=TOP, width=CARD_WIDTH, height=CARD_HEIGHT, rx=8)


@lru_cache(maxsize=256)
def _lost_space(voice: Voice) -> Html:
    x, _ = chart.LOST_SPACE
    label = h("text.board-label", voice._("Lost"), x=x, y=TOP + 115)
    return h("g", _berth(x, "lost"), stamp(ICONS["lost"], x, TOP + 50, 70, "ornament"), label)


@lru_cache(maxsize=64)
def _ship(voice: Voice, ship: str, breaches: int, place: int, copies: int = 0) -> Html:
    card, left = cards.ship(voice.box, ship), BERTH * place
    name = voice.text(card.name) + (f" ×{copies}" if copies else "")
    pitch = min(26, 172 // card.hull)
    planks = [(left + 11 + pitch * nth, nth >= card.hull - breaches) for nth in range(card.hull)]
    return h(
        "g.ship",
        h("title", name),
        h("rect.stock", x=left, y=TOP, width=CARD_WIDTH, height=CARD_HEIGHT, rx=8),
        h("rect.band", x=left + 4, y=TOP + 4, width=CARD_WIDTH - 8, height=32, rx=5),
        h(
            "text.ship-name",
            name,
            x=left + 11,
            y=TOP + 29,
            textLength=CARD_WIDTH - 22 if len(name) > LONG_NAME else None,
            lengthAdjust="spacingAndGlyphs",
        ),
        stamp(card.icon, left + 38, TOP + 68, 56),
        h("text", term(voice, card.weight), x=left + 76, y=TOP + 61),
        stamp(ICONS["value"], left + 86, TOP + 81, 21),
        h("text", card.cost, x=left + 100, y=TOP + 89),
        stamp(ICONS["water"], left + 134, TOP + 81, 21, "of-water"),
        h("text", cards.signed(card.speed), x=left + 146, y=TOP + 89),
        [
            h(
                f"path.plank.{'breached' if broken else ''}",
                d=f"M{x},{TOP + 102}h{pitch - 4}v15h{4 - pitch}z" + f"l{pitch - 4},15" * broken,
            )
            for x, broken in planks
        ],
        **inspect(CardRef("ship", ship)),
    )


@lru_cache(maxsize=64)
def _deck(idea: str, name: str, count: int, place: int) -> Html:
    left, top = 14 + 56 * place, chart.TOP + 14
    return h(
        f"g.deck.back-{idea}",
        h("title", f"{name}: {count}"),
        h("rect.edge", x=left + 3, y=top + 3, width=46, height=66, rx=5),
        h("rect", x=left, y=top, width=46, height=66, rx=5),
        stamp(ICONS[idea], left + 23, top + 23, 28),
        h("text", count, x=left + 23, y=top + 58),
    )
