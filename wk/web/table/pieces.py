"""What lies on the board in play: routes, markers, knights, and the places that can be clicked."""

from collections import defaultdict
from collections.abc import Iterator

from wk.model.board import Route
from wk.model.decisions import Option
from wk.model.scene import CardRef
from wk.model.state import Knight
from wk.model.terms import Hazard
from wk.rules import places
from wk.rules.conditions import holds
from wk.rules.paths import Path
from wk.text.names import card_name, space_name
from wk.text.options import label, route_text
from wk.web.parts.controls import Attributes, inspect, svg_button
from wk.web.parts.icons import ICONS, stamp
from wk.web.parts.markup import Html, h
from wk.web.table import board, chart, quay
from wk.web.table.chart import Point
from wk.web.table.view import View

SYMBOL = 27
PAWN = 19


def pieces(view: View) -> Html:
    return h(
        "svg.pieces",
        h("g", _routes(view), id="routes"),
        h("g", _plaques(view), id="plaques"),
        h("g", _shade(view), _moves(view), _paths(view), id="moves"),
        h("g.inert", board.places(view.voice), _landmarks(view), id="places"),
        h("g", _destination_cards(view), id="destinations"),
        h("g", quay.quay(view), id="quay"),
        h("g", _markers(view), id="markers"),
        h("g.inert", _goals(view), id="goals"),
        h("g.inert", _fuel_prices(view), id="prices"),
        h("g.inert", _pawns(view), _whose_turn(view), id="pawns"),
        viewBox=chart.VIEW_BOX,
        role="group",
        aria_label=view.voice._("The board"),
    )


def _answer(view: View, option: Option) -> tuple[Html, Attributes]:
    """The tooltip and the attributes of a place that answers the decision."""
    assert view.game.decision
    words = label(view.voice, view.game, view.game.decision, option)
    told = f"{words.title}: {words.detail}" if words.detail else words.title
    return h("title", told), {"data_option": option.id, **svg_button(told)}


def _routes(view: View) -> Iterator[Html]:
    box, decision, voyage = view.game.box, view.game.decision, view.game.scene.voyage
    open_routes = {option.subject.id: option for option in view.options("voyage")}
    chosen = voyage.route if voyage else decision and decision.about.get("route")
    for route in places.routes(view.table):
        option = open_routes.get(route.id)
        style = "open" if option else "sailed" if chosen and chosen.id == route.id else ""
        # A curve's middle may be open water, so its plaque is what carries `data-option`.
        proxy = option.id if option else None
        line = chart.curve(box, route)
        yield h(f"g.route.{style}", h("path.reach", d=line), h("path", d=line), data_for=proxy)


def _plaques(view: View) -> Iterator[Html]:
    open_routes = {option.subject.id: option for option in view.options("voyage")}
    for route in places.routes(view.table):
        if option := open_routes.get(route.id):
            title, attributes = _answer(view, option)
            yield h("g.plaque.open", title, _plaque(view, route), **attributes)
        else:
            ends = "–".join(space_name(view.voice, end) for end in route.ends)
            title = h("title", f"{ends}: {route_text(view.voice, route)}")
            yield h("g.plaque", title, _plaque(view, route))


def _plaque(view: View, route: Route) -> Iterator[Html]:
    symbols = [one for one in route.symbols if one != Hazard.WATER or view.table.uses_water]
    width = SYMBOL * len(symbols) + 14
    x, y = chart.label_point(view.game.box, route)
    left = min(max(4, x - width / 2), chart.WIDTH - 4 - width)
    yield h("rect", x=left, y=y - 17, width=width, height=34, rx=17)
    for nth, symbol in enumerate(symbols):
        yield stamp(ICONS[symbol], left + 7 + SYMBOL * (nth + 0.5), y, 24, f"of-{symbol}")


def _landmarks(view: View) -> Iterator[Html]:
    adventure = view.table.adventure
    for space, name in adventure.landmarks.items():
        x, y = chart.centre(view.game.box, space)
        yield h("circle.port.landmark", cx=x, cy=y, r=21)
        yield stamp(adventure.icon, x, y, 27, "port-mark")
        yield h("text.place-name", view.voice.text(name), x=x + 8, y=y - 31)


def _destination_cards(view: View) -> Iterator[Html]:
    """Each destination's card, face down or revealed, with a box for each of its choices."""
    state = view.game.state
    for place, (x, y) in chart.DESTINATIONS.items():
        card = state.revealed.get(place)
        shown = CardRef("destination-card", card) if card else CardRef("destination", place)
        claims = state.claims.get(place, {})
        choices = view.game.box.destination_cards[card].choices if card else ()
        boxes = [
            h(
                f"circle.claim.seat-{claims.get(one.id, 'none')}",
                cx=x - 36,
                cy=y - 17 + 17 * nth,
                r=7,
            )
            for nth, one in enumerate(choices)
        ]
        name = card_name(view.voice, *shown)
        area = h("circle.reach", cx=x, cy=y, r=36)
        yield h("g", h("title", name), area, boxes, **inspect(shown), **svg_button(name))


def _markers(view: View) -> Iterator[Html]:
    state, box = view.game.state, view.game.box
    on_map = [
        (space, CardRef("marker", one)) for space, here in state.markers.items() for one in here
    ]
    on_map += [(boss.space, CardRef("wasteland", boss.card)) for boss in state.bosses if boss.space]
    in_reach = [option.target for option in view.options("move")]  # there, a click drives
    for nth, (space, card) in enumerate(on_map):
        earlier = sum(other == space for other, _ in on_map[:nth])
        x, y = chart.centre(box, space)
        x, y = x - 11 + 15 * earlier, y + 9
        name = card_name(view.voice, *card)
        yield h(
            f"g.marker.{card.kind}.{'inert' if space in in_reach else ''}",
            h("title", name),
            h("rect", x=x - 15, y=y - 15, width=30, height=30, rx=6),
            stamp(box.shelf(card.kind)[card.id].icon, x, y, 24),
            **inspect(card),
            **svg_button(name),
        )


def _goals(view: View) -> Iterator[Html]:
    """A flag on each place that the present objective marks."""
    objective, box = view.objective, view.game.box
    if not (objective and objective.places and view.active):
        return
    scout = view.active.copy()
    for scout.space in (*box.destinations, *box.land.hexes):
        if holds(view.table, scout, objective.places):
            x, y = chart.centre(box, scout.space)
            radius = 39 if scout.space in box.destinations else 28
            yield h("circle.goal", cx=x, cy=y, r=radius)
            yield stamp(ICONS["goal"], x - radius * 0.45, y - radius - 6, 30, "goal-flag")


def _shade(view: View) -> Html | None:
    """Dusk over the land that is out of reach, so that the terrain in reach keeps its colours."""
    lit = {option.target for option in view.options("move")}
    if not (lit and view.active):
        return None
    box = view.game.box
    dark = (one for one in box.land.hexes if one not in lit and one != view.active.space)
    outlines = "".join(f"M{chart.hexagon(chart.centre(box, one))}Z" for one in dark)
    return h("path.shade.inert", d=outlines, clip_path="url(#mainland)")


def _moves(view: View) -> Iterator[Html]:
    for option in view.options("move"):
        title, attributes = _answer(view, option)
        points = chart.hexagon(chart.centre(view.game.box, option.target), 1.5)
        trail = (
            h("polyline.trail", points=_trail(view, option.subject[0])) if option.subject else None
        )
        yield h("g.step", h("polygon", title, points=points, **attributes), trail)


def _fuel_prices(view: View) -> Iterator[Html]:
    for option in view.options("move"):
        if fuel := min((way.fuel for way in option.subject), default=0):
            x, y = chart.centre(view.game.box, option.target)
            yield h("rect", x=x - 18, y=y + 6, width=36, height=20, rx=10)
            yield stamp(ICONS["fuel"], x - 6, y + 16, 15)
            yield h("text", fuel, x=x + 8, y=y + 22)


def _paths(view: View) -> Iterator[Html]:
    for nth, option in enumerate(view.options("path")):
        yield h(f"polyline.way.way-{nth % 4}", points=_trail(view, option.subject, 7 * nth - 5))


def _trail(view: View, path: Path, nudge: float = 0) -> str:
    assert view.active
    points = [chart.centre(view.game.box, space) for space in (view.active.space, *path.hexes)]
    return chart.line([(x + nudge, y + nudge) for x, y in points])


def _whose_turn(view: View) -> Html | None:
    if view.active is None or view.game.outcome:
        return None
    line = view.voice._("{knight}'s turn", knight=view.name(view.active.seat))
    return h(
        f"text.whose-turn.seat-{view.active.seat}", line, x=chart.WIDTH - 14, y=chart.QUAY_TOP - 9
    )


def _standing(view: View, knight: Knight) -> Point:
    voyage = view.game.scene.voyage
    if knight.space:
        return chart.centre(view.game.box, knight.space)
    if voyage and not knight.is_lost:
        x, y = chart.label_point(view.game.box, voyage.route)
        return max(PAWN * 2, x), y - 36
    return chart.LOST_SPACE


def _pawns(view: View) -> Iterator[Html]:
    crowds: dict[Point, list[Knight]] = defaultdict(list)
    for knight in view.table.knights:
        crowds[_standing(view, knight)].append(knight)
    for knight in sorted(view.table.knights, key=lambda knight: knight is view.active):
        x, y = point = _standing(view, knight)
        crowd = crowds[point]
        x += (crowd.index(knight) - (len(crowd) - 1) / 2) * PAWN * 1.25
        picture = view.game.box.knights[knight.sheet].icon
        yield h(
            f"g.pawn.seat-{knight.seat}.{'active' if knight is view.active else ''}",
            h("circle", r=PAWN),
            stamp(ICONS["unconscious"] if knight.unconscious else picture, 0, 0, 27),
            id=f"pawn-{knight.seat}",
            style=f"translate: {x:.0f}px {y:.0f}px",
        )
