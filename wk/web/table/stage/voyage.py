"""A voyage as a course from port to port, strung with all that the ship has met so far."""

from collections.abc import Iterator

from wk.model import decisions, events
from wk.model.events import Event
from wk.model.keywords import Harm
from wk.model.scene import Voyage
from wk.model.state import Knight
from wk.text.log import describe
from wk.text.names import space_name, term
from wk.web.parts import dice
from wk.web.parts.cards import signed
from wk.web.parts.icons import drawing, icon, picture, pips, stat
from wk.web.parts.markup import Content, Html, h
from wk.web.table.view import View

MOST_LEGS = 6


def course(view: View) -> Html | None:
    voice, knight, trip = view.voice, view.active, view.scene.voyage
    if not (trip and knight):
        return None
    target = knight.bound_for or knight.space or trip.route.far_end(trip.home)
    is_turned_back = target == trip.home
    start = voice._("Turning back") if is_turned_back else space_name(voice, trip.home)
    return h(
        "div.voyage",
        h("b.port-of-call.behind", start),
        h("span.legs", [*_legs(view)][-MOST_LEGS:], _ship(view, knight, trip)),
        h("b.port-of-call", h("span.unseen", "→ "), space_name(voice, target)),
    )


def _ship(view: View, knight: Knight, trip: Voyage) -> Html:
    voice, tokens = view.voice, view.scene.aquatic_tokens
    breaches = knight.ship.breaches if knight.ship else trip.ship.hull * (not knight.space)
    return h(
        "span.under-way",
        picture(trip.ship.icon),
        h("span.unseen", voice.text(trip.ship.name)),
        pips(trip.ship.hull, ("breach", breaches), name=voice._("Hull")),
        trip.hindrances > 0 and stat("hindrance", trip.hindrances, voice._("Hindrances")),
        tokens > 0 and stat("aquatic", tokens, voice._("Aquatic tokens")),
    )


def _legs(view: View) -> Iterator[Html]:
    """Each has an id, so that only a new one is seen to come. They come one after another."""
    journal, voice = view.game.journal, view.voice
    places = reversed(range(len(journal)))
    start = next((nth for nth in places if isinstance(journal[nth], events.Sailed)), len(journal))
    news_from, fresh, is_on_the_route = len(journal) - len(view.news), 0, True
    for nth, event in enumerate(journal[start:], start):
        is_on_the_route &= not isinstance(event, events.CardDrawn)
        if marks := _marks(view, event, is_on_the_route=is_on_the_route):
            told = describe(voice, view.state, event)
            yield drawing(
                f"span.leg.{event.kind}", marks, told, id=f"leg-{nth}", style=f"--nth: {fresh}"
            )
            fresh += nth >= news_from


def throw(view: View) -> Html | None:
    """The route's sea dice, from when they land until the sea card comes."""
    voice, trip = view.voice, view.scene.voyage
    is_asked = isinstance(view.game.decision, decisions.KeepSeaDice)
    if not (trip and trip.sea_dice) or (view.scene.card and not is_asked):
        return None
    results = voice.box.numbers.sea_die
    thrown = [
        h(
            "span",
            dice.sea_die(voice, face, nth),
            h("span", term(voice, results[face - 1]), aria_hidden="true"),
        )
        for nth, face in enumerate(trip.sea_dice[: dice.MOST_SHOWN])
    ]
    return h("div.roll.sea-roll", thrown)


def _marks(view: View, event: Event, *, is_on_the_route: bool) -> Content:
    """Wounds count only before the sea card, as a fight shows its own."""
    match event:
        case events.Harmed(harm=harm, n=n) if is_on_the_route:
            return icon("health" if harm is Harm.WOUNDS else harm), n
        case events.ThreatsDrawn(n=n):
            return icon("threat"), n
        case events.SeaDiceRolled(results=results):
            return [dice.sea_result(view.voice, one) for one in results]
        case events.Breached(n=n):
            return icon("breach"), n
        case events.Patched(n=n):
            return icon("hull"), signed(n)
        case events.WaterSpent(n=n) if n:
            return icon("water"), signed(-n)
        case events.Dehydrated() | events.TurnedSevere():
            return icon("dehydration")
        case events.Sunk():
            return icon("lost")
    return None
