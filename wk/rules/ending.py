"""Victory and defeat, checked as soon as they can apply (L2)."""

from wk.model.effects import End
from wk.model.state import Knight
from wk.rules.conditions import holds
from wk.rules.effects import effect
from wk.rules.table import GameOver, Play, Table


def end_game(table: Table, ending: str) -> Play[None]:
    yield from table.read(table.state.knights[table.state.turn.seat])
    table.state.ending = ending
    table.note("ending", None, "L2", ending=ending)
    raise GameOver


def check_goals(table: Table) -> Play[None]:
    for goal in table.adventure.goals:
        if any(holds(table, knight, goal.when) for knight in table.knights):
            yield from end_game(table, goal.ending)


@effect(End)
def _end(table: Table, _: Knight, end: End) -> Play[None]:
    yield from end_game(table, end.end)
