"""All that the referee keeps, at a glance. Between actions, each part opens its corrections."""

from wk.model.cards import TokenSet
from wk.model.state import CUTTER, WATER_MARKERS, Knight, Ship
from wk.model.terms import Pile, Weight
from wk.referee.pieces import CHOICES
from wk.rules.knight import cargo
from wk.text.names import card_name, space_name, term
from wk.text.voice import Voice
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h
from wk.web.referee.view import RefereeView
from wk.web.referee.widgets import answer, button, group, hull, stand_in, titled


def board(view: RefereeView) -> Html:
    voice, state = view.voice, view.state
    can_correct = bool(view.options("correct"))
    destinations = [_destination(view, place) for place in voice.box.destinations]
    return h(
        "section.rf-board",
        can_correct and h("p.small-print", voice._("Tap anything below to correct it by hand.")),
        group(voice, voice._("Knights"), "", [_knight(view, one) for one in state.knights]),
        group(voice, voice._("Quay"), "V15", _quay(view), style="rf-pairs"),
        group(voice, voice._("Destinations"), "P5", destinations, style="rf-pairs"),
        group(voice, voice._("On the table"), "", _supplies(view), style="rf-pairs"),
        group(voice, voice._("Tools"), "", _tools(voice), style="rf-pairs"),
        aria_label=voice._("What the referee keeps"),
    )


def _tools(voice: Voice) -> Content:
    return [
        button("rf-button", [icon(idea), titled(label)], name)
        for idea, label, name in (
            ("sea-die", voice._("Dice"), "referee.dice"),
            ("claim", voice._("Random encounter"), "referee.encounter"),
            ("cards", voice._("Your printed values"), "referee.values"),
            ("time", voice._("Log"), "referee.log"),
            ("help", voice._("Rules"), "learn.rules"),
            ("voyage", voice._("New table"), "referee.open"),
        )
    ]


def _tile(view: RefereeView, subject: str, *parts: Content, style: str = "") -> Content:
    """One tile of the board: a button while it can be corrected, and plain otherwise."""
    hint = h("span.unseen", view.voice._("Correct by hand:"))
    style, name = f"rf-tile.{style}", subject.replace(":", "-")
    plain = h(f"div.rf-button.{style}", parts, data_tile=name)
    return answer(view, f"correct:{subject}", hint, parts, style=style, data_tile=name) or plain


def _knight(view: RefereeView, knight: Knight) -> Content:
    title = [view.name(knight.seat), h("span.rf-aside", _whereabouts(view, knight))]
    ship = _ship_line(view, knight.ship) if knight.ship else None
    text = titled(title, _holdings(view, knight), ship)
    return _tile(view, f"knight:{knight.seat}", text, style=f"rf-knight.seat-{knight.seat}")


def _whereabouts(view: RefereeView, knight: Knight) -> str:
    voice = view.voice
    if knight.eliminated:
        return voice._("Out of the game")
    if knight.space:
        return space_name(voice, knight.space)
    status = voice._("Lost") if knight.is_lost else voice._("At sea")
    return f"{status} → {space_name(voice, knight.bound_for)}"


def _holdings(view: RefereeView, knight: Knight) -> Html:
    voice, slots = view.voice, cargo.water_slots(view.game.table, knight)
    water = voice.ngettext(
        "Water: {water}, in {n} cargo slot",
        "Water: {water}, in {n} cargo slots",
        slots,
        water=knight.water,
    )
    thirst = voice._("Severe Dehydration") if knight.severe else voice._("Dehydration")
    marks = [
        (view.state.setup.water, "water", water if slots else voice._("No water")),
        (True, "weight", term(voice, Weight(knight.vehicle))),
        (knight.dehydration, "dehydration", thirst),
        (knight.unconscious, "unconscious", voice._("Unconscious")),
        (knight.voyage_token, "voyage", voice._("Voyage token")),
    ]
    shown = [h(f"span.rf-mark.is-{idea}", icon(idea), text) for is_so, idea, text in marks if is_so]
    return h("span.rf-row", not knight.eliminated and shown)


def _ship_line(view: RefereeView, ship: Ship) -> Html:
    card = view.game.table.ship_card(ship)
    name = view.voice.text(card.name)
    return h("span.rf-row", picture(card.icon), name, hull(view.voice, card, ship.breaches))


def _quay(view: RefereeView) -> Content:
    voice, harbour = view.voice, view.state.harbour
    tiles = []
    for place, ship in enumerate(harbour.quay):
        if ship:
            tiles.append(_tile(view, f"quay:{place}", _moored(view, ship)))
        else:
            empty = voice._("Place {n} is free", n=place + 1)
            tiles.append(_tile(view, f"quay:{place}", empty, style="rf-empty"))
    cards = voice.ngettext("Ship deck: {n} card", "Ship deck: {n} cards", harbour.cutters)
    top = _moored(view, Ship(CUTTER, harbour.cutter_breaches), cards) if harbour.cutters else cards
    sunk = ", ".join(card_name(voice, "ship", card) for card in harbour.sunk)
    wrecks = _tile(view, "sunk", icon("lost"), titled(voice._("Sunk"), sunk))
    return tiles, _tile(view, "deck", top), sunk and wrecks


def _moored(view: RefereeView, ship: Ship, more: str = "") -> Content:
    voice, card = view.voice, view.game.table.ship_card(ship)
    mark = stand_in(voice, card.id not in view.values.ships)
    numbers = h("span.rf-row", term(voice, card.weight), mark)
    text = titled(voice.text(card.name), hull(voice, card, ship.breaches), numbers, more)
    return picture(card.icon), text


def _destination(view: RefereeView, place: str) -> Content:
    voice, claims = view.voice, view.state.claims.get(place, {})
    detail: Content = voice._("Not yet revealed")
    if place in view.state.revealed:
        detail = h("span.rf-row", [_claim(view, one, claims.get(one)) for one in CHOICES])
    symbol = picture(voice.box.destinations[place].icon)
    return _tile(view, f"destination:{place}", symbol, titled(space_name(voice, place), detail))


def _claim(view: RefereeView, choice: str, seat: int | None) -> Html:
    claimant = view.voice._("Nobody") if seat is None else view.name(seat)
    told = f"{view.voice._('Choice {n}', n=choice)}: {claimant}"
    style = "" if seat is None else f"rf-claimed.seat-{seat}"
    return h(f"span.rf-claim.{style}", choice, role="img", aria_label=told, title=told)


def _supplies(view: RefereeView) -> Content:
    voice, state = view.voice, view.state
    bag = state.decks[Pile.THREAT]
    sets = [voice.box.threats[token].set for token in bag.pool + bag.drawn]
    tokens = voice._(
        "Base {base}, easy {easy}, hard {hard}", **{one.value: sets.count(one) for one in TokenSet}
    )
    pool = titled(voice._("Water pool"), f"{state.water_pool} / {WATER_MARKERS}")
    now = voice._("Round {n}", n=max(1, state.round))
    return (
        state.setup.water and _tile(view, "pool", icon("water"), pool),
        _tile(view, "bag", icon("threat"), titled(voice._("Threat bag"), tokens)),
        _tile(view, "round", icon("time"), titled(now, term(voice, state.setup.difficulty))),
    )
