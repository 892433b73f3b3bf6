"""How the world answers what a knight has done (L8, L13)."""

from collections.abc import Iterable

from wk.model.conditions import When
from wk.model.state import Knight
from wk.model.stories import RandomEncounter
from wk.rules.core.conditions import holds
from wk.rules.core.table import Table


def behind(table: Table, knight: Knight, when: When | None) -> list[str]:
    """The remembered deeds that help a condition to hold."""
    if when is None or not holds(table, knight, when):
        return []
    found: list[str] = [one for one in when.deed if holds(table, knight, When(deed=(one,)))]
    for other in when.either:
        found += behind(table, knight, other)
    return list(dict.fromkeys(found))


def next_scenes(
    table: Table, knight: Knight, scenes: Iterable[RandomEncounter]
) -> list[RandomEncounter]:
    """The untold scenes that fit the knight or, if any of them answer a deed, only those."""
    fitting = [
        one
        for one in scenes
        if one.id not in table.state.encounters_met
        and table.is_in_play(one)
        and holds(table, knight, one.when)
    ]
    return [one for one in fitting if behind(table, knight, one.when)] or fitting
