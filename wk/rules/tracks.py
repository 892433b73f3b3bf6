"""Reading an adventure's counters. `stories` has the effects that change them."""

from collections.abc import Iterable, Mapping

from wk.model.adventures import by_knights
from wk.model.state import Knight
from wk.rules.conditions import clause
from wk.rules.table import Table


def record(table: Table, knight: Knight, name: str) -> tuple[dict[str, int], str]:
    track = table.box.tracks[name]
    counts = knight.tracks if track.held else table.state.tracks
    return counts, f"{name}@{knight.space}" if track.local else name


def count(table: Table, knight: Knight, track: str) -> int:
    """A track that no effect has touched stands at its start."""
    counts, key = record(table, knight, track)
    if key in counts:
        return counts[key]
    return by_knights(table.box.tracks[track].start, len(table.state.setup.players))


def goal(table: Table, track: str) -> int:
    printed = table.box.tracks[track].goal_for(len(table.state.setup.players))
    return table.state.goals.get(track, printed)


def best_of_the_others(table: Table, knight: Knight, track: str) -> int:
    others = (one for one in table.knights if one.seat != knight.seat)
    return max((count(table, one.as_if_at(knight.space), track) for one in others), default=0)


@clause("holds")
def _holds(table: Table, knight: Knight, tracks: Iterable[str]) -> bool:
    return any(count(table, knight, one) for one in tracks)


@clause("reached")
def _reached(table: Table, knight: Knight, tracks: Iterable[str]) -> bool:
    return any(count(table, knight, one) >= goal(table, one) for one in tracks)


@clause("at_least")
def _at_least(table: Table, knight: Knight, least: Mapping[str, int]) -> bool:
    return all(count(table, knight, one) >= n for one, n in least.items())


@clause("leads")
def _leads(table: Table, knight: Knight, tracks: Iterable[str]) -> bool:
    return any(count(table, knight, one) > best_of_the_others(table, knight, one) for one in tracks)


@clause("trails")
def _trails(table: Table, knight: Knight, tracks: Iterable[str]) -> bool:
    return any(count(table, knight, one) < best_of_the_others(table, knight, one) for one in tracks)
