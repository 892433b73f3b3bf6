"""Reading an adventure's counters. `stories` has the effects that change them."""

from collections.abc import Mapping

from wk.model.state import Knight
from wk.rules.core.conditions import any_entry_of, clause
from wk.rules.core.table import Table


def record(table: Table, knight: Knight, name: str) -> tuple[dict[str, int], str]:
    track = table.box.tracks[name]
    counts = knight.tracks if track.held else table.state.tracks
    return counts, f"{name}@{knight.space}" if track.local else name


def count(table: Table, knight: Knight, track: str) -> int:
    """Where the track stands. One that no effect has touched is at its start."""
    counts, key = record(table, knight, track)
    return counts[key] if key in counts else table.variant.starts[track]


def goal(table: Table, track: str) -> int:
    moved = table.state.goals
    return moved[track] if track in moved else table.variant.goals[track]


def best_of_the_others(table: Table, knight: Knight, track: str) -> int:
    """The highest count among the other knights; on this one's space, for a local track."""
    others = (one.as_if_at(knight.space) for one in table.knights if one.seat != knight.seat)
    return max([0, *(count(table, other, track) for other in others)])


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
    return all(count(table, knight, track) >= n for track, n in least.items())


@clause("past")
def _past(table: Table, knight: Knight, percents: Mapping[str, int]) -> bool:
    return all(
        100 * count(table, knight, one) >= n * goal(table, one) for one, n in percents.items()
    )


@clause("close")
def _close(table: Table, knight: Knight, gaps: Mapping[str, int]) -> bool:
    return all(
        abs(count(table, knight, track) - best_of_the_others(table, knight, track)) <= most
        for track, most in gaps.items()
    )


@clause("leads")
@any_entry_of
def _leads(table: Table, knight: Knight, track: str) -> bool:
    own = count(table, knight, track)
    return own > 0 and own > best_of_the_others(table, knight, track)


@clause("trails")
@any_entry_of
def _trails(table: Table, knight: Knight, track: str) -> bool:
    return count(table, knight, track) < best_of_the_others(table, knight, track)
