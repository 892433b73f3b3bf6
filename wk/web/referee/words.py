"""The referee's own words. Whatever the full game also says is left to `wk.text`."""

from functools import partial
from typing import assert_never

from wk.model import events
from wk.model.events import Event
from wk.model.keywords import Stat
from wk.model.state import CUTTER, State
from wk.model.terms import Weight
from wk.referee.pieces import BASE_TOKENS
from wk.text import log, prompts
from wk.text.amounts import signed
from wk.text.names import amount, card_name, knight_name, space_name, term
from wk.text.voice import N_, Voice

# The six tokens of M2: a name, the yellow side and the red side.
TOKENS = {
    "easy-1": (
        N_("Easy token (sure success)"),
        N_("A wasteland card's first test succeeds. Nothing at sea."),
        N_("1 more XP for a win."),
    ),
    "easy-2": (
        N_("Easy token (extra success)"),
        N_("1 more success in the card's first test."),
        N_("Your attack deals 1 more wound."),
    ),
    "easy-3": (
        N_("Easy token (reroll)"),
        N_("1 reroll in the card's first test."),
        N_("1 reroll in your attack."),
    ),
    "hard-1": (
        N_("Hard token (wounds)"),
        N_("Suffer 2 wounds."),
        N_("The enemy attacks with 1 more red die."),
    ),
    "hard-2": (
        N_("Hard token (water)"),
        N_("Discard 2 water at once."),
        N_("The enemy becomes Aquatic."),
    ),
    "hard-3": (
        N_("Hard token (damage)"),
        N_("Your vehicle takes 2 damage."),
        N_("The enemy has 2 more Health."),
    ),
}
ADJUSTED = {
    Stat.SEA_DICE: N_("Sea dice"),
    Stat.VOYAGE_WATER: N_("Water"),
    Stat.HINDRANCES: N_("Hindrances"),
}
REASONS = {
    "no-ship": N_("No ship that carries your vehicle is left"),
    "holds-a-ship": N_("You still hold a ship"),
    "injury-instead": N_("Without water, take an ordinary Injury instead"),
}
DIALS = {
    "water": N_("Water"),
    "dehydration": N_("Dehydration"),
    "condition": N_("Condition"),
    "space": N_("Place, or target port"),
    "lost": N_("Lost"),
    "voyage-token": N_("Voyage token"),
    "vehicle": N_("Vehicle class"),
    "ship": N_("Ship"),
    "breaches": N_("Breaches"),
    "sunk-cutters": N_("Sunk Cutters"),
    "revealed": N_("Card revealed"),
    "round": N_("Round number"),
    "turn": N_("Whose turn"),
}
SETTINGS = {
    "yes": N_("Yes"),
    "no": N_("No"),
    "none": N_("None"),
    "sunk": N_("Sunk"),
    "dehydrated": N_("Dehydration"),
    "severe": N_("Severe Dehydration"),
    "conscious": N_("Conscious"),
    "unconscious": N_("Unconscious"),
    "eliminated": N_("Out of the game"),
    "waiting": N_("Since this round"),
    "due": N_("Since last round"),
    "round-end": N_("End of the round"),
}


def token_name(voice: Voice, token: str) -> str:
    if token in BASE_TOKENS:
        return voice._("Base token {n}", n=BASE_TOKENS.index(token) + 1)
    return voice._(TOKENS[token][0]) if token in TOKENS else voice._("A base token")


def reason(voice: Voice, why: str) -> str:
    return voice._(REASONS.get(why) or prompts.REASONS[why])


def subject_name(voice: Voice, state: State, subject: str) -> str:
    match subject.split(":"):
        case "knight", seat:
            return knight_name(voice, state, int(seat))
        case "quay", place:
            return voice._("Quay, place {n}", n=int(place) + 1)
        case "destination", place:
            return space_name(voice, place)
    names = {"deck": N_("Ship deck"), "bag": N_("Threat bag"), "round": N_("Round and turn")}
    return voice._(names[subject])


def dial_name(voice: Voice, dial: str) -> str:
    if dial.startswith("choice-"):
        return voice._("Choice {n}", n=dial.removeprefix("choice-"))
    return voice._(DIALS[dial]) if dial in DIALS else token_name(voice, dial)


def setting_name(voice: Voice, state: State, dial: str, setting: str) -> str:
    is_a_seat = dial == "turn" or dial.startswith("choice-")
    if is_a_seat and setting == "none":
        return voice._("Nobody")
    if setting in SETTINGS:
        return voice._(SETTINGS[setting])
    if is_a_seat:
        return knight_name(voice, state, int(setting))
    match dial:
        case "space":
            return space_name(voice, setting)
        case "ship":
            return card_name(voice, "ship", setting)
        case "vehicle":
            return term(voice, Weight(setting))
    return setting


def describe(voice: Voice, state: State, event: Event) -> str:
    try:
        own = _own_line(voice, state, event)
    except (LookupError, ValueError):
        own = None  # the full game's log has words for an event that makes no sense
    return own or log.describe(voice, state, event)


def _own_line(voice: Voice, state: State, event: Event) -> str | None:
    """The referee's own events, and those of the full game that name a card or a land rule."""
    knight = "" if event.seat is None else knight_name(voice, state, event.seat)
    _ = partial(voice._, knight=knight)
    match event:
        case events.Chartered():
            name = card_name(voice, "ship", event.ship)
            return _("{knight} charters a ship for {n}: {ship}.", ship=name, n=event.n)
        case events.CardDrawn():
            return _("{knight} draws a sea card.")
        case events.TurnedSevere():
            return _("{knight}'s Dehydration turns severe.")
        case events.Wrecked():
            return _("{knight}'s vehicle is wrecked.")
        case events.KnockedOut():
            return _("{knight} falls unconscious.")
        case events.Glanced():
            return _("Card revealed: {space}.", space=space_name(voice, event.space))
        case events.Claimed():
            space = space_name(voice, event.card)
            return _("{knight} claims choice {n}: {space}.", n=event.choice, space=space)
        case events.ShipReturned():
            return _returned(voice, knight, event)
        case _ if not isinstance(event, events.RefereeEvent):
            return None
        case events.ShipTurnedOver():
            return _("Turned over: {ship}.", ship=card_name(voice, "ship", event.ship))
        case events.TokenDrawn():
            return _("From the bag: {token}.", token=token_name(voice, event.token))
        case events.TokenRemoved():
            return _("Left out of the bag: {token}.", token=token_name(voice, event.token))
        case events.TokenUsed():
            return _("{knight} uses an Aquatic token.")
        case events.Adjusted():
            what = _(ADJUSTED[event.stat])
            return _("A printed ability: {what} {by}.", what=what, by=signed(event.by))
        case events.Went():
            return _("{knight} is now here: {space}.", space=space_name(voice, event.space))
        case events.Corrected():
            return _corrected(voice, state, event)
        case _:
            assert_never(event)


def _returned(voice: Voice, knight: str, event: events.ShipReturned) -> str:
    line = N_("{knight} returns a ship to the quay: {ship}.")
    if event.ship == CUTTER:
        line = N_("{knight} puts a ship on top of the deck: {ship}.")
    ship = card_name(voice, "ship", event.ship)
    if event.n:
        ship += f" ({amount(voice, 'breach', event.n)})"
    return voice._(line, knight=knight, ship=ship)


def _corrected(voice: Voice, state: State, event: events.Corrected) -> str:
    return voice._(
        "Corrected by hand: {subject}. {dial}: {was} → {now}.",
        subject=subject_name(voice, state, event.subject),
        dial=dial_name(voice, event.dial),
        was=setting_name(voice, state, event.dial, event.was),
        now=setting_name(voice, state, event.dial, event.now),
    )
