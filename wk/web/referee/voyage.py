"""A voyage, step by step."""

from wk.model import decisions, events
from wk.model.keywords import Stat
from wk.model.options import TakeShip
from wk.model.scene import Voyage
from wk.model.terms import Hazard
from wk.referee import decisions as own
from wk.referee.outcomes import ADJUSTABLE
from wk.referee.pieces import Printed
from wk.referee.values import ends_of
from wk.rules.knight.abilities import bonus
from wk.rules.sea import voyage as rules
from wk.text.amounts import signed
from wk.text.names import route_name, space_name
from wk.text.voice import N_
from wk.web.parts.icons import icon, picture
from wk.web.parts.markup import Content, h
from wk.web.referee import forms, widgets, words
from wk.web.referee.reminders import reminders
from wk.web.referee.view import RefereeView
from wk.web.referee.widgets import Sheet, answer, button, group, news, notes, onward, titled

STEPS = (N_("Ship"), N_("Payment"), N_("Route"), N_("Sea card"), N_("Arrival"))


def progress(view: RefereeView) -> Content:
    """Where the voyage has got to."""
    scene = view.game.scene
    if isinstance(view.decision, decisions.Charter):
        now = 0
    elif isinstance(view.decision, own.CastOff):
        now = 1
    elif scene.voyage:
        now = 3 if scene.card else 2
    elif view.printed is Printed.GLANCE and view.knight.voyage_token:
        now = 4
    else:
        return None
    steps = [
        h(f"li.{'rf-past' * (at < now)}", view.voice._(name), aria_current=at == now and "step")
        for at, name in enumerate(STEPS)
    ]
    return h("ol.rf-steps", steps, aria_label=view.voice._("Voyage"))


def aboard(view: RefereeView) -> Content:
    """The route and the ship, for as long as the voyage lasts."""
    voice, voyage, ship = view.voice, view.game.scene.voyage, view.knight.ship
    if voyage is None:
        return None
    ends = (voyage.home, voyage.route.far_end(voyage.home))
    breaches = ship.breaches if ship else voyage.ship.hull
    hull = widgets.hull(voice, voyage.ship, breaches)
    way = " → ".join(space_name(voice, end) for end in ends)
    text = titled(way, h("span.rf-row", voice.text(voyage.ship.name), hull))
    symbols = widgets.symbols(voice, voyage.route.symbols)
    return h("div.rf-aboard", picture(voyage.ship.icon), text, symbols)


def ship(view: RefereeView, decision: decisions.Charter) -> Sheet:
    voice, table = view.voice, view.game.table
    offers = [answer(view, one.id, _offer(view, one)) for one in decision.options]
    for barred in decision.barred:
        card = table.ship_card(barred.option.ship)
        offers.append(widgets.refused(view, barred, voice.text(card.name), picture(card.icon)))
    back = button("rf-button.rf-centred", voice._("Stay in port"), "undo")
    return Sheet(voice._("Charter a ship"), "V3", h("div.rf-grid", offers), back)


def _offer(view: RefereeView, offer: TakeShip) -> Content:
    voice, card = view.voice, view.game.table.ship_card(offer.ship)
    text = titled(
        widgets.marked(voice, voice.text(card.name), card.id not in view.values.ships),
        widgets.ship_numbers(voice, card, offer.cost),
        offer.oversize and voice._("Nothing fits your vehicle, so the Cutter takes it for 1 more"),
    )
    return picture(card.icon), text, widgets.hull(voice, card, offer.ship.breaches)


def cast_off(view: RefereeView) -> Sheet:
    voice, voyage = view.voice, view.game.scene.voyage
    assert voyage
    cost = next(one.n for one in reversed(view.game.journal) if isinstance(one, events.Chartered))
    pay = voice._("Pay {n} in gear, or in resources other than water. There is no change.", n=cost)
    orders = notes(
        voice,
        (pay if cost else voice._("This ship costs nothing."), "V5"),
        (voice._("Arrange your gear. It then stays put."), "V6"),
        (voice._("At sea your vehicle's abilities are off."), "V7"),
    )
    heading = voice._("The route asks for this, unless an ability changes it")
    changes = group(voice, heading, "V9", [_adjuster(view, voyage, stat) for stat in ADJUSTABLE])
    body = orders, changes, _own_values(view, voyage)
    go = onward(view, "done", voice._("Cast off"))
    return Sheet(voice._("Pay the charter"), "", body, go, tells_news=True)


def _adjuster(view: RefereeView, voyage: Voyage, stat: Stat) -> Content:
    table, knight = view.game.table, view.knight
    hindrances = voyage.route.count(Hazard.HINDRANCE) + bonus(table, knight, Stat.HINDRANCES)
    idea, total = {
        Stat.SEA_DICE: ("sea-die", rules.dice_to_roll(table, knight, voyage.route)),
        Stat.VOYAGE_WATER: ("water", rules.water_owed(table, knight, voyage)),
        Stat.HINDRANCES: ("hindrance", max(0, hindrances)),
    }[stat]
    label = view.voice._(words.ADJUSTED[stat])
    return widgets.stepper(view, label, total, f"fewer:{stat}", f"more:{stat}", icon(idea))


def _own_values(view: RefereeView, voyage: Voyage) -> Content:
    voice, ship, ends = view.voice, voyage.ship, voyage.route.ends
    entries = {
        f"ship {ship.id}": voice.text(ship.name),
        f"route {' '.join(ends_of(ends))}": route_name(voice, ends),
    }
    wanted = [
        button("rf-button", name, "referee.edit", entry)
        for entry, name in entries.items()
        if not forms.entered(view.values, entry)
    ]
    heading = voice._("Stand-ins are in use. Enter what is printed for")
    return group(voice, heading, "", wanted, style="rf-chips")


def results(view: RefereeView) -> Sheet:
    """What the route did, and whether the knight is still standing after it."""
    voice, voyage = view.voice, view.game.scene.voyage
    question, rule = voice._("Was that too much for this knight?"), "V12" if voyage else ""
    falls = group(voice, question, rule, widgets.downfalls(view), style="rf-pairs")
    dice = widgets.thrown(voice, voyage.sea_dice) if voyage else None
    body = dice, news(view, view.news), reminders(view), _water_sum(view), falls
    heading = voice._("Mark it on your sheet") if falls else voice._("The route's toll")
    return Sheet(heading, "", body, onward(view, "continue", voice._("Continue")), tells_news=True)


def _water_sum(view: RefereeView) -> Content:
    voice, voyage = view.voice, view.game.scene.voyage
    if not (voyage and any(event.rule == "V10" for event in view.news)):
        return None
    parts = (
        (N_("{n} on the route"), voyage.route.count(Hazard.WATER)),
        (N_("{n} rolled"), voyage.rolled_water),
        (N_("{n} for the ship's speed"), voyage.ship.speed),
        (N_("{n} for an ability"), bonus(view.game.table, view.knight, Stat.VOYAGE_WATER)),
    )
    told = ", ".join(voice._(line, n=signed(n)) for line, n in parts if n)
    return h("p.small-print", f"{voice._('Water')}: {told}.")
