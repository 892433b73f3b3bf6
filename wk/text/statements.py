"""The events that take a sentence of their own."""

from functools import partial
from typing import assert_never

from wk.model import effects as fx
from wk.model import events
from wk.model.state import CUTTER, State
from wk.model.terms import Intent, Text
from wk.model.walk import walk
from wk.text import states
from wk.text.campaigns import campaign_line
from wk.text.effects import ability_passages, effects_text
from wk.text.finales import finale_line
from wk.text.forms import at_space, goods_text, in_a_sentence, the_gear, to_space
from wk.text.names import amount, card_name, knight_name, route_name, space_name, term
from wk.text.passages import as_prose, sentence
from wk.text.predicates import names_within, quotation
from wk.text.settings import quoted
from wk.text.steps import deck_name, symbol_name
from wk.text.voice import N_, Voice

# fmt: off
OfPlay = (
    events.RoundBegan | events.TurnBegan | events.TimeChanged | events.Revised | events.Ended
    | events.NoEffect | events.RanAway | events.Chose | events.Voted | events.ChanceChose
)
OfKnights = (
    events.KnockedOut | events.Injured | events.Eliminated | events.Wrecked | events.Broke
    | events.PoolEmpty | events.Dehydrated | events.TurnedSevere | events.Eased | events.Quenched
    | events.BecameLost | events.Traded | events.TradeRefused | events.Helped | events.Joined
    | events.CacheLeft | events.CacheFound | events.Radioed
)
OfShips = (
    events.QuayStocked | events.ShipAdded | events.SeaDiceRolled | events.SeaValueRolled
    | events.Hindered | events.Breached | events.Patched | events.Sunk | events.TurnedBack
    | events.ShipReturned
)
OfChallenges = (
    events.CardDrawn | events.Peeked | events.BossMet | events.FightBegan | events.Encountered
    | events.Glanced | events.NobodyThere | events.ThreatResolved | events.IntentShown
    | events.StageReached | events.CoverHeld | events.EnemyAttacked | events.ArmourHeld
    | events.EnemyDefeated | events.EnemySurvived
)
OfTheMap = (
    events.TaskOpened | events.TaskDone | events.TaskDropped | events.FigurePut | events.FigureMoved
    | events.FigureRemoved | events.MarkerPlaced | events.MarkerRemoved | events.RouteBlocked
    | events.RouteOpened | events.HazardAdded | events.HazardsCleared | events.RumourHeard
    | events.RumourFaded
)
# fmt: on
OfTheStory = events.FinaleEvent | events.CampaignEvent
Stated = OfPlay | OfKnights | OfShips | OfChallenges | OfTheMap | OfTheStory

_INTENTS = {
    Intent.STRIKE: N_("The enemy squares up."),
    Intent.HEAVY: N_("The enemy winds up a heavy blow."),
    Intent.RUSH: N_("The enemy comes on in a rush."),
    Intent.SNIPE: N_("The enemy takes careful aim."),
    Intent.GUARD: N_("The enemy is on its guard."),
    Intent.SNATCH: N_("The enemy goes for the supplies."),
    Intent.SMASH: N_("The enemy is out to smash something."),
    Intent.FLEE: N_("The enemy turns to flee."),
}
_DOWNFALLS = {
    "L26": N_("{knight} has too many Injuries to go on, and is out of the game."),
    "B3": N_("{knight} goes down unconscious with the ship, and is out of the game."),
}
_FACES_AN_ENEMY = N_("{knight} faces an enemy: {card}.")


def statement(voice: Voice, state: State, event: Stated) -> str:
    knight = "" if event.seat is None else knight_name(voice, state, event.seat)
    if isinstance(event, OfPlay):
        return _of_play(voice, knight, event)
    if isinstance(event, OfKnights):
        return _of_knights(voice, state, knight, event)
    if isinstance(event, OfShips):
        return _of_ships(voice, knight, event)
    if isinstance(event, OfChallenges):
        return _of_challenges(voice, knight, event)
    if isinstance(event, OfTheMap):
        return _of_the_map(voice, state, knight, event)
    if isinstance(event, events.CampaignEvent):
        return campaign_line(voice, knight, event)
    return finale_line(voice, knight, event)


def _of_play(voice: Voice, knight: str, event: OfPlay) -> str:
    _ = voice._
    match event:
        case events.RoundBegan():
            return _("Round {n}", n=event.n)
        case events.TurnBegan():
            return _("{knight}'s turn", knight=knight)
        case events.TimeChanged(by=by):
            line = N_("The party gains {rounds}") if by > 0 else N_("The party loses {rounds}")
            told = _(line, rounds=amount(voice, "round", abs(by)))
            return _("{change}, and has {n} left.", change=told, n=event.n)
        case events.Revised():
            return _("This adventure has changed since the game was saved. Look at the goal again.")
        case events.Ended():
            return sentence(_("the end: {name}", name=card_name(voice, "ending", event.ending)))
        case events.NoEffect():
            card = in_a_sentence(voice, event.shelf, event.card)
            return _("No effect this time: {card}.", card=card)
        case events.RanAway():
            return _("A chain of effects ran past {n} steps, and the rest of it lapses.", n=event.n)
        case events.Chose():
            label = names_within(voice.box, event.record)[event.choice]
            return sentence(_("it is decided: {option}", option=quotation(voice, label)))
        case events.Voted(tied=True):
            return _("The vote is tied, so the party draws lots.")
        case events.Voted():
            return _("The vote is carried, with {n} of {of} in favour.", n=event.n, of=event.of)
        case events.ChanceChose():
            return _("With no other knight to choose, chance decides.")
    assert_never(event)


def _of_knights(voice: Voice, state: State, knight: str, event: OfKnights) -> str:
    _, goods = partial(voice._, knight=knight), partial(goods_text, voice)
    name, means = partial(knight_name, voice, state), partial(states.meaning, voice, state)
    match event:
        case events.KnockedOut():
            return f"{_('{knight} falls unconscious.')} {means('unconscious')}"
        case events.Injured(card=card):
            told = _(
                "{knight} suffers an Injury: {card}.", card=in_a_sentence(voice, "injury", card)
            )
            does = as_prose([*ability_passages(voice, voice.box.injuries[card].abilities)])
            return " ".join(filter(None, (told, does, means("injury"))))
        case events.Eliminated():
            return _(_DOWNFALLS.get(event.rule, N_("{knight} is out of the game.")))
        case events.Wrecked():
            told = _("{knight}'s vehicle is wrecked.")
            return f"{told} {means('wreck')}"
        case events.Broke():
            told = _("{knight} breaks {gear}.", gear=the_gear(voice, event.card))
            return f"{told} {means('broken')}"
        case events.PoolEmpty():
            return _("All 12 water markers are taken: there is no more to be had.")
        case events.Dehydrated():
            return f"{_('{knight} is Dehydrated.')} {means('thirst')}"
        case events.TurnedSevere():
            card = in_a_sentence(voice, "dehydration", event.card)
            told = _("{knight}'s Dehydration turns severe: {card}.", card=card)
            return f"{told} {means('severe')}"
        case events.Eased():
            return _("{knight} drinks, and the Dehydration is no longer severe.")
        case events.Quenched():
            return _("{knight} drinks, and is no longer Dehydrated.")
        case events.BecameLost():
            return f"{_('{knight} is Lost.')} {means('lost')}"
        case events.Traded():
            line = N_("{knight} gives {other} {goods}.")
            return _(line, other=name(event.to), goods=goods(event.goods))
        case events.TradeRefused():
            return _("{knight} turns the trade down.")
        case events.Helped(n=0):
            return _("{knight} tries to help {other}, to no avail.", other=name(event.partner))
        case events.Helped(partner=seat, n=n):
            line = N_("{knight} lends {other} a hand, and adds {amount}.")
            return _(line, other=name(seat), amount=amount(voice, "success", n))
        case events.Joined():
            return _("{knight} joins {other}'s fight.", other=name(event.partner))
        case events.Radioed():
            line = N_("{knight} gets on the radio, and gives {other} directions.")
            return f"{_(line, other=name(event.partner))} {means('guided')}"
        case events.CacheLeft():
            at = at_space(voice, event.space, state.setup.landscape)
            return _("{knight} leaves {goods} in a cache {at}.", goods=goods(event.goods), at=at)
        case events.CacheFound():
            return _("{knight} finds {goods} in a cache.", goods=goods(event.goods))
    assert_never(event)


def _of_ships(voice: Voice, knight: str, event: OfShips) -> str:
    _, ship, count = voice._, partial(card_name, voice, "ship"), partial(amount, voice)
    match event:
        case events.QuayStocked():
            return _("Waiting at the quay: {ships}.", ships=voice.join(map(ship, event.ships)))
        case events.ShipAdded():
            return _("A new ship ties up at the quay: {ship}.", ship=ship(event.ship))
        case events.SeaDiceRolled(results=results):
            shown, n = voice.join(term(voice, one).lower() for one in results), len(results)
            return voice.ngettext("Sea die: {results}.", "Sea dice: {results}.", n, results=shown)
        case events.SeaValueRolled():
            return _("The sea die shows {n}.", n=event.n)
        case events.Hindered(n=0):
            return _("The voyage is clear of hindrances.")
        case events.Hindered():
            return _("The voyage now has {hindrances}.", hindrances=count("hindrance", event.n))
        case events.Breached(total=total, hull=hull):
            line = N_("The {ship} takes {amount}")
            told = _(line, ship=ship(event.ship), amount=count("breach", event.n))
            if total >= hull:
                return sentence(told)
            return _("{breached}; {n} more will sink her.", breached=told, n=hull - total)
        case events.Patched():
            line = N_("The {ship} has {amount} patched.")
            return _(line, ship=ship(event.ship), amount=count("breach", event.n))
        case events.Sunk():
            return _("The {ship} sinks.", ship=ship(event.ship))
        case events.TurnedBack():
            return _("{knight} turns back {to}.", knight=knight, to=to_space(voice, event.space))
        case events.ShipReturned() if event.ship == CUTTER:
            return _("The {ship} goes back on top of the ship deck.", ship=ship(event.ship))
        case events.ShipReturned():
            return _("The {ship} returns to the quay.", ship=ship(event.ship))
    assert_never(event)


def _of_challenges(voice: Voice, knight: str, event: OfChallenges) -> str:
    _, card = partial(voice._, knight=knight), partial(in_a_sentence, voice)
    match event:
        case events.CardDrawn(shelf=shelf, card=id):
            drawn = voice.box.shelf(shelf)[id]
            if getattr(drawn, "encounter", ""):
                return _("{knight} comes upon something on the way.")
            is_enemy = getattr(drawn, "enemy", None)
            line = _FACES_AN_ENEMY if is_enemy else N_("{knight} draws a card: {card}.")
            return _(line, card=card(shelf, id))
        case events.FightBegan(foe=foe):
            name = voice.text(names_within(voice.box, event.record).get(foe, Text(foe)))
            name = voice.pgettext("a card's name in a sentence", "{name}", name=name)
            return _(_FACES_AN_ENEMY, card=name)
        case events.Peeked(buried=True, pile=pile):
            return _(
                "{knight} puts the top card of {deck} at the bottom.", deck=deck_name(voice, pile)
            )
        case events.Peeked(pile=pile):
            return _("{knight} looks at the top card of {deck}.", deck=deck_name(voice, pile))
        case events.BossMet():
            return _("{knight} finds an enemy waiting: {card}.", card=card("wasteland", event.card))
        case events.Encountered(card=id) if voice.box.encounters[id].city:
            return _("{knight} pays a call: {card}.", card=card("encounter", id))
        case events.Encountered(card=id) if voice.box.encounters[id].quest:
            return _("{knight} has personal business: {card}.", card=card("encounter", id))
        case events.Encountered():
            return _("{knight} has an encounter: {card}.", card=card("encounter", event.card))
        case events.Glanced():
            at, name = at_space(voice, event.space), card("destination-card", event.card)
            return sentence(_("a story waits {at}: {card}", at=at, card=name))
        case events.NobodyThere():
            return _("There is nobody to be met here.")
        case events.ThreatResolved():
            return _threat(voice, event)
        case events.IntentShown():
            return _(_INTENTS[event.intent])
        case events.StageReached():
            return _("Wounded, the enemy changes the way that it fights.")
        case events.CoverHeld():
            return voice.ngettext("Cover stops {n} hit.", "Cover stops {n} hits.", event.n)
        case events.EnemyAttacked(n=0):
            return _("The enemy misses.")
        case events.EnemyAttacked():
            return voice.ngettext("The enemy lands {n} hit.", "The enemy lands {n} hits.", event.n)
        case events.ArmourHeld():
            return voice.ngettext("Armour stops {n} hit.", "Armour stops {n} hits.", event.n)
        case events.EnemyDefeated():
            return _("{knight} wins the fight.")
        case events.EnemySurvived():
            return _("The enemy survives.")
    assert_never(event)


def _threat(voice: Voice, event: events.ThreatResolved) -> str:
    """The log goes on to say what a threat does, unless it only changes the rules for a time."""
    token, name = voice.box.threats[event.card], in_a_sentence(voice, "threat", event.card)
    side = token.red if event.red else token.yellow
    if not side:
        return voice._("A threat comes to nothing: {card}.", card=name)
    told = voice._("A threat strikes: {card}.", card=name)
    return f"{told} {effects_text(voice, side)}" if any(walk(side, fx.Boon)) else told


def _of_the_map(voice: Voice, state: State, knight: str, event: OfTheMap) -> str:
    _, card = partial(voice._, knight=knight), partial(in_a_sentence, voice)
    at, route = (
        partial(at_space, voice, adventure=state.setup.adventure),
        partial(route_name, voice),
    )
    match event:
        case events.TaskOpened():
            return _("A new task: {card}.", card=card("task", event.card))
        case events.TaskDone():
            return _("{knight} completes the task {card}.", card=quoted(voice, "task", event.card))
        case events.TaskDropped():
            return _("The task {card} is called off.", card=quoted(voice, "task", event.card))
        case events.FigurePut() | events.FigureMoved() if own := own_words(voice, event):
            to = to_space(voice, event.space, state.setup.landscape)
            return sentence(voice.phrase(own, to=to, at=at(event.space)))
        case events.FigurePut() | events.MarkerPlaced():
            return new_on_the_map(voice, state, [event])
        case events.FigureMoved():
            to = to_space(voice, event.space, state.setup.landscape)
            return _("{card} moves {to}.", card=card("figure", event.card), to=to)
        case events.FigureRemoved():
            own = own_words(voice, event)
            gone = _("Gone from the map: {piece}.", piece=card_name(voice, "figure", event.card))
            return sentence(voice.text(own)) if own else gone
        case events.MarkerRemoved():
            return _("Gone from the map: {piece}.", piece=_piece(voice, state, event))
        case events.RouteBlocked(card=id, ends=ends):
            line = N_("The route {route} is blocked: {card}.")
            return _(line, card=card_name(voice, "marker", id), route=route(ends))
        case events.RouteOpened():
            return _("The route {route} is open again.", route=route(event.ends))
        case events.HazardAdded():
            line = N_("The route {route} gains a {symbol}.")
            return _(line, route=route(event.ends), symbol=symbol_name(voice, event.hazard))
        case events.HazardsCleared():
            return _("The route {route} is clear of its hazard markers.", route=route(event.ends))
        case events.RumourHeard(card=id, space=space) if voice.box.encounters[id].quest:
            line = N_("{knight} can take up the quest {at} (the star on the map): {card}.")
            return _(line, card=card("encounter", id), at=at(space))
        case events.RumourHeard(card=id, space=space, to=int(seat)):
            line = N_("{knight} passes {other} a rumour of something {at}: {card}.")
            other = knight_name(voice, state, seat)
            return _(line, other=other, card=card("encounter", id), at=at(space))
        case events.RumourHeard(card=id, space=space):
            line = N_("{knight} hears a rumour of something {at}: {card}.")
            return _(line, card=card("encounter", id), at=at(space))
        case events.RumourFaded():
            return _("A rumour goes cold: {card}.", card=card("encounter", event.card))
    assert_never(event)


def own_words(
    voice: Voice, event: events.FigurePut | events.FigureMoved | events.FigureRemoved
) -> Text | None:
    """What the content has the log say of the figure."""
    figure = voice.box.figures[event.card]
    if isinstance(event, events.FigurePut):
        return figure.appears
    return figure.moves if isinstance(event, events.FigureMoved) else figure.leaves


def new_on_the_map(
    voice: Voice, state: State, placed: list[events.FigurePut | events.MarkerPlaced]
) -> str:
    pieces = voice.join(_piece(voice, state, one) for one in placed)
    return voice._("New on the map: {pieces}.", pieces=pieces)


def _piece(
    voice: Voice, state: State, event: events.FigurePut | events.MarkerPlaced | events.MarkerRemoved
) -> str:
    name = card_name(
        voice, "figure" if isinstance(event, events.FigurePut) else "marker", event.card
    )
    return f"{name} ({space_name(voice, event.space, state.setup.landscape)})"
