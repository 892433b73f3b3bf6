"""Victory and defeat, checked as soon as they can apply (L2)."""

from itertools import product

from wk.model import events
from wk.model.effects import End
from wk.model.state import Knight
from wk.model.terms import Text
from wk.rules.adventure import scores
from wk.rules.core.conditions import holds
from wk.rules.core.effects import effect
from wk.rules.core.table import GameOver, Play, Table


def end_game(table: Table, ending: str) -> Play[None]:
    yield from table.read(table.state.knights[table.state.turn.seat])
    table.state.ending = ending
    if table.box.endings[ending].won:
        ranked = [one.knight.seat for one in scores.standings(table)]
        table.state.winners = ranked[:1] if table.variant.competitive else sorted(ranked)
    table.note(None, events.Ended(ending), "L2")
    raise GameOver


def check_goals(table: Table) -> Play[None]:
    if table.state.legacy and table.state.ending:
        return  # the homecoming has begun
    for goal, knight in product(table.adventure.goals, table.knights):
        if holds(table, knight, goal.when):
            yield from end_game(table, goal.ending)


@effect(End)
def _end(table: Table, _: Knight, end: End) -> Play[None]:
    yield from end_game(table, end.end)


def fates(table: Table) -> list[Text | None]:
    """What became of each knight: the first afterword that fits and that nobody else has had."""
    told: list[Text | None] = []
    legacy, campaign = table.state.legacy, table.campaign
    afterwords = (legacy and legacy.ending and campaign and campaign.fates) or table.adventure.fates
    for knight in table.state.knights:
        fitting = [one.text for one in afterwords if holds(table, knight, one.when)]
        untold = [text for text in fitting if text not in told]
        # What is told of the living would be wrong of a knight who is gone.
        told.append(next(iter(fitting if knight.eliminated else untold or fitting), None))
    return told
