"""Picks from a game's journal the few moments that its players would tell of."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from wk.model import events
from wk.model.effects import Enemy
from wk.model.events import BaseEvent, Event
from wk.rules.core.table import Table

MOST = 6
SAME_KIND, SAME_ROUND, SAME_KNIGHT, SAME_PLACE = 0.5, 0.75, 0.85, 0.7
"""What is left of a moment's weight for each one like it that has been picked."""
LAST_WORD = 60
"""Added for the last thing that a knight did to bring a victory about."""

Foe = events.CardDrawn | events.BossMet | events.FightBegan
_DEEDS_THAT_WIN = events.PlotActionTaken, events.Arrived, events.TaskDone, events.EnemyDefeated
_BETWEEN_FIGHTS = (
    *(events.TurnBegan, events.RoundBegan, events.Drove, events.Sailed, events.Arrived),
    *(events.EnemyDefeated, events.EnemySurvived, events.Escaped, events.Parleyed),
)


class TookTheLead(BaseEvent, kind="lead"):
    """The winner of a contest went ahead for good. The standings tell that, and no journal."""


@dataclass(frozen=True)
class Happening:
    event: Event | TookTheLead
    round: int = 0
    """0 if the journal doesn't go back so far."""
    where: tuple[str, ...] = ()
    """A space, or the two ends of a voyage."""
    foe: Foe | None = None
    """How the fight that was going on had begun."""
    ship: str = ""
    was_close: bool = False
    """The ship was one breach from sinking."""
    is_last: bool = False
    """It is the last thing that a winner did."""
    weight: float = 0


def turning_points(
    table: Table, journal: Sequence[Event], lead: Happening | None = None
) -> list[Happening]:
    """The weightiest moments, spread over kinds, rounds, knights and places, oldest first."""
    moments = [] if is_whole(journal) else [*_left_out(table, journal)]
    moments += _weighed(table, [*_placed(table, journal)])
    if lead:
        moments.insert(sum(one.round <= lead.round for one in moments), lead)
    picked: list[int] = []

    def worth(nth: int) -> float:
        one = moments[nth]
        left = one.weight
        for other in (moments[each] for each in picked):
            left *= SAME_KIND if one.event.kind == other.event.kind else 1
            left *= SAME_ROUND if one.round == other.round else 1
            left *= SAME_KNIGHT if one.event.seat == other.event.seat else 1
            left *= SAME_PLACE if one.where == other.where else 1
        return left

    for _ in range(min(MOST, len(moments))):
        picked.append(max((nth for nth in range(len(moments)) if nth not in picked), key=worth))
    return [moments[nth] for nth in sorted(picked)]


def is_whole(journal: Sequence[Event]) -> bool:
    return any(isinstance(one, events.RoundBegan) and one.n == 1 for one in journal)


def _placed(table: Table, journal: Sequence[Event]) -> Iterator[Happening]:
    """Each event from the first round to the ending, with when and where it happened."""
    state = table.state
    rounds = (one.n - 1 for one in journal if isinstance(one, events.RoundBegan))
    number, acting = next(rounds, state.round), state.turn.seat
    now = {
        knight.seat: Happening(events.TurnBegan(), where=_start(journal, knight.seat, knight.trail))
        for knight in state.knights
    }
    for event in journal:
        if isinstance(event, events.RoundBegan):
            number = event.n
        elif isinstance(event, events.Ended):
            for seat in sorted((one.seat for one in table.knights), key=acting.__ne__)[:1]:
                yield replace(now[seat], event=replace(event, seat=seat), round=number)
            return
        seat = acting = acting if event.seat is None else event.seat
        if seat not in now:
            continue
        moment = replace(now[seat], event=event, round=number)
        match event:
            case events.Drove(path=[*_, space]):
                moment = replace(moment, where=(space,))
            case (
                events.Halted(space=space)
                | events.Displaced(space=space)
                | events.Arrived(space=space)
                | events.Glanced(space=space)
            ) if space:
                moment = replace(moment, where=(space,))
            case events.Sailed(ends=ends, ship=ship):
                moment = replace(moment, where=tuple(ends[:2]), ship=ship, was_close=False)
            case events.Breached(total=total, hull=hull):
                moment = replace(moment, was_close=hull - total == 1)
            case events.CardDrawn() | events.BossMet() | events.FightBegan():
                moment = replace(moment, foe=event if _is_a_fight(table, event) else None)
        if number:
            yield moment
        now[seat] = replace(moment, foe=None) if isinstance(event, _BETWEEN_FIGHTS) else moment


def _start(journal: Sequence[Event], seat: int, trail: tuple[str, ...]) -> tuple[str, ...]:
    """Where a knight stood as the journal begins."""
    for event in journal:
        match event:
            case events.Drove(path=[space, *_]) | events.Sailed(ends=[space, *_]):
                if event.seat == seat:
                    return (space,)
            case events.RoundBegan(n=1):
                return trail[:1]
    return trail[-1:]


def _is_a_fight(table: Table, event: Foe) -> bool:
    return isinstance(event, events.FightBegan) or _enemy(table, event.card) is not None


def _enemy(table: Table, name: str) -> Enemy | None:
    card = table.box.sea.get(name) or table.box.wasteland.get(name)
    return card.enemy if card else None


def _weighed(table: Table, moments: list[Happening]) -> list[Happening]:
    """The moments that are worth telling at all, each told once."""
    times = Counter(_gist(one) for one in moments)
    # A graver event of the same turn says all that a lesser one would.
    gravest = {
        (one.event.seat, one.round): one.event
        for sort in (events.BecameLost, events.KnockedOut, events.Sunk, events.Eliminated)
        for one in moments
        if isinstance(one.event, sort)
    }
    claimed = {one.event.card for one in moments if isinstance(one.event, events.Claimed)}
    weighed: dict[object, Happening] = {}
    for moment in moments:
        match event := moment.event:
            case events.BecameLost() | events.KnockedOut() | events.Sunk():
                if gravest[event.seat, moment.round] is not event:
                    continue
            case events.Glanced(card=card) if card in claimed:
                continue
        # An older game's journal may name what this version no longer has.
        with suppress(LookupError):
            if weight := _weight(table, moment, times[_gist(moment)]):
                weighed.pop(_gist(moment), None)
                weighed[_gist(moment)] = replace(moment, weight=weight)
    found = list(weighed.values())
    for nth in reversed(range(len(found)) if table.state.winners else ()):
        last = found[nth]
        if last.round == table.state.round and isinstance(last.event, _DEEDS_THAT_WIN):
            if last.event.seat in table.state.winners:
                found[nth] = replace(last, weight=last.weight + LAST_WORD, is_last=True)
            break
    return found


def _gist(moment: Happening) -> object:
    """What two moments share if one only repeats the other."""
    match event := moment.event:
        case events.PlotActionTaken():
            return event.kind, event.action
        case events.TrackMoved():
            return event.kind, event.track, event.by > 0
        case events.FinaleBegan():
            return event.kind, event.finale
        case events.Arrived() | events.Sailed():
            return event.kind, event.seat, moment.where, moment.was_close
    return id(event)


def _weight(table: Table, moment: Happening, times: int) -> float:
    """How much a moment mattered, from 150 for a defeat to 0 for what is never told."""
    box = table.box
    match event := moment.event:
        case events.FinaleBegan():
            return 75 * (event.finale in box.finales)
        case _ if event.seat is None:
            return 0
        case events.Eliminated():
            return 100
        case events.Ended():
            return 0 if table.state.winners else 150
        case events.Sunk():
            return 85
        case events.SpecialTaken():
            return 80 if box.specials[event.card].knight else 35
        case events.EnemyDefeated() if moment.foe:
            return _of_a_victory(table, moment.foe)
        case events.KnockedOut():
            return 60
        case events.Arrived():
            return 60 if moment.was_close else 12
        case events.Claimed():
            return 55 * (event.card in box.destination_cards)
        case events.TaskDone():
            return 55 * (event.card in box.tasks)
        case events.BecameLost() | events.Wrecked() | events.Glanced():
            return 45
        case events.TrackMoved():
            return _of_a_track(table, event) / times
        case events.TurnedSevere() | events.TurnedBack() | events.Joined():
            return 35
        case events.Encountered():
            met = box.encounters[event.card]
            return (
                50
                if met.when.deed and not met.quest
                else 25
                if met.is_random or met.landmark
                else 32
            )
        case events.PlotActionTaken():
            return 10 + 28 / times
        case events.Upgraded():
            return 15 * (event.card in box.upgrades)
        case events.Sailed():
            return 8
    return 0


def _of_a_victory(table: Table, foe: Foe) -> float:
    if isinstance(foe, events.FightBegan):
        return 38
    enemy = _enemy(table, foe.card)
    return 0 if enemy is None else 80 if enemy.boss else min(45, 12 + 4 * enemy.health)


def _of_a_track(table: Table, moved: events.TrackMoved) -> float:
    """A knight's gain of a thing of which there is only one, such as the pump."""
    track = table.box.tracks[moved.track]
    is_unique = track.held and track.counted and "{n}" not in track.counted.en
    return 50 if is_unique and moved.by > 0 else 0


def _left_out(table: Table, journal: Sequence[Event]) -> Iterator[Happening]:
    """What the state remembers of a past that the journal has lost."""
    state = table.state
    known: list[tuple[Event, int, tuple[str, ...]]] = [
        (events.Claimed(state.revealed[place], choice), seat, (place,))
        for place, claims in state.claims.items()
        for choice, seat in claims.items()
        if place in state.revealed
    ]
    for knight in state.knights:
        if not state.setup.legacy:  # or they may have come from an earlier chapter
            known += [(events.SpecialTaken(card), knight.seat, ()) for card in knight.specials]
        known += [(events.Eliminated(), knight.seat, knight.trail[-1:])] * knight.eliminated
    for event, seat, where in known:
        event.seat = seat
        if not any(one.row[:2] == event.row[:2] and event.data == one.data for one in journal):
            moment = Happening(event, where=where)
            yield replace(moment, weight=_weight(table, moment, 1))
