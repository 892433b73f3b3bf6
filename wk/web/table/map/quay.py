"""The chart's corner: the ships at the quay, and the water that is left in the pool."""

from functools import lru_cache

from wk.model.scene import CardRef
from wk.text.voice import Voice
from wk.web.parts import cards
from wk.web.parts.controls import inspect
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Content, Html, h
from wk.web.table.map.spacing import Spot
from wk.web.table.view import Position

LEFT, BERTH = 20, 62
CORNER = Spot(230, 55, 55, 175)
"""The room that it takes when every berth is full."""


def quay(view: Position) -> Content:
    voice, moored = view.voice, view.state.harbour.moored
    ships = [_ship(voice, one.card, one.breaches, nth) for nth, one in enumerate(moored)]
    heading = h("text.cartouche", voice._("At the quay") if ships else None, x=LEFT, y=30)
    return heading, ships, view.table.uses_water and _pool(voice, view.state.water_pool, len(ships))


@lru_cache(maxsize=64)
def _ship(voice: Voice, ship: str, breaches: int, place: int) -> Html:
    """A ship's picture, over a plank for each point of its Hull."""
    card, left = cards.ship(voice.box, ship), LEFT + BERTH * place
    pitch = min(10, 46 / max(1, card.hull))
    planks = [
        h(
            f"rect.plank.{'breached' * (nth >= card.hull - breaches)}",
            x=left + 29 + pitch * (nth - card.hull / 2),
            y=86,
            width=pitch - 2,
            height=6,
        )
        for nth in range(card.hull)
    ]
    return h(
        "g.ship",
        h("title", voice.text(card.name)),
        h("rect.ship-tile", x=left, y=40, width=56, height=58, rx=7),
        stamp(card.icon, left + 28, 63, 40),
        planks,
        **inspect(CardRef("ship", ship)),
    )


@lru_cache(maxsize=64)
def _pool(voice: Voice, count: int, place: int) -> Html:
    x = LEFT + BERTH * place + 20
    return h(
        "g.pool",
        h(
            "title",
            voice._("Water left in the pool: {n}", n=count),
        ),
        stamp(ICONS["water"], x, 59, 26, "of-water"),
        h("text", count, x=x, y=94),
    )
