"""Entering what is printed on the owner's ships, routes and sea die.

An entry goes by the first words of its line: `ship raft`, `route sydney tasmania` or `die`.
"""

from itertools import combinations
from math import comb

from wk.model.cards import ShipCard
from wk.model.state import CUTTER
from wk.model.terms import Hazard, SeaResult, Weight
from wk.referee import values as printed
from wk.referee.pieces import blank_box
from wk.referee.values import Ends, Values
from wk.rules.sea.sea_dice import FACES
from wk.text.amounts import signed
from wk.text.names import route_name, term
from wk.text.voice import N_, Voice
from wk.web import files
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, Html, h
from wk.web.referee import widgets
from wk.web.referee.widgets import button, group, marked, select, stand_in, titled

SHIP_NUMBERS = {
    "hull": N_("Hull"),
    "cost": N_("Charter cost"),
    "speed": N_("Water added by speed"),
    "aquatic_tokens": N_("Aquatic tokens"),
}


def _ships(values: Values) -> dict[str, ShipCard]:
    box = blank_box(values.lines)
    return {CUTTER: box.numbers.cutter, **box.ships}


def _routes(values: Values) -> dict[Ends, tuple[Hazard, ...] | None]:
    ours = {printed.ends_of(one.ends): one.symbols for one in blank_box().routes.values()}
    order = printed.ports()
    return dict(sorted((ours | values.routes).items(), key=lambda one: [*map(order.index, one[0])]))


def progress(voice: Voice, values: Values) -> str:
    entries = len(_ships(values)) + len(_routes(values)) + 1
    if len(values.lines) == entries:
        return voice._("All entered")
    line = N_("Entered: {n} of {entries}. Ours stand in for the rest.")
    return voice._(line, n=len(values.lines), entries=entries)


def overview(voice: Voice, values: Values) -> Content:
    def entry(name: str, *parts: Content) -> Html:
        return button("rf-button", parts, "referee.edit", name)

    def ship(card: ShipCard) -> Html:
        name = marked(voice, voice.text(card.name), card.id not in values.ships)
        text = titled(name, widgets.ship_numbers(voice, card, card.cost))
        return entry(f"ship {card.id}", picture(card.icon), text, widgets.hull(voice, card, 0))

    faces = h("span.rf-row", map(widgets.face, blank_box(values.lines).numbers.sea_die))
    die = entry("die", titled(marked(voice, voice._("Sea die"), not values.sea_die), faces))
    routes = [
        entry(
            f"route {' '.join(ends)}",
            titled(route_name(voice, ends), stand_in(voice, ends not in values.routes)),
            voice._("Not on my board") if symbols is None else widgets.symbols(voice, symbols),
        )
        for ends, symbols in _routes(values).items()
    ]
    about = voice._("Enter them once: they are kept on this device, and go with a save or a link.")
    export = button("rf-button", voice._("Export as a pack"), "referee.export", disabled=not values)
    load = files.picker(voice._("Read a pack"), "referee.import", ".yaml,.yml", style="rf-button")
    if len(routes) < comb(len(printed.ports()), 2):
        routes.append(entry("route", "+ ", voice._("Add a route")))
    return (
        h("p", about, " ", progress(voice, values)),
        h("div.rf-grid.rf-chips", export, load, data_drop="referee.import"),
        die,
        group(voice, voice._("Ships"), "", map(ship, _ships(values).values()), style="rf-columns"),
        group(voice, voice._("Routes"), "", routes, style="rf-columns"),
    )


def next_stand_in(values: Values, after: str) -> str | None:
    """The next entry down the list that the owner hasn't filled in."""
    routes = [f"route {' '.join(ends)}" for ends in _routes(values)]
    entries = ["die", *(f"ship {ship}" for ship in _ships(values)), *routes]
    later = entries[entries.index(after) + 1 :] if after in entries else []
    return next((entry for entry in later if not entered(values, entry)), None)


def form(voice: Voice, values: Values, entry: str, *, goes_on: bool) -> tuple[str, Html]:
    """An entry's heading, and its form filled in with the values now in use."""
    more: Content = None
    match entry.split():
        case "ship", ship:
            card = _ships(values)[ship]
            heading, fields = voice.text(card.name), _ship_fields(voice, card)
        case "route", one, other:
            symbols = _routes(values).get((one, other))
            heading, fields = route_name(voice, (one, other)), _symbol_fields(voice, symbols or ())
            if symbols is not None and (one, other) in _routes(Values()):
                more = button("rf-button", voice._("Not on my board"), "referee.strike", entry)
        case ["route"]:
            heading, fields = voice._("Add a route"), _new_route_fields(voice, values)
        case _:
            heading, fields = voice._("Sea die"), _die_fields(voice, values)
    forget = button("rf-button", voice._("Forget what I entered"), "referee.forget", entry)
    keep = voice._("Keep these, and go on") if goes_on else voice._("Keep these values")
    back = button("rf-button", voice._("All values"), "referee.values")
    return heading, h(
        "form.rf-form",
        h("input", type="hidden", name="entry", value=entry),
        h("div.rf-grid.rf-pairs", fields),
        h("button.rf-button.rf-main", keep, type="submit"),
        h("div.rf-grid.rf-chips", back, more, bool(entered(values, entry)) and forget),
        data_form="referee.save",
        id=f"referee-{'-'.join(entry.split())}",
    )


def entered(values: Values, entry: str) -> Values:
    """What the owner has entered for this one entry, if anything."""
    words = entry.split()
    is_whole = words[:1] == ["die"] or len(words) > 1
    return Values.read(
        one for one in values.lines if is_whole and one.split()[: len(words)] == words
    )


def _ship_fields(voice: Voice, card: ShipCard) -> Content:
    weights = [(one, term(voice, one)) for one in Weight]
    fields = [select(voice._("Class"), "weight", weights, card.weight)]
    for name, allowed in printed.SHIP_RANGES.items():
        numbers = [(n, signed(n) if n and name == "speed" else str(n)) for n in allowed]
        fields.append(select(voice._(SHIP_NUMBERS[name]), name, numbers, getattr(card, name)))
    return fields


def _symbol_fields(voice: Voice, symbols: tuple[Hazard, ...]) -> Content:
    counts = [(n, str(n)) for n in printed.SYMBOLS_OF_A_KIND]
    return [
        select([icon(one), " ", term(voice, one)], one, counts, symbols.count(one))
        for one in Hazard
    ]


def _new_route_fields(voice: Voice, values: Values) -> Content:
    known = _routes(values)
    pairs = [ends for ends in combinations(printed.ports(), 2) if ends not in known]
    names = [(" ".join(ends), route_name(voice, ends)) for ends in pairs]
    ports = select(voice._("Ports"), "ends", names, None)
    return h("div.rf-wide", ports), _symbol_fields(voice, ())


def _die_fields(voice: Voice, values: Values) -> Content:
    results = [(one, term(voice, one)) for one in SeaResult]
    faces = zip(FACES, blank_box(values.lines).numbers.sea_die, strict=True)
    return [select(voice._("Face {n}", n=n), f"face-{n}", results, now) for n, now in faces]


def line_from_form(fields: dict[str, str]) -> str:
    match fields["entry"].split():
        case "ship", ship:
            return printed.ship_line(ship, *(fields[one] for one in ("weight", *SHIP_NUMBERS)))
        case "route", *ends:
            symbols = [one for one in Hazard for _ in range(min(int(fields[one]), 99))]
            one, other = ends or fields["ends"].split()
            return printed.route_line(one, other, symbols)
    return printed.die_line([fields[f"face-{n}"] for n in FACES])
