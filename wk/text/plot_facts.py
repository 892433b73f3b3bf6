"""Conditions on an adventure's own pieces, as clauses."""

from typing import Any

from wk.model.adventures import SetupOption
from wk.model.walk import walk
from wk.text import tracks
from wk.text.names import amount, term
from wk.text.settings import quoted
from wk.text.voice import N_, Voice

# By clause: the kind of record that it names, what holds, and its denial.
_OF_A_RECORD = {
    "figure": ("figure", N_("{name} is on your space"), N_("{name} isn't on your space")),
    "near": ("figure", N_("{name} is at most one step away"), N_("{name} isn't nearby")),
    "blocked_by": (
        "marker",
        N_("{name} blocks a route from here"),
        N_("{name} blocks no route from here"),
    ),
    "task": ("task", N_("the task {name} is open"), N_("the task {name} isn't open")),
    "completed": ("task", N_("the task {name} is done"), N_("the task {name} isn't done")),
    "sheet": ("knight", N_("your knight is {name}"), N_("your knight isn't {name}")),
    "aboard": ("ship", N_("you hold the ship {name}"), N_("you don't hold the ship {name}")),
    "afloat": ("ship", N_("the ship {name} is afloat"), N_("the ship {name} isn't afloat")),
    "ending": ("ending", N_("the ending is {name}"), N_("the ending isn't {name}")),
    "upgrade": ("upgrade", N_("you have the upgrade {name}"), N_("you lack the upgrade {name}")),
    "finale": ("finale", N_("you are in the finale {name}"), N_("you aren't in the finale {name}")),
    "station": ("station", N_("your station is {name}"), N_("your station isn't {name}")),
    "in_action": ("station", N_("{name} is in action"), N_("{name} isn't in action")),
    "disabled": ("station", N_("{name} is out of action"), N_("{name} isn't out of action")),
    "blow": ("blow", N_("the blow {name} is coming"), N_("the blow {name} isn't coming")),
    "chapter": ("chapter", N_("this is the chapter {name}"), N_("this isn't the chapter {name}")),
    "won": ("chapter", N_("the chapter {name} was won"), N_("the chapter {name} wasn't won")),
    "lost": ("chapter", N_("the chapter {name} was lost"), N_("the chapter {name} wasn't lost")),
    "ended": (
        "ending",
        N_("you have had the ending {name}"),
        N_("you haven't had the ending {name}"),
    ),
    "built": ("building", N_("the home port has {name}"), N_("the home port lacks {name}")),
    "marked": ("marker", N_("the map has the mark {name}"), N_("the map lacks the mark {name}")),
    "sunk": ("ship", N_("the ship {name} is a wreck"), N_("the ship {name} isn't a wreck")),
}
_OF_A_RACE = {
    "leads": (N_("you have the most {things}"), N_("you don't have the most {things}")),
    "trails": (N_("another knight has more {things}"), N_("nobody has more {things}")),
}
_PLAIN = {
    "company": (N_("another knight is with you"), N_("you are on your own")),
    "rivals": (N_("the knights are rivals"), N_("the knights aren't rivals")),
    "occupied": (N_("a knight is there"), N_("no knight is there")),
    "winning": (N_("you are in the lead"), N_("you aren't in the lead")),
    "water": (N_("you are playing with water"), N_("you are playing without water")),
    "knights": (
        N_("the number of knights is at least {n}"),
        N_("the number of knights is below {n}"),
    ),
    "newcomer": (N_("you are new to the party"), N_("you aren't new to the party")),
    "successor": (N_("you take a fallen knight's place"), N_("you take no fallen knight's place")),
    "chapters": (
        N_("the number of chapters played is at least {n}"),
        N_("the number of chapters played is below {n}"),
    ),
    "wins": (
        N_("the number of chapters won is at least {n}"),
        N_("the number of chapters won is below {n}"),
    ),
    "losses": (
        N_("the number of chapters lost is at least {n}"),
        N_("the number of chapters lost is below {n}"),
    ),
    "buildings": (
        N_("the number of buildings at home is at least {n}"),
        N_("the number of buildings at home is below {n}"),
    ),
    "fallen": (
        N_("the number of fallen knights is at least {n}"),
        N_("the number of fallen knights is below {n}"),
    ),
    "time_left": (
        N_("the number of rounds left is at most {n}"),
        N_("the number of rounds left is above {n}"),
    ),
}
_FITTED = N_("your vehicle has at least {count}"), N_("your vehicle has fewer than {count}")
_OF_A_NUMBER = {
    "past": (N_("{track} is at {n}% of its goal or more"), N_("{track} is below {n}% of its goal")),
    "close": (
        N_("the race for {track} is within {n}"),
        N_("the gap in {track} is more than {n}"),
    ),
}
_PLAYED = (
    N_("you are playing with the setting {name}"),
    N_("you aren't playing with the setting {name}"),
)


def plot_fact(voice: Voice, clause: str, values: Any, *, holds: bool) -> str | None:
    """The clause in words, or None if it isn't about an adventure's pieces or settings."""
    one_of, all_of = (voice.join_or, voice.join) if holds else (voice.join, voice.join_or)
    if clause in _PLAIN:
        return voice._(_PLAIN[clause][not holds], n=values)
    if clause in _OF_A_RECORD:
        kind, *frames = _OF_A_RECORD[clause]
        return one_of(voice._(frames[not holds], name=quoted(voice, kind, one)) for one in values)
    if clause in _OF_A_RACE:
        counts = (tracks.things(voice, voice.box.tracks[one]) for one in values)
        return one_of(voice._(_OF_A_RACE[clause][not holds], things=one) for one in counts)
    if clause == "fittings":
        return voice._(_FITTED[not holds], count=amount(voice, "fitting", values))
    if clause in _OF_A_NUMBER:
        frame = _OF_A_NUMBER[clause][not holds]
        return all_of(
            voice._(frame, track=quoted(voice, "track", one), n=n) for one, n in values.items()
        )
    if clause == "at_least":
        return all_of(
            tracks.at_least(voice, voice.box.tracks[id], n, holds=holds) for id, n in values.items()
        )
    if clause in ("option", "difficulty"):
        names = (_setting(voice, one) if clause == "option" else term(voice, one) for one in values)
        return one_of(voice._(_PLAYED[not holds], name=voice._("“{name}”", name=n)) for n in names)
    return None


def _setting(voice: Voice, chosen: str) -> str:
    box = voice.box
    options = walk(
        [box.numbers.encounter_option, [one.options for one in box.adventures.values()]],
        SetupOption,
    )
    names = {f"{option.id}:{one.id}": one.name for option in options for one in option.values}
    return voice.text(names[chosen])
