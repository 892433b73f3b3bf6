"""The names of a finale's parts, and its events in plain words."""

from functools import partial
from typing import assert_never

from wk.model import events
from wk.text.names import card_name
from wk.text.voice import Voice


def station_name(voice: Voice, finale: str, station: str) -> str:
    return voice.text(voice.box.finales[finale].station(station).name)


def blow_name(voice: Voice, finale: str, blow: str) -> str:
    return voice.text(voice.box.finales[finale].blow(blow).name)


def finale_line(voice: Voice, knight: str, event: events.FinaleEvent) -> str:
    _ = partial(voice._, knight=knight, finale=card_name(voice, "finale", event.finale))
    if isinstance(event, events.OfAStation):
        _ = partial(_, station=station_name(voice, event.finale, event.station))
    blow = partial(blow_name, voice, event.finale)
    match event:
        case events.FinaleBegan():
            return _("The finale begins: {finale}.")
        case events.FinaleJoined():
            return _("{knight} joins the finale.")
        case events.FinaleLeft():
            return _("{knight} leaves the finale.")
        case events.Guarded():
            return _("{knight} stands guard ({station}).")
        case events.StationDisabled():
            return _("Out of action until restored: {station}.")
        case events.StationRestored():
            return _("{knight} gets a station working again: {station}.")
        case events.BlowAimed():
            return _("Coming this round: {blow} ({station}).", blow=blow(event.blow))
        case events.BlowLanded(seat=None):
            return _("{blow} ({station}). Nobody is there to stop it.", blow=blow(event.blow))
        case events.BlowLanded():
            return _("{blow} ({station}). {knight} takes the brunt.", blow=blow(event.blow))
        case events.BlowParried():
            return _("{knight} heads off a blow: {blow} ({station}).", blow=blow(event.blow))
    assert_never(event)
