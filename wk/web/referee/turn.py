"""Between actions: a knight's turn, the end of the round, and the table once it is set."""

from wk.model import events
from wk.model.options import Claim, Plain, SailTo
from wk.model.state import CUTTER, State
from wk.referee.values import ends_of
from wk.rules.core.table import Table
from wk.rules.sea import ships
from wk.text.difficulty import bag_text
from wk.text.names import card_name, space_name
from wk.text.voice import N_, Voice
from wk.web.parts.icons import icon
from wk.web.parts.markup import Content, h
from wk.web.referee import widgets
from wk.web.referee.view import RefereeView
from wk.web.referee.widgets import Sheet, answer, group, news, notes, onward, pictured, titled

WATER_MATTERS = (
    ("drink", "drink", N_("Drink"), N_("1 water eases Dehydration a step")),
    (
        "dry-move",
        "move",
        N_("Driving through dry country"),
        N_("2+ highway, desert or crater hexes: −1"),
    ),
    ("market", "market", N_("Market"), N_("+2 for a value of 1")),
    ("quack", "quack", N_("Quack"), N_("+1, free")),
    ("find-water", "explore", N_("Found water"), N_("+1, in place of a find or a reward")),
)


def ready(view: RefereeView) -> Sheet:
    voice, state = view.voice, view.state
    water = voice._("Each knight takes 2 water from the pool of 12."), "S4"
    dry = N_(
        "Leave out the water, the Dehydration deck, "
        "and the 4 exploration cards and 2 Injuries that use water."
    )
    body = notes(
        voice,
        (_quay_line(voice, state), "S6"),
        water if state.setup.water else (voice._(dry), "M3"),
        (bag_text(voice, state.setup.difficulty), "M1"),
        (voice._("The token that shows four resources replaces the one with three."), "S8"),
        (voice._("Add the expansion's cards to their base decks."), "S1"),
        (voice._("Aquatic gear makes a deck of its own, broken side up."), "S2"),
        (voice._("Shuffle the sea, Dehydration and destination decks, each by itself."), "S3"),
    )
    begin = onward(view, "continue", voice._("Begin round {n}", n=1))
    return Sheet(voice._("Set the table"), "", body, begin, tells_news=True)


def _quay_line(voice: Voice, state: State) -> str:
    quay = [card_name(voice, "ship", one.card) if one else "–" for one in state.harbour.quay]
    return voice._("On the quay, from the left: {ships}.", ships=", ".join(quay).rstrip("–, "))


def turn(view: RefereeView) -> Sheet:
    voice, knight = view.voice, view.knight
    end_turn = onward(view, "end-turn", voice._("End turn"))
    if "wash-ashore" in view.offered:
        port = space_name(voice, knight.bound_for)
        line = N_("Instead of acting, spend 1 water and arrive: {port}.")
        line = line if view.state.setup.water else N_("Instead of acting, arrive: {port}.")
        body = notes(
            voice,
            (voice._("First come round, for free."), "B7") if knight.unconscious else None,
            (voice._(line, port=port), "B6"),
        )
        go = onward(view, "wash-ashore", voice._("Find the way"))
        return Sheet(voice._("Lost"), "B5", [body, _cards(view)], go)
    if "come-round" in view.offered:
        told = voice._("Once this knight has come round by the base game's rules, say so here.")
        wake = pictured(view, "come-round", "heal", voice._("Come round"), told)
        return Sheet(voice._("Unconscious"), "P4", [wake, _cards(view)], end_turn)
    if knight.voyage_token or knight.is_lost or knight.eliminated:
        return _over(view, end_turn)
    matters = _claims(view), _routes(view), _places(view), _water(view), _cards(view)
    return Sheet(space_name(voice, knight.space), "", matters, end_turn)


def _over(view: RefereeView, end_turn: Content) -> Sheet:
    voice, knight = view.voice, view.knight
    if knight.eliminated:
        heading, rule, line = voice._("Out of the game"), "", ""
    elif knight.is_lost:
        heading, rule = voice._("Lost"), "B4"
        line = voice._("Move your figure to the Lost space. Your turn is over.")
    else:
        heading, rule = voice._("Arrived: {port}", port=space_name(voice, knight.space)), "V13"
        line = voice._("Take a voyage token. Your turn is over, even with an action left.")
    body = news(view, view.news), line and h("p.rf-order", line), _cards(view)
    return Sheet(heading, rule, body, end_turn, tells_news=True)


def _claims(view: RefereeView) -> Content:
    voice, offered = view.voice, view.decision.all_of(Claim)
    barred = [one for one in view.decision.barred if isinstance(one.option, Claim)]
    heading = voice._("Destination action")
    if barred and not offered:
        own = [one for one in barred if one.reason != "claimed"]
        return widgets.refused(view, (own or barred)[0], heading, icon("claim"))
    choices = {
        one.target: pictured(view, one.id, "claim", voice._("Choice {n}", n=one.target))
        for one in offered
    }
    for one in barred:
        title = voice._("Choice {n}", n=one.option.target)
        choices[one.option.target] = widgets.refused(view, one, title, icon("claim"))
    return group(voice, heading, "P5", [choices[one] for one in sorted(choices)])


def _routes(view: RefereeView) -> Content:
    voice = view.voice

    def way(option: SailTo) -> Content:
        route, port = option.route, space_name(voice, option.target)
        name = widgets.marked(voice, port, ends_of(route.ends) not in view.values.routes)
        return answer(view, option.id, titled(name), widgets.symbols(voice, route.symbols))

    ways = [way(option) for option in view.decision.all_of(SailTo)]
    barred = [one for one in view.decision.barred if one.option is Plain.VOYAGE]
    closed = [widgets.refused(view, one, voice._("Voyage"), icon("voyage")) for one in barred]
    return group(voice, voice._("Set sail for"), "V2", ways, closed)


def _water(view: RefereeView) -> Content:
    voice = view.voice
    matters = [
        pictured(view, option, idea, voice._(title), voice._(detail))
        for option, idea, title, detail in WATER_MATTERS
    ]
    gifts = [
        pictured(view, one.id, "trade", voice._("Give 1 water"), view.name(int(one.target)))
        for one in view.options("give")
    ]
    return group(voice, voice._("Water"), "W1", matters, gifts, style="rf-pairs")


def _places(view: RefereeView) -> Content:
    voice = view.voice
    places = [answer(view, one.id, space_name(voice, one.target)) for one in view.options("go")]
    return group(voice, voice._("Now somewhere else"), "", places, style="rf-chips")


def _cards(view: RefereeView) -> Content:
    knights = [
        answer(view, one.id, view.name(int(one.target)), style=f"rf-knight.seat-{one.target}")
        for one in view.options("card")
    ]
    heading = view.voice._("A printed card or story affects")
    return group(view.voice, heading, "", knights, style="rf-chips")


def free_water(view: RefereeView) -> Sheet:
    voice = view.voice
    always = voice._("Even if the pool is empty")
    drink = pictured(view, "drink", "drink", voice._("Drink it now"), always)
    body = h("div.rf-grid", drink, pictured(view, "take", "cargo", voice._("Take it with you")))
    return Sheet(voice._("The Quack pours you 1 water, free"), "W5", body)


def round_end(view: RefereeView) -> Sheet:
    voice, state = view.voice, view.state
    rehearsal = Table(voice.box, state.copy())
    ships.return_ships(rehearsal)
    returned = [one for one in rehearsal.journal if isinstance(one, events.ShipReturned)]
    cutters = [one for one in returned if one.ship == CUTTER]
    covers = any([state.harbour.cutter_breaches, *(one.n for one in cutters)][:-1])
    moored = len(rehearsal.journal) > len(cutters)
    tokens = any(one.voyage_token and not one.is_lost for one in state.knights)
    lost = any(one.is_lost and one.ship for one in state.knights)
    reminders = notes(
        voice,
        (_quay_line(voice, rehearsal.state), "V15") if moored else None,
        (voice._("A Cutter that gets covered loses its breaches."), "V16") if covers else None,
        (voice._("Give up the voyage tokens."), "V15") if tokens else None,
        (voice._("Lost knights keep their ships."), "B5") if lost else None,
        None if rehearsal.journal else (voice._("No ship returns."), "V15"),
    )
    body = news(view, rehearsal.journal), reminders, _cards(view)
    go = onward(view, "end-round", voice._("Begin round {n}", n=state.round + 1))
    return Sheet(voice._("End of the round"), "V15", body, go)
