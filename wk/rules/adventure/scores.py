"""The standings of a competitive game (L32)."""

from typing import NamedTuple

from wk.model.adventures import Score
from wk.model.state import Knight
from wk.rules.adventure.tracks import count
from wk.rules.core.conditions import clause, holds, spaces_where
from wk.rules.core.table import Table


class Standing(NamedTuple):
    knight: Knight
    lines: tuple[int, ...]
    """The points from each line of the adventure's scoring."""
    tie_breaks: tuple[int, ...]

    @property
    def points(self) -> int:
        return sum(self.lines)

    @property
    def strength(self) -> tuple[bool, int, tuple[int, ...], int]:
        """The key that ranks knights. A full tie goes to the later seat, who picks ships last."""
        return not self.knight.eliminated, self.points, self.tie_breaks, self.knight.seat


def standings(table: Table) -> list[Standing]:
    """Each knight's score, the leader first."""
    adventure = table.adventure
    found = [
        Standing(
            knight,
            tuple(_points(table, knight, line) for line in adventure.scoring),
            tuple(_points(table, knight, line) for line in adventure.tie_breaks),
        )
        for knight in table.state.knights
    ]
    return sorted(found, key=lambda one: one.strength, reverse=True)


def _points(table: Table, knight: Knight, line: Score) -> int:
    if not holds(table, knight, line.when):
        return 0
    if not line.per_place:
        return line.points * (count(table, knight, line.per) if line.per else 1)
    spaces = spaces_where(table, knight, line.per_place)
    return line.points * sum(
        count(table, knight.as_if_at(space), line.per) if line.per else 1 for space in spaces
    )


@clause("winning")
def _is_winning(table: Table, knight: Knight, _: bool) -> bool:
    return standings(table)[0].knight.seat == knight.seat
