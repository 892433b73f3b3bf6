"""Reading an adventure's counters. `stories` has the effects that change them."""

from collections.abc import Mapping

from wk.model.adventures import by_knights
from wk.model.state import Knight
from wk.rules.conditions import any_entry_of, clause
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
    start = table.box.tracks[track].start
    return by_knights(start, len(table.state.setup.players)) if start else 0


def goal(table: Table, track: str) -> int:
    printed = table.box.tracks[track].goal_for(len(table.state.setup.players))
    return table.state.goals.get(track, printed)


def best_of_the_others(table: Table, knight: Knight, track: str) -> int:
    others = (one for one in table.knights if one.seat != knight.seat)
    return max((count(table, one.as_if_at(knight.space), track) for one in others), default=0)


@clause("holds")
@any_entry_of
def _holds(table: Table, knight: Knight, track: str) -> bool:
    return count(table, knight, track) > 0


@clause("reached")
@any_entry_of
def _reached(table: Table, knight: Knight, track: str) -> bool:
    return count(table, knight, track) >= goal(table, track)


@clause("at_least")
def _at_least(table: Table, knight: Knight, least: Mapping[str, int]) -> bool:
    return all(count(table, knight, one) >= n for one, n in least.items())


@clause("leads")
@any_entry_of
def _leads(table: Table, knight: Knight, track: str) -> bool:
    own = count(table, knight, track)
    return own > 0 and own > best_of_the_others(table, knight, track)


@clause("trails")
@any_entry_of
def _trails(table: Table, knight: Knight, track: str) -> bool:
    return count(table, knight, track) < best_of_the_others(table, knight, track)
