"""Checks on finales."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from wk.content.faults import unknown
from wk.model.box import Box
from wk.model.conditions import When
from wk.model.finales import COLUMNS, ROWS, Finale, Station
from wk.model.plots import ANY_STATION, Disable, Restore
from wk.model.walk import walk


def parts(box: Box) -> dict[str, Collection[str]]:
    """The ids that a condition or an effect may give for a station, and for a blow."""
    finales = [one for one in box.finales.values() if one]
    return {
        "station": {ANY_STATION, *(station.id for one in finales for station in one.stations)},
        "blow": {blow.id for one in finales for blow in one.blows},
    }


def causes(box: Box, part: object) -> Iterator[str]:
    match part:
        case When():
            stations = (*part.station, *part.in_action, *part.disabled)
            yield from _ambiguous(box, "station", stations)
            yield from _ambiguous(box, "blow", part.blow)
        case Disable(disable=station) | Restore(restore=station):
            yield from _ambiguous(box, "station", [station])
        case Station(at=at) if not (len(at) == 2 and 1 <= at[0] <= COLUMNS and 1 <= at[1] <= ROWS):
            yield f"a station is 'at' a column from 1 to {COLUMNS} and a row from 1 to {ROWS}"
        case Station(when=when) if any(one.in_action for one in walk(when, When)):
            yield "a station's 'when' can't use 'in-action', which depends on it"
        case Finale():
            yield from _finale_causes(part)


def _ambiguous(box: Box, kind: str, names: Iterable[str]) -> Iterator[str]:
    """Rules text has only the id to go by, so it would print another finale's name for it."""
    for name in names:
        owners = (one for one in box.finales.values() if one)
        found = (part for one in owners for part in (one.blows if kind == "blow" else one.stations))
        if sum(part.id == name for part in found) > 1:
            yield f"two finales have the {kind} '{name}'; give this one an id of its own"


def _finale_causes(finale: Finale) -> Iterator[str]:
    stations: list[str] = [one.id for one in finale.stations]
    if not (stations and finale.pace):
        yield "a finale needs 'stations' and a 'pace'"
    yield from (f"the station id '{one}' is repeated" for one in _twice(stations))
    yield from (f"the blow id '{one}' is repeated" for one in _twice(b.id for b in finale.blows))
    for action in _twice(one.id for one in finale.every_action):
        yield f"the plot action id '{action}' is repeated"
    for place in _twice(str([*one.at]) for one in finale.stations):
        yield f"two stations are at {place}"
    for station in (station for blow in finale.blows for station in blow.at):
        if station not in stations:
            yield unknown("station", station, stations)


def _twice(names: Iterable[str]) -> list[str]:
    return [name for name, count in Counter(names).items() if count > 1]
