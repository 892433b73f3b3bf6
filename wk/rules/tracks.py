"""Reading an adventure's counters. `stories` has the effects that change them."""

# ruff: noqa: SIM110  # plain loops, as in `conditions`

from collections.abc import Iterable, Mapping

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
    return counts[key] if key in counts else table.terms.starts[track]


def goal(table: Table, track: str) -> int:
    moved = table.state.goals
    return moved[track] if track in moved else table.terms.goals[track]


def best_of_the_others(table: Table, knight: Knight, track: str) -> int:
    """Where this knight stands, if the track is kept for each space."""
    counts, key = record(table, knight, track)
    best, start = 0, table.terms.starts[track]
    for other in table.state.knights:
        if other.seat != knight.seat and not other.eliminated:
            best = max(best, (other.tracks if counts is knight.tracks else counts).get(key, start))
    return best


@clause("holds")
def _holds(table: Table, knight: Knight, tracks: Iterable[str]) -> bool:
    for track in tracks:
        if count(table, knight, track) > 0:
            return True
    return False


@clause("reached")
def _reached(table: Table, knight: Knight, tracks: Iterable[str]) -> bool:
    for track in tracks:
        if count(table, knight, track) >= goal(table, track):
            return True
    return False


@clause("at_least")
def _at_least(table: Table, knight: Knight, least: Mapping[str, int]) -> bool:
    for track, n in least.items():
        if count(table, knight, track) < n:
            return False
    return True


@clause("leads")
@any_entry_of
def _leads(table: Table, knight: Knight, track: str) -> bool:
    own = count(table, knight, track)
    return own > 0 and own > best_of_the_others(table, knight, track)


@clause("trails")
@any_entry_of
def _trails(table: Table, knight: Knight, track: str) -> bool:
    return count(table, knight, track) < best_of_the_others(table, knight, track)
