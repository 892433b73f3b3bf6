"""A turning point as a sentence. Names stay in the nominative, as players type their own."""

import re
from functools import partial

from wk.model import events
from wk.model.state import CUTTER, PASSAGE, Knight, State
from wk.model.terms import ENGLISH, Text
from wk.text import settings, tracks
from wk.text.forms import QUOTES, at_space, in_a_sentence, to_space
from wk.text.names import card_name, knight_name, own_name
from wk.text.passages import capitalised, sentence
from wk.text.predicates import names_within, plot_label, quotation
from wk.text.voice import N_, Voice
from wk.web.chronicle.turning_points import Foe, Happening, TookTheLead

NO_PLAIN_ORDER = re.compile(r"^(?![A-Z][a-z]+\b)|^(The|An|No)\b|\b[Yy]ou|[.:!?]")


def told(voice: Voice, state: State, moment: Happening) -> str:
    """Empty if the moment names what this version no longer has."""
    try:
        said = _clause(voice, state, moment)
    except LookupError:
        return ""
    # A place that isn't known leaves a gap. A player's name keeps its own first letter.
    said = " ".join(said.split()).replace(" ,", ",").replace(" :", ":")
    return said[0] + sentence(said)[1:]


def _clause(voice: Voice, state: State, moment: Happening) -> str:
    event, box, adventure = moment.event, voice.box, state.setup.adventure
    name, card = partial(knight_name, voice, state), partial(_quoted, voice)
    at = _whereabouts(voice, adventure, moment.where)
    _ = partial(
        voice._,
        knight="" if event.seat is None else name(event.seat),
        at=at,
        to=to_space(voice, moment.where[-1], adventure) if moment.where else "",
        foe=_foe(voice, moment.foe) if moment.foe else "",
        ship=in_a_sentence(voice, "ship", moment.ship or CUTTER),
    )
    match event:
        case events.Eliminated(rule="B3"):
            return _("{knight} goes down with the ship {at}, and is never seen again")
        case events.Eliminated() if moment.foe:
            return _("{knight} falls to {foe} {at}, and never gets up")
        case events.Eliminated():
            return _("{knight} is hurt once too often {at}, and goes no further")
        case events.Sunk(ship=ship) if ship == PASSAGE:
            return _("{knight} is shipwrecked {at}")
        case events.Sunk(ship=ship):
            line = N_("{knight} is shipwrecked {at}, and the {ship} goes to the bottom")
            return _(line, ship=in_a_sentence(voice, "ship", ship))
        case events.BecameLost():
            return _("{knight} is cast adrift {at}")
        case events.KnockedOut() if moment.foe:
            return _("{knight} is knocked senseless by {foe} {at}")
        case events.KnockedOut():
            return _("{knight} collapses {at}")
        case events.Wrecked():
            return _("{knight}'s vehicle is wrecked {at}")
        case events.TurnedSevere():
            return _("{knight} is close to dying of thirst {at}")
        case events.TurnedBack():
            return _("{knight} gives up a crossing, and turns back")
        case events.EnemyDefeated():
            return _("{knight} fights {foe} {at}, and wins")
        case events.Joined():
            return _("{knight} and {other} fight side by side {at}", other=name(event.partner))
        case events.Sailed():
            return _("{knight} sets sail {to}")
        case events.Arrived() if moment.was_close:
            return _("{knight} limps ashore {at}, one breach from sinking")
        case events.Arrived():
            return _("{knight} comes ashore {at}")
        case events.Glanced():
            return _("{knight} is the first to land {at}")
        case events.Claimed():
            labels = {str(one.id): one.label for one in box.destination_cards[event.card].choices}
            chooses = _chooses(voice, labels[event.choice])
            return _("{at}, {knight} {chooses}", at=capitalised(at), chooses=chooses)
        case events.PlotActionTaken():
            chooses = _chooses(voice, plot_label(box, adventure, event))
            if moment.is_last:
                return _("At the last, {knight} {chooses}", chooses=chooses)
            if at:
                return _("{at}, {knight} {chooses}", at=capitalised(at), chooses=chooses)
        case events.Ended() if event.ending == box.adventures[adventure].out_of_time:
            return _("Time runs out, with {knight} still {at}")
        case events.Ended():
            return _("Defeat finds {knight} {at}: {card}", card=card("ending", event.ending))
        case events.TaskDone():
            return _("{knight} sees a task through {at}: {card}", card=card("task", event.card))
        case events.TrackMoved():
            thing = tracks.counted(voice, box.tracks[event.track], 1)
            return _("{knight} gets hold of {thing} {at}", thing=thing)
        case events.SpecialTaken():
            line = N_("{knight} comes away with a prize {at}: {card}")
            if box.specials[event.card].knight:
                line = N_("{knight} settles an old matter {at}, and earns {card}")
            return _(line, card=card("special", event.card))
        case events.Upgraded():
            return _("{knight} learns something new: {card}", card=card("upgrade", event.card))
        case events.Encountered():
            return _(_meeting(voice, event.card), card=card("encounter", event.card))
        case events.FinaleBegan():
            return _("The finale begins {at}: {card}", card=card("finale", event.finale))
        case TookTheLead():
            return _("{knight} takes the lead, and never gives it up")
    raise LookupError(event.kind)


def _chooses(voice: Voice, label: Text) -> str:
    """In English an order such as "Cross the line" can follow "to", unless it speaks to "you"."""
    words = voice.text(label)
    if voice.language == ENGLISH and not NO_PLAIN_ORDER.search(words):
        return f"decides to {words[:1].lower()}{words[1:]}"
    return voice._("chooses {option}", option=quotation(voice, label))


def _quoted(voice: Voice, kind: str, id: str) -> str:
    name = card_name(voice, kind, id)
    return name if set(name) & set(QUOTES) else settings.quoted(voice, kind, id)


def last_seen(voice: Voice, state: State, knight: Knight) -> str:
    """What is told of a knight whose adventure has no fates."""
    at = _whereabouts(voice, state.setup.adventure, knight.trail[-1:])
    return at and voice._("You are last seen {at}.", at=at)


def _meeting(voice: Voice, encounter: str) -> str:
    met = voice.box.encounters[encounter]
    if met.quest:
        return N_("{knight} comes face to face with the past {at}: {card}")
    if met.city:
        return N_("{knight} pays a call {at}: {card}")
    if met.landmark:
        return N_("{knight} stops for a while {at}")
    if met.rumour:
        return N_("{knight} tracks down a rumour {at}: {card}")
    return N_("{knight} has an encounter {at}: {card}")


def _whereabouts(voice: Voice, adventure: str, where: tuple[str, ...]) -> str:
    """Such as "in Perth", "in the desert" or "on the way to Tasmania". The map has the hex."""
    if len(where) != 1:
        return voice._("on the way {to}", to=to_space(voice, where[1], adventure)) if where else ""
    if own_name(voice.box, where[0], adventure):
        return at_space(voice, where[0], adventure)
    return settings.alternatives(voice, "terrain", [voice.box.land.hexes[where[0]].terrain])[0]


def _foe(voice: Voice, foe: Foe) -> str:
    if isinstance(foe, events.FightBegan):
        name = voice.text(names_within(voice.box, foe.record).get(foe.foe, Text(foe.foe)))
    else:
        name = card_name(voice, "sea" if foe.card in voice.box.sea else "wasteland", foe.card)
    return quotation(voice, Text(name, {voice.language: name}))
