"""Conditions as clauses. Each has its own denial, as a Polish "not" changes the object's case."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from wk.model.amounts import Supplies
from wk.model.conditions import KnightTrait, ShipTrait, VehicleTrait, When, Whereabouts
from wk.text import tracks
from wk.text.amounts import SUPPLIES, supplies_list
from wk.text.forms import the_gear
from wk.text.names import amount, card_name, term
from wk.text.plot_facts import plot_fact
from wk.text.settings import (
    FIRST_ROLLS,
    PLACES,
    alternatives,
    foe_names,
    quoted,
    setting,
    skill_names,
    words,
)
from wk.text.voice import N_, Voice

Clause = tuple[str, Any]

_SHIPS = {
    ShipTrait.LIGHT: N_("Light"),
    ShipTrait.MEDIUM: N_("Medium"),
    ShipTrait.HEAVY: N_("Heavy"),
    ShipTrait.SLOW: N_("slow"),
    ShipTrait.FAST: N_("fast"),
    ShipTrait.BREACHED: N_("breached"),
}
_VEHICLES = {
    VehicleTrait.LIGHT: N_("Light"),
    VehicleTrait.MEDIUM: N_("Medium"),
    VehicleTrait.HEAVY: N_("Heavy"),
    VehicleTrait.DAMAGED: N_("damaged"),
    VehicleTrait.WRECK: N_("a wreck"),
}
_LACKS = {
    "fuel": N_("you have no Fuel"),
    "ammo": N_("you have no Ammo"),
    "meds": N_("you have no Meds"),
    "water": N_("you have no water"),
    "any": N_("you have no resources"),
}
_FRAMES = {
    "place": (N_("you are {what}"), N_("you aren't {what}")),
    "during": (N_("this happens {what}"), N_("this doesn't happen {what}")),
    "ship": (N_("your ship is {what}"), N_("your ship isn't {what}")),
    "vehicle": (N_("your vehicle is {what}"), N_("your vehicle isn't {what}")),
    "knight": (N_("you are {state}"), N_("you aren't {state}")),
    "carries": (
        N_("you have {what} in working order"),
        N_("you don't have {what} in working order"),
    ),
    "special": (N_("you hold the card {what}"), N_("you don't hold the card {what}")),
    "skill": (N_("you are testing {what}"), N_("you aren't testing {what}")),
    "enemy": (N_("you are fighting {what}"), N_("you aren't fighting {what}")),
    "intent": (N_("the enemy's intent is {what}"), N_("the enemy's intent isn't {what}")),
    "tactic": (N_("your tactic is {what}"), N_("your tactic isn't {what}")),
}
_OF_THE_PARTY = {
    "anyone": (N_("for some knight “{facts}” is true"), N_("for no knight “{facts}” is true")),
    "everyone": (
        N_("for every knight “{facts}” is true"),
        N_("for some knight “{facts}” is false"),
    ),
}


class Circumstances(NamedTuple):
    """A condition, cut up to be folded into a sentence. Any part may be empty."""

    roll: str = ""
    """Which rolls: "in Tech tests"."""
    foe: str = ""
    """Whose fights: "against beasts"."""
    place: str = ""
    """Where and when: "at sea"."""
    facts: str = ""
    """The other clauses, worded to follow "if"."""

    @property
    def settings(self) -> str:
        return " ".join(filter(None, (self.roll, self.foe, self.place)))


def scope(voice: Voice, when: When | None) -> Circumstances:
    parts: dict[str, list[str]] = {"roll": [], "foe": [], "place": []}
    rest = []
    for clause, values in _narrowest_first(when.clauses if when else ()):
        if phrase := _setting(voice, clause, values):
            parts[_part_for(clause, values)].append(phrase)
        else:
            rest.append((clause, values))
    roll, foe, place = (" ".join(phrases) for phrases in parts.values())
    return Circumstances(roll, foe, place, _all(voice, rest))


def _narrowest_first(clauses: Iterable[Clause]) -> list[Clause]:
    """Put places first, from small to large: "on the highway in Australia"."""
    listed = list(clauses)
    places = sorted((one for one in listed if one[0] in PLACES), key=lambda one: one[0] == "at")
    return places + [one for one in listed if one[0] not in PLACES]


def _setting(voice: Voice, clause: str, values: Any) -> str | None:
    if clause == "unless" and values == When(at=(Whereabouts.CITY,)):
        return voice._("outside a city")
    if clause != "either":
        return setting(voice, clause, values)
    scopes = [scope(voice, one) for one in values]
    if any(one.facts or not one.settings for one in scopes):
        return None
    return voice.join_or(one.settings for one in scopes)


def _part_for(clause: str, values: Any) -> str:
    if clause == "either":
        parts = {_part_for(*each) for one in values for each in one.clauses} or {"place"}
        return min(parts, key=("roll", "foe", "place").index)
    is_first_roll = clause == "during" and not FIRST_ROLLS.isdisjoint(values)
    if clause in ("skill", "attack", "tactic") or is_first_roll:
        return "roll"
    return "foe" if clause == "enemy" else "place"


def condition_text(voice: Voice, when: When) -> str:
    """The condition as a clause to follow "if"."""
    return _all(voice, when.clauses)


def denial_text(voice: Voice, when: When) -> str:
    """A clause that holds when the condition doesn't."""
    return voice.join_or(_fact(voice, *clause, holds=False) for clause in when.clauses)


def _all(voice: Voice, clauses: Iterable[Clause]) -> str:
    ordered = _narrowest_first(clauses)
    places = [setting(voice, *one) or "" for one in ordered if one[0] in PLACES]
    plain = [voice._("you are {what}", what=" ".join(places))] if places else []
    forked: list[str] = []
    for clause, values in ordered[len(places) :]:
        forks = clause == "either" or (clause == "unless" and len(values.clauses) > 1)
        (forked if forks else plain).append(_fact(voice, clause, values, holds=True))
    text = voice.join(filter(None, plain))
    for fork in forked:
        text = voice._("{facts}, and either {fork}", facts=text, fork=fork) if text else fork
    return text


def _any(voice: Voice, forks: tuple[When, ...]) -> str:
    """Join the alternatives with "or", and with a comma if one has a list or an "and" in it."""
    facts = [condition_text(voice, one) for one in forks]
    if all(_is_plain(one) for one in forks):
        return voice.join_or(facts)
    text, *others = facts
    is_subordinate = any(", " in card_name(voice, "deed", id) for id in forks[0].deed)
    for index, other in enumerate(others):
        # Polish puts a comma before a repeated "albo", and at the end of a subordinate clause.
        if index or is_subordinate:
            text = voice.pgettext("with a comma", "{one}, or {other}", one=text, other=other)
        else:
            text = voice._("{one}, or {other}", one=text, other=other)
    return text


def _is_plain(when: When) -> bool:
    lists = [values for _, values in when.clauses if isinstance(values, tuple)]
    return len(when.clauses) == 1 and all(len(values) == 1 for values in lists)


def _fact(voice: Voice, clause: str, values: Any, *, holds: bool) -> str:
    one_of = voice.join_or if holds else voice.join
    if fact := plot_fact(voice, clause, values, holds=holds):
        return fact
    match clause:
        case "anyone" | "everyone":
            return voice._(_OF_THE_PARTY[clause][not holds], facts=condition_text(voice, values))
        case "figure_at":
            all_of = voice.join if holds else voice.join_or
            return all_of(_figure_at(voice, one, at, holds) for one, at in values.items())
        case "unless":
            return denial_text(voice, values) if holds else condition_text(voice, values)
        case "either" if holds:
            return _any(voice, values)
        case "either":
            return voice.join(denial_text(voice, one) for one in values)
        case "hindrances":
            return _hindrances(voice, values, holds)
        case "spare":
            line = (
                N_("you have {count} to spare") if holds else N_("you don't have {count} to spare")
            )
            return voice._(line, count=voice.ngettext("{n} success", "{n} successes", values))
        case "has":
            return _has(voice, values) if holds else _lacks(voice, values)
        case "round" if holds:
            return voice._("it is round {n} or later", n=values)
        case "round":
            return voice._("it isn't yet round {n}", n=values)
        case "holds" if holds and all(voice.box.tracks[one].held for one in values):
            some = (tracks.counted(voice, voice.box.tracks[one], 1) for one in values)
            return voice._("you have {things}", things=voice.join_or(some))
        case "deed" | "holds" | "reached":
            return one_of(_record(voice, clause, one, holds) for one in values)
        case "vehicle" if holds and VehicleTrait.WRECK in values and len(values) > 1:
            # In Polish a noun and an adjective can't share their "is".
            others = [trait for trait in values if trait is not VehicleTrait.WRECK]
            listed = voice.join_or(words(voice, _VEHICLES, others))
            return voice._("your vehicle is {what} or a wreck", what=listed)
    frame, entries = _framed(voice, clause, values, holds)
    listed = voice.join_or(entries) if holds else voice.join_nor(entries)
    return voice._(_FRAMES[frame][not holds], what=listed, state=listed)


def place_text(voice: Voice, when: When, otherwise: str) -> str:
    """Name the place that a condition picks if a few words will do, or else say `otherwise`."""
    if when.figure and len(when.clauses) == 1:
        figures = voice.join_or(quoted(voice, "figure", one) for one in when.figure)
        return voice._("on the same space as {figure}", figure=figures)
    within = scope(voice, when)
    return voice._(otherwise) if within.facts or not within.settings else within.settings


def _figure_at(voice: Voice, figure: str, when: When, holds: bool) -> str:
    where = place_text(voice, when, N_("in position"))
    line = N_("{figure} is {where}") if holds else N_("{figure} isn't {where}")
    return voice._(line, figure=quoted(voice, "figure", figure), where=where)


def _framed(voice: Voice, clause: str, values: Any, holds: bool) -> tuple[str, list[str]]:
    match clause:
        case "ship":
            return clause, words(voice, _SHIPS, values)
        case "vehicle":
            return clause, words(voice, _VEHICLES, values)
        case "knight":
            return clause, _states(voice, values, holds)
        case "carries":
            return clause, [the_gear(voice, one) for one in values]
        case "special":
            return clause, [quoted(voice, "special", one) for one in values]
        case "skill":
            return clause, skill_names(voice, values)
        case "enemy":
            return clause, foe_names(voice, values)
        case "intent" | "tactic":
            return clause, [voice._("“{name}”", name=term(voice, one)) for one in values]
        case "attack":
            return "during", [setting(voice, clause, values) or ""]
    return "place" if clause in PLACES else "during", alternatives(voice, clause, values)


def _states(voice: Voice, traits: tuple[KnightTrait, ...], holds: bool) -> list[str]:
    """Each trait as an adjective. Polish says "you have wounds", which fits any gender."""
    affirmed = {
        KnightTrait.AQUATIC: voice.pgettext("knight is", "Aquatic"),
        KnightTrait.WOUNDED: voice.pgettext("knight is", "wounded"),
        KnightTrait.IRRADIATED: voice.pgettext("knight is", "irradiated"),
        KnightTrait.INJURED: voice.pgettext("knight is", "injured"),
        KnightTrait.DEHYDRATED: voice.pgettext("knight is", "Dehydrated"),
        KnightTrait.UNCONSCIOUS: voice.pgettext("knight is", "unconscious"),
        KnightTrait.ELIMINATED: voice.pgettext("knight is", "out of the game"),
    }
    denied = {
        KnightTrait.AQUATIC: voice.pgettext("knight isn't", "Aquatic"),
        KnightTrait.WOUNDED: voice.pgettext("knight isn't", "wounded"),
        KnightTrait.IRRADIATED: voice.pgettext("knight isn't", "irradiated"),
        KnightTrait.INJURED: voice.pgettext("knight isn't", "injured"),
        KnightTrait.DEHYDRATED: voice.pgettext("knight isn't", "Dehydrated"),
        KnightTrait.UNCONSCIOUS: voice.pgettext("knight isn't", "unconscious"),
        KnightTrait.ELIMINATED: voice.pgettext("knight isn't", "out of the game"),
    }
    return [(affirmed if holds else denied)[trait] for trait in traits]


def _hindrances(voice: Voice, n: int, holds: bool) -> str:
    if n == 1 and holds:
        return voice._("the voyage has any hindrances")
    if n == 1:
        return voice._("the voyage has no hindrances")
    count = amount(voice, "hindrance", n)
    if holds:
        return voice._("the voyage has at least {count}", count=count)
    return voice._("the voyage has fewer than {count}", count=count)


def _has(voice: Voice, supplies: Supplies) -> str:
    things = supplies_list(voice, supplies)
    if supplies.any:
        things[-1] = voice.ngettext("{n} resource", "{n} resources", supplies.any)
    return voice._("you have at least {things}", things=voice.join(things))


def _lacks(voice: Voice, supplies: Supplies) -> str:
    def lack(thing: str, n: int) -> str:
        if n == 1:
            return voice._(_LACKS[thing])
        if thing == "any":
            return voice.ngettext(
                "you have fewer than {n} resource", "you have fewer than {n} resources", n
            )
        return voice._("you have less than {things}", things=amount(voice, thing, n))

    return voice.join_or(lack(thing, n) for thing in SUPPLIES if (n := getattr(supplies, thing)))


def _record(voice: Voice, clause: str, id: str, holds: bool) -> str:
    """A clause that says whether a deed is done, or how a track stands."""
    if clause == "deed":
        deed = card_name(voice, "deed", id)
        return deed if holds else voice._("it isn't true that {deed}", deed=deed)
    if clause == "reached":
        return tracks.reached(voice, voice.box.tracks[id], holds=holds)
    return tracks.at_least(voice, voice.box.tracks[id], 1, holds=holds)


def opened(voice: Voice, within: Circumstances, text: str) -> str:
    """Put the condition before the text: "at sea, if your ship is Heavy, …"."""
    if within.facts:
        text = voice._("if {facts}, {rest}", facts=within.facts, rest=text)
    if not within.settings:
        return text
    if within.facts:
        return f"{within.settings}, {text}"
    return voice._("{setting}, {rest}", setting=within.settings, rest=text)


def supposing(voice: Voice, when: When, text: str) -> str:
    """Open a branch with a phrase such as "at sea" or one "if", as both would read badly."""
    if (denied := when.unless) and denied.deed and len(when.clauses) == 1:
        return voice._("unless {facts}, {rest}", facts=condition_text(voice, denied), rest=text)
    within = scope(voice, when)
    return opened(
        voice, Circumstances(facts=condition_text(voice, when)) if within.facts else within, text
    )
