"""An adventure's counters, in the words that its content gives them."""

from wk.model.adventures import Track
from wk.text.forms import in_a_sentence
from wk.text.voice import N_, Voice

A_GREAT_MANY = 100


def is_counted(track: Track) -> bool:
    """Whether a change is told as things gained or lost, and not as a clause of its own."""
    return track.held or bool(track.counted and not (track.rises or track.falls))


def counted(voice: Voice, track: Track, n: int) -> str:
    """So many of the track's things, as a verb's object: "2 rosettes"."""
    if track.counted:
        return voice.phrase(track.counted, n)
    name = in_a_sentence(voice, "track", track.id)
    return voice.ngettext("{n} {track} token", "{n} {track} tokens", n, track=name)


def is_numbered(voice: Voice, track: Track) -> bool:
    """False for a thing of which there is only the one: "the pump"."""
    return not track.counted or "{n}" in voice.text(track.counted)


def things(voice: Voice, track: Track) -> str:
    """The track's things with no number, to follow "more" or "the most"."""
    return counted(voice, track, A_GREAT_MANY).replace(f"{A_GREAT_MANY} ", "")


def change(voice: Voice, track: Track, by: int) -> str:
    """The change as a clause. It is empty for a way that the track's own words leave untold."""
    if track.rises or track.falls:
        own = track.rises if by > 0 else track.falls
        return voice.phrase(own, abs(by)) if own else ""
    line = N_("{track} rises by {n}") if by > 0 else N_("{track} falls by {n}")
    return voice._(line, track=in_a_sentence(voice, "track", track.id), n=abs(by))


def at_least(voice: Voice, track: Track, n: int, *, holds: bool) -> str:
    """That the track stands at `n` or more, or that it doesn't."""
    if not (track.held or track.counted):
        line = N_("{track} is at {n} or more") if holds else N_("{track} is below {n}")
        return voice._(line, track=in_a_sentence(voice, "track", track.id), n=n)
    count = counted(voice, track, n)
    if not is_numbered(voice, track):
        fact = voice._("you have {things}", things=count)
        return fact if holds else voice._("it isn't true that {deed}", deed=fact)
    line = N_("you have at least {things}") if holds else N_("you have less than {things}")
    return voice._(line, things=count)


def reached(voice: Voice, track: Track, *, holds: bool) -> str:
    """That the track has reached its goal, or that it hasn't."""
    if track.full:
        fact = voice.text(track.full)
        return fact if holds else voice._("it isn't true that {deed}", deed=fact)
    line = N_("{track} has reached its goal") if holds else N_("{track} hasn't reached its goal")
    return voice._(line, track=in_a_sentence(voice, "track", track.id))
