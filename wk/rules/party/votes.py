"""A choice that is put to the party (L45)."""

from collections import Counter
from dataclasses import replace

from wk.model import decisions, events
from wk.model.options import SomeOption
from wk.model.scene import Origin
from wk.model.state import Knight
from wk.rules.core.table import Play, Table
from wk.rules.land import places


def voters(table: Table, knight: Knight) -> list[Knight]:
    """Who has a say, this knight first. The adventure asks everyone, wherever they are (V14)."""
    if table.variant.competitive:
        return [knight]
    if table.state.ending:  # at a homecoming, every player has a say (L52)
        return [knight, *(one for one in table.state.knights if one.seat != knight.seat)]
    is_for_all = table.scene.origin is Origin.PLOT
    others = [one for one in table.knights if is_for_all or places.can_deal(knight, one)]
    return [knight, *(one for one in others if one is not knight and not one.unconscious)]


def hold(table: Table, knight: Knight, dilemma: decisions.Vote[SomeOption]) -> Play[SomeOption]:
    """Take votes until the lead can't be caught. A tie is settled by lot."""
    waiting, votes = voters(table, knight), dict[int, str]()
    if len(waiting) == 1 or len(dilemma.options) == 1:
        return (yield from table.put(knight.seat, dilemma))
    while waiting and _lead(votes) <= len(waiting):
        seat = waiting.pop(0).seat
        ballot = replace(dilemma, proposer=knight.seat, votes=dict(votes))
        votes[seat] = (yield from table.put(seat, ballot)).id
    counts = Counter(votes.values())
    most = max(counts.values())
    leaders = [one for one in counts if counts[one] == most]
    table.note(None, events.Voted(most, len(votes), tied=len(leaders) > 1), "L45")
    winner = (yield from table.chance("choice", leaders)) if len(leaders) > 1 else leaders[0]
    return dilemma.option(winner)


def _lead(votes: dict[int, str]) -> int:
    first, second, *_ = *sorted(Counter(votes.values()).values(), reverse=True), 0, 0
    return first - second
