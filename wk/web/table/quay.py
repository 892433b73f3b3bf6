"""The edges of the sea board: the quay, the ship deck, the Lost space and the decks."""

from collections.abc import Iterator

from wk.model.scene import CardRef
from wk.model.state import CUTTER, Ship
from wk.model.terms import Pile, Resource
from wk.text.names import term
from wk.web.parts.controls import inspect, svg_button
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Html, h
from wk.web.table import chart
from wk.web.table.view import View

BERTH = 196
TOP = chart.QUAY_TOP + 16
DECKS = (
    Pile.SEA,
    Pile.LOWLANDS,
    Pile.HIGHLANDS,
    Pile.EXPLORATION,
    Pile.GEAR,
    Pile.AQUATIC_GEAR,
    Pile.THREAT,
)
LONG_NAME = 14


def quay(view: View) -> Iterator[Html]:
    voice, harbour = view.voice, view.game.state.harbour
    yield h(
        "rect.planks",
        x=-chart.WIDTH,
        y=chart.QUAY_TOP,
        width=3 * chart.WIDTH,
        height=chart.HEIGHT - chart.QUAY_TOP,
    )
    yield h("text.board-label.start", voice._("The quay"), x=14, y=chart.QUAY_TOP - 9)
    cutter = Ship(CUTTER, harbour.cutter_breaches) if harbour.cutters else None
    for place, ship in enumerate([*harbour.quay, cutter]):
        left = 12 + BERTH * place
        yield h("rect.berth", x=left, y=TOP, width=BERTH - 12, height=120, rx=8)
        if ship:
            yield _ship(view, ship, left)
    x, y = chart.LOST_SPACE
    yield h("rect.berth.lost", x=x - 92, y=TOP, width=184, height=120, rx=8)
    yield stamp(ICONS["lost"], x, y - 8, 66, "ornament")
    yield h("text.board-label", voice._("Lost"), x=x, y=y + 54)
    yield from _decks(view)


def _ship(view: View, ship: Ship, left: int) -> Html:
    voice, card = view.voice, view.table.ship_card(ship)
    name = voice.text(card.name)
    if ship.card == CUTTER:
        name += f" ×{view.game.state.harbour.cutters}"
    pitch = min(24, 164 // card.hull)
    hull = [
        h(
            "rect.plank.breached" if nth >= card.hull - ship.breaches else "rect.plank",
            x=left + 10 + pitch * nth,
            y=TOP + 96,
            width=pitch - 4,
            height=15,
            rx=3,
        )
        for nth in range(card.hull)
    ]
    squeezed = BERTH - 32 if len(name) > LONG_NAME else None
    return h(
        "g.ship",
        h("title", name),
        h("rect", x=left, y=TOP, width=BERTH - 12, height=120, rx=8),
        h(
            "text.ship-name",
            name,
            x=left + 10,
            y=TOP + 27,
            textLength=squeezed,
            lengthAdjust="spacingAndGlyphs",
        ),
        stamp(card.icon, left + 37, TOP + 62, 54),
        h("text", term(voice, card.weight), x=left + 74, y=TOP + 55),
        stamp(ICONS["value"], left + 84, TOP + 75, 21),
        h("text", card.cost, x=left + 98, y=TOP + 83),
        stamp(ICONS["water"], left + 130, TOP + 75, 21, "of-water"),
        h(
            "text",
            f"{card.speed:+}".replace("-", "−").replace("+0", "±0"),
            x=left + 142,
            y=TOP + 83,
        ),
        hull,
        **inspect(CardRef("ship", ship.card)),
        **svg_button(name),
    )


def _decks(view: View) -> Iterator[Html]:
    state = view.game.state
    stacks = [(str(pile), term(view.voice, pile), state.decks[pile].size) for pile in DECKS]
    if view.table.uses_water:
        stacks.append(("water", term(view.voice, Resource.WATER), state.water_pool))
    for nth, (idea, name, count) in enumerate(stacks):
        left = 14 + 56 * nth
        yield h(
            f"g.deck.back-{idea}",
            h("title", f"{name}: {count}"),
            h("rect", x=left + 3, y=17, width=46, height=66, rx=5),
            h("rect", x=left, y=14, width=46, height=66, rx=5),
            stamp(ICONS[idea], left + 23, 37, 28),
            h("text", count, x=left + 23, y=72),
        )
